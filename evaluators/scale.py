"""The scale that all meters share."""

import math

# Below this a meter has a finding. From GOOD up it shows green.
PASS = 0.5
GOOD = 0.7


def log_odds(chance: float) -> float:
    return math.log((chance + 1e-6) / (1 - chance + 1e-6))


def logistic(measure: float, middle: float, width: float) -> float:
    """PASS at `middle`, and 0.73 one `width` above it."""
    return round(1 / (1 + math.exp(-(measure - middle) / width)), 3)
