"""The author's word on the world overrides what was read, and outlasts all but its page."""

import pytest
from chronicles import BO, PIA, read, told

from story.errors import NextleafError
from story.fact import Entity
from story.wording import statement
from studio import drafting
from studio.story_file.opening import open_story_file

KEY = Entity(thing="key")


def world(studio, story, pages=None):
    book = read(studio, story)
    facts = book.world_before(len(book) if pages is None else pages).facts()
    return {statement(fact, book.cast) + " (pinned)" * fact.pinned for fact in facts}


def key_of(studio, story, value):
    return next(fact.key for fact in studio.open(story).chronicle.facts_ever() if fact.value == value)


def clashes(studio, story):
    return [clash.event.quote for sheet in read(studio, story) for clash in sheet.effects.clashes]


def test_a_fact_is_added_from_the_start_or_from_a_page_on(studio):
    story = told(studio, "Bo sang.", "Bo died.", "Pia has blue eyes.")
    edit, second = studio.edit(story), studio.open(story)[1].id
    edit.add_fact(None, PIA, " Eyes", "brown")
    edit.add_fact(None, PIA, "eyes", "green ")
    edit.add_fact(second, BO, "place", "churchyard")
    assert world(studio, story, 1) == {"Pia → eyes: green"}
    assert world(studio, story, 2) == {"Pia → eyes: green", "Bo → dead", "Bo → at the churchyard"}
    assert clashes(studio, story) == ["Pia has blue eyes."]
    assert [studio.undo(story).label for _ in range(2)] == ["add a fact to page 2", "add a fact"]
    assert world(studio, story) == {"Pia → eyes: brown", "Bo → dead"}


@pytest.mark.parametrize(
    ("entity", "attribute", "value", "other", "said"),
    [
        (KEY, "holder", "bo", None, "the key → with Bo"),
        (KEY, "holder", "Zuri", None, "the key → with Zuri"),
        (KEY, "inside", "a Box", None, "the key → in the box"),
        (KEY, "existence", "Gone", None, "the key → gone"),
        (Entity(who="bo", thing="plums"), "count", "3", None, "Bo’s plums → count: 3"),
        (Entity(place="mill"), "colour", "red", None, "the mill → red"),
        (PIA, "relation", "sister", BO, "Pia → Bo’s sister"),
        (PIA, "knows", '<b>"]]> 🍐', None, 'Pia → knows: <b>"]]> 🍐'),
        (PIA, "life", "Dead", None, "Pia → dead"),
        (Entity(), "rule", "Iron burns.", None, "Iron burns."),
        (Entity(), "thread", "Who rang?", None, "open thread: Who rang?"),
        (Entity(), "weekday", "Friday", None, "weekday: Friday"),
    ],
)
def test_every_kind_of_fact_can_be_added_pinned_and_removed(studio, entity, attribute, value, other, said):
    story = told(studio, "Bo sang.")
    edit = studio.edit(story)
    for page in (None, studio.open(story)[0].id):
        edit.add_fact(page, entity, attribute, value, other)
        (fact,) = studio.open(story).world_before(1).facts()
        edit.pin_fact(fact.key)
        assert world(studio, story) == {f"{said} (pinned)"}
        edit.remove_fact(fact.key)
        assert world(studio, story) == set()


