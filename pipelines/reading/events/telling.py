"""A sentence as the event rules see it."""

import re
from dataclasses import dataclass
from typing import Any

from pipelines.reading.events import words
from pipelines.reading.events.parts import Clause
from pipelines.reading.events.sentence import Sentence
from pipelines.reading.tokens import Token, tokenize
from story.cast import Cast, Character
from story.event import Event, EventKind
from story.page import Line

_STOP = re.compile(r"[;:—(]|--|, (?:and|but|so|for|which|who|though|then|as|I)\b")
# A fact is read in a table's cell.
_MOST_WORDS = 24
_SIMPLE_TOKENS = 12
# Longer than this, a sentence is more often misread than read.
_MOST_TOKENS = 80


@dataclass(frozen=True, slots=True)
class Telling:
    sentence: Sentence
    text: str
    line: str

    def event(self, kind: EventKind, **fields: Any) -> Event:
        return Event(kind=kind, line=self.line, quote=self.text.strip(), **fields)

    @property
    def asks(self) -> bool:
        return "?" in self.text.rstrip()[-3:]

    @property
    def simple(self) -> bool:
        """It is so short and plain that its verb says what an unknown noun is."""
        return len(self.sentence.tokens) <= _SIMPLE_TOKENS

    def following(self, index: int, count: int) -> list[str]:
        return [token.word for token in self.sentence.tokens[index : index + count]]

    def under(self, clause: Clause, *links: str) -> Clause | None:
        return next((c for c in self.sentence.clauses if c.parent is clause and c.link in links), None)

    def words_from(self, index: int) -> str:
        """The author's own words from a token to the next stop, or nothing if that is too far to quote."""
        tokens = self.sentence.tokens
        rest = self.text[tokens[index].start :] if index < len(tokens) else ""
        said = _STOP.split(rest)[0].replace("_", "").split()
        return " ".join(said).rstrip(".,!?…\"”’')]") if len(said) <= _MOST_WORDS else ""


def told(text: str, line: Line, cast: Cast, actor: Character | None = None) -> Telling | None:
    """A stage direction may leave its `actor` out: "(picks up the key)"."""
    tokens = [token for token in tokenize(text, cast) if token.word not in '[]"“”‘']
    tokens = tokens[1:] if tokens and tokens[0].word == "(" else tokens
    verb = words.verb_of(tokens[0]) if tokens else None
    if actor and verb and verb.form in ("present", "ing"):
        tokens.insert(0, Token(actor.name, 0, 0, actor))
    return Telling(Sentence(tokens), text, line.id) if len(tokens) <= _MOST_TOKENS else None
