"""Undo and redo, by the step that the author saw.

At the desk that may be an edit to the draft on show, or a discard, neither of which is in the history.
"""

from itertools import takewhile

from story.history import Change, Splice
from story.page import Draft
from studio.book import Book
from studio.drafting import keep
from studio.library import Library


def undo(library: Library, story: str) -> Change:
    """A page kept from the desk goes back to being a draft, with the author's edits."""
    with library.database.transaction():
        later = [draft.page for draft in library.pages.open_drafts(story) if not draft.replaces]
        change = library.history.undo(story)
        if change.draft and (draft := library.pages.draft(change.draft)):
            # Another branch may have kept it with other words.
            if (kept := _kept(change)) != draft.revision:
                earlier = tuple(takewhile(lambda revision: revision != kept, draft.earlier))
                draft = draft.but(revision=kept, earlier=earlier, later=())
            # It still comes before the drafts that followed it, whichever is kept first.
            library.pages.save_draft(draft.but(open=True, before=draft.before or next(iter(later), None)))
        return change


def redo(library: Library, story: str) -> Change:
    with library.database.transaction():
        change = library.history.undone(story)
        if change and (draft := library.pages.draft(change.draft or "")):
            if draft.open and draft.revision != _kept(change):
                # It was edited since, and redoing the old keep would lose that.
                keep(library, story, draft.page)
                return change
            library.pages.save_draft(draft.but(open=False, discarded=None))
        return library.history.redo(story)


def _kept(change: Change) -> str | None:
    slots = (slot for patch in change.patches if isinstance(patch, Splice) for slot in patch.added)
    return next((slot.revision for slot in slots if slot.page == change.draft), None)


def desk_step(book: Book, page: str | None, forward: bool) -> tuple[Change | None, Draft | None]:
    """What Undo or Redo would do with `page` on show and, if that is only to a draft, the draft afterwards."""
    library, story, draft = book.library, book.story.id, book.draft(page or "")
    edit = Change(label="edit this draft", patches=(), draft=page)
    undone = library.history.undone(story)
    if forward:
        return (edit, draft.redone()) if draft and draft.later else (undone, None)
    if discarded := library.pages.just_discarded(story):
        change = Change(label="discard a draft", patches=(), draft=discarded.page)
        return change, discarded.but(open=True, discarded=None)
    if draft and draft.earlier:
        return edit, draft.undone()
    last = library.history.last(story)
    # Beside a new draft, taking back an earlier page would only surprise.
    new = draft and not (undone and undone.draft == page)
    return None if new and last and any(isinstance(patch, Splice) for patch in last.patches) else last, None


def walk_at_desk(library: Library, story: str, page: str | None, forward: bool) -> Change:
    with library.database.transaction():
        change, draft = desk_step(Book(library, story), page, forward)
        if change and draft:
            library.pages.save_draft(draft)
            return change
        return (redo if forward else undo)(library, story)
