"""Reads a Word document as it would print with every tracked change accepted."""

import io
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml.ns import qn
from docx.package import Package
from lxml import etree

from story.errors import NextleafError
from studio.manuscripts.archive import ENTITIES, Element, opened, parse_xml
from studio.manuscripts.layout import laid_out
from studio.manuscripts.manuscript import Break, Manuscript, Picture, Stated, left_out
from studio.manuscripts.paragraphs import Paragraph, Piece, table, tidy
from studio.manuscripts.pictures import LINKED, LeftOut, Pictures
from studio.manuscripts.word.framing import framing_of
from studio.manuscripts.word.looks import (
    Look,
    Run,
    Styles,
    W,
    is_on,
    level_of,
    paragraph_of,
    settings,
    tag_of,
)
from studio.manuscripts.word.numbering import Numbering
from studio.manuscripts.wrapping import ENDS

_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# A drawing comes twice, and `Fallback` is its copy for older programs. `rt` is a ruby's reading.
_UNREAD = {"del", "moveFrom", "pPr", "rPr", "sdtPr", "Fallback", "rt"}
# How Word signs a description that it wrote itself.
_AUTOMATIC = re.compile(
    r"(?i)description automatically generated|description generated with \w+( \w+)? confidence|"
    r"AI-generated content may be incorrect|generada automáticamente|generado por IA|générée automatiquement|"
    r"généré par l.IA|automatisch generierte beschreibung|KI-generierte inhalte|(?:gerada|generata) automaticamente"
)
_APART = {
    "footnotes": "footnote",
    "endnotes": "endnote",
    "comments": "comment",
    "header": "header",
    "footer": "footer",
}


def read_docx(data: bytes, name: str, _folder: Path | None) -> Manuscript:
    notes: list[str] = []
    with opened(data) as archive:
        if any(
            b"purl.oclc.org" in archive.read(part) for part in archive.namelist() if part == "_rels/.rels"
        ):
            raise NextleafError("It is in Strict Open XML. In Word, save it as an ordinary Word document.")
        try:
            package = Package.open(io.BytesIO(data))
        except AttributeError as error:
            # python-docx takes for granted what its XML holds.
            raise ValueError from error
        document = _Document(package, notes)
        pieces = list(document.pieces(document.body))
        stated = document.stated()
        document.note_the_rest()
    return laid_out(pieces, stated, name, notes)


