"""When it is, and how much time goes by."""

from collections.abc import Iterator

from pipelines.reading.events import words
from pipelines.reading.events.parts import Clause, Noun
from pipelines.reading.events.telling import Telling
from pipelines.reading.tokens import Token
from story.event import Event
from story.fact import CLOCK

_NOW = ("", "on", "in", "at", "by", "during", "toward", "towards")
_DAY = ("morning", "day", "afternoon", "evening", "night")
# A time that is named later in a sentence is seldom the story's own.
_EARLY = 16
_YEARS = range(1000, 3000)
# The morning brings a new day, which the sentence may go on to name.
_ORDER = (CLOCK[-1], *CLOCK[:-1])


def times(telling: Telling) -> list[Event]:
    sentence, events = telling.sentence, list[Event]()
    told = [clause for clause in sentence.clauses if not clause.aside]
    if told and (told[0].earlier or told[0].habitual or told[0].veiled or told[0].modal):
        return []
    # "Dark as night" and "day or night" tell no time, but a cue's "Night." does.
    found = [
        (word, noun)
        for word, noun in sentence.loose
        if word or noun.determined or noun.number or not noun.start
    ]
    for clause in told:
        if not clause.happens:
            break
        found += [*clause.phrases[:3], *(("", noun) for noun in _announced(clause))]
        if clause.subject and (clause.verb == "pass" or (clause.verb == "go" and clause.has("by"))):
            events += _passing(clause.subject, telling)
    for word, noun in found:
        after = sentence.word(noun.end)
        if (
            noun.start >= min(sentence.veiled_from, _EARLY)
            or noun.general
            or after in ("before", "ago", "earlier")
        ):
            continue
        if word == "after" or after in ("later", "afterwards", "afterward"):
            events += _passing(noun, telling)
        if word in _NOW and not noun.owner and not noun.who:
            events += _moment(word, noun, telling)
    return sorted(events, key=lambda event: _ORDER.index(event.attribute) if event.kind == "time" else -1)


def _announced(clause: Clause) -> list[Noun]:
    """In "it was Monday" and "winter came"."""
    subject = clause.subject
    if subject and clause.verb == "be" and (subject.head.word == "it" or subject.word in ("today", *_DAY)):
        return [subject, *clause.objects] if clause.objects else []
    comes = clause.verb in ("come", "arrive", "fall", "break", "dawn") and not clause.ongoing
    return [subject] if subject and comes and not clause.objects else []


def _passing(noun: Noun, telling: Telling) -> Iterator[Event]:
    if noun.word in words.listed("unit") and not noun.owner and noun.opener != "the":
        single = noun.opener in ("a", "an", "another") and not noun.plural
        yield telling.event("pass", attribute=noun.word, value=str(noun.number or (1 if single else "")))


def _moment(preposition: str, noun: Noun, telling: Telling) -> Iterator[Event]:
    said = telling.following(noun.start, noun.end - noun.start)
    timely = "time" in noun.sorts or noun.word in words.listed("clock")
    unit = "day" if noun.word in _DAY else noun.word
    if {"next", "following"} & set(noun.describing) and unit in words.listed("unit"):
        yield telling.event("pass", attribute=unit, value="1" if unit == "day" else "")
    if preposition == "in" and noun.head.word.isdigit() and noun.number in _YEARS:
        yield telling.event("time", attribute="year", value=noun.head.word)
    # Water comes from a spring too.
    if (
        noun.plural
        or {"last", "previous", "whole", "some"} & set(said[:2])
        or (noun.opener, noun.word) == ("a", "spring")
    ):
        return
    day = (
        words.ordinal(noun.head.word) if noun.of and noun.of.word in words.listed("clock", "month") else None
    )
    if day and noun.of:
        yield telling.event("time", attribute="month", value=noun.of.word.title())
        yield telling.event("time", attribute="day", value=str(day))
    elif timely or (noun.of and noun.word in ("middle", "end")):
        for token in telling.sentence.tokens[noun.start : noun.end]:
            yield from _named(token, telling)


def _named(token: Token, telling: Telling) -> Iterator[Event]:
    for attribute in ("weekday", "month"):
        if token.word in words.listed("clock", attribute) and token.text[0].isupper() and not token.character:
            yield telling.event("time", attribute=attribute, value=token.word.title())
    for attribute in ("season", "time of day"):
        if value := words.meanings(attribute).get(token.word):
            yield telling.event("time", attribute=attribute, value=value)
