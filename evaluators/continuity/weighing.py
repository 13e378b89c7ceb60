"""Proposes pairs of passages that may conflict, and verifies each with an inference model."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from evaluators.continuity.signs import Pair, Signs
from pipelines.models.contracts import Entailment, Verdict

# The weights of one of the three rounds, with its intercept under "". `nextleaf bench fit` fits them.
Weights = Mapping[str, float]
ROUNDS = ("propose", "verify", "confirm")
# The log-odds that a pair needs to go on from each round. The model takes half a second a pair.
BARS = {"propose": -2.8, "verify": -1.5, "confirm": 0.0}
_MOST_A_PAGE, _MOST_AN_EARLIER_PAGE, _PASSAGES_FOR_ONE_MORE = 5, 2, 8
_MOST_BETWEEN = 2


class Suspect(NamedTuple):
    pair: Pair
    signs: Signs
    odds: float = 0

    def weighed(self, weights: Weights, **further: float) -> "Suspect":
        signs = {**self.signs, **further}
        return Suspect(self.pair, signs, log_odds(weights, signs))


def log_odds(weights: Weights, signs: Signs) -> float:
    return weights.get("", 0) + sum(size * weights.get(sign, 0) for sign, size in signs.items())


def shortlist(suspects: Iterable[Suspect], passages: int) -> list[Suspect]:
    """The likeliest on a page of that many passages, the first first."""
    taken, chosen = Counter[str](), []
    for suspect in sorted(
        (each for each in suspects if each.odds > BARS["propose"]), key=lambda each: -each.odds
    ):
        taken[page := suspect.pair.earlier.page] += 1
        if taken[page] <= _MOST_AN_EARLIER_PAGE:
            chosen.append(suspect)
    return chosen[: _MOST_A_PAGE + passages // _PASSAGES_FOR_ONE_MORE]


def verified(judge: Entailment, suspects: Sequence[Suspect]) -> list[Signs]:
    """Whether the later passage contradicts the earlier."""
    verdicts = judge.weigh_all([(each.pair.earlier.in_context, each.pair.later.text) for each in suspects])
    return [
        {"proposed": each.odds, **_signs("forward", verdict)}
        for each, verdict in zip(suspects, verdicts, strict=True)
    ]


def confirmed(judge: Entailment, suspects: Sequence[Suspect]) -> list[Signs]:
    """Whether it still does, given what came between."""
    verdicts = judge.weigh_all([(_with_between(each.pair), each.pair.later.text) for each in suspects])
    return [
        {"verified": each.odds, **_signs("explained", verdict)}
        for each, verdict in zip(suspects, verdicts, strict=True)
    ]


def _with_between(pair: Pair) -> str:
    rare, either = pair.rarity.of, pair.earlier.topics | pair.later.topics
    touching = [each for each in pair.between if each.topics & either]
    closest = sorted(touching, key=lambda each: -rare(each.topics & either) - rare(each.topics & pair.shared))
    return " ".join(
        [pair.earlier.in_context, *(each.text for each in touching if each in closest[:_MOST_BETWEEN])]
    )


def _signs(name: str, verdict: Verdict) -> Signs:
    against, borne_out = (_logit(chance) / 4 for chance in (verdict.contradiction, verdict.entailment))
    return {name: against, f"{name} surely": max(0, against - 0.75), f"{name} entailed": borne_out}


def _logit(chance: float) -> float:
    return math.log((chance + 1e-5) / (1 - chance + 1e-5))


conflicts = None
