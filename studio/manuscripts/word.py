"""Reads a Word document as it would print with every tracked change accepted."""

import io
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml.ns import nsmap, qn
from docx.package import Package
from lxml import etree

from story.errors import NextleafError
from studio.manuscripts.archive import ENTITIES, Element, opened, parse_xml
from studio.manuscripts.front_matter import is_contents_heading
from studio.manuscripts.layout import laid_out
from studio.manuscripts.manuscript import Break, Manuscript, Stated, left_out
from studio.manuscripts.paragraphs import Paragraph, Piece, table, tidy
from studio.manuscripts.pictures import LINKED, LeftOut, Pictures

_W = f"{{{nsmap['w']}}}"
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# A drawing comes twice, and `Fallback` is its copy for older programs. `rt` is a ruby's reading.
_UNREAD = {"del", "moveFrom", "pPr", "rPr", "sdtPr", "Fallback", "rt"}
_APART = {
    "footnotes": "footnote",
    "endnotes": "endnote",
    "comments": "comment",
    "header": "header",
    "footer": "footer",
}
_OFF = ("0", "false", "off")
_USUAL_HALF_POINTS = "20"


def read_docx(data: bytes, name: str, _folder: Path | None) -> Manuscript:
    notes: list[str] = []
    with opened(data) as archive:
        if any(
            b"purl.oclc.org" in archive.read(part) for part in archive.namelist() if part == "_rels/.rels"
        ):
            raise NextleafError("It is in Strict Open XML. In Word, save it as an ordinary Word document.")
        document = _Document(Package.open(io.BytesIO(data)), notes)
        pieces = list(document.pieces(document.body))
        stated = document.stated()
        document.note_the_rest()
    return laid_out(pieces, stated, name, notes)


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def _settings(properties: Element | None) -> dict[str, str]:
    found = {}
    for each in () if properties is None else properties:
        indent = _tag(each) == "ind" and (each.get(f"{_W}left") or each.get(f"{_W}start") or "0")
        found[_tag(each)] = indent or each.get(f"{_W}val", "1")
    return found


def _number(value: str) -> float:
    return float(value) if re.fullmatch(r"-?\d{1,6}(?:\.\d+)?", value) else 0


def _words(element: Element) -> str:
    return " ".join(
        "".join(text.text or "" for text in each.iter(f"{_W}t")) for each in element.iter(f"{_W}p")
    )


