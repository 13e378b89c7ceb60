"""Picks a file's reader by its ending, once its first bytes agree."""

import io
import pkgutil
import re
import zipfile
from pathlib import Path, PurePath

from story.errors import NextleafError
from studio.manuscripts.limits import BOOK_MEGABYTES, FILE_MEGABYTES
from studio.manuscripts.manuscript import Manuscript

# Each takes the bytes, the title to use if they give none, and the only folder that links may be read from.
# They are loaded late, since most commands import nothing.
FORMATS = {
    ".md": "markdown:read_markdown",
    ".markdown": "markdown:read_markdown",
    ".txt": "plain:read_plain",
    ".text": "plain:read_plain",
    "": "plain:read_plain",
    ".docx": "word:read_docx",
    ".epub": "epub:read_epub",
    ".pdf": "pdf:read_pdf",
    ".fountain": "fountain:read_fountain",
    ".spmd": "fountain:read_fountain",
}
_BOOKS = {".docx": "a Word document", ".epub": "an EPUB", ".pdf": "a PDF"}
_UNREAD = {
    ".doc": "It is in Word’s old .doc format. Open it in Word or LibreOffice, and save it as .docx.",
    ".odt": "It is an OpenDocument (.odt) file. Open it in LibreOffice, and save it as .docx.",
    ".rtf": "It is in Rich Text Format (.rtf). Open it in a word processor, and save it as .docx.",
    ".pages": "It is an Apple Pages file. In Pages, export it to Word (.docx).",
    ".fdx": "It is a Final Draft file. Export it as PDF, or as text with layout.",
    ".mobi": "It is a Kindle book. Import its EPUB or its manuscript.",
}
_SIGNATURES = {
    ".pdf": re.compile(rb"(?:\xef\xbb\xbf)?\s*%PDF-"),
    ".rtf": re.compile(rb"\{\\rtf"),
    ".doc": re.compile(rb"\xd0\xcf\x11\xe0"),
    ".mobi": re.compile(rb".{60}BOOKMOBI", re.S),
}
_ZIPPED = {
    ".epub": re.compile(r"META-INF/container\.xml"),
    ".docx": re.compile(r"word/document\d*\.xml"),
    ".odt": re.compile(r"content\.xml"),
    ".pages": re.compile(r"Index/Document\.iwa"),
}
# Word keeps a document that has a password in the container of its old format.
_LOCKED = "EncryptedPackage".encode("utf-16-le")


def read_file(path: Path) -> Manuscript:
    try:
        if not path.is_file():
            raise NextleafError(
                _UNREAD.get(path.suffix.lower(), "It is a folder. Name the files in it.")
                if path.is_dir()
                else "There is no such file. Check its path."
            )
        _check_size(path.suffix.lower(), size := path.stat().st_size)
        with path.open("rb") as file:
            data = file.read(size)
    except OSError as error:
        raise NextleafError(
            f"It cannot be read ({error.strerror}). Check its path and permissions."
        ) from None
    return read_bytes(path.name, data, path.parent)


def read_bytes(name: str, data: bytes, folder: Path | None = None) -> Manuscript:
    file = PurePath(name.encode(errors="replace").decode())
    ending = file.suffix.lower()
    _check_size(ending, len(data))
    really = _ending_of(data) or ending
    if really == ".doc" and _LOCKED in data:
        raise NextleafError("It is encrypted with a password. In Word, save a copy that has none.")
    if really in _UNREAD:
        raise NextleafError(_UNREAD[really])
    if really != ending:
        raise NextleafError(
            f"It is really {_BOOKS[really]}, whatever its name says. Rename it to end in {really}."
        )
    if ending not in FORMATS:
        raise NextleafError(
            f"Nextleaf does not read {file.suffix[:20]} files. "
            "Save it as plain text (.txt), Markdown, DOCX, EPUB, PDF or Fountain."
        )
    if ending in _BOOKS and not (data.startswith(b"PK") if ending in _ZIPPED else b"%PDF-" in data[:1024]):
        raise NextleafError(
            f"It is {'damaged, or is not ' + _BOOKS[ending] + ' at all' if data else 'empty'}. "
            "Save it again or, if it is plain text, rename it to end in .txt."
        )
    read = pkgutil.resolve_name(f"{__package__}.{FORMATS[ending]}")
    return read(data, " ".join(file.stem.replace("_", " ").split()) or "Untitled", folder)


def _check_size(ending: str, size: int) -> None:
    most = BOOK_MEGABYTES if ending in _BOOKS or ending not in FORMATS else FILE_MEGABYTES
    if size > most * 10**6:
        raise NextleafError(f"It is larger than {most} MB. Split it into several files.")


def _ending_of(data: bytes) -> str | None:
    if not data.startswith(b"PK\x03\x04"):
        return next((ending for ending, signature in _SIGNATURES.items() if signature.match(data)), None)
    try:
        names = zipfile.ZipFile(io.BytesIO(data)).namelist()
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        return None
    return next((ending for ending, telling in _ZIPPED.items() if any(map(telling.fullmatch, names))), None)
