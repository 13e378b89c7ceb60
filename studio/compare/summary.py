"""What a comparison's steps add up to: each measure's means, the paired differences, failures and cautions."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from typing import Literal, NamedTuple

from evaluators.intervals import Estimate, difference, mean_of
from story.score import METERS, Meter
from story.value import Value
from studio.compare.cautions import cautions
from studio.compare.columns import Column, Outcome
from studio.compare.systems import SystemKind, system_kind
from studio.compare.values import MAKERS, NOUNS, Cost, Maker

Better = Literal["higher", "lower"] | None
# With fewer, a run of luck gives a narrow interval too often.
LEAST_PAIRS = 5
SCALES = {"meter": (0, 1), "mark": (1, 10)}
_JUDGED: dict[Meter, Maker] = {
    "direction": "writer",
    "picture": "picture",
    "voice": "speech",
    "look": "picture",
    "continuity": "writer",
}


class Gap(Value):
    """The second line-up less the first, over the steps that both have."""

    first: int
    second: int
    difference: Estimate
    # The one that is better by more than chance, if either is.
    ahead: int | None


class Measure(Value):
    name: str
    title: str
    kind: Literal["meter", "mark", "cost", "count"]
    better: Better
    # By line-up, and then by trial. None was not judged or measured, or is an earlier trial's over again.
    values: tuple[tuple[float | None, ...], ...]
    means: tuple[Estimate | None, ...]
    gaps: tuple[Gap, ...]

    @property
    def digits(self) -> int:
        return 0 if self.kind == "count" or self.name.endswith("_tokens") else 2


class Standing(Value):
    label: str
    system: SystemKind
    # How many parts its models failed to make, and how many they could not be run for.
    failures: dict[Maker, int]
    unavailable: dict[Maker, int]
    # The first loading of each maker, and the most that it held.
    loading_seconds: dict[Maker, float | None]
    memory_gb: dict[Maker, float | None]
    card_gb: dict[Maker, float | None]


class Summary(Value):
    trials: int
    lineups: tuple[Standing, ...]
    measures: tuple[Measure, ...]
    # In plain words: what the intervals allow to be said, and what to bear in mind.
    verdict: tuple[str, ...]
    flags: tuple[str, ...]


class _Gauge(NamedTuple):
    name: str
    title: str
    kind: Literal["meter", "mark", "cost", "count"]
    better: Better
    # The part that it is a measure of.
    role: Maker
    read: Callable[[Column], float | None]


def summary(outcome: Outcome) -> Summary:
    asked = outcome.comparison
    lineups = [_standing(columns) for columns in zip(*outcome.rows, strict=True)]
    measures = [each for gauge in _gauges(outcome) if any((each := _measured(outcome, gauge)).means)]
    return Summary(
        trials=len(asked.trials),
        lineups=tuple(lineups),
        measures=tuple(measures),
        verdict=tuple(_verdict(lineups, measures)),
        flags=cautions(outcome),
    )


def _gauges(outcome: Outcome) -> Iterator[_Gauge]:
    asked = outcome.comparison
    for meter in METERS:
        yield _Gauge(meter, meter.capitalize(), "meter", "higher", _JUDGED[meter], _score(meter))
    for judge in asked.judges:
        yield _Gauge(
            f"mark {judge}", f"Mark from {judge}, out of 10", "mark", "higher", "writer", _mark(judge)
        )
    for role in asked.varied:
        title = f"Seconds for the {NOUNS[role]}"
        yield _Gauge(f"{role}_seconds", title, "cost", "lower", role, _cost(role, lambda cost: cost.seconds))
    if "writer" in asked.varied:
        for name, title, better, read in _WRITERS_COSTS:
            yield _Gauge(name, title, "cost", better, "writer", _cost("writer", read))
        yield _Gauge("words", "Words on the page", "count", None, "writer", _length)


def _score(meter: Meter) -> Callable[[Column], float | None]:
    return lambda column: column.scores[meter].value


def _mark(judge: str) -> Callable[[Column], float | None]:
    return lambda column: column.marks[judge].mean if judge in column.marks else None


def _cost(role: Maker, read: Callable[[Cost], float | None]) -> Callable[[Column], float | None]:
    """A model that gives up, or whose server does, is no quicker for it."""

    def of(column: Column) -> float | None:
        cost = column.cost(role)
        return read(cost) if cost and not cost.broken and role not in column.failures else None

    return of


def _rate(cost: Cost) -> float | None:
    return cost.reply_tokens / cost.seconds if cost.reply_tokens and cost.seconds else None


def _length(column: Column) -> float | None:
    return None if column.text is None else len(column.text.split())


_WRITERS_COSTS: tuple[tuple[str, str, Better, Callable[[Cost], float | None]], ...] = (
    ("prompt_tokens", "Tokens read", None, lambda cost: cost.prompt_tokens),
    ("reply_tokens", "Tokens written", None, lambda cost: cost.reply_tokens),
    ("tokens_a_second", "Tokens written a second", None, _rate),
    ("unusable_replies", "Unusable replies", "lower", lambda cost: cost.unusable),
)


def _measured(outcome: Outcome, gauge: _Gauge) -> Measure:
    asked, values = outcome.comparison, list[list[float | None]]()
    for lineup in range(len(asked.contenders)):
        seen = set[str]()
        values.append([])
        for trial, row in enumerate(outcome.rows):
            key = asked.key(trial, lineup, gauge.role)
            values[-1].append(None if key in seen else gauge.read(row[lineup]))
            seen.add(key)
    least, most = SCALES.get(gauge.kind, (0, math.inf))
    gaps = [
        Gap(
            first=first,
            second=second,
            difference=gap.within(least - most, most - least),
            ahead=_ahead(gap, gauge.better, first, second),
        )
        for first, second in combinations(range(len(values)), 2)
        if (gap := difference(values[first], values[second]))
    ]
    return Measure(
        name=gauge.name,
        title=gauge.title,
        kind=gauge.kind,
        better=gauge.better,
        values=tuple(map(tuple, values)),
        means=tuple([mean and mean.within(least, most) for mean in map(mean_of, values)]),
        gaps=tuple(gaps),
    )


def _ahead(gap: Estimate, better: Better, first: int, second: int) -> int | None:
    if not better or gap.cases < LEAST_PAIRS or not gap.excludes_zero:
        return None
    return second if (gap.value > 0) == (better == "higher") else first


def _standing(columns: Sequence[Column]) -> Standing:
    failed = {role: [each.parts[role] for each in columns if role in each.failures] for role in MAKERS}
    costs = {role: [cost for each in columns if (cost := each.cost(role))] for role in MAKERS}

    def known(role: Maker, field: str) -> list[float]:
        return [value for cost in costs[role] if (value := getattr(cost, field)) is not None]

    return Standing(
        label=columns[0].contender.label,
        system=system_kind(columns[0].contender),
        failures={role: sum(not part.unavailable for part in parts) for role, parts in failed.items()},
        unavailable={role: sum(part.unavailable for part in parts) for role, parts in failed.items()},
        loading_seconds={role: next(iter(known(role, "loading_seconds")), None) for role in MAKERS},
        memory_gb={role: max(known(role, "memory_gb"), default=None) for role in MAKERS},
        card_gb={role: max(known(role, "card_gb"), default=None) for role in MAKERS},
    )


def _verdict(lineups: Sequence[Standing], measures: Sequence[Measure]) -> Iterator[str]:
    for each in lineups:
        for counts, told in ((each.failures, "failed to make"), (each.unavailable, "could not be run for")):
            if lost := [f"the {NOUNS[role]} {_times(count)}" for role, count in counts.items() if count]:
                yield f"{each.label} {told} {' and '.join(lost)}."
    ranked = [each for each in measures if each.better]
    if max((gap.difference.cases for each in ranked for gap in each.gaps), default=0) < LEAST_PAIRS:
        yield f"It takes {LEAST_PAIRS} steps that both line-ups finished to tell a difference from luck."
        return
    for first, second in combinations(range(len(lineups)), 2):
        gaps = [
            (each, gap) for each in ranked for gap in each.gaps if (gap.first, gap.second) == (first, second)
        ]
        for one, other in ((first, second), (second, first)):
            if won := [_lowered(each.title) for each, gap in gaps if gap.ahead == one]:
                yield f"{lineups[one].label} does better than {lineups[other].label} on: {'; '.join(won)}."
        if gaps and all(gap.ahead is None for _, gap in gaps):
            yield f"{lineups[first].label} and {lineups[second].label} are too close to call."


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def _lowered(title: str) -> str:
    return title[0].lower() + title[1:]
