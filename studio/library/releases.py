"""What has been published as a podcast. It is outside the history, since undo cannot take it back."""

from collections.abc import Collection

from story.release import Release
from studio.library.database import Database
from studio.library.stories import Stories


class Releases:
    def __init__(self, database: Database, stories: Stories) -> None:
        self._database, self._stories = database, stories

    def of(self, story: str) -> dict[str, Release]:
        """By guid, the oldest first. The show's key is empty."""
        entries = self._stories.entries(story, "release")
        return {key: Release.model_validate(body) for key, body in entries.items()}

    def stories_of(self, guids: Collection[str]) -> set[str]:
        rows = self._database.run("SELECT story, key FROM entries WHERE kind = 'release' AND key != ''")
        return {story for story, guid in rows.fetchall() if guid in guids}

    def save(self, story: str, releases: dict[str, Release]) -> None:
        with self._database.transaction():
            for key, release in releases.items():
                self._stories.put(story, "release", key, release)
