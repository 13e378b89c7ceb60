"""What people take, give, drop, put away and destroy."""

from collections.abc import Iterator
from typing import Any

from pipelines.reading.events import words
from pipelines.reading.events.parts import Clause, Noun, ids, one
from pipelines.reading.events.places import place_name
from pipelines.reading.events.telling import Telling
from story.event import Event
from story.fact import HOLDER, Entity

_ONTO = ("on", "onto", "upon", "under", "beneath", "behind", "beside", "in", "into", "at", "up")


def is_thing(noun: Noun, *, plainly: bool = False) -> bool:
    """Whether it can be carried. `plainly` says that the verb alone makes that likely."""
    noun = noun.meant
    amount = not (noun.determined or noun.plural or noun.number or noun.head.word.endswith("s"))
    if noun.who or noun.general or noun.head.possessive or amount:
        return False
    if noun.of:
        return noun.word in words.nouns("thing", "vessels") | words.nouns("thing", "papers") | {
            "loaf",
            "ball",
        }
    return "thing" in noun.sorts or (plainly and noun.unlisted and noun.determined)


def holds_things(noun: Noun) -> bool:
    noun = noun.meant
    vessel = noun.word in words.nouns("thing", "vessels") | words.nouns("fixture", "holding")
    return (
        vessel
        or "vehicle" in noun.sorts
        or (noun.word in words.nouns("thing", "clothes") and not noun.plural)
    )


def _which(noun: Noun) -> dict[str, Any]:
    """With a number, it is so many of them. "The three keys" are the keys, and one of the keys is a key."""
    counted = noun.number and (noun.part or not noun.determined) and (noun.number, noun.opener) != (1, "the")
    return {
        "thing": noun.thing,
        "new": noun.meant.new or noun.part,
        "value": str(noun.number) if counted else "",
    }


def handling(clause: Clause, telling: Telling) -> Iterator[Event]:
    if not clause.happens:
        return
    who, handled, receiver = one(clause.subject), clause.object, _receiver(clause)
    if clause.verb == "present" and handled and handled.who:
        handled, receiver = clause.after("with"), handled
    for noun in handled.each if handled else ():
        if not _is_handled(noun, clause, telling):
            continue
        if who and not clause.passive:
            yield from _handled(clause, who, noun, receiver, telling)
        elif who and clause.means("give"):
            yield from _taken(clause, who, noun, telling)
        elif not who and clause.means("give") and not clause.passive and one(receiver):
            yield telling.event("take", who=one(receiver), **_which(noun))
    for word, tool in clause.phrases if who and not clause.means("veiling") else ():
        if word in (*_ONTO, "with", "from") and tool.bearer == who and is_thing(tool) and not tool.number:
            yield telling.event("act", who=who, thing=tool.thing, new=tool.new)


def _is_handled(noun: Noun, clause: Clause, telling: Telling) -> bool:
    if noun.number and (noun.meant.unlisted or noun.meant.word in words.animals()):
        return noun.meant.word not in words.nouns("unit") and noun.number not in (100, 1000)
    verb_tells = any(clause.means(kind, "plainly") for kind in ("take", "give", "drop"))
    short = telling.simple and noun.meant.opener == "the" and clause.means("handling")
    return is_thing(noun, plainly=verb_tells or short)


def _receiver(clause: Clause) -> Noun | None:
    """Bo in "gave Bo the key", "gave it to Bo", "left it with Bo" and "put it into Bo's hand"."""
    if (hand := clause.after("into", "in")) and hand.word == "hand":
        return hand.owner
    return (
        clause.objects[0] if clause.objects[1:] else clause.after("with" if clause.verb == "leave" else "to")
    )


