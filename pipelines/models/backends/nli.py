"""Natural-language inference: does one passage bear out, or contradict, another?"""

from collections.abc import Sequence
from pathlib import Path

import torch
import transformers

from pipelines.models.backends.pretrained import FILES_ONLY, load_judge
from pipelines.models.contracts import Entailment, Verdict
from pipelines.models.spec import ModelSpec

_BATCH = 8


class Nli(Entailment):
    def __init__(self, spec: ModelSpec, folder: Path, device: str) -> None:
        self._tokenizer = transformers.AutoTokenizer.from_pretrained(folder, **FILES_ONLY)
        self._model = load_judge(transformers.AutoModelForSequenceClassification, folder, device)
        self._labels = {name.lower(): int(index) for index, name in self._model.config.id2label.items()}

    def weigh(self, premise: str, hypothesis: str) -> Verdict:
        return self.weigh_all([(premise, hypothesis)])[0]

    def weigh_all(self, pairs: Sequence[tuple[str, str]]) -> list[Verdict]:
        return [
            verdict for at in range(0, len(pairs), _BATCH) for verdict in self._weigh(pairs[at : at + _BATCH])
        ]

    @torch.inference_mode()
    def _weigh(self, pairs: Sequence[tuple[str, str]]) -> list[Verdict]:
        inputs = self._tokenizer(
            [premise for premise, _ in pairs],
            [hypothesis for _, hypothesis in pairs],
            padding=True,
            truncation=True,
            max_length=512,
            split_special_tokens=True,
            return_tensors="pt",
        )
        answer = self._model(**inputs.to(self._model.device), output_hidden_states=True)
        states = answer.hidden_states[-1][:, 0].tolist() if "hidden_states" in answer else [()] * len(pairs)
        return [
            Verdict(chances[self._labels["entailment"]], chances[self._labels["contradiction"]], tuple(state))
            for chances, state in zip(answer.logits.softmax(1).tolist(), states, strict=True)
        ]
