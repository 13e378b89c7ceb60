"""CLIP's picture tower."""

from pathlib import Path

import torch
import transformers
from PIL import Image

from pipelines.models.backends.pretrained import FILES_ONLY, load_judge
from pipelines.models.contracts import Floats, Likeness
from pipelines.models.spec import ModelSpec


class Clip(Likeness):
    role = "clip"

    def __init__(self, spec: ModelSpec, folder: Path, device: str) -> None:
        self._processor = transformers.CLIPImageProcessor.from_pretrained(folder, **FILES_ONLY)
        self._model = load_judge(transformers.CLIPModel, folder, device)

    @torch.inference_mode()
    def embed(self, picture: Image.Image) -> Floats:
        inputs = self._processor(images=picture.convert("RGB"), return_tensors="pt").to(self._model.device)
        vector = self._model.get_image_features(**inputs).pooler_output[0]
        return torch.nn.functional.normalize(vector, dim=0).cpu().numpy()
