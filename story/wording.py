"""Facts and clashes in the author's words."""

from story.cast import Cast
from story.fact import Entity, Fact
from story.world import Clash


def subject(entity: Entity, cast: Cast) -> str:
    name = cast.name_of(entity.who)
    if not entity.thing:
        return name or ("someone" if entity.who else "the world")
    return f"{name}’s {entity.thing}" if name else f"the {entity.thing}"


def state(fact: Fact, cast: Cast) -> str:
    """`with Bo`, `at the beach`, `red`."""
    if fact.attribute == "holder":
        return f"with {cast.name_of(fact.value)}" if cast.get(fact.value) else "with nobody"
    return f"at the {fact.value}" if fact.attribute == "place" else fact.value


def statement(fact: Fact, cast: Cast) -> str:
    if fact.entity == Entity():
        return fact.value
    return f"{subject(fact.entity, cast)} → {state(fact, cast)}"


def objection(clash: Clash, cast: Cast) -> str:
    fact, what = clash.fact, subject(clash.fact.entity, cast)
    if fact.attribute == "life":
        return f"{what} acts or speaks here, but died earlier."
    if fact.attribute == "existence":
        return f"This needs {what}, which was gone by now."
    if fact.attribute == "holder":
        return f"{cast.name_of(clash.event.who)} has {what} here, but it was last {state(fact, cast)}."
    return f"The {fact.attribute} of {what} is {clash.event.value} here, but was {fact.value} before."