def test_bad_input_is_refused_and_changes_nothing(studio):
    story = told(studio, "Pia took the key.")
    edit, page, held = studio.edit(story), studio.open(story)[0].id, key_of(studio, story, "pia")
    for attempt, message in (
        (lambda: edit.add_fact(page, PIA, "eyes", " "), "fact is empty"),
        (lambda: edit.add_fact(page, PIA, "", "blue"), "attribute is empty"),
        (lambda: edit.add_fact(page, PIA, "eyes", "x" * 1001), "Shorten it"),
        (lambda: edit.add_fact(page, PIA, "eyes", "a\0"), "not text"),
        (lambda: edit.add_fact(page, Entity(who="nobody"), "eyes", "blue"), "not in the cast"),
        (lambda: edit.add_fact("gone", PIA, "eyes", "blue"), "no longer in the story"),
        (lambda: edit.add_fact(page, PIA, "relation", "sister"), "Choose the other"),
        (lambda: edit.add_fact(page, PIA, "relation", "sister", PIA), "Choose the other"),
        (lambda: edit.add_fact(page, Entity(), "place", "mill"), "character or a thing"),
        (lambda: edit.add_fact(page, PIA, "holder", "bo"), "Only a thing"),
        (lambda: edit.add_fact(page, KEY, "holder", "pia"), "so already"),
        (lambda: edit.add_fact(page, Entity(), "pay-off", "Who rang?"), "No thread"),
        (lambda: edit.correct_fact(held, "Quill"), "not in the cast"),
        (lambda: edit.remove_fact("0" * 16), "no longer in the story"),
        (lambda: edit.mark_scene(page, "nightmare"), "flashback or as a dream"),
        (lambda: edit.accept_as_it_stands(["gone"]), "no longer in the story"),
    ):
        with pytest.raises(NextleafError, match=message):
            attempt()
    assert studio.undo(story).label == "keep page 1"


@pytest.fixture
def overruled(studio):
    """Its second page has a fact of each kind: corrected, removed, pinned and added."""
    story = told(
        studio, "Zuri sang.", "Pia has blue eyes. Bo died. Bo has red hair. Zuri took the key.", "Bo sang."
    )
    edit = studio.edit(story)
    edit.correct_fact(key_of(studio, story, "blue"), "green")
    edit.remove_fact(key_of(studio, story, "dead"))
    edit.pin_fact(key_of(studio, story, "red"))
    edit.correct_fact(key_of(studio, story, "zuri"), "Bo")
    edit.add_fact(studio.open(story)[1].id, PIA, "mood", "glad")
    assert world(studio, story) == OVERRULED
    return story


OVERRULED = {"Pia → eyes: green", "Bo → hair: red (pinned)", "the key → with Bo", "Pia → glad"}


@pytest.mark.parametrize(
    "reader",
    [
        lambda event: None,
        lambda event: event.but(value=event.value and "black"),
        lambda event: event.but(quote=event.quote[:-1], kind=event.kind.replace("describe", "change")),
        lambda event: event.but(thing=event.attribute, attribute="colour") if event.attribute else event,
    ],
)
def test_it_outlasts_another_reader(studio, overruled, reader):
    read(studio, overruled, reader, again=True)
    assert world(studio, overruled) == OVERRULED


def test_it_outlasts_edits_splits_and_merges_and_goes_with_its_page(studio, overruled):
    edit = studio.edit(overruled)
    for change in (
        lambda one, two: edit.set_text(two.id, None, f"All was still. {two.revision.text}"),
        lambda one, two: edit.set_text(two.id, None, two.revision.text.replace("eyes.", "eyes, of course.")),
        lambda one, two: edit.split(two.id, None, two.revision.lines[2].id),
        lambda one, two: edit.merge(one.id, None),
        lambda one, two: edit.merge(one.id, None),
        lambda one, two: edit.move(one.id, 2),
    ):
        change(*list(studio.open(overruled))[:2])
        assert world(studio, overruled) == OVERRULED
    edit.delete(studio.open(overruled)[1].id)
    assert world(studio, overruled) == set()


def test_new_words_for_its_own_sentence_have_their_say(studio, overruled):
    sheet = studio.open(overruled)[1]
    studio.edit(overruled).set_text(
        sheet.id, None, sheet.revision.text.replace("blue", "grey").replace("red", "no")
    )
    assert world(studio, overruled) - OVERRULED == {"Pia → eyes: grey", "Bo → hair: no"}


