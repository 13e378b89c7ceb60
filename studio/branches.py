"""The tree of changes as an author thinks of it: lines of pages that part from one another."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from story.history import Slot
from studio.library import Library
from studio.library.history import BRANCH, Tree, spliced

_WORDS_CHARACTERS, _LEAD_WORDS = 140, 3
# The id of a change, or None for the story's first state.
Point = int | None


@dataclass(frozen=True)
class Branch:
    number: int
    current: bool
    pages: int
    # When it was left, in seconds since 1970. None for the current one, and if that was not noted.
    left: int | None
    # The number of the branch that it parts from. The current one has none, and is told from its nearest.
    base: int | None
    # How many pages come before the first that differs, and that page's words from where it differs.
    after: int
    words: str
    # Such as "its own from page 3".
    difference: str
    # It was undone, and not left for another. A slight one has not even a page of its own.
    undone: bool
    slight: bool


def ends(tree: Tree) -> list[Point]:
    """Where each branch ends, oldest first. So one keeps its number as it grows, and through undo."""
    # What was undone becomes a branch when another change takes its place.
    born, latest = dict[Point, int](), dict[Point, int]()
    for step, parent in tree.parents.items():
        if tree.changes[step].label.startswith(BRANCH):
            born[step] = step
        else:
            born |= {latest[parent]: step} if parent in latest else {}
            latest[parent] = step
    found = {tree.head, *tree.bookmarks, *(tree.parents.keys() - tree.parents.values())}
    births: dict[Point, float] = {None: 0}
    for step, parent in tree.parents.items():
        births[step] = born.get(step, math.inf if parent in found else births[parent])
    return sorted(found, key=lambda end: (births[end], end or 0))


def branches(library: Library, story: str) -> list[Branch]:
    with library.database.transaction(writing=False):
        return library.cache.held("branches", library.stories.stamp(story), lambda: _listed(library, story))


def _listed(library: Library, story: str) -> list[Branch]:
    tree, slots = library.history.tree(story), library.stories.slots(story)
    numbers = {end: number for number, end in enumerate(ends(tree), 1)}
    pages, marks = _pages_at(tree, slots, set(numbers)), tree.bookmarks
    kept = {tree.head, *(end for end, mark in marks.items() if mark.deliberate)}
    others = sorted(numbers.keys() - {tree.head}, key=lambda e: (e not in kept, -len(pages[e]), numbers[e]))

    def described(end: Point, other: Point, fork: Point) -> Branch:
        ours, theirs = pages[end], pages[other] if other != end else []
        after, last = _parting(ours, theirs, pages[fork]), tree.changes[end].label if end else ""
        own = {slot.page for slot in ours[after:]} - {slot.page for slot in theirs}
        # With no page that differs, it is known by its last.
        first, against = (ours[after:][:1], theirs[after:][:1]) if after < len(ours) else (ours[-1:], [])
        return Branch(
            number=numbers[end],
            current=end == tree.head,
            pages=len(ours),
            left=marks[end].at if end in marks and end != tree.head else None,
            base=None if end == tree.head else numbers[other],
            after=after,
            words=_differing(_text(library, first), _text(library, against)),
            difference=_difference(ours, theirs, after, last) if other != end else "",
            undone=end not in kept,
            slight=not (own or end in kept),
        )

    parting: dict[int | None, list[Branch]] = defaultdict(list)
    nearest, furthest = (tree.head, tree.head), -1
    for end, base, fork in _meetings(tree, others, pages):
        parting[numbers[base]].append(branch := described(end, base, fork))
        if base == tree.head and not branch.slight and branch.after > furthest:
            nearest, furthest = (end, fork), branch.after
    # Those that part latest come first, so that no two lines cross when they are drawn.
    listed, waiting = [], [described(tree.head, *nearest)]
    while waiting:
        listed.append(branch := waiting.pop())
        waiting += sorted(parting[branch.number], key=lambda each: (each.after, each.number))
    return listed


def _pages_at(tree: Tree, slots: list[Slot], wanted: set[Point]) -> dict[Point, list[Slot]]:
    """At the wanted points and at every fork, from the `slots` at the head."""
    for step in tree.lineage(tree.head):
        spliced(slots, tree.changes[step], backwards=True)
    children = Counter(tree.parents.values())
    pages: dict[Point, list[Slot]] = {None: slots}
    for step, parent in tree.parents.items():
        stays = parent in wanted or children[parent] > 1
        pages[step] = pages[parent].copy() if stays else pages.pop(parent)
        spliced(pages[step], tree.changes[step])
    return pages


def _meetings(
    tree: Tree, others: list[Point], pages: dict[Point, list[Slot]]
) -> Iterator[tuple[Point, Point, Point]]:
    """Each, the current or an earlier one that it is nearest to, and the point where its past runs into theirs."""
    owners: dict[Point, Point] = dict.fromkeys((None, *tree.lineage(tree.head)), tree.head)
    holders = {slot.page: tree.head for slot in pages[tree.head]}
    for end in others:
        fork = end
        while fork is not None and fork not in owners:
            owners[fork], fork = end, tree.parents[fork]
        # A branch that was cut short shares a past with all that it left, but not their pages.
        base, last = owners[fork], next((s.page for s in reversed(pages[end]) if s.page in holders), None)
        if last and all(slot.page != last for slot in reversed(pages[base])):
            base = holders[last]
        holders |= {slot.page: end for slot in pages[end] if slot.page not in holders}
        yield end, base, fork


def _parting(ours: list[Slot], theirs: list[Slot], fork: list[Slot]) -> int:
    """Where our own last pages start or, with none, our first edit. A mended word far back is no fork."""
    shared = {slot.page for slot in theirs}
    after = next((index + 1 for index in reversed(range(len(ours))) if ours[index].page in shared), 0)
    if after < len(ours):
        return after
    known = {slot.revision for slot in (*theirs, *fork)}
    if edited := [index for index, slot in enumerate(ours) if slot.revision not in known]:
        return edited[0]
    if len(ours) < len(theirs) and ours[-1:] != theirs[-1:]:
        return after
    return next(
        (i for i, (a, b) in enumerate(zip(ours, theirs, strict=False)) if a.revision != b.revision), after
    )


def _difference(ours: list[Slot], theirs: list[Slot], after: int, last: str) -> str:
    if after == len(ours):
        return f"ends at page {after}" if after < len(theirs) else f"the same pages, up to “{last}”"
    if ours[-1].page in {slot.page for slot in theirs}:
        return f"differs on page {after + 1}"
    return f"its own from page {after + 1}"


def _text(library: Library, slots: list[Slot]) -> list[str]:
    return [word for slot in slots for word in library.pages.revision(slot.revision).gist.split()]


def _differing(ours: list[str], theirs: list[str]) -> str:
    same = next(
        (i for i, (a, b) in enumerate(zip(ours, theirs, strict=False)) if a != b), min(len(ours), len(theirs))
    )
    start = same - _LEAD_WORDS if same > 2 * _LEAD_WORDS and ours != theirs else 0
    words = "…" * bool(start) + " ".join(ours[start:])
    return words if len(words) <= _WORDS_CHARACTERS else f"{words[:_WORDS_CHARACTERS].rsplit(' ', 1)[0]}…"
