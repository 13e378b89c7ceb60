"""Any text-to-image pipeline in diffusers."""

import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Any

import diffusers
import torch
from PIL.Image import Image

from pipelines.models.backends.pretrained import WEIGHTS_ONLY, four_bit, precision
from pipelines.models.contracts import Illustrator, PictureRequest
from pipelines.models.spec import ModelSpec
from story.errors import NextleafError

_CLIP_TOKENS = 77


class Diffusion(Illustrator):
    def __init__(self, spec: ModelSpec, folder: Path, device: str) -> None:
        self._spec = spec
        dtype = precision(device)
        options: dict[str, Any] = {"dtype": dtype, "variant": spec.settings.get("variant"), **WEIGHTS_ONLY}
        if parts := spec.settings.get("quantize"):
            options["quantization_config"] = diffusers.PipelineQuantizationConfig(
                quant_backend="bitsandbytes_4bit", quant_kwargs=four_bit(dtype), components_to_quantize=parts
            )
        pipeline_class = getattr(diffusers, spec.settings.get("pipeline", "AutoPipelineForText2Image"))
        self._pipeline = pipeline_class.from_pretrained(folder, **options)
        self._pipeline.set_progress_bar_config(disable=True)
        if device == "cuda" and spec.settings.get("offload"):
            self._pipeline.enable_model_cpu_offload()
        else:
            self._pipeline.to(device)

    def draw(self, request: PictureRequest, seed: int, on_step: Callable[[int, int], None]) -> Image:
        call = dict(self._spec.settings.get("call", {}))

        def stepped(pipeline: Any, step: int, _timestep: Any, tensors: dict[str, Any]) -> dict[str, Any]:
            on_step(step + 1, getattr(pipeline, "num_timesteps", 0))
            return tensors

        if "callback_on_step_end" in inspect.signature(self._pipeline.__call__).parameters:
            call["callback_on_step_end"] = stepped
        brief = self._pipeline.tokenizer.model_max_length <= _CLIP_TOKENS
        try:
            result = self._pipeline(
                prompt=request.short_prompt if brief else request.prompt,
                # Noise drawn on the CPU is the same for a seed on every device.
                generator=torch.Generator("cpu").manual_seed(seed),
                **call,
            )
        except Exception:
            # Or the offloaded part that was at work would stay on the card.
            self._pipeline.maybe_free_model_hooks()
            raise
        if any(getattr(result, "nsfw_content_detected", None) or ()):
            raise NextleafError(
                f"{self._spec.name}’s safety check blanked the picture. Ask for another take."
            )
        return result.images[0]
