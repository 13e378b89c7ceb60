"""Reads one document of an EPUB for its paragraphs and pictures."""

import re
from collections import defaultdict
from collections.abc import Callable
from html.entities import html5

import lxml.html
from lxml import etree

from studio.manuscripts.archive import Element, parse_xml
from studio.manuscripts.decoding import decoded
from studio.manuscripts.headings import is_bare_number
from studio.manuscripts.manuscript import Break, Picture
from studio.manuscripts.paragraphs import Paragraph, Piece, paragraphs_in, table, tidy

_BLOCK = re.compile(
    r"address|article|aside|blockquote|body|caption|center|d[dlt]|details|div|fieldset|figcaption|figure|footer|"
    r"h[1-6r]|header|hgroup|li|main|[ou]l|p|pre|section|summary|table|t[dhr]|text"
)
_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_NO_TEXT = re.compile(r"head|script|style|template|title|desc|defs|metadata|r[pt]|audio|video")
# What is left out, by its `epub:type` or `role`, under its name in a note. A note's mark needs no mention.
_NO_STORY = {
    "footnote": re.compile(r"(?:foot|end|rear)notes?|note"),
    "section": re.compile(
        r"toc|landmarks|page-list|lo[it]|(?:half)?titlepage|imprint|colophon|copyright-page|imprimatur|"
        r"(?:other-)?credits|acknowledgments|contributors|index|cover"
    ),
    "page number": re.compile(r"pagebreak|pagenum|folio|page-number"),
    "": re.compile(r"noteref|backlink|fnanchor"),
}
# Older books say the same with a class.
_CLASSES = {"footnote", "footnotes", "fnanchor", "pagenum", "folio", "page-number", "toc", "colophon"}
_VERSE = re.compile(r"\b(?:stanza|verse|poem|poetry|linegroup)\b")
_ENTITY = re.compile(r"&(\w{2,30};)")


def parsed(data: bytes) -> Element:
    """Many books have HTML's named characters, and some are not well-formed XML."""
    numbered = _ENTITY.sub(_numbered, data.decode("latin-1")).encode("latin-1")
    try:
        return parse_xml(numbered)
    except etree.XMLSyntaxError:
        if b"<!ENTITY" in data:
            raise
        parser = lxml.html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True)
        root = lxml.html.document_fromstring(decoded(data, []).encode(), parser)
        if parser.error_log.filter_from_fatals():
            raise
        return root


def _numbered(entity: re.Match[str]) -> str:
    return "".join(f"&#{ord(letter)};" for letter in html5.get(entity[1], "")) or entity[0]


def tag_of(element: Element) -> str:
    return re.split("[}:]", element.tag)[-1].lower() if isinstance(element.tag, str) else ""


def attribute(element: Element, name: str) -> str:
    """In whichever namespace."""
    return next((value for key, value in element.items() if re.split("[}:]", key)[-1] == name), "")


def words_of(element: Element) -> str:
    return " ".join(tidy("".join(element.itertext())).split())


def _kinds(element: Element) -> list[str]:
    return [
        re.sub(r"^doc-|.*:", "", kind)
        for name in ("type", "role")
        for kind in attribute(element, name).split()
    ]


def _rows_of(table: Element) -> list[Element]:
    """None if it has words outside its cells."""
    rows = [
        row for child in table for row in (child if tag_of(child) in ("thead", "tbody", "tfoot") else [child])
    ]
    frames = [
        table,
        *table.iterchildren("{*}thead", "{*}tbody", "{*}tfoot"),
        *(row for row in rows if tag_of(row) == "tr"),
    ]
    stray = any(
        (text or "").strip() for frame in frames for text in (frame.text, *(each.tail for each in frame))
    )
    return [] if stray else rows


