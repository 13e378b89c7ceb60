"""Imports files: all are read and checked first, and then stored together or not at all."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import get_args

from natsort import natsorted, ns

from pipelines.languages import language_code, language_name, language_of
from pipelines.reading.bible import Bible
from story.errors import NextleafError
from story.history import Change
from story.limits import CHARACTERS
from story.story import Form, Story
from story.value import new_id
from studio.book import Book
from studio.episodes import Run, chosen
from studio.library import Library
from studio.manuscripts.bibles import bible_in, bible_patches, story_title
from studio.manuscripts.formats import read_file
from studio.manuscripts.manuscript import Manuscript, excerpt
from studio.manuscripts.reading import Reader
from studio.manuscripts.shelving import Arrival, shelve
from studio.manuscripts.versions import Versions, paged_as_before
from studio.story_file import ENDING, open_story_file


@dataclass(frozen=True)
class Imported:
    story: str
    # Everything that was left out or guessed, each after its file's name.
    notes: list[str]


@dataclass(frozen=True)
class _File:
    name: str
    manuscript: Manuscript
    bible: Bible | None

    @property
    def source(self) -> str:
        return Path(self.name).stem

    @property
    def notes(self) -> list[str]:
        return self.manuscript.notes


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
) -> list[Imported]:
    """One story a file. `into` a story, each revises the episode that it is a version of, or else is added.

    `episode` names the one that a file revises, `add` revises none, and `bible` says whether the files are series bibles.
    """
    if not paths:
        raise NextleafError("Name at least one file to import.")
    book = _target(library, form, into, language)
    if episode is not None and (book is None or len(paths) > 1 or add):
        raise NextleafError(
            "To replace an episode, give one file and the story that it goes into, and do not ask to add it."
        )
    if book is not None:
        files = [_read(path, bible) for path in natsorted(paths, alg=ns.PATH | ns.IGNORECASE)]
        _add(book, files, None if episode is None else chosen(book.episodes, episode)[0], add)
        return [Imported(book.story.id, [note for file in files for note in _of_file(file.name, file.notes)])]
    stores = [
        partial(_open, library, path)
        if path.suffix.lower() == ENDING
        else _prepared(library, _read(path, bible), form, language)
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


def _read(path: Path, is_bible: bool | None) -> _File:
    with _about(str(path)):
        if path.suffix.lower() == ENDING:
            raise NextleafError("A story file is a whole story. Import it as a new one.")
        manuscript = read_file(path)
        if not manuscript.episodes:
            raise NextleafError("It has no story in it. Add some words or a picture, and import it again.")
    title = " ".join(manuscript.title.split())
    if len(title) > CHARACTERS["title"]:
        manuscript.notes.append(f"The title was cut to {CHARACTERS['title']} characters.")
    manuscript = replace(
        manuscript, stated=replace(manuscript.stated, title=title[: CHARACTERS["title"]].rstrip())
    )
    return _File(
        _printable(path.name), manuscript, bible_in(manuscript, path.stem.replace("_", " "), is_bible)
    )


def _open(library: Library, path: Path) -> Imported:
    with _about(str(path)):
        story, notes = open_story_file(library, path)
    return Imported(story, _of_file(_printable(path.name), notes))


def _prepared(
    library: Library, file: _File, form: Form | None, language: str | None
) -> Callable[[], Imported]:
    """Does the slow reading now. What it returns stores the new story."""
    manuscript = file.manuscript
    text = "\n".join(page.text for episode in manuscript.episodes for page in episode.pages)
    code = language_code(language) if language else manuscript.stated.language or language_of(text)
    if not language and code.partition("-")[0] != "en":
        file.notes.append(
            f"It seems to be in {language_name(code)}. `import --language CODE` says otherwise."
        )
    if file.bible:
        story = Story(id=new_id(), title=story_title(manuscript), form=form or "drama", language=code)
        file.notes.extend(
            ["It starts a drama with no scenes. `import --form book` starts a book."] * (not form)
        )
    else:
        story = Story(id=new_id(), title=manuscript.title, form=form or manuscript.form, language=code)
        if not form and story.form == "drama":
            file.notes.append("It reads as a script, so it is a drama. `import --form book` makes it a book.")
    reader = Reader(story)
    arrivals = [] if file.bible else _arrivals(reader, file, manuscript, [None] * len(manuscript.episodes))

    def store() -> Imported:
        library.stories.add(story, {})
        if file.bible:
            _add_bible(library, story.id, file, file.bible)
        else:
            shelve(library, reader, arrivals, f"import {file.name}", manuscript.stated)
        return Imported(story.id, _of_file(file.name, file.notes))

    return store


def _add(book: Book, files: list[_File], replacing: Run | None, add: bool) -> None:
    """Bibles go first, so that the episodes are read knowing the cast."""
    library, story = book.library, book.story.id
    manuscripts = [file for file in files if not file.bible]
    with library.database.transaction() if len(manuscripts) < len(files) else nullcontext():
        for file in files:
            if file.bible:
                _add_bible(library, story, file, file.bible)
        if manuscripts:
            _add_episodes(Book(library, story), manuscripts, replacing, add)


def _add_bible(library: Library, story: str, file: _File, bible: Bible) -> None:
    if patches := bible_patches(Book(library, story), bible, file.manuscript, file.source, file.notes):
        library.history.commit(story, Change(label=f"import {file.name}", patches=tuple(patches)))


def _add_episodes(book: Book, files: list[_File], replacing: Run | None, add: bool) -> None:
    previous, versions = book.revision_before(len(book)), Versions(book, [] if add else book.episodes)
    reader, arrivals = Reader(book.story, book.cast, previous.plan if previous else None), list[Arrival]()
    for file in files:
        manuscript, (first, *rest) = file.manuscript, file.manuscript.episodes
        if first.title and manuscript.title not in (first.title, book.story.title):
            file.notes.append(
                f"Its headings name its episodes, so the title {excerpt(manuscript.title)} is not used."
            )
        if replacing and rest:
            raise NextleafError(
                f"“{file.name}” has {len(rest) + 1} chapters, so it cannot replace one episode."
            )
        chapters = [replace(first, title=first.title or manuscript.title), *rest]
        earlier = [replacing or versions.earlier(chapter, file.source) for chapter in chapters]
        for index, (chapter, run) in enumerate(zip(chapters, earlier, strict=True)):
            if run and not manuscript.paged:
                chapters[index] = paged_as_before(chapter, [s.revision.text for s in book.sheets_of([run])])
            elif not run and (namesake := versions.namesake(chapter)):
                file.notes.append(
                    f"{excerpt(chapter.title)} has little in common with episode {namesake.number}, so it was added. "
                    f"To replace that one, undo and import it with `--episode {namesake.number}`."
                )
        if (
            earlier[0]
            and not first.title
            and manuscript.title in (book.story.title, file.source.replace("_", " "))
        ):
            chapters[0] = replace(chapters[0], title="")
        if rest and any(earlier):
            file.notes.extend(
                f"{run.name} is no longer in it, and was kept." for run in versions.left_over(file.source)
            )
        arrivals += _arrivals(reader, file, replace(manuscript, episodes=tuple(chapters)), earlier)
    label = f"import {files[0].name if len(files) == 1 else f'{len(files)} files'}"
    shelve(book.library, reader, arrivals, label, None if len(book) else files[0].manuscript.stated)


def _arrivals(
    reader: Reader, file: _File, manuscript: Manuscript, earlier: Sequence[Run | None]
) -> list[Arrival]:
    start = len(reader.episodes)
    with _about(file.name):
        file.notes.extend(reader.read(manuscript))
    pairs = zip(reader.episodes[start:], earlier, strict=True)
    return [Arrival(episode, run.id if run else None, file.source, file.notes) for episode, run in pairs]


def _of_file(name: str, notes: list[str]) -> list[str]:
    return [f"{name}: {note}" for note in dict.fromkeys(notes)]


def _printable(name: str) -> str:
    """A file's name need not be valid Unicode."""
    return name.encode(errors="replace").decode()


@contextmanager
def _about(name: str) -> Iterator[None]:
    try:
        yield
    except NextleafError as error:
        raise NextleafError(f"“{_printable(name)}” was not imported. {error}") from None
