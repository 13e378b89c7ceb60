"""Imports files: all are read and checked first, and then stored together or not at all."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import get_args

from natsort import natsorted, ns

from pipelines.languages import language_code, language_name, language_of, telling_languages
from story.errors import NextleafError
from story.story import Form, Story
from story.value import new_id
from studio.book import Book
from studio.episodes import chosen
from studio.library import Library
from studio.manuscripts.adding import add_sources
from studio.manuscripts.bibles import story_title
from studio.manuscripts.reading import Reader
from studio.manuscripts.shelving import Arrival, shelve
from studio.manuscripts.sources import Source, about, notes_on, read_source
from studio.story_file.archive import ENDING
from studio.story_file.opening import open_story_file


@dataclass(frozen=True)
class Imported:
    story: str
    # Everything that was left out or guessed, each after its file's name.
    notes: list[str]


@telling_languages()
def import_files(
    library: Library,
    paths: Sequence[Path],
    *,
    form: Form | None = None,
    into: str | None = None,
    language: str | None = None,
    episode: int | None = None,
    add: bool = False,
    bible: bool | None = None,
    together: bool = False,
) -> list[Imported]:
    """One story a file. `into` a story, each revises the episode that it is a version of, or else is added.

    `episode` names the one that a file revises, and `add` puts all at the end. `bible` says whether the files
    are series bibles. `together`, they make one new story.
    """
    if not paths:
        raise NextleafError("Name at least one file to import.")
    book = _target(library, form, into, language)
    if episode is not None and (book is None or len(paths) > 1 or add):
        raise NextleafError(
            "To replace an episode, give one file and the story that it goes into, and do not ask to add it."
        )
    if book is not None or (together and len(paths) > 1):
        sources = [read_source(path, bible) for path in natsorted(paths, alg=ns.PATH | ns.IGNORECASE)]
        with library.database.transaction() if book is None else nullcontext():
            if book is None:
                library.stories.add(story := _story_for(sources, form, language), {})
                book = Book(library, story.id)
            add_sources(book, sources, None if episode is None else chosen(book.episodes, episode)[0], add)
        return [
            Imported(
                book.story.id, [note for each in sources for note in notes_on(each.file_name, each.notes)]
            )
        ]
    stores = [
        partial(_open, library, path)
        if path.suffix.lower() == ENDING
        else _prepared(library, read_source(path, bible), form, language)
        for path in paths
    ]
    with library.database.transaction():
        return [store() for store in stores]


def _target(library: Library, form: Form | None, into: str | None, language: str | None) -> Book | None:
    """Checks the options, and opens the story to add to."""
    if form is not None and form not in get_args(Form):
        raise NextleafError("A story’s form is book or drama.")
    tongue = language and language_code(language).partition("-")[0]
    if into is None:
        return None
    book = Book(library, into)
    story = book.story
    if form and form != story.form:
        raise NextleafError(f"“{story.title}” is a {story.form}. Leave out the form, or import a new story.")
    if tongue and tongue != story.tongue:
        raise NextleafError(
            f"“{story.title}” is in {language_name(story.language)}. Leave out the language, or import a new story."
        )
    return book


def _open(library: Library, path: Path) -> Imported:
    with about(str(path)):
        story, notes = open_story_file(library, path)
    return Imported(story, notes_on(path.name, notes))


def _story_for(sources: list[Source], form: Form | None, language: str | None) -> Story:
    """A bible names it, and the first manuscript tells its form and language."""
    first = next((source for source in sources if not source.bible), sources[0])
    manuscript, notes = first.manuscript, first.notes
    text = "\n".join(page.text for episode in manuscript.episodes for page in episode.pages)
    code = language_code(language) if language else manuscript.stated.language or language_of(text)
    if not language and code.partition("-")[0] != "en":
        notes.append(f"It seems to be in {language_name(code)}. `import --language CODE` says otherwise.")
    if not form and first.bible:
        notes.append("It starts a drama with no scenes. `import --form book` starts a book.")
    elif not form and manuscript.form == "drama":
        notes.append("It reads as a script, so it is a drama. `import --form book` makes it a book.")
    title = next((story_title(source.manuscript) for source in sources if source.bible), manuscript.title)
    return Story(
        id=new_id(), title=title, form=form or ("drama" if first.bible else manuscript.form), language=code
    )


def _prepared(
    library: Library, source: Source, form: Form | None, language: str | None
) -> Callable[[], Imported]:
    """Does the slow reading now. What it returns stores the new story."""
    reader = Reader(story := _story_for([source], form, language))
    with about(source.file_name):
        source.notes.extend([] if source.bible else reader.read(source.manuscript))

    def store() -> Imported:
        library.stories.add(story, {})
        if source.bible:
            add_sources(Book(library, story.id), [source])
        else:
            arrivals = [Arrival(episode, source.name, source.notes) for episode in reader.episodes]
            shelve(library, reader, arrivals, f"import {source.file_name}", source.manuscript.stated)
        return Imported(story.id, notes_on(source.file_name, source.notes))

    return store
