"""Proposes, by the signs in their words, the few pairs of passages that are worth a model's time."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from evaluators.continuity.scales import Weights, weighed
from evaluators.continuity.signs import Pair, Signs
from evaluators.continuity.statement import Statement

# These bound the time that a page takes. The first two are log-odds: of a passage's best pair, and of its others.
_DOUBTED, _ALSO = -4.0, -7.0
_MOST_PAIRS, _MOST_A_PAGE, _PASSAGES_FOR_ONE_MORE = 3, 3, 12


class Suspect(NamedTuple):
    pair: Pair
    signs: Signs
    odds: float = 0


# The pairs of one later passage, the likeliest first.
Doubt = Sequence[Suspect]


def proposed(pairs: Iterable[Pair], passages: int, weights: Weights) -> list[Doubt]:
    signed = ((pair, pair.signs()) for pair in pairs)
    return shortlist((Suspect(pair, signs, weighed(weights, signs)) for pair, signs in signed), passages)


def shortlist(suspects: Iterable[Suspect], passages: int) -> list[Doubt]:
    """On a page of that many passages."""
    likely = [doubt for doubt in doubts(suspects) if doubt[0].odds > _DOUBTED]
    return likely[: _MOST_A_PAGE + passages // _PASSAGES_FOR_ONE_MORE]


def doubts(suspects: Iterable[Suspect]) -> list[Doubt]:
    """The likeliest first."""
    found: dict[Statement, list[Suspect]] = {}
    for suspect in sorted(suspects, key=lambda each: -each.odds):
        doubt = found.setdefault(suspect.pair.later, [])
        if not doubt or (len(doubt) < _MOST_PAIRS and suspect.odds > _ALSO):
            doubt.append(suspect)
    return list(found.values())
