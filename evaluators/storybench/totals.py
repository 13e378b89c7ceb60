"""A system's seven parts and its total, over valid outputs and with missing ones as zero."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, partial
from statistics import fmean

import numpy as np

from evaluators.intervals import Estimate, bootstrap
from evaluators.storybench.fitness import Fitness
from evaluators.storybench.values import AUTOMATIC, NEEDS, PARTS, RUBRICS, TITLES, Part, Scored
from story.transition import MODALITIES, Modality
from story.value import Value

# For each rubric, the judges whose marks count.
Panel = Mapping[Part, Sequence[str]]


class Figure(Value):
    """None is that nothing was scored."""

    valid: Estimate | None
    zero_filled: Estimate | None


class Totals(Value):
    total: Figure
    # Automatic scores are out of 1, and rubrics out of 10.
    parts: dict[Part, Figure]
    # Out of 10 and zero-filled, from the kinds of score that all three have.
    modalities: dict[Modality, float]
    weakest: Modality | None
    # The parts that the total over valid outputs lacks, and those that are not measured as the protocol has it.
    missing: tuple[Part, ...]
    substituted: tuple[Part, ...]
    # Sentences that say so. Show them wherever the total is shown.
    caveats: tuple[str, ...]

    @property
    def parts_counted(self) -> str:
        substituted = f", {len(self.substituted)} substituted" if self.substituted else ""
        return f"{len(PARTS) - len(self.missing)} of {len(PARTS)} parts{substituted}"


def panel_of(tested: Iterable[Fitness]) -> Panel:
    fit = [each for each in tested if each.fit]
    return {rubric: [each.judge for each in fit if each.judge and each.part == rubric] for rubric in RUBRICS}


def totals(cases: Sequence[Scored], panel: Panel) -> Totals:
    sheet = _Sheet(cases, panel)
    parts = {part: _figure(sheet, partial(sheet.part, part)) for part in PARTS}
    counted = {filled: list(sheet.parts(filled, sheet.whole)) for filled in (False, True)}
    missing = tuple(part for part in PARTS if part not in counted[False])
    unlike = {part: _substitutions(cases, part, panel) for part in counted[False]}
    modalities = _modalities(sheet.parts(True, sheet.whole))
    lowest = [each for each, value in modalities.items() if value == min(modalities.values())]
    return Totals(
        total=_figure(sheet, lambda filled, draw: _total(sheet.parts(filled, draw), counted[filled])),
        parts=parts,
        modalities=modalities,
        weakest=lowest[0] if len(lowest) == 1 else None,
        missing=missing,
        substituted=tuple(part for part, said in unlike.items() if said),
        caveats=(
            *_lacking(cases, missing, panel),
            *(f"{TITLES[part]}: {each}" for part, said in unlike.items() for each in said),
            *_unjudged(cases, counted[False], panel),
        ),
    )


def lead(first: Sequence[Scored], second: Sequence[Scored], panel: Panel) -> Figure:
    """The second system's total less the first's, on the same transitions and the parts that both have."""
    one, other = _Sheet(first, panel), _Sheet(second, panel)

    def gap(filled: bool, draw: tuple[int, ...]) -> float | None:
        shared = [part for part in one.parts(filled, one.whole) if part in other.parts(filled, one.whole)]
        before, after = (_total(sheet.parts(filled, draw), shared) for sheet in (one, other))
        return None if before is None or after is None else after - before

    return _figure(one, gap)


class _Sheet:
    """Sums by book, since a book's pages are resampled together. One book alone is resampled by page."""

    def __init__(self, cases: Sequence[Scored], panel: Panel) -> None:
        self._scorers = [(part, judge) for part in PARTS for judge in _scorers(part, panel)]
        books = list(dict.fromkeys(case.book for case in cases))
        self.whole = tuple(range(len(books) if len(books) > 1 else len(cases)))
        self._sums = np.zeros((len(self.whole), len(self._scorers), 4))
        for at, case in enumerate(cases):
            values = [(case.value(part, judge), case.has(part)) for part, judge in self._scorers]
            row = [(value or 0, value is not None, made, 1) for value, made in values]
            self._sums[books.index(case.book) if len(books) > 1 else at] += row
        self.parts = cache(self._parts)

    def part(self, part: Part, filled: bool, draw: tuple[int, ...]) -> float | None:
        return self.parts(filled, draw).get(part)

    def _parts(self, filled: bool, draw: tuple[int, ...]) -> dict[Part, float]:
        means: dict[Part, list[float]] = {}
        sums = self._sums[list(draw)].sum(axis=0).tolist()
        for (part, _), (total, judged, made, cases) in zip(self._scorers, sums, strict=True):
            # Scaling the mean, rather than adding zeros to it, keeps a judge's failures from lowering it.
            if judged or (filled and cases and not made):
                means.setdefault(part, []).append(total / (judged or 1) * (made / cases if filled else 1))
        return {part: fmean(each) for part, each in means.items()}


