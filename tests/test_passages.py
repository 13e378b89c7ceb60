"""Cutting pages into passages, and finding those that bear on a new one."""

from hypothesis import given
from hypothesis import strategies as st
from scripted import story_of

from pipelines.reading.passages import passages
from pipelines.writing.page import own_page
from story.cast import Cast
from story.story import Story
from studio.continuity import gathered
from studio.library.job_rows import Order

WORDS = st.sampled_from(
    [
        "Pia",
        "Bo",
        "she",
        "said",
        "can't",
        "red",
        "kite",
        "thirty-five",
        "died",
        "é",
        "树",
        "BO:",
        "SFX:",
        "-",
        '"',
        "“",
        "”",
        ".",
        ",",
        ";",
        "?",
        "\n",
        "\n\n",
        "'s",
        "la " * 250,
    ]
)


def cut(text, form="book"):
    written = own_page(Story(id="s", title="S", form=form), text, "", Cast(), None)
    return written.revision, passages(written.revision, Cast(written.newcomers))


@given(
    st.lists(WORDS, min_size=1, max_size=60).map(" ".join).filter(str.strip),
    st.sampled_from(["book", "drama"]),
)
def test_passages_quote_the_page_in_order_and_stay_short(text, form):
    revision, found = cut(text, form)
    at = 0
    for passage in found:
        at = text.index(passage.quote, at) + len(passage.quote)
        assert len(passage.quote) <= 600
        assert passage.line in {line.id for line in revision.lines}


def test_a_quotation_keeps_its_tag_and_a_script_line_gains_its_speaker():
    _, (prose,) = cut('"Wait for the wind," said Pia, and she held the kite high above her head.')
    assert (prose.attributed, prose.names) == (prose.quote, ("pia",))
    _, (first, second) = cut("PIA: I can't swim. Never could.\nBO: Then hold the rope.", "drama")
    assert first.attributed == 'Pia says, "I can\'t swim. Never could."'
    assert ("swim" in first.settles, second.settles, second.implied) == (True, (), ("bo",))


def recalled(studio, story, number):
    case = gathered(studio.open(story)[number - 1]).case(studio.library)
    return [each.passage.quote for each in case.earlier]


def test_only_earlier_pages_of_this_story_as_it_stands_are_recalled(studio):
    sunk, filler = "The sextant sank in ninety fathoms.", [f"It rained on day {day}." for day in range(12)]
    other = story_of(studio, "The sextant was sold.", title="Other")
    story = story_of(studio, sunk, *filler, "Anders raised the sextant.", "The sextant gleamed.")
    for each in (other, story):
        studio.check(each, ["continuity"])
    assert [quote for quote in recalled(studio, story, 14) if "sextant" in quote] == [sunk]
    studio.edit(story).delete(studio.open(story)[0].id)
    assert not any("sextant" in quote for quote in recalled(studio, story, 13))
    studio.undo(story)
    assert sunk in recalled(studio, story, 14)


def test_an_edit_of_a_page_that_does_not_bear_on_another_leaves_its_score(studio):
    story = story_of(
        studio, "A gull cried.", *(f"It rained on day {day}." for day in range(12)), "Bo sneezed."
    )
    studio.check(story, ["continuity"])
    first = studio.open(story)[0]
    studio.edit(story).set_text(first.id, first.revision.id, "A tern cried.")
    studio.jobs.run(story, Order(page=first.id, parts=("events",)), print)
    second, *_, last = studio.show(story)["pages"][1:]
    assert (second["scores"]["continuity"], last["scores"]["continuity"]) == (None, 1)


def test_a_voice_on_tape_is_not_held_to_the_present(studio):
    story = story_of(
        studio, "ADA: Amos is dead.", "AMOS (ON TAPE): Beans are hot.\nADA: Turn it off.", form="drama"
    )
    studio.check(story, ["continuity"])
    case = gathered(studio.open(story)[1]).case(studio.library)
    assert [each.passage.quote for each in case.page] == ["Turn it off."]
