"""Reads Omni-StoryBench's Parquet layout, from one file or from shards."""

import json
import os
import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from natsort import natsorted
from pydantic import ValidationError

from story.errors import NextleafError
from story.limits import checked
from story.transition import (
    LABELS,
    BookCharacter,
    BookMetadata,
    Condition,
    ConditionCharacter,
    Given,
    Speech,
    SpeechLabels,
    Transition,
    Truth,
)
from story.value import Value, digest
from story.wording import counted
from studio.manuscripts.pictures import LeftOut, from_folder, uploaded

V = TypeVar("V", bound=Value)
Row = dict[str, Any]
_PICTURES = ("current_image", "next_image")
_FILLED = ("current_text", "next_text", "speech_utterance")
_NEEDED = (*_FILLED, "book_characters", "condition_characters", "scene", "text_instruction")
# A table may do without these, and the run says so.
_EXPECTED = (
    *("genre", "topic", "style", "narrative_tense", "narrative_perspective", "ambient_sound"),
    *(f"speech_{field}" for field in ("speaker", *LABELS)),
)
_NAMING = ("id", "source", "book")
# Besides a column's own name, and that with the name of its group before it.
_ALSO_CALLED = {"book": ("book_id", "book_title"), "speech_utterance": ("speech_text", "speech_line")}
_GROUPS = ("", "book_", "metadata_", "condition_", "speech_")
# A table may hold its pictures itself, so it is read a few rows at a time.
_ROWS, _BUFFER_BYTES = 4, 2**20
MOST_ROWS = 100_000


def shards(source: Path) -> list[Path]:
    """In the order of their rows. None for a source that is no table."""
    found = [source] if source.is_file() else [*source.glob("*"), *source.glob("data/*")]
    return natsorted(path for path in found if path.suffix.lower() == ".parquet" and path.name[0] != ".")


class Table:
    """Every row's words are checked at once. A transition's number is its row's, from 0, as the authors' is."""

    def __init__(self, files: Sequence[Path]) -> None:
        self._files, self._odd, self._absent = files, Counter[str](), dict[str, None]()
        self._transitions: list[Transition] = []
        self.books: dict[str, list[int]] = {}
        for number, (path, row) in enumerate(self._rows((*_NEEDED, *_EXPECTED, *_NAMING))):
            if number == MOST_ROWS:
                raise NextleafError(f"The table has more than {MOST_ROWS:,} rows. Name a part of it.")
            try:
                self._transitions.append(self._transition(number, row))
            except NextleafError as error:
                raise NextleafError(f"Row {number} of {path.name} cannot be used. {error}") from None
            self.books.setdefault(self._transitions[-1].book, []).append(number)
        if not self.books:
            raise NextleafError(f"{files[0].name} has no rows. Download it again.")

    @property
    def notes(self) -> list[str]:
        absent = f"The table has no column for {', '.join(self._absent)}, so the run does without."
        return [absent] * bool(self._absent) + [
            f"In {counted(count, 'row')}, speech_{label} is none of the protocol’s labels, and is not scored."
            for label, count in self._odd.items()
        ]

    def transitions(self, numbers: Collection[int]) -> Iterator[tuple[int, Transition]]:
        wanted = set(numbers)
        for number, (path, row) in enumerate(self._rows(_PICTURES)):
            if number in wanted:
                current, following = (
                    _picture(row[column], path, f"Row {number}’s {column}") for column in _PICTURES
                )
                one = self._transitions[number]
                yield (
                    number,
                    one.but(given=one.given.but(picture=current), truth=one.truth.but(picture=following)),
                )

    def _rows(self, columns: Sequence[str]) -> Iterator[tuple[Path, Row]]:
        # It is slow to load, and only this source needs it.
        import pyarrow
        from pyarrow.parquet import ParquetFile

        for path in self._files:
            try:
                with path.open("rb") as file:
                    table = ParquetFile(file, buffer_size=_BUFFER_BYTES, pre_buffer=False)
                    names = _columns(table.schema_arrow.names)
                    if lacking := [name for name in (*_PICTURES, *_NEEDED) if name not in names]:
                        raise NextleafError(
                            f"{path.name} lacks the columns {', '.join(lacking)}. Name Omni-StoryBench’s own table."
                        )
                    self._absent |= dict.fromkeys(name for name in _EXPECTED if name not in names)
                    read = {name: names[name] for name in columns if name in names}
                    for batch in table.iter_batches(_ROWS, columns=list(read.values())):
                        for row in batch.to_pylist():
                            yield path, {name: row[column] for name, column in read.items()}
            except (pyarrow.ArrowException, OSError, UnicodeError):
                raise NextleafError(
                    f"{path.name} is damaged, or is not a Parquet table. Download it again."
                ) from None

    def _transition(self, number: int, row: Row) -> Transition:
        said = {name: checked("page", _text(each)) for name, each in row.items()}
        if empty := next((name for name in _FILLED if not said[name]), None):
            raise NextleafError(f"Its {empty} is empty.")
        metadata = _value(BookMetadata, row, characters=_listed(BookCharacter, row, "book_characters"))
        condition = _value(
            Condition, row, characters=_listed(ConditionCharacter, row, "condition_characters")
        )
        speech = Speech(
            utterance=said["speech_utterance"],
            speaker=said.get("speech_speaker", ""),
            labels=self._labels(said),
        )
        book = (
            f"{said.get('source', '')}/{said['book']}".lstrip("/")
            if said.get("book")
            else digest(metadata)[:8]
        )
        return Transition(
            id=said.get("id") or f"row {number}",
            book=book,
            given=Given(metadata=metadata, condition=condition, text=said["current_text"], picture=b""),
            truth=Truth(text=said["next_text"], picture=b"", speech=speech),
        )

    def _labels(self, said: dict[str, str]) -> SpeechLabels:
        labels = SpeechLabels()
        for label in (label for label in LABELS if f"speech_{label}" in said):
            try:
                labels = labels.but(**{label: said[f"speech_{label}"].lower()})
            except ValidationError:
                self._odd[label] += 1
        return labels


