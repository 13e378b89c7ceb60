"""An EPUB's pictures: plain, wrapped in SVG, drawn in it, or behind a fixed page."""

import base64
import re
from collections.abc import Iterator

import resvg_py
from lxml import etree

from studio.manuscripts.archive import Element, parse_xml
from studio.manuscripts.epub.package import Package, resolved
from studio.manuscripts.epub.xhtml import attribute, tag_of, words_of
from studio.manuscripts.manuscript import Picture
from studio.manuscripts.pictures import LINKED, LeftOut, Pictures, check_size

_SHAPES = ("path", "circle", "ellipse", "polygon", "rect")
_EMBEDDED = re.compile(r"data:image/\w+;base64,[\w+/=\s]+")
_NO_DESCRIPTION = re.compile(r"(?i)image|\S+\.\w{3,4}")
_BACKGROUND = re.compile(r"background(?:-image)?\s*:[^;]{0,200}?url\(\s*[\"']?([^\"')]+)")
_SVG_SIDE = 1_600


class Art:
    def __init__(self, package: Package, notes: list[str]) -> None:
        self._package, self.pictures = package, Pictures(self._bytes, notes)
        self._drawings: dict[str, tuple[str, Element]] = {}

    def shown_by(self, path: str, element: Element) -> Picture | None:
        """Nothing for an SVG that only wraps pictures and words, or for a part of one that draws."""
        svg = element if tag_of(element) == "svg" else next(element.iterancestors("{*}svg"), element)
        drawn = any(tag_of(each) in _SHAPES for each in svg.iter())
        if (tag_of(element) == "svg") != drawn:
            return None
        if drawn:
            self._drawings[address := f"{path}#{len(self._drawings) + 1}"] = (path, svg)
        else:
            address = resolved(path, element.get("src") or attribute(element, "href"))
        titles = (words_of(each) for each in svg if tag_of(each) in ("title", "desc"))
        description = element.get("alt") or svg.get("aria-label") or " ".join(titles)
        return self.pictures.at(address, "" if _NO_DESCRIPTION.fullmatch(description) else description)

    def backgrounds(self, path: str, page: Element) -> list[Picture]:
        """Those that its styles give to the body, or to an id or a class that it has."""
        names = {"body", *(f"#{each.get('id')}" for each in page.iter())}
        names |= {f".{name}" for each in page.iter() for name in each.get("class", "").split()}
        rules = [(path, each.get("style", "")) for each in page.iter()]
        for sheet, styles in self._styles(path, page):
            for selectors, _, rule in (each.rpartition("{") for each in styles.split("}")):
                wanted = (
                    set(re.findall(r"[#.][\w-]+", each)) or {each.strip()} for each in selectors.split(",")
                )
                rules += [(sheet, rule)] * any(each <= names for each in wanted)
        addresses = (resolved(base, link) for base, rule in rules for link in _BACKGROUND.findall(rule))
        return [self.pictures.at(address, "") for address in dict.fromkeys(addresses)]

    def _styles(self, path: str, page: Element) -> Iterator[tuple[str, str]]:
        yield from ((path, style.text or "") for style in page.iter("{*}style"))
        for sheet in {resolved(path, link.get("href", "")): None for link in page.iter("{*}link")}:
            if sheet.endswith(".css") and sheet.lower() in self._package.files:
                yield sheet, self._package.read(sheet).decode(errors="replace")

    def _bytes(self, address: str) -> bytes:
        if address in self._drawings:
            return self._drawn(*self._drawings[address])
        data = self._packed(address)
        return self._drawn(address, parse_xml(data)) if address.lower().endswith(".svg") else data

    def _packed(self, address: str) -> bytes:
        if not (file := self._package.files.get(address.lower())):
            raise LeftOut(LINKED)
        check_size(file.file_size)
        return self._package.read(address)

    def _drawn(self, path: str, svg: Element) -> bytes:
        """resvg would read any file that a link names, so each link is replaced by what the book holds for it."""
        for image in (each for each in svg.iter() if tag_of(each) in ("image", "feimage")):
            for key, link in image.items():
                if key.endswith("href") and not _EMBEDDED.fullmatch(link):
                    held = base64.b64encode(self._packed(resolved(path, link)))
                    image.set(key, f"data:;base64,{held.decode()}")
        source = etree.tostring(svg, encoding="unicode", with_tail=False)
        return bytes(
            resvg_py.svg_to_bytes(source, width=_SVG_SIDE, height=_SVG_SIDE, dpi=96, skip_system_fonts=True)
        )
