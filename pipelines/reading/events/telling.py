"""A sentence as the event rules see it."""

import re
from dataclasses import dataclass
from typing import Any

from pipelines.reading import lexicon
from pipelines.reading.events import words
from pipelines.reading.events.grammar import Clause, Sentence
from pipelines.reading.events.nouns import Noun
from story.event import Event, EventKind

# A fact is read in a table's cell.
_MOST_WORDS = 24


@dataclass(frozen=True, slots=True)
class Telling:
    sentence: Sentence
    text: str
    line: str

    def event(self, kind: EventKind, **fields: Any) -> Event:
        return Event(kind=kind, line=self.line, quote=self.text.strip(), **fields)

    def words_from(self, index: int) -> str:
        """The author's own words from a token to the next stop, or nothing if that is too far to quote."""
        tokens = self.sentence.tokens
        rest = self.text[tokens[index].start :] if index < len(tokens) else ""
        said = (
            re.split(r"[;:—(]|--|, (?:and|but|so|for|which|who|though|then|as)\b", rest)[0]
            .replace("_", "")
            .split()
        )
        return " ".join(said).rstrip(".,!?…\"”’')]") if len(said) <= _MOST_WORDS else ""


def ids(noun: Noun | None) -> list[str]:
    return [who.id for who in noun.everyone] if noun else []


def one(noun: Noun | None) -> str:
    """The id of the one character that it means, if it does."""
    return found[0] if len(found := ids(noun)) == 1 else ""


def meant(noun: Noun) -> Noun:
    return noun.meant or noun


def thing_name(noun: Noun) -> str:
    word = meant(noun).word
    return f"{word}s" if word in lexicon.listed("pairs") else word


def is_thing(noun: Noun, *, plainly: bool = False) -> bool:
    """Whether it can be carried. `plainly` says that the verb alone makes that likely."""
    noun = meant(noun)
    if noun.who or noun.opener in ("no", "any", "every", "each") or noun.head.possessive:
        return False
    if noun.of and noun.word not in words.nouns("thing", "vessels") | words.nouns("thing", "papers"):
        return noun.word in ("loaf", "ball") and not noun.of.who
    return "thing" in noun.sorts or (plainly and is_unlisted(noun))


def is_unlisted(noun: Noun) -> bool:
    """A definite noun that no list has, and that is no adjective."""
    head = noun.head
    plain = head.is_content and head.text.islower() and not head.can_be("ADJ") and not head.can_be("ADV")
    return plain and not noun.sorts and not noun.of and bool(noun.opener or noun.number)


def is_ongoing(clause: Clause, telling: Telling) -> bool:
    return telling.sentence.tokens[clause.at].word.endswith("ing")
