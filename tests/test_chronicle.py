"""The world at any page holds only what the story says, whatever has been cached."""

import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import chain
from pathlib import Path
from unittest.mock import patch

import pytest
from chronicles import BO, PIA, read, told
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from story.errors import NextleafError
from story.history import Change, Put
from story.value import Value
from story.world import World
from studio import drafting
from studio.api import Studio
from studio.book import Book
from studio.chronicle import fold
from studio.library import Library, cache

SAYINGS = (
    "Pia has blue eyes.",
    "Pia has green eyes.",
    "Bo has red hair.",
    "Zuri has grey hair.",
    "Bo died.",
    "Bo sang.",
    "Pia took the key.",
    "Zuri gave Bo the key.",
    "Zuri went to the mill.",
    "Pia swapped hair with Bo.",
    "Pia is the sister of Bo.",
    "It was Monday.",
)
ACTIONS = (
    *(
        "draft",
        "keep",
        "discard",
        "again",
        "undo",
        "redo",
        "branch",
        "switch",
        "edit",
        "move",
        "delete",
        "split",
    ),
    *("merge", "add", "correct", "remove", "pin", "mark", "accept", "intend", "unite", "reread"),
)


class Seen(Value):
    text: str


def intend(studio, story, event):
    put = Put(kind="intended", key=event.key, before=None, after=event.line)
    studio.library.history.commit(story, Change(label="intend", patches=(put,)))


