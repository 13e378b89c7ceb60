"""A run's results as the figures that are printed, and as a report."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial

from evaluators.health import METRICS as NINE
from evaluators.intervals import Estimate
from story.wording import counted
from studio.bench.figures import Figures, rounded
from studio.bench.horizon.cases import Case
from studio.bench.horizon.judging import CONTROLS, LOWER_IS_BETTER, METRICS
from studio.bench.horizon.results import Entry, Results, summed
from studio.bench.horizon.writing import LEDGERS, Ledger
from studio.compare.values import Cost
from studio.report import Block, Cell, Facts, LinePlot, Note, Panel, Report, Section, SideBySide, Table

_X = "Horizon h, in episodes"
_OURS = {"meaning": "Cosine", "contradictions": "Share of pages"}
_NOTES = {
    "beats": "It goes by words, so a retelling in other words scores low.",
    "meaning": "It sees through other words, and is blind to order. An unrelated episode gets about 0.",
    "contradictions": "The ledger’s repair uses the meter that judges this, which favours the ledger.",
    "threads": "It counts the threads of the given episodes too, so only on less off tells of the writer.",
}
_NOTES |= dict.fromkeys(("rules", "order"), _NOTES["contradictions"])
_COSTS = {
    "seconds": "Writer’s seconds",
    "loading_seconds": "Loading, seconds",
    "prompt_tokens": "Prompt tokens",
    "reply_tokens": "Reply tokens",
    "unusable": "Replies asked for again",
    "memory_gb": "Peak memory, GB",
    "card_gb": "On the card, GB",
}


def figures(results: Results) -> Figures:
    """A figure that could not be judged is null."""
    design = results.design

    def curve(at: Callable[[int], Estimate | None], overall: Estimate | None) -> Figures:
        return {**{str(h): at(h) for h in design.horizons}, "all": overall}

    def measure(entry: Entry, metric: str) -> Figures:
        return {
            **{
                side: curve(partial(entry.mean, metric, ledger=side), entry.overall(metric, side))
                for side in LEDGERS
            },
            "on_less_off": curve(partial(entry.gain, metric), entry.overall_gain(metric)),
            "longest_less_shortest": {side: entry.slide(metric, side) for side in LEDGERS},
            **({} if entry is first else {"less_first_writer": entry.lead(first, metric)}),
        }

    first = results.entries[0]
    found = {
        "story": results.story.title,
        "episodes": len(results.texts),
        "horizons": design.horizons,
        "horizons_too_long": design.beyond,
        "targets": design.targets,
        "same_targets": design.same_targets,
        "seed": results.seed,
        "planners": _planners(results),
        "judges": results.judges,
        "judging_seconds": round(results.judging_seconds, 1),
        "controls": {
            name: {metric: results.control(name, metric) for metric in METRICS} for name in CONTROLS
        },
        "writers": [
            {
                "writer": entry.name,
                **{
                    side: {
                        **entry.counts(side),
                        "seconds": round(entry.seconds(side), 1),
                        "cost": entry.cost(side),
                    }
                    for side in LEDGERS
                },
                "reading_cost": summed(entry.reading) if entry.reading else None,
                "measures": {metric: measure(entry, metric) for metric in METRICS},
            }
            for entry in results.entries
        ],
        "cautions": results.cautions,
        "problems": results.problems,
    }
    return rounded(found, 4)


def report(results: Results) -> Report:
    design = results.design
    asked: dict[str, Cell] = {
        "Horizons": _listed(design.horizons),
        "Target episodes": f"{_listed(design.targets)}, of {len(results.texts)}",
        "Scene plans by": _listed(_planners(results)),
        "Judges": _listed([*results.judges, "word lists and rules"]),
        "Seed": str(results.seed),
    }
    summary: list[Block] = [
        *(Note(each, "warning") for each in results.problems),
        *(Note(_verdict(entry), "verdict") for entry in results.entries if entry.attempts),
        Facts(asked),
        *map(Note, results.cautions),
        *_differences(results),
    ]
    return Report(
        f"Long horizons: {results.story.title}",
        "Each writer is given episodes 1 to k and only the scene plan of episode k + h, and writes that episode, "
        "with the ledger on and off. Intervals are 95%, over target episodes.",
        [
            Section("Summary", summary),
            Section("What the scores mean", [_controls(results)]),
            Section("Against the horizon", list(_curves(results))),
            Section("Failures and cost", list(_costs(results))),
            Section("What was written", list(_episodes(results))),
        ],
        figures(results),
    )


def _verdict(entry: Entry) -> str:
    gains = {metric: gain for metric in METRICS if (gain := entry.overall_gain(metric)) and gain.cases > 1}
    if not gains:
        return f"{entry.name}: too few episodes could be judged to say what the ledger changes."
    moved: dict[str, list[str]] = {}
    for metric, gain in gains.items():
        if gain.excludes_zero:
            way = "better" if (gain.value < 0) == (metric in LOWER_IS_BETTER) else "worse"
            moved.setdefault(way, []).append(METRICS[metric].lower().replace("f1", "F1"))
    judged = f"the {counted(len(gains), 'measure')} that could be judged"
    if not moved:
        return f"{entry.name}: the ledger made no clear difference to any of {judged}."
    ways = " ".join(f"It did {way} on {_listed(names)}." for way, names in sorted(moved.items()))
    return f"{entry.name}, with the ledger: {ways} Of {judged}, one may well differ by chance."


def _differences(results: Results) -> Iterator[Table]:
    first, horizons = results.entries[0], results.design.horizons
    span = f"h = {horizons[-1]} less h = {horizons[0]}"
    for entry in (each for each in results.entries if each.attempts):
        columns = {"On less off, all horizons": {metric: entry.overall_gain(metric) for metric in METRICS}}
        for side in LEDGERS if horizons[1:] else ():
            columns[f"{span}, {side}"] = {metric: entry.slide(metric, side) for metric in METRICS}
        if entry is not first:
            columns[f"Less {first.name}, on"] = {metric: entry.lead(first, metric) for metric in METRICS}
        rows = [(_titled(metric), *(each[metric] for each in columns.values())) for metric in METRICS]
        note = "Each is paired by target episode. A dash could not be judged."
        yield Table(f"{entry.name}: differences", ("Measure", *columns), rows, note, digits=3)


def _controls(results: Results) -> Table:
    entries = [each for each in results.entries if each.attempts]
    rows = [
        (_titled(metric), *controls, *(entry.overall(metric, "on") for entry in entries))
        for metric in METRICS
        if any(controls := [results.control(name, metric) for name in CONTROLS])
    ]
    return Table(
        "Controls, and each writer over all horizons",
        ("Measure", *(name.capitalize() for name in CONTROLS), *(_side(entry, "on") for entry in entries)),
        rows,
        "No writer made the controls. The true episode is the ceiling, and the plan copied out is what the plan "
        "gives away. The episode before leads up to the plot, and a distant one has only the same world.",
        digits=3,
    )


def _curves(results: Results) -> Iterator[Block]:
    horizons, entries = results.design.horizons, [each for each in results.entries if each.attempts]
    plotted = []
    for metric, title in METRICS.items():
        series: dict[str, Mapping[float, Estimate | None]] = {
            _side(entry, side): {h: entry.mean(metric, h, side) for h in horizons}
            for entry in entries
            for side in LEDGERS
        }
        if any(point for points in series.values() for point in points.values()):
            plotted.append(metric)
            way = "Lower is better." if metric in LOWER_IS_BETTER else "Higher is better."
            notes = [way, _NOTES.get(metric), "It is not one of the paper’s nine." * (metric in _OURS)]
            unit, scale = (
                (_OURS[metric], (0, 1)) if metric in _OURS else (NINE[metric].unit, NINE[metric].scale)
            )
            yield LinePlot(title, unit, "Writer", _X, series, " ".join(filter(None, notes)), scale, digits=3)
    for entry in entries:
        gains = [(_titled(metric), *(entry.gain(metric, h) for h in horizons)) for metric in plotted]
        columns = ("Measure", *(f"h = {h}" for h in horizons))
        yield Table(
            f"{entry.name}: ledger on less off", columns, gains, "Paired by target episode.", digits=3
        )
    whys = Counter(
        (title, marks.measures[metric].evidence)
        for metric, title in METRICS.items()
        for entry in entries
        for marks in entry.marks.values()
        if marks.measures[metric].value is None
    )
    if whys:
        note = "They are left out of the means. A measure with no episode judged has no plot."
        rows = [(*why, count) for why, count in whys.items()]
        yield Table("Not judged", ("Measure", "Why", "Episodes"), rows, note, keys=2)


def _costs(results: Results) -> Iterator[Block]:
    sides = [(entry, side) for entry in results.entries for side in LEDGERS]
    counts = {_side(entry, side): entry.counts(side) for entry, side in sides}
    yield Table(
        "Episodes and failures",
        ("Writer", *(name.replace("_", " ").capitalize() for name in next(iter(counts.values())))),
        [(name, *each.values()) for name, each in counts.items()],
        "A failed scene is missing from its episode, which is scored as it stands. An episode with none is not scored.",
    )
    costs: list[tuple[str, float | None, Cost]] = [
        (_side(entry, side), entry.seconds(side), entry.cost(side)) for entry, side in sides if entry.attempts
    ]
    costs += [
        (f"{each.name}, reading the serial", None, summed(each.reading))
        for each in results.entries
        if each.reading
    ]
    yield Table(
        "Cost",
        ("Work", "Seconds in all", *_COSTS.values()),
        [
            *((name, seconds, *(getattr(cost, each) for each in _COSTS)) for name, seconds, cost in costs),
            ("Judging", results.judging_seconds, *[None] * len(_COSTS)),
        ],
        "As it was when the work was done. Seconds in all include recall and the checks before a repair. "
        "Memory includes the model that makes those checks.",
        digits=1,
    )


def _episodes(results: Results) -> Iterator[Block]:
    language = results.story.language
    for target, plan in results.plans.items():
        steps = "\n\n".join(f"{at}. {scene.direction}" for at, scene in enumerate(plan.scenes, 1))
        panels = [
            Panel("The scene plan", steps, language=language),
            Panel("The true episode", results.texts[target - 1], language=language),
        ]
        yield SideBySide(f"Episode {target}", panels)
        for case in (Case(target, h) for h in reversed(results.design.horizons)):
            if written := [
                _panel(entry, case, side, language)
                for entry in results.entries
                for side in LEDGERS
                if (case, side) in entry.attempts
            ]:
                given = f"episodes 1 to {case.given}" if case.given > 1 else "episode 1"
                yield SideBySide(f"Episode {target}, given {given} (h = {case.horizon})", written)


def _panel(entry: Entry, case: Case, side: Ledger, language: str) -> Panel:
    attempt, measures = entry.attempts[case, side], entry.marks[case, side].measures
    return Panel(
        _side(entry, side),
        "\n\n".join(attempt.texts) or None,
        language=language,
        failures=attempt.failures,
        facts={
            title: measures[metric].value
            for metric, title in METRICS.items()
            if measures[metric].value is not None
        },
        evidence={
            "Evidence": [
                " ".join(
                    [
                        f"{title}: {measures[metric].evidence}",
                        *(f"{q.label}: “{q.text}”" for q in measures[metric].quotes[:2]),
                    ]
                )
                for metric, title in METRICS.items()
            ]
        },
    )


def _side(entry: Entry, side: Ledger) -> str:
    return f"{entry.name}, ledger {side}"


def _titled(metric: str) -> str:
    return METRICS[metric] + " (lower is better)" * (metric in LOWER_IS_BETTER)


def _planners(results: Results) -> list[str]:
    return sorted({scene.by for plan in results.plans.values() for scene in plan.scenes})


def _listed(things: Iterable[object]) -> str:
    return ", ".join(map(str, things))
