"""The arithmetic of the metrics."""

import math
from collections.abc import Mapping, Sequence
from statistics import median

Span = tuple[float, float]


def f1(precision: float, recall: float) -> float:
    return 2 * precision * recall / (precision + recall) if precision + recall else 0.0


def macro_f1(pairs: Sequence[tuple[str, str]]) -> float:
    """Of (truth, guess) pairs: the mean over those who are ever the truth."""
    scores = []
    for who in dict.fromkeys(truth for truth, _ in pairs):
        right = pairs.count((who, who))
        guessed, true = sum(guess == who for _, guess in pairs), sum(truth == who for truth, _ in pairs)
        scores.append(f1(right / max(guessed, 1), right / true))
    return sum(scores) / len(scores)


def cosine(one: Sequence[float], other: Sequence[float]) -> float:
    lengths = math.hypot(*one) * math.hypot(*other)
    return sum(a * b for a, b in zip(one, other, strict=True)) / lengths if lengths else 0.0


def divergence(seen: Sequence[float], expected: Sequence[float]) -> float:
    """Kullback-Leibler, in bits, of two lists of counts. Nothing that is seen may be expected never."""
    total, whole = sum(seen), sum(expected)
    return sum(
        a / total * math.log2(a * whole / (b * total)) for a, b in zip(seen, expected, strict=True) if a
    )


def warped_distance(one: Sequence[Sequence[float]], other: Sequence[Sequence[float]]) -> float:
    """Dynamic time warping: the least sum of distances along a path, over the mean of the two lengths."""
    above = [0.0] + [math.inf] * len(other)
    for point in one:
        row = [math.inf]
        for index, against in enumerate(other):
            row.append(math.dist(point, against) + min(above[index], above[index + 1], row[-1]))
        above = row
    return 2 * above[-1] / (len(one) + len(other))


def overlap(one: Mapping[str, Span], other: Mapping[str, Span]) -> float:
    """Of lifetimes: the time that each name is alive in both, over the time that it is alive in either."""
    both = sum(
        max(0, min(end, other[name][1]) - max(start, other[name][0]))
        for name, (start, end) in one.items()
        if name in other
    )
    return both / (sum(end - start for start, end in (*one.values(), *other.values())) - both)


def deviations(value: float, earlier: Sequence[float], least_spread: float) -> float:
    """How far above the usual, in standard deviations that one odd episode cannot inflate."""
    usual = median(earlier)
    return (value - usual) / max(least_spread, 1.4826 * median(abs(each - usual) for each in earlier))