def _handled(
    clause: Clause, who: str, noun: Noun, receiver: Noun | None, telling: Telling
) -> Iterator[Event]:
    which, container = _which(noun), clause.after("in", "into", "inside")
    gives = clause.means("give") or clause.verb in ("leave", "press", "put", "place", "thrust")
    if gives and one(receiver) not in ("", who):
        yield telling.event("give", who=who, to=one(receiver), **which)
    elif _parts_with(clause, receiver, counted=bool(which["value"])):
        yield from _gone_elsewhere(who, which, telling)
    elif clause.means("put") and container and holds_things(container):
        yield from _put(who, which, container, telling)
    elif clause.means("eat") or clause.means("destroy"):
        yield from _used_up(who, noun, telling)
    elif clause.means("drop") or _sets_down(clause):
        where = clause.after("in", "into", "at", "on")
        place = place_name(where, plainly=telling.simple and where is clause.after("in"))
        if place or which["value"] or not noun.new:
            yield telling.event("drop", who=who, place=place, **which)
    elif _keeps(clause, who, counted=bool(which["value"])):
        yield from _taken(clause, who, noun, telling)
    elif not noun.number and (clause.means("using") or (noun.bearer == who and not clause.means("missing"))):
        yield from [telling.event("act", who=who, thing=noun.thing)] * (not noun.meant.new)


def _parts_with(clause: Clause, receiver: Noun | None, *, counted: bool) -> bool:
    stranger = receiver and not receiver.who and ("person" in receiver.sorts or receiver.pronoun)
    return (
        (clause.means("give") and bool(stranger))
        or clause.means("lose")
        or (clause.means("spend") and counted)
    )


def _keeps(clause: Clause, who: str, *, counted: bool) -> bool:
    # So many that are held or had are a count, and no more than there were.
    if clause.means("own") or clause.means("holding"):
        return not counted
    tucked = clause.means("put") and any(
        noun.bearer == who and "body" in noun.sorts for _, noun in clause.phrases
    )
    return (
        (clause.means("take") and not (clause.verb == "take" and clause.has("off")))
        or clause.means("wear")
        or tucked
    )


def _taken(clause: Clause, who: str, noun: Noun, telling: Telling) -> Iterator[Event]:
    which = _which(noun)
    if clause.objects[1:]:
        # "Bought her a kite."
        yield from (telling.event("take", who=to, **which) for to in ids(clause.objects[0])[:1])
    elif which["value"] and (giver := one(clause.after("from", "by", "off")) or one(noun.owner)) not in (
        "",
        who,
    ):
        yield telling.event("give", who=giver, to=who, **which)
    elif (owner := one(noun.owner)) and not which["value"]:
        # Bo's hat is not Pia's, though hers be the only hat so far.
        yield telling.event("act", who=who, thing=noun.thing, new=noun.new)
        yield telling.event("change", who=owner, thing=noun.thing, attribute=HOLDER, value=who)
    elif noun.opener == "another":
        yield telling.event("increase", who=who, thing=noun.thing, value="1")
    else:
        yield telling.event("take", who=who, **which)


def _gone_elsewhere(who: str, which: dict[str, Any], telling: Telling) -> Iterator[Event]:
    """Lost, or given to someone who is not in the cast."""
    if which["value"]:
        yield telling.event("give", who=who, **which)
    elif not which["new"]:
        yield telling.event("move", who=who, thing=which["thing"])


def _used_up(who: str, noun: Noun, telling: Telling) -> Iterator[Event]:
    """One plum eaten leaves others."""
    which, some = _which(noun), noun.new or noun.part or noun.meant.word in words.nouns("stuff")
    if which["value"]:
        yield telling.event("destroy", who=who, **which)
    elif noun.opener in ("a", "an", "another") and not noun.part:
        yield telling.event("increase", who=who, thing=noun.thing, value="-1")
    elif not some and (not noun.meant.plural or "last" in noun.describing):
        yield telling.event("destroy", who=noun.meant.bearer, thing=noun.thing)


def _sets_down(clause: Clause) -> bool:
    """To put a hat on one's head is no way to be rid of it."""
    on_someone = any(
        noun.pronoun
        or noun.sorts & {"body", "person"}
        or (noun.of or noun).word in words.nouns("thing", "clothes")
        for _, noun in clause.phrases
    )
    return clause.means("put") and bool(clause.after(*_ONTO)) and not on_someone


def _put(who: str, which: dict[str, Any], container: Noun, telling: Telling) -> Iterator[Event]:
    if container.word != "pocket":
        yield telling.event(
            "put", who=who, other=Entity(who=container.meant.bearer, thing=container.thing), **which
        )
    elif not which["value"]:
        yield telling.event("take", who=container.bearer or who, **which)
