"""Right and wrong cases by question, and what a catalogue entry may claim from them."""

from collections import defaultdict

import numpy as np

from evaluators.scale import PASS
from pipelines.models.accuracy import Accuracy
from studio.bench.figures import Figures, separation


class Tally:
    def __init__(self) -> None:
        self.right: dict[str, list[float]] = defaultdict(list)
        self.wrong: dict[str, list[float]] = defaultdict(list)
        # Wrong cases that are reported by themselves, under a question and a kind.
        self.harder: dict[tuple[str, str], list[float]] = defaultdict(list)

    def figures(self) -> Figures:
        found: Figures = {}
        for question, right in (each for each in self.right.items() if each[1]):
            alone = {"right": len(right), "right_passed": round(1 - _flagged(right), 3)}
            found[question] = separation(right, self.wrong[question]) if self.wrong[question] else alone
            harder = {
                kind: values for (asked, kind), values in self.harder.items() if asked == question and values
            }
            found |= {f"{question}, {kind}": separation(right, values) for kind, values in harder.items()}
        return found


def accuracy(real: Tally, cut_out: Tally) -> Figures:
    """Only real art can earn a judge anything, but false alarms on the storyboard count against it."""
    # There, a thing that is not found raises nothing.
    raising = {question: values for question, values in cut_out.right.items() if question != "things"}
    return {
        question: Accuracy(
            cases=min(len(right), len(real.wrong[question])),
            false_alarms=max(_flagged(right), _flagged(raising.get(question, []))),
            caught=_flagged(real.wrong[question]),
        ).model_dump()
        for question, right in real.right.items()
        if right
    }


def _flagged(values: list[float]) -> float:
    return round(float(np.mean(np.array(values) < PASS)), 3) if values else 0
