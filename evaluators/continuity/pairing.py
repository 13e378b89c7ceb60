"""Sets each of a page's statements beside the earlier ones that are most like it."""

import heapq
from collections.abc import Iterator, Sequence

from evaluators.continuity.signs import TIMES, Pair, Rarity
from evaluators.continuity.statement import Statement
from pipelines.models.contracts import Meaning
from story.passage import Excerpt

_PARTNERS = 12


def pairs(meaning: Meaning, earlier: Sequence[Excerpt], page: Sequence[Excerpt]) -> Iterator[Pair]:
    """Both are in the story's order."""
    if not earlier or not page:
        return
    meanings = meaning.embed([each.passage.attributed for each in (*earlier, *page)])
    every = list(map(Statement, (*earlier, *page), meanings))
    count, rarity = len(earlier), Rarity(every)
    likeness = (meanings[count:] @ meanings[:count].T).tolist()
    for at, later in enumerate(every[count:]):
        closeness = [
            alike + _tie(each, later, rarity) for alike, each in zip(likeness[at], every, strict=False)
        ]
        for partner in heapq.nlargest(_PARTNERS, range(count), key=closeness.__getitem__):
            pair = Pair(every[partner], later, every[partner + 1 : count + at], likeness[at][partner], rarity)
            if _still_holds(pair):
                yield pair


def _still_holds(pair: Pair) -> bool:
    """Where the author has accepted a later word on the same matter, that is the word that counts."""
    superseded = any(
        each.excerpt.accepted and pair.shared and pair.shared <= each.topics for each in pair.between
    )
    return not (pair.earlier.excerpt.overruled or superseded)


def _tie(earlier: Statement, later: Statement, rarity: Rarity) -> float:
    shared = later.topics & (earlier.topics | earlier.subjects)
    timed = bool(TIMES & earlier.values.keys() & later.values.keys())
    return (rarity.of(shared) + rarity.of(shared.intersection(earlier.passage.settles)) + timed) / 2
