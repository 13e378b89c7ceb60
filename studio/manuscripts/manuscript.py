"""A manuscript as a format's reader gives it: plain values, before any speaker is known."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from story.story import Form

# The level of a heading that has no markup.
UNMARKED = 0
_SHOWN = 5
# Chinese and Japanese have no spaces, so each character counts as a word.
WORD = re.compile(r"[\u3040-\u9fff]|[^\W_\u3040-\u9fff]+")


@dataclass(frozen=True)
class Picture:
    """With no `png` it could not be had, and only its place and description are left."""

    description: str = ""
    png: bytes | None = None


@dataclass(frozen=True)
class Heading:
    text: str
    level: int = UNMARKED


@dataclass(frozen=True)
class Break:
    """A `hard` one shows that the author has marked every page. Another only ends a section."""

    hard: bool


Block = Heading | Break | Picture | str


@dataclass(frozen=True)
class Stated:
    """What a file says of itself, outside its text."""

    title: str = ""
    author: str = ""
    language: str = ""
    # A PNG.
    cover: bytes | None = None
    rights: str = ""
    illustrator: str = ""


@dataclass(frozen=True)
class Page:
    text: str
    pictures: tuple[Picture, ...] = ()


@dataclass(frozen=True)
class Chapter:
    title: str
    pages: tuple[Page, ...]


@dataclass(frozen=True)
class Manuscript:
    stated: Stated
    episodes: tuple[Chapter, ...]
    # The form that it seems to have.
    form: Form = "book"
    # Whether the author marked the pages. If not, they are cut to a comfortable length.
    paged: bool = False
    # What was left out or guessed.
    notes: list[str] = field(default_factory=list)
    # Its headings and paragraphs as they were read, for a file that is a series bible and not a story.
    blocks: tuple[Block, ...] = ()
    # How many of the last notes tell only of arranging those as a story.
    arranging_notes: int = 0

    @property
    def title(self) -> str:
        return self.stated.title


def excerpt(text: str) -> str:
    """Enough for the author to find the place."""
    words = " ".join(text[:200].split())
    return f"“{words}”" if len(words) <= 60 else f"“{words[:60].rstrip()}…”"


def left_out(what: str, texts: Iterable[str]) -> list[str]:
    """One note for all of a kind, if there are any. `what` is singular."""
    found = [excerpt(text) for text in dict.fromkeys(map(str.strip, texts)) if text]
    if len(found) < 2:
        return [f"The {what} {text} was left out." for text in found]
    more = f", and {len(found) - _SHOWN:,} more" * (len(found) > _SHOWN)
    return [f"{len(found):,} {what}s were left out: {', '.join(found[:_SHOWN])}{more}."]


def text_of(block: Block) -> str:
    return block.text if isinstance(block, Heading) else block if isinstance(block, str) else ""
