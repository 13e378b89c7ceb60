"""Means with their 95% intervals. None among the values is "could not judge", and is left out."""

from collections.abc import Callable, Sequence
from typing import TypeVar

import numpy as np

from story.value import Value

T = TypeVar("T")
RESAMPLES = 2000


class Estimate(Value):
    """One case gives no interval."""

    value: float
    low: float | None = None
    high: float | None = None
    cases: int

    @property
    def excludes_zero(self) -> bool:
        return self.low is not None and self.high is not None and not self.low <= 0 <= self.high

    def within(self, least: float, most: float) -> "Estimate":
        """Without the part of its interval where the truth cannot lie, such as a negative time."""
        if self.low is None or self.high is None:
            return self
        return self.but(low=max(self.low, least), high=min(self.high, most))


def mean_of(values: Sequence[float | None]) -> Estimate | None:
    """By Student's t, which is honest about a handful of cases."""
    # It is slow to load, and every command loads this module.
    from scipy.stats import t

    known = np.array([value for value in values if value is not None], dtype=float)
    if (count := len(known)) < 2:
        return Estimate(value=known[0], cases=1) if count else None
    mean, reach = known.mean(), t.ppf(0.975, count - 1) * known.std(ddof=1) / count**0.5
    return Estimate(value=mean, low=mean - reach, high=mean + reach, cases=count)


def difference(first: Sequence[float | None], second: Sequence[float | None]) -> Estimate | None:
    """The second less the first, over the cases that both have."""
    pairs = zip(first, second, strict=True)
    return mean_of([other - one for one, other in pairs if one is not None and other is not None])


def bootstrap(
    cases: Sequence[T], statistic: Callable[[Sequence[T]], float | None], seed: int = 0
) -> Estimate | None:
    """By percentiles. Cases that depend on each other, such as one book's pages, should be passed as one."""
    if not cases or (value := statistic(cases)) is None:
        return None
    if len(cases) < 2:
        return Estimate(value=value, cases=1)
    draws = np.random.default_rng(seed).integers(len(cases), size=(RESAMPLES, len(cases)))
    found = [each for draw in draws if (each := statistic([cases[at] for at in draw])) is not None]
    low, high = np.percentile(found, (2.5, 97.5))
    return Estimate(value=value, low=low, high=high, cases=len(cases))
