"""How many there are, and how old people are."""

from collections.abc import Iterator

from pipelines.reading.events import words
from pipelines.reading.events.grammar import Clause
from pipelines.reading.events.nouns import Noun
from pipelines.reading.events.telling import Telling, ids, meant, one, thing_name
from pipelines.reading.tokens import at
from story.event import Event, EventKind
from story.fact import AGE, COUNT, HOLDER, PLACE, Entity


def _counted(noun: Noun) -> str:
    """The name of what is counted, if a story would keep count of it."""
    what = meant(noun)
    if (
        what.bare_number
        or what.pronoun
        or what.who
        or not what.head.is_content
        or what.sorts & {"time", "abstract"}
    ):
        return ""
    if "body" in what.sorts and what.word not in words.nouns("body", "counted"):
        return ""
    return thing_name(noun)


def count_stated(noun: Noun, telling: Telling) -> Iterator[Event]:
    """ "Her five ducklings", "all six of the gates"."""
    if (
        not noun.number
        or noun.number < 2
        or noun.part
        or not (thing := _counted(noun))
        or (noun.new
        and noun.describing)
    ):
        return
    opening = telling.sentence.tokens[noun.start].word
    usual = "body" in noun.sorts and noun.number == 2
    chosen = any(
        word in ("last", "other", "next", "first") or word.endswith("est") for word in noun.describing
    )
    owner = one(noun.owner)
    if not (usual or chosen) and (owner or opening == "all" or (noun.owner and not noun.owner.pronoun)):
        yield telling.event("describe", who=owner, thing=thing, attribute=COUNT, value=str(noun.number))


def counts(clause: Clause, telling: Telling) -> Iterator[Event]:
    if not clause.happens or not clause.subject:
        return
    who, noun = one(clause.subject), clause.object
    if clause.means("swap"):
        yield from _swap(clause, telling)
    elif other := _as_many(clause, telling):
        thing, other_id = other
        kind: EventKind = "copy" if clause.means("own") or clause.verb in ("end", "hold") else "increase"
        yield telling.event(
            kind, who=who, thing=thing, attribute=COUNT, other=Entity(who=other_id, thing=thing)
        )
    elif (
        clause.means("own")
        or clause.verb in ("start", "begin")
        or (clause.verb == "leave" and clause.passive)
    ):
        noun = noun if clause.means("own") else clause.after("with")
        owned = who or clause.subject.sorts & {"place", "vehicle", "thing"}
        for each in noun.each if noun and owned else ():
            number = (
                0 if each.opener == "no" and each.plural and who and "thing" in each.sorts else each.number
            )
            if (
                number is None
                or each.part
                or not (thing := _counted(each))
                or "more" in (each.head.word, *each.describing)
            ):
                continue
            changed = (
                not {"now", "left", "then", "only"}.isdisjoint(clause.words) or clause.passive or not number
            )
            yield telling.event(
                "change" if changed else "describe", who=who, thing=thing, attribute=COUNT, value=str(number)
            )


def _as_many(clause: Clause, telling: Telling) -> tuple[str, str] | None:
    """ "As many apples as Bo", "the same number of apples as Bo"."""
    tokens = telling.sentence.tokens
    for index in range(clause.at + 1, min(clause.at + 6, len(tokens) - 2)):
        if (tokens[index].word, tokens[index + 1].word) in (
            ("as", "many"),
            ("same", "number"),
            ("as", "much"),
        ):
            later = [noun for noun in telling.sentence.nouns if noun.end > index + 2]
            thing = next(filter(None, map(_counted, later[:1])), "")
            other = next(
                (
                    one(n) or one(n.owner)
                    for n in later
                    if at(tokens, n.start - 1).word == "as" and n.start > index + 1
                ),
                "",
            )
            if (
                thing
                and other
                and one(clause.subject)
                and tokens[index - 1].word not in ("twice", "half", "times")
            ):
                return thing, other
    return None


def _swap(clause: Clause, telling: Telling) -> Iterator[Event]:
    pair, noun = [*ids(clause.subject), *ids(clause.after("with"))], clause.object
    if len(pair) != 2 or not noun:
        return
    noun = noun.of or noun
    first, second = pair
    if noun.word in ("place", "room", "seat", "position", "spot"):
        yield telling.event("swap", who=first, attribute=PLACE, other=Entity(who=second))
    elif thing := _counted(noun):
        worn = noun.word in words.nouns("thing", "clothes") | words.nouns("thing", "vessels")
        yield telling.event(
            "swap",
            who=first,
            thing=thing,
            attribute=HOLDER if worn else COUNT,
            other=Entity(who=second, thing=thing),
        )


def ages(clause: Clause, telling: Telling) -> Iterator[Event]:
    """ "Pia was six", "was six years old", "turned seven"."""
    tokens, who = telling.sentence.tokens, one(clause.subject)
    if (
        not who
        or not clause.happens
        or clause.verb not in ("be", "turn")
        or clause.link in ("when", "since", "before", "until", "after")
    ):
        return
    start = clause.at + 1 + (at(tokens, clause.at + 1).word in ("only", "just", "now"))
    if counted := words.number_at(tokens, start):
        years, end = counted
        rest = [token.word for token in tokens[end : end + 2]]
        alone = years > 1 and (not at(tokens, end).is_word or rest[0] in ("today", "now", "that", "and"))
        if rest in (["years", "old"], ["year", "old"], ["years", "of"]) or (alone and years < 120):
            yield telling.event(
                "change" if clause.verb == "turn" else "describe", who=who, attribute=AGE, value=str(years)
            )


def age_stated(noun: Noun, telling: Telling) -> Iterator[Event]:
    """ "Six-year-old Pia", "her seventh birthday"."""
    for word in noun.describing:
        years = words.number(word.removesuffix("-year-old")) if word.endswith("-year-old") else None
        if years and noun.named:
            yield telling.event("describe", who=noun.named.id, attribute=AGE, value=str(years))
