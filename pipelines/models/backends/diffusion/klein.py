"""FLUX.2 klein, which is shown its references and told in the prompt what each one is."""

from typing import Any

import diffusers

from pipelines.models.backends.diffusion.family import Call, Family
from pipelines.models.contracts import PictureRequest
from pipelines.pictures.canvas import Canvas, scaled, squared
from pipelines.pictures.plates import SHARES, pictured, plates
from pipelines.pictures.prompt import composed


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
        images = [pictured(plate, area) for plate in plates(request)]
        if not canvas:
            return self.pipeline, {**call, "image": images or None}
        if not canvas.mask:
            return self.pipeline, {**call, "image": [canvas.picture, *images]}
        inpainting = self.sibling(
            diffusers.Flux2KleinInpaintPipeline, is_distilled=self.pipeline.config.is_distilled
        )
        # That pipeline crops every reference to the shape of the first.
        side, _ = scaled((1, 1), area * SHARES["character"])
        return inpainting, {
            **call,
            "image": canvas.picture,
            "mask_image": canvas.mask,
            "image_reference": [squared(image, side) for image in images] or None,
            "strength": 1.0,
        }
