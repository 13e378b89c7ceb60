"""A model in transformers' layout, from its config.json: a writer, a voice or a judge."""

import re
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from pipelines.languages import language_code
from pipelines.models.machine import this_machine
from story.errors import NextleafError
from studio.catalogue.licences import licence_of
from studio.catalogue.offer import Choice, Entry, Offer, gigabytes, is_capable, memory_for, picked
from studio.catalogue.sources import Source

Config = dict[str, Any]
_JUDGES = {
    "whisper": ("recogniser", "whisper"),
    "siglip": ("image-text", "siglip"),
    "dinov2": ("likeness", "dinov2"),
}
# Whisper's English-only models have one token fewer, and cannot be told a language.
_MULTILINGUAL_WHISPER = 51865
_ONNX = ["onnx/model.onnx", "tokenizer.json"]
# Above this, 32 bits on a processor cost more memory than their speed is worth.
_SMALL = 1e9


def pretrained_offer(source: Source, pick: str | None) -> Offer:
    config, name = source.json("config.json"), source.title.rpartition("/")[2]
    kind, built = str(config.get("model_type", "")), " ".join(map(str, config.get("architectures") or ()))
    if all(file in source.sizes for file in _ONNX) and (
        kind == "style_text_to_speech_2" or built == "BertModel"
    ):
        like = "minilm" if built == "BertModel" else "kokoro"
        size = {"size_gb": gigabytes(source.bytes_of(*_ONNX))}
        return Offer(name=name, entry={"like": like, **source.origin, **licence_of(source), **size})
    if "auto_map" in config and not _in_transformers(kind):
        raise source.unsupported("it needs code of its own, and Nextleaf never runs a model’s code")
    weights = [file for file in source.sizes if re.fullmatch(r"model[^/]*\.safetensors", file)]
    if not weights:
        pickled = any(file.endswith((".bin", ".pt", ".pth", ".ckpt")) for file in source.sizes)
        raise source.unsupported(
            "its weights are pickles, which can run code. Look for a copy in safetensors or GGUF"
            if pickled
            else "it has no model.safetensors. Look for a copy in safetensors or GGUF"
        )
    small = [file for file in source.sizes if re.fullmatch(r"[^/]+\.(json|txt|jinja|model)", file)]
    common = {
        **source.origin,
        # Some repositories hold the weights a second time, under another name.
        "files": ["config.json", "model*.safetensors", "*.json"],
        **licence_of(source),
        "size_gb": gigabytes(source.bytes_of(*weights, *small)),
    }
    wide = str(config.get("dtype") or config.get("torch_dtype") or config.get("text_config", {}).get("dtype"))
    parameters = source.bytes_of(*weights) / (2 if "16" in wide else 4)
    sees = "vision_config" in config and "ForConditionalGeneration" in built
    if sees or "ForCausalLM" in built or "LMHeadModel" in built:
        return _writer(
            source, config, common, source.bytes_of(*weights) / (4 if "32" in wide else 2), sees, pick
        )
    role, backend, fields = _other(source, config, kind, built)
    entry = {
        "role": role,
        "backend": backend,
        **common,
        "memory_gb": memory_for(parameters * 4, 0.2),
        **fields,
    }
    unmeasured = role in ("image-text", "likeness")
    notes = ["It judges nothing until its accuracy is measured, with `nextleaf bench pictures`."] * unmeasured
    return Offer(name=name, entry=entry, notes=tuple(notes))


def _in_transformers(kind: str) -> bool:
    """By its folder there: to ask transformers would import torch."""
    package = find_spec("transformers")
    models = Path(package.origin).parent / "models" if package and package.origin else Path()
    folder = kind.replace("-", "_").removesuffix("_text")
    return folder.isidentifier() and (models / folder).is_dir()


def _writer(
    source: Source, config: Config, common: Entry, parameters: float, sees: bool, pick: str | None
) -> Offer:
    if "quantization_config" in config or "quantization" in config:
        raise source.unsupported(
            "it is quantised for another program. Add the model that it was made from, or a GGUF"
        )
    templates = {"chat_template.jinja", "chat_template.json"}
    if not (templates & set(source.sizes) or source.json("tokenizer_config.json").get("chat_template")):
        raise source.unsupported(
            "it has no chat template, so it follows no instructions. Look for its Instruct version"
        )
    machine, settings = this_machine(), dict[str, Any](template={"enable_thinking": False})
    ways: dict[str, Entry] = {"whole": {"memory_gb": memory_for(parameters * 4, 0.2)}}
    if parameters > _SMALL:
        ways["whole"] = {"memory_gb": memory_for(parameters * 2, 0.4), "device": "best"}
        settings["cpu_dtype"] = "bfloat16"
        if machine.gpu:
            ways["4-bit"] = {"memory_gb": memory_for(parameters * 0.8, 1), "device": "cuda"}
    tight = "4-bit" in ways and ways["whole"]["memory_gb"] > machine.gpu_memory_gb - 1
    way = picked(list(ways), pick, "4-bit" if tight else "whole")
    if way == "4-bit":
        settings["quantize"] = True
    if config["model_type"] in ("idefics3", "smolvlm"):
        settings["processor"] = {"do_image_splitting": False}
    capable = is_capable(parameters)
    entry = {
        "role": "writer",
        "backend": "transformers",
        **common,
        **ways[way],
        # A large model's card often names English alone, though it writes dozens.
        **({} if capable else _languages(source)),
        "capable": capable,
        "sees": sees,
        "settings": settings,
    }
    name = source.title.rpartition("/")[2] + "-nf4" * (way == "4-bit")
    return Offer(name=name, entry=entry, choices=tuple(Choice(name=each) for each in ways), picked=way)


def _other(source: Source, config: Config, kind: str, built: str) -> tuple[str, str, Entry]:
    labels = {str(label).lower() for label in config.get("id2label", {}).values()}
    if "ForSequenceClassification" in built and {"entailment", "contradiction"} <= labels:
        return "entailment", "nli", _languages(source)
    if kind == "whisper" and config.get("vocab_size", 0) < _MULTILINGUAL_WHISPER:
        raise source.unsupported(
            "an English-only Whisper cannot be told the language. Add the one without .en"
        )
    if kind in _JUDGES:
        return *_JUDGES[kind], {}
    if kind == "vits":
        stated = source.json("tokenizer_config.json").get("language")
        if not (spoken := _codes([stated]) or _languages(source).get("languages")):
            raise source.unsupported("its files name no language that Nextleaf knows")
        voice = {"name": "mms", "sex": "unknown", "language": spoken[0]}
        return "speech", "mms", {"controls": ["speed"], "voices": [voice]}
    raise source.unsupported(
        f"it is a {(built or kind or 'model of no stated kind')[:80]}, and Nextleaf recognises only chat "
        "models, diffusers’ picture models, Piper, Kokoro and MMS voices, Whisper, SigLIP, DINOv2 and NLI models"
    )


def _languages(source: Source) -> Entry:
    listed = source.card.get("language")
    listed = listed if isinstance(listed, list) else [listed]
    return {"languages": codes} if "multilingual" not in listed and (codes := _codes(listed)) else {}


def _codes(listed: list[Any]) -> list[str]:
    codes = []
    for each in listed:
        with suppress(NextleafError):
            codes += [language_code(each).partition("-")[0]] if isinstance(each, str) else []
    return list(dict.fromkeys(codes))
