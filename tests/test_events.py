"""The events that rules read from prose and scripts."""

import pytest

from pipelines.reading.events import events_by_rule
from pipelines.writing.page import own_page
from story.cast import Cast
from story.story import Story
from story.wording import statement
from story.world import World


def fold(*pages, form="book"):
    cast, world, clashes = Cast(), World(), []
    for number, text in enumerate(pages, 1):
        written = own_page(Story(id="s", title="S", form=form), text, "", cast, None)
        cast = cast.joined(written.newcomers)
        found = world.read(str(number), events_by_rule(written.revision.lines, cast))
        clashes += [(number, int(clash.fact.page)) for clash in found]
    return {statement(fact, cast) for fact in world.facts()}, clashes


def test_facts_follow_the_story():
    facts, _ = fold(
        "Pia found a red kite in the garden.",
        "Pia gave the kite to Bo. Bo ran to the beach. The jar was empty.",
    )
    assert facts == {
        "the kite → red",
        "the kite → with Bo",
        "Pia → at the garden",
        "Bo → at the beach",
        "the jar → empty",
    }


@pytest.mark.parametrize(
    "pages",
    [
        ("Bo died in the winter.", '"Hello," said Bo.'),
        ("Old Tam was dead.", "Old Tam opened the door."),
        ("Bo ate the last plum.", "Pia picked up the plum."),
        ("Mara's eyes were green.", "Mara closed her brown eyes."),
        ("Pia had a red kite.", "The blue kite flew away."),
        ("Pia gave the key to Bo.", "Pia dropped the key."),
    ],
)
def test_contradictions(pages):
    assert set(fold(*pages)[1]) == {(2, 1)}


@pytest.mark.parametrize(
    "pages",
    [
        ("Bo nearly died of fright.", "Bo ran home."),
        ("Pia dreamed that Bo died.", "Bo ran home."),
        ('"Bo is dead," said Pia.', "Bo ran home."),
        ("Bo's grandmother died.", "Bo ran home."),
        ("Bo died in the winter.", "Pia missed Bo. Bo had loved the snow."),
        ("Bo ate the last plum.", "Pia picked another plum."),
        ("Pia wore her red hat.", "Bo wore his blue hat."),
        ("Pia wore her red hat.", "Pia put on her new blue hat."),
        ("Pia had a red kite.", "Pia painted the kite blue.", "The blue kite flew."),
        ("The sky was blue.", "The sky was grey."),
    ],
)
def test_what_only_looks_like_a_contradiction(pages):
    assert fold(*pages)[1] == []
