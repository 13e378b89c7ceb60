"""Fits a weighted sum of signs."""

from collections.abc import Sequence

import numpy as np
from scipy import optimize, sparse, special

from evaluators.continuity.scales import Weights
from evaluators.continuity.signs import Signs


def fitted(examples: Sequence[Signs], truth: Sequence[bool], spread: float = 1) -> Weights:
    """`spread` is that of the prior on each weight."""
    names = sorted({sign for each in examples for sign in each})
    columns = {name: at for at, name in enumerate(names)}
    cells = ((size, row, columns[sign]) for row, each in enumerate(examples) for sign, size in each.items())
    sizes, rows, places = zip(*cells, strict=True)
    table = sparse.csr_array((sizes, (rows, places)), shape=(len(examples), len(names)))
    wanted, means = np.array(truth), table.mean(axis=0)

    def loss(guess: np.ndarray) -> tuple[float, np.ndarray]:
        weights = guess[1:] * spread
        odds = table @ weights - means @ weights + guess[0]
        miss = special.expit(odds) - wanted
        slope = (miss @ table - miss.sum() * means) * spread + guess[1:]
        cost = np.logaddexp(0, odds).sum() - odds @ wanted + guess[1:] @ guess[1:] / 2
        return cost, np.r_[miss.sum(), slope]

    best = optimize.minimize(loss, np.zeros(len(names) + 1), jac=True, method="L-BFGS-B").x
    found = (best[0] - means @ best[1:] * spread, *best[1:] * spread)
    return {name: float(f"{size:.3g}") for name, size in zip(("", *names), found, strict=True)}
