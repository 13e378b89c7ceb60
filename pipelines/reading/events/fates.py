"""What befalls a thing that is a clause's subject: "the vase shattered", "the key was in the box"."""

from collections.abc import Iterator

from pipelines.reading.events.parts import Clause, Noun, one
from pipelines.reading.events.places import place_name
from pipelines.reading.events.portable import holds_things, is_thing
from pipelines.reading.events.telling import Telling
from story.event import Event
from story.fact import INSIDE, Entity


def fates(clause: Clause, telling: Telling) -> Iterator[Event]:
    noun = clause.subject
    if not noun or clause.objects or clause.veiled or clause.modal:
        return
    placed = clause.passive or clause.verb in ("be", "lie") or bool(_holder(clause))
    plainly = telling.simple and noun.opener == "the" and bool(clause.phrases) and placed
    carried = is_thing(noun, plainly=plainly)
    if noun.part:
        if (
            noun.number
            and noun.bearer
            and clause.happens
            and (is_gone(clause, telling) or _is_ruined(clause))
        ):
            yield telling.event("increase", who=noun.bearer, thing=noun.thing, value=str(-noun.number))
    elif noun.new:
        return
    elif _is_ruined(clause):
        if (carried or "vehicle" in noun.meant.sorts) and not noun.meant.plural:
            yield telling.event("destroy", who=noun.meant.bearer, thing=noun.thing)
    elif carried and clause.happens:
        yield from _whereabouts(clause, noun, telling)


def _whereabouts(clause: Clause, noun: Noun, telling: Telling) -> Iterator[Event]:
    about, container = {"who": noun.meant.bearer, "thing": noun.thing}, clause.after("in", "inside", "into")
    lies = (
        clause.means("put") if clause.passive else clause.verb in ("be", "lie", "sit", "rest", "go", "stand")
    )
    plainly = telling.simple and is_thing(noun) and bool(container)
    if holder := _holder(clause):
        yield telling.event("take", who=holder, thing=noun.thing)
    elif lies and (place := place_name(container or clause.after("at", "on"), plainly=plainly)):
        yield telling.event("move", value=place, **about)
    elif lies and container and holds_things(container) and container.word != "pocket":
        inside = Entity(who=container.meant.bearer, thing=container.thing)
        yield telling.event("change", attribute=INSIDE, value=inside.thing, other=inside, **about)


def is_gone(clause: Clause, telling: Telling) -> bool:
    missing = (
        "missing" in telling.following(clause.at, 2)
        and clause.verb in ("be", "go", "miss")
        and not clause.objects
    )
    return missing or clause.verb == "vanish" or (clause.passive and clause.verb in ("steal", "lose"))


def _is_ruined(clause: Clause) -> bool:
    if clause.denied:
        return clause.verb == "see" and clause.passive and clause.has("never") and clause.has("again")
    if clause.passive:
        return clause.means("destroy") or clause.means("eat")
    if clause.parent and clause.parent.means("achieving"):
        return False
    # One may sink into the mud and be pulled out.
    return clause.means("perish") and not clause.ongoing and not clause.after("into", "on", "with", "from")


def _holder(clause: Clause) -> str:
    """Bo in "was given to Bo", "was taken by Bo", "was with Bo" and "was in Bo's pocket"."""
    if clause.passive and clause.means("give"):
        return one(clause.after("to"))
    if clause.passive and clause.means("take"):
        return one(clause.after("by"))
    if clause.verb not in ("be", "pass", "go", "end", "belong"):
        return ""
    kept = clause.after("in", "into")
    carried = kept and kept.word in ("pocket", "hand", "arm", "possession", "keeping")
    return kept.bearer if kept and carried else one(clause.after("with", "to"))
