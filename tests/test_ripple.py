"""What an early change makes stale, and what it leaves alone."""

import pytest
from scripted import calls, story_of, texts

from pipelines.reading.events import events_by_rule
from story.event import Reading
from story.fact import Entity

BOOTS = (
    "Pia met Bo.",
    "Pia wore yellow boots. Bo found a key.",
    "Pia sang a song. The yellow sun was warm.",
    'Pia stamped her yellow boots. "I like your yellow boots," said Bo.',
    "Bo jumped.",
    "Pia painted her boots green.",
    "Pia wiped her green boots.",
)
BLUE = "Pia wore blue boots. Bo found a key."


def read(studio, story):
    for sheet in studio.open(story):
        if not sheet.reading:
            events = events_by_rule(sheet.revision.lines, sheet.cast)
            studio.library.pages.set_reading(sheet.revision.id, Reading(events=events))
    return story


def retype(studio, story, number, words):
    sheet = studio.open(story)[number - 1]
    studio.edit(story).set_text(sheet.id, sheet.revision.id, words)


def edit(studio, story, number, words):
    retype(studio, story, number, words)
    read(studio, story)


def listed(studio, story, kind="line"):
    stale = [each for each in studio.ripple(story).stale if each.kind == kind]
    return [(each.number, each.quote) if kind == "line" else each.number for each in stale]


def reasons(studio, story):
    return {each.why for each in studio.ripple(story).stale}


@pytest.fixture
def boots(studio):
    story = read(studio, story_of(studio, *BOOTS))
    studio.render(story, check=False)
    return story


STALE = [(4, "Pia stamped her yellow boots."), (4, '"I like your yellow boots,"')]


def test_a_changed_fact_lists_its_lines_and_pictures_up_to_where_it_is_next_set(studio, boots):
    retype(studio, boots, 2, BLUE)
    assert studio.ripple(boots) == ([], False, True)
    read(studio, boots)
    assert texts(studio, boots)[2:] == list(BOOTS[2:])
    assert (listed(studio, boots), listed(studio, boots, "picture")) == (STALE, [2, 3, 4])
    assert reasons(studio, boots) == {
        "Page 2 now says Pia’s boots are blue; this line says yellow.",
        "Page 2 now says Pia’s boots are blue.",
    }
    studio.undo(boots)
    assert studio.ripple(boots) == ([], False, False)


def test_each_item_stays_until_it_is_mended_and_the_list_until_it_is_dismissed(studio, boots):
    edit(studio, boots, 2, BLUE)
    retype(studio, boots, 4, BOOTS[3].replace("yellow", "blue", 1))
    assert listed(studio, boots) == STALE[1:]
    read(studio, boots)
    studio.redraw(boots, studio.open(boots)[2].id)
    assert (listed(studio, boots), listed(studio, boots, "picture")) == (STALE[1:], [2, 4])
    studio.dismiss_ripple(boots)
    assert studio.ripple(boots).stale == []
    studio.undo(boots)
    assert listed(studio, boots) == STALE[1:]


def test_a_redrawn_picture_is_asked_to_show_the_new_fact(studio, boots, home):
    edit(studio, boots, 2, BLUE)
    for sheet in list(studio.open(boots))[1:4]:
        assert studio.redraw(boots, sheet.id) == []
        prompt = calls(home, "swatch")[-1]
        assert "yellow boot" not in prompt and ("blue boot" in prompt or "boots are blue" in prompt)
    assert "yellow sun" in calls(home, "swatch")[-2]
    assert (listed(studio, boots), listed(studio, boots, "picture")) == (STALE, [])


def test_a_change_that_is_typed_back_or_retyped_before_it_is_read_counts_once(studio, boots):
    retype(studio, boots, 2, BLUE.replace("blue", "pink"))
    edit(studio, boots, 2, BLUE)
    assert (listed(studio, boots), listed(studio, boots, "picture")) == (STALE, [2, 3, 4])
    edit(studio, boots, 2, BOOTS[1])
    assert studio.ripple(boots).stale == []


def test_an_unread_page_that_a_branch_leaves_behind_holds_nothing_up(studio):
    story = read(studio, story_of(studio, *BOOTS))
    retype(studio, story, 6, "Pia sat down.")
    studio.branch(story, studio.open(story)[4].id)
    assert studio.ripple(story) == ([], False, False)
    edit(studio, story, 2, BLUE)
    assert listed(studio, story) == STALE


