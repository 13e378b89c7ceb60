"""What people take, give, drop, put away and destroy."""

from collections.abc import Iterator
from typing import Any

from pipelines.reading.events import words
from pipelines.reading.events.grammar import Clause
from pipelines.reading.events.nouns import Noun
from pipelines.reading.events.places import place_name
from pipelines.reading.events.telling import Telling, ids, is_thing, meant, one, thing_name
from story.event import Event
from story.fact import Entity


def handling(clause: Clause, telling: Telling) -> Iterator[Event]:
    if not clause.true or not clause.subject:
        return
    if clause.passive or not clause.objects:
        yield from _befalls(clause, clause.subject, telling)
    if not clause.happens or not (who := one(clause.subject)):
        return
    for noun in clause.objects[-1].each if clause.objects else ():
        if clause.passive:
            if clause.means("give") and clause.verb != "pass" and is_thing(noun):
                yield telling.event("take", who=who, **_which(noun))
        else:
            yield from _handled(clause, who, noun, telling)


def _which(noun: Noun) -> dict[str, Any]:
    """With a number, so many of them. "The three keys" are the keys."""
    counted = noun.number is not None and (noun.part or not (noun.opener or noun.owner))
    return {
        "thing": thing_name(noun),
        "new": noun.new and not noun.pronoun,
        "value": str(noun.number) if counted else "",
    }


def _handled(clause: Clause, who: str, noun: Noun, telling: Telling) -> Iterator[Event]:
    plainly = any(clause.means(kind, "plainly") for kind in ("take", "give", "drop"))
    counted = noun.number is not None and _countable(meant(noun))
    if not (is_thing(noun, plainly=plainly) or counted):
        return
    which, receiver = _which(noun), clause.objects[0] if len(clause.objects) > 1 else clause.after("to")
    container = clause.after("in", "into", "inside")
    if clause.means("give") and receiver and (receiver.who or "person" in receiver.sorts or receiver.pronoun):
        yield telling.event("give", who=who, to=one(receiver), **which)
    elif clause.verb == "give" and "away" in clause.words:
        yield telling.event("give", who=who, **which)
    elif clause.means("put") and container and _holds(container):
        yield _put(who, which, container, telling)
    elif clause.means("eat") or clause.means("destroy"):
        # One plum eaten leaves others.
        if which["value"] or not (
            which["new"] or noun.part or (noun.plural and "last" not in noun.describing)
        ):
            yield telling.event("destroy", **{**which, "who": who if which["value"] else one(noun.owner)})
        elif noun.opener in ("a", "an", "another") and not noun.part:
            yield telling.event("increase", who=who, thing=which["thing"], value="-1")
    elif clause.means("lose") or (clause.means("spend") and which["value"]):
        yield telling.event("give", who=who, **which)
    elif clause.means("drop") or (
        clause.means("put")
        and clause.after("on", "onto", "under", "behind", "beside", "in", "into", "at")
        and clause.verb != "keep"
        and not _on_someone(clause)
    ):
        where = place_name(clause.after("in", "into", "at", "on"))
        yield telling.event("drop", who=who, place=where, **which)
    elif clause.means("own") and which["value"]:
        return
    elif clause.means("take") or clause.means("own") or clause.means("wear"):
        yield from _taken(clause, who, which, receiver, telling)
    elif (
        (noun.owner and one(noun.owner) == who) or (noun.opener == "the" and clause.verb in words.listed("using"))
    ):
        yield telling.event("act", who=who, thing=which["thing"], new=which["new"])


def _taken(
    clause: Clause, who: str, which: dict[str, Any], receiver: Noun | None, telling: Telling
) -> Iterator[Event]:
    if len(clause.objects) > 1 and receiver and ids(receiver) != [who]:
        # "Bought her a kite."
        yield from (telling.event("take", who=to, **which) for to in ids(receiver)[:1])
    elif which["value"] and (giver := one(clause.after("from"))):
        yield telling.event("give", who=giver, to=who, **which)
    elif (owner := one(clause.objects[-1].owner)) and not which["value"]:
        yield telling.event("act", who=who, thing=which["thing"], new=which["new"])
        yield telling.event("change", who=owner, thing=which["thing"], attribute="holder", value=who)
    elif "off" not in clause.words:
        yield telling.event("take", who=who, **which)
        if which["new"] and not which["value"] and clause.objects[-1].opener == "another":
            yield telling.event("increase", who=who, thing=which["thing"], value="1")


def _countable(noun: Noun) -> bool:
    return (
        noun.head.is_content
        and not noun.who
        and not noun.sorts & {"time", "abstract", "body", "place", "fixture", "person"}
    )


def _holds(noun: Noun) -> bool:
    noun = meant(noun)
    vessel = noun.word in words.nouns("thing", "vessels") | words.nouns("fixture", "holding")
    return vessel or "vehicle" in noun.sorts or (is_thing(noun) and not noun.plural)


def _on_someone(clause: Clause) -> bool:
    """ "Put the hat on her head" is no way to be rid of it."""
    return any(noun.who or noun.pronoun or noun.sorts & {"body", "person"} for _, noun in clause.phrases)


def _put(who: str, which: dict[str, Any], container: Noun, telling: Telling) -> Event:
    if container.word == "pocket":
        return telling.event("take", who=one(container.owner) or who, **{**which, "value": ""})
    return telling.event(
        "put", who=who, other=Entity(who=one(container.owner), thing=thing_name(container)), **which
    )


def _befalls(clause: Clause, noun: Noun, telling: Telling) -> Iterator[Event]:
    """The thing is the subject: "the vase shattered", "the key was in the box"."""
    vehicle = "vehicle" in meant(noun).sorts
    if not (is_thing(noun) or vehicle) or (noun.new and not noun.pronoun) or noun.part:
        return
    about = {"who": one(meant(noun).owner), "thing": thing_name(noun)}
    ruined = clause.means("destroy") or clause.means("eat") if clause.passive else clause.means("perish")
    if ruined and not noun.plural and not (clause.verb == "sink" and clause.after("to", "into", "on")):
        yield telling.event("destroy", **about)
    elif (clause.happens and clause.passive and clause.means("give") and (to := one(clause.after("to")))) or (clause.happens and clause.passive and clause.means("take") and (to := one(clause.after("by")))):
        yield telling.event("take", who=to, thing=about["thing"])
    elif (
        clause.happens
        and not vehicle
        and (clause.verb in ("be", "lie", "sit", "go") or (clause.passive and clause.means("put")))
    ):
        container = clause.after("in", "inside", "into")
        if place := place_name(container):
            yield telling.event("move", value=place, **about)
        elif container and _holds(container) and container.word != "pocket":
            inside = Entity(who=one(container.owner), thing=thing_name(container))
            yield telling.event("change", attribute="inside", value=inside.thing, other=inside, **about)
