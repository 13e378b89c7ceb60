"""The tree of changes. Each is recorded in the same transaction that applies it."""

import json
import time

from story.errors import NextleafError
from story.history import Change, Put, Splice
from studio.library.database import Database
from studio.library.stories import Stories


class History:
    def __init__(self, database: Database, stories: Stories) -> None:
        self._database, self._stories = database, stories

    def commit(self, story: str, change: Change) -> None:
        with self._database.transaction():
            added = self._database.run(
                "INSERT INTO changes (story, parent, body) VALUES (?, ?, ?)", story, self._head(story), change
            )
            self._apply(story, change, added.lastrowid)

    def undo(self, story: str) -> Change:
        with self._database.transaction():
            if not (change := self.last(story)):
                raise NextleafError("There is nothing to undo.")
            parent = self._database.one("SELECT parent FROM changes WHERE id = ?", self._head(story))
            self._apply(story, change.inverse(), parent)
            return change

    def redo(self, story: str) -> Change:
        """Follows the newest branch."""
        with self._database.transaction():
            if not (change := self.undone(story)):
                raise NextleafError("There is nothing to redo.")
            self._apply(story, change, self._child(story))
            return change

    def last(self, story: str) -> Change | None:
        return self._change(self._head(story))

    def undone(self, story: str) -> Change | None:
        return self._change(self._child(story))

    def _change(self, change: int | None) -> Change | None:
        return self._database.value(Change, "SELECT body FROM changes WHERE id = ?", change)

    def _head(self, story: str) -> int | None:
        return self._database.one("SELECT head FROM stories WHERE id = ?", story)

    def _child(self, story: str) -> int | None:
        return self._database.one(
            "SELECT max(id) FROM changes WHERE story = ? AND parent IS ?", story, self._head(story)
        )

    def _apply(self, story: str, change: Change, head: int | None) -> None:
        for patch in change.patches:
            if isinstance(patch, Splice):
                self._splice(story, patch)
            else:
                self._put(story, patch)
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

    def _put(self, story: str, put: Put) -> None:
        if put.after is None:
            self._database.run(
                "DELETE FROM entries WHERE story = ? AND kind = ? AND key = ?", story, put.kind, put.key
            )
        else:
            self._database.run(
                "INSERT INTO entries VALUES (?, ?, ?, ?) ON CONFLICT (story, kind, key) DO UPDATE SET body = excluded.body",
                *(story, put.kind, put.key, json.dumps(put.after)),
            )
