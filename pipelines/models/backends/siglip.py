"""SigLIP 2, which puts pictures and sentences in one space."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import torch
import transformers
from PIL import Image

from pipelines.models.backends.pretrained import FILES_ONLY, load_judge
from pipelines.models.contracts import Floats, ImageText, Regions
from pipelines.models.spec import ModelSpec

# The whole, then squares of two sizes at every step of 3, in fourteenths of the picture.
_SQUARES = [
    (x, y, side) for side in (14, 8, 5) for y in range(0, 15 - side, 3) for x in range(0, 15 - side, 3)
]
_BOXES = np.array([(x, y, x + side, y + side) for x, y, side in _SQUARES], np.float32) / np.float32(14)


class Siglip(ImageText):
    def __init__(self, spec: ModelSpec, folder: Path, device: str) -> None:
        self._processor = transformers.AutoProcessor.from_pretrained(folder, **FILES_ONLY)
        self._model = load_judge(transformers.AutoModel, folder, device, halve=True)
        self._embed_text = lru_cache(maxsize=4096)(self._text)
        self._pool = lru_cache(maxsize=256)(self._regions)
        self._side = self._model.config.vision_config.image_size

    def similarities(self, picture: Image.Image, texts: Sequence[str]) -> Floats:
        return self.by_region(picture, texts)[0]

    def by_region(self, picture: Image.Image, texts: Sequence[str]) -> Floats:
        return self.regions(picture).vectors @ np.stack([self._embed_text(text) for text in texts]).T

    def regions(self, picture: Image.Image) -> Regions:
        square = picture.convert("RGB").resize((self._side, self._side), Image.Resampling.BILINEAR)
        return self._pool(square.tobytes())

    @torch.inference_mode()
    def _regions(self, pixels: bytes) -> Regions:
        """The model's own pooling, shown one region's patches at a time. It costs no second pass, as a crop would."""
        square, vision = Image.frombytes("RGB", (self._side, self._side), pixels), self._model.vision_model
        inputs = self._processor(images=square, return_tensors="pt").to(self._model.device, self._model.dtype)
        patches, head = vision(**inputs).last_hidden_state, vision.head
        hidden = torch.from_numpy(~Regions.covering(_BOXES, patches.shape[1])).to(patches.device)
        pooled = head.attention(head.probe.repeat(1, len(_BOXES), 1), patches, patches, attn_mask=hidden)[0]
        return Regions(_BOXES, _unit((pooled + head.mlp(head.layernorm(pooled)))[0]))

    @torch.inference_mode()
    def _text(self, text: str) -> Floats:
        # It was trained on lower-case text, padded to 64 tokens.
        inputs = self._processor(
            text=text.lower(), padding="max_length", max_length=64, truncation=True, return_tensors="pt"
        )
        return _unit(self._model.get_text_features(**inputs.to(self._model.device)).pooler_output[0])


def _unit(vectors: Any) -> Floats:
    return torch.nn.functional.normalize(vectors.float(), dim=-1).cpu().numpy()
