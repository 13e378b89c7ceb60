"""Jobs, the model process, and what survives a fault."""

from pathlib import Path

import psutil
import pytest
import scripted
import steps
from scripted import calls, settled, story_of, texts, until

from story.errors import NextleafError
from studio.api import Studio


def made(studio, story):
    return [(bool(page["picture"]), bool(page["audio"])) for page in studio.show(story)["pages"]]


@pytest.mark.parametrize("fault", ["memory", "crash"])
def test_a_model_out_of_memory_costs_only_its_part(studio, home, fault):
    story = story_of(studio, "Pia slept.", "Pia woke.")
    (home / "swatch").write_text(fault)
    (problem,) = studio.render(story, check=False)
    assert "ran out of memory" in problem
    assert made(studio, story) == [(False, True)] * 2
    assert studio.show(story)["pages"][0]["problems"] == {"picture": problem}
    (home / "swatch").unlink()
    assert studio.render(story, check=False) == []
    assert made(studio, story) == [(True, True)] * 2
    assert studio.show(story)["pages"][0]["problems"] == {}


def test_a_stuck_step_can_be_cancelled_and_the_page_finished_later(studio, home):
    story = story_of(studio)
    (home / "swatch").write_text("hang")
    studio.jobs.start()
    page = studio.draft(story, "Pia waves").page
    until(lambda: len(calls(home, "swatch")) > 1)
    sheet = studio.open(story).sheet(page)
    assert (sheet.revision.text, sheet.picture.take.sketch, sheet.track.audio.stale) == (
        "Pia waves.",
        True,
        False,
    )
    studio.jobs.cancel(story)
    (home / "swatch").unlink()
    studio.finish(story, page)
    settled(studio, story)
    assert studio.open(story).sheet(page).picture.take.made.model == "swatch"


def test_a_job_resumes_when_the_studio_starts_again(home):
    (home / "tones").write_text("hang")
    with Studio(home, "quick") as first:
        story = story_of(first, "Pia slept.")
        first.jobs.start()
        first.finish(story)
        until(lambda: len(calls(home, "tones")) > 1)
    (home / "tones").unlink()
    with Studio(home, "quick") as second:
        second.jobs.start()
        settled(second, story)
        assert made(second, story) == [(True, True)]


def test_the_authors_next_page_goes_ahead_of_background_work(studio, home):
    story = story_of(studio, "Pia slept.")
    studio.finish(story)
    studio.draft(story, "Pia waves")
    studio.jobs.start()
    settled(studio, story)
    assert [said for said in calls(home, "tones") if said != "load"] == ["Pia waves.", "Pia slept."]


def test_again_keeps_the_first_draft_on_offer_until_one_is_kept(studio):
    story = story_of(studio)
    studio.jobs.start()
    first = studio.draft(story, "Pia waves")
    settled(studio, story)
    second = studio.again(story, first.page)
    settled(studio, story)
    assert [draft.page for draft in studio.open(story).drafts] == [first.page, second.page]
    studio.keep(story, second.page)
    assert (studio.open(story).drafts, texts(studio, story)) == ([], ["Pia waves."])


def test_a_retake_adds_a_take_and_the_first_can_be_chosen_again(studio, home):
    story = story_of(studio, "Pia slept. Pia woke.")
    studio.render(story, check=False)
    before = studio.open(story)[0]
    first, (kept, retaken) = before.picture.take, [take.media for _, take in before.track.clips]
    studio.jobs.start()
    studio.retake(story, before.id)
    studio.retake(story, before.id, before.revision.lines[1].id)
    settled(studio, story)
    after = studio.open(story)[0]
    assert (len(after.pictures), after.picture.take == first, after.track.audio.stale) == (2, False, False)
    assert [take.media in (kept, retaken) for _, take in after.track.clips] == [True, False]
    studio.edit(story).choose_picture(before.id, first.id)
    (home / "swatch").write_text("memory")
    studio.retake(story, before.id)
    settled(studio, story)
    assert studio.open(story)[0].picture.take == first
    assert "ran out of memory" in studio.library.jobs.latest(story).error


def test_one_process_holds_the_models_and_gives_way(studio, home):
    first = studio.shift().run(steps.process)
    with Studio(home, "quick") as other:
        second = other.shift().run(steps.process)
        assert not psutil.pid_exists(first)
        assert studio.shift().run(steps.process) not in (first, second)


def test_lost_and_damaged_media_are_made_again(studio):
    story = story_of(studio, "Pia slept.")
    studio.render(story, check=False)
    page = studio.show(story)["pages"][0]
    Path(page["audio"]).unlink()
    Path(page["picture"]).write_bytes(b"scribble")
    with pytest.raises(NextleafError, match="changed or damaged"):
        studio.library.media.read(Path(page["picture"]).name)
    assert made(studio, story) == [(False, False)]
    studio.render(story, check=False)
    assert studio.show(story)["pages"][0] == page


def test_the_writer_is_shown_the_last_picture_and_told_a_bounded_amount(studio, home):
    filler = [
        f"Pia counted sheep number {number}, and it took a very long time indeed." for number in range(60)
    ]
    story = story_of(studio, "Bo found a golden key.", *filler)
    studio.check(story, ["direction"])
    studio.next(story, words="Pia yawned.")
    studio.next(story, "Pia needs the key")
    plan = next(call for call in calls(home, "parrot") if "Direction: " in str(call))
    assert plan["picture"]
    assert "the key → with Bo" in plan["prompt"]
    assert len(plan["prompt"]) < 2500


def test_a_voice_stays_with_its_engine(home):
    with Studio(home, "quick") as studio:
        story = story_of(studio, '"Hello," said Pia.')
        studio.render(story, check=False)
        scripted.library(
            home,
            {
                "tones": {"role": "speech", "backend": "scripted:Tones", "folder": "gone"},
                "spare": spare_voices(home),
            },
            speech=["tones", "spare"],
        )
        studio.next(story, words='"Goodbye," said Pia.')
        page = studio.show(story)["pages"][1]
    assert page["audio"] is None
    assert "tones cannot serve" in page["problems"]["voice"]
    assert calls(home, "spare") == []


def spare_voices(home):
    voices = [{"name": "reed", "sex": "unknown"}]
    return {
        "role": "speech",
        "backend": "scripted:Tones",
        "voices": voices,
        "settings": {"log": str(home / "calls.jsonl")},
    }


def test_a_language_with_no_voice_is_named(studio):
    story = story_of(studio, "வணக்கம்.", language="ta")
    assert studio.render(story, check=False) == [
        "The quick profile has no speech model for Tamil. Add one to the library’s models.yaml."
    ]
    studio.check(story, ["continuity"])
    sheet = studio.open(story)[0]
    assert (sheet.reading.reader, bool(sheet.picture)) == ("parrot", True)
