"""Finds the picture books in a folder, and the pairs of pages in each that make a transition."""

import io
import re
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from pathlib import Path

import numpy as np
from natsort import natsorted, ns
from numpy.typing import NDArray
from PIL import Image

from pipelines.languages import language_code, language_of
from story.cast import Cast
from story.errors import NextleafError
from story.page import Revision
from story.story import Story
from studio.bench.books import read_book
from studio.manuscripts.formats import FORMATS, read_file
from studio.manuscripts.manuscript import Chapter, Manuscript, Page, Picture, Stated
from studio.manuscripts.pictures import Pictures, from_folder
from studio.manuscripts.reading import Reader

_LISTED = "book.json"
# Pictures this alike are one picture, though one be scaled or have a title on it.
_THUMBNAIL, _SAME = (24, 24), 0.93


@dataclass(frozen=True)
class PictureBook:
    story: Story
    cast: Cast
    pages: list[Revision]
    # PNGs.
    pictures: list[bytes | None]
    # The pages that a transition can start from, counted from 0.
    starts: list[int]
    notes: list[str]


def book_files(source: Path) -> list[Path]:
    """A `book.json` stands for its whole folder."""
    if source.is_file():
        return [source]
    found = [
        path
        for path in source.rglob("*")
        if not any(part.startswith(".") for part in path.relative_to(source).parts) and path.is_file()
    ]
    listed = {path.parent for path in found if path.name == _LISTED}
    books = (
        path
        for path in found
        if path.name == _LISTED
        or (path.suffix and path.suffix.lower() in FORMATS and path.parent not in listed)
    )
    return natsorted(books, alg=ns.PATH | ns.IGNORECASE)


def open_book(path: Path) -> PictureBook:
    manuscript = _listed(path) if path.suffix.lower() == ".json" else read_file(path)
    text = "\n".join(page.text for episode in manuscript.episodes for page in episode.pages)
    language = language_code(manuscript.stated.language) if manuscript.stated.language else language_of(text)
    reader = Reader(Story(id="book", title=manuscript.title, language=language))
    reader.read(_undescribed(manuscript))
    read = [page for episode in reader.episodes for page in episode.pages]
    pages, pictures = (
        [page.revision for page in read],
        [page.pictures[0].png if page.pictures else None for page in read],
    )
    starts = _starts(manuscript.title, [_plain(page.text) for page in pages], pictures)
    lost = [note for note in manuscript.notes if note.startswith("The picture") and "left out" in note]
    return PictureBook(reader.story, Cast(reader.newcomers), pages, pictures, starts, lost)


def _listed(path: Path) -> Manuscript:
    book, notes = read_book(path), list[str]()
    pictures = Pictures(partial(from_folder, path.parent), notes)
    pages = [
        Page(page.text.strip(), (pictures.at(page.image, ""),) if page.image else ()) for page in book.pages
    ]
    if not pages:
        raise NextleafError("It lists no pages.")
    stated = Stated(title=book.title or path.resolve().parent.name, language=book.language or "")
    return Manuscript(stated, (Chapter("", tuple(pages)),), paged=True, notes=notes)


def _undescribed(manuscript: Manuscript) -> Manuscript:
    """The reader would plan a page from the publisher's description, which gives its picture away."""
    episodes = (
        replace(
            episode,
            pages=tuple(
                Page(page.text, tuple(Picture(png=each.png) for each in page.pictures))
                for page in episode.pages
            ),
        )
        for episode in manuscript.episodes
    )
    return replace(manuscript, episodes=tuple(episodes))


def _starts(title: str, texts: list[str], pictures: list[bytes | None]) -> list[int]:
    """Both pages have words and a picture, neither is a cover, and the first does not give the second away."""
    seen = {at: _thumbnail(png) for at, png in enumerate(pictures) if png and texts[at]}

    def same(one: int, other: int) -> bool:
        return bool(seen[one] @ seen[other] > _SAME)

    def is_cover(at: int) -> bool:
        # A neighbour may be the same scene a moment later.
        repeats = any(same(at, other) for other in seen if abs(other - at) > 1)
        lettered = texts[at].startswith(_plain(title)) and at + 1 in seen and same(at, at + 1)
        return texts[at] == _plain(title) or (at == 0 and (repeats or lettered))

    pages = [at for at in seen if not is_cover(at)]
    return [
        one
        for one, other in pairwise(pages)
        if other == one + 1 and texts[other] != texts[one] and pictures[other] != pictures[one]
    ]


def _thumbnail(png: bytes) -> NDArray[np.float64]:
    """Of length one, about its mean colour."""
    pixels = np.asarray(Image.open(io.BytesIO(png)).resize(_THUMBNAIL, Image.Resampling.BOX), dtype=float)
    centred = (pixels - pixels.mean(axis=(0, 1))).ravel()
    return centred / (np.linalg.norm(centred) or 1)


def _plain(text: str) -> str:
    return re.sub(r"[\W_]+", "", text.casefold())