def _scorers(part: Part, panel: Panel) -> Sequence[str | None]:
    return [None] if part in AUTOMATIC else panel.get(part, ())


def _figure(sheet: _Sheet, statistic: Callable[[bool, tuple[int, ...]], float | None]) -> Figure:
    def of(filled: bool, draw: Sequence[int]) -> float | None:
        return statistic(filled, tuple(draw))

    valid, zero_filled = (bootstrap(sheet.whole, partial(of, filled)) for filled in (False, True))
    return Figure(valid=valid, zero_filled=zero_filled)


def _total(values: Mapping[Part, float], parts: Sequence[Part]) -> float | None:
    if not parts or not all(part in values for part in parts):
        return None
    return fmean(values[part] * (10 if part in AUTOMATIC else 1) for part in parts)


def _modalities(values: Mapping[Part, float]) -> dict[Modality, float]:
    """Like is set against like: the automatic scores, and the rubrics, count only where all three are there."""
    kinds: list[Sequence[Part]] = [AUTOMATIC, MODALITIES]
    parts = [part for kind in kinds if all(part in values for part in kind) for part in kind]
    means = {each: _total(values, [part for part in parts if NEEDS[part] == (each,)]) for each in MODALITIES}
    return {each: mean for each, mean in means.items() if mean is not None}


def _lacking(cases: Sequence[Scored], missing: Sequence[Part], panel: Panel) -> Iterator[str]:
    if missing:
        yield f"The total over valid outputs has {len(PARTS) - len(missing)} of its {len(PARTS)} parts."
    for part in missing:
        if not _scorers(part, panel):
            yield f"{TITLES[part]}: left out, since no judge was shown to be fit for it."
        elif not any(case.has(part) for case in cases):
            yield f"{TITLES[part]}: there was no output to score, so it is zero in the zero-filled total."
        else:
            yield f"{TITLES[part]}: left out, since none of the outputs could be scored."


def _substitutions(cases: Sequence[Scored], part: Part, panel: Panel) -> list[str]:
    measures = [each for case in cases for name, each in case.measures.items() if name == part]
    replies = [
        each
        for case in cases
        for judge in panel.get(part, ())
        for name, each in case.marks.get(judge, {}).items()
        if name == part and each.marks
    ]
    said = [*(caveat for each in measures for caveat in each.caveats), *(each.caveat for each in replies)]
    return list(dict.fromkeys(filter(None, said)))


def _unjudged(cases: Sequence[Scored], parts: Sequence[Part], panel: Panel) -> Iterator[str]:
    for part in parts:
        made = [case for case in cases if case.has(part)]
        for judge in _scorers(part, panel):
            if count := sum(case.value(part, judge) is None for case in made):
                by = f" by {judge}" if judge else ""
                yield f"{TITLES[part]}: {count} of {len(made)} outputs could not be scored{by}."
