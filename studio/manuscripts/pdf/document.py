"""Opens a PDF, refuses one whose words cannot be read, and puts its pages together."""

import ctypes
import re
import threading
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from story.errors import NextleafError
from studio.manuscripts.layout import laid_out
from studio.manuscripts.limits import PAGES, PICTURE_MEGAPIXELS, check_characters
from studio.manuscripts.manuscript import Manuscript, Stated
from studio.manuscripts.paragraphs import tidy
from studio.manuscripts.pdf.art import Art
from studio.manuscripts.pdf.flow import Shown, flow
from studio.manuscripts.pdf.margins import Sheet, trim
from studio.manuscripts.pdf.rows import Frame, rows_on
from studio.manuscripts.pictures import check_count

# pdfium crashes if two threads are in it at once.
_PDFIUM = threading.Lock()
_LOCKED = (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
_GARBLED = re.compile("[\x00-\x08\x0e-\x1f\ue000-\uf8ff\ufffd]")
_SCANNED = (
    "It has no text layer: it is scanned, or its words are pictures. "
    "Run it through a text recognition (OCR) program, or import the manuscript that it was made from."
)


def read_pdf(data: bytes, name: str, _folder: Path | None) -> Manuscript:
    notes: list[str] = []
    try:
        with _PDFIUM, pdfium.PdfDocument(data) as document:
            sheets = _sheets(document)
            trim(sheets, notes)
            if _is_scanned(sheets):
                raise NextleafError(_SCANNED)
            pictures, stated = _pictures(document, sheets, notes), _stated(document)
    except pdfium.PdfiumError as error:
        raise NextleafError(
            "It is encrypted, with a password or DRM. Save a copy that has neither."
            if error.err_code in _LOCKED
            else "It is damaged (corrupt), or only part of it was copied. Save or download it again."
        ) from None
    return laid_out(list(flow(sheets, pictures, notes)), stated, name, notes)


def _sheets(document: pdfium.PdfDocument) -> list[Sheet]:
    if len(document) > PAGES:
        raise NextleafError(f"It has more than {PAGES:,} pages. Split it into several files.")
    sheets, characters, garbled = [], 0, 0
    for page in document:
        with closing(page):
            text, frame = page.get_textpage(), Frame(page)
            check_characters(characters := characters + text.count_chars())
            garbled += len(_GARBLED.findall(text.get_text_range()))
            sheets.append(Sheet([row for row in rows_on(text, frame) if row.text], frame.width, frame.height))
    if garbled > characters / 5:
        raise NextleafError(
            "Its text layer is scrambled: its fonts do not say which letters they draw. "
            "Run it through a text recognition (OCR) program, or import the manuscript that it was made from."
        )
    return sheets


def _is_scanned(sheets: list[Sheet]) -> bool:
    """A scanner may stamp its name on each page."""
    worded = [tuple(row.text for row in sheet.rows) for sheet in sheets if sheet.rows]
    return len(worded) <= len(sheets) / 10 or (len(worded) > 1 and set(worded) == {worded[0][:1]})


def _pictures(document: pdfium.PdfDocument, sheets: list[Sheet], notes: list[str]) -> list[Shown]:
    found: list[Shown] = []
    count, left = 0, Counter[str]()
    for page in document:
        with closing(page):
            art = Art(page, Frame(page))
            left["Scans behind the recognised words"] += art.is_scan
            left[f"Pictures of over {PICTURE_MEGAPIXELS} megapixels"] += art.is_too_large
            left["Comments"] += any(_is_comment(page, at) for at in range(raw.FPDFPage_GetAnnotCount(page)))
            places = [] if art.is_scan or art.is_too_large else art.places()
            check_count(count := count + len(places))
            found.append(list(art.pictures(places)) if places else [])
    notes += [f"{what} were left out, on {pages:,} of its pages." for what, pages in left.items() if pages]
    wordless = [
        str(number)
        for number, (sheet, shown) in enumerate(zip(sheets, found, strict=True), 1)
        if shown and not sheet.rows
    ]
    if wordless:
        notes.append(
            f"Pages with no text layer were kept as pictures: {', '.join(wordless[:20])}{'…' * (len(wordless) > 20)}."
        )
    return found


def _is_comment(page: pdfium.PdfPage, index: int) -> bool:
    annotation = raw.FPDFPage_GetAnnot(page, index)
    kind = raw.FPDFAnnot_GetSubtype(annotation)
    raw.FPDFPage_CloseAnnot(annotation)
    return kind != raw.FPDF_ANNOT_LINK


def _stated(document: pdfium.PdfDocument) -> Stated:
    def said(read: Callable[..., int], *key: bytes) -> str:
        text = (ctypes.c_ushort * 1_000)()
        read(document, *key, text, ctypes.sizeof(text))
        return " ".join(tidy(bytes(text).decode("utf-16-le", "replace")).split())

    return Stated(
        said(raw.FPDF_GetMetaText, b"Title"),
        said(raw.FPDF_GetMetaText, b"Author"),
        said(raw.FPDFCatalog_GetLanguage),
    )
