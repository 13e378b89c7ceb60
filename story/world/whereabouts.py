"""Where people and things are, and who has what."""

from itertools import takewhile

from story.fact import COUNT, DEAD, EXISTENCE, GONE, HOLDER, INSIDE, LIFE, PLACE, Entity
from story.world.attributes import add_to, require_living, require_there
from story.world.change import Change
from story.world.naming import counterpart
from story.world.records import carrier
from story.world.values import number


def move(change: Change, entity: Entity) -> None:
    event, records = change.event, change.records
    if not (entity.who or entity.thing):
        return
    other = counterpart(records, event)
    place = event.value or event.place or (other and records.place_of(other)) or ""
    if event.kind == "describe" and place and not records.place_of(entity):
        _turn_out_to_be(change, entity, place)
    # What is carried there stays in hand.
    elif not place or place != records.place_of(entity):
        change.set(entity, PLACE, place)


def _turn_out_to_be(change: Change, entity: Entity, place: str) -> None:
    """What they have put down since they last moved is there too."""
    records = change.records
    arrival = records.serial(records.latest(entity, PLACE))
    left = reversed(records.filed("left by", entity))
    for fact in takewhile(lambda fact: records.serial(fact) > arrival, left):
        change.set(fact.entity, PLACE, place)
    change.set(entity, PLACE, place)


def take(change: Change, thing: Entity) -> None:
    taker, records = Entity(who=change.event.who), change.records
    if not (thing.thing and taker.who):
        return
    if not _by_number(change, thing, 1):
        if not change.event.new and not records.place_of(taker) and (place := records.value(thing, PLACE)):
            _turn_out_to_be(change, taker, place)
        hand(change, thing, taker)


def give(change: Change, thing: Entity) -> None:
    event = change.event
    if not thing.thing or event.to == event.who != "":
        return
    require_living(change, Entity(who=event.to))
    share = Entity(who=event.to, thing=event.thing)
    if event.to and (amount := number(event.value)) is not None:
        add_to(change, share, COUNT, amount)
    elif share != thing:
        change.doubt(change.records.latest(share, COUNT))
    if not _by_number(change, thing, -1):
        _require_holding(change, thing)
        if event.to:
            hand(change, thing, Entity(who=event.to))
        else:
            change.set(thing, HOLDER, "")


def drop(change: Change, thing: Entity) -> None:
    event, dropper = change.event, Entity(who=change.event.who)
    if not thing.thing or _by_number(change, thing, -1):
        return
    _require_holding(change, thing)
    if place := event.value or event.place or change.records.place_of(dropper):
        change.set(thing, PLACE, place)
    else:
        change.set(thing, HOLDER, "", dropper if event.who else None)


def put(change: Change, entity: Entity) -> None:
    """With no thing, it is `who` that gets in."""
    container = counterpart(change.records, change.event)
    if not container or container == Entity():
        drop(change, entity)
    elif not (container.who or container.thing):
        change.set(entity, PLACE, container.place)
    elif number(change.event.value) is not None:
        # Two coins that go into a purse may or may not still be hers.
        change.doubt(change.records.latest(entity, COUNT))
    elif entity.who or entity.thing:
        require_there(change, container)
        hand(change, entity, container)


def be_with(change: Change, entity: Entity) -> None:
    event = change.event
    if event.attribute == HOLDER:
        bearer = Entity(who=event.value)
    else:
        bearer = counterpart(change.records, event) or Entity(thing=event.value)
    if bearer.who or bearer.thing:
        hand(change, entity, bearer)
    else:
        change.set(entity, HOLDER, "")


def hand(change: Change, entity: Entity, bearer: Entity) -> None:
    """From now on it travels with `bearer`."""
    records = change.records
    if bearer == entity:
        # "The small box went into the big box": there were two.
        return
    chain = list(records.outward(bearer))
    if ring := next((fact for fact in chain if carrier(fact) == entity), None):
        # Someone may well have climbed out unmentioned. A thing has not.
        if all(fact.entity.thing for fact in chain[: chain.index(ring) + 1]):
            change.refuse(ring)
        change.end(ring)
        if place := records.place_of(entity):
            change.set(ring.entity, PLACE, place)
    if bearer.thing:
        change.set(entity, INSIDE, bearer.thing, bearer)
    else:
        change.set(entity, HOLDER, bearer.who)


def destroy(change: Change, entity: Entity) -> None:
    records = change.records
    if not (entity.thing or entity.place) or _by_number(change, entity, -1):
        return
    change.set(entity, EXISTENCE, GONE)
    change.end(records.latest(entity, PLACE))
    place = records.place_of(entity)
    for inner in records.filed("with", entity):
        change.set(inner.entity, PLACE, place or "")


def follow(change: Change, entity: Entity) -> None:
    """Copy or swap where two are, or what two people hold."""
    event, records = change.event, change.records
    other = counterpart(records, event)
    if not other or other == entity:
        return
    for one, two in [(entity, other), (other, entity)][: 1 + (event.kind == "swap")]:
        if event.attribute == PLACE and (one.who or one.thing):
            change.set(one, PLACE, records.place_of(two) or "")
        elif one.thing and (bearer := carrier(records.latest(two, PLACE))):
            hand(change, one, bearer)
        elif one.who and not (one.thing or two.thing):
            for held in records.filed("with", two):
                hand(change, held.entity, one)


def _by_number(change: Change, thing: Entity, sign: int) -> bool:
    """Three of the coins are not the coins. Where no number is given, their count is no longer known."""
    event = change.event
    if (amount := number(event.value)) is not None:
        add_to(change, thing, COUNT, sign * amount)
        return True
    count = change.records.latest(thing, COUNT)
    if event.new or event.kind != "take":
        change.doubt(count)
    # Nor does eating one leave none.
    return bool(count) and event.kind == "destroy"


def _require_holding(change: Change, thing: Entity) -> None:
    event, fact = change.event, change.records.latest(thing, HOLDER)
    if fact and fact.attribute == HOLDER and event.who and not event.new:
        # Handing it to whoever has it only tells the same again, and the dead keep nothing.
        elsewhere = fact.value not in ("", event.who, event.to)
        if elsewhere and change.records.value(Entity(who=fact.value), LIFE) != DEAD:
            change.refuse(fact)
