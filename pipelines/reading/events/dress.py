"""What people put on, take off, and lose to the wind."""

from collections.abc import Iterator

from pipelines.reading.events import words
from pipelines.reading.events.parts import Clause, Noun, one
from pipelines.reading.events.telling import Telling
from story.event import Event
from story.fact import OFF, ON, STATE


def dressing(clause: Clause, telling: Telling) -> Iterator[Event]:
    if not clause.happens:
        return
    who, into = one(clause.subject), clause.after("into") if clause.verb == "change" else None
    blown = not who and clause.means("blown") and (clause.has("away", "off") or clause.after("off", "into"))
    windy = clause.subject and clause.subject.word in words.listed("winds") and clause.means("take")
    if blown or windy or (not who and clause.means("making_off")):
        for noun in _garments(clause.object or clause.subject):
            if noun.meant.bearer or (blown and not noun.new):
                yield telling.event("move", who=noun.meant.bearer, thing=noun.thing)
    for noun in _garments(into or clause.object) if who and not clause.passive else ():
        own = noun.meant.bearer in ("", who)
        if own and into:
            yield telling.event("take", who=who, thing=noun.thing, new=noun.new)
        elif own and clause.means("doff"):
            yield telling.event("change", who=who, thing=noun.thing, attribute=STATE, value=OFF)
        elif noun.meant.bearer == who and clause.means("don") and not noun.new:
            yield telling.event("change", who=who, thing=noun.thing, attribute=STATE, value=ON)


def _garments(noun: Noun | None) -> list[Noun]:
    return [each for each in (noun.each if noun else ()) if each.meant.among("thing", "clothes")]
