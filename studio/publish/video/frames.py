"""A video's frames: each page as a book would show it, and where on it each timed word stands."""

import io
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps
from scipy import ndimage

from studio.publish.publication import Publication
from studio.publish.setting.cover import cover
from studio.publish.setting.measure import ems, line_starts
from studio.publish.setting.paragraphs import Paragraph, Piece, headings_of, paragraphs
from studio.publish.setting.pictures import illustration
from studio.publish.setting.typesetting import Typesetting, direction_of
from studio.sheet import Sheet

WIDTH, HEIGHT = 1280, 720
_PAPER = "#fffaf0"
# The paper is multiplied by this behind a word, as by a highlighter pen, so that the ink stays dark.
_PEN = np.array([1, 0.87, 0.45], np.float32)
# The type for a page of up to so many ems.
_SIZES, _SMALLEST = ((50, 44), (100, 38), (170, 34)), 31
_MARGIN, _FOOT = 48, 76
# The blue of every patch on a mask. Its red and green are its number.
_PATCH = 77
Pixels = NDArray[np.uint8]


class Lit(NamedTuple):
    """A word: when it is heard in its page's sound, a box around it, and which of the box's pixels are behind it."""

    start: float
    end: float
    box: tuple[slice, ...]
    patch: NDArray[np.bool_]


@dataclass(frozen=True)
class Frame:
    pixels: Pixels
    words: Sequence[Lit] = ()

    def lit(self, word: Lit | None) -> Pixels:
        pixels = self.pixels.copy()
        if word:
            pixels[word.box][word.patch] = pixels[word.box][word.patch] * _PEN
        return pixels


