"""When it is, and how much time goes by."""

from collections.abc import Iterator

from pipelines.reading.events import words
from pipelines.reading.events.nouns import Noun
from pipelines.reading.events.telling import Telling
from pipelines.reading.tokens import at
from story.event import Event

_NOW = ("", "on", "in", "at", "by", "during")
_DAY = ("morning", "day", "afternoon", "evening", "night")


def times(telling: Telling) -> Iterator[Event]:
    sentence = telling.sentence
    told = [clause for clause in sentence.clauses if clause.link not in ("who", "which", "to")]
    if told and (
        told[0].earlier or told[0].veiled or told[0].modal or not (told[0].happens or told[0].denied)
    ):
        return
    found = list(sentence.loose)
    for clause in told:
        if not clause.happens:
            break
        found += clause.phrases
        subject = clause.subject
        if subject and subject.head.word in ("it", "today") and clause.verb == "be":
            found += [("", noun) for noun in clause.objects]
        elif subject and clause.verb in ("come", "arrive", "fall", "break", "dawn") and not clause.objects:
            found.append(("", subject))
        elif subject and (clause.verb == "pass" or (clause.verb == "go" and "by" in clause.words)):
            yield from _passing(subject, telling)
    for word, noun in found:
        if noun.start >= sentence.veiled_from:
            continue
        after = at(sentence.tokens, noun.end).word
        if word == "after" or after in ("later", "afterwards", "afterward"):
            yield from _passing(noun, telling)
        if (
            word in _NOW
            and after not in ("before", "ago", "earlier")
            and noun.opener not in ("every", "each", "some")
        ):
            yield from _moment(word, noun, telling)


def _passing(noun: Noun, telling: Telling) -> Iterator[Event]:
    if (
        noun.word in words.listed("unit")
        and noun.word != "minute"
        and not noun.owner
        and noun.opener != "the"
    ):
        single = noun.opener in ("a", "an", "another") and not noun.plural
        yield telling.event("pass", attribute=noun.word, value=str(noun.number or "1" * single))


def _moment(preposition: str, noun: Noun, telling: Telling) -> Iterator[Event]:
    tokens = telling.sentence.tokens
    said = [token.word for token in tokens[noun.start : noun.end]]
    if ({"last", "previous", "first"} & set(said[:2]) and not noun.of) or noun.owner or noun.who:
        return
    timely = "time" in noun.sorts or noun.head.word in words.listed("clock")
    if timely and {"next", "following"} & set(noun.describing):
        unit = "day" if noun.word in _DAY else noun.word
        if unit in words.listed("unit") and unit != "minute":
            yield telling.event("pass", attribute=unit, value="1" if unit == "day" else "")
    if (
        preposition == "in"
        and noun.bare_number
        and 1000 < (noun.number or 0) < 3000
        and noun.head.word.isdigit()
    ):
        yield telling.event("time", attribute="year", value=noun.head.word)
    if noun.of and (noun.word in ("middle", "day", "end") or noun.head.word in words.listed("ordinals")):
        timely = True
    if not timely or noun.plural:
        return
    for token in tokens[noun.start : noun.end]:
        for attribute in ("weekday", "month"):
            if (
                token.word in words.listed("clock", attribute)
                and token.text[0].isupper()
                and not token.character
            ):
                yield telling.event("time", attribute=attribute, value=token.word.title())
        for attribute in ("season", "time of day"):
            if value := words.meanings(attribute).get(token.word):
                yield telling.event("time", attribute=attribute, value=value)
