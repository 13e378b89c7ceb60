"""A writer for llama.cpp, in one of its quantisations."""

import glob
import re
from pathlib import PurePosixPath

from studio.catalogue.licences import licence_of
from studio.catalogue.offer import Choice, Offer, gigabytes, is_capable, memory_for, picked
from studio.catalogue.sources import Source

_SHARD = re.compile(r"-\d{5}-of-(\d{5})(?=\.gguf$)")
_QUANTISATION = re.compile(r"[-._](?:UD-)?(?:I?Q|B?F|FP)(\d+)(?:_\w+)?$", re.I)
# Most for their size first.
_PREFERRED = ("q4_k_m", "q4_k", "q4", "q5", "q6", "q8")
_WRITING = (None, "text-generation", "image-text-to-text", "any-to-any", "translation")
_NO_WRITERS = re.compile("bert|^(clip|t5.*|flux.*|sd.*|wan|whisper|qwen_image|lumina2)$")


def gguf_offer(source: Source, pick: str | None) -> Offer:
    files = sorted(name for name in source.sizes if name.endswith(".gguf"))
    projectors = [name for name in files if "mmproj" in name.lower()]
    models: dict[str, list[str]] = {}
    for name in files:
        if name not in projectors and "imatrix" not in name.rpartition("/")[2].lower().split("."):
            models.setdefault(_SHARD.sub("", name), []).append(name)
    if not models or source.within in projectors:
        raise source.unsupported("that file is only a model’s eyes. Name the model’s own GGUF file")
    best = min(models, key=lambda name: [each not in name.lower() for each in _PREFERRED])
    chosen = picked(list(models), pick or _SHARD.sub("", source.within), best)
    shards, stem = models[chosen], PurePosixPath(chosen).stem
    if (count := _SHARD.search(shards[0])) and int(count[1]) != len(shards):
        raise source.unsupported(
            f"{stem} comes in {int(count[1])} parts, and has {len(shards)} of them there"
        )
    header = source.header(shards[0])
    if header.get("general.type") == "adapter":
        raise source.unsupported("it is a LoRA. Give it to a writer with `nextleaf --lora PATH`")
    if source.card.get("pipeline_tag") not in _WRITING or _NO_WRITERS.search(
        str(header.get("general.architecture"))
    ):
        raise source.unsupported("only a writer can be a GGUF file, and this is another kind of model")
    eyes = _projector(source, list(models), projectors, stem)
    weights, whole = source.bytes_of(*shards), source.bytes_of(*shards, *eyes)
    bits = int(found[1]) if (found := _QUANTISATION.search(stem)) else 4
    entry = {
        "role": "writer",
        "backend": "llama.cpp",
        **source.origin,
        "files": [glob.escape(name) for name in (shards[0], *eyes, *shards[1:])],
        "optional_files": [],
        **licence_of(source, header.get("general.license")),
        "size_gb": gigabytes(whole),
        "memory_gb": memory_for(whole, 0.8),
        # Scales and the layers that are kept finer add most of a bit to each weight.
        "capable": is_capable(weights * 8 / (bits + 0.8 * (bits < 16))),
        "sees": bool(eyes),
        "settings": {"template": {"enable_thinking": False}},
    }
    choices = [Choice(name=name, bytes=source.bytes_of(*parts)) for name, parts in models.items()]
    return Offer(name=stem, entry=entry, choices=tuple(choices), picked=chosen)


def _projector(source: Source, models: list[str], projectors: list[str], stem: str) -> list[str]:
    """Among several models' files, only one that bears this model's name is its own."""
    family = _QUANTISATION.sub("", stem).lower()
    alone = "hub" in source.origin or all(family in name.lower() for name in models)
    own = [name for name in projectors if family in name.lower()] or [
        name for name in projectors if alone and re.fullmatch(r"mmproj(-model)?(-\w+)?\.gguf", name, re.I)
    ]
    return sorted(own, key=lambda name: not re.search(r"\bf16", name, re.I))[:1]
