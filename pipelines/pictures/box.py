"""A rectangle on a page or in a picture."""

from collections.abc import Sequence
from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    """From the top left corner."""

    left: float
    top: float
    right: float
    bottom: float

    def joined(self, other: "Box") -> "Box":
        return Box(*map(min, self[:2], other[:2]), *map(max, self[2:], other[2:]))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def middle(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2


def is_part_of_picture(shares: Sequence[float]) -> bool:
    """Whether they are a box's four edges, each from 0 to 1."""
    return len(shares) == 4 and 0 <= shares[0] < shares[2] <= 1 and 0 <= shares[1] < shares[3] <= 1
