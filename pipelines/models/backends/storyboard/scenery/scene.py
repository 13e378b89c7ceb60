"""What the figures need to know of the place that they are put in."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

Medium = Literal["land", "surface", "underwater", "air"]


class Spot(NamedTuple):
    """A level stretch of the picture: the top of a table, or a water line."""

    left: float
    right: float
    y: float


@dataclass(frozen=True)
class Scene:
    """Layers are SVG, 1024 by 768. They go: `behind`, `lit(figures)`, `front`, `overhead`.

    The horizon is near y = 470, and furniture suits a grown-up who is 400 tall with feet at y = 700.
    """

    behind: str
    # Leaves and stones in the corners, a boat's side, the wave that swimmers are in.
    front: str
    # Falling weather. It is drawn last, and is not zoomed with the rest.
    overhead: str
    # Repaints SVG in the light of the place and hour.
    lit: Callable[[str], str]
    # Feet may stand from `far` to `near`, and from `left` to `right`.
    far: float = 630
    near: float = 725
    left: float = 90
    right: float = 934
    # On the `surface`, `front` hides what is below `spots["water"]`. In `air` there is no ground.
    medium: Medium = "land"
    indoors: bool = False
    # Those that the place has of `water`, `bed`, `table`, `seat` and `perch`.
    spots: dict[str, Spot] = field(default_factory=dict)
    # Nouns that the backdrop shows already, and that need no prop: `tree`, `bed`, `moon`.
    shows: frozenset[str] = frozenset()
