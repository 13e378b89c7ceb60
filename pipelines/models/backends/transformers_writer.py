"""Text models and VLMs in transformers, held to the schema by llguidance."""

import io
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import llguidance
import llguidance.hf
import numpy as np
import torch
import transformers
from PIL import Image

from pipelines.models.backends.pretrained import FILES_ONLY, WEIGHTS_ONLY, four_bit, precision
from pipelines.models.contracts import Movable, Question, Reply, Writer
from pipelines.models.spec import ModelSpec

# Free white space lets a weak model pad for ever. This is how the prompts' examples are written.
_JSON_STYLE: Any = {"whitespace_flexible": False, "item_separator": ", ", "key_separator": ": "}
# Enough to see who is where, at a few hundred tokens.
_PICTURE_SIZE = (512, 512)


class TransformersWriter(Writer, Movable):
    def __init__(self, spec: ModelSpec, folder: Path, device: str) -> None:
        self._spec = spec
        dtype = precision(device, spec.settings.get("cpu_dtype", "float32"))
        options = {"dtype": dtype, "device_map": device, **WEIGHTS_ONLY}
        if spec.settings.get("quantize"):
            options["quantization_config"] = transformers.BitsAndBytesConfig(**four_bit(dtype))
        if spec.sees:
            extra = spec.settings.get("processor", {})
            self._chat = transformers.AutoProcessor.from_pretrained(folder, **FILES_ONLY, **extra)
            self._tokenizer = self._chat.tokenizer
            self._model = transformers.AutoModelForImageTextToText.from_pretrained(folder, **options)
        else:
            self._chat = self._tokenizer = transformers.AutoTokenizer.from_pretrained(folder, **FILES_ONLY)
            self._model = transformers.AutoModelForCausalLM.from_pretrained(folder, **options)
        if spec.lora:
            # PEFT takes seconds to import.
            from pipelines.models.backends.peft_lora import add_lora

            add_lora(self._model, spec, Path(spec.lora))
        self._vocabulary = llguidance.hf.from_tokenizer(self._tokenizer)
        marks = [re.escape(mark) for mark in self._tokenizer.get_added_vocab() if mark.strip()]
        self._marks = re.compile("|".join(marks) or "(?!)")

    def move(self, device: str) -> None:
        self._model.to(device)

    def answer(self, question: Question, on_text: Callable[[str], None]) -> Reply:
        inputs = self._inputs(question).to(self._model.device)
        start = inputs["input_ids"].shape[1]
        grammar = llguidance.LLMatcher.grammar_from_json_schema(question.schema, defaults=_JSON_STYLE)
        matcher = llguidance.LLMatcher(self._vocabulary, grammar)

        def constrain(tokens: Any, scores: Any) -> Any:
            if tokens.shape[1] > start:
                matcher.consume_token(int(tokens[0, -1]))
                on_text(self._decode(tokens[0, start:]))
            if matcher.is_error():
                raise RuntimeError(matcher.get_error())
            # A model's output layer is often padded beyond its tokenizer.
            allowed = np.zeros(scores.shape[-1], dtype=bool)
            bias = np.frombuffer(matcher.compute_logit_bias(), dtype=np.uint8)[: len(allowed)]
            allowed[: len(bias)] = bias > 0
            return scores.masked_fill(~torch.from_numpy(allowed).to(scores.device), -torch.inf)

        torch.manual_seed(question.seed)
        end = self._tokenizer.eos_token_id
        tokens = self._model.generate(
            **inputs,
            do_sample=not question.greedy,
            max_new_tokens=question.max_tokens,
            logits_processor=[constrain],
            eos_token_id=end,
            pad_token_id=end,
            **({} if question.greedy else self._spec.settings.get("sampling", {})),
        )[0, start:]
        return Reply(self._decode(tokens), int(tokens[-1]) == end, start, len(tokens))

    def _decode(self, tokens: Any) -> str:
        return self._tokenizer.decode(tokens, skip_special_tokens=True, clean_up_tokenization_spaces=False)

    def _inputs(self, question: Question) -> Any:
        messages: list[dict[str, Any]] = []
        for message in question.messages:
            # An author who types "<image>" means those characters, not the model's control token.
            text = self._marks.sub(lambda mark: f"{mark[0][0]} {mark[0][1:]}", message.text)
            content = [{"type": "text", "text": text}] if self._spec.sees else text
            messages.append({"role": message.role, "content": content})
        for exhibit in question.shown_to(self._spec):
            picture = Image.open(io.BytesIO(exhibit.data)).convert("RGB")
            picture.thumbnail(_PICTURE_SIZE)
            label = [{"type": "text", "text": exhibit.label}] if exhibit.label else []
            messages[-1]["content"][-1:-1] = [*label, {"type": "image", "image": picture}]
        return self._chat.apply_chat_template(
            messages,
            add_generation_prompt=True,
            tokenize=True,
            return_dict=True,
            return_tensors="pt",
            **self._spec.settings.get("template", {}),
        )
