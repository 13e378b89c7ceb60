"""Chooses the horizons that a serial allows, and the episodes to be written at each."""

from collections.abc import Sequence
from typing import NamedTuple

from pipelines.writing.recapping import spread
from story.errors import NextleafError

PAPER = (10, 20, 50, 100, 200)
# Added in this order, until a curve has so many points. 1 is the ordinary next episode, and is always there.
_SHORT, _POINTS = (1, 5, 2), 4
# In words. A shorter episode has too few beats to score.
SHORTEST = 100
# With fewer, an interval says next to nothing.
_FEWEST = 3


class Case(NamedTuple):
    """Episodes count from 1."""

    target: int
    horizon: int

    @property
    def given(self) -> int:
        return self.target - self.horizon


class Design(NamedTuple):
    horizons: list[int]
    # Those that the serial is too short for.
    beyond: list[int]
    targets: list[int]

    @property
    def cases(self) -> list[Case]:
        """Those with the fewest episodes given come first, so that a library only ever grows."""
        every = (Case(target, horizon) for target in self.targets for horizon in self.horizons)
        return sorted((case for case in every if case.given > 0), key=lambda case: (case.given, case))

    @property
    def same_targets(self) -> bool:
        return self.targets[0] > self.horizons[-1]


def design(lengths: Sequence[int], asked: Sequence[int], starts: int) -> Design:
    """`lengths` are the episodes', in words. The targets are those that the longest horizon can reach."""
    fit = [number for number, words in enumerate(lengths, 1) if number > 1 and words >= SHORTEST]
    if not fit:
        raise NextleafError(
            f"The story has no episode of {SHORTEST} words after its first, so there is nothing to write. "
            "Name a serial, or a manuscript with chapters."
        )
    wanted = sorted(set(asked or PAPER))
    horizons = [horizon for horizon in wanted if horizon < fit[-1]]
    if not asked:
        short = [horizon for horizon in _SHORT if horizon < fit[-1]]
        horizons = sorted([*horizons, *short[: max(1, _POINTS - len(horizons))]])
    if not horizons:
        raise NextleafError(f"The story allows no horizon over {fit[-1] - 1}. Ask for a shorter one.")
    reached = [number for number in fit if number > horizons[-1]]
    if len(reached) < (fewest := min(starts, _FEWEST)) or starts == 1:
        targets = [number for number in fit if number > horizons[0]][-fewest:]
    else:
        targets = [reached[at] for at in spread(len(reached), starts)]
    return Design(horizons, [horizon for horizon in wanted if horizon not in horizons], targets)
