"""Reads an EPUB's story in the order of its spine, and lists what is not the story."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import pairwise
from pathlib import Path

from studio.manuscripts.archive import opened
from studio.manuscripts.epub.art import Art
from studio.manuscripts.epub.package import Package
from studio.manuscripts.epub.xhtml import Document
from studio.manuscripts.front_matter import is_contents_heading
from studio.manuscripts.headings import is_heading, is_page_number
from studio.manuscripts.layout import laid_out
from studio.manuscripts.manuscript import Break, Manuscript, Picture, Stated, left_out
from studio.manuscripts.paragraphs import Paragraph, Piece, paragraphs_in

_GUIDED = ("cover", "title-page", "toc", "copyright-page", "colophon", "notes", "loi", "index")
_NO_STORY = re.compile(
    r"(?i)(?:.*/)?(?:\d+[-_])?(?:cover|(?:half)?[-_]?title|(?:un)?copyright|imprint|colophon|licen[cs]e|credits|toc|nav)"
    r"(?:[-_]?page)?\.\w+"
)
_UNTITLED = re.compile(r"(?i)section ?\d+|start|untitled.*|unknown")
# More characters than a cover or an imprint has. Some books point their guide at a file that holds the story too.
_SLIGHT = 3_000


def read_epub(data: bytes, name: str, _folder: Path | None) -> Manuscript:
    notes: list[str] = []
    with opened(data) as archive:
        package = Package(archive)
        book = _Book(package, Art(package, notes))
        pieces = _headed(list(book.pieces()), package.says("title"))
    notes += [note for what, texts in book.left.items() for note in left_out(what, texts)]
    if any(item.get("media-type", "").startswith(("audio", "video")) for item in package.items.values()):
        notes.append("Its recorded sound was left out.")
    stated = Stated(
        package.says("title"),
        ", ".join(package.authors()),
        package.says("language"),
        book.cover,
        package.says("rights"),
    )
    return laid_out(pieces, stated, name, notes, sure=True)


class _Book:
    def __init__(self, package: Package, art: Art) -> None:
        self._package, self._art, self._contents = package, art, package.contents()
        self.left: defaultdict[str, list[str]] = defaultdict(list)
        self.cover = art.pictures.at(path, "").png if (path := package.cover()) else None

    def pieces(self) -> Iterator[Piece]:
        package = self._package
        spine = {package.path(package.items[ref.get("idref")]): ref for ref in package.all("itemref")}
        guided = {package.path(ref) for ref in package.all("reference") if ref.get("type") in _GUIDED}
        tables = set(map(package.path, package.having("nav")))
        all_fixed = any((meta.text or "").strip() == "pre-paginated" for meta in package.all("meta"))
        for path, ref in spine.items():
            fixed = all_fixed or "pre-paginated" in ref.get("properties", "")
            pieces = list(self._document(path, fixed))
            told = [each.text for each in paragraphs_in(pieces) if each.style != "listed"]
            front = path in guided or _NO_STORY.fullmatch(path) or (told and is_contents_heading(told[0]))
            pngs = [each.png for each in pieces if isinstance(each, Picture)]
            if "cover" in path.lower() and front:
                self.cover = self.cover or next(iter(pngs), None)
            pictured = any(not png or png != self.cover for png in pngs)
            if (
                ref.get("linear") == "no"
                or path in tables
                or (front and len(spine) > 1 and sum(map(len, told)) < _SLIGHT)
            ):
                self.left["section"].append(" ".join(told) or path * pictured)
            elif told or pictured or (pngs and fixed and path != next(iter(spine))):
                yield from (*pieces, Break(hard=fixed))

    def _document(self, path: str, fixed: bool) -> Iterator[Piece]:
        anchors = self._contents[path]
        yield from [Paragraph(anchors[""], style="listed")] if anchors.get("") else []
        if path.lower().endswith((".jpg", ".jpeg", ".png", ".gif", ".webp")):
            yield self._art.pictures.at(path, "")
            return
        page = self._package.document(path)
        pieces = Document(partial(self._art.shown_by, path), anchors, self.left).read(page)
        if fixed and not any(isinstance(piece, Picture) for piece in pieces):
            yield from self._art.backgrounds(path, page)
        yield from pieces


def _headed(pieces: list[Piece], title: str) -> list[Piece]:
    """The table of contents heads the chapters that have no heading of their own."""
    paragraphs = [(index, piece) for index, piece in enumerate(pieces) if isinstance(piece, Paragraph)]
    listed = [
        (index, entry, after, first)
        for (index, entry), (after, first) in pairwise(paragraphs)
        if entry.style == "listed" != first.style
    ]
    levels = Counter(first.level for *_, first in listed if first.level)
    level = max(levels, key=levels.__getitem__, default=1)
    for index, entry, after, first in listed if len(listed) > 1 else ():
        if (
            first.level
            or entry.text == title
            or is_page_number(entry.text)
            or _UNTITLED.fullmatch(entry.text)
        ):
            continue
        said, shown = (re.sub(r"\W", "", each.text).casefold() for each in (entry, first))
        if shown and len(first.text) < 200 and (shown == said or is_heading(first.text)):
            pieces[after] = replace(first, level=level)
        elif levels.total() < 2:
            pieces[index] = Paragraph(entry.text, level)
    return [piece for piece in pieces if not (isinstance(piece, Paragraph) and piece.style == "listed")]
