"""Pipelines in diffusers. What a family does with references and masks is in its own file."""

import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Any

import diffusers
import torch
from PIL.Image import Image

from pipelines.models import memory
from pipelines.models.backends.diffusion.family import Family
from pipelines.models.backends.diffusion.klein import Klein
from pipelines.models.backends.diffusion.lora import LoraSlot
from pipelines.models.backends.diffusion.stable import StableDiffusion
from pipelines.models.backends.pretrained import WEIGHTS_ONLY, four_bit, precision
from pipelines.models.contracts import Illustrator, PictureRequest
from pipelines.models.spec import ModelSpec
from pipelines.pictures.canvas import Canvas, scaled
from story.errors import NextleafError

_FAMILIES: dict[str, type[Family]] = {
    "Flux2KleinPipeline": Klein,
    "StableDiffusionXLPipeline": StableDiffusion,
    "StableDiffusionPipeline": StableDiffusion,
    "LatentConsistencyModelPipeline": StableDiffusion,
}
# In pixels. The decoder's memory goes with the area, and its own tiles are as large as our pictures.
_TILE = 384
# The share of the picture's area that each economy keeps.
_AREAS = (1, 1, 0.5)


class Diffusion(Illustrator):
    economies = ("in tiles, with any references reduced", "a smaller picture, from the fewest references")

    def __init__(self, spec: ModelSpec, folder: Path, device: str) -> None:
        self._spec, self._device = spec, device
        dtype = getattr(torch, spec.settings["dtype"]) if "dtype" in spec.settings else precision(device)
        options: dict[str, Any] = {"dtype": dtype, "variant": spec.settings.get("variant"), **WEIGHTS_ONLY}
        if parts := spec.settings.get("quantize"):
            options["quantization_config"] = diffusers.PipelineQuantizationConfig(
                quant_backend="bitsandbytes_4bit", quant_kwargs=four_bit(dtype), components_to_quantize=parts
            )
        if vae := spec.parts.get("vae"):
            options["vae"] = diffusers.AutoencoderKL.from_pretrained(vae.folder, dtype=dtype, **WEIGHTS_ONLY)
        pipeline_class = getattr(diffusers, spec.settings.get("pipeline", "AutoPipelineForText2Image"))
        self._pipeline = pipeline_class.from_pretrained(folder, **options)
        self._family = _FAMILIES.get(type(self._pipeline).__name__, Family)(self._pipeline, spec)
        self._lora = LoraSlot(self._pipeline, spec.name)
        self._place()

    def _place(self) -> None:
        """An offloaded model is off the card after this, whatever state a failure left it in."""
        if self._device == "cuda" and self._spec.settings.get("offload"):
            self._pipeline.enable_model_cpu_offload()
            memory.reclaim()
        else:
            self._pipeline.to(self._device)

    def prompt_for(self, request: PictureRequest) -> str:
        return self._family.prompt(request)

    @torch.no_grad()
    def draw(self, request: PictureRequest, seed: int, on_step: Callable[[int, int], None]) -> Image:
        call = {**self._spec.settings.get("call", {}), "prompt": self.prompt_for(request)}
        size, canvas = (call.get("width", 1024), call.get("height", 1024)), None
        area = size[0] * size[1] * _AREAS[request.economy]
        if request.alteration:
            canvas = Canvas(request.alteration, area)
            call["width"], call["height"] = canvas.picture.size
        elif _AREAS[request.economy] < 1:
            call["width"], call["height"] = scaled(size, area)
        self._tile(request.economy > 0)

        def stepped(pipeline: Any, step: int, _timestep: Any, tensors: dict[str, Any]) -> dict[str, Any]:
            on_step(step + 1, getattr(pipeline, "num_timesteps", 0))
            return tensors

        try:
            self._lora.hold(request.lora, request.lora_weight)
            pipeline, call = self._family.prepare(request, call, canvas)
            pipeline.set_progress_bar_config(disable=True)
            if "callback_on_step_end" in inspect.signature(pipeline.__call__).parameters:
                call["callback_on_step_end"] = stepped
            # Noise drawn on the CPU is the same for a seed on every device.
            result = pipeline(generator=torch.Generator("cpu").manual_seed(seed), **call)
        finally:
            self._place()
        if any(getattr(result, "nsfw_content_detected", None) or ()):
            raise NextleafError(
                f"{self._spec.name}’s safety check blanked the picture. Ask for another take."
            )
        if not result.images[0].getbbox():
            raise NextleafError(
                f"{self._spec.name} drew only black, as it may on a card with no bfloat16. "
                "Give its entry in the library’s models.yaml `settings: {dtype: bfloat16}`, which is slower there."
            )
        return canvas.finished(result.images[0]) if canvas else result.images[0]

    def _tile(self, tiled: bool) -> None:
        vae = getattr(self._pipeline, "vae", None)
        if vae is not None and hasattr(vae, "tile_latent_min_size"):
            vae.use_tiling = tiled
            vae.tile_sample_min_size = _TILE
            vae.tile_latent_min_size = _TILE // self._pipeline.vae_scale_factor
