"""What befalls a thing that is a clause's subject: "the vase shattered", "the key was in the box"."""

from collections.abc import Iterator

from pipelines.reading.events.parts import Clause, one
from pipelines.reading.events.places import place_name
from pipelines.reading.events.telling import Telling
from pipelines.reading.events.things import holds_things, is_thing
from story.event import Event
from story.fact import INSIDE, Entity


def fates(clause: Clause, telling: Telling) -> Iterator[Event]:
    noun = clause.subject
    if not noun or clause.objects or clause.veiled or clause.modal:
        return
    if noun.part:
        gone = is_gone(clause, telling) or _is_ruined(clause)
        if gone and clause.happens and noun.number and noun.bearer:
            yield telling.event("increase", who=noun.bearer, thing=noun.thing, value=str(-noun.number))
        return
    vehicle = "vehicle" in noun.meant.sorts
    placed = clause.passive or clause.verb in ("be", "lie") or bool(_holder(clause))
    plainly = telling.simple and noun.opener == "the" and bool(clause.phrases) and placed
    if not (vehicle or is_thing(noun, plainly=plainly)) or (noun.new and _is_ruined(clause)):
        return
    about = {"who": noun.meant.bearer, "thing": noun.thing}
    if _is_ruined(clause):
        yield from [telling.event("destroy", **about)] * (not noun.meant.plural)
    elif not clause.happens or vehicle or noun.new:
        return
    elif holder := _holder(clause):
        yield telling.event("take", who=holder, thing=noun.thing)
    elif clause.verb in ("be", "lie", "sit", "rest", "go", "stand") or (
        clause.passive and clause.means("put")
    ):
        container = clause.after("in", "inside", "into")
        if place := place_name(
            container or clause.after("at", "on"),
            plainly=telling.simple and is_thing(noun) and bool(container),
        ):
            yield telling.event("move", value=place, **about)
        elif container and holds_things(container) and container.word != "pocket":
            inside = Entity(who=container.meant.bearer, thing=container.thing)
            yield telling.event("change", attribute=INSIDE, value=inside.thing, other=inside, **about)


def is_gone(clause: Clause, telling: Telling) -> bool:
    missing = "missing" in telling.following(clause.at, 2) and clause.verb in ("be", "go", "miss")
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
    if clause.passive:
        return (
            one(clause.after("to"))
            if clause.means("give")
            else one(clause.after("by")) * clause.means("take")
        )
    if clause.verb not in ("be", "pass", "go", "end", "belong"):
        return ""
    kept = clause.after("in", "into")
    carried = kept and kept.word in ("pocket", "hand", "arm", "possession", "keeping")
    return kept.bearer if kept and carried else one(clause.after("with", "to"))
