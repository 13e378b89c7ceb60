"""What the writer is told, the repair of its drafts, and a story of 2,000 pages."""

import json

import pytest
from scripted import Scripted, calls, library, log_call, reply_for, story_of

from pipelines.models.contracts import Reply, Writer
from pipelines.reading.events import events_by_rule
from pipelines.reading.passages import passages
from story.event import METHOD, Reading
from story.fact import Entity
from story.page import Draft
from studio.api import Studio
from studio.library.job_rows import Order
from studio.meters import stored_score
from studio.work.writing import briefing

THINGS = ["kettle", "ladder", "basket", "lantern", "blanket", "hammer", "bucket", "candle"]
PLACES = ["kitchen", "garden", "market", "harbour", "forest", "meadow"]


def filler(number):
    thing, place = THINGS[number % len(THINGS)], PLACES[number % len(PLACES)]
    doings = f"Mara walked to the {place}. Tam picked up a {thing}. Mara rubbed her eyes."
    return f"{doings} Tam told Mara that crate {number} was empty."


def told(studio, story, direction):
    brief = briefing(studio.open(story), Draft(story=story, direction=direction))
    return "\n".join((*brief.facts, *brief.threads, *brief.passages, *brief.recent))


@pytest.fixture(scope="module")
def saga(tmp_path_factory):
    """All but its last page is read here and not in the model process, which would take a minute more."""
    folder = tmp_path_factory.mktemp("saga")
    pages = [filler(number) for number in range(1, 2001)]
    pages[2] = (
        'Mara had green eyes. "The sextant sank with the ship," said Tam. Tam promised to mend the weathercock.'
    )
    pages[-1] = "Mara closed her brown eyes."
    (folder / "saga.md").write_text("\n\n---\n\n".join(pages))
    with Studio(library(folder / "home"), "quick") as studio:
        story = studio.import_files([folder / "saga.md"])[0].story
        book = studio.open(story)
        with studio.library.database.transaction():
            for sheet in list(book)[:-1]:
                events, cut = (
                    events_by_rule(sheet.revision.lines, book.cast),
                    passages(sheet.revision, book.cast),
                )
                studio.library.pages.set_reading(
                    sheet.revision.id, Reading(events=events, passages=cut, method=METHOD)
                )
        yield studio, story


def test_page_2000_is_held_to_page_3(saga):
    studio, story = saga
    last = studio.open(story)[-1].id
    assert (
        studio.jobs.run(story, Order(page=last, parts=("events", "check"), meters=("continuity",)), print)
        == []
    )
    book = studio.open(story)
    (finding,) = stored_score(book[-1], "continuity").findings
    assert (len(book), book.number_of(finding.earlier_page)) == (2000, 3)
    assert (finding.earlier_quote, finding.quote) == ("Mara had green eyes.", "Mara closed her brown eyes.")


@pytest.mark.parametrize(
    ("direction", "wanted"),
    [
        ("Tam looks into Mara's eyes", "Mara’s eyes → green"),
        ("Mara goes to a dance", "Mara’s eyes → green"),
        ("Tam takes a reading with the sextant", "The sextant sank with the ship"),
        ("Tam climbs onto the roof", "mend the weathercock"),
    ],
)
def test_the_writer_of_page_2001_is_told_of_page_3(saga, direction, wanted):
    brief = told(*saga, direction)
    assert wanted in brief
    assert len(brief) < 3600


def test_a_pinned_fact_is_told_whatever_the_page_is_about_and_a_dream_is_not(studio):
    pages = ["Gran kept a brass telescope.", "A whale swallowed the lighthouse.", *map(filler, range(12))]
    story = story_of(studio, *pages)
    studio.check(story, ["continuity"])
    edit, direction = studio.edit(story), "Mara rows to the lighthouse"
    edit.add_fact(None, Entity(thing="well"), "depth", "bottomless")
    assert "swallowed" in told(studio, story, direction)
    assert "bottomless" not in told(studio, story, direction)
    edit.pin_fact(studio.world(story).find("bottomless").key)
    edit.mark_scene(studio.open(story)[1].id, "dream")
    assert "swallowed" not in told(studio, story, direction)
    assert "bottomless" in told(studio, story, direction)


class Slipper(Scripted, Writer):
    """Gets a colour wrong and, when told so, writes what its settings say."""

    def answer(self, question, on_text):
        prompt = question.messages[-1].text
        if "moments" in question.schema["properties"]:
            log_call(self.spec, prompt)
        text = self.spec.settings["again"] if "A first try" in prompt else "Mara closed her brown eyes."
        if text == "fail":
            raise RuntimeError(text)
        return Reply(json.dumps(reply_for(question.schema, text)), True)


def draft_by_slipper(tmp_path, again, first_page="Mara had green eyes."):
    settings = {"log": str(tmp_path / "calls.jsonl"), "again": again}
    slipper = {"role": "writer", "backend": "test_recall:Slipper", "commercial": True, "settings": settings}
    with Studio(library(tmp_path, {"slipper": slipper}, writer=["slipper"]), "quick") as studio:
        story = story_of(studio, first_page)
        studio.check(story, ["continuity"])
        studio.next(story, "Mara falls asleep")
        prompts = [call for call in calls(tmp_path, "slipper") if call != "load"]
        return studio.show(story)["pages"][1], studio.open(story)[1].revision.repaired, prompts


def test_a_draft_that_contradicts_the_story_is_written_again(tmp_path):
    page, repaired, prompts = draft_by_slipper(tmp_path, "Mara closed her green eyes.")
    assert (page["text"].strip(), page["findings"]) == ("Mara closed her green eyes.", [])
    assert repaired == ("The colour of Mara’s eyes is brown here, but was green before.",)
    assert "It said: Mara closed her brown eyes. But the story has: Mara had green eyes." in prompts[1]


@pytest.mark.parametrize(("again", "tries"), [("Mara closed her blue eyes.", 2), ("fail", 1)])
def test_it_is_tried_once_and_the_first_words_stay_if_that_is_no_better(tmp_path, again, tries):
    page, repaired, prompts = draft_by_slipper(tmp_path, again)
    assert (page["text"].strip(), repaired, len(prompts)) == ("Mara closed her brown eyes.", (), tries)
    assert [finding["earlier_page"] for finding in page["findings"]] == [1]


def test_a_sound_draft_and_the_authors_own_words_are_not_rewritten(tmp_path, studio):
    assert len(draft_by_slipper(tmp_path / "other", "unused", "Mara had brown eyes.")[2]) == 1
    story = story_of(studio, "Mara had green eyes.")
    studio.check(story, ["continuity"])
    studio.next(story, words="Mara closed her brown eyes.")
    page = studio.show(story)["pages"][1]
    assert (page["text"], len(page["findings"])) == ("Mara closed her brown eyes.", 1)
