"""A picture model in diffusers' layout, from its model_index.json."""

import re

from pipelines.bundled import asset
from pipelines.models.machine import this_machine
from studio.catalogue.licences import licence_of
from studio.catalogue.offer import Entry, Offer, gigabytes, memory_for
from studio.catalogue.sources import Source

_HOMES = ("diffusers", "transformers", "stable_diffusion")
_WEIGHTS = (".safetensors", ".bin", ".ckpt", ".pt", ".pth")
_NOT_FROM_WORDS = re.compile(
    "Img2Img|Inpaint|Upscale|Control|Video|Audio|Edit|Fill|Prior|Variation|Onnx|Flax"
)


def diffusion_offer(source: Source) -> Offer:
    index = source.json("model_index.json")
    pipeline = index.get("_class_name")
    parts = {name: kind[0] for name, kind in index.items() if isinstance(kind, list) and kind and kind[0]}
    # diffusers imports whatever module a part names, from the model's own folder or from any package.
    foreign = any(home not in _HOMES or f"{name}/{home}.py" in source.sizes for name, home in parts.items())
    if foreign or not isinstance(pipeline, str):
        raise source.unsupported("it needs code of its own, and Nextleaf never runs a model’s code")
    drawing = source.card.get("pipeline_tag") in (None, "text-to-image", "image-to-image")
    if not (drawing and pipeline.endswith("Pipeline") and "tokenizer" in parts) or _NOT_FROM_WORDS.search(
        pipeline
    ):
        raise source.unsupported(f"it is a {pipeline[:60]}, which does not draw a picture from words alone")
    heavy = [
        part for part in parts if any(n.startswith(f"{part}/") and n.endswith(_WEIGHTS) for n in source.sizes)
    ]
    # Half the download, where every part has it.
    for variant in ("fp16", None):
        weights = {part: _weights(source, part, variant) for part in heavy}
        if heavy and all(weights.values()):
            break
    else:
        raise source.unsupported("not all its weights are safetensors, and Nextleaf never unpickles a file")
    size = source.bytes_of(*(name for names in weights.values() for name in names))
    known = asset("pipelines.yaml")
    family = known["families"].get(pipeline, {"controls": ["lora"], "call": {}})
    title = source.title.lower()
    quick: Entry = next((call for word, call in known["few_steps"].items() if word in title), {})
    call = {**family["call"], **quick, **(known["distilled"] if index.get("is_distilled") else {})}
    needs, settings = _placing(size, bool(variant))
    entry = {
        "role": "picture",
        "backend": "diffusers",
        **source.origin,
        "files": ["model_index.json", "*/*.json", *(_pattern(names) for names in weights.values())],
        "optional_files": ["*/*.txt", "*/*.jinja", "*/*.model"],
        **licence_of(source),
        "size_gb": gigabytes(size),
        **needs,
        **{field: family[field] for field in ("controls", "languages") if field in family},
        "settings": {
            "pipeline": pipeline,
            **({"variant": variant} if variant else {}),
            **settings,
            "call": call,
        },
    }
    notes = (
        "references" not in family["controls"]
        and "It is shown no references, so characters keep their looks by the prompt alone.",
        "Compare the steps and guidance in its entry’s `settings.call` with what its card advises.",
    )
    return Offer(
        name=source.title.rpartition("/")[2], entry=entry, notes=tuple(note for note in notes if note)
    )


def _weights(source: Source, part: str, variant: str | None) -> list[str]:
    shard, mark = r"(-\d+-of-\d+)?", rf"\.{variant}" if variant else ""
    own = re.compile(rf"{re.escape(part)}/(diffusion_pytorch_)?model{shard}{mark}{shard}\.safetensors")
    return list(filter(own.fullmatch, source.sizes))


def _pattern(names: list[str]) -> str:
    return re.sub(r"\d+(?=-of-\d+)", "*", names[0])


def _placing(size: int, halved: bool) -> tuple[Entry, Entry]:
    """Its fields and settings for this machine. A processor works in 32 bits."""
    machine, whole = this_machine(), memory_for(size, 2)
    if not (machine.gpu or machine.apple_silicon):
        return {"memory_gb": memory_for(size * (2 if halved else 1), 2), "device": "best"}, {}
    if machine.apple_silicon or whole < machine.gpu_memory_gb - 1:
        return {"memory_gb": whole, "device": "best"}, {}
    # Only the part that is at work is on the card, and the largest is about half.
    needs = {"memory_gb": memory_for(size / 2, 1), "offloaded_gb": memory_for(size, 0), "device": "cuda"}
    return needs, {"offload": True}
