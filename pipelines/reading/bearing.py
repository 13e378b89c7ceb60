"""Chooses the earlier passages that bear on some new ones, however long the story is."""

import heapq
import math
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence

from story.passage import Excerpt, Passage

# A passage's place: its page's in the story, and its own on the page.
Place = tuple[int, int]
_PAGES_EACH, _PASSAGES_EACH = 4, 6
_LATEST_PAGES, _LATEST_PASSAGES = 8, 30


def sought(passages: Iterable[Passage]) -> set[str]:
    return {key for passage in passages for key in passage.seeks}


def bearing(
    wanted: Sequence[Passage], where: Mapping[str, Sequence[int]], read: Callable[[int], Sequence[Passage]]
) -> Counter[Place]:
    """With how well each matches. `where` gives the pages that each sought key is on, in order."""
    weights = {key: _weight(key, len(pages)) for key, pages in where.items() if pages}
    found: Counter[Place] = Counter()
    for passage in wanted:
        keys = sorted(passage.seeks & weights.keys())
        pages: Counter[int] = Counter()
        for key in keys:
            pages.update(dict.fromkeys(where[key], weights[key]))
        # Among equals, a thing is settled where it is first met and explained where it was last.
        first = heapq.nlargest(_PAGES_EACH, pages, key=lambda page: (pages[page], -page))
        last = heapq.nlargest(_PAGES_EACH // 2, pages, key=lambda page: (pages[page], page))
        matches = Counter[Place]()
        for page in sorted({*first, *last}):
            for at, earlier in enumerate(read(page)):
                if match := sum(weights[key] for key in earlier.found_by.intersection(keys)):
                    matches[page, at] = match
        found |= Counter(dict(matches.most_common(_PASSAGES_EACH)))
    return found


def excerpt(page: str, passages: Sequence[Passage], at: int) -> Excerpt:
    before, after = passages[at - 1] if at else None, next(iter(passages[at + 1 : at + 2]), None)
    return Excerpt(page=page, passage=passages[at], before=before, after=after)


def _weight(key: str, pages: int) -> int:
    """In coarse steps, so that one more page seldom changes what is chosen."""
    return max(1, 8 - int(math.log2(pages))) + 2 * key.endswith("!")


def latest(index: int, read: Callable[[int], Sequence[Passage]]) -> list[Place]:
    """What came just before may bear on a page and share no word with it."""
    places = [
        (page, at) for page in range(max(0, index - _LATEST_PAGES), index) for at in range(len(read(page)))
    ]
    return places[-_LATEST_PASSAGES:]
