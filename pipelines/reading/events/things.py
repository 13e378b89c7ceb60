"""What people take, give, drop, put away and destroy."""

from collections.abc import Iterator
from typing import Any

from pipelines.reading.events import words
from pipelines.reading.events.parts import Clause, Noun, ids, one
from pipelines.reading.events.places import place_name
from pipelines.reading.events.portable import counted, holds_things, is_thing, naming
from pipelines.reading.events.telling import Telling
from story.event import Event
from story.fact import HOLDER, Entity

_ONTO = ("on", "onto", "upon", "under", "beneath", "behind", "beside", "in", "into", "at", "up")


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
            yield telling.event("take", who=one(receiver), **naming(noun))
    for word, tool in clause.phrases if who and not clause.means("veiling") else ():
        if word in (*_ONTO, "with", "from") and tool.bearer == who and is_thing(tool) and not tool.number:
            yield telling.event("act", who=who, thing=tool.thing, new=tool.new)


def _is_handled(noun: Noun, clause: Clause, telling: Telling) -> bool:
    if noun.number and (noun.meant.unlisted or noun.meant.word in words.animals()):
        # A thousand troubles are only many.
        return (
            counted(noun) and noun.number not in (100, 1000) and (telling.simple or not noun.meant.unlisted)
        )
    verb_tells = any(clause.means(kind, "plainly") for kind in ("take", "give", "drop"))
    # An insult may be pocketed too.
    verb_tells &= telling.simple or not noun.meant.head.can_be("VERB")
    short = telling.simple and noun.meant.opener == "the" and clause.means("handling")
    return is_thing(noun, plainly=verb_tells or short)


def _receiver(clause: Clause) -> Noun | None:
    """Bo in "gave Bo the key", "gave it to Bo", "left it with Bo" and "put it into Bo's hand"."""
    if (hand := clause.after("into", "in")) and hand.word == "hand":
        return hand.owner
    if len(clause.objects) > 1:
        return clause.objects[0]
    return clause.after("with" if clause.verb == "leave" else "to")


def _handled(
    clause: Clause, who: str, noun: Noun, receiver: Noun | None, telling: Telling
) -> Iterator[Event]:
    which, container = naming(noun), clause.after("in", "into", "inside")
    gives = clause.means("give") or clause.verb in ("leave", "press", "put", "place", "thrust")
    if gives and one(receiver) not in ("", who):
        yield telling.event("give", who=who, to=one(receiver), **which)
    elif _parts_with(clause, receiver, so_many=bool(which["value"])):
        yield from _gone_elsewhere(who, which, telling)
    elif clause.means("put") and container and holds_things(container):
        yield from _put(who, which, container, telling)
    elif clause.means("eat") or clause.means("destroy") or _burns(clause, noun):
        yield from _used_up(who, noun, telling)
    elif clause.means("drop") or _sets_down(clause):
        where = clause.after("in", "into", "at", "on")
        place = place_name(where, plainly=telling.simple and where is clause.after("in"))
        if place or which["value"] or not noun.new:
            yield telling.event("drop", who=who, place=place, **which)
    elif _keeps(clause, who, so_many=bool(which["value"])):
        yield from _taken(clause, who, noun, telling)
    elif _uses(clause, who, noun):
        yield telling.event("act", who=who, thing=noun.thing)


def _parts_with(clause: Clause, receiver: Noun | None, *, so_many: bool) -> bool:
    stranger = receiver and not receiver.who and ("person" in receiver.sorts or receiver.pronoun)
    given = clause.means("give") and bool(stranger)
    return given or clause.means("lose") or (clause.means("spend") and so_many)


def _keeps(clause: Clause, who: str, *, so_many: bool) -> bool:
    # So many that are held or had are a count, and no more than there were.
    if clause.means("own") or clause.means("holding"):
        return not so_many
    if clause.means("take"):
        return not (clause.verb == "take" and clause.has("off"))
    on_the_body = any(noun.bearer == who and "body" in noun.sorts for _, noun in clause.phrases)
    return clause.means("wear") or (clause.means("put") and on_the_body)


def _uses(clause: Clause, who: str, noun: Noun) -> bool:
    """Whether the thing must still be there."""
    own = noun.bearer == who and not clause.means("missing")
    return (own or clause.means("using")) and not noun.number and not noun.meant.new


def _taken(clause: Clause, who: str, noun: Noun, telling: Telling) -> Iterator[Event]:
    which, owner = naming(noun), one(noun.owner)
    giver = one(clause.after("from", "by", "off")) or owner
    if len(clause.objects) > 1:
        # "Bought her a kite."
        yield from (telling.event("take", who=to, **which) for to in ids(clause.objects[0])[:1])
    elif which["value"] and giver not in ("", who):
        yield telling.event("give", who=giver, to=who, **which)
    elif owner and not which["value"]:
        # Bo's hat is not Pia's, though hers be the only hat so far.
        yield telling.event("act", who=who, thing=noun.thing, new=noun.new)
        yield telling.event("change", who=owner, thing=noun.thing, attribute=HOLDER, value=who)
    elif noun.opener == "another" and clause.verb in ("find", "pick", "get", "win", "buy", "collect"):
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
    which, some = naming(noun), noun.new or noun.part or noun.meant.among("stuff")
    if which["value"]:
        yield telling.event("destroy", who=noun.bearer or who, **which)
    elif noun.opener in ("a", "an", "another") and not noun.part:
        yield telling.event("increase", who=who, thing=noun.thing, value="-1")
    elif not some and (not noun.meant.plural or "last" in noun.describing):
        yield telling.event("destroy", who=noun.meant.bearer, thing=noun.thing)


def _burns(clause: Clause, noun: Noun) -> bool:
    fire = clause.after("into", "in", "on", "onto")
    return (
        clause.means("put")
        and bool(fire and fire.word in ("fire", "flame"))
        and noun.meant.among("thing", "papers")
    )


def _sets_down(clause: Clause) -> bool:
    """To put a hat on one's head is no way to be rid of it."""
    onto = [noun.of or noun for _, noun in clause.phrases]
    worn = any(n.pronoun or n.sorts & {"body", "person"} or n.among("thing", "clothes") for n in onto)
    surface = clause.after(*_ONTO)
    solid = surface and (surface.determined and not surface.sorts & {"abstract", "time"})
    return clause.means("put") and bool(solid) and not worn


def _put(who: str, which: dict[str, Any], container: Noun, telling: Telling) -> Iterator[Event]:
    if container.word != "pocket":
        inside = Entity(who=container.meant.bearer, thing=container.thing)
        yield telling.event("put", who=who, other=inside, **which)
    elif not which["value"]:
        yield telling.event("take", who=container.bearer or who, **which)
