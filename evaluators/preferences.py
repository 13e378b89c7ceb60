"""What votes say: preference rates and Bradley-Terry strengths, with their 95% intervals."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from evaluators.intervals import Estimate

_Z = 1.959964
# Elo's scale, on which 400 points are odds of ten to one.
AVERAGE, _POINTS = 1000, 400 / math.log(10)
# Of the prior on a log-strength. It keeps an unbeaten model finite, and six wins in six are then the first to
# be told from chance, as by a sign test.
_SPREAD = 1.5


class Choice(NamedTuple):
    """One of several names was preferred. With no winner they tied."""

    among: tuple[str, ...]
    winner: str | None

    def share(self, name: str) -> float:
        return float(name == self.winner) if self.winner else (name in self.among) / len(self.among)


def rate(won: float, cases: int) -> Estimate:
    """With Wilson's interval, which stays between 0 and 1 and never shrinks to a point."""
    middle = (won + _Z**2 / 2) / (cases + _Z**2)
    reach = _Z * math.sqrt(won * (cases - won) / cases + _Z**2 / 4) / (cases + _Z**2)
    share = won / cases
    low, high = min(share, max(0, middle - reach)), max(share, min(1, middle + reach))
    return Estimate(value=share, low=low, high=high, cases=cases)


def groups(choices: Sequence[Choice]) -> list[list[Choice]]:
    """Votes say nothing of two names that never met, directly or through others. The largest comes first."""
    met: list[set[str]] = []
    for names in dict.fromkeys(frozenset(choice.among) for choice in choices):
        joined = set(names).union(*(group for group in met if group & names))
        met = [*(group for group in met if not group & names), joined]
    found = [[choice for choice in choices if choice.among[0] in group] for group in met]
    return sorted(found, key=len, reverse=True)


def strengths(choices: Sequence[Choice]) -> dict[str, Estimate]:
    """Of one group, about its mean. A choice among three or four is one observation, by Luce's rule."""
    # It is slow to load, and every command loads this module.
    from scipy.optimize import minimize
    from scipy.special import logsumexp, softmax

    names = sorted({name for choice in choices for name in choice.among})
    present = np.array([[name in choice.among for name in names] for choice in choices])
    won = np.array([sum(choice.share(name) for choice in choices) for name in names])

    def loss(at: np.ndarray) -> tuple[float, np.ndarray]:
        offered = np.where(present, at, -np.inf)
        value = logsumexp(offered, axis=1).sum() - won @ at + at @ at / (2 * _SPREAD**2)
        return value, softmax(offered, axis=1).sum(axis=0) - won + at / _SPREAD**2

    def curvature(at: np.ndarray) -> np.ndarray:
        chances = softmax(np.where(present, at, -np.inf), axis=1)
        return np.diag(chances.sum(axis=0) + 1 / _SPREAD**2) - chances.T @ chances

    best = minimize(loss, np.zeros(len(names)), jac=True, hess=curvature, method="trust-exact", tol=1e-7).x
    centring = np.eye(len(names)) - 1 / len(names)
    reaches = _POINTS * _Z * np.sqrt(np.diag(centring @ np.linalg.inv(curvature(best)) @ centring))
    points = AVERAGE + _POINTS * centring @ best
    return {
        name: Estimate(value=value, low=value - reach, high=value + reach, cases=cases)
        for name, value, reach, cases in zip(
            names, points, reaches, present.sum(axis=0).tolist(), strict=True
        )
    }
