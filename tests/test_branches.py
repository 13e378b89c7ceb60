"""Branches: starting one, switching, and how they are told apart."""

import tempfile
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scripted import story_of, texts

from story.errors import NextleafError
from story.history import EntryKind
from studio import drafting
from studio.api import Studio
from studio.library.job_rows import Order
from studio.story_file.opening import open_story_file
from studio.ui.map_views import branches_view

PAGES = ("Pia found a jar.", "Bo ran to the beach.", "Bo found a shell.", "Pia slept.")


def write(studio, story, words):
    drafting.keep(studio.library, story, page := drafting.start(studio.library, story, words=words).page)
    return page


def retype(studio, story, page, words):
    studio.edit(story).set_text(page, studio.open(story).sheet(page).revision.id, words)


def state(studio, story):
    stories = studio.library.stories
    return stories.slots(story), {kind: stories.entries(story, kind) for kind in get_args(EntryKind)}


def told(studio, story):
    return [(b.number, b.base, b.pages, b.after, b.words) for b in studio.branches(story)]


def forked(studio):
    story = story_of(studio, *PAGES)
    studio.branch(story, studio.open(story)[1].id)
    write(studio, story, "Zuri met a crab.")
    return story


ACTIONS = ["write", "write", "edit", "move", "delete", "rename", "undo", "undo", "redo", "branch", "switch"]


@settings(max_examples=30)
@given(
    st.lists(st.tuples(st.sampled_from([*ACTIONS, "switch"]), st.integers(0, 9)), min_size=12, max_size=30)
)
def test_any_switch_gives_exactly_the_state_that_the_branch_had(actions):
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home, Studio(home, "tiny") as studio:
        story, history = story_of(studio, *PAGES[:2]), studio.library.history
        edit, had, left, redoable = studio.edit(story), {}, [], []
        for step, (action, number) in enumerate(actions):
            book, head = studio.open(story), history.head(story)
            had[head] = state(studio, story)
            sheet = book[number % len(book)] if len(book) else None
            words = f"{['Pia', 'Tam', 'Zuri'][number % 3]} found a hat. Step {step} was done."
            if action == "write":
                write(studio, story, words)
            elif action == "undo" and head:
                studio.undo(story)
                redoable.append(head)
            elif action == "redo" and redoable:
                studio.redo(story)
                assert history.head(story) == redoable.pop()
            elif action == "switch":
                branch = (listed := studio.branches(story))[number % len(listed)]
                studio.switch(story, branch.number)
                now = studio.branches(story)[0]
                assert (now.number, now.pages, now.current) == (branch.number, branch.pages, True)
            elif sheet and action == "branch":
                studio.branch(story, sheet.id)
                assert state(studio, story) == (had[head][0][: sheet.number], had[head][1])
            elif sheet and action == "edit":
                retype(studio, story, sheet.id, words)
            elif sheet and action == "move":
                edit.move(sheet.id, step % len(book) + 1)
            elif sheet and action == "delete":
                edit.delete(sheet.id)
            elif book.cast and action == "rename":
                edit.set_character(next(iter(book.cast)).id, look=f"look {step}")
            assert state(studio, story) == had.setdefault(history.head(story), state(studio, story))
            if history.head(story) != head and action not in ("undo", "redo"):
                redoable = []
                # A branch that is left stays on the list until it is taken further.
                left = [*left, head] if action in ("branch", "switch") else [h for h in left if h != head]
            book = studio.open(story)
            assert not {draft.page for draft in book.drafts} & set(book.positions)
        reached = []
        for branch in studio.branches(story):
            studio.switch(story, branch.number)
            assert state(studio, story) == had.get(history.head(story))
            reached.append(history.head(story))
        tree = history.tree(story)
        assert set(left) <= set(reached)
        assert {step for end in reached for step in tree.lineage(end)} == set(tree.changes)


def test_a_branch_ends_at_its_page_with_later_edits_and_the_old_one_stays_whole(studio):
    story = story_of(studio, *PAGES)
    first, second, *_ = studio.open(story)
    retype(studio, story, first.id, "Pia found a blue jar.")
    studio.branch(story, second.id)
    assert texts(studio, story) == ["Pia found a blue jar.", PAGES[1]]
    write(studio, story, "Zuri met a crab.")
    assert told(studio, story) == [(2, None, 3, 2, "Zuri met a crab."), (1, 2, 4, 2, PAGES[2])]
    studio.switch(story, 1)
    assert texts(studio, story) == ["Pia found a blue jar.", *PAGES[1:]]
    assert not studio.open(story).cast.named("Zuri")
    write(studio, story, "The end.")
    assert told(studio, story) == [(1, None, 5, 2, PAGES[2]), (2, 1, 3, 2, "Zuri met a crab.")]


