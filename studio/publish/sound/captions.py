"""Cuts what is heard into captions that can be read at a glance."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from pipelines.sound.spoken import PAUSE
from pipelines.sound.spoken.rule import MARKS, UNSPACED
from story.page import Line
from story.take import Span
from studio.publish.sound.programme import Item, Programme
from studio.publish.text import one_row
from studio.sheet import Sheet

# Broadcasters keep to two rows of 42 letters, shown for one to seven seconds.
ROW, _LETTERS, _SHORTEST, _LONGEST = 42, 80, 1.2, 7.0
_SOUND_SECONDS = 3.0
# A sound with less time than this to itself is shown with the words that it is under.
_ALONE = 0.5
_DIRECTION = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_CLOSERS = "\"'”’»›」』）)\\]"
# Where a row may end: at a space, or between two letters of a script that has no spaces.
_PIECE = re.compile(
    rf"\s*+[「『（“‘《]{{0,3}}(?:[{UNSPACED}][{MARKS}]*+[，。！？、；：…》{_CLOSERS}]*+|[^\s{UNSPACED}]{{1,{ROW}}}(?:\s[!?:;»])*)"
)
_STOP, _COMMA = (re.compile(rf"[{marks}][\s{_CLOSERS}]*$") for marks in (".!?…。！？।؟", ",;:—–，、；：،"))
_WIDE = re.compile("[\u2e80-\ud7ff\uff00-\uff60]")


@dataclass(frozen=True)
class Caption:
    """Words that `speaker` says, a `sound` in brackets, or both. None overlaps another."""

    start: float
    end: float
    text: str = ""
    speaker: str = ""
    sound: str = ""
    narrated: bool = False

    @property
    def rows(self) -> list[str]:
        """Its words in one row, or in two of much the same length."""
        if _width(self.text) <= ROW:
            return [self.text] if self.text else []
        cuts = [piece.start() for piece in _PIECE.finditer(self.text)]
        cut = min(cuts, key=lambda at: abs(_width(self.text[:at]) - _width(self.text[at:])))
        return [row.strip() for row in (self.text[:cut], self.text[cut:]) if row]


def captions(programme: Programme) -> Iterator[Caption]:
    for item in programme.items:
        yield from captions_of(item)


def captions_of(item: Item) -> Iterator[Caption]:
    """They end before the next item starts."""
    if not item.media:
        return
    end = item.end - item.start
    heard = list(_heard(item.sheet)) if item.sheet else [Caption(0, _SOUND_SECONDS, sound=f"[{item.place}]")]
    waiting, last = "", 0.0
    for this, following in pairwise([*heard, Caption(end, end)]):
        sound = f"{waiting} {this.sound}".strip()
        if not this.text and following.start - this.start < _ALONE and (following.text or following.sound):
            waiting = sound
            continue
        first, waiting = max(this.start, last), ""
        # A locked take may have no time for words that it does not say, and a caption must have some.
        last = max(first + 0.01, min(following.start, max(this.end + 0.2, first + _SHORTEST)))
        yield replace(this, start=item.start + first, end=item.start + last, sound=sound)


def _heard(sheet: Sheet) -> Iterator[Caption]:
    spans = {span.line: span for span in reversed(sheet.track.spans)}
    now = 0.0
    if background := _sound(sheet, None):
        yield Caption(0, _SOUND_SECONDS, sound=background)
    lines = sheet.revision.lines
    for index, line in enumerate(lines):
        span = spans.get(line.id)
        if line.kind != "cue" and span:
            yield from _spoken(sheet, line, span)
        elif line.kind == "cue" and (sound := _sound(sheet, line)):
            # One that nothing waits for starts with whatever is next.
            start = next((spans[later.id].start for later in lines[index:] if later.id in spans), now)
            yield Caption(start, start + _SOUND_SECONDS, sound=sound)
        now = span.end if span else now


def _sound(sheet: Sheet, line: Line | None) -> str:
    """In the author's words, unless some of what they ask for is not heard."""
    asked = [each for each in sheet.track.cues if each.line == (line and line.id)]
    heard = [(each.cue, each.effect) for each in asked if each.effect and each.effect.media]
    if not heard:
        return ""
    typed = line and len(heard) == len(asked) and not heard[0][0].guessed
    words = one_row(line.words).strip("()[]*_. ") if line and typed else ""
    if not words or len(words) > _LETTERS:
        words = ", ".join(cue.wanted for cue, _ in heard)
    return f"[{'♪ ' * any(effect.use == 'music' for _, effect in heard)}{words}]"


def _spoken(sheet: Sheet, line: Line, span: Span) -> Iterator[Caption]:
    speaker = sheet.cast.name_of(line.speaker)
    pieces = _pieces(sheet, line, span)
    while pieces:
        count = _fitting(pieces)
        text = one_row("".join(text for text, _, _ in pieces[:count]))
        yield Caption(pieces[0][1], pieces[count - 1][2], text, speaker or "Narrator", narrated=not speaker)
        pieces = pieces[count:]


def _pieces(sheet: Sheet, line: Line, span: Span) -> list[tuple[str, float, float]]:
    """The printed words and their times, without the label and the directions to the actor."""
    said = [word for word in sheet.track.words[line.id] if word.said != PAUSE]

    def unless_said(found: re.Match[str]) -> str:
        return (
            found[0]
            if any(found.start() <= word.start < found.end() for word in said)
            else " " * len(found[0])
        )

    text = _DIRECTION.sub(unless_said, line.text) if line.scripted else line.text
    timed = sheet.track.timed_words(line) or [(line.label, len(text), span.start, span.end)]
    places = [place for first, last, _, _ in timed for place in (first, last - 0.01)]
    times = np.maximum.accumulate([time for _, _, start, end in timed for time in (start, end)])
    found = list(_PIECE.finditer(text, line.label))
    edges = [(piece.end() - len(piece[0].lstrip()), piece.end() - 0.01) for piece in found]
    return [
        (piece[0], start, end)
        for piece, (start, end) in zip(found, np.interp(edges, places, times).tolist(), strict=True)
    ]


def _fitting(pieces: list[tuple[str, float, float]]) -> int:
    """How many make the next caption. It ends with a sentence or a clause if it can, and leaves no stray word."""
    widths = np.cumsum([_width(text.strip()) + text[0].isspace() for text, _, _ in pieces[: 2 * _LETTERS]])
    fit = max(
        1,
        sum(
            w <= _LETTERS and end - pieces[0][1] <= _LONGEST
            for w, (_, _, end) in zip(widths, pieces, strict=False)
        ),
    )
    if fit == len(pieces):
        return fit

    def merit(count: int) -> float:
        text, width = pieces[count - 1][0], widths[count - 1]
        # A short word with a capital and a stop is a title or an initial.
        stop = _STOP.search(text) and not re.fullmatch(r"\W*[A-Z][a-z]{0,2}\.", text)
        pause = 65 if stop else 43 if _COMMA.search(text) else 15 * pieces[count][0][0].isspace()
        return pause + min(width, widths[-1] - width, 55) - 40 * (min(width, widths[-1] - width) < 10)

    return max(range(fit, 0, -1), key=merit)


def _width(text: str) -> int:
    return len(text) + len(_WIDE.findall(text))
