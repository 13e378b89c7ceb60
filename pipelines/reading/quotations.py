"""Cuts prose into quotations and sentences of narration, without changing a character."""

import re
from collections.abc import Iterator
from itertools import pairwise

from pipelines.reading import lexicon
from pipelines.reading.tokens import says, sentences
from story.page import Line

_PARAGRAPH_END = re.compile(r"(?<=\n)[^\S\n]*\n\s*|(?<=[.?!…:])[^\S\n]*+\n(?=[ \t]*[—–―-])")
_OPENER = re.compile(r"[“«„「『‹]|(?<![\w.,!?])(?:[\"‘']|[»›](?=\w))")
_DOUBLE = re.compile('[”"]')
# It is an apostrophe too, so it closes only after a mark or before a tag.
_SINGLE = re.compile(
    r"(?<=[.,!?…—-])['’](?!\w)|['’](?=,\s+(?:\w+ )?(?:said|says|\w+ed)\b|\s+(?:said|says|asked)\b)"
)
_CLOSERS = {
    "“": _DOUBLE,
    '"': _DOUBLE,
    "„": re.compile("[“”]"),
    "«": re.compile("»"),
    "»": re.compile("«"),
    "‹": re.compile("›"),
    "›": re.compile("‹"),
    "「": re.compile("」"),
    "『": re.compile("』"),
    "‘": _SINGLE,
    "'": _SINGLE,
}
_DASH = re.compile(r"\s*+(?:[—–―]|--?(?!-))[ \t\xa0]*(?=[^\s\d])")
_TAG = re.compile(
    r"(?:[,?!….]\s++|\s(?=[—–―]))(?=(?P<dash>[—–―]\s*)?(?P<first>\w+)(?:\.? (?:[A-Z]\w+ )?(?P<second>\w+)(?: (?P<next>\w+))?)?)"
)
_AGAIN = re.compile(r"[—–―][.,;:]?\s+(?=\S)|[.,]\s+(?=[—–―])")
_TRAILING = re.compile(r"[.,;!?]*\s*")


def prose_lines(text: str) -> Iterator[Line]:
    cuts = sorted({0, *(end.end() for end in _PARAGRAPH_END.finditer(text)), len(text)})
    for start, end in pairwise(cuts):
        paragraph, position = text[start:end], 0
        for opening, closing in _dashed(paragraph) or _quotations(paragraph):
            yield from (Line(text=sentence) for sentence in sentences(paragraph[position:opening]))
            yield Line(kind="dialogue", text=paragraph[opening:closing])
            position = closing
        yield from (Line(text=sentence) for sentence in sentences(paragraph[position:]))


def _dashed(paragraph: str) -> list[tuple[int, int]]:
    """The speeches of a paragraph that a dash opens. Each runs to its tag, and another dash takes it up again."""
    dash = _DASH.match(paragraph)
    if not dash:
        return []
    speeches, start, position = [], 0, dash.end()
    while tag := next(filter(_is_tag, _TAG.finditer(paragraph, position)), None):
        speeches.append((start, tag.end()))
        if not (again := _AGAIN.search(paragraph, tag.end("first"))):
            return speeches
        start = position = again.end()
    # An item of a list or a signature has a dash too, but is no sentence.
    endings = ("?", "!") if dash[0].strip() == "-" else tuple(".?!…:।。？！")
    return [*speeches, (start, len(paragraph))] if speeches or paragraph.rstrip().endswith(endings) else []


def _is_tag(match: re.Match[str]) -> bool:
    """ "…? asked Bo", "…, Bo said", "… —dijo Bo"; but not "Well, say something"."""
    first, second = match["first"], match["second"] or ""
    if first.islower() and ((match["dash"] and match[0][0] != " ") or match[0][0] in "?!"):
        return True
    verb = second if first.istitle() or first in ("he", "she", "they") else first
    told = says(verb) and (verb.endswith(("ed", "id", "s")) or verb in lexicon.listed("saying"))
    # In "No, he said so" the speech goes on.
    return told and (
        verb is first or match["next"] in (None, "and", "to", "with") or match["next"].endswith("ly")
    )


def _quotations(paragraph: str) -> Iterator[tuple[int, int]]:
    position = 0
    unclosed: set[str] = set()
    while opener := _OPENER.search(paragraph, position):
        mark, position = opener[0], opener.end()
        closer = None if mark in unclosed else _CLOSERS[mark].search(paragraph, position)
        if not closer:
            unclosed.add(mark)
            # A speech that runs on into the next paragraph is left open.
            if _CLOSERS[mark] is not _SINGLE and paragraph[position : position + 1].isalpha():
                yield opener.start(), len(paragraph)
                return
            continue
        if _is_speech(paragraph, opener.start(), mark) and not _is_subject(paragraph, closer):
            trailing = _TRAILING.match(paragraph, closer.end())
            position = trailing.end() if trailing else closer.end()
            yield opener.start(), position
        elif _CLOSERS[mark] is not _SINGLE:
            position = closer.end()


def _is_speech(paragraph: str, start: int, mark: str) -> bool:
    """Quotation marks in the run of a sentence hold a name or a title, unless a verb of saying leads."""
    before = paragraph[max(0, start - 40) : start]
    leading = re.search(r"([A-Za-z]+) +$", before)
    if not leading:
        return not (
            _CLOSERS[mark] is _SINGLE and re.match(r"(?i)(tis|twas|em|cause|\d)\b", paragraph[start + 1 :])
        )
    return says(leading[1].lower()) and "call" not in lexicon.forms(leading[1].lower())


def _is_subject(paragraph: str, closer: re.Match[str]) -> bool:
    """In `"Turnip" was a good boat`, nobody speaks."""
    after = paragraph[closer.end() : closer.end() + 60]
    words = re.findall(r"\w+", after)[:4]
    runs_on = paragraph[closer.start() - 1].isalnum() and re.match(r"\s+[a-z]", after)
    return bool(runs_on and lexicon.is_common(words[0]) and not any(map(says, words)))