def act(studio, story, action, number):
    book, edit, library = studio.open(story), studio.edit(story), studio.library
    words = " ".join(SAYINGS[(number + step * (number // 12 + 1)) % 12] for step in range(3))

    def any_of(choices):
        if not (choices := list(choices)):
            raise NextleafError("There is none.")
        return choices[number % len(choices)]

    def keep():
        drafting.keep(library, story, (book.drafts or [drafting.start(library, story, words=words)])[0].page)

    def again():
        draft = drafting.start(library, story, words=words)
        library.pages.save_draft(draft.but(replaces=sheet.id))

    sheet = any_of(book) if action not in ("keep", "undo", "redo", "switch") else None
    facts = [fact.key for fact in book.chronicle.facts_ever()]
    {
        "draft": lambda: drafting.start(library, story, words=words, before=sheet.id if number % 2 else None),
        "keep": keep,
        "discard": lambda: drafting.discard(library, story, any_of(book.drafts).page),
        "again": again,
        "undo": lambda: studio.undo(story),
        "redo": lambda: studio.redo(story),
        "branch": lambda: studio.branch(story, sheet.id),
        "switch": lambda: studio.switch(story, any_of(range(1, len(studio.branches(story)) + 1))),
        "edit": lambda: edit.set_line(sheet.id, None, any_of(sheet.revision.lines).id, any_of(SAYINGS)),
        "move": lambda: edit.move(sheet.id, number // 7 % len(book) + 1),
        "delete": lambda: edit.delete(sheet.id),
        "split": lambda: edit.split(sheet.id, None, sheet.revision.lines[-1].id),
        "merge": lambda: edit.merge(sheet.id, None),
        "add": lambda: edit.add_fact(
            sheet.id if number % 3 else None, any_of((PIA, BO)), "eyes", f"{number}"
        ),
        "correct": lambda: edit.correct_fact(any_of(facts), "Zuri"),
        "remove": lambda: edit.remove_fact(any_of(facts)),
        "pin": lambda: edit.pin_fact(any_of(facts), bool(number % 5)),
        "mark": lambda: edit.mark_scene(sheet.id, ("dream", "flashback", None)[number // 7 % 3]),
        "accept": lambda: edit.accept_as_it_stands(),
        "intend": lambda: intend(studio, story, any_of(c.event for s in book for c in s.effects.clashes)),
        "unite": lambda: edit.merge_characters("zuri", any_of(("bo", "pia"))),
        "reread": lambda: read(studio, story, lambda e: e if len(e.quote) % 3 != number % 3 else None, True),
    }[action]()


def afresh(book, sheets):
    """The world after these sheets, and the last one's facts and clashes, with nothing cached."""
    world, effects = World(each.fact for each in book.given.values()), None
    for sheet in sheets:
        effects = sheet.account.enter(world)
    return world.snapshot(), effects


def assert_sound(studio, story, start):
    book, fresh = studio.open(story), Book(Library(studio.library.home, Path()), story)
    pages = [*book.positions, *(draft.page for draft in book.drafts)]
    for page in pages[start % max(1, len(pages)) :] + pages:
        sheet, before = book.sheet(page), list(fresh)[: fresh.sheet(page).index]
        assert book.world_before(sheet.index).snapshot() == afresh(fresh, before)[0]
        world, effects = afresh(fresh, [*before, fresh.sheet(page)])
        assert sheet.effects == (*effects, sum(not each.reading for each in before))
        seen = Seen(text=repr((world, sheet.revision.text, sheet.frame, sorted(sheet.settled))))
        assert book.remembered(sheet, Seen, lambda seen=seen: seen) == seen
    for fact in chain(book.world_before(len(book)).facts(), book.chronicle.facts_ever()):
        if fact.page:
            revision = book[book.positions[fact.page]].revision
            assert fact.quote in revision.text and fact.line in ("", *(line.id for line in revision.lines))
        assert fact.entity.who not in book.cast.redirects


# Shrinking a failure would take many minutes.
@settings(max_examples=30, phases=[Phase.generate])
@given(st.lists(st.tuples(st.sampled_from(ACTIONS), st.integers(0, 99)), min_size=6, max_size=14))
def test_no_run_of_changes_leaves_a_stray_fact_or_a_world_that_a_fresh_fold_would_not_give(actions):
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home,
        Studio(home, "tiny") as studio,
        patch.object(fold, "INTERVAL", 2),
    ):
        story = told(studio, *(" ".join(SAYINGS[at::5]) for at in range(5)))
        for action, number in [("look", 0), *actions]:
            with suppress(NextleafError):
                if action != "look":
                    act(studio, story, action, number)
            if number % 4 == 1:
                assert_sound(studio, story, number)
            read(studio, story)
            assert_sound(studio, story, number)


@pytest.fixture
def long(studio, monkeypatch):
    """Sixty pages with a snapshot after every five, and a list of the pages that get folded."""
    monkeypatch.setattr(fold, "INTERVAL", 5)
    story, folded, enter = told(studio, *(SAYINGS[at % 12] for at in range(60))), [], World.read
    monkeypatch.setattr(
        World, "read", lambda world, page, *rest: folded.append(page) or enter(world, page, *rest)
    )
    return story, folded


def folding(folded, look):
    folded.clear()
    look()
    return len(folded)


def reopened(studio, story):
    """As another process would."""
    return Book(Library(studio.library.home, Path()), story)


def test_any_world_comes_back_from_the_snapshot_before_it(studio, long):
    story, folded = long
    assert folding(folded, lambda: reopened(studio, story).world_before(60)) == 60
    assert [
        folding(folded, lambda at=at: reopened(studio, story).world_before(at)) for at in (59, 60, 12)
    ] == [4, 0, 2]
    assert folding(folded, lambda: [s.effects for s in reopened(studio, story)]) == 0
    assert folding(folded, lambda: reopened(studio, story).history_of(PIA)) == 0


@pytest.mark.parametrize("action", ["edit", "delete", "mark", "add", "correct", "pin", "intend"])
def test_a_late_change_leaves_the_earlier_pages_cached_and_undo_finds_them_all_again(studio, long, action):
    story, folded = long
    edit = studio.edit(story)
    edit.set_text(studio.open(story)[56].id, None, "Pia went to the sea. Bo sang.")
    book = read(studio, story)
    book.world_before(60)
    sheet, key = book[56], book[56].effects.facts[0].key
    {
        "edit": lambda: edit.set_text(sheet.id, None, "Zuri sang."),
        "delete": lambda: edit.delete(sheet.id),
        "mark": lambda: edit.mark_scene(sheet.id, "dream"),
        "add": lambda: edit.add_fact(sheet.id, PIA, "mood", "glad"),
        "correct": lambda: edit.correct_fact(key, "grey"),
        "pin": lambda: edit.pin_fact(key),
        "intend": lambda: intend(studio, story, sheet.effects.clashes[0].event),
    }[action]()
    assert 4 <= folding(folded, lambda: [s.effects for s in reopened(studio, story)]) <= 6
    studio.undo(story)
    assert folding(folded, lambda: [s.effects for s in reopened(studio, story)]) == 0


def test_going_through_the_pages_with_a_new_book_for_each_loads_nothing_twice(studio, long):
    story, folded = long
    stories = studio.library.stories
    with patch.object(stories, "slots") as slots, patch.object(World, "restored") as restored:
        for index in range(60):
            assert studio.open(story)[index].effects.unread == 0
            studio.open(story).world_before(index)
    assert (len(folded), slots.call_count, restored.call_count) == (60 + 59, 0, 0)


@pytest.mark.parametrize(
    "harm",
    [
        Path.unlink,
        lambda p: p.write_bytes(b"no database" * 99),
        lambda p: p.write_bytes(p.read_bytes()[:5000]),
    ],
)
def test_the_cache_can_be_deleted_or_damaged_at_any_time(studio, long, harm):
    story, folded = long
    whole = studio.open(story).world_before(60).snapshot()
    harm(studio.library.home / "cache.db")
    assert reopened(studio, story).world_before(60).snapshot() == whole
    assert folding(folded, lambda: reopened(studio, story).world_before(60)) == 0


def test_the_cache_drops_its_oldest_when_it_is_full(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "MOST_BYTES", 60_000)
    kept = cache.Cache(tmp_path / "cache.db")
    for number in range(300):
        kept.put({str(number): Seen(text=str(7 ** (2000 + number)))})
    assert list(kept.get(["0", "299"])) == ["299"]
    assert (tmp_path / "cache.db").stat().st_size < 70_000


def test_several_readers_fill_it_at_once_from_within_read_transactions(studio, long):
    def last_world(_):
        library = Library(studio.library.home, Path())
        with library.database.transaction(writing=False):
            return Book(library, long[0]).world_before(60).snapshot()

    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(last_world, range(4))) == {afresh(book := studio.open(long[0]), book)[0]}


def test_a_page_that_is_read_again_under_an_open_book_spoils_nothing(studio):
    story = told(studio, "Pia has blue eyes.", "Bo sang.")
    book = studio.open(story)
    book.world_before(0)
    read(studio, story, lambda event: event.but(value="grey"), again=True)
    assert book[1].effects and book.world_before(2)
    read(studio, story, again=True)
    book = studio.open(story)
    assert (book[0].effects.facts[0].value, book.world_before(2).value(PIA, "eyes")) == ("blue", "blue")


def test_a_remembered_value_lapses_with_its_page_or_the_cast_but_not_with_a_later_page(studio):
    story, made = told(studio, "Bo sang.", "Pia sang."), []
    (first, second), edit = studio.open(story), studio.edit(story)
    for change in (
        lambda: None,
        lambda: edit.set_text(second.id, None, "Pia died."),
        lambda: edit.set_text(first.id, None, "Bo died."),
        lambda: edit.set_text(first.id, None, "Bo slept."),
        lambda: edit.set_character("bo", name="Beau"),
        lambda: studio.undo(story),
    ):
        change()
        book = studio.open(story)
        made.append(book.remembered(book[0], Seen, lambda: Seen(text=str(len(made)))).text)
    assert made == ["0", "0", "2", "3", "4", "3"]