def _columns(names: Sequence[str]) -> dict[str, str]:
    """The table's own name for each column that it has."""
    plain = {re.sub(r"[\s.-]+", "_", name.strip().lower()): name for name in names}
    found = {}
    for column in (*_PICTURES, *_NEEDED, *_EXPECTED, *_NAMING):
        bare = column.removeprefix("speech_")
        # A `book_id` names the book, and not the row.
        grouped = () if column in _NAMING else (f"{group}{bare}" for group in _GROUPS)
        spellings = (column, *grouped, *_ALSO_CALLED.get(column, ()))
        if spelt := next((each for each in spellings if each in plain), None):
            found[column] = plain[spelt]
    return found


def _listed(kind: type[V], row: Row, column: str) -> list[V]:
    try:
        entries = json.loads(row[column] or "[]") if isinstance(row[column], str) else row[column] or []
    except (ValueError, RecursionError):
        entries = None
    if not isinstance(entries, list) or not all(isinstance(each, dict) for each in entries):
        raise NextleafError(f"Its {column} is not a JSON list of objects.")
    return [_value(kind, each) for each in entries]


def _value(kind: type[V], row: Row, **others: Any) -> V:
    texts = {name: checked("page", _text(row.get(name))) for name in kind.model_fields if name not in others}
    return kind(**texts, **others)


def _text(cell: Any) -> str:
    """A character's field may be a list of traits, a number or a truth value."""
    return (
        ", ".join(map(_text, cell)) if isinstance(cell, list) else "" if cell is None else str(cell).strip()
    )


def _picture(cell: Any, table: Path, name: str) -> bytes:
    """The authors' table has paths, from the folder above its `data`. The hub's converter puts the files' bytes in."""
    cell = (cell.get("bytes") or cell.get("path")) if isinstance(cell, dict) else cell
    if not isinstance(cell, str):
        return uploaded(cell if isinstance(cell, bytes) else b"", name)
    beside = table.absolute().parent
    for folder in (beside.parent, beside) if beside.name == "data" else (beside,):
        with suppress(LeftOut, OSError, ValueError):
            within = os.path.relpath(cell, folder) if Path(cell).is_absolute() else cell
            return uploaded(from_folder(folder, within), name)
    raise NextleafError(
        f"{name}, “{cell[:200]}”, is not a picture in the data set’s own folder. "
        "Download the whole data set into one folder, as files and not as links."
    )
