"""The rows of text on a PDF's page, each with its place and look, in reading order.

Places are in points, on the page as it is shown.
"""

import ctypes
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from typing import NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from pipelines.pictures.box import Box
from pipelines.reading import lexicon
from studio.manuscripts.paragraphs import tidy
from studio.manuscripts.pdf.letters import words_on

_DROPPED = re.compile(r"\W?[A-Z]")
# In ems. Justified type seldom leaves more between words.
_TAB = 1.6
# Chinese and Japanese come after this, and may be wrapped anywhere.
_LAST_SPACED = "\u2e7f"
_FEWEST_IN_A_COLUMN = 4


@dataclass(frozen=True, slots=True)
class Row:
    text: str
    box: Box
    size: float
    bold: bool
    italic: bool
    # The width of its first word, which the row before it may have had no room for.
    opening: float
    # How far down its first letter reaches. Rows beside a drop cap are not indented.
    depth: float
    slanted: bool


class _Word(NamedTuple):
    text: str
    box: Box
    place: int
    depth: float


class Frame:
    """Turns a PDF's own coordinates into a `Box`."""

    def __init__(self, page: pdfium.PdfPage) -> None:
        self._edges, self.turn = page.get_bbox(), page.get_rotation()
        self.width, self.height = page.get_size()

    def box(self, left: float, bottom: float, right: float, top: float) -> Box:
        west, south, east, north = self._edges
        across, down = (left - west, right - west), (north - top, north - bottom)
        back, up = (east - right, east - left), (bottom - south, top - south)
        x, y = {0: (across, down), 90: (up, across), 180: (back, up), 270: (down, back)}[self.turn]
        return Box(x[0], y[0], x[1], y[1])


def rows_on(text: pdfium.PdfTextPage, frame: Frame) -> list[Row]:
    runs: list[list[_Word]] = []
    for word in _words(text, frame):
        if runs and _is_beside(runs[-1][-1].box, word.box):
            runs[-1].append(word)
        else:
            runs.append([word])
    return _with_drop_caps([_row(text, frame, words) for words in _by_column(runs, frame.width)])


def _words(text: pdfium.PdfTextPage, frame: Frame) -> Iterator[_Word]:
    handle, edges = text.raw, raw.FS_RECTF()

    def box(place: int) -> Box:
        raw.FPDFText_GetLooseCharBox(handle, place, edges)
        return frame.box(edges.left, edges.bottom, edges.right, edges.top)

    for said, start, end in words_on(text):
        first, last = box(start), box(end)
        whole = last._replace(left=min(first.left, last.left), right=max(first.right, last.right))
        yield _Word(said, whole, start, first.bottom)


def _is_beside(one: Box, other: Box) -> bool:
    shared = min(one.bottom, other.bottom) - max(one.top, other.top)
    return shared > 0.55 * min(one.height, other.height)


def _by_column(runs: list[list[_Word]], width: float) -> list[list[_Word]]:
    """Most programs write a column at a time. A few write straight across, with a wide gap at the same place."""
    halves = [
        (index, at)
        for index, words in enumerate(runs)
        for at in range(3, len(words) - 2)
        if words[at].box.left - words[at - 1].box.right > words[at].box.height
        and 0.4 < words[at].box.left / width < 0.6
    ]
    edges = [round(runs[index][at].box.left) for index, at in halves]
    edge = max(edges, key=edges.count, default=0) - 1
    if edges.count(edge + 1) < max(_FEWEST_IN_A_COLUMN, len(runs) / 3):
        return runs
    ordered: list[list[_Word]] = []
    for across, band in groupby(
        runs, lambda words: any(word.box.left < edge < word.box.right for word in words)
    ):
        rows = list(band)
        sides = [
            [word for word in words if (word.box.left > edge) == side]
            for side in (False, True)
            for words in rows
        ]
        ordered += rows if across else filter(None, sides)
    return ordered


def _row(text: pdfium.PdfTextPage, frame: Frame, words: list[_Word]) -> Row:
    gaps = [after.box.left - word.box.right for word, after in pairwise(words)]
    # A drop cap may lead the row, so its look is that of its middle.
    middle = words[len(words) // 2]
    matrix = raw.FS_MATRIX()
    raw.FPDFText_GetMatrix(text, middle.place, matrix)
    size = raw.FPDFText_GetFontSize(text, middle.place) * math.hypot(matrix.c, matrix.d) or middle.box.height
    x, y = ctypes.c_double(), ctypes.c_double()
    raw.FPDFText_GetCharOrigin(text, middle.place, x, y)
    base = frame.box(x.value, y.value, x.value, y.value).top
    usual = sorted(gaps)[len(gaps) // 2] if len(gaps) > 3 else 0
    spaces = ["", *("\t" if gap > max(_TAB * size, 2 * usual) else " " for gap in gaps)]
    if len(words) > 1 and _DROPPED.fullmatch(words[0].text) and words[0].box.height > 1.8 * middle.box.height:
        spaces[1] = " " * _stands_alone(words[0].text, words[1].text)
    fonts = [_font(text, word.place) for word in (words[0], middle, words[-1])]
    lean = (math.degrees(math.atan2(matrix.b, matrix.a)) - frame.turn) % 360
    said = tidy("".join(space + word.text for space, word in zip(spaces, words, strict=True)))
    return Row(
        said + "\xad" * words[-1].text.endswith("\xad"),
        Box(
            min(word.box.left for word in words),
            base - 0.8 * size,
            max(word.box.right for word in words),
            base + 0.2 * size,
        ),
        round(size, 1),
        all(re.search("bold|black|heavy|cmbx", font) for font in fonts),
        all(re.search("ital|obli|cmti", font) for font in fonts),
        size if words[0].text[0] > _LAST_SPACED else words[0].box.width,
        words[0].depth,
        20 < lean < 340,
    )


def _font(text: pdfium.PdfTextPage, place: int) -> str:
    name = ctypes.create_string_buffer(256)
    raw.FPDFText_GetFontInfo(text, place, name, len(name), None)
    return name.value.decode("latin-1").lower()


def _stands_alone(capital: str, rest: str) -> bool:
    """`A goat`, but `Ada`."""
    word = re.split(r"\W", rest)[0].lower()
    return (
        capital[-1] in "AIO" and lexicon.is_common(word) and not lexicon.is_common(capital[-1].lower() + word)
    )


def _with_drop_caps(rows: list[Row]) -> list[Row]:
    """One that is set apart joins the highest row beside it."""
    for capital in [row for row in rows if _DROPPED.fullmatch(row.text)]:
        beside = [
            row
            for row in rows
            if 1.8 * row.size < capital.size and -2 < row.box.left - capital.box.right < capital.size
            if capital.box.top < row.box.top + row.box.height / 2 < capital.box.bottom
        ]
        if beside:
            first = min(beside, key=lambda row: row.box.top)
            opening = capital.text + " " * _stands_alone(capital.text, first.text)
            whole = replace(
                first,
                text=opening + first.text,
                depth=capital.box.bottom,
                box=first.box._replace(left=capital.box.left),
            )
            rows = [whole if row is first else row for row in rows if row is not capital]
    return rows
