"""How much room words take, in ems, when the font is the reading device's. It errs on the wide side."""

import re
import unicodedata
from functools import cache

# A little over Noto Serif, the widest of the fonts that the EPUB asks for.
_LATIN = {
    " .,'’‘": 0.28,
    "ijlft:;!|/()[]-IJ": 0.38,
    'crsz"“”?*_': 0.51,
    "aegkovxy0123456789": 0.59,
    "bdhnpquEFLPSTZ": 0.67,
    "mwMW@%&—…": 1.06,
}
# A letter, and a vowel sign that stands beside one.
_SCRIPTS = {
    "LATIN": (0.67, 0.4),
    "CYRILLIC": (0.68, 0.4),
    "GREEK": (0.66, 0.4),
    "ARABIC": (0.62, 0.4),
    "HEBREW": (0.62, 0.4),
    "THAI": (0.66, 0.4),
    "DEVANAGARI": (0.7, 0.32),
    "BENGALI": (0.72, 0.45),
    "GUJARATI": (0.7, 0.32),
    "GURMUKHI": (0.7, 0.32),
    "TELUGU": (0.82, 0.45),
    "KANNADA": (0.82, 0.6),
    "TAMIL": (1.0, 0.8),
}
_IDEOGRAPH = "\u3040-\u30ff\u3400-\u9fff"
# What a line does not break within: a word with its space, or an ideograph with its punctuation.
_UNBROKEN = re.compile(rf"[“‘「『（《]*[{_IDEOGRAPH}][^\w “‘「『（《]* *|[^ {_IDEOGRAPH}]+ *| +")


def ems(text: str) -> float:
    return sum(map(_width, text))


def line_starts(text: str, column: float, indent: float = 0) -> list[int]:
    """The character that each line would start with."""
    starts, used = [0], indent
    for word in _UNBROKEN.finditer(text):
        if word.start() and used + ems(word[0].rstrip()) > column:
            starts.append(word.start())
            used = 0
        for at, width in enumerate(map(_width, word[0]), word.start()):
            if used + width > column and text[at] != " " and at > starts[-1]:
                starts.append(at)
                used = 0
            used += width
    return starts


@cache
def _width(character: str) -> float:
    category = unicodedata.category(character)
    if known := next((width for letters, width in _LATIN.items() if character in letters), None):
        return known
    if category in ("Mn", "Me", "Cf"):
        return 0
    if unicodedata.east_asian_width(character) in "WF":
        return 1.3 if category == "So" else 1
    letter, sign = _SCRIPTS.get(
        unicodedata.name(character, "?").split()[0], (0.7 if character < "\u0100" else 1.1, 0.8)
    )
    return sign if category == "Mc" else letter * (1.22 if category == "Lu" else 1)
