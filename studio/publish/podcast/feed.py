"""A podcast's RSS file, which is amended and never made afresh, so that it keeps what Nextleaf did not put there."""

import re
from pathlib import Path
from typing import Any

from lxml import etree

from story.errors import NextleafError
from story.limits import UPLOAD_BYTES
from studio.publish.text import one_row

Element = Any
_SPACES = {
    "atom": "http://www.w3.org/2005/Atom",
    "itunes": "http://www.itunes.com/dtds/podcast-1.0.dtd",
    "podcast": "https://podcastindex.org/namespace/1.0",
}
# Both have older spellings, which apps take as the same.
_DECLARED = re.compile(rb"""xmlns:(itunes|podcast)\s*=\s*(["'])[^"']*\2""")
_EMPTY = b'<rss version="2.0"><channel/></rss>'


class Feed:
    """Elements are named as in the file: `itunes:author`."""

    def __init__(self, path: Path | None = None) -> None:
        self.before = _read(path) if path and path.exists() else b""
        data = self.before.removeprefix(b"\xef\xbb\xbf").lstrip() or _EMPTY
        data = _DECLARED.sub(lambda m: b'xmlns:%s="%s"' % (m[1], _SPACES[m[1].decode()].encode()), data)
        parser = etree.XMLParser(resolve_entities=False, strip_cdata=False)
        try:
            self._root = etree.fromstring(data, parser)
        except etree.XMLSyntaxError as error:
            raise NextleafError(
                f"{path} cannot be read as a feed ({error.msg}). Mend it, or download it again from your host."
            ) from None
        self.channel = self._root.find("channel")
        if self._root.tag != "rss" or self.channel is None:
            raise NextleafError(
                f"{path} is not an RSS feed. Put your show’s feed there, or move this file away."
            )

    @property
    def items(self) -> list[Element]:
        return self.channel.findall("item")

    def set(self, path: str, *elements: Element) -> None:
        """These take the place of the channel's elements that `path` finds."""
        old = self.channel.findall(path, _SPACES)
        at = self.channel.index([*old, *self.items][0]) if old or self.items else len(self.channel)
        for each in old:
            self.channel.remove(each)
        self.channel[at:at] = elements

    def put(self, item: Element) -> None:
        """A new one goes first. An old one keeps what the author has added to it."""
        old = next((each for each in self.items if guid_of(each) == guid_of(item)), None)
        if old is None:
            self.channel.insert(self.channel.index(self.items[0]) if self.items else len(self.channel), item)
        else:
            made = {each.tag for each in item}
            old[:] = [*item, *(each for each in old if each.tag not in made)]

    def written(self) -> bytes:
        for parent, depth in ((self._root, 0), (self.channel, 1), *((item, 2) for item in self.items)):
            parent.text = (parent.text or "").strip() or "\n" + "  " * (depth + 1)
            for child in parent:
                child.tail = (child.tail or "").strip() or "\n" + "  " * (
                    depth + (child.getnext() is not None)
                )
        etree.cleanup_namespaces(self._root, _SPACES, keep_ns_prefixes=list(_SPACES))
        return etree.tostring(self._root.getroottree(), encoding="UTF-8", xml_declaration=True) + b"\n"


def element(name: str, text: object = "", /, *children: Element, **attributes: object) -> Element:
    prefix, _, local = name.rpartition(":")
    made = etree.Element(
        etree.QName(_SPACES.get(prefix), local),
        {key: one_row(str(value)) for key, value in attributes.items()},
        {prefix: _SPACES[prefix]} if prefix else None,
    )
    made.text = "\n".join(map(one_row, str(text).splitlines())) or None
    made.extend(children)
    return made


def found(parent: Element, path: str) -> Element | None:
    return parent.find(path, _SPACES)


def text_of(parent: Element, path: str) -> str:
    return parent.findtext(path, "", _SPACES).strip()


def guid_of(item: Element) -> str:
    return text_of(item, "guid")


def _read(path: Path) -> bytes:
    try:
        if path.stat().st_size > UPLOAD_BYTES:
            raise NextleafError(f"{path} is too large to be a feed. Move it away, or choose another folder.")
        return path.read_bytes()
    except OSError as error:
        raise NextleafError(f"{path} cannot be read: {error.strerror}.") from None
