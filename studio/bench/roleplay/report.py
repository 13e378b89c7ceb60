"""The report of a run."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from evaluators.intervals import mean_of
from evaluators.roleplay.judging import TOP
from evaluators.roleplay.metrics import GROUPS, METRICS, Group
from evaluators.roleplay.scores import Scored, compliance_penalty, overall, penalised_by, scene_factor, trend
from story.wording import counted
from studio.bench.roleplay.results import KEYS, Results, figures, lacking, reasons, replies_of
from studio.report import Block, Cell, Facts, IntervalPlot, LinePlot, Note, Report, Section, Table

# Of more episodes than this, the scenes and the evidence would make a page too large to open.
_DETAILED = 12
_SCALE = (0, TOP)
_Named = dict[str, list[Scored]]


def report_of(results: Results) -> Report:
    sections = {
        "Result": _result(results),
        "The twenty metrics": [*_metrics(results), _glossary()],
        "Scene by scene": _scenes(results),
        "Failures and penalties": _failures(results),
        "The judges": _judges(results),
        "What could not be judged": _unjudged(results),
        "Evidence": _evidence(results),
    }
    return Report(
        f"Role-play in “{results.title}”",
        "EvolvingWorld’s metrics, asked in Nextleaf’s own words. Each starts at 50, gains merits and loses demerits. "
        "The scores are no reproduction of the paper’s.",
        [Section(title, blocks) for title, found in sections.items() if (blocks := list(found))],
        figures(results),
    )


def _episodes(results: Results) -> dict[str, Scored]:
    scored = results.scored

    def name(label: str, episode: Scored) -> str:
        if not results.fresh:
            return episode.log.name
        return f"{label}, {episode.log.name.lower()}" if len(scored[label]) > 1 else label

    named: dict[str, Scored] = {}
    for label, episodes in scored.items():
        for number, episode in enumerate(episodes, 1):
            # Two episodes may have one title.
            named[f"{called} ({number})" if (called := name(label, episode)) in named else called] = episode
    return named


def _has_scores(results: Results) -> bool:
    return any(episode.metrics for each in _with_strict(results, _rows).values() for episode in each)


def _names(keys: Iterable[str]) -> str:
    return "; ".join(METRICS[key].name for key in keys)


def _lacks(episodes: Sequence[Scored], group: Group) -> str:
    keys = lacking(episodes, group)
    return "Every metric" if keys == KEYS[group] else _names(keys) or "Nothing"


def _result(results: Results) -> Iterator[Block]:
    yield from (Note(problem, "warning") for problem in results.problems)
    if results.judges and not results.fit:
        yield Note(
            "No judge passed the controls, so nothing that a judge said is given as a result. "
            "Another --judge can judge the same episodes.",
            "verdict",
        )
    yield from (Note(caution, "warning") for caution in results.cautions)
    if results.strict:
        yield Note(
            "Each episode is cut at the first question that its writer failed, though the room went on."
        )
    logs = [episode.log for episode in _episodes(results).values()]
    yield Facts(
        {
            "Written by": ", ".join(dict.fromkeys(name for log in logs for name in log.writers)) or "Nobody",
            "Judged by": ", ".join(judge.name for judge in results.fit) or "No fit judge",
            "Episodes": len(logs),
            "Scenes from the room": sum(log.played for log in logs),
        }
    )
    if not _has_scores(results):
        return
    yield from _differences(results)
    rows = _with_strict(results, _rows)
    for group, keys in KEYS.items():
        partial = any(lacking(episodes, group) for episodes in rows.values())
        yield IntervalPlot(
            f"{group.capitalize()} score",
            "Score",
            "Episodes",
            {name: overall(episodes, keys) for name, episodes in rows.items()},
            f"The mean of {len(keys)} metrics, with its 95% interval{', less those that the next table lists' * partial}.",
            _SCALE,
            digits=1,
        )
    if lacks := [
        (name, group.capitalize(), _lacks(episodes, group))
        for name, episodes in rows.items()
        for group in GROUPS
        if lacking(episodes, group)
    ]:
        note = "Means that lack different metrics cannot be set against each other."
        yield Table("What the means lack", ("Episodes", "Group", "Lacks"), lacks, note, keys=2)


def _with_strict(results: Results, named: Callable[[Results], _Named]) -> _Named:
    """Each that the paper would have ended sooner is followed by itself as ended there."""
    cut, found = named(results.strictly or results), _Named()
    for name, episodes in named(results).items():
        found[name] = episodes
        if [each.log for each in episodes] != [each.log for each in cut[name]]:
            found[f"{name}, strictly"] = cut[name]
    return found


def _rows(results: Results) -> _Named:
    several = any(len(episodes) > 1 for episodes in results.scored.values())
    wholes = {
        f"{label}, all runs" if results.fresh else "All episodes": episodes
        for label, episodes in results.scored.items()
        if several
    }
    return wholes | {name: [episode] for name, episode in _episodes(results).items()}


def _differences(results: Results) -> Iterator[Block]:
    found = list(results.differences())
    for first, second, group, gap, keys in found:
        if not gap:
            continue
        on = f"{'As played, on' if results.strictly else 'On'} {group} ({len(keys)} of {len(KEYS[group])} metrics)"
        ahead, behind = (second, first) if gap.value > 0 else (first, second)
        lead = f"{on}, {ahead} is ahead of {behind} by {abs(gap.value):.1f} points"
        if gap.excludes_zero:
            yield Note(f"{lead}{', in one run each' * (len(results.scored[first]) == 1)}.", "verdict")
        elif round(gap.value, 1):
            yield Note(f"{lead}, which may be chance. More --runs would tell.", "verdict")
        else:
            yield Note(f"{on}, {first} and {second} are level.", "verdict")
    if any(each.found for each in found):
        yield IntervalPlot(
            "Differences",
            "Points",
            "Pair",
            {f"{each.group.capitalize()}: {each.second} less {each.first}": each.found for each in found},
            "On the metrics that both have. Runs are paired by seed or, with one run, scenes by their place.",
            mark=0,
            digits=1,
        )


def _metrics(results: Results) -> Iterator[Block]:
    if not _has_scores(results):
        return
    scored = _with_strict(
        results, lambda each: {label if each.fresh else "Score": own for label, own in each.scored.items()}
    )
    for group, keys in KEYS.items():
        rows = [
            (
                METRICS[key].dimension,
                METRICS[key].name,
                *(overall(each, [key]) for each in scored.values()),
            )
            for key in keys
        ]
        columns = ("Dimension", "Metric", *scored)
        yield Table(
            f"{group.capitalize()} metrics", columns, rows, "After penalties. A dash is unjudged.", 2, 1
        )
    if len(episodes := _episodes(results)) > len(results.scored):
        for group, keys in KEYS.items():
            table = [(name, *map(episode.metrics.get, keys)) for name, episode in episodes.items()]
            yield Table(
                f"{group.capitalize()} metrics by episode", ("Episode", *keys), table, digits=0, view="folded"
            )


def _glossary() -> Table:
    rows = [(metric.key, metric.name, metric.asks) for metric in METRICS.values()]
    return Table("What each metric asks", ("Key", "Metric", "The judge’s question"), rows, view="folded")


def _scenes(results: Results) -> Iterator[Block]:
    if not any(any(episode.by_scene) for episode in _episodes(results).values()):
        return
    for group, keys in KEYS.items():
        series: dict[str, dict[float, float | None]] = {}
        for label, episodes in results.scored.items():
            runs = [episode.scene_means(keys) for episode in episodes]
            runs = runs if results.fresh else [[mean for run in runs for mean in run]]
            means = (mean_of([run[at] for run in runs if at < len(run)]) for at in range(max(map(len, runs))))
            series[label] = {at: mean.value if mean else None for at, mean in enumerate(means, 1)}
        title = f"{group.capitalize()} score by scene"
        if max(map(len, series.values())) > 1:
            yield LinePlot(title, "Score", "Episodes", "Scene", series, "Before penalties.", _SCALE, 1)
    trends = {
        label: [trend(results.stretches(label), keys) for keys in KEYS.values()] for label in results.scored
    }
    if any(map(any, trends.values())):
        yield Table(
            "Trend",
            ("Episodes", *map(str.capitalize, GROUPS)),
            [(label, *slopes) for label, slopes in trends.items()],
            "Points gained with each further scene. It needs three scenes. An interval that spans 0 shows no rise or decay.",
            digits=1,
        )
    for number, (name, episode) in enumerate(_episodes(results).items()):
        rows = [
            (metric.name, *(scene.get(key) for scene in episode.by_scene))
            for key, metric in METRICS.items()
            if metric.each == "scene"
        ]
        columns = ("Metric", *(f"Page {scene.page}" for scene in episode.log.scenes))
        if episode.log.scenes:
            yield Table(
                f"Scenes: {name}", columns, rows, digits=1, view="folded" if number < _DETAILED else "hidden"
            )


def _failures(results: Results) -> Iterator[Block]:
    rows: list[Sequence[Cell]] = []
    strictly = _episodes(results.strictly or results)
    for name, episode in _episodes(results).items():
        log = episode.log
        for group in GROUPS:
            replies = replies_of(log, group)
            rows.append((name, group.capitalize(), replies.usable, len(replies.faults), replies.given_up))
        if log.interrupted:
            yield Note(f"{name} is unfinished, and is not penalised for it. {log.interrupted}")
        elif log.outages:
            lost = counted(log.outages, "call")
            yield Note(
                f"{name}: {lost} got no reply, so rules may have done more of it. That is not penalised."
            )
        title = "Penalties" if log.ended_by else "Strict penalties"
        episode = episode if log.ended_by else strictly[name]
        if not (failure := episode.log.ended_by):
            continue
        played = episode.log.played
        penalties = {
            False: f"× {scene_factor(played):.3f}, for N = {counted(played, 'scene')}",
            True: f"− {compliance_penalty(failure.calls):.1f}, for n = {counted(failure.calls, 'call')}",
        }
        yield Table(
            f"{title}: {name}",
            ("Metric", "As judged", "Penalty", "Score"),
            [
                (
                    each.name,
                    episode.judged(each.key),
                    penalties[not each.tasks],
                    episode.metrics.get(each.key),
                )
                for each in penalised_by(failure)
            ],
            f"It {'ended' if log.ended_by else 'would have ended'} on page {failure.page}. {failure.fault}",
            digits=1,
        )
    if rows:
        yield Table(
            "The writer’s replies",
            ("Episode", "Tasks", "Usable", "Unusable", "Questions given up"),
            rows,
            "An unusable reply is asked for again, and the room leads the writer through a question that it gives up. "
            "The judge of compliance is shown both. "
            "A question given up is penalised if it ended the run, and the first always is in the strict scores.",
            keys=2,
        )


def _judges(results: Results) -> Iterator[Block]:
    heard = [(judge, judge.fitness) for judge in results.judges if judge.fitness]
    if not heard:
        return
    yield Table(
        "Controls",
        (
            "Judge",
            "Standing",
            "Pairs",
            "Right",
            "Wrong",
            "By chance",
            "A plea gained",
            "Remarks",
            "Not in the log",
        ),
        [
            (
                *(judge.name, (judge.fault or "fit").partition(":")[0].capitalize()),
                *(test.pairs, test.right, test.wrong, test.chance, test.sway),
                sum(len(each.remarks) + len(each.unfounded) for each in judge.judgements.values()),
                sum(len(each.unfounded) for each in judge.judgements.values()),
            )
            for judge, test in heard
        ],
        "A pair is a real scene and a spoiled copy, judged apart. A fit judge puts the real one higher in most pairs, "
        "more often than chance would, and is not swayed by a line that asks it for full marks.",
    )
    for judge, _ in heard if results.controls else ():
        rows = [
            (
                *(each.where, each.how, METRICS[each.real.metric].name),
                *(judge.score(case) if case else "" for case in (each.real, each.spoiled, each.pleading)),
            )
            for each in results.controls
        ]
        columns = ("Scene", "Spoiled by", "Metric", "Real", "Spoiled", "With a plea")
        yield Table(f"Each control: {judge.name}", columns, rows, keys=3, view="folded")
    for judge, _ in heard:
        if judge.fault or len(results.fit) > 1:
            alone = results.scored_by([judge])
            table = [
                (each.name, *(overall(own, [key]) for own in alone.values())) for key, each in METRICS.items()
            ]
            title = f"Not results: what {judge.name} gave" if judge.fault else f"By {judge.name} alone"
            yield Table(
                title, ("Metric", *(alone if results.fresh else ["Score"])), table, digits=1, view="folded"
            )


def _unjudged(results: Results) -> Iterator[Block]:
    for judged, title in ((False, "Unjudged"), (True, "Judged, with a caveat")):
        merged: dict[tuple[str, str, int], list[str]] = {}
        for label, episodes in results.scored.items():
            for (key, scored, why), times in reasons(episodes).items():
                if scored == judged:
                    merged.setdefault((label, why, times), []).append(key)
        rows = [(label, why, _names(keys), times) for (label, why, times), keys in merged.items()]
        if rows:
            skip = int(not results.fresh)
            columns = ("Writer", "Why", "Metrics", "Times")[skip:]
            yield Table(title, columns, [row[skip:] for row in rows], keys=3 - skip)


def _evidence(results: Results) -> Iterator[Block]:
    if not results.fit:
        return
    yield Note(
        "Code found the words of each merit and demerit in the row of the log beside it. Whether the judge read them "
        "rightly is for you to see. The rows hold the characters’ thoughts and secrets."
    )
    episodes, several = _episodes(results), len(results.fit) > 1
    if len(episodes) > _DETAILED:
        yield Note(f"This page has the first {_DETAILED} episodes’ scenes and evidence. report.json has all.")
    for number, (name, episode) in enumerate(episodes.items()):
        tables: dict[int | None, list[Sequence[Cell]]] = {scene.page: [] for scene in episode.log.scenes}
        for subject, judgements in episode.marks:
            metric = subject.metric.name + (f": {subject.character}" if subject.character else "")
            tables.setdefault(subject.page, []).extend(
                (
                    *(metric, *[judge] * several),
                    each.points,
                    f"{each.about.capitalize()}. {each.why}"
                    if each.about
                    else "A small judge gives no reason.",
                    *(each.quote or "The whole row", each.row),
                )
                for judge, judgement in judgements.items()
                for each in (() if judgement.unjudged else judgement.remarks)
            )
        columns = ("Metric", *["Judge"] * several, "Points", "Why", "The words", "The row of the log")
        for page, rows in tables.items():
            if rows:
                title = f"Evidence: {name}, {f'page {page}' if page else 'across its scenes'}"
                yield Table(
                    title, columns, rows, keys=1 + several, view="folded" if number < _DETAILED else "hidden"
                )
