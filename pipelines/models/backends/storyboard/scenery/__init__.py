"""The place, the light and the weather."""

from random import Random

from pipelines.models.backends.storyboard.scenery.backdrop import backdrop, overhead
from pipelines.models.backends.storyboard.scenery.scene import Scene, Spot
from pipelines.models.contracts import PictureRequest

__all__ = ["Scene", "Spot", "scene_for"]


def scene_for(request: PictureRequest, seed: int) -> Scene:
    """The seed moves clouds and raindrops. The place itself is the same on every page."""
    plan = request.plan
    return Scene(backdrop(plan, Random(plan.place)), "", overhead(plan, Random(seed)), lit=str)