class Frames:
    def __init__(self, publication: Publication) -> None:
        self._publication, self._language = publication, publication.book.story.language
        self._headings = headings_of(publication)
        texts = sorted((sheet.revision.text for sheet in publication.sheets), key=len)
        # One size serves the whole book. Most of its pages are no longer than this one.
        long = texts[len(texts) * 4 // 5] if texts else ""
        self._size = next((size for most, size in _SIZES if ems(long) <= most), _SMALLEST)
        if publication.book.story.form == "drama":
            self._size = min(self._size, 34)
        self._leading = 1.4 if max(filter(str.isalpha, long), default="a") < "\u0590" else 1.65

    @cached_property
    def title(self) -> Frame:
        return Frame(np.asarray(Image.open(io.BytesIO(cover(self._publication, WIDTH, HEIGHT)))))

    def credits(self, sentences: Sequence[str]) -> list[Frame]:
        rows = [Paragraph("credit", [Piece(sentence)]) for sentence in sentences]
        return list(self._set(rows, self._publication.title, (190, _MARGIN, 190, _FOOT), size=27))

    def of(self, sheet: Sheet) -> list[Frame]:
        rows, heading = paragraphs(sheet, timed=True), self._headings.get(sheet.index)
        folio = str(sheet.number) if self._publication.book.story.form == "book" else ""
        if not (drawn := illustration(sheet)):
            return list(self._set(rows, heading, (180, 72, 180, _FOOT + 12), self._size, folio))
        picture = drawn.image()
        box, margins = self._spread(picture.width / picture.height, rows, heading)
        picture = ImageOps.contain(picture, (box[2] - box[0], box[3] - box[1]), Image.Resampling.LANCZOS)
        corner = (box[0] + box[2] - picture.width) // 2, (box[1] + box[3] - picture.height) // 2
        return list(self._set(rows, heading, margins, self._size, folio * bool(rows), (picture, corner)))

    def _spread(
        self, shape: float, rows: Sequence[Paragraph], heading: str | None
    ) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """The picture's box and the words' margins. A wide picture stands above them if it can, and others beside."""
        if not rows and not heading:
            return (0, 0, WIDTH, HEIGHT), (_MARGIN,) * 4
        column, inner = WIDTH - 4 * _MARGIN, HEIGHT - 2 * _MARGIN
        lines = sum(len(line_starts(row.text, 1.1 * column / self._size)) + 0.3 for row in rows) + 2 * bool(
            heading
        )
        above = round(HEIGHT - _FOOT - lines * self._size * self._leading - _MARGIN / 2)
        beside = round(min(inner * shape, WIDTH * (0.55 if lines < 5 else 0.45)))
        if (above - _MARGIN) * shape > (0.85 if shape > 1.6 else 1.1) * beside:
            above = min(above, round(_MARGIN + (WIDTH - 2 * _MARGIN) / shape))
            return (_MARGIN, _MARGIN, WIDTH - _MARGIN, above), (
                2 * _MARGIN,
                above + _MARGIN // 2,
                2 * _MARGIN,
                _FOOT,
            )
        near, far = beside + 2 * _MARGIN, _MARGIN
        if direction_of(self._language) == "rtl":
            return (WIDTH - far - beside, far, WIDTH - far, HEIGHT - far), (far, _FOOT, near, _FOOT)
        return (far, far, far + beside, HEIGHT - far), (near, _FOOT, far, _FOOT)

    def _set(
        self,
        rows: Sequence[Paragraph],
        heading: str | None,
        margins: Sequence[int],
        size: int,
        folio: str = "",
        picture: tuple[Image.Image, tuple[int, int]] | None = None,
    ) -> Iterator[Frame]:
        times: list[tuple[float, float]] = []

        def numbered(piece: Piece) -> tuple[str, str, tuple[int, int, int] | None]:
            if piece.heard:
                times.append(piece.heard)
            return piece.text, piece.role, (*divmod(len(times), 256), _PATCH) if piece.heard else None

        data = {
            "paragraphs": [
                {"kind": r.kind, "apart": r.apart, "pieces": list(map(numbered, r.pieces))} for r in rows
            ],
            "timed": bool(times),
            **{"width": WIDTH, "height": HEIGHT, "margins": margins, "paper": _PAPER},
            **{"size": size, "leading": self._leading, "heading": heading, "folio": folio},
        }
        pages = Typesetting("video.typ", data, self._language, self._publication.notes).pngs()
        count = len(pages) // 2 if times else len(pages)
        found = _found(pages[count:], times)
        for png in pages[:count]:
            page = Image.open(io.BytesIO(png)).convert("RGB")
            if picture:
                page.paste(*picture)
            yield Frame(np.asarray(page), next(found, ()))


def _found(masks: Sequence[bytes], times: Sequence[tuple[float, float]]) -> Iterator[list[Lit]]:
    """The words of each frame. One that runs over to the next, as a clause of Chinese may, shares its time."""
    patches = [dict(_patches(png, len(times))) for png in masks]
    left, now = Counter[int](), [start for start, _ in times]
    for frame in patches:
        left.update({word: patch.sum() for word, (_, patch) in frame.items()})
    for frame in patches:
        words = []
        for word, (box, patch) in frame.items():
            end = now[word] + (times[word][1] - now[word]) * patch.sum() / left[word]
            words.append(Lit(now[word], end, box, patch))
            now[word], left[word] = end, left[word] - patch.sum()
        yield words


def _patches(png: bytes, most: int) -> Iterator[tuple[int, tuple[tuple[slice, ...], NDArray[np.bool_]]]]:
    mask = np.asarray(Image.open(io.BytesIO(png)))
    numbers = (mask[..., 0].astype(np.uint16) * 256 + mask[..., 1]) * (mask[..., 2] == _PATCH)
    # Where two patches meet, their colours blend into some other number.
    numbers[1:, 1:] *= (numbers[1:, 1:] == numbers[1:, :-1]) & (numbers[1:, 1:] == numbers[:-1, 1:])
    for word, box in enumerate(ndimage.find_objects(numbers, most)):
        if box:
            yield word, (box, numbers[box] == word + 1)
