"""A wav2vec 2.0 or a HuBERT that was trained to tell something of a voice."""

from pathlib import Path

import soxr
import torch
import transformers

from pipelines.models.backends.pretrained import FILES_ONLY
from pipelines.models.contracts import Listener, Sound
from pipelines.models.spec import ModelSpec


class AudioClassifier(Listener):
    def __init__(self, spec: ModelSpec, folder: Path, device: str) -> None:
        self._features = transformers.AutoFeatureExtractor.from_pretrained(folder, **FILES_ONLY)
        # SUPERB's models were published before safetensors, so torch's restricted loader reads them.
        self._model = transformers.AutoModelForAudioClassification.from_pretrained(
            folder, dtype=torch.float32, weights_only=True, **FILES_ONLY
        ).to(device)
        names = spec.settings.get("classes", {})
        self._classes = {
            at: names.get(name, name.lower()) for at, name in self._model.config.id2label.items()
        }

    @torch.inference_mode()
    def classify(self, sound: Sound) -> dict[str, float]:
        rate = self._features.sampling_rate
        samples = soxr.resample(sound.samples, sound.rate, rate)
        inputs = self._features(samples, sampling_rate=rate, return_tensors="pt").to(self._model.device)
        chances = self._model(**inputs).logits[0].softmax(dim=0).tolist()
        return {name: chances[at] for at, name in self._classes.items()}
