"""The weights that `tools/continuity/fit.py` fits."""

from collections.abc import Mapping
from functools import cache

from evaluators.continuity.signs import Signs
from pipelines.bundled import bundled
from story.score import Subject
from story.value import Value

# By sign, with the intercept under "".
Weights = Mapping[str, float]


class Scales(Value):
    propose: Weights
    confirm: Weights
    # What a conflict is about.
    about: Mapping[Subject, Weights]


@cache
def scales() -> Scales:
    return Scales.model_validate_json(bundled("assets/continuity/scales.json").read_bytes())


def weighed(weights: Weights, signs: Signs) -> float:
    """In log-odds."""
    return weights.get("", 0) + sum(size * weights.get(sign, 0) for sign, size in signs.items())
