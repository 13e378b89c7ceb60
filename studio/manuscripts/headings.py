"""Tells headings from text, where no markup does."""

import re
from collections.abc import Iterable
from itertools import pairwise

from pipelines.reading.directions import AFTER_NUMBER, NUMBER, PAGE, is_scene_heading

_LONGEST = 100
_CHAPTER = re.compile(
    r"(?i:s\d\d? ?e(?=\d)|(?:season|series) \w+[,:]?(?: [-–—])? ep(?:isode|\.)?|"
    r"chapter|episode|ep\.?|part|book|cap[ií]tulo|episodio|chapitre|épisode|kapitel|folge|अध्याय)"
    rf"\s*#?{NUMBER}{AFTER_NUMBER}|(?i:prologue|epilogue)(?:\s*[-–—:.].*)?"
    r"|第[\d一二三四五六七八九十百千零〇]+[章集回话](?:[\s:：].*)?"
)
_NUMBERED = re.compile(r"(\d{1,3}|[IVXLC]+)(?:\.?|[.)]\s+[^a-z].*[^.,])")
_BARE = re.compile(rf"(?:(?i:chapter|cap[ií]tulo|chapitre|kapitel|episode)\s*)?{NUMBER}[.:]?")
_ROMAN = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100}
_PAGE = re.compile(rf"{PAGE}[.:：]?|[(\[]{PAGE}[)\]]")
_SECTION_END = re.compile(r"(?:[*_~=#•]\s*){3,}+|⁂")
_SENTENCE_END = tuple('.,;:…"”’»)]।。')


def is_chapter(row: str) -> bool:
    return len(row) <= _LONGEST and not row[:1].islower() and bool(_CHAPTER.fullmatch(row))


def is_lower_case_chapter(paragraph: str) -> bool:
    """As one row among others, `chapter 2` would be part of a sentence."""
    return bool(
        re.fullmatch(r"[a-z]+ [\w-]+(?:\s*[-–—:.] .*[^.])?", paragraph[: _LONGEST + 1])
    ) and is_chapter(paragraph.upper())


def is_numbered(paragraph: str) -> bool:
    """`3. The Road`, or `III`."""
    return len(paragraph) <= _LONGEST and bool(_NUMBERED.fullmatch(paragraph))


def numbered_in_turn(paragraphs: Iterable[str]) -> set[str]:
    """Those that count from one, which `L. Frank Baum` does not."""
    found: set[str] = set()
    for paragraph in paragraphs:
        match = _NUMBERED.fullmatch(paragraph) if len(paragraph) <= _LONGEST else None
        if match and _value(match[1]) == len(found) + 1:
            found.add(paragraph)
    return found


def _value(numeral: str) -> int:
    if numeral.isdigit():
        return int(numeral)
    values = [_ROMAN[letter] for letter in numeral]
    return sum(-value if value < following else value for value, following in pairwise([*values, 0]))


def is_preface(row: str) -> bool:
    return bool(re.fullmatch(r"(?i)(?:introduction|preface|foreword|dedication|author['’]s note)\.?", row))


def is_page_number(row: str) -> bool:
    return bool(_PAGE.fullmatch(row))


def is_section_end(row: str) -> bool:
    return bool(_SECTION_END.fullmatch(row))


def is_heading(row: str) -> bool:
    return is_chapter(row) or is_scene_heading(row) or is_page_number(row)


def is_bare_number(heading: str) -> bool:
    """`Chapter 3` or `III`, with no title after it."""
    return bool(_BARE.fullmatch(heading))


def is_title_like(paragraph: str) -> bool:
    """One short row that is no sentence, with its main words in capitals."""
    words = paragraph.split()
    main = [word for index, word in enumerate(words) if not index or len(word) > 4 or word is words[-1]]
    short = len(paragraph) <= _LONGEST and not re.search("[\n:：]", paragraph)
    sentence = paragraph.endswith((*_SENTENCE_END, "!", "?", "！", "？")) or not paragraph[0].isalnum()
    return short and not sentence and not any(word[0].islower() for word in main)
