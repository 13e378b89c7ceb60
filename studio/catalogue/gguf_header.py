"""What a GGUF file says of itself, read without its weights."""

import struct
from pathlib import Path
from typing import Any, BinaryIO

from story.errors import NextleafError

# By the format's number for each type.
_NUMBERS = {0: "B", 1: "b", 2: "H", 3: "h", 4: "I", 5: "i", 6: "f", 7: "?", 10: "Q", 11: "q", 12: "d"}
_STRING, _ARRAY = 8, 9
# Several times the largest vocabulary, and the longest chat template.
_MOST = 2_000_000
_KEPT_ITEMS = 500


def gguf_header(path: Path) -> dict[str, Any]:
    """Long lists, such as the vocabulary, are cut short."""
    try:
        with path.open("rb") as file:
            magic, version, _, pairs = struct.unpack("<4sIQQ", file.read(24))
            if magic != b"GGUF" or version not in (2, 3) or pairs > _MOST:
                raise ValueError
            return {_value(file, _STRING): _value(file, _value(file, 4)) for _ in range(pairs)}
    except (struct.error, ValueError, KeyError, RecursionError):
        raise NextleafError(f"{path.name} is not a whole GGUF file. Download it again.") from None


def _value(file: BinaryIO, kind: int) -> Any:
    if kind not in (_STRING, _ARRAY):
        form = f"<{_NUMBERS[kind]}"
        return struct.unpack(form, file.read(struct.calcsize(form)))[0]
    of = _value(file, 4) if kind == _ARRAY else 0
    if (length := _value(file, 10)) > _MOST:
        raise ValueError
    if kind == _STRING:
        return file.read(length).decode(errors="replace")
    return [_value(file, of) for _ in range(length)][:_KEPT_ITEMS]
