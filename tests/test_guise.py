"""What a story's sentences do to the words of a look."""

import pytest

from pipelines.pictures.guise import described, dressed, parts
from pipelines.pictures.request import catching_up
from pipelines.pictures.traits import character_traits, in_hand
from pipelines.reading.events import events_by_rule
from story.cast import Cast, Character
from story.look import Trait
from story.page import Line
from story.world import World

BO = Character(id="bo", name="Bo", kind="goat", sex="male", look="small, with a tall red hat on his head")
PIA = Character(
    id="pia", name="Pia", kind="girl", sex="female", look="long red hair in plaits and a yellow coat"
)


def after(*pages):
    world, events = World(), {}
    for page in pages:
        read = events_by_rule([Line(text=page)], Cast([BO, PIA]))
        world.read(page, read)
        events |= {event.key: event for event in read}
    return world, lambda fact: events.get(fact.event)


@pytest.mark.parametrize(
    ("pages", "who", "look"),
    [
        (["Bo lost his hat."], BO, "small"),
        (["The wind blew Bo's hat away."], BO, "small"),
        (["Bo's hat fell into the river."], BO, "small"),
        (["Bo took off his hat."], BO, "small"),
        (["Bo gave his hat to Pia."], BO, "small"),
        (["Pia took Bo's hat."], BO, "small"),
        (["A gull stole Bo's hat."], BO, "small"),
        (["Bo wore a red hat.", "Bo lost his hat."], BO, "small"),
        (["Bo wore a red hat.", "A gust blew the hat into the river."], BO, "small"),
        (["Bo had a red hat.", "Pia took the hat."], BO, "small"),
        (["Bo wore a red hat.", "Bo lost his hat.", "Bo found his hat."], BO, BO.look),
        (["Pia wore a blue hat.", "Pia lost her hat."], BO, BO.look),
        (["Bo gave Pia a hat."], BO, BO.look),
        (["Bo's hat nearly blew away."], BO, BO.look),
        (['"I have lost my hat," said Bo.'], BO, BO.look),
        (["Bo lost his hat.", "Bo got his hat back."], BO, BO.look),
        (["Bo took off his hat. Bo put his hat back on."], BO, BO.look),
        (["Bo dropped his hat.", "Bo picked up his hat."], BO, BO.look),
        (["Bo put on an orange cap."], BO, "small, wearing an orange cap"),
        (["Pia had a haircut."], PIA, "short red hair and a yellow coat"),
        (["Pia dyed her hair pink."], PIA, "long pink hair in plaits and a yellow coat"),
        (["Pia got a new green coat."], PIA, "long red hair in plaits and a green coat"),
        (["Pia put on a blue raincoat."], PIA, "long red hair in plaits, wearing a blue raincoat"),
        (["Pia tore her coat."], PIA, "long red hair in plaits and a torn yellow coat"),
        (["Pia changed into her pyjamas."], PIA, "long red hair in plaits, wearing pyjamas"),
        (["Pia found a sock under the bed."], PIA, PIA.look),
        # What is only told fills a gap in the sheet, and overrules nothing.
        (["Pia had black hair and green eyes."], PIA, f"{PIA.look}, with green eyes"),
    ],
)
def test_the_story_dresses_a_look(pages, who, look):
    world, cause = after(*pages)
    assert dressed(who.look, list(character_traits(world, who.id, parts(who.look), cause))) == look


def test_what_is_worn_is_not_in_hand():
    world, _ = after("Pia put on a scarf. Pia picked up a kite. Pia found a sock.")
    assert [fact.entity.thing for fact in in_hand(world, "pia", [])] == ["socks", "kite"]


def test_a_thing_keeps_the_words_that_the_story_leaves():
    blue = Trait(attribute="colour", value="blue", changed=True)
    assert described("an orange kite with a red tail", [blue]) == "a blue kite with a red tail"
    assert described("an orange kite", [blue.but(changed=False)]) == "an orange kite"


def test_an_alteration_names_what_has_gone():
    assert catching_up("a goat with a cap and a scarf", "a goat with a hat").startswith(
        "Remove the scarf. Show a"
    )
