"""Natural-language inference: does one passage bear out, or contradict, another?"""

from array import array
from collections.abc import Sequence
from pathlib import Path

import torch
import transformers

from pipelines.models.backends.pretrained import FILES_ONLY, load_judge
from pipelines.models.contracts import Entailment, Verdict
from pipelines.models.spec import ModelSpec

_BATCH, _MOST_KNOWN = 8, 10_000


class Nli(Entailment):
    def __init__(self, spec: ModelSpec, folder: Path, device: str) -> None:
        self._tokenizer = transformers.AutoTokenizer.from_pretrained(folder, **FILES_ONLY)
        self._model = load_judge(transformers.AutoModelForSequenceClassification, folder, device)
        self._labels = {name.lower(): int(index) for index, name in self._model.config.id2label.items()}
        # After an edit, later pages are checked again with nearly the same pairs.
        self._known: dict[tuple[str, str], Verdict] = {}

    def weigh(self, premise: str, hypothesis: str) -> Verdict:
        return self.weigh_all([(premise, hypothesis)])[0]

    def weigh_all(self, pairs: Sequence[tuple[str, str]]) -> list[Verdict]:
        if len(self._known) > _MOST_KNOWN:
            self._known.clear()
        new = [pair for pair in dict.fromkeys(pairs) if pair not in self._known]
        for at in range(0, len(new), _BATCH):
            self._known.update(zip(new[at : at + _BATCH], self._weigh(new[at : at + _BATCH]), strict=True))
        return [self._known[pair] for pair in pairs]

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
            Verdict(
                chances[self._labels["entailment"]], chances[self._labels["contradiction"]], array("f", state)
            )
            for chances, state in zip(answer.logits.softmax(1).tolist(), states, strict=True)
        ]