class _Document:
    def __init__(self, package: Package, notes: list[str]) -> None:
        self._package, self._part, self._notes = package, package.main_document_part, notes
        root = getattr(self._part, "element", None)
        self.body = parse_xml(self._part.blob) if root is None else root
        if self.body.getroottree().docinfo.doctype:
            raise NextleafError(ENTITIES)
        self._defaults = next(self._related("styles"), etree.Element("styles"))
        self._styles = Styles(self._defaults)
        self._numbering = Numbering(next(self._related("numbering"), etree.Element("numbering")), notes)
        self._pictures = Pictures(self._picture, notes)
        self._media = {str(rel.target_ref): rel for rel in self._part.rels.values()}
        self._left: defaultdict[str, list[str]] = defaultdict(list)
        self._untitled = 0

    def _related(self, kind: str) -> Iterator[Element]:
        for rel in self._part.rels.values():
            if rel.reltype.endswith(f"/{kind}") and not rel.is_external:
                yield parse_xml(rel.target_part.blob)

    def stated(self) -> Stated:
        # python-docx makes up the properties of a file that has none.
        has_them = any(
            rel.reltype == RELATIONSHIP_TYPE.CORE_PROPERTIES for rel in self._package.rels.values()
        )
        core = self._package.core_properties
        tongues = Counter(
            each.get(f"{W}val") for root in (self.body, self._defaults) for each in root.iter(f"{W}lang")
        )
        language = next((code for code, _ in tongues.most_common() if code), "")
        return (
            Stated(tidy(core.title), tidy(core.author), language) if has_them else Stated(language=language)
        )

    def note_the_rest(self) -> None:
        deleted = ("".join(each.itertext()) for each in self.body.iter(f"{W}delText"))
        if next(self.body.iter(f"{W}ins", f"{W}del", f"{W}moveTo"), None) is not None:
            self._notes += ["Its tracked changes were accepted.", *left_out("deletion", deleted)]
        for kind, what in _APART.items():
            parts = list(self._related(kind))
            self._left[what] = [_words(each) for part in parts for each in (part if kind != what else [part])]
        links = (
            rel.target_ref for rel in self._part.rels.values() if rel.reltype == RELATIONSHIP_TYPE.HYPERLINK
        )
        self._left["link target"] = list(links)
        self._notes += [note for what, texts in self._left.items() for note in left_out(what, texts)]

    def pieces(self, parent: Element) -> Iterator[Piece]:
        # A drop cap, or a paragraph whose end was deleted, runs into the next.
        held: list[Element] = []
        for child in parent:
            tag = tag_of(child)
            if tag == "p":
                held.append(child)
                frame = child.find(f"{W}pPr/{W}framePr")
                dropped = frame is not None and frame.get(f"{W}dropCap", "none") != "none"
                if not dropped and settings(child.find(f"{W}pPr/{W}rPr")).keys().isdisjoint(
                    ("del", "moveFrom")
                ):
                    yield from self._paragraph(held)
                    held = []
            elif tag == "tbl":
                rows = [row for row in _within(child, "tr") if row.find(f"{W}trPr/{W}del") is None]
                cells = [[list(self.pieces(cell)) for cell in _within(row, "tc")] for row in rows]
                yield from table(cells, self._left["table heading"])
            elif tag == "altChunk":
                self._notes.append(
                    "A file embedded in it was left out. Save it again in Word to take that in."
                )
            elif tag not in _UNREAD:
                yield from self.pieces(child)
        yield from self._paragraph(held) if held else ()

    def _paragraph(self, elements: list[Element]) -> Iterator[Piece]:
        look = self._styles.of_paragraph(elements[-1])
        if re.match(r"(?i)toc|contents (?:\d|heading)", look["name"]):
            self._notes.append("The table of contents was left out.")
            return
        yield from [Break(hard=True)] * is_on(look, "pageBreakBefore")
        runs: list[Run] = []
        boxed: list[Piece] = []
        parts = [part for each in elements for part in self._inline(each, look, boxed)]
        number = self._numbering.next(look)
        if level_of(look) and "numPr" in look and not parts:
            # Word supplies all of such a heading's words.
            self._untitled += 1
            parts, number = [(f"Chapter {self._untitled}", look)], ""
        for part in parts:
            if isinstance(part, tuple):
                runs.append(part)
                continue
            # A picture that is anchored in a sentence must not cut it in two.
            if not (
                isinstance(part, Picture) and runs and not runs[-1][0].rstrip(" ").endswith((*ENDS, "\n"))
            ):
                yield from paragraph_of(runs, look, number)
                runs, number = [], "" if runs else number
            yield part
        yield from (*paragraph_of(runs, look, number), *boxed)
        section = elements[-1].find(f"{W}pPr/{W}sectPr")
        if section is not None and settings(section).get("type") != "continuous":
            yield Break(hard=True)

    def _inline(self, parent: Element, look: Look, boxed: list[Piece]) -> Iterator[Run | Piece]:
        for child in parent:
            tag = tag_of(child)
            if tag == "t":
                yield child.text or "", look
            elif tag == "br" and child.get(f"{W}type") == "page":
                yield Break(hard=True)
            elif tag in _CHARACTERS:
                yield _CHARACTERS[tag], look
            elif tag == "r":
                if is_on(run := self._styles.of_run(child, look), "vanish"):
                    self._left["hidden passage"].append(child.findtext(f"{W}t", ""))
                else:
                    yield from self._inline(child, run, boxed)
            elif tag == "pict" and any(key.endswith("}hr") for shape in child for key in shape.attrib):
                yield Break(hard=True)
            elif tag in ("drawing", "pict", "object"):
                # A text box follows the paragraph that it is anchored in.
                found = list(self._drawn(child, ""))
                boxed += [piece for piece in found if isinstance(piece, Paragraph)]
                yield from (piece for piece in found if not isinstance(piece, Paragraph))
                self._notes += ["A chart or a shape was left out."] * (not found)
            elif tag == "sym":
                self._notes.append("A character in a symbol font was left out.")
            elif tag not in _UNREAD:
                yield from self._inline(child, look, boxed)

    def _drawn(self, parent: Element, description: str) -> Iterator[Piece]:
        for child in parent:
            tag = tag_of(child)
            if tag == "docPr":
                description = child.get("descr") or child.get("title") or ""
            elif tag == "txbxContent":
                yield from self.pieces(child)
            elif tag in ("blip", "imagedata"):
                rel = self._part.rels.get(
                    next(filter(None, (child.get(qn(f"r:{key}")) for key in ("embed", "id", "link"))), "")
                )
                if _AUTOMATIC.search(description):
                    self._left["automatic description"].append(description)
                    description = ""
                address = str(rel.target_ref) if rel else ""
                yield self._pictures.at(address, description, framing_of(child, self._notes))
            elif tag != "Fallback":
                yield from self._drawn(child, child.get("alt") or description)

    def _picture(self, address: str) -> bytes:
        if not (rel := self._media.get(address)) or rel.is_external:
            raise LeftOut(LINKED)
        return rel.target_part.blob


def _within(parent: Element, tag: str) -> Iterator[Element]:
    """Content controls may wrap rows and cells."""
    for child in parent:
        yield from [child] if tag_of(child) == tag else _within(child, tag)


def _words(element: Element) -> str:
    return " ".join("".join(text.text or "" for text in each.iter(f"{W}t")) for each in element.iter(f"{W}p"))
