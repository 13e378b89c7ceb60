"""How many there are, and how old people are."""

from collections.abc import Iterator

from pipelines.reading.events import words
from pipelines.reading.events.parts import Clause, Noun, one
from pipelines.reading.events.telling import Telling
from story.event import Event, EventKind
from story.fact import AGE, COUNT, Entity

_OLDEST = 120


def counted(noun: Noun) -> str:
    """The name of what is counted, if a story would keep count of it."""
    what = noun.meant
    if what.bare_number or what.pronoun or what.who or not what.head.is_content:
        return ""
    uncounted = (
        "body" in what.sorts and "thing" not in what.sorts and what.word not in words.nouns("body", "counted")
    )
    return (
        ""
        if uncounted or what.sorts & {"time", "abstract"} or what.word in words.nouns("unit")
        else noun.thing
    )


def count_stated(noun: Noun, telling: Telling) -> Iterator[Event]:
    """In "her five ducklings", "all six of the gates" and "a monster with three eyes"."""
    if (noun.number or 0) < 2 or noun.part or noun.bare_number or not (thing := counted(noun)):
        return
    usual = "body" in noun.sorts and noun.number == 2
    chosen = any(word in words.listed("choosing") or word.endswith("est") for word in noun.describing)
    owner = noun.owner
    stranger = owner and ("person" in owner.sorts or owner.head.word in ("his", "her", "my", "your"))
    whole = not stranger and (
        telling.sentence.word(noun.start) in ("all", "both") or (owner and not owner.pronoun)
    )
    whole = whole and (owner or noun.number != 2)
    own = noun.bearer and (noun.owner or "body" in noun.sorts)
    if (own or whole) and not (usual or chosen):
        yield telling.event("describe", who=noun.bearer, thing=thing, attribute=COUNT, value=str(noun.number))


def counts(clause: Clause, telling: Telling) -> Iterator[Event]:
    if not clause.happens:
        return
    who = one(clause.subject)
    if who and (alike := _as_many(clause, telling)):
        kind: EventKind = "increase" if clause.means("take") and not clause.means("holding") else "copy"
        yield telling.event(kind, who=who, thing=alike.thing, attribute=COUNT, other=alike)
        return
    owner, things = _total(clause, telling)
    for noun in things.each if things else ():
        none = noun.opener == "no" and noun.plural and owner and "thing" in noun.sorts
        said = {noun.head.word, *noun.describing}
        if said & {"more", "fewer"}:
            amount = f"{'-' * ('fewer' in said)}{noun.number}"
            if owner and noun.number and counted(noun) and telling.sentence.word(noun.end) != "than":
                yield telling.event("increase", who=owner, thing=noun.thing, value=amount)
        elif (none or noun.number) and not noun.part:
            changed = none or not clause.means("own") or clause.has(*words.listed("since_then"))
            kind = "change" if owner and (changed or clause.after("by", "after", "at", "in")) else "describe"
            if thing := counted(noun):
                yield telling.event(
                    kind, who=owner, thing=thing, attribute=COUNT, value=str(noun.number or 0)
                )


def _total(clause: Clause, telling: Telling) -> tuple[str, Noun | None]:
    """Whose they are, and all that there are: "had five", "was left with five", "there were five"."""
    subject, who = clause.subject, one(clause.subject)
    if not subject:
        there = clause.verb == "be" and clause.has("there")
        within = clause.after("in", "inside")
        owner = within.bearer if within and within.sorts & {"thing", "fixture"} else ""
        whole = owner or (within and "whole" in within.describing) or clause.has("altogether", "all")
        return owner, clause.object if there and whole else None
    if not who:
        holding = subject.bearer and clause.verb in ("hold", "contain", "number")
        having = clause.means("own") and (subject.unlisted or subject.sorts & {"place", "vehicle", "thing"})
        return subject.bearer if holding else "", clause.object if holding or having else None
    if clause.means("own") or (clause.verb in ("count", "hold", "keep", "carry") and telling.simple):
        return who, clause.object
    if clause.verb in ("start", "begin", "end", "finish", "wind") or (
        clause.verb == "leave" and clause.passive
    ):
        return who, clause.after("with")
    return who, clause.after("to") if clause.verb == "be" and clause.has("down", "up") else None


def _as_many(clause: Clause, telling: Telling) -> Entity | None:
    """Bo's apples in "as many apples as Bo" and "the same number of apples as Bo"."""
    sentence = telling.sentence
    for index in range(clause.at + 1, clause.at + 5):
        if telling.following(index, 2) in (["as", "many"], ["same", "number"]):
            later = [noun for noun in sentence.nouns if noun.end > index + 2]
            other = next((one(n) or n.bearer for n in later[1:] if sentence.word(n.start - 1) == "as"), "")
            if other and counted(later[0]) and sentence.word(index - 1) not in ("twice", "half", "times"):
                return Entity(who=other, thing=later[0].thing)
    return None


def ages(clause: Clause, telling: Telling) -> Iterator[Event]:
    """In "Pia was six", "was six years old" and "turned seven"."""
    who, start = one(clause.subject), clause.at + 1
    if (
        not who
        or not clause.happens
        or clause.verb not in ("be", "turn")
        or clause.link in words.listed("link")
    ):
        return
    start += telling.sentence.word(start) in ("only", "just", "now", "aged")
    if found := words.number_at(telling.sentence.tokens, start):
        years, rest = found[0], telling.following(found[1], 2)
        alone = 1 < years < _OLDEST and (
            not rest or rest[0] in (".", "!", ",", "today", "now", "that", "and")
        )
        if alone or rest in (["years", "old"], ["year", "old"], ["years", "of"]):
            kind: EventKind = "change" if clause.verb == "turn" else "describe"
            yield telling.event(kind, who=who, attribute=AGE, value=str(years))


def age_stated(noun: Noun, telling: Telling) -> Iterator[Event]:
    """In "six-year-old Pia" and "Pia was a girl of six"."""
    hyphened = (word.removesuffix("-year-old") for word in noun.describing if word.endswith("-year-old"))
    years = words.number(next(hyphened, "")) or (noun.of and noun.of.bare_number and noun.of.number)
    if years and years < _OLDEST and len(noun.who) == 1:
        yield telling.event("describe", who=noun.who[0].id, attribute=AGE, value=str(years))
