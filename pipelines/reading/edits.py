"""Reads an edited page, keeping what the edit left alone."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import lru_cache

from rapidfuzz.distance import Indel

from pipelines.reading.plan import plan_from_lines
from pipelines.reading.speakers import read_lines
from story.cast import Cast, Character
from story.page import Line, Revision
from story.plan import Plan
from story.story import Story

# A line that shares this much of its words with one that has gone is that line, mended.
_MENDED = 0.5


def reworded(
    revision: Revision, text: str, story: Story, cast: Cast, previous: Plan | None, edited: Line | None = None
) -> tuple[Revision, list[Character]]:
    """Lines that were only moved or mended keep their ids, and so their takes, speakers and deliveries.

    So does the one that was `edited`, whatever it now says.
    """
    present = revision.plan.characters(cast)
    lines, newcomers = read_lines(text, story, cast, present)
    # The page as the rules read it before the edit, to tell what the edit changed.
    before, passed_over = read_lines(revision.text, story, cast, present)
    as_read = {line.text.strip(): line for line in before}
    everyone = cast.joined([*newcomers, *passed_over])
    tags = {line.id: tag_of(revision.lines, index) for index, line in enumerate(revision.lines)}
    for index, was in _same_lines(revision.lines, lines, edited).items():
        line = lines[index]
        # A changed tag, label or direction has its say. Otherwise the choice made for the line stands.
        read = as_read.get(was.text.strip(), line)
        differs = everyone.name_of(read.speaker) != everyone.name_of(line.speaker)
        retagged = not line.doubtful and tag_of(lines, index) != tags.get(was.id)
        reread = (differs or retagged) if was.doubtful else (differs and retagged)
        chosen = line if reread or was.kind != line.kind else was
        redirected = {field: now for field, now in line.delivery if now != getattr(read.delivery, field)}
        lines[index] = line.but(
            id=was.id,
            speaker=chosen.speaker,
            doubtful=chosen.doubtful,
            delivery=was.delivery.but(**redirected),
        )
    # A name that the author has seen here and left out of the cast stays out.
    speaking = {line.speaker for line in lines}
    newcomers = [c for c in newcomers if c.id in speaking or not Cast(passed_over).named(c.name)]
    plan = following(revision, lines, cast.joined(newcomers), previous)
    return revision.revised(lines=lines, plan=plan), newcomers


def tag_of(lines: Sequence[Line], index: int) -> list[str]:
    """What can name a line's speaker outright: its label, and the narration that it runs on from or into."""
    line = lines[index]
    if line.scripted:
        labelled = (other.text[: other.label] for other in lines[index::-1] if other.label)
        return [next(labelled, "").strip()]
    before = [
        other
        for other in lines[max(0, index - 1) : index]
        if not other.words.endswith((".", "!", "?")) or "\n" not in other.text
    ]
    after = lines[index + 1 : index + 2] if "\n" not in line.text[len(line.text.rstrip()) :] else ()
    return [other.words for other in (*before, *after) if other.kind == "narration"]


def _same_lines(old: Sequence[Line], new: Sequence[Line], edited: Line | None) -> dict[int, Line]:
    """For each place in the new lines, the old one that it is."""
    # In order first, since a script may say "No." many times, each with a take of its own.
    then, now = ([(line.kind, line.text.strip()) for line in lines] for lines in (old, new))
    blocks = SequenceMatcher(None, then, now, autojunk=False).get_opcodes()
    same = {b + at: old[a + at] for tag, a, end, b, _ in blocks if tag == "equal" for at in range(end - a)}
    gone = [line for line in old if line not in same.values()]
    facing = {
        b: old[a] for tag, a, a_end, b, b_end in blocks if tag == "replace" and a_end - a == b_end - b == 1
    }

    def likeness(index: int, was: Line) -> float:
        line = new[index]
        shared = Indel.normalized_similarity(_words(was.words), _words(line.words))
        retyped = facing.get(index) == was and (was.kind, was.speaker) == (line.kind, line.speaker)
        cue_and_speech = (was.kind == "cue") != (line.kind == "cue")
        return (
            0
            if cue_and_speech
            else shared + (was.text.strip() == line.text.strip()) + _MENDED * (retyped or was == edited)
        )

    pairs = [
        (likeness(index, was), index, was) for index in range(len(new)) if index not in same for was in gone
    ]
    for alike, index, was in sorted(pairs, key=lambda pair: -pair[0]):
        if alike >= _MENDED and index not in same and was not in same.values():
            same[index] = was
    return same


@lru_cache(maxsize=2000)
def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower())


def following(revision: Revision, lines: list[Line], cast: Cast, previous: Plan | None) -> Plan:
    """A mended word leaves the picture be. A change of who, where or what redraws it."""
    if revision.plan.source == "author":
        return revision.plan
    before, after = (plan_from_lines(these, cast, previous) for these in (revision.lines, lines))
    changed = {
        field: getattr(after, field)
        for field in ("place", "time", "weather", "things")
        if getattr(after, field) != getattr(before, field)
    }
    if {"place", "weather"} & set(changed):
        changed["ambient_sound"] = after.ambient_sound
    was, now = ({part.character for part in plan.parts} for plan in (before, after))
    if was != now:
        parts = [part for part in revision.plan.parts if part.character not in was - now]
        planned = {part.character for part in parts}
        changed["parts"] = parts + [part for part in after.parts if part.character in now - was - planned]
    return revision.plan.but(**changed, scene=after.scene) if changed else revision.plan
