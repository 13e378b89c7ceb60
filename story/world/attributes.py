"""What people, things and places are like, how many there are, and what they are to each other."""

from decimal import Decimal

from story.fact import (
    AGE,
    ALIVE,
    CAN,
    COUNT,
    DEAD,
    EXISTENCE,
    GONE,
    KNOWS,
    LIFE,
    RELATION,
    RULE,
    Entity,
    Fact,
)
from story.world import kinship
from story.world.change import Change
from story.world.naming import counterpart
from story.world.records import GATHERED
from story.world.values import agree, figures, number

# However they are told, these may be otherwise on the next page.
_PASSING = ("state", "mood", "feeling", "weather", "ability", *GATHERED)


def require_living(change: Change, who: Entity) -> None:
    if (life := change.records.latest(who, LIFE)) and life.value == DEAD:
        change.refuse(life)
        change.set(who, LIFE, ALIVE)


def require_there(change: Change, thing: Entity) -> None:
    if (existence := change.records.latest(thing, EXISTENCE)) and existence.value == GONE:
        change.refuse(existence)
        change.set(thing, EXISTENCE, "back")


def describe(change: Change, entity: Entity) -> None:
    """Also `add` and `change`, which nothing but a pin forbids."""
    event, records = change.event, change.records
    if not (event.attribute and event.value):
        return
    fact, was = change.fact(entity, event.attribute, event.value), records.latest(entity, event.attribute)
    if event.kind == "describe" and was and event.attribute not in _PASSING:
        if records.like(fact) or agree(was.value, event.value):
            return
        if not _comes_with_time(was, event.value) and not event.new:
            change.refuse(was, fact)
    elif was and was.pinned and agree(was.value, event.value):
        return
    beside = event.kind == "add" or event.attribute == "ability"
    change.set(entity, event.attribute, event.value, beside=beside)


def _comes_with_time(was: Fact, value: str) -> bool:
    if was.attribute == AGE:
        before, now = number(was.value), number(value)
        return before is None or now is None or now > before
    if was.attribute == COUNT:
        # "Many" contradicts no number.
        return None in (number(was.value), number(value))
    return value in (DEAD, GONE)


def increase(change: Change, entity: Entity) -> None:
    """By `value` or, with none, by as much as `other` has."""
    event, attribute = change.event, change.event.attribute or COUNT
    other = counterpart(change.records, event)
    amount = number(change.records.value(other, attribute) if other and not event.value else event.value)
    if amount is None:
        change.doubt(change.records.latest(entity, attribute))
    else:
        add_to(change, entity, attribute, amount)


def add_to(change: Change, entity: Entity, attribute: str, amount: Decimal) -> None:
    was = change.records.latest(entity, attribute)
    before = number(was.value) if was else None
    if was and before is not None:
        total = before + amount
        if attribute == COUNT and total < 0:
            change.refuse(was)
            total = Decimal(0)
        change.set(entity, attribute, figures(total))
    elif attribute == COUNT and amount > 0 and not change.records.filed("of", entity):
        change.set(entity, attribute, figures(amount))
    else:
        change.doubt(was)


def copy(change: Change, entity: Entity) -> None:
    """Also `swap`."""
    event, records = change.event, change.records
    other = counterpart(records, event)
    if not other or not event.attribute:
        return
    for one, two in [(entity, other), (other, entity)][: 1 + (event.kind == "swap")]:
        if value := records.value(two, event.attribute):
            change.set(one, event.attribute, value)
        else:
            change.doubt(records.latest(one, event.attribute))


def act(change: Change, entity: Entity) -> None:
    event = change.event
    ability = change.records.latest(Entity(who=event.who), event.attribute)
    if ability and event.attribute.startswith(CAN) and ability.value == "no":
        change.refuse(ability, change.fact(ability.entity, event.attribute, "yes"))
        change.set(ability.entity, event.attribute, "yes")


def die(change: Change, entity: Entity) -> None:
    if entity.who or entity.thing:
        change.set(entity, LIFE, DEAD)


def learn(change: Change, entity: Entity) -> None:
    if change.event.who and change.event.value:
        change.set(Entity(who=change.event.who), KNOWS, change.event.value)


def rule(change: Change, entity: Entity) -> None:
    if change.event.value:
        change.set(Entity(), RULE, change.event.value)


def relate(change: Change, entity: Entity) -> None:
    records, value, other = change.records, change.event.value, counterpart(change.records, change.event)
    if not other or other == entity or Entity() in (entity, other) or not value:
        return
    fact = change.fact(entity, RELATION, value, other)
    stated, returned = records.latest(entity, RELATION, value, other), None
    if kinship.bond(value) in ("kin", "feeling"):
        returned = records.latest(other, RELATION, value, entity)
    for was, from_here in (
        (stated, stated and stated.value),
        (returned, returned and kinship.inverse(returned.value)),
    ):
        if not was or not from_here:
            continue
        if not kinship.can_be_both(from_here, value):
            change.refuse(was, fact)
            change.end(was)
        elif kinship.bond(value) == "feeling" and not agree(from_here, value):
            change.end(was, fact)
        # "His sister" says no more than "his little sister" did.
        elif was is stated and (was.pinned or (agree(was.value, value) and len(value) <= len(was.value))):
            return
    change.set(entity, RELATION, value, other)
