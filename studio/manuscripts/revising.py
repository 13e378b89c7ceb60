"""Lays a new version of an episode over the old. What is unchanged keeps its id, and so its takes and scores."""

from collections import Counter
from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import islice
from typing import NamedTuple

from pipelines.reading.edits import following, tag_of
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
    was = [line for sheet in old for line in sheet.revision.lines]
    now = [line for revision in new for line in revision.lines]
    same = _same_lines(was, now)
    lines = (_carried(was, same[at], now, at) if at in same else line for at, line in enumerate(now))
    carried = [revision.but(lines=list(islice(lines, len(revision.lines)))) for revision in new]
    pages = [
        (sheet, _laid_over(sheet, revision, cast) if sheet else revision)
        for sheet, revision in zip(_same_pages(old, carried), carried, strict=True)
    ]
    return Revised(pages, len(same), len(now) - len(same), len(was) - len(same))


def _same_pages(old: Sequence[Sheet], new: Sequence[Revision]) -> list[Sheet | None]:
    """Each is the old page that it has most lines of or, if wholly rewritten, the one that stood in its place."""
    homes = {line.id: sheet for sheet in old for line in sheet.revision.lines}
    shared = Counter(
        (at, homes[line.id]) for at, page in enumerate(new) for line in page.lines if line.id in homes
    )
    found: list[Sheet | None] = [None] * len(new)
    free = {sheet.index: sheet for sheet in old}
    for (at, sheet), _ in shared.most_common():
        found[at] = found[at] or free.pop(sheet.index, None)
    place = old[0].index
    for at, owner in enumerate(found):
        found[at] = owner = owner or free.pop(place, None)
        place = owner.index + 1 if owner else place
    return found


def _same_lines(old: Sequence[Line], new: Sequence[Line]) -> dict[int, int]:
    """From places in the new lines to places in the old. In order first, since a script may say "No." many times."""
    then, now = ([(line.kind, *line.text.split()) for line in lines] for lines in (old, new))
    blocks = SequenceMatcher(None, then, now, autojunk=False).get_matching_blocks()
    same = {b + at: a + at for a, b, size in blocks for at in range(size)}
    used = set(same.values())
    moved = {key: at for at, key in enumerate(then) if at not in used}
    return same | {at: moved.pop(key) for at, key in enumerate(now) if at not in same and key in moved}


def _carried(was: Sequence[Line], place: int, now: Sequence[Line], at: int) -> Line:
    """What the author chose for a line stands, unless its tag or label has changed."""
    old, new = was[place], now[at]
    line = old.but(text=new.text, label=new.label)
    if (old.speaker, old.delivery, old.doubtful) == (new.speaker, new.delivery, new.doubtful):
        return line
    retagged = tag_of(was, place) != tag_of(now, at)
    if new.speaker and not new.doubtful and (retagged or old.doubtful):
        line = line.but(speaker=new.speaker, doubtful=False)
    return line.but(delivery=new.delivery) if retagged and new.delivery != Delivery() else line


def _laid_over(sheet: Sheet, new: Revision, cast: Cast) -> Revision:
    old, plan = sheet.revision, sheet.revision.plan
    if new.lines != old.lines:
        previous = sheet.book.revision_before(sheet.index)
        plan = following(old, list(new.lines), cast, previous.plan if previous else None)
    # Only a picture's description gives an imported page a plan of the author's.
    if new.plan.source == "author":
        plan = plan.but(scene=new.plan.scene, source="author")
    return old if (new.lines, plan) == (old.lines, old.plan) else old.revised(lines=new.lines, plan=plan)
