"""Opens the zip file that a DOCX or an EPUB is, within limits."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeAlias

from lxml import etree

from story.errors import NextleafError
from studio.manuscripts.limits import MARKUP_MEGABYTES, PACKED_FILES, UNPACKED_MEGABYTES

Element: TypeAlias = etree._Element
ENTITIES = "Its XML has entities that multiply past the limit, or lead outside it. Ask for another copy."
_MARKUP = (".xml", ".rels", ".xhtml", ".html", ".htm", ".opf", ".ncx")
# Real markup packs to about a tenth of its size. A small file that does far better is harmless.
_TIGHTEST, _SMALL = 100, 20 * 10**6
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    NotImplementedError,
    etree.LxmlError,
    KeyError,
    ValueError,
)


@contextmanager
def opened(data: bytes) -> Iterator[zipfile.ZipFile]:
    """Damage that shows while it is being read becomes a message too."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            _check(archive.infolist())
            yield archive
    except _DAMAGE as error:
        if isinstance(error, etree.XMLSyntaxError) and "entity" in error.msg.lower():
            raise NextleafError(ENTITIES) from None
        raise NextleafError(
            "It is damaged (corrupt), or only part of it was copied. Save or download it again."
        ) from None


def _check(files: list[zipfile.ZipInfo]) -> None:
    if any(file.flag_bits & 1 for file in files):
        raise NextleafError("It is encrypted with a password. Save a copy that has none.")
    if any(file.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for file in files):
        raise zipfile.BadZipFile
    size = sum(file.file_size for file in files)
    markup = sum(file.file_size for file in files if file.filename.lower().endswith(_MARKUP))
    if len(files) > PACKED_FILES or size > UNPACKED_MEGABYTES * 10**6 or markup > MARKUP_MEGABYTES * 10**6:
        raise NextleafError(
            f"It is too large once unpacked: the limit is {UNPACKED_MEGABYTES:,} MB, {MARKUP_MEGABYTES} MB of markup "
            f"and {PACKED_FILES:,} parts. Split it into several files."
        )
    if sum(file.file_size for file in files if file.file_size > _TIGHTEST * file.compress_size) > _SMALL:
        raise NextleafError(
            f"It is too large once unpacked: over {_TIGHTEST} times its size, which no real book is. "
            "Ask for another copy."
        )


def parse_xml(data: bytes) -> Element:
    """libxml2 stops entities that multiply, and reads none from a file or an address."""
    parser = etree.XMLParser(resolve_entities="internal", remove_comments=True, remove_pis=True)
    return etree.fromstring(data.lstrip(), parser)
