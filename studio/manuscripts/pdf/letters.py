"""A page's characters in words, each with its place in pdfium's count."""

import ctypes
import re
from collections.abc import Iterator

import pypdfium2 as pdfium
import pypdfium2.raw as raw

# pdfium gives this for a hyphen at the end of a row, and no line break after it.
_HYPHEN = "\x02"
_WORD = re.compile(rf"[^\s{_HYPHEN}]*{_HYPHEN}|\S+")
_INDIC = re.compile("[\u0900-\u0dff]")


def words_on(text: pdfium.PdfTextPage) -> Iterator[tuple[str, int, int]]:
    """Each word, with the places of its first and last characters."""
    # Its own strings do not keep to its places.
    codes = (raw.FPDFText_GetUnicode(text.raw, place) for place in range(text.count_chars()))
    letters = "".join(chr(min(code, 0x10FFFF)) for code in codes)
    places: list[int] | range = range(len(letters))
    if _INDIC.search(letters) and (spaced := _after_spaces(text.page)):
        respaced = list(_respaced(text, letters, spaced))
        places, letters = [place for place, _ in respaced], "".join(letter for _, letter in respaced)
    for word in _WORD.finditer(letters):
        said = word[0].replace(_HYPHEN, "-").encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        yield said, places[word.start()], places[word.end() - 1]


def _address(drawn: raw.FPDF_PAGEOBJECT) -> int | None:
    return ctypes.cast(drawn, ctypes.c_void_p).value


def _after_spaces(page: pdfium.PdfPage) -> set[int | None]:
    """The runs of text that follow a run which draws nothing."""
    runs = list(page.get_objects([raw.FPDF_PAGEOBJ_TEXT]))
    widths = [right - left for left, _, right, _ in (run.get_bounds() for run in runs)]
    return {_address(run.raw) for width, run in zip(widths, runs[1:], strict=False) if width < 0.01}


def _respaced(text: pdfium.PdfTextPage, letters: str, spaced: set[int | None]) -> Iterator[tuple[int, str]]:
    """pdfium drops those spaces and guesses at others, wrongly where a vowel sign stands out from its letter."""
    for place, letter in enumerate(letters):
        if letter == " " and raw.FPDFText_IsGenerated(text, place):
            continue
        if (run := _address(raw.FPDFText_GetTextObject(text, place))) in spaced:
            spaced.remove(run)
            yield place, " "
        yield place, letter
