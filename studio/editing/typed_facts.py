"""A fact as the author typed it, in the form that the ledger keeps."""

import re

from story.cast import NARRATOR, Cast
from story.errors import NextleafError
from story.fact import (
    ALIVE,
    COUNT,
    DEAD,
    EXISTENCE,
    HOLDER,
    INSIDE,
    LIFE,
    PAY_OFF,
    PLACE,
    RELATION,
    RULE,
    THREAD,
    Entity,
    Fact,
)
from story.limits import checked
from story.world.values import number
from studio.editing.base import member


def checked_fact(fact: Fact, cast: Cast) -> Fact:
    entity, other = _entity(fact.entity, cast), fact.other and _entity(fact.other, cast)
    attribute = _typed("attribute", fact.attribute).lower()
    return checked_value(fact.but(entity=entity, attribute=attribute, other=other), cast)


def checked_value(fact: Fact, cast: Cast) -> Fact:
    entity, attribute, other = fact.entity, fact.attribute, fact.other
    value = _typed("fact", fact.value, required=attribute != HOLDER)
    if attribute in (RULE, THREAD, PAY_OFF):
        entity = Entity()
    elif attribute == LIFE:
        value = checked_life(value)
    elif attribute == COUNT and ((amount := number(value)) is None or amount < 0):
        raise NextleafError(
            "A count is a number, such as 3 or twelve. Anything vaguer can be added as a note."
        )
    elif attribute == EXISTENCE:
        value = value.lower()
    elif attribute == HOLDER and value:
        value = who.id if (who := cast.named(value)) else _someone(value, cast)
    elif attribute in (PLACE, INSIDE):
        value = re.sub(r"(?i)^(?:the|an?) ", "", value)
        other = other or Entity(thing=value.lower())
    if attribute == HOLDER and not entity.thing:
        raise NextleafError("Only a thing has a holder. Name the thing.")
    if attribute in (INSIDE, PLACE, RELATION) and not (entity.who or entity.thing):
        raise NextleafError(f"Only a character or a thing has a fact of the kind “{attribute}”. Choose one.")
    if attribute in (RELATION, INSIDE) and other in (None, Entity(), entity):
        raise NextleafError("That fact is about two. Choose the other one.")
    kept = other if attribute in (RELATION, INSIDE, THREAD, PAY_OFF) else None
    return fact.but(entity=entity, value=value, other=kept)


def checked_life(value: str) -> str:
    if value.lower() not in (ALIVE, DEAD):
        raise NextleafError("Someone is either alive or dead. Give one of those words.")
    return value.lower()


def _entity(entity: Entity, cast: Cast) -> Entity:
    thing, place = (_typed("description", name, required=False) for name in (entity.thing, entity.place))
    return Entity(who=_someone(entity.who, cast), thing=thing, place=place)


def _someone(who: str, cast: Cast) -> str:
    """One who tells their own story need not be in its cast."""
    return who if who in ("", NARRATOR) else member(cast, who).id


def _typed(what: str, text: str, required: bool = True) -> str:
    return " ".join(checked(what, text, required=required).split())
