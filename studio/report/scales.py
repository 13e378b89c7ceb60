"""Where a figure falls along a plot."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from studio.report.figures import estimate_of
from studio.report.values import Figure

_STEPS = 4


@dataclass(frozen=True)
class Scale:
    low: float
    high: float

    def at(self, value: float) -> float:
        """In hundredths of the way along. What lies past an end stands at it."""
        return round(100 * min(1, max(0, (value - self.low) / (self.high - self.low))), 2)

    @property
    def ticks(self) -> list[float]:
        step = _step(self.high - self.low)
        first, last = math.ceil(self.low / step - 1e-9), math.floor(self.high / step + 1e-9)
        return [round(count * step, 12) for count in range(first, last + 1)]


def scale_of(figures: Iterable[Figure], ends: tuple[float, float] | None = None) -> Scale:
    """With no `ends`, round ones that hold every interval. Given ends give way only to a figure itself."""
    known = [each for each in map(estimate_of, figures) if each]
    reaches = ends or [end for each in known for end in (each.low, each.high) if end is not None]
    points = [*reaches, *(each.value for each in known)] or [0.0]
    low, high = min(points), max(points)
    if math.isclose(low, high, abs_tol=1e-9):
        low, high = (min(low, 0), max(high, 0)) if abs(low) > 1e-9 else (0, 1)
    if (low, high) == ends:
        return Scale(low, high)
    step = _step(high - low)
    return Scale(math.floor(low / step + 1e-9) * step, math.ceil(high / step - 1e-9) * step)


def _step(span: float) -> float:
    power = 10 ** math.floor(math.log10(span / _STEPS))
    return next(each * power for each in (1, 2, 5, 10) if span / (each * power) <= _STEPS + 1)
