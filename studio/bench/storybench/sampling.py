"""A seeded sample that is spread across books."""

import random
from collections.abc import Mapping, Sequence
from itertools import zip_longest
from typing import TypeVar

T = TypeVar("T")
# So many pairs of controls settle whether a judge is fit, and more would only double a long run.
CONTROLS = 60


def shuffled(items: Sequence[T], *seeds: object) -> list[T]:
    return random.Random(repr(seeds)).sample(items, len(items))


def spread(books: Mapping[str, Sequence[T]], count: int | None, seed: int) -> list[T]:
    """One from each book before a second from any. A larger sample holds a smaller one."""
    piles = [shuffled(books[name], seed, name) for name in shuffled(sorted(books), seed)]
    return [each for row in zip_longest(*piles) for each in row if each is not None][:count]
