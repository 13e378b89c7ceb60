"""Pairs a paragraph's quotation marks, and tells speech from a quoted name or word."""

import re
from collections.abc import Iterator
from functools import cache

from pipelines.reading import lexicon
from pipelines.reading.tokens import UNSPACED, says

_ELIDED = r"(?i:tis|twas|twere|twill|twould|em|cause|n|til|bout|\d+s?)\b"
_OPENER = re.compile(
    rf"""[“«„「『‹] | (?<![^\W_])(?<![.,!?])(?:" | [‘'`](?!{_ELIDED}) | [»›”](?=\w))
    | (?<=[,:{UNSPACED}])"(?=\w)(?<![a-z],"(?=[a-z]))""",
    re.X,
)
_DOUBLE = r'[”"]|(?<=[.,!?])“(?!\w)'
# It is an apostrophe too, so it closes only after a mark or before a tag.
_SINGLE = (
    r"""(?:(?<=[.,!?…;:—”")।。！？-])|(?<=[.,!?]_))['’](?![a-zA-Z])"""
    r"|['’](?=,?\s+(?:\w+ )?(?:said|says|asked|cried|replied|answered|shouted|whispered|called|added)\b|[;:]"
    r"|\s*(?:—|--)|[.!?]?\s*\Z)"
)
_CLOSERS = {
    **dict.fromkeys('“"”', _DOUBLE),
    **dict.fromkeys("‘'`", _SINGLE),
    **{"„": '[“”"]', "«": "»", "»": "«", "‹": "›", "›": "‹", "「": "」", "『": "』"},
}
_BARE_SINGLE = re.compile(r"(?<=\w)['’](?!\w)")
# The end of a speech that began in an earlier paragraph.
_LEFT_OVER = re.compile(r"""[^"“”‘«»„]*?[.,!?…](?:[”"]|(?<![,])’)(?!\S)\s*""")
_TRAILING = re.compile(r"[.,;!?।]*\s*")
_NAMING = frozenset({"call", "name", "entitle", "mark", "label", "word", "phrase", "the", "a", "an", "as"})
# So many words in quotation marks are someone's, however they are brought in.
_A_SPEECH = 8
# In characters: how far a quotation is searched for the start of another.
_LONGEST = 3000


def quoted_speech(paragraph: str) -> Iterator[tuple[int, int]]:
    """Each span has its marks and the white space after it."""
    position, spoken = 0, False
    if (rest := _LEFT_OVER.match(paragraph)) and not _OPENER.search(paragraph, 0, rest.end() - 1):
        position, spoken = rest.end(), True
        yield 0, position
    # Kept, so that a paragraph full of stray marks is searched once.
    closers: dict[str, re.Match[str] | None] = {}
    while opener := _OPENER.search(paragraph, position):
        mark, position = opener[0], opener.end()
        if mark not in closers or ((last := closers[mark]) and last.start() < position):
            closers[mark] = _closer(mark).search(paragraph, position)
        if not closers[mark] and not _runs_on(paragraph, opener):
            continue
        end, closed = _end(paragraph, opener, closers[mark])
        if not closed and not _runs_on(paragraph, opener):
            continue
        if speech := _is_speech(paragraph, opener.start(), end, spoken):
            trailing = _TRAILING.match(paragraph, end)
            end, spoken = trailing.end() if trailing else end, True
            yield opener.start(), end
        if speech or (closed and _CLOSERS[mark] != _SINGLE):
            position = end


@cache
def _closer(mark: str) -> re.Pattern[str]:
    return re.compile(_CLOSERS[mark])


@cache
def _reopener(mark: str) -> re.Pattern[str]:
    first = "[A-Z]" if _CLOSERS[mark] == _SINGLE else r"[^\W\d]"
    return re.compile(rf"(?<=\s){mark}(?={first})")


def _end(paragraph: str, opener: re.Match[str], closer: re.Match[str] | None) -> tuple[int, bool]:
    """Where a quotation ends, and whether a mark closes it."""
    mark, start = opener[0], opener.end()
    while again := _reopener(mark).search(
        paragraph, start, min(closer.end() + 1 if closer else len(paragraph), start + _LONGEST)
    ):
        if _CLOSERS[mark] == _SINGLE and (bare := _BARE_SINGLE.search(paragraph, start, again.start())):
            return bare.end(), True
        inner = closer and _closer(mark).search(paragraph, again.end())
        outer = inner and _closer(mark).search(paragraph, inner.end())
        # With no mark to spare, this is no quotation within a quotation: a closing mark was left out.
        if not inner or not outer or _reopener(mark).search(paragraph, again.end(), outer.end() + 1):
            return again.start(), False
        start, closer = inner.end(), outer
    return (closer.end(), True) if closer else (len(paragraph), False)


def _runs_on(paragraph: str, opener: re.Match[str]) -> bool:
    """A speech that goes on in the next paragraph is left open."""
    # At a paragraph's start, other marks may come before its first word.
    lead = r"[\W_]{0,5}" if opener.start() < 3 else r"[_*‘'`“« ]{0,2}" if opener[0] in "“«" else "[_*]?"
    first = re.match(rf"{lead}([^\W\d_])", paragraph[opener.end() : opener.end() + 6])
    return first is not None and (first[1].isupper() or _CLOSERS[opener[0]] != _SINGLE)


def _is_speech(paragraph: str, start: int, end: int, spoken: bool) -> bool:
    """`spoken` is whether the paragraph has had speech already."""
    words = paragraph[start + 1 : min(end, start + 200)].split()
    before, after = paragraph[max(0, start - 60) : start], paragraph[end : end + 60]
    leading, following = re.findall(r"[a-z]+", before.lower())[-6:], re.findall(r"\w+", after)[:4]
    capital = bool(words) and words[0].lstrip("_*")[:1].isupper()
    last = paragraph[max(start, end - 3) : end].rstrip("\"”’'»_* ")[-1:]
    if not last.isalnum() and any(map(says, following[:3])):
        return True
    if leading and re.search(r"[A-Za-z]\s+$", before):
        if "call" not in lexicon.forms(leading[-1]) and says(leading[-1]):
            return True
        if not _NAMING.isdisjoint(lexicon.forms(leading[-1])):
            return len(words) >= _A_SPEECH
        whole = last in ("!", "?") or (last in (".", ",") and len(words) > 2)
        told = any(says(word) and "call" not in lexicon.forms(word) for word in leading)
        return len(words) >= _A_SPEECH or (capital and (whole or (told and not last.isalnum())))
    if any(map(says, following)) or (capital and leading and says(leading[-1])):
        return True
    # In `"Turnip" was a good boat`, nobody speaks.
    if last.isalnum() and re.match(r"\s+[a-z]", after) and lexicon.is_common(following[0]):
        return len(words) >= _A_SPEECH
    listed = leading and before.rstrip().endswith((",", "(")) and not any(map(says, leading))
    return not listed or capital or spoken or len(words) > 3
