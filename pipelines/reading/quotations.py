"""Cuts prose into quotations and sentences of narration, without changing a character."""

import re
from collections.abc import Iterator
from itertools import pairwise

from pipelines.reading import lexicon
from pipelines.reading.marks import quoted_speech
from pipelines.reading.tokens import says, sentences
from story.page import Line

_PARAGRAPH_END = re.compile(r"(?<=\n)[^\S\n]*\n\s*|(?<=[.?!…:])[^\S\n]*+\n(?=[ \t]*[—–―-])")
_DASH = re.compile(r"\s*+(?:[—–―]|--?(?!-))[ \t\xa0]*(?=[^\s\d])")
_TAG = re.compile(
    r"(?:[,?!….]\s++|\s(?=[—–―]))(?=(?P<dash>[—–―]\s*)?(?P<first>\w+)(?:\.? (?:[A-Z]\w+ )?(?P<second>\w+)(?: (?P<next>\w+))?)?)"
)
_AGAIN = re.compile(r"[—–―][.,;:]?\s+(?=\S)|[.,]\s+(?=[—–―])")


def prose_lines(text: str) -> Iterator[Line]:
    cuts = sorted({0, *(end.end() for end in _PARAGRAPH_END.finditer(text)), len(text)})
    for start, end in pairwise(cuts):
        paragraph, position = text[start:end], 0
        for opening, closing in _dashed(paragraph) or quoted_speech(paragraph):
            yield from (Line(text=sentence) for sentence in sentences(paragraph[position:opening]))
            yield Line(kind="dialogue", text=paragraph[opening:closing])
            position = closing
        yield from (Line(text=sentence) for sentence in sentences(paragraph[position:]))


def _dashed(paragraph: str) -> list[tuple[int, int]]:
    """The speeches of a paragraph that a dash opens. Each runs to its tag, and another dash takes it up again."""
    # Capitals throughout tell nothing of where a tag starts.
    paragraph = (
        re.sub("[A-Z]", lambda letter: letter[0].lower(), paragraph) if paragraph.isupper() else paragraph
    )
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
