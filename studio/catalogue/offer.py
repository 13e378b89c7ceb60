"""What the author asks to add, and the entry that is worked out for it."""

import math
import re
from collections.abc import Sequence
from typing import Any, Literal

from pydantic import Field

from story.errors import NextleafError
from story.value import Value

Entry = dict[str, Any]
Replies = Literal["openai", "openrouter", "vllm-omni", "alibaba"]
Modality = Literal["words", "picture", "speech"]


class Wish(Value):
    """All that the author may say. No field of an entry that names code or files is among it."""

    name: str | None = None
    # One of the offer's choices.
    pick: str | None = Field(default=None, max_length=300)
    # Where the model's own files say too little.
    licence: str | None = Field(default=None, max_length=200)
    commercial: bool | None = None
    # The rest is for a server, which does not say what its models can do.
    gives: tuple[Modality, ...] = Field(default=("words",), min_length=1)
    sees: bool = False
    # Whose form it has for a picture or speech within a reply. By default its address tells.
    replies: Replies | None = None
    voices: str = Field(default="", max_length=2000)
    key_env: str | None = Field(default=None, max_length=200)


class Choice(Value):
    name: str
    bytes: int | None = None

    @property
    def label(self) -> str:
        return f"{self.name} ({amount(self.bytes)})" if self.bytes else self.name


class Offer(Value):
    name: str
    entry: Entry
    # A repository's quantisations or voices, or a server's models, and which of them the entry is for.
    # None is picked where only the author can say.
    choices: tuple[Choice, ...] = ()
    picked: str | None = None
    notes: tuple[str, ...] = ()


def picked(names: Sequence[str], asked: str | None, default: str) -> str:
    """The name that was asked for, or the only one that holds what was."""
    if not asked:
        return default
    whole = re.compile(rf"(^|[\W_]){re.escape(asked)}($|[^\w])", re.I)
    holding = [name for name in names if asked.casefold() in name.casefold()]
    for found in ([name for name in names if name == asked], list(filter(whole.search, holding)), holding):
        if len(found) == 1:
            return found[0]
    listed = some_of(holding or names)
    raise NextleafError(f"“{asked[:80]}” is {'more than one' if holding else 'not one'} of these: {listed}.")


def some_of(names: Sequence[str]) -> str:
    return ", ".join(names[:12]) + f" and {len(names) - 12} more" * (len(names) > 12)


def amount(count: float) -> str:
    if count >= 995e6:
        return f"{count / 1e9:.1f} GB"
    return f"{count / 1e6:.0f} MB" if count >= 995e3 else f"{math.ceil(count / 1e3)} kB"


def gigabytes(count: float) -> float:
    """To three figures, as the hub counts them."""
    return float(f"{count / 1e9:.3g}")


def memory_for(weights: float, besides: float) -> float:
    """In GB, from the bytes that its weights take once loaded."""
    return round(weights * 1.1 / 1e9 + besides, 1)


def is_capable(parameters: float) -> bool:
    """Between the largest writer in the catalogue that must be led, and the smallest that need not."""
    return parameters > 1.85e9
