"""Tells a LoRA file from anything else, by its header alone."""

from pathlib import Path

from safetensors import SafetensorError, safe_open

# The largest that people share are a little over one.
LORA_GIGABYTES = 2


def check_lora(path: Path) -> None:
    """A ValueError says what it is instead."""
    if path.stat().st_size > LORA_GIGABYTES * 10**9:
        raise ValueError(f"it is over {LORA_GIGABYTES} GB, as a whole model is and no LoRA")
    try:
        with safe_open(path, "numpy") as file:
            names = file.keys()
    except SafetensorError:
        raise ValueError("it is not in the safetensors format, the only one that cannot run code") from None
    if not any("lora" in name.lower() for name in names):
        raise ValueError("it holds weights, but none of a LoRA’s")
