"""What a metric says of an episode."""

from collections.abc import Iterable
from typing import Self

from story.value import Value

_LONGEST_QUOTE = 300


class Quote(Value):
    text: str
    # Empty for what is so from the first page on.
    page: str
    line: str = ""
    label: str = ""

    @classmethod
    def of(cls, text: str, page: str | None, line: str | None, label: str) -> Self:
        text = " ".join(text.split())
        if len(text) > _LONGEST_QUOTE:
            text = f"{text[:_LONGEST_QUOTE].rsplit(' ', 1)[0]}…"
        return cls(text=text, page=page or "", line=line or "", label=label)


class Drift(Value):
    """A way in which an episode departs from the story's earlier pages."""

    why: str
    quotes: tuple[Quote, ...]
    # The speakers or motifs concerned.
    about: tuple[str, ...] = ()


class Measure(Value):
    """A value of None means "could not judge", and `evidence` then says why."""

    value: float | None
    evidence: str
    quotes: tuple[Quote, ...] = ()


def unjudged(why: str) -> Measure:
    return Measure(value=None, evidence=why)


def in_quotes(words: Iterable[str]) -> str:
    return ", ".join(f"“{word}”" for word in words)
