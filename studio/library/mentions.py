"""An index of what each revision's passages are about, so that none has to be read to be found."""

import json
from collections.abc import Collection, Sequence

from story.passage import Passage
from studio.library.database import Database

# A word that is on more pages than this tells none of them apart. Leaving it bounds the cost of a search.
_MOST_PAGES = 256


class Mentions:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, revision: str, passages: Sequence[Passage]) -> None:
        self._database.run(
            "INSERT OR IGNORE INTO mentions SELECT story, value, revisions.id FROM revisions, json_each(?) "
            "WHERE revisions.id = ?",
            json.dumps(sorted({key for passage in passages for key in passage.found_by})),
            revision,
        )

    def pages(self, story: str, keys: Collection[str], before: int) -> dict[str, list[int]]:
        """For each key, the places of the story's pages that have it, in order."""
        rows = self._database.run(
            """SELECT value, (SELECT json_group_array(position) FROM (
                   SELECT position FROM mentions CROSS JOIN pages INDEXED BY pages_by_revision USING (revision)
                   WHERE mentions.story = ? AND term = value AND position < ? LIMIT ?))
               FROM json_each(?)""",
            *(story, before, _MOST_PAGES + 1, json.dumps(sorted(keys))),
        )
        found = {key: sorted(json.loads(places)) for key, places in rows.fetchall()}
        return {key: places for key, places in found.items() if 0 < len(places) <= _MOST_PAGES}
