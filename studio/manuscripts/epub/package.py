"""An EPUB's files, and what its package document says of them."""

import posixpath
import re
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from urllib.parse import unquote

from lxml import etree

from story.errors import NextleafError
from studio.manuscripts.archive import Element
from studio.manuscripts.epub.xhtml import attribute, parsed, words_of
from studio.manuscripts.limits import MARKUP_MEGABYTES

# These only keep a font from being copied out.
_OBFUSCATIONS = ("http://www.idpf.org/2008/embedding", "http://ns.adobe.com/pdf/enc#RC")
# An illustrator, a translator, an editor and a narrator.
_NOT_AUTHORS = ("ill", "trl", "edt", "nrt")


def resolved(base: str, link: str) -> str:
    """A path in the archive. An address is left as it is, and so names nothing there."""
    if re.match(r"\w+:|//", link):
        return link
    joined = posixpath.join(posixpath.dirname(base), unquote(link.partition("#")[0]))
    return posixpath.normpath(joined).lstrip("/")


class Package:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        self.files = {file.filename.lower(): file for file in archive.infolist()}
        if "meta-inf/encryption.xml" in self.files:
            methods = self.document("META-INF/encryption.xml").iter("{*}EncryptionMethod")
            if any(method.get("Algorithm") not in _OBFUSCATIONS for method in methods):
                raise NextleafError(
                    "It is encrypted with DRM. Import a copy that has none, or its manuscript."
                )
        self._path = _first(self.document("META-INF/container.xml"), "rootfile").get("full-path", "")
        self._root = self.document(self._path)
        self.items = {item.get("id"): item for item in self.all("item")}

    def all(self, name: str) -> Iterator[Element]:
        return self._root.iter(f"{{*}}{name}")

    def path(self, item: Element) -> str:
        return resolved(self._path, item.get("href", ""))

    def read(self, path: str) -> bytes:
        if not (file := self.files.get(path.lower())):
            raise NextleafError(
                f"It is damaged: its part “{path[:80]}” is missing. Save or download it again."
            )
        if file.file_size > MARKUP_MEGABYTES * 10**6:
            raise NextleafError(f"It has over {MARKUP_MEGABYTES} MB of markup. Split it into several files.")
        with self._archive.open(file) as source:
            return source.read(file.file_size)

    def document(self, path: str) -> Element:
        return parsed(self.read(path))

    def having(self, what: str) -> list[Element]:
        """The items with this property or media type."""
        return [
            each
            for each in self.items.values()
            if what in (*each.get("properties", "").split(), each.get("media-type"))
        ]

    def says(self, name: str) -> str:
        return words_of(_first(self._root, name))

    def authors(self) -> Iterator[str]:
        roles = {
            meta.get("refines"): meta.text for meta in self.all("meta") if meta.get("property") == "role"
        }
        for creator in self.all("creator"):
            if (attribute(creator, "role") or roles.get(f"#{creator.get('id')}")) not in _NOT_AUTHORS:
                yield words_of(creator)

    def cover(self) -> str:
        named = [
            self.items.get(meta.get("content")) for meta in self.all("meta") if meta.get("name") == "cover"
        ]
        items = (item for item in (*self.having("cover-image"), *named) if item is not None)
        return next((self.path(item) for item in items if item.get("media-type", "").startswith("image")), "")

    def contents(self) -> defaultdict[str, dict[str, str]]:
        """For each document, the words for each id in it. Those for its start are under no id."""
        entries: defaultdict[str, dict[str, str]] = defaultdict(dict)
        tables = map(self.path, (*self.having("nav"), *self.having("application/x-dtbncx+xml")))
        if path := next((path for path in tables if path.lower() in self.files), None):
            root = self.document(path)
            toc = next((nav for nav in root.iter("{*}nav") if "toc" in attribute(nav, "type")), root)
            links = [(link.get("href", ""), link) for link in toc.iter("{*}a")]
            for point in toc.iter("{*}navPoint"):
                links.append((_first(point, "content").get("src", ""), _first(point, "text")))
            for link, label in links:
                entries[resolved(path, link)].setdefault(link.partition("#")[2], words_of(label))
        return entries


def _first(root: Element, name: str) -> Element:
    return next(root.iter(f"{{*}}{name}"), etree.Element(name))
