"""How many there are."""

from collections.abc import Iterator

from pipelines.reading.events import words
from pipelines.reading.events.parts import Clause, Noun, one
from pipelines.reading.events.portable import counted
from pipelines.reading.events.telling import Telling
from story.event import Event, EventKind
from story.fact import COUNT, Entity


def count_stated(noun: Noun, telling: Telling) -> Iterator[Event]:
    """In "her five ducklings", "all six of the gates" and "a monster with three eyes"."""
    if (noun.number or 0) < 2 or noun.part or noun.bare_number or not counted(noun):
        return
    usual = "body" in noun.sorts and noun.number == 2
    chosen = any(word in words.listed("choosing") or word.endswith("est") for word in noun.describing)
    vague = (noun.unlisted and not telling.simple and bool(noun.bearer)) or noun.word in (
        "man",
        "woman",
        "people",
    )
    if _is_all(noun, telling) and not (usual or chosen or vague):
        number = str(noun.number)
        yield telling.event("describe", who=noun.bearer, thing=noun.thing, attribute=COUNT, value=number)


def _is_all(noun: Noun, telling: Telling) -> bool:
    owner, first = noun.owner, telling.sentence.word(noun.start)
    if noun.bearer:
        return bool(owner) or "body" in noun.sorts
    if not owner:
        return first == "all"
    # The miller's sons are not the only sons, unless he is in the cast.
    if "person" in owner.sorts or owner.head.word in ("his", "her", "my", "your"):
        return False
    return first in ("all", "both") or not owner.pronoun


def counts(clause: Clause, telling: Telling) -> Iterator[Event]:
    if not clause.happens:
        return
    who = one(clause.subject)
    if who and (alike := _as_many(clause, telling)):
        kind: EventKind = "increase" if clause.means("take") and not clause.means("holding") else "copy"
        yield telling.event(kind, who=who, thing=alike.thing, attribute=COUNT, other=alike)
        return
    owner, things = _total(clause, telling)
    for noun in filter(counted, things.each if things else ()):
        about = {"who": owner, "thing": noun.thing, "attribute": COUNT}
        said = {noun.head.word, *noun.describing}
        if noun.opener == "no" and noun.plural and owner and "thing" in noun.sorts:
            yield telling.event("change", value="0", **about)
        elif not noun.number or noun.part or telling.sentence.word(noun.end) == "than":
            continue
        elif not said & {"more", "fewer"}:
            changed = owner and (clause.by_now or not clause.means("own"))
            yield telling.event("change" if changed else "describe", value=str(noun.number), **about)
        elif owner:
            yield telling.event(
                "increase", value=str(-noun.number if "fewer" in said else noun.number), **about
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
        having = clause.means("own") and (
            (subject.unlisted and telling.simple) or subject.sorts & {"place", "vehicle", "thing"}
        )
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