def test_it_outlasts_a_merge_of_characters(studio, overruled):
    studio.edit(overruled).add_fact(None, Entity(thing="hat"), "holder", "bo")
    studio.edit(overruled).merge_characters("bo", "zuri")
    assert world(studio, overruled) == {
        each.replace("Bo", "Zuri") for each in (*OVERRULED, "the hat → with Bo")
    }
    studio.edit(overruled).pin_fact(key_of(studio, overruled, "red"), False)
    assert "Zuri → hair: red" in world(studio, overruled)


def test_it_outlasts_a_revised_import(studio, tmp_path):
    story, path = told(studio), tmp_path / "one.md"
    text = "The day began well enough.\n\n---\n\nPia has blue eyes. Bo died. The wind blew all night.\n"
    path.write_text(text)
    studio.import_files([path], into=story)
    studio.edit(story).correct_fact(read(studio, story)[1].effects.facts[0].key, "green")
    path.write_text(text.replace("---\n\nPia has blue eyes. ", "Pia has blue eyes.\n\n---\n\n"))
    studio.import_files([path], into=story)
    assert (len(studio.open(story)), world(studio, story, 1)) == (2, {"Pia → eyes: green"})


def test_it_travels_in_a_story_file_and_into_a_copy(studio, overruled, tmp_path):
    edit = studio.edit(overruled)
    edit.mark_scene(studio.open(overruled)[0].id, "dream")
    edit.accept_as_it_stands()
    studio.export(overruled, path := tmp_path / "story.nextleaf")
    copy, _ = open_story_file(studio.library, path)
    assert world(studio, copy) == OVERRULED
    assert [(sheet.frame, len(sheet.settled)) for sheet in studio.open(copy)] == [
        ("dream", 1),
        (None, 4),
        (None, 1),
    ]
    for _ in range(7):
        studio.undo(copy)
    assert clashes(studio, copy) == ["Bo sang."]


def test_correcting_one_side_of_a_swap_leaves_the_other(studio):
    story = told(studio, "Pia has red hair. Bo has grey hair.", "Pia swapped hair with Bo.")
    for value in ("black", "white"):
        studio.edit(story).correct_fact(studio.open(story).history_of(PIA)[-1].key, value)
        assert world(studio, story) == {f"Pia → hair: {value}", "Bo → hair: red"}


def test_a_fact_of_a_narrator_who_is_not_in_the_cast_can_be_corrected(studio):
    story = told(studio, "Narrator went to the mill.")
    studio.edit(story).correct_fact(key_of(studio, story, "mill"), "the sea")
    assert studio.open(story).world_before(1).place_of(Entity(who="narrator")) == "sea"


def test_a_page_that_changes_a_pinned_fact_is_refused(studio):
    story = told(studio, "Bo sang.", "Pia went to the mill. Pia went to the sea.", "Pia went to the well.")
    edit = studio.edit(story)
    edit.pin_fact(key_of(studio, story, "mill"))
    assert clashes(studio, story) == ["Pia went to the sea.", "Pia went to the well."]
    edit.set_text(studio.open(story)[0].id, None, "Pia went to the mill.")
    assert world(studio, story) == {"Pia → at the mill (pinned)"}
    edit.pin_fact(key_of(studio, story, "mill"), False)
    assert (clashes(studio, story), world(studio, story)) == ([], {"Pia → at the well"})


def test_a_pin_hides_no_clash_that_an_earlier_edit_makes(studio):
    story = told(studio, "Bo sang.", "Bo took the key.")
    studio.edit(story).pin_fact(key_of(studio, story, "bo"))
    studio.edit(story).set_text(studio.open(story)[0].id, None, "Bo died.")
    assert (clashes(studio, story), world(studio, story)) == (["Bo took the key."], {"Bo → dead"})


