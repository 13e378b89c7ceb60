"""Which entity an event means."""

from story.event import Event
from story.fact import COUNT, HOLDER, Entity
from story.world.records import WHEREABOUTS, Records
from story.world.values import number

HANDLING = ("take", "give", "drop", "put", "act")


def meant(records: Records, event: Event) -> Entity:
    if not event.thing:
        return Entity(who=event.who) if event.who else Entity(place=event.place)
    counted = event.attribute == COUNT or event.kind == "increase"
    if event.who and (counted or (event.kind in (*HANDLING, "destroy") and number(event.value) is not None)):
        return Entity(who=event.who, thing=event.thing)
    if event.kind in HANDLING:
        return _handled(records, event.who, event.thing, new=event.new)
    taken = next(reversed(records.under("attribute", HOLDER)), None)
    here = taken and event.line and (taken.line, taken.quote) == (event.line, event.quote)
    if taken and here and not event.who and taken.entity.thing == event.thing:
        # In "Bo found a blue kite", the blue one is the one that he has just taken.
        return taken.entity
    if event.place and not event.who and event.kind != "move":
        return Entity(thing=event.thing, place=event.place)
    return _described(records, event.who, event.thing, new=event.new)


def counterpart(records: Records, event: Event) -> Entity | None:
    """What it is put in, copied from or swapped with."""
    other = event.other or (Entity(who=event.to) if event.to else None)
    if not other:
        return None
    if event.kind in ("copy", "swap", "increase") and event.attribute not in WHEREABOUTS:
        # "As many coins as Bo" is as many as Bo's coins.
        other = other.but(thing=other.thing or event.thing) if other.who else other
    if not other.thing or other.place or (other.who and event.attribute == COUNT):
        return other
    if event.kind == "put" and not other.who:
        return _handled(records, event.who, other.thing, new=False)
    return _described(records, other.who, other.thing, new=False)


def _in_hand(records: Records, who: str, thing: str) -> Entity | None:
    return next((fact.entity for fact in reversed(records.filed("with", Entity(who=who), thing))), None)


def _handled(records: Records, who: str, thing: str, *, new: bool) -> Entity:
    own, anyones, known = Entity(who=who, thing=thing), Entity(thing=thing), records.namesakes(thing)
    if held := _in_hand(records, who, thing):
        return held
    if own in known:
        return own
    if new:
        # Another apple is not the one in Pia's hand.
        return own if records.value(anyones, HOLDER) else anyones
    return next(iter(known)) if len(known) == 1 else anyones


def _described(records: Records, who: str, thing: str, *, new: bool) -> Entity:
    own, known = Entity(who=who, thing=thing), records.namesakes(thing)
    if own in known:
        return own
    if who and (held := _in_hand(records, who, thing)):
        return held
    # "The kite" is the one kite so far, but Bo's boots are never Pia's.
    if len(known) == 1 and not new:
        [only] = known
        if not who or not (only.who or only.place or records.value(only, HOLDER)):
            return only
    return own
