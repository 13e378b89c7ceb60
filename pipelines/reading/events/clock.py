"""When it is, and how much time goes by."""

from collections.abc import Iterator

from pipelines.reading.events import words
from pipelines.reading.events.parts import Clause, Noun
from pipelines.reading.events.telling import Telling
from story.event import Event
from story.fact import CLOCK

_NOW = ("", "on", "in", "at", "by", "during", "toward", "towards")
_DAY = ("morning", "day", "afternoon", "evening", "night")
_YEARS = range(1000, 3000)


def times(telling: Telling) -> list[Event]:
    sentence, events = telling.sentence, list[Event]()
    told = [clause for clause in sentence.clauses if not clause.aside]
    if told and (told[0].earlier or told[0].habitual or told[0].veiled or told[0].modal):
        return []
    found = list(sentence.loose)
    for clause in told:
        if not clause.happens:
            break
        found += [*clause.phrases[:3], *(("", noun) for noun in _announced(clause))]
        if clause.subject and (clause.verb == "pass" or (clause.verb == "go" and clause.has("by"))):
            events += _passing(clause.subject, telling)
    for word, noun in found:
        after = sentence.word(noun.end)
        if noun.start >= sentence.veiled_from or noun.general or after in ("before", "ago", "earlier"):
            continue
        if word == "after" or after in ("later", "afterwards", "afterward"):
            events += _passing(noun, telling)
        if word in _NOW and not noun.owner and not noun.who:
            events += _moment(word, noun, telling)
    # The morning brings a new day, which the sentence may go on to name.
    return sorted(
        events,
        key=lambda event: (
            event.attribute != CLOCK[-1],
            CLOCK.index(event.attribute) if event.attribute in CLOCK else 0,
        ),
    )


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
        yield telling.event("pass", attribute=noun.word, value=str(noun.number or "1" * single))


def _moment(preposition: str, noun: Noun, telling: Telling) -> Iterator[Event]:
    if preposition == "in" and noun.head.word.isdigit() and noun.number in _YEARS:
        yield telling.event("time", attribute="year", value=noun.head.word)
    said = telling.following(noun.start, noun.end - noun.start)
    day = next(filter(None, map(words.ordinal, said)), None) if noun.of else None
    timely = "time" in noun.sorts or noun.word in words.listed("clock")
    if timely and {"next", "following"} & set(noun.describing):
        unit = "day" if noun.word in _DAY else noun.word
        if unit in words.listed("unit"):
            yield telling.event("pass", attribute=unit, value="1" if unit == "day" else "")
    # Water comes from a spring too.
    elsewhen = {"last", "previous", "whole", "some"} & set(said[:2]) or (
        noun.word == "spring" and noun.opener == "a"
    )
    if not (timely or day or (noun.of and noun.word in ("middle", "end"))) or noun.plural or elsewhen:
        return
    for token in telling.sentence.tokens[noun.start : noun.end]:
        for attribute in ("weekday", "month"):
            if (
                token.word in words.listed("clock", attribute)
                and token.text[0].isupper()
                and not token.character
            ):
                yield telling.event("time", attribute=attribute, value=token.word.title())
                if day and attribute == "month" and not timely:
                    yield telling.event("time", attribute="day", value=str(day))
        for attribute in ("season", "time of day"):
            if value := words.meanings(attribute).get(token.word):
                yield telling.event("time", attribute=attribute, value=value)