CASES = {
    "a thing goes to another": (
        [
            "Bo found a key.",
            "Bo sang. Pia asked about the key.",
            "Bo ran home. He turned the key.",
            "Bo gave the key to Tam.",
            "Tam hid the key from Bo.",
        ],
        "Pia found a key.",
        [(3, "He turned the key."), (4, "Bo gave the key to Tam.")],
        "Bo no longer has the key: page 1 now says the key is with Pia.",
    ),
    "a thing is never found": (
        [
            "Bo found a key.",
            "Bo unlocked the gate with the key.",
            "Bo picked up the key.",
            "Bo shook the key.",
        ],
        "Bo sat down.",
        [(2, "Bo unlocked the gate with the key.")],
        "Bo no longer has the key.",
    ),
    "someone dies": (
        ["Tam met Pia.", "Pia missed Tam.", "Tam jumped over the wall."],
        "Tam met Pia. Tam died.",
        [(3, "Tam jumped over the wall.")],
        "Tam now dies on page 1.",
    ),
    "someone lives": (
        ["Pia met Tam. Tam died.", "Pia thought of Tam.", "Pia stood by Tam's grave."],
        "Pia met Tam. Tam slept.",
        [(3, "Pia stood by Tam's grave.")],
        "Tam no longer dies before this.",
    ),
    "a count is reckoned on": (
        ["Pia had three plums.", "Pia picked two more plums.", "Pia had five plums."],
        "Pia had four plums.",
        [(3, "Pia had five plums.")],
        "Page 1 now says the count of Pia’s plum is 4; this line says 5.",
    ),
    "another's thing is not hers": (
        [
            "Pia wore a red hat. Bo wore a red hat.",
            "Bo's red hat fell. Bo brushed his red hat.",
            "Pia wore her red hat.",
        ],
        "Pia wore a green hat. Bo wore a red hat.",
        [(3, "Pia wore her red hat.")],
        "Page 1 now says Pia’s hat is green; this line says red.",
    ),
    "another place": (
        ["Bo went to the beach.", "Bo dug a hole.", "Bo waved from the beach."],
        "Bo went to the mill.",
        [(3, "Bo waved from the beach.")],
        "Page 1 now says Bo is at the mill.",
    ),
    "kin": (
        ["Tam was Pia's brother.", "Tam ran. Pia laughed.", "Pia hugged her brother."],
        "Tam was Pia's cousin.",
        [(3, "Pia hugged her brother.")],
        "Page 1 now says Tam is Pia’s cousin; this line says brother.",
    ),
    "a secret": (
        [
            "Pia learned that the mayor stole the bell.",
            "Pia heard a bell.",
            '"The mayor stole the bell!" said Pia.',
        ],
        "Pia went to bed.",
        [(3, '"The mayor stole the bell!"')],
        "Pia no longer learns “the mayor stole the bell” before this.",
    ),
}


@pytest.mark.parametrize(("pages", "first", "lines", "why"), CASES.values(), ids=CASES)
def test_only_the_lines_that_lean_on_the_fact_are_listed(studio, pages, first, lines, why):
    story = read(studio, story_of(studio, *pages))
    edit(studio, story, 1, first)
    assert (listed(studio, story), reasons(studio, story)) == (lines, {why})


def test_mending_or_rewording_lists_nothing(studio):
    story = read(
        studio, story_of(studio, "Pia wore yelow boots. Bo fuond a key. It was teh end.", *BOOTS[2:])
    )
    studio.render(story, check=False)
    for words in (
        "Pia wore yellow boots. Bo found a key. It was the end.",
        "Bo picked up a key. Pia's boots were yellow, and she wore them.",
        "Bo picked up a key. Pia wore bright yellow boots. Bo had a blue hat.",
    ):
        edit(studio, story, 1, words)
        assert studio.ripple(story) == ([], False, False)


def test_a_writer_that_reads_the_same_sentence_otherwise_cries_no_wolf(studio):
    story = read(studio, story_of(studio, "Bo found a key. It was teh end.", "Bo turned the key."))
    retype(studio, story, 1, "Bo found a key. It was the end.")
    studio.library.pages.set_reading(studio.open(story)[0].revision.id, Reading(reader="parrot"))
    assert studio.ripple(story) == ([], False, False)


def test_deleting_and_moving_pages(studio):
    story = read(studio, story_of(studio, "Bo found a key.", "Bo turned the key.", "Tam ran.", "Tam died."))
    found, turned, _, died = (sheet.id for sheet in studio.open(story))
    editor = studio.edit(story)
    for change, expected in (
        (lambda: editor.delete(found), [(1, "Bo turned the key.")]),
        (lambda: editor.move(found, 4), [(1, "Bo turned the key.")]),
        (lambda: editor.move(turned, 1), [(1, "Bo turned the key.")]),
        (lambda: editor.move(died, 2), [(4, "Tam ran.")]),
        (lambda: editor.move(turned, 4), []),
    ):
        change()
        assert listed(studio, story) == expected
        studio.undo(story)


def test_correcting_a_fact(studio, boots):
    (fact,) = (fact for fact in studio.open(boots)[1].effects.facts if fact.value == "yellow")
    studio.edit(boots).correct_fact(fact.key, "blue")
    assert (listed(studio, boots), listed(studio, boots, "picture")) == (STALE, [2, 3, 4])
    studio.undo(boots)
    bo = Entity(who=studio.open(boots).cast.named("Bo").id)
    studio.edit(boots).add_fact(studio.open(boots)[3].id, bo, "life", "dead")
    assert (listed(studio, boots), listed(studio, boots, "picture")) == ([(5, "Bo jumped.")], [5])
    studio.redraw(boots, studio.open(boots)[4].id)
    assert not any(part.visible for part in studio.open(boots)[4].revision.plan.parts)


def test_changing_a_character_lists_takes_until_they_are_made_again(studio):
    pages = (
        "Pia met Bo, a white goat.",
        "Bo ran on the white sand.",
        '"Hi," said Bo.',
        "Pia fed the white goat.",
        "Pia slept.",
    )
    story = read(studio, story_of(studio, *pages))
    studio.render(story, check=False)
    bo = studio.open(story).cast.named("Bo").id
    studio.edit(story).set_character(bo, name="Bodo")
    assert studio.ripple(story).stale == []
    studio.edit(story).set_character(bo, look="black")
    voices = studio.voices(story)
    voices.recast(bo, voices.casting(bo).voice.but(shift=2))
    assert listed(studio, story) == [(1, pages[0]), (4, pages[3])]
    assert (listed(studio, story, "picture")[:3], listed(studio, story, "voice")) == ([1, 2, 3], [3])
    assert 5 not in listed(studio, story, "picture")
    studio.render(story, check=False)
    assert reasons(studio, story) == {"Bodo is now a black goat; this line says white."}
