"""The benchmarks' arithmetic."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from pydantic_core import to_jsonable_python

from evaluators.intervals import difference
from evaluators.scale import PASS

Figures = dict[str, object]


def rounded(figures: Mapping[str, object], digits: int) -> Figures:
    """As plain JSON, at any depth."""

    def shorter(plain: Any) -> Any:
        if isinstance(plain, dict):
            return {name: shorter(each) for name, each in plain.items()}
        if isinstance(plain, list):
            return list(map(shorter, plain))
        return round(plain, digits) if isinstance(plain, float) else plain

    return {name: shorter(to_jsonable_python(each)) for name, each in figures.items()}


def separation(right: Sequence[float], wrong: Sequence[float]) -> Figures:
    """`auc` is the chance that a right case scores above a wrong one, a tie counting half."""
    good, bad = np.array(right)[:, None], np.array(wrong)[None, :]
    return {
        "right": len(right),
        "wrong": len(wrong),
        "auc": round(float(np.mean((good > bad) + 0.5 * (good == bad))), 3),
        "right_passed": round(float(np.mean(good >= PASS)), 3),
        "wrong_flagged": round(float(np.mean(bad < PASS)), 3),
    }


def paired(sides: Mapping[Any, Sequence[float | None]]) -> Figures:
    """Two sides' means, and the second less the first with its 95% interval, over the cases that both could judge."""
    pairs = [pair for pair in zip(*sides.values(), strict=True) if None not in pair]
    if not (gap := difference(*sides.values())):
        return {"pairs": 0}
    means = np.array(pairs, dtype=float).mean(axis=0)
    return {
        "pairs": gap.cases,
        **{name: round(float(each), 3) for name, each in zip(sides, means, strict=True)},
        "difference": round(gap.value, 3),
        "interval": None if gap.low is None or gap.high is None else [round(gap.low, 3), round(gap.high, 3)],
    }
