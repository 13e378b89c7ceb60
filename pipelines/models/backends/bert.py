"""A BERT or a RoBERTa, cut off at the layer that BERTScore reads."""

from functools import lru_cache
from pathlib import Path

import torch
import transformers

from pipelines.models.backends.pretrained import FILES_ONLY, load_judge
from pipelines.models.contracts import TokenEncoder, Tokens, Unavailable
from pipelines.models.spec import ModelSpec

_MOST_TOKENS = 512


class Bert(TokenEncoder):
    def __init__(self, spec: ModelSpec, folder: Path, device: str) -> None:
        self._tokenizer = transformers.AutoTokenizer.from_pretrained(folder, **FILES_ONLY)
        self._model = load_judge(transformers.AutoModel, folder, device)
        layers = self._model.encoder.layer
        if (layer := spec.settings.get("layer")) not in range(1, len(layers) + 1):
            raise Unavailable(f"its entry’s settings need a layer from 1 to {len(layers)}")
        self._model.encoder.layer = layers[:layer]
        # Every system's text is set against the same true page.
        self._known = lru_cache(maxsize=256)(self._encode)

    def tokens(self, text: str) -> Tokens:
        return self._known(text)

    @torch.inference_mode()
    def _encode(self, text: str) -> Tokens:
        ids = self._tokenizer.encode(text, truncation=True, max_length=_MOST_TOKENS)
        states = self._model(torch.tensor([ids], device=self._model.device)).last_hidden_state[0]
        ends = (self._tokenizer.cls_token_id, self._tokenizer.sep_token_id)
        return Tokens(
            vectors=torch.nn.functional.normalize(states, dim=1).cpu().numpy(),
            own=[each not in ends for each in ids],
            full=len(ids) == _MOST_TOKENS,
        )
