"""Exports that were made in the studio, which wait in the library to be downloaded."""

from pathlib import Path

from story.value import Value
from studio.library.database import Database


class Download(Value):
    name: str
    format: str
    at: float
    notes: tuple[str, ...] = ()


class Downloads:
    def __init__(self, database: Database, folder: Path) -> None:
        self._database, self._folder = database, folder

    def folder(self, story: str) -> Path:
        return self._folder / story

    def add(self, story: str, download: Download) -> None:
        self._database.run("REPLACE INTO downloads VALUES (?, ?, ?)", story, download.name, download)

    def of(self, story: str) -> list[Download]:
        """The newest first."""
        rows = self._database.values(
            Download, "SELECT body FROM downloads WHERE story = ? ORDER BY rowid DESC", story
        )
        return [download for download in rows if (self.folder(story) / download.name).is_file()]

    def remove(self, story: str, name: str) -> None:
        if self._database.run("DELETE FROM downloads WHERE story = ? AND name = ?", story, name).rowcount:
            (self.folder(story) / name).unlink(missing_ok=True)
