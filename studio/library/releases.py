"""What has been published as a podcast. It is outside the history, since undo cannot take it back."""

from collections.abc import Collection

from story.release import Release
from studio.library.database import Database


class Releases:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, story: str) -> dict[str, Release]:
        """By guid, the oldest first. The show's key is empty."""
        rows = self._database.run(
            "SELECT key, body FROM entries WHERE story = ? AND kind = 'release' ORDER BY rowid", story
        )
        return {key: Release.model_validate_json(body) for key, body in rows.fetchall()}

    def stories_of(self, guids: Collection[str]) -> set[str]:
        rows = self._database.run("SELECT story, key FROM entries WHERE kind = 'release' AND key != ''")
        return {story for story, guid in rows.fetchall() if guid in guids}

    def save(self, story: str, releases: dict[str, Release]) -> None:
        with self._database.transaction():
            for key, release in releases.items():
                self._database.run(
                    "INSERT INTO entries VALUES (?, 'release', ?, ?) "
                    "ON CONFLICT (story, kind, key) DO UPDATE SET body = excluded.body",
                    *(story, key, release),
                )
