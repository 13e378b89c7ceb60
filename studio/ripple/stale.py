"""One thing that a change has left behind."""

from dataclasses import dataclass
from typing import Literal

from story.page import Line
from studio.sheet import Sheet

# A line's words, a page's picture, or the takes that speak a page's lines.
Kind = Literal["line", "picture", "voice"]


@dataclass(frozen=True)
class Stale:
    kind: Kind
    page: str
    number: int
    line: str | None
    quote: str
    why: str

    @classmethod
    def on(cls, sheet: Sheet, kind: Kind, why: str, line: Line | None = None) -> "Stale":
        quote = " ".join(line.words.split()) if line else ""
        return cls(
            kind, sheet.id, sheet.number, line.id if line else None, quote, f"{why[:1].upper()}{why[1:]}."
        )
