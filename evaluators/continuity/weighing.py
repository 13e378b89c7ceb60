"""Proposes pairs of passages that may conflict, and verifies each with an inference model.

There are three rounds, each a weighted sum of signs. `tools/continuity/fit.py` fits the weights.
"""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from evaluators.continuity.signs import Pair, Signs
from pipelines.models.contracts import Entailment, Verdict
from story.score import Subject
from story.value import Value

# By sign, with the intercept under "".
Weights = Mapping[str, float]
# The log-odds that a pair needs to go on from each round. The first two bound the time that a page takes.
PROPOSED, VERIFIED, CONFIRMED = -2.7, -1.2, 0.9
_MOST_A_PAGE, _MOST_AN_EARLIER_PAGE, _PASSAGES_FOR_ONE_MORE = 6, 2, 20
_MOST_BETWEEN = 2


class Scales(Value):
    propose: Weights
    verify: Weights
    confirm: Weights
    # In place of `confirm` for the model that they were fitted to. They also weigh its inner state.
    judge: str
    confirm_by_state: Weights
    # What a conflict is about.
    about: Mapping[Subject, Weights]


class Suspect(NamedTuple):
    pair: Pair
    signs: Signs
    odds: float = 0

    def weighed(self, weights: Weights) -> "Suspect":
        return self._replace(odds=log_odds(weights, self.signs))


def log_odds(weights: Weights, signs: Signs) -> float:
    return weights.get("", 0) + sum(size * weights.get(sign, 0) for sign, size in signs.items())


def proposed(pairs: Iterable[Pair], passages: int, scales: Scales) -> list[Suspect]:
    return shortlist((Suspect(pair, pair.signs()).weighed(scales.propose) for pair in pairs), passages)


def conflicts(
    judge: Entailment, hub: str | None, suspects: Sequence[Suspect], scales: Scales
) -> list[Suspect]:
    """The surest first."""
    verified = [each.weighed(scales.verify) for each in heard(judge, suspects)]
    confirm = scales.confirm_by_state if hub == scales.judge else scales.confirm
    confirmed = [
        each.weighed(confirm) for each in heard_again(judge, [v for v in verified if v.odds > VERIFIED])
    ]
    return sorted((each for each in confirmed if each.odds > CONFIRMED), key=lambda each: -each.odds)


def shortlist(suspects: Iterable[Suspect], passages: int) -> list[Suspect]:
    """The likeliest on a page of that many passages."""
    taken, chosen = Counter[str](), []
    for suspect in sorted((each for each in suspects if each.odds > PROPOSED), key=lambda each: -each.odds):
        taken[page := suspect.pair.earlier.page] += 1
        if taken[page] <= _MOST_AN_EARLIER_PAGE:
            chosen.append(suspect)
    return chosen[: _MOST_A_PAGE + passages // _PASSAGES_FOR_ONE_MORE]


def heard(judge: Entailment, suspects: Sequence[Suspect]) -> list[Suspect]:
    """With the signs of whether the later passage contradicts the earlier."""
    verdicts = judge.weigh_all([(each.pair.earlier.in_context, each.pair.later.text) for each in suspects])
    result = []
    for suspect, verdict in zip(suspects, verdicts, strict=True):
        # Neither a likely pair that the model clears, nor an unlikely one that it doubts, is a conflict.
        both = suspect.odds / (1 + math.exp(4 - _logit(verdict.contradiction)))
        standing = {
            "heard: proposed": suspect.odds,
            "heard: likely": max(0, suspect.odds),
            "heard: both": both,
        }
        result.append(suspect._replace(signs={**suspect.signs, **standing, **_signs("forward", verdict)}))
    return result


def heard_again(judge: Entailment, suspects: Sequence[Suspect]) -> list[Suspect]:
    """With the signs of whether it still does after what came between, and the other way round."""
    explained = judge.weigh_all([(_with_between(each.pair), each.pair.later.text) for each in suspects])
    backward = judge.weigh_all([(each.pair.later.in_context, each.pair.earlier.text) for each in suspects])
    return [
        suspect._replace(signs={**suspect.signs, **_signs("explained", first), **_signs("backward", second)})
        for suspect, first, second in zip(suspects, explained, backward, strict=True)
    ]


def _with_between(pair: Pair) -> str:
    rare, either = pair.rarity.of, pair.earlier.topics | pair.later.topics
    closest = sorted(
        pair.between, key=lambda each: -rare(each.topics & either) - rare(each.topics & pair.shared)
    )
    told = (each.text for each in pair.between if each in closest[:_MOST_BETWEEN])
    return " ".join([pair.earlier.in_context, *told])


def _signs(way: str, verdict: Verdict) -> Signs:
    against, borne_out = (_logit(chance) / 4 for chance in (verdict.contradiction, verdict.entailment))
    return {
        f"heard: {way}": against,
        f"heard: {way}, clearly": max(0, against - 0.75),
        f"heard: {way}, surely": max(0, against - 1.5),
        f"heard: {way}, borne out": borne_out,
        **{f"state: {way} {at}": size for at, size in enumerate(verdict.state)},
    }


def _logit(chance: float) -> float:
    return math.log((chance + 1e-6) / (1 - chance + 1e-6))
