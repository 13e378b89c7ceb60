"""Characters. Each is drawn from its own name, kind and look alone, so it is the same on every page."""

from pipelines.models.backends.storyboard.figures.animals import animal
from pipelines.models.backends.storyboard.figures.likeness import Likeness, likeness_of
from pipelines.models.backends.storyboard.figures.puppet import Puppet
from pipelines.models.backends.storyboard.figures.upright import upright
from pipelines.models.backends.storyboard.pen import bounds
from story.plan import Emotion

__all__ = ["Likeness", "Puppet", "likeness_of", "posed"]


def posed(likeness: Likeness, pose: str, emotion: Emotion, holding: bool = False) -> tuple[Puppet, float]:
    """And how many pixels one of its units is, at the size of a middle shot."""
    rig = upright if "upright" in likeness.build else animal
    # A hat makes nobody smaller, and a tail counts for less than a head.
    standing = bounds(rig(likeness, "stand", "neutral", False).svg)
    plain = likeness.build["upright"] if likeness.human else None
    extent = plain["legs"] + plain["torso"] + 42 if plain else max(standing.height, standing.width * 0.72)
    return rig(likeness, pose, emotion, holding), likeness.size / extent
