"""The tree of changes. Each is recorded in the same transaction that applies it.

A bookmark is a leaf with no patches, which the story never stands on. It says that a branch ends at its parent,
and when it was left. A switch renews it, so the newest row always lies on the branch that the author is on.
"""

import re
import time
from collections.abc import Iterator
from typing import NamedTuple

from story.errors import NextleafError
from story.history import Change, Put, Slot, Splice
from studio.library.database import Database
from studio.library.stories import Stories

# How the labels start of a change that begins a branch, and of a bookmark.
BRANCH, _BOOKMARK = "branch from", "bookmark"
_IS_BRANCH, _IS_BOOKMARK = (f"json_extract(body, '$.label') GLOB '{s} *'" for s in (BRANCH, _BOOKMARK))


class Bookmark(NamedTuple):
    # The author switched or branched away from it. Otherwise they undid it, and went on differently.
    deliberate: bool
    at: int


class Tree(NamedTuple):
    """By the id of each change, oldest first. None is the story's first state."""

    head: int | None
    parents: dict[int, int | None]
    changes: dict[int, Change]
    bookmarks: dict[int | None, Bookmark]

    def lineage(self, change: int | None) -> Iterator[int]:
        """It, and those before it."""
        while change is not None:
            yield change
            change = self.parents[change]


def spliced(slots: list[Slot], change: Change, backwards: bool = False) -> None:
    for patch in change.patches[:: -1 if backwards else 1]:
        if isinstance(patch, Splice):
            old, new = (patch.added, patch.removed) if backwards else (patch.removed, patch.added)
            slots[patch.at : patch.at + len(old)] = new