class _Document:
    def __init__(self, package: Package, notes: list[str]) -> None:
        self._package, self._part, self._notes = package, package.main_document_part, notes
        root = getattr(self._part, "element", None)
        self.body = parse_xml(self._part.blob) if root is None else root
        if self.body.getroottree().docinfo.doctype:
            raise NextleafError(ENTITIES)
        self._defaults = next(self._related("styles"), etree.Element("styles"))
        self._styles = {style.get(f"{_W}styleId"): style for style in self._defaults.iter(f"{_W}style")}
        self._style = cache(self._inherited)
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
            each.get(f"{_W}val") for root in (self.body, self._defaults) for each in root.iter(f"{_W}lang")
        )
        language = next((code for code, _ in tongues.most_common() if code), "")
        return (
            Stated(tidy(core.title), tidy(core.author), language) if has_them else Stated(language=language)
        )

    def note_the_rest(self) -> None:
        deleted = ("".join(each.itertext()) for each in self.body.iter(f"{_W}delText"))
        if next(self.body.iter(f"{_W}ins", f"{_W}del", f"{_W}moveTo"), None) is not None:
            self._notes += ["Its tracked changes were accepted.", *left_out("deletion", deleted)]
        for kind, what in _APART.items():
            parts = list(self._related(kind))
            self._left[what] = [_words(each) for part in parts for each in (part if kind != what else [part])]
        links = (
            rel.target_ref for rel in self._part.rels.values() if rel.reltype == RELATIONSHIP_TYPE.HYPERLINK
        )
        self._left["link target"] = list(links)
        self._notes += [note for what, texts in self._left.items() for note in left_out(what, texts)]

    def _inherited(self, style: str, depth: int = 0) -> dict[str, str]:
        """A style's settings for paragraphs and for letters, with its name."""
        if (element := self._styles.get(style)) is None or depth > 20:
            return {"name": style}
        own = _settings(element)
        based = self._inherited(own["basedOn"], depth + 1) if "basedOn" in own else {}
        looks = _settings(element.find(f"{_W}pPr")) | _settings(element.find(f"{_W}rPr"))
        return based | looks | {"name": own.get("name", style)}

    def pieces(self, parent: Element) -> Iterator[Piece]:
        # A drop cap, or a paragraph whose end was deleted, runs into the next.
        held: list[Element] = []
        for child in parent:
            tag = _tag(child)
            if tag == "p":
                held.append(child)
                frame = child.find(f"{_W}pPr/{_W}framePr")
                dropped = frame is not None and frame.get(f"{_W}dropCap", "none") != "none"
                if not dropped and _settings(child.find(f"{_W}pPr/{_W}rPr")).keys().isdisjoint(
                    ("del", "moveFrom")
                ):
                    yield from self._paragraph(held)
                    held = []
            elif tag == "tbl":
                rows = [row for row in _within(child, "tr") if row.find(f"{_W}trPr/{_W}del") is None]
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
        own = _settings(elements[-1].find(f"{_W}pPr"))
        usual = _settings(self._defaults.find(f"{_W}docDefaults/{_W}rPrDefault/{_W}rPr"))
        settings = {"sz": _USUAL_HALF_POINTS} | usual | self._style(own.get("pStyle", "Normal")) | own
        style = settings["name"].lower()
        if re.match(r"toc|contents \d", style) or (
            style.startswith("contents") and is_contents_heading(_words(elements[-1]))
        ):
            self._notes.append("The table of contents was left out.")
            return
        heading = re.fullmatch(r"heading ?([1-9])", style)
        level = int(heading[1]) if heading else (int(_number(settings.get("outlineLvl", "9"))) + 1) % 10
        yield from [Break(hard=True)] * (settings.get("pageBreakBefore", "0") not in _OFF)
        runs: list[tuple[str, dict[str, str]]] = []
        boxed: list[Piece] = []
        for part in (*(part for each in elements for part in self._inline(each, settings, boxed)), None):
            if isinstance(part, tuple):
                runs.append(part)
                continue
            if level and "numPr" in settings and not (runs or part):
                # Word supplies all of such a heading's words.
                self._untitled += 1
                runs = [(f"Chapter {self._untitled}", settings)]
            yield from _set(runs, level, style, _number(settings.get("ind", "0")) / 20)
            runs = []
            yield from [part] if part else []
        yield from boxed
        section = elements[-1].find(f"{_W}pPr/{_W}sectPr")
        yield from [Break(hard=True)] * (
            section is not None and _settings(section).get("type") != "continuous"
        )

    def _inline(
        self, parent: Element, look: dict[str, str], boxed: list[Piece]
    ) -> Iterator[tuple[str, dict[str, str]] | Piece]:
        for child in parent:
            tag = _tag(child)
            if tag == "t":
                yield child.text or "", look
            elif tag == "br" and child.get(f"{_W}type") == "page":
                yield Break(hard=True)
            elif tag in _CHARACTERS:
                yield _CHARACTERS[tag], look
            elif tag == "r":
                own = _settings(child.find(f"{_W}rPr"))
                run = look | (self._style(own["rStyle"]) if "rStyle" in own else {}) | own
                if run.get("vanish", "0") in _OFF:
                    yield from self._inline(child, run, boxed)
                else:
                    self._left["hidden passage"].append(
                        "".join(each.text or "" for each in child.iter(f"{_W}t"))
                    )
            elif tag == "pict" and any(key.endswith("}hr") for shape in child for key in shape.attrib):
                yield Break(hard=True)
            elif tag in ("drawing", "pict", "object"):
                # What floats beside a paragraph must not cut it in two.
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
            tag = _tag(child)
            if tag == "docPr":
                description = child.get("descr") or child.get("title") or ""
            elif tag == "txbxContent":
                yield from self.pieces(child)
            elif tag in ("blip", "imagedata"):
                rel = self._part.rels.get(
                    next(filter(None, (child.get(qn(f"r:{key}")) for key in ("embed", "id", "link"))), "")
                )
                yield self._pictures.at(str(rel.target_ref) if rel else "", description)
            elif tag != "Fallback":
                yield from self._drawn(child, child.get("alt") or description)

    def _picture(self, address: str) -> bytes:
        if not (rel := self._media.get(address)) or rel.is_external:
            raise LeftOut(LINKED)
        return rel.target_part.blob


def _within(parent: Element, tag: str) -> Iterator[Element]:
    """Content controls may wrap rows and cells."""
    for child in parent:
        yield from [child] if _tag(child) == tag else _within(child, tag)


def _set(
    runs: list[tuple[str, dict[str, str]]], level: int, style: str, indent: float
) -> Iterator[Paragraph]:
    typed = "".join(words for words, _ in runs)
    looks = [look for words, look in runs if words.strip()]
    if text := tidy(typed):
        capitals, bold, italic = (
            all(look.get(key, "0") not in _OFF for look in looks) for key in ("caps", "b", "i")
        )
        tabs = len(typed) - len(typed.lstrip("\t"))
        size = min(_number(look["sz"]) for look in looks) / 2
        yield Paragraph(
            text.upper() if capitals and not level and style != "title" else text,
            level,
            style,
            size,
            indent + 36 * tabs,
            bold,
            italic,
        )
