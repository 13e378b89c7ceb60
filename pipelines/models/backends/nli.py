"""Natural-language inference: does one passage bear out, or contradict, another?"""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import torch
import transformers
from safetensors.torch import load_file

from pipelines.bundled import bundled
from pipelines.models.backends.adapter import adapted
from pipelines.models.backends.pretrained import FILES_ONLY, load_judge
from pipelines.models.contracts import Entailment, Verdict
from pipelines.models.spec import ModelSpec


class Nli(Entailment):
    def __init__(self, spec: ModelSpec, folder: Path, device: str) -> None:
        self._tokenizer = transformers.AutoTokenizer.from_pretrained(folder, **FILES_ONLY)
        self.model = load_judge(transformers.AutoModelForSequenceClassification, folder, device, halve=True)
        self.labels = {name.lower(): int(index) for index, name in self.model.config.id2label.items()}
        path = spec.settings.get("adapters", {}).get(spec.hub)
        self._adapter = load_file(bundled(path)) if path else {}
        self.tuned = bool(self._adapter)
        # After an edit, later pages are checked again with nearly the same pairs.
        self._weigh_adapted = lru_cache(maxsize=10_000)(self.weigh)

    @torch.inference_mode()
    def weigh(self, premise: str, hypothesis: str) -> Verdict:
        chances = self.model(**self.encoded([(premise, hypothesis)])).logits[0].double().softmax(0).tolist()
        return Verdict(chances[self.labels["entailment"]], chances[self.labels["contradiction"]])

    def weigh_continuity(self, pairs: Sequence[tuple[str, str]]) -> list[Verdict]:
        with adapted(self.model, self._adapter):
            return [self._weigh_adapted(*pair) for pair in pairs]

    def encoded(self, pairs: Sequence[tuple[str, str]]) -> Any:
        return self._tokenizer(
            [premise for premise, _ in pairs],
            [hypothesis for _, hypothesis in pairs],
            padding=True,
            truncation=True,
            max_length=512,
            split_special_tokens=True,
            return_tensors="pt",
        ).to(self.model.device)
