"""What a run found, and its aggregates. The target episode is the unit of every interval."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from math import inf
from statistics import fmean

from evaluators.health.words import words_of
from evaluators.intervals import Estimate, difference, mean_of
from pipelines.models.calls import total
from story.story import Story
from studio.bench.horizon.cases import Case, Design
from studio.bench.horizon.judging import Control, Marks
from studio.bench.horizon.plans import EpisodePlan
from studio.bench.horizon.writing import LEDGERS, Attempt, Ledger
from studio.compare.values import Cost

Column = list[float | None]
# What a measure can be. With few targets, an interval would reach far beyond that.
_SHARE, _RANGES = (0, 1), {"themes": (0, inf), "arc": (0, inf), "meaning": (-1, 1)}
_PEAKS = ("loading_seconds", "memory_gb", "card_gb")


@dataclass
class Entry:
    """One writer's. A case that has not been run is in neither of its maps."""

    name: str
    design: Design
    attempts: dict[tuple[Case, Ledger], Attempt] = field(default_factory=dict)
    marks: dict[tuple[Case, Ledger], Marks] = field(default_factory=dict)
    # Of reading each given episode into the ledger, if the writer did that.
    reading: list[Cost] = field(default_factory=list)

    def column(self, metric: str, horizon: int, ledger: Ledger) -> Column:
        """By target."""
        found = (self.marks.get((Case(target, horizon), ledger)) for target in self.design.targets)
        return [marks.measures[metric].value if marks else None for marks in found]

    def mean(self, metric: str, horizon: int, ledger: Ledger) -> Estimate | None:
        return _level(metric, mean_of(self.column(metric, horizon, ledger)))

    def overall(self, metric: str, ledger: Ledger) -> Estimate | None:
        nothing: Column = [0] * len(self.design.targets)
        return _level(
            metric, _pooled((nothing, self.column(metric, h, ledger)) for h in self.design.horizons)
        )

    def gain(self, metric: str, horizon: int) -> Estimate | None:
        """On less off."""
        return _gap(
            metric, difference(self.column(metric, horizon, "off"), self.column(metric, horizon, "on"))
        )

    def overall_gain(self, metric: str) -> Estimate | None:
        pairs = (
            (self.column(metric, horizon, "off"), self.column(metric, horizon, "on"))
            for horizon in self.design.horizons
        )
        return _gap(metric, _pooled(pairs))

    def lead(self, other: "Entry", metric: str) -> Estimate | None:
        """This less the other, over all horizons, with the ledger on."""
        pairs = (
            (other.column(metric, horizon, "on"), self.column(metric, horizon, "on"))
            for horizon in self.design.horizons
        )
        return _gap(metric, _pooled(pairs))

    def slide(self, metric: str, ledger: Ledger) -> Estimate | None:
        """The longest horizon less the shortest."""
        first, *others = self.design.horizons
        ends = (self.column(metric, horizon, ledger) for horizon in (first, *others[-1:]))
        return _gap(metric, difference(*ends)) if others else None

    def counts(self, ledger: Ledger) -> dict[str, int]:
        made = self._made(ledger)
        return {
            "episodes": len(made),
            "episodes_failed": sum(not each.texts for each in made),
            "episodes_not_run": len(self.design.cases) - len(made),
            "scenes": sum(len(each.texts) + len(each.failures) for each in made),
            "scenes_failed": sum(len(each.failures) for each in made),
            "scenes_repaired": sum(bool(page.repaired) for each in made for page in each.pages.revisions),
            "words": sum(len(words_of(text)) for each in made for text in each.texts),
        }

    def cost(self, ledger: Ledger) -> Cost:
        return summed([each.cost for each in self._made(ledger)])

    def seconds(self, ledger: Ledger) -> float:
        return sum(each.seconds for each in self._made(ledger))

    @property
    def unchanged(self) -> tuple[int, int]:
        """The cases in which the ledger changed no word, and all that were written both ways."""
        sides = ([self.attempts.get((case, side)) for side in LEDGERS] for case in self.design.cases)
        same = [on.texts == off.texts for on, off in sides if on and off and on.texts and off.texts]
        return sum(same), len(same)

    def _made(self, ledger: Ledger) -> list[Attempt]:
        return [attempt for (_, side), attempt in self.attempts.items() if side == ledger]


@dataclass
class Results:
    story: Story
    # Each episode's true words.
    texts: Sequence[str]
    design: Design
    seed: int
    plans: dict[int, EpisodePlan]
    entries: list[Entry]
    controls: dict[int, dict[Control, Marks]]
    judges: list[str]
    judging_seconds: float
    # What to bear in mind, and what could not be done.
    cautions: list[str]
    problems: list[str]

    def control(self, name: Control, metric: str) -> Estimate | None:
        return _level(metric, mean_of([each[name].measures[metric].value for each in self.controls.values()]))


def summed(costs: Sequence[Cost]) -> Cost:
    """Times and tokens add up, and are unknown if any is. Of loading and memory, it is the most."""
    costs = [cost for cost in costs if cost.seconds is not None]
    if not costs:
        return Cost()
    each = {name: [getattr(cost, name) for cost in costs] for name in Cost.model_fields}
    most = {name: max(filter(None, each[name]), default=None) for name in _PEAKS}
    return Cost.model_validate({name: total(values) for name, values in each.items()} | most)


def _level(metric: str, estimate: Estimate | None) -> Estimate | None:
    return estimate and estimate.within(*_RANGES.get(metric, _SHARE))


def _gap(metric: str, estimate: Estimate | None) -> Estimate | None:
    least, most = _RANGES.get(metric, _SHARE)
    return estimate and estimate.within(least - most, most - least)


def _pooled(pairs: Iterable[tuple[Column, Column]]) -> Estimate | None:
    """The second less the first. One target's horizons share a plan and a seed, and so count as one case."""
    gaps: dict[int, list[float]] = {}
    for first, second in pairs:
        for target, (one, other) in enumerate(zip(first, second, strict=True)):
            if one is not None and other is not None:
                gaps.setdefault(target, []).append(other - one)
    return mean_of([fmean(each) for each in gaps.values()])
