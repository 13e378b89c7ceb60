"""The answers that the picture and look meters get, and which of them count."""

from collections.abc import Sequence
from typing import NamedTuple

from evaluators.scale import PASS, logistic
from pipelines.models.spec import ModelSpec
from story.score import Finding, Meter, Score
from story.take import Provenance
from story.value import digest

_EACH_FAULT = 0.49


class Answer(NamedTuple):
    # As a catalogue entry's `accuracy` names it.
    question: str
    # What was asked, as the author reads it: `Bo (a goat)`.
    about: str
    measure: float
    # The measure below which it fails, and how far above that it scores 0.73.
    scale: tuple[float, float]
    # The finding, if it fails.
    fault: Finding
    # Otherwise the picture owes it nothing, and a failure is only evidence.
    firm: bool = True

    @property
    def value(self) -> float:
        return logistic(self.measure, *self.scale)

    @property
    def fails(self) -> bool:
        return self.value < PASS


def is_trusted(judge: ModelSpec, question: str) -> bool:
    return question in judge.accuracy and judge.accuracy[question].earns_findings


def scored(
    meter: Meter,
    media: str,
    first: Answer,
    evidence: Sequence[str],
    failed: Sequence[Answer],
    judge: Provenance,
) -> Score:
    """The value is the `first` answer's. Each fault besides takes it below the pass mark, and keeps its order."""
    findings = [each.fault.but(key=digest(media, each.question, each.about)[:12]) for each in failed]
    value = round(first.value * _EACH_FAULT ** sum(each.about != first.about for each in failed), 3)
    return Score(meter=meter, value=value, evidence=tuple(evidence), findings=tuple(findings), judge=judge)


def listed(label: str, subjects: Sequence[str]) -> list[str]:
    """A line of evidence, if there is anything to list."""
    return [f"{label}: {', '.join(dict.fromkeys(subjects))}."] if subjects else []
