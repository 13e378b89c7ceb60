"""The catalogue's own entries, pointed at random weights."""

from pathlib import Path
from typing import Any

import yaml

from pipelines.models.catalogue import load_catalogue

SHAPES = yaml.safe_load(Path(__file__).with_name("shapes.yaml").read_bytes())


def write_entries(folder: Path, size: str) -> Path:
    """A library's models.yaml. At `tiny`, every model runs on the processor, and pictures are small."""
    entries: dict[str, dict[str, Any]] = {}
    for name, spec in load_catalogue().models.items():
        shape = next((shape for shape in SHAPES[size] if shape in name), None)
        if not shape or spec.backend not in ("transformers", "diffusers"):
            continue
        parts = {
            kind: {"folder": f"{shape}/parts/{kind}", "files": list(p.files)}
            for kind, p in spec.parts.items()
        }
        entries[name] = {"folder": shape, "parts": parts}
        if size == "tiny":
            entries[name] |= {"device": "cpu", "memory_gb": 0.1}
        if size == "tiny" and (call := spec.settings.get("call")):
            steps = min(call["num_inference_steps"], 4)
            entries[name]["settings"] = {
                "call": call | {"width": 128, "height": 96, "num_inference_steps": steps}
            }
    (folder / "models.yaml").write_text(yaml.safe_dump({"models": entries}))
    return folder / "models.yaml"


def allow_four_bit_pictures_on_the_cpu(_host: object = None) -> None:
    """diffusers refuses to quantise without a GPU, although bitsandbytes can."""
    import bitsandbytes
    import torch
    from diffusers.quantizers.bitsandbytes import BnB4BitDiffusersQuantizer

    if not torch.cuda.is_available():
        BnB4BitDiffusersQuantizer.validate_environment = lambda *_, **__: None
        BnB4BitDiffusersQuantizer.update_device_map = lambda *_: {"": "cpu"}
        # Its fast path takes no layer as narrow as ours.
        bitsandbytes.nn.modules.has_avx512bf16 = lambda: False
