"""Takes out the rows under a title that are about the story, and no part of it."""

import re
from collections import Counter

from pipelines.reading import lexicon
from pipelines.reading.directions import NUMBER
from story.story import Form
from studio.manuscripts.credits import WORK, credits_in, may_be_story
from studio.manuscripts.headings import is_chapter, is_heading, is_title_like
from studio.manuscripts.manuscript import Block, Heading, Picture, excerpt, left_out, text_of

_FIELD = re.compile(
    r"(?i:date|(?:running|run) ?time|duration|length|draft(?: date)?|version|revision|revised|series|season|"
    r"show|cast|word count|contact|e-?mail|phone|producer|director|(?:produced|directed|edited) by):.*[^.!?…—-]|"
    r"(?i:(?:first|second|third|final|rough|revised|rehearsal|recording|\d\w\w) draft|"
    rf"(?:draft|version|revision) #?{NUMBER})(?:\s*[-–—:.,(\d].{{0,60}})?|\d{{1,4}}[-/.]\d\d?[-/.]\d{{2,4}}"
)
_SHOW = re.compile(r"([^:]{1,80}?)(\s+[-–—|]\s+|[:,]\s+|\s+)(?=(?i:ep|season|series|s\d))(.+)")
_LONGEST = 200
# A header ends within this many.
HEADER_ROWS = 16


def is_header_row(row: str) -> bool:
    return bool(credits_in(row) or _FIELD.fullmatch(row))


def with_episode_apart(blocks: list[Block]) -> list[Block]:
    """A script's first row may name both show and episode: `Harbour Lights - Episode 4: The Net`."""
    row, _, rest = text_of(blocks[0]).partition("\n") if blocks else ("", "", "")
    match = None if len(row) > _LONGEST or is_heading(row) else _SHOW.fullmatch(row)
    if not (match and is_title_like(show := match[1]) and is_chapter(match[3])):
        return blocks
    # `ANNOUNCER: Episode 4` is a speech.
    speaks = lexicon.is_person(show.lower()) or show.lower() in ("narrator", "announcer")
    speaks |= (":" in match[2] and " " not in show) or row.endswith(".")
    if speaks or sum(each.startswith(show + match[2]) for each in _rows(blocks)) > 1:
        return blocks
    return [Heading(show, 1), Heading(match[3]), *[rest] * bool(rest), *blocks[1:]]


def take_header(blocks: list[Block], form: Form, notes: list[str]) -> list[str]:
    """The credits, and a script's draft, date and running time, which are taken out of the blocks."""
    rows = _rows(blocks)
    # What opens row after row is a speaker's name, even if it is AUTHOR.
    openings = Counter(row.partition(":")[0] for row in rows)
    following = iter([*rows[1:], ""])
    taken: list[str] = []
    pictures, begun = 0, False
    for index, block in enumerate(blocks):
        pictures += isinstance(block, Picture)
        if begun or pictures > 1:
            break
        kept: list[str] = []
        for row in text_of(block).splitlines():
            after = next(following)
            begun |= form == "drama" and bool(row) and openings[row.partition(":")[0]] > 1
            apart = not begun and bool(credits_in(row) or (form == "drama" and _FIELD.fullmatch(row)))
            if (
                apart
                and credits_in(row)
                and _is_doubtful(row, after, bool(pictures) or isinstance(block, Heading))
            ):
                notes.append(f"{excerpt(row)} may be a credit. It was kept in the story.")
                apart = False
            (taken if apart else kept).append(row)
            begun = begun or not (apart or _may_precede(row, form))
        if len(kept) < len(text_of(block).splitlines()):
            blocks[index] = "\n".join(kept).strip()
    blocks[:] = filter(None, blocks)
    credits = [row for row in taken if credits_in(row)]
    notes += [
        f"The credit {excerpt(row)} is for the imprint, and was left out of the story." for row in credits
    ]
    notes += left_out("header row", (row for row in taken if row not in credits))
    return credits


def _is_doubtful(credit: str, after: str, placed_as_story: bool) -> bool:
    runs_on = after[:1].islower() and not credits_in(after)
    return runs_on or may_be_story(credit) or (placed_as_story and credit.startswith("By "))


def _may_precede(row: str, form: Form) -> bool:
    """A subtitle, or a script's episode."""
    if is_heading(row):
        return form == "drama" and is_chapter(row)
    return not row.strip() or is_title_like(row) or bool(re.fullmatch(rf"(?i){WORK}", row))


def _rows(blocks: list[Block]) -> list[str]:
    return [row for block in blocks for row in text_of(block).splitlines()]
