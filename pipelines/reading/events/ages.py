"""How old people are."""

from collections.abc import Iterator

from pipelines.reading.events import words
from pipelines.reading.events.parts import Clause, Noun, one
from pipelines.reading.events.telling import Telling
from story.event import Event, EventKind
from story.fact import AGE

_OLDEST = 120
_AFTER_AN_AGE = ("", ".", "!", ",", "today", "now", "that", "and")


def ages(clause: Clause, telling: Telling) -> Iterator[Event]:
    """In "Pia was six", "was six years old" and "turned seven", but not "when she was six"."""
    sentence, who = telling.sentence, one(clause.subject)
    if not who or not clause.happens or clause.lesser or clause.verb not in ("be", "turn", "age"):
        return
    start = clause.at + 1 + (sentence.word(clause.at + 1) in ("only", "just", "now", "aged"))
    years, end = words.number_at(sentence.tokens, start) or (0, start)
    alone = 1 < years < _OLDEST and sentence.word(end) in _AFTER_AN_AGE
    if years and (alone or telling.following(end, 2) in (["years", "old"], ["year", "old"], ["years", "of"])):
        kind: EventKind = "change" if clause.verb == "turn" else "describe"
        yield telling.event(kind, who=who, attribute=AGE, value=str(years))


def age_stated(noun: Noun, telling: Telling) -> Iterator[Event]:
    """In "six-year-old Pia" and "Pia was a girl of six"."""
    hyphened = (word.removesuffix("-year-old") for word in noun.describing if word.endswith("-year-old"))
    years = words.number(next(hyphened, "")) or (noun.of and noun.of.bare_number and noun.of.number)
    exact = telling.sentence.word(noun.end) not in ("or", "and")
    if years and years < _OLDEST and exact and len(noun.who) == 1:
        yield telling.event("describe", who=noun.who[0].id, attribute=AGE, value=str(years))
