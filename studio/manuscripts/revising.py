"""Lays a new version of an episode over the old. What is unchanged keeps its id, and so its takes and scores."""

from collections import Counter
from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from pipelines.reading.edits import following
from story.cast import Cast
from story.page import Delivery, Line, Revision
from studio.sheet import Sheet


class Revised(NamedTuple):
    # For each new page: the old one that it is, if any, and what it now holds.
    pages: list[tuple[Sheet | None, Revision]]
    kept: int
    added: int
    removed: int


def revised(old: Sequence[Sheet], new: Sequence[Revision], cast: Cast) -> Revised:
    was = [(sheet, line) for sheet in old for line in sheet.revision.lines]
    now = [line for revision in new for line in revision.lines]
    same = _same_lines([line for _, line in was], now)
    pages: list[tuple[Sheet | None, Revision]] = []
    free, start = list(old), 0
    spans = []
    for revision in new:
        spans.append(range(start, start := start + len(revision.lines)))
    shares = [Counter(was[same[at]][0] for at in span if at in same) for span in spans]
    owners: dict[int, Sheet] = {}
    claims = [(count, index, sheet) for index, share in enumerate(shares) for sheet, count in share.items()]
    for _, index, sheet in sorted(claims, key=lambda claim: -claim[0]):
        if index not in owners and sheet in free:
            owners[index] = free.pop(free.index(sheet))
    for index, (revision, span) in enumerate(zip(new, spans, strict=True)):
        # A page that is wholly rewritten is still the page that stood after the one before.
        place = (owners[index - 1].index + 1 if index - 1 in owners else None) if index else old[0].index
        if index not in owners and (standing := [sheet for sheet in free if sheet.index == place]):
            owners[index] = free.pop(free.index(standing[0]))
        lines = [
            _carried(was[same[at]][1], now[at], _undisturbed(same, at, len(now))) if at in same else now[at]
            for at in span
        ]
        owner = owners.get(index)
        pages.append(
            (owner, _laid_over(owner, revision, lines, cast) if owner else revision.but(lines=lines))
        )
    return Revised(pages, len(same), len(now) - len(same), len(was) - len(same))


def _same_lines(old: Sequence[Line], new: Sequence[Line]) -> dict[int, int]:
    """From places in the new lines to places in the old. In order first, since a script may say "No." many times."""
    then, now = ([(line.kind, *line.text.split()) for line in lines] for lines in (old, new))
    blocks = SequenceMatcher(None, then, now, autojunk=False).get_matching_blocks()
    same = {b + at: a + at for a, b, size in blocks for at in range(size)}
    used = set(same.values())
    moved = {key: at for at, key in enumerate(then) if at not in used}
    return same | {at: moved.pop(key) for at, key in enumerate(now) if at not in same and key in moved}


def _undisturbed(same: dict[int, int], at: int, length: int) -> bool:
    return all(same.get(at + step) == same[at] + step for step in (-1, 1) if 0 <= at + step < length)


def _carried(old: Line, new: Line, undisturbed: bool) -> Line:
    """What the author chose for a line stands, unless a changed tag or label beside it says otherwise."""
    line = old.but(text=new.text, label=new.label)
    if new.speaker and not new.doubtful and (new.scripted or not undisturbed):
        line = line.but(speaker=new.speaker, doubtful=False)
    retagged = not (undisturbed or new.scripted or new.delivery == Delivery())
    return line.but(delivery=new.delivery) if retagged else line


def _laid_over(sheet: Sheet, new: Revision, lines: list[Line], cast: Cast) -> Revision:
    old = sheet.revision
    previous = sheet.book.revision_before(sheet.index)
    plan = (
        old.plan
        if tuple(lines) == old.lines
        else following(old, lines, cast, previous.plan if previous else None)
    )
    # Only a picture's description gives an imported page a plan of the author's.
    if new.plan.source == "author":
        plan = plan.but(scene=new.plan.scene, source="author")
    return old if (tuple(lines), plan) == (old.lines, old.plan) else old.revised(lines=lines, plan=plan)
