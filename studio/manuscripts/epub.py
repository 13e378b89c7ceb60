"""Reads an EPUB 2 or 3 in the order of its spine."""

import base64
import posixpath
import re
import zipfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import pairwise
from pathlib import Path
from urllib.parse import unquote

import resvg_py
from lxml import etree

from story.errors import NextleafError
from studio.manuscripts.archive import Element, opened, parse_xml
from studio.manuscripts.front_matter import is_contents_heading
from studio.manuscripts.headings import is_heading, is_page_number
from studio.manuscripts.layout import laid_out
from studio.manuscripts.limits import MARKUP_MEGABYTES
from studio.manuscripts.manuscript import Break, Manuscript, Picture, Stated, left_out
from studio.manuscripts.paragraphs import Paragraph, Piece, paragraphs_in
from studio.manuscripts.pictures import LINKED, LeftOut, Pictures, check_size
from studio.manuscripts.xhtml import Document, attribute, parsed, tag_of, words_of

# These only keep a font from being copied out.
_OBFUSCATIONS = ("http://www.idpf.org/2008/embedding", "http://ns.adobe.com/pdf/enc#RC")
_GUIDED = ("cover", "title-page", "toc", "copyright-page", "colophon", "notes", "loi", "index")
_NO_STORY = re.compile(
    r"(?i)(?:.*/)?(?:\d+[-_])?(?:cover|(?:half)?[-_]?title|(?:un)?copyright|imprint|colophon|licen[cs]e|credits|toc|nav)"
    r"(?:[-_]?page)?\.\w+"
)
_UNTITLED = re.compile(r"(?i)section ?\d+|start|untitled.*|unknown")
# More words than a cover or an imprint has. Some books point their guide at a file that holds the story too.
_SLIGHT = 3_000
_SVG_SIDE = 1_600


def read_epub(data: bytes, name: str, _folder: Path | None) -> Manuscript:
    notes: list[str] = []
    with opened(data) as archive:
        book = _Book(archive, notes)
        pieces = _headed(list(book.pieces()))
        notes += [note for what, texts in book.left.items() for note in left_out(what, texts)]
    return laid_out(pieces, book.stated, name, notes, sure=True)


def _resolved(base: str, link: str) -> str:
    if re.match(r"\w+:|//", link):
        return link
    return posixpath.normpath(
        posixpath.join(posixpath.dirname(base), unquote(link.partition("#")[0]))
    ).lstrip("/")


