"""A file that is being imported, with what is to be said about it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from pipelines.reading.bible import Bible
from story.errors import NextleafError
from story.limits import CHARACTERS
from studio.manuscripts.bibles import bible_in
from studio.manuscripts.formats import read_file
from studio.manuscripts.manuscript import Manuscript
from studio.story_file.archive import ENDING


@dataclass(frozen=True)
class Source:
    file_name: str
    manuscript: Manuscript
    bible: Bible | None

    @property
    def name(self) -> str:
        return Path(self.file_name).stem

    @property
    def notes(self) -> list[str]:
        return self.manuscript.notes


def read_source(path: Path, is_bible: bool | None) -> Source:
    with about(str(path)):
        if path.suffix.lower() == ENDING:
            raise NextleafError("A story file is a whole story. Import it as a new one.")
        manuscript = read_file(path)
        bible = bible_in(manuscript, path.stem.replace("_", " "), is_bible)
        if not (manuscript.episodes or (bible and (bible.cast or bible.facts))):
            raise NextleafError("It has no story in it. Add some words or a picture, and import it again.")
    if bible:
        del manuscript.notes[len(manuscript.notes) - manuscript.arranging_notes :]
    title = " ".join(manuscript.title.split())
    if len(title) > CHARACTERS["title"]:
        manuscript.notes.append(f"The title was cut to {CHARACTERS['title']} characters.")
    stated = replace(manuscript.stated, title=title[: CHARACTERS["title"]].rstrip())
    return Source(_printable(path.name), replace(manuscript, stated=stated), bible)


def notes_on(name: str, notes: list[str]) -> list[str]:
    return [f"{_printable(name)}: {note}" for note in dict.fromkeys(notes)]


@contextmanager
def about(name: str) -> Iterator[None]:
    try:
        yield
    except NextleafError as error:
        raise NextleafError(f"“{_printable(name)}” was not imported. {error}") from None


def _printable(name: str) -> str:
    """A file's name need not be valid Unicode."""
    return name.encode(errors="replace").decode()
