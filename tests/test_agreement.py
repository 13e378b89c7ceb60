"""A speaker or a mood on which words, plan, picture and voice disagree."""

import pytest
from scripted import story_of

from evaluators.agreement import disagreements
from evaluators.promises import promises
from pipelines.reading.speakers import read_lines
from story.cast import Cast, Casting, Character, Voice
from story.page import Delivery, Revision
from story.plan import Part, Plan
from story.story import Story

BO = Character(id="bo", name="Bo", kind="goat", sex="male")
PIA = Character(id="pia", name="Pia", kind="girl", sex="female")
CAST = Cast([BO, PIA])


def page(text, plan=None, form="book", **first_speech):
    lines, _ = read_lines(text, Story(id="s", title="Plums", form=form), CAST)
    at = next(index for index, line in enumerate(lines) if line.kind == "dialogue")
    lines[at] = lines[at].but(**first_speech)
    return Revision(lines=lines, plan=plan or Plan())


def whys(revision, castings=None):
    return [found.why for found in disagreements(revision, CAST, castings or {})]


@pytest.mark.parametrize(
    ("revision", "why"),
    [
        (page('"Mine," said Bo.', speaker="pia"), "The words give this to Bo, but it is in Pia’s voice."),
        (page('Bo said, "Mine."', speaker="pia"), "The words give this to Bo, but it is in Pia’s voice."),
        (
            page('"It is gone," sobbed Bo.', delivery=Delivery(emotion="happy")),
            "The words have Bo sad, but this line is voiced happy.",
        ),
        (
            page('Bo was very happy.\n\n"A plum," said Bo.', delivery=Delivery(emotion="angry")),
            "The words have Bo happy, but this line is voiced angry.",
        ),
        (
            page("BO: (laughing) A plum!", form="drama", delivery=Delivery(emotion="sad")),
            "The words have Bo happy, but this line is voiced sad.",
        ),
        (
            page('"A plum," laughed Bo.', Plan(parts=[Part(character="bo", emotion="sad")])),
            "The picture’s plan has Bo sad, but this line is voiced happy.",
        ),
    ],
)
def test_a_disagreement_is_a_finding(revision, why):
    assert whys(revision) == [why]


@pytest.mark.parametrize(
    "revision",
    [
        page('"Is it yours?" she asked Bo.', speaker="pia"),
        page('"Mine," said Bo’s friend.', speaker="pia"),
        page('"It is gone," sobbed Bo.', delivery=Delivery(emotion="afraid")),
        page('Bo was sad. Then he found a plum.\n\n"Hooray," laughed Bo.'),
        page(
            '"Only a cloud," sobbed Bo.', Plan(parts=[Part(character="bo", emotion="happy")], source="words")
        ),
        page('Bo was not sad.\n\n"A plum," said Bo.', delivery=Delivery(emotion="happy")),
        page('Pia was sad.\n\n"A plum," said Bo.', delivery=Delivery(emotion="happy")),
        page(
            '"Gone," sobbed Bo.\n\n"Found!" laughed Bo.', Plan(parts=[Part(character="bo", emotion="happy")])
        ),
    ],
)
def test_what_only_looks_like_one_is_not(revision):
    assert whys(revision) == []


def test_a_voice_of_the_other_sex_is_a_finding_once_a_page():
    castings = {"pia": Casting(voice=Voice(model="tones", name="bass"), sex="male")}
    revision = page('"Mine," said Pia. "All mine," said Pia.')
    assert whys(revision, castings) == ["The story has Pia female, but their voice is male."]


def test_the_picture_is_asked_for_a_speaker_unless_they_are_meant_to_be_out_of_sight():
    def asked(*parts):
        revision = page('"A plum," laughed Bo.', Plan(parts=parts))
        return [(each.question, each.sought, each.planned) for each in promises(revision, CAST, "planned")]

    assert asked(Part(character="bo", emotion="happy")) == [("who", "goat", True), ("mood", "happy", True)]
    assert asked() == [("who", "goat", False), ("mood", "happy", False)]
    assert asked(Part(character="bo", visible=False)) == []


def test_it_shows_as_soon_as_the_author_makes_it_and_can_be_called_intended(studio):
    story = story_of(studio, '"It is gone," sobbed Bo the goat.')
    sheet = studio.open(story)[0]
    studio.edit(story).set_line(sheet.id, sheet.revision.id, sheet.revision.lines[0].id, emotion="happy")
    (found,) = studio.show(story)["pages"][0]["findings"]
    assert (found["meter"], found["line"]) == ("voice", sheet.revision.lines[0].id)
    studio.edit(story).intend(sheet.id, found["key"])
    assert studio.show(story)["pages"][0]["findings"] == []


@pytest.mark.parametrize(("making", "firm"), [("planned", True), ("cut out", False), ("free", False)])
def test_only_a_model_that_was_asked_for_a_thing_owes_it(making, firm):
    every = promises(page('"Mine," said Bo.', Plan(things=["kite"])), CAST, making)
    assert [each.firm for each in every if each.question == "things"] == [firm]
