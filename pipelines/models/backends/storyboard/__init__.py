"""The storyboard: the plan laid out as flat cut-out art, with no weights."""

import random
from collections.abc import Callable
from pathlib import Path

from PIL import Image

from pipelines.models.backends.storyboard.cutouts import render
from pipelines.models.backends.storyboard.scenery import scene_for
from pipelines.models.backends.storyboard.stage import stage
from pipelines.models.contracts import Illustrator, PictureRequest
from pipelines.models.spec import ModelSpec


class Storyboard(Illustrator):
    def __init__(self, spec: ModelSpec, folder: Path, device: str) -> None:
        """There is nothing to load."""

    def draw(self, request: PictureRequest, seed: int, on_step: Callable[[int, int], None]) -> Image.Image:
        chance, scene = random.Random(seed), scene_for(request, seed)
        # No word of the story enters the SVG: words only choose among our own shapes and colours.
        return render(scene.behind + scene.lit(stage(request, chance)) + scene.front + scene.overhead)
