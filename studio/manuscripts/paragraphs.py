"""Paragraphs with their look, as DOCX, EPUB and PDF give them."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace

from studio.manuscripts.manuscript import Break, Picture

# Soft hyphens, joiners that only steer wrapping, and what is no text at all.
_UNSEEN = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\xad\u200b\u2060\ufeff\ufffc\ufffe\uffff\ud800-\udfff]")
_LIGATURE = re.compile("[ﬀ-ﬆ]")
_SPEECH_NUMBER = re.compile(r"\d{1,4}[.)]?")
_COLUMN_HEADS = {"character", "characters", "speaker", "name", "role", "who", "part"}
_LONGEST_NAME = 60


@dataclass(frozen=True)
class Paragraph:
    text: str
    # Of a heading that is marked as one, from 1.
    level: int = 0
    # What its style is called, in lower case.
    style: str = ""
    # In points, where known.
    size: float = 0
    indent: float = 0
    bold: bool = False
    italic: bool = False
    # What a word processor prints before an item of a list.
    number: str = ""


Piece = Paragraph | Break | Picture


def tidy(text: str) -> str:
    """A tab stays, since it may be all that parts a name from its speech."""
    text = _LIGATURE.sub(lambda letters: unicodedata.normalize("NFKC", letters[0]), _UNSEEN.sub("", text))
    rows = ("\t".join(filter(None, map(str.strip, row.split("\t")))) for row in text.split("\n"))
    return re.sub("\n{3,}", "\n\n", re.sub("  +", " ", "\n".join(rows))).strip()


def paragraphs_in(pieces: list[Piece]) -> list[Paragraph]:
    return [piece for piece in pieces if isinstance(piece, Paragraph)]


def table(rows: list[list[list[Piece]]], heads: list[str]) -> Iterator[Piece]:
    """Cell by cell. A name beside its words becomes their label. A script's column heads go to `heads`."""
    paged = len(rows) > 1 and any(map(_picture_beside_words, rows))
    for index, row in enumerate(rows):
        # Each row is a page, whichever side its picture is on.
        picture = _picture_beside_words(row)
        yield from [Break(hard=False)] * paged
        yield from picture
        cells = [cell for cell in row if cell and cell is not picture]
        texts = [" ".join(" ".join(each.text for each in paragraphs_in(cell)).split()) for cell in cells]
        if not index and len(cells) > 1 and not _COLUMN_HEADS.isdisjoint(text.lower() for text in texts[:2]):
            heads.append(" | ".join(texts))
            continue
        at = int(len(cells) > 2 and bool(_SPEECH_NUMBER.fullmatch(texts[0])))
        if len(cells) < at + 2 or not _is_name(cells[at], texts[at]):
            yield from (piece for cell in cells for piece in cell)
            continue
        words, *rest = (piece for cell in cells[at + 1 :] for piece in cell)
        label = f"{texts[0].rstrip('.)')}. " * at + texts[at].rstrip(":")
        if isinstance(words, Paragraph):
            yield from (replace(words, text=f"{label}: {words.text}", bold=False, italic=False), *rest)
        else:
            yield from (*cells[at], words, *rest)


def _picture_beside_words(row: list[list[Piece]]) -> list[Piece]:
    pictured = [cell for cell in row if any(isinstance(piece, Picture) for piece in cell)]
    beside = len(pictured) == 1 and any(paragraphs_in(cell) for cell in row if cell is not pictured[0])
    return pictured[0] if beside else []


def _is_name(cell: list[Piece], text: str) -> bool:
    name = text.partition("(")[0].strip()
    sentence = name.endswith((".", "!", "?", "”", '"', ",")) and not name.isupper()
    return (
        len(paragraphs_in(cell)) == len(cell)
        and 0 < len(name) <= _LONGEST_NAME
        and len(name.split()) < 5
        and not sentence
    )