def test_redo_follows_the_branch_that_one_was_on_even_through_a_story_file(studio, tmp_path):
    story = story_of(studio, *PAGES)
    studio.undo(story)
    write(studio, story, "Pia woke.")
    studio.switch(story, 2)
    for _ in range(2):
        studio.undo(story)
    studio.export(story, tmp_path / "plums.nextleaf")
    copy, _ = open_story_file(studio.library, tmp_path / "plums.nextleaf")
    assert studio.branches(copy) == studio.branches(story)
    for each in (story, copy):
        for _ in range(2):
            studio.redo(each)
        assert texts(studio, each) == list(PAGES)


def test_back_on_the_old_branch_redo_does_not_cut_it_again(studio):
    story = forked(studio)
    studio.switch(story, 1)
    studio.undo(story)
    studio.redo(story)
    with pytest.raises(NextleafError, match="nothing to redo"):
        studio.redo(story)


def test_a_mended_word_far_back_is_no_fork_and_an_undone_edit_is_slight(studio):
    story = forked(studio)
    first = studio.open(story)[0].id
    long = "Pia walked a long way down the winding lane and found a {} jar."
    retype(studio, story, first, long.format("red"))
    retype(studio, story, first, long.format("green"))
    studio.undo(story)
    write(studio, story, "The end.")
    current, old, undone = studio.branches(story)
    assert (current.after, old.after, old.slight) == (2, 2, False)
    assert (undone.after, undone.words, undone.slight) == (0, "…and found a green jar.", True)
    assert [each.number for each in (old, current, undone)] == [1, 2, 3]
    assert old.left and undone.left and current.left is None


def test_branches_that_share_pages_are_told_from_each_other(studio):
    story = forked(studio)
    studio.switch(story, 1)
    studio.branch(story, studio.open(story)[2].id)
    write(studio, story, "Bo swam.")
    studio.switch(story, 2)
    assert told(studio, story) == [
        (2, None, 3, 2, "Zuri met a crab."),
        (1, 2, 4, 2, PAGES[2]),
        (3, 1, 4, 3, "Bo swam."),
    ]


def test_the_map_shows_a_branch_that_was_left_before_pages_that_were_undone(studio):
    story = forked(studio)
    for attempt in range(3):
        write(studio, story, f"Attempt {attempt}.")
        studio.discard(story, studio.undo(story).draft)
    view = branches_view(studio.branches(story), most=2, slight=False)
    assert ([row["number"] for row in view["branches"]], view["more"]) == ([2, 1], 3)


def test_a_draft_comes_along_with_those_who_are_in_it(studio):
    story = forked(studio)
    draft = drafting.start(studio.library, story, words='"Hello," said Zuri.')
    studio.switch(story, 1)
    drafting.keep(studio.library, story, draft.page)
    assert studio.show(story)["pages"][-1]["lines"][0]["speaker"] == "Zuri"


def test_a_page_that_was_undone_and_edited_keeps_both_wordings(studio):
    story = story_of(studio, *PAGES[:2])
    page = studio.undo(story).draft
    retype(studio, story, page, "Bo swam.")
    studio.switch(story, 2)
    book = studio.open(story)
    assert [(d.replaces, book.sheet(d.page).revision.text) for d in book.drafts] == [(page, "Bo swam.")]
    assert texts(studio, story) == list(PAGES[:2])


def test_undo_puts_back_the_words_that_this_branch_kept(studio):
    story = story_of(studio, *PAGES[:2])
    page = studio.undo(story).draft
    retype(studio, story, page, "Bo swam.")
    drafting.keep(studio.library, story, page)
    studio.switch(story, 2)
    studio.undo(story)
    assert studio.open(story).sheet(page).revision.text == PAGES[1]


def test_a_switch_that_fails_changes_nothing(studio, monkeypatch):
    story = forked(studio)
    before = state(studio, story), studio.branches(story)
    monkeypatch.setattr("studio.branching._bring_drafts", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        studio.switch(story, 1)
    with pytest.raises(NextleafError, match="The story has branches 1 to 2"):
        studio.switch(story, 3)
    assert (state(studio, story), studio.branches(story)) == before


def test_only_work_that_would_land_on_the_wrong_branch_holds_up_a_switch(studio):
    story = forked(studio)
    studio.finish(story)
    job = studio.jobs.submit(story, Order(kind="export", format="html"))
    with pytest.raises(NextleafError, match="An export is being made"):
        studio.switch(story, 1)
    studio.library.jobs.end(job, "done")
    studio.switch(story, 1)
    assert (texts(studio, story), len(studio.library.jobs.active(story))) == (list(PAGES), 1)