def test_a_dream_leaves_nothing_and_a_flashback_only_what_is_timeless(studio):
    past = "Bo took the key. Bo is the uncle of Pia. Bo is the friend of Zuri. Nobody may fly. Pia is the aunt of Zuri."
    story = told(studio, "Bo died. Pia is the sister of Zuri.", past)
    present, page = world(studio, story, 1), studio.open(story)[1].id
    studio.edit(story).mark_scene(page, "dream")
    assert (clashes(studio, story), world(studio, story)) == ([], present)
    studio.edit(story).mark_scene(page, "flashback")
    assert (clashes(studio, story), world(studio, story) - present) == (
        [],
        {"Bo → Pia’s uncle", "Nobody may fly"},
    )
    studio.edit(story).mark_scene(page, None)
    assert clashes(studio, story) == ["Bo took the key.", "Pia is the aunt of Zuri."]


def test_a_dream_takes_in_new_lines_but_not_the_page_that_it_is_merged_with(studio):
    story = told(studio, "Bo died. Pia died.", "Zuri has red hair.")
    edit, dream = studio.edit(story), studio.open(story)[0]
    edit.mark_scene(dream.id, "dream")
    half = edit.split(dream.id, None, dream.revision.lines[1].id)
    edit.insert_line(dream.id, None, None, "Zuri died.")
    assert [sheet.frame for sheet in studio.open(story)] == ["dream", "dream", None]
    edit.merge(half, None)
    assert (studio.open(story)[1].frame, world(studio, story)) == (None, {"Zuri → hair: red"})


def test_what_is_accepted_enters_but_later_words_are_checked(studio):
    story = told(studio, "Pia has blue eyes.", "Pia has green eyes. Bo has red hair.", "Pia has grey eyes.")
    edit, (_, second, third) = studio.edit(story), studio.open(story)
    edit.start_episode(third.id)
    edit.accept_as_it_stands([studio.open(story).episodes[0].id])
    assert (clashes(studio, story), "Pia → eyes: green" in world(studio, story)) == (
        ["Pia has grey eyes."],
        True,
    )
    edit.accept_as_it_stands()
    edit.insert_line(third.id, None, None, "Bo has black hair.")
    edit.set_line(second.id, None, second.revision.lines[0].id, "Pia has brown eyes.")
    assert clashes(studio, story) == ["Pia has brown eyes.", "Bo has black hair."]


def test_a_drafts_fact_can_be_corrected_and_enters_only_when_it_is_kept(studio):
    story = told(studio, "Bo sang.")
    draft = drafting.start(studio.library, story, words="Pia has blue eyes.")
    studio.edit(story).correct_fact(read(studio, story).sheet(draft.page).effects.facts[0].key, "green")
    assert world(studio, story) == set()
    drafting.keep(studio.library, story, draft.page)
    assert world(studio, story) == {"Pia → eyes: green"}


def test_a_history_has_what_no_longer_stands_and_what_they_held(studio):
    story = told(studio, "Pia went to the mill. Bo died.", "Pia took the key.", "Pia went to the sea.")
    book = studio.open(story)
    assert [(book.number_of(fact.page), fact.value) for fact in book.history_of(PIA)] == [
        (1, "mill"),
        (2, "pia"),
        (3, "sea"),
    ]
    assert [fact.value for fact in book.history_of(KEY)] == ["pia"]


@pytest.mark.parametrize("from_page", [False, True])
def test_a_fact_added_over_a_pinned_one_is_pinned_in_its_place(studio, from_page):
    story = told(studio, "Bo sang.", "Pia sang.")
    edit = studio.edit(story)
    edit.add_fact(None, PIA, "eyes", "brown")
    edit.pin_fact(studio.world(story).find("brown").key)
    edit.add_fact(studio.open(story)[0].id if from_page else None, PIA, "eyes", "green")
    assert world(studio, story) == {"Pia → eyes: green (pinned)"}
    assert clashes(studio, story) == []


@pytest.mark.parametrize("value", ["many", "-2"])
def test_a_count_is_a_number(studio, value):
    story = told(studio, "Bo sang.")
    with pytest.raises(NextleafError, match="A count is a number"):
        studio.edit(story).add_fact(None, KEY, "count", value)
