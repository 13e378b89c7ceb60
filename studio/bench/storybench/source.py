"""Where transitions come from: the benchmark's own table, or picture books."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from pipelines.languages import telling_languages
from story.errors import NextleafError
from story.transition import Transition
from story.value import digest
from story.wording import counted
from studio.bench.storybench.deriving import derived
from studio.bench.storybench.sampling import shuffled, spread
from studio.bench.storybench.shelf import book_files, open_book
from studio.bench.storybench.table import Table, shards

_NOTES_SHOWN = 8


@dataclass(frozen=True)
class Sample:
    # Whether the metadata, condition and speech were derived here.
    built: bool
    size: int
    notes: list[str]
    # Each with its number. One book's pictures, or a few rows', are in memory at a time.
    transitions: Callable[[], Iterator[tuple[int, Transition]]]


def sample_of(source: Path, count: int | None, seed: int) -> Sample:
    if files := shards(source):
        table = Table(files)
        numbers = spread(table.books, count, seed)
        return Sample(
            False,
            len(numbers),
            [*table.notes, *_fewer(len(numbers), count)],
            lambda: table.transitions(numbers),
        )
    return _from_books(source, count, seed)


def stamp_of(source: Path) -> str:
    """It changes when a book or a table is added, removed or saved at another size."""
    return digest(
        [(_name(path, source), path.stat().st_size) for path in shards(source) or book_files(source)]
    )


@telling_languages()
def _from_books(source: Path, count: int | None, seed: int) -> Sample:
    starts: dict[str, list[tuple[str, Path, int]]] = {}
    notes, read = list[str](), dict[str, str]()
    for path in shuffled(book_files(source), seed):
        if len(starts) == count:
            break
        name = _name(path, source)
        try:
            book = open_book(path)
        except NextleafError as error:
            notes.append(f"{name} was left out. {error}")
            continue
        notes += [f"{name}: {note}" for note in book.notes[:1]]
        if not book.starts:
            notes.append(f"{name} was left out, since it has no two pages in a row with words and a picture.")
        elif (
            first := read.setdefault(digest([book.pages[at].text.split() for at in book.starts]), name)
        ) != name:
            notes.append(f"{name} was left out, since it has the same words as {first}.")
        else:
            starts[name] = [(name, path, at) for at in book.starts]
    notes = sorted(notes)
    notes[_NOTES_SHOWN:] = [f"There are {len(notes) - _NOTES_SHOWN:,} more such notes."] * (
        len(notes) > _NOTES_SHOWN
    )
    if not (picked := sorted(spread(starts, count, seed))):
        raise NextleafError(
            " ".join(
                [
                    f"{source} has no transitions.",
                    *notes,
                    "Name Omni-StoryBench’s Parquet table, or picture books as Markdown, EPUB, PDF, DOCX or book.json.",
                ]
            )
        )

    def transitions() -> Iterator[Transition]:
        with telling_languages():
            for (name, path), pages in groupby(picked, lambda each: each[:2]):
                book = open_book(path)
                yield from (derived(book, name, at) for _, _, at in pages)

    return Sample(True, len(picked), [*notes, *_fewer(len(picked), count)], lambda: enumerate(transitions()))


def _name(path: Path, source: Path) -> str:
    within = path.relative_to(source) if source.is_dir() else Path(path.name)
    name = within.parent if path.name == "book.json" and within.parent.name else within
    # A file's name need not be valid Unicode.
    return name.as_posix().encode(errors="replace").decode()


def _fewer(found: int, count: int | None) -> list[str]:
    return [f"The source has only {counted(found, 'transition')}."] if count and found < count else []
