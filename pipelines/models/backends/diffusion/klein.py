"""FLUX.2 klein, which is shown its references and told in the prompt what each one is."""

import math
from typing import Any

import diffusers
from PIL import Image

from pipelines.models.backends.diffusion.canvas import Canvas, opened, scaled, squared, to_area
from pipelines.models.backends.diffusion.family import Call, Family
from pipelines.models.contracts import PictureRequest
from pipelines.pictures.prompt import Plate, composed

# Its makers' limit, which counts the picture that is being altered.
_MOST_IMAGES = 4
# The previous picture shows the place and the style as well, so it comes first.
_ORDER = ("previous", "style", "place", "thing")
# Each reference's share of the picture's area. Its tokens, and so its pull and its memory, go with that.
_SHARES = {"character": 1 / 3, "previous": 1 / 4, "place": 1 / 4, "style": 1 / 6, "thing": 1 / 6}


class Klein(Family):
    def tokens(self, prompt: str) -> int:
        return super().tokens(
            self.pipeline.tokenizer.apply_chat_template(
                [{"role": "user", "content": prompt}],
                tokenize=False,
                add_generation_prompt=True,
                enable_thinking=False,
            )
        )

    def prompt(self, request: PictureRequest) -> str:
        return composed(request, self.encoder, plates(request))

    def prepare(self, request: PictureRequest, call: Call, canvas: Canvas | None) -> tuple[Any, Call]:
        call = {"width": 1024, "height": 1024, **call}
        area = call["width"] * call["height"] / (2 if request.economy else 1)
        images = [_image(plate, area) for plate in plates(request)]
        if not canvas:
            return self.pipeline, {**call, "image": images or None}
        if not canvas.mask:
            return self.pipeline, {**call, "image": [canvas.picture, *images]}
        inpainting = self.sibling(
            diffusers.Flux2KleinInpaintPipeline, is_distilled=self.pipeline.config.is_distilled
        )
        # That pipeline crops every reference to the shape of the first.
        side, _ = scaled((1, 1), area * _SHARES["character"])
        return inpainting, {
            **call,
            "image": canvas.picture,
            "mask_image": canvas.mask,
            "image_reference": [squared(image, side) for image in images] or None,
            "strength": 1.0,
        }


def plates(request: PictureRequest) -> list[Plate]:
    """The references, an image each. Characters share one when there are too many, so that none is left out."""
    present = {figure.character.id for figure in request.figures}
    cast = [each for each in request.references if each.of == "character" and each.subject in present]
    # The picture to alter already has its place, its style and its past.
    wanted = () if request.economy > 1 else ("thing",) if request.alteration else _ORDER
    others = [each for kind in wanted for each in request.references if each.of == kind]
    room = _MOST_IMAGES - bool(request.alteration)
    others = others[: max(1, room - len(cast))]
    room = min(len(cast), room - len(others))
    shared = [cast[len(cast) * n // room : len(cast) * (n + 1) // room] for n in range(room)]
    return [*shared, *([each] for each in others)]


def _image(plate: Plate, area: float) -> Image.Image:
    share = _SHARES[plate[0].of] * math.sqrt(len(plate))
    if len(plate) == 1:
        return to_area(opened(plate[0].picture), area * share)
    side = round(math.sqrt(area * share))
    row = Image.new("RGB", (side * len(plate), side))
    for index, reference in enumerate(plate):
        row.paste(squared(opened(reference.picture), side), (side * index, 0))
    return to_area(row, area * share)