class _Book:
    def __init__(self, archive: zipfile.ZipFile, notes: list[str]) -> None:
        self._archive, self._notes = archive, notes
        self._files = {file.filename.lower(): file for file in archive.infolist()}
        self._check_locks()
        self._path = _first(self._document("META-INF/container.xml"), "rootfile").get("full-path", "")
        self._package = self._document(self._path)
        self._items = {item.get("id"): item for item in self._package.iter("{*}item")}
        self._pictures = Pictures(self._picture_bytes, notes)
        self._drawings: dict[str, tuple[str, Element]] = {}
        self.left: defaultdict[str, list[str]] = defaultdict(list)
        self._cover = self._cover_path()
        title, language = (
            next(map(words_of, self._package.iter(f"{{*}}{name}")), "") for name in ("title", "language")
        )
        cover = self._pictures.at(self._cover, "").png if self._cover else None
        self.stated = Stated(title, ", ".join(self._authors()), language, cover)

    def _document(self, path: str) -> Element:
        file = self._files[path.lower()]
        if file.file_size > MARKUP_MEGABYTES * 10**6:
            raise NextleafError(f"It has over {MARKUP_MEGABYTES} MB of markup. Split it into several files.")
        with self._archive.open(file) as source:
            return parsed(source.read(file.file_size))

    def _check_locks(self) -> None:
        if "meta-inf/encryption.xml" in self._files:
            methods = self._document("META-INF/encryption.xml").iter("{*}EncryptionMethod")
            if any(method.get("Algorithm") not in _OBFUSCATIONS for method in methods):
                raise NextleafError(
                    "It is encrypted with DRM. Import a copy that has none, or its manuscript."
                )

    def _href(self, item: Element) -> str:
        return _resolved(self._path, item.get("href", ""))

    def _with(self, what: str) -> list[Element]:
        return [
            item
            for item in self._items.values()
            if what in [*item.get("properties", "").split(), item.get("media-type")]
        ]

    def _cover_path(self) -> str:
        named = [
            self._items.get(meta.get("content"))
            for meta in self._package.iter("{*}meta")
            if meta.get("name") == "cover"
        ]
        items = [item for item in (*self._with("cover-image"), *named) if item is not None]
        return next(
            (self._href(item) for item in items if item.get("media-type", "").startswith("image")), ""
        )

    def _authors(self) -> Iterator[str]:
        roles = {
            meta.get("refines"): meta.text
            for meta in self._package.iter("{*}meta")
            if meta.get("property") == "role"
        }
        for creator in self._package.iter("{*}creator"):
            if (attribute(creator, "role") or roles.get(f"#{creator.get('id')}")) not in (
                "ill",
                "trl",
                "edt",
                "nrt",
            ):
                yield words_of(creator)

    def _contents(self) -> defaultdict[str, dict[str, str]]:
        """For each document, the words for each id in it. Those for its start are under no id."""
        entries: defaultdict[str, dict[str, str]] = defaultdict(dict)
        for path in [*map(self._href, (*self._with("nav"), *self._with("application/x-dtbncx+xml")))][:1]:
            root = self._document(path) if path.lower() in self._files else etree.Element("none")
            toc = next((nav for nav in root.iter("{*}nav") if "toc" in attribute(nav, "type")), root)
            links = [(link.get("href", ""), link) for link in toc.iter("{*}a")]
            links += [
                (_first(point, "content").get("src", ""), _first(point, "text"))
                for point in toc.iter("{*}navPoint")
            ]
            for link, label in links:
                entries[_resolved(path, link)].setdefault(link.partition("#")[2], words_of(label))
        return entries

    def pieces(self) -> Iterator[Piece]:
        contents, spine = (
            self._contents(),
            {ref.get("idref"): ref for ref in self._package.iter("{*}itemref")},
        )
        guided = {self._href(ref) for ref in self._package.iter("{*}reference") if ref.get("type") in _GUIDED}
        fixed = any((meta.text or "").strip() == "pre-paginated" for meta in self._package.iter("{*}meta"))
        for item, ref in ((self._items[key], ref) for key, ref in spine.items()):
            path, anchors = self._href(item), contents[self._href(item)]
            if path.lower() not in self._files:
                raise NextleafError(
                    f"It is damaged: its part “{path[:80]}” is missing. Save or download it again."
                )
            pieces: list[Piece] = [Paragraph(anchors[""], style="listed")] if anchors.get("") else []
            if re.match("image/(?!svg)", item.get("media-type", "")):
                pieces.append(self._pictures.at(path, ""))
            else:
                pieces += Document(partial(self._picture, path), anchors, self.left).read(
                    self._document(path)
                )
            told = [each.text for each in paragraphs_in(pieces) if each.style != "listed"]
            pictures = [piece for piece in pieces if isinstance(piece, Picture)]
            slight = sum(map(len, told)) < _SLIGHT and len(spine) > 1
            front = path in guided or _NO_STORY.fullmatch(path) or (told and is_contents_heading(told[0]))
            if ref.get("linear") == "no" or item in self._with("nav") or (front and slight):
                self.left["section"].append(" ".join(told))
                if pictures and not self.stated.cover and "cover" in path.lower():
                    self.stated = replace(self.stated, cover=pictures[0].png)
            elif told or (pictures and (fixed or any(each.png != self.stated.cover for each in pictures))):
                yield from pieces
                yield Break(hard=fixed or "pre-paginated" in ref.get("properties", ""))

    def _picture(self, path: str, element: Element) -> Picture | None:
        """Nothing for an SVG that only wraps pictures and words."""
        svg = element if tag_of(element) == "svg" else next(element.iterancestors("{*}svg"), element)
        titles = (words_of(each) for each in svg if tag_of(each) in ("title", "desc"))
        description = element.get("alt") or svg.get("aria-label") or " ".join(titles)
        drawn = any(tag_of(each) in ("path", "circle", "ellipse", "polygon", "rect") for each in svg.iter())
        if (element is svg and tag_of(svg) == "svg") != drawn:
            return None
        if drawn:
            self._drawings[address := f"{path}#{len(self._drawings) + 1}"] = (path, svg)
        else:
            address = _resolved(path, element.get("src") or attribute(element, "href"))
        return self._pictures.at(
            address, "" if re.fullmatch(r"(?i)image|\S+\.\w{3,4}", description) else description
        )

    def _picture_bytes(self, address: str) -> bytes:
        if address in self._drawings:
            return self._drawn(*self._drawings[address])
        data = self._packed(address)
        return self._drawn(address, parse_xml(data)) if address.lower().endswith(".svg") else data

    def _packed(self, address: str) -> bytes:
        if not (file := self._files.get(address.lower())):
            raise LeftOut(LINKED)
        check_size(file.file_size)
        with self._archive.open(file) as source:
            return source.read(file.file_size)

    def _drawn(self, path: str, svg: Element) -> bytes:
        """resvg would read any file that a link names, so each link is replaced by what the book holds for it."""
        for element in svg.iter():
            for key, link in element.items():
                if key.endswith("href") and not (
                    tag_of(element) not in ("image", "feimage")
                    or re.match(r"data:image/\w+;base64,[\w+/=\s]+$", link)
                ):
                    held = self._packed(_resolved(path, link))
                    element.set(key, f"data:;base64,{base64.b64encode(held).decode()}")
        source = etree.tostring(svg, encoding="unicode", with_tail=False)
        return bytes(
            resvg_py.svg_to_bytes(
                svg_string=source, width=_SVG_SIDE, height=_SVG_SIDE, dpi=96, skip_system_fonts=True
            )
        )


def _first(root: Element, name: str) -> Element:
    return next(root.iter(f"{{*}}{name}"), etree.Element(name))


def _headed(pieces: list[Piece]) -> list[Piece]:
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
        if first.level or is_page_number(entry.text) or _UNTITLED.fullmatch(entry.text):
            continue
        said, shown = (re.sub(r"\W", "", each.text).casefold() for each in (entry, first))
        if shown and len(first.text) < 200 and (shown == said or is_heading(first.text)):
            pieces[after] = replace(first, level=level)
        elif levels.total() < 2:
            pieces[index] = Paragraph(entry.text, level)
    return [piece for piece in pieces if not (isinstance(piece, Paragraph) and piece.style == "listed")]
