"""From judgements to the scores of scenes, episodes and groups, with the two penalties."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import log
from statistics import fmean
from typing import NamedTuple

from evaluators.intervals import Estimate, mean_of
from evaluators.roleplay.cases import Subject
from evaluators.roleplay.judging import BASE, TOP, Judgement
from evaluators.roleplay.log import EpisodeLog, Failure
from evaluators.roleplay.metrics import METRICS, TASKS, Metric

_MOST_LOST = 50


def compliance_penalty(calls: int) -> float:
    return min(_MOST_LOST, _MOST_LOST / log(calls + 1)) if calls else _MOST_LOST


def scene_factor(scenes: int) -> float:
    """As if the scene that failed had scored 0."""
    return scenes / (scenes + 1)


def penalised_by(failure: Failure | None) -> list[Metric]:
    tasks = set(failure.tasks if failure else ())
    groups = {TASKS[task] for task in tasks}
    return [
        each for each in METRICS.values() if (tasks & set(each.tasks) if each.tasks else each.group in groups)
    ]


class Marked(NamedTuple):
    subject: Subject
    # By judge.
    judgements: dict[str, Judgement]

    @property
    def score(self) -> float | None:
        return _mean(each.score for each in self.judgements.values())


@dataclass(frozen=True)
class Scored:
    """One episode. `keys` are always metrics: a group's, or just one."""

    log: EpisodeLog
    marks: Sequence[Marked]

    @cached_property
    def by_scene(self) -> list[dict[str, float]]:
        """Before any penalty, which falls on the episode."""
        scenes: dict[int | None, dict[str, float]] = {scene.page: {} for scene in self.log.scenes}
        for mark in self.marks:
            if mark.subject.page and mark.score is not None:
                scenes[mark.subject.page][mark.subject.metric.key] = mark.score
        return list(scenes.values())

    def judged(self, key: str) -> Estimate | None:
        """Before any penalty. A character weighs as many scenes as they were in."""
        if METRICS[key].each == "scene":
            return _on_scale(mean_of([scene.get(key) for scene in self.by_scene]))
        own = [mark for mark in self.marks if mark.subject.metric.key == key]
        known = [(mark.score, mark.subject.weight) for mark in own if mark.score is not None]
        if not known:
            return None
        return Estimate(value=fmean(*zip(*known, strict=True)), cases=len(known))

    @cached_property
    def metrics(self) -> dict[str, Estimate]:
        """Those that have a score."""
        return {key: score for key in METRICS if (score := self._penalised(METRICS[key]))}

    def _penalised(self, metric: Metric) -> Estimate | None:
        judged, failure = self.judged(metric.key), self.log.ended_by
        if not failure or metric not in penalised_by(failure):
            return judged
        if not self.log.played:
            # There is nothing to judge, and failing at once must not be a way to escape a score.
            judged = judged or Estimate(value=BASE, cases=0)
        factor, lost = (
            (scene_factor(self.log.played), 0.0) if metric.tasks else (1, compliance_penalty(failure.calls))
        )
        if not judged:
            return None
        ends = judged.model_dump(exclude={"cases"}, exclude_none=True)
        return judged.but(**{end: max(0, value * factor - lost) for end, value in ends.items()})

    def mean(self, keys: Collection[str]) -> Estimate | None:
        """Of those that have a score. Its interval is as wide as that of the scenes' own means."""
        if len(keys) == 1:
            return self.metrics.get(next(iter(keys)))
        value = _mean(self.metrics[key].value for key in keys if key in self.metrics)
        return None if value is None else _on_scale(_around(value, self.scene_means(keys)))

    def scene_means(self, keys: Collection[str]) -> list[float | None]:
        return [_mean(scene.get(key) for key in keys) for scene in self.by_scene]


def overall(episodes: Sequence[Scored], keys: Collection[str]) -> Estimate | None:
    """Each metric is averaged over the episodes, and then the metrics. Several episodes give the interval."""
    means = [mean for each in episodes if (mean := each.mean(keys))]
    if len(means) < 2:
        return next(iter(means), None)
    value = _mean(_mean(each.metrics[key].value for each in episodes if key in each.metrics) for key in keys)
    return _on_scale(_around(value or 0, [mean.value for mean in means]))


def shared(first: Sequence[Scored], second: Sequence[Scored], keys: Collection[str]) -> list[str]:
    """The metrics on which two line-ups can be compared."""
    pairs = list(zip(first, second, strict=True))
    return [key for key in keys if any(key in one.metrics and key in other.metrics for one, other in pairs)]


def gap(first: Sequence[Scored], second: Sequence[Scored], keys: Collection[str]) -> Estimate | None:
    """The second less the first, on the metrics that both have. The episodes are paired, or else one's scenes."""

    def between(one: dict[str, float], other: dict[str, float]) -> float | None:
        return _mean(other[key] - one[key] for key in keys if key in one and key in other)

    pairs = list(zip(first, second, strict=True))
    finals = [[{key: score.value for key, score in each.metrics.items()} for each in pair] for pair in pairs]
    if not (found := mean_of([between(*pair) for pair in finals])) or len(pairs) > 1:
        return found
    return _around(found.value, list(map(between, first[0].by_scene, second[0].by_scene)))


def trend(stretches: Sequence[Sequence[dict[str, float]]], keys: Collection[str]) -> Estimate | None:
    """Points gained with each further scene, by least squares over one or more runs of scenes.

    Scores are taken from their metric's mean, so that a metric that only some scenes have makes no slope.
    """
    from scipy.stats import linregress, t

    scenes = [(at, scene) for stretch in stretches for at, scene in enumerate(stretch)]
    usual = {key: _mean(scene.get(key) for _, scene in scenes) or 0 for key in keys}
    heights = [(at, _mean(scene[key] - usual[key] for key in keys if key in scene)) for at, scene in scenes]
    points = [(at, height) for at, height in heights if height is not None]
    if len({at for at, _ in points}) < 3:
        return None
    line = linregress(*zip(*points, strict=True))
    # A level line has no correlation, from which SciPy works out its error.
    reach = t.ppf(0.975, len(points) - 2) * line.stderr if len({y for _, y in points}) > 1 else 0
    return Estimate(value=line.slope, low=line.slope - reach, high=line.slope + reach, cases=len(points))


def _mean(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return fmean(known) if known else None


def _around(value: float, cases: Sequence[float | None]) -> Estimate:
    spread = mean_of(cases)
    if not spread or spread.high is None:
        return Estimate(value=value, cases=spread.cases if spread else 0)
    reach = spread.high - spread.value
    return Estimate(value=value, low=value - reach, high=value + reach, cases=spread.cases)


def _on_scale(found: Estimate | None) -> Estimate | None:
    return found and found.within(0, TOP)