class Document:
    def __init__(
        self,
        picture: Callable[[Element], Picture | None],
        anchors: dict[str, str],
        left: defaultdict[str, list[str]],
    ) -> None:
        """`anchors` are the ids that the table of contents points to, with its words for each."""
        self._picture, self._anchors, self._left = picture, anchors, left
        self._pieces: list[Piece] = []
        self._runs: list[tuple[str, frozenset[str]]] = []

    def read(self, element: Element) -> list[Piece]:
        outer, self._pieces = self._pieces, []
        self._walk(element, frozenset())
        self._end()
        pieces, self._pieces = self._pieces, outer
        return pieces

    def _walk(self, element: Element, looks: frozenset[str]) -> None:
        tag, kinds, classes = tag_of(element), _kinds(element), element.get("class", "").split()
        if entry := self._anchors.pop(element.get("id") or element.get("name") or "#", None):
            self._end()
            self._pieces.append(Paragraph(entry, style="listed"))
        if _NO_TEXT.fullmatch(tag) or self._is_left_out(element, tag, kinds, classes):
            return
        if tag == "br":
            self._runs.append(("\n", looks))
        elif (
            tag == "img"
            and re.fullmatch(r"\W?[A-Z]", element.get("alt", ""))
            and (element.tail or "")[:1].strip()
        ):
            # A drop cap.
            self._runs.append((element.get("alt"), looks))
        elif tag in ("img", "image", "svg") and (picture := self._picture(element)):
            # One that floats in a paragraph comes before it.
            self._pieces.append(picture)
            self._children(element, looks)
        elif _BLOCK.fullmatch(tag):
            self._end()
            self._block(element, tag, looks, " ".join([*kinds, *classes]))
        elif "stage-direction" in kinds:
            self._runs.append((f"[{words_of(element)}]", looks))
        else:
            self._children(element, looks | {tag})

    def _is_left_out(self, element: Element, tag: str, kinds: list[str], classes: list[str]) -> bool:
        named = (*kinds, *_CLASSES.intersection(classes))
        found = [what for name in named for what, pattern in _NO_STORY.items() if pattern.fullmatch(name)]
        hidden = element.get("hidden") is not None or re.search(r"display:\s*none", element.get("style", ""))
        found += ["hidden passage"] if hidden else ["section"] if tag == "nav" else []
        if (
            tag == "a"
            and "#" in element.get("href", "")
            and re.fullmatch(r"\[?(?:\d+|[*†‡])\]?", words_of(element))
        ):
            found += [""] * (tag_of(element.getparent()) not in _HEADINGS)
        elif tag == "a" and re.match(r"(?i)https?:|mailto:", element.get("href", "")):
            self._left["link target"].append(element.get("href"))
        if found and found[0]:
            notes = [each for each in element.iter("{*}li") if found[0] == "footnote"]
            self._left[found[0]] += map(words_of, notes or [element])
        return bool(found)

    def _block(self, element: Element, tag: str, looks: frozenset[str], names: str) -> None:
        start = len(self._pieces)
        if tag == "hr":
            self._pieces.append(Break(hard=False))
        elif tag == "table" and (parts := _rows_of(element)):
            rows = [[self.read(cell) for cell in (row if tag_of(row) == "tr" else [row])] for row in parts]
            self._pieces += table(rows, self._left["table heading"])
        else:
            self._children(element, looks | {tag})
            self._end(
                _HEADINGS.get(tag, 0), "caption" if tag == "figcaption" else element.get("class", "").lower()
            )
        inner = paragraphs_in(self._pieces[start:]) if tag == "hgroup" or _VERSE.search(names) else []
        if (
            len(inner) < 2
            or len(inner) < len(self._pieces) - start
            or any(each.style == "listed" for each in inner)
        ):
            return
        texts = [each.text for each in inner]
        if tag == "hgroup":
            self._pieces[start:] = [Paragraph(": ".join(texts), max(each.level for each in inner))]
        elif not any("\n" in each.text or each.level for each in inner):
            self._pieces[start:] = [Paragraph("\n".join(texts))]

    def _children(self, element: Element, looks: frozenset[str]) -> None:
        self._add(element.text, looks)
        for child in element:
            self._walk(child, looks)
            self._add(child.tail, looks)

    def _add(self, text: str | None, looks: frozenset[str]) -> None:
        if text:
            self._runs.append((text if "pre" in looks else re.sub(r"[ \t\r\n]+", " ", text), looks))

    def _end(self, level: int = 0, style: str = "") -> None:
        runs, self._runs = self._runs, []
        if text := tidy("".join(words for words, _ in runs)):
            bold, italic = (
                all(looks & tags for words, looks in runs if words.strip())
                for tags in ({"b", "strong"}, {"i", "em"})
            )
            number, _, title = text.partition("\n")
            if level and title and is_bare_number(number):
                text = f"{number.rstrip('.:')}: {title.strip()}"
            self._pieces.append(Paragraph(text, level, style, bold=bold, italic=italic))
