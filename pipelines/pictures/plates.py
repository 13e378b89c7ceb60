"""Lays references out as the few images that a model is shown."""

import math

from PIL import Image

from pipelines.models.contracts import PictureRequest
from pipelines.pictures.canvas import opened, squared, to_area
from pipelines.pictures.prompt import Plate

# FLUX.2 klein's limit, which counts the picture that is being altered.
MOST_IMAGES = 4
# The previous picture shows the place and the style as well, so it comes first.
_ORDER = ("previous", "style", "place", "thing")
# Each reference's share of the picture's area. Its tokens, and so its pull and its memory, go with that.
SHARES = {"character": 1 / 3, "previous": 1 / 4, "place": 1 / 4, "style": 1 / 6, "thing": 1 / 6}


def plates(request: PictureRequest, most: int = MOST_IMAGES) -> list[Plate]:
    """The references, an image each. Characters share one when there are too many, so that none is left out."""
    present = {figure.character.id for figure in request.figures}
    cast = [each for each in request.references if each.of == "character" and each.subject in present]
    # The picture to alter already has its place, its style and its past.
    wanted = () if request.economy > 1 else ("thing",) if request.alteration else _ORDER
    others = [each for kind in wanted for each in request.references if each.of == kind]
    room = most - bool(request.alteration)
    others = others[: max(int(room > 1), room - len(cast))]
    room = min(len(cast), room - len(others))
    shared = [cast[len(cast) * n // room : len(cast) * (n + 1) // room] for n in range(room)]
    return [*shared, *([each] for each in others)]


def pictured(plate: Plate, area: float) -> Image.Image:
    share = SHARES[plate[0].of] * math.sqrt(len(plate))
    if len(plate) == 1:
        return to_area(opened(plate[0].picture), area * share)
    side = round(math.sqrt(area * share))
    row = Image.new("RGB", (side * len(plate), side))
    for index, reference in enumerate(plate):
        row.paste(squared(opened(reference.picture), side), (side * index, 0))
    return to_area(row, area * share)