class History:
    def __init__(self, database: Database, stories: Stories) -> None:
        self._database, self._stories = database, stories

    def commit(self, story: str, change: Change) -> None:
        with self._database.transaction():
            head = self.head(story)
            self._bookmark_undone(story)
            self._remove_bookmark(story, head)
            self._apply(story, change, self._add(story, head, change))

    def branch(self, story: str, length: int, label: str, *puts: Put) -> None:
        """End the story after so many pages. The rest stays on the branch that it leaves."""
        with self._database.transaction():
            cut = Splice(at=length, removed=tuple(self._stories.slots(story)[length:]))
            change = Change(label=f"{BRANCH} {label}", patches=(*puts, cut))
            self._leave(story)
            self._apply(story, change, self._add(story, self.head(story), change))

    def switch(self, story: str, tree: Tree, end: int | None) -> None:
        with self._database.transaction():
            slots = self._stories.slots(story)
            back, forth = set(tree.lineage(tree.head)), set(tree.lineage(end))
            way = [tree.changes[step].inverse() for step in sorted(back - forth, reverse=True)]
            way += [tree.changes[step] for step in sorted(forth - back)]
            # Each splice would renumber every later page, so they are added up first.
            then = slots.copy()
            for change in way:
                spliced(then, change)
            puts = [patch for change in way for patch in change.patches if isinstance(patch, Put)]
            pages = Splice(at=0, removed=tuple(slots), added=tuple(then))
            self._leave(story)
            self._apply(story, Change(label="switch", patches=(*puts, pages)), end)
            self._bookmark(story, end, deliberate=True)

    def undo(self, story: str) -> Change:
        with self._database.transaction():
            if not (change := self.last(story)):
                raise NextleafError("There is nothing to undo.")
            parent = self._database.one("SELECT parent FROM changes WHERE id = ?", self.head(story))
            self._apply(story, change.inverse(), parent)
            return change

    def redo(self, story: str) -> Change:
        with self._database.transaction():
            if not (change := self.undone(story)):
                raise NextleafError("There is nothing to redo.")
            self._apply(story, change, self._child(story, self.head(story)))
            return change

    def last(self, story: str) -> Change | None:
        return self._change(self.head(story))

    def undone(self, story: str) -> Change | None:
        return self._change(self._child(story, self.head(story)))

    def head(self, story: str) -> int | None:
        return self._database.one("SELECT head FROM stories WHERE id = ?", story)

    def latest(self, story: str, most: int) -> Iterator[tuple[int, Change]]:
        """The changes that led here, newest first, with their ids."""
        rows = self._database.run(
            """WITH RECURSIVE way(id) AS (SELECT ? UNION ALL SELECT parent FROM changes JOIN way USING (id) LIMIT ?)
            SELECT id, body FROM changes WHERE id IN way ORDER BY id DESC""",
            *(self.head(story), most),
        )
        return ((step, Change.model_validate_json(body)) for step, body in rows.fetchall())

    def tree(self, story: str) -> Tree:
        tree = Tree(self.head(story), {}, {}, {})
        rows = self._database.run("SELECT id, parent, body FROM changes WHERE story = ? ORDER BY id", story)
        for step, parent, body in rows.fetchall():
            change = Change.model_validate_json(body)
            if mark := re.fullmatch(rf"{_BOOKMARK} (left|undone) (\d{{1,11}})", change.label):
                tree.bookmarks[parent] = Bookmark(mark[1] == "left", int(mark[2]))
            else:
                tree.parents[step], tree.changes[step] = parent, change
        return tree

    def _change(self, change: int | None) -> Change | None:
        return self._database.value(Change, "SELECT body FROM changes WHERE id = ?", change)

    def _child(self, story: str, parent: int | None) -> int | None:
        """The one on the way to the newest row or, failing that, the newest that starts no other branch."""
        return self._database.one(
            f"""WITH RECURSIVE way(id) AS (SELECT max(id) FROM changes WHERE story = ?1
                UNION ALL SELECT parent FROM changes JOIN way USING (id) WHERE parent > coalesce(?2, 0))
            SELECT id FROM changes WHERE story = ?1 AND parent IS ?2
            AND NOT {_IS_BOOKMARK} AND (id IN way OR NOT {_IS_BRANCH}) ORDER BY id IN way DESC, id DESC LIMIT 1""",
            *(story, parent),
        )

    def _add(self, story: str, parent: int | None, change: Change) -> int | None:
        sql = "INSERT INTO changes (story, parent, body) VALUES (?, ?, ?)"
        return self._database.run(sql, story, parent, change).lastrowid

    def _leave(self, story: str) -> None:
        self._bookmark_undone(story)
        self._bookmark(story, self.head(story), deliberate=True)

    def _bookmark_undone(self, story: str) -> None:
        """What Redo would bring back is about to become a branch of its own."""
        if self._child(story, self.head(story)):
            sql = f"SELECT max(id), {_IS_BOOKMARK} FROM changes WHERE story = ?"
            newest, marked = self._database.run(sql, story).fetchone()
            if not marked and newest != self.head(story):
                self._bookmark(story, newest, deliberate=False)

    def _bookmark(self, story: str, end: int | None, deliberate: bool) -> None:
        self._remove_bookmark(story, end)
        label = f"{_BOOKMARK} {'left' if deliberate else 'undone'} {int(time.time())}"
        self._add(story, end, Change(label=label, patches=()))

    def _remove_bookmark(self, story: str, end: int | None) -> None:
        self._database.run(
            f"DELETE FROM changes WHERE story = ? AND parent IS ? AND {_IS_BOOKMARK}", story, end
        )

    def _apply(self, story: str, change: Change, head: int | None) -> None:
        for patch in change.patches:
            if isinstance(patch, Splice):
                self._splice(story, patch)
            else:
                self._stories.put(story, patch.kind, patch.key, patch.after)
        self._database.run("UPDATE stories SET head = ?, touched = ? WHERE id = ?", head, time.time(), story)

    def _splice(self, story: str, splice: Splice) -> None:
        run = self._database.run
        for slot in splice.removed:
            run("DELETE FROM pages WHERE id = ?", slot.page)
        if shift := len(splice.added) - len(splice.removed):
            run(
                "UPDATE pages SET position = position + ? WHERE story = ? AND position >= ?",
                shift,
                story,
                splice.at,
            )
        self._stories.add_slots(story, splice.at, splice.added)
