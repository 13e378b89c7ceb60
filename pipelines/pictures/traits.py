"""What the ledger knows that a picture can show."""

import re
from collections.abc import Callable, Iterator, Sequence

from pipelines.bundled import asset
from pipelines.reading.events import words
from pipelines.reading.lexicon import thing_called
from story import fact as facts
from story.event import Event
from story.fact import Entity, Fact
from story.look import Subject, Trait
from story.world import World
from story.world.records import WHEREABOUTS

# The event that set a fact, if any did.
Cause = Callable[[Fact], Event | None]


def noun_of(name: str) -> str:
    """`boot` for "red boots"."""
    return words.singular(name.casefold().rpartition(" ")[2])


def is_garment(name: str) -> bool:
    return noun_of(name) in words.nouns("thing", "clothes")


def is_feature(name: str) -> bool:
    return noun_of(name) in words.nouns("body", "lasting")


def takes_away(fact: Fact) -> bool:
    """A lost hat or a haircut, as against one more detail."""
    parted = fact.attribute in (facts.PLACE, facts.INSIDE, facts.EXISTENCE, facts.STATE)
    return (
        is_garment(fact.entity.thing)
        if parted
        else fact.attribute == "length" and is_feature(fact.entity.thing)
    )


def character_traits(world: World, who: str, wears: Sequence[str], cause: Cause) -> Iterator[Trait]:
    """Oldest first. `wears` are the garments of their sheet, which the ledger may not know to be theirs."""
    for garment in wears:
        if parting := _parting(world, Entity(thing=thing_called(garment.casefold())), who, cause):
            yield _trait(parting, garment, "", "", True)
    yield from _described(world, Entity(who=who), "", cause)
    carried = {fact.entity for fact in in_hand(world, who, wears)}
    about = [fact.entity for fact in world.about(Entity(who=who)) if fact.entity.thing]
    # By when each was last told of, so that the newer of two coats is the one that is worn.
    for entity in reversed(dict.fromkeys(reversed(about))):
        if is_feature(entity.thing) and entity.who == who:
            yield from _described(world, entity, entity.thing, cause)
        elif is_garment(entity.thing) and entity not in carried:
            if settled := _wearing(world, entity, who):
                yield settled
            if not settled or settled.value:
                yield from _described(world, entity, entity.thing, cause)


def _parting(world: World, garment: Entity, who: str, cause: Cause) -> Fact | None:
    """How they came to be without one that the ledger has as nobody's own, if the story ever told of it as theirs."""
    told = [(fact, event) for fact in world.about(garment) if (event := cause(fact))]
    if any(event.who == who for _, event in told):
        for fact, event in reversed(told):
            if fact.attribute in (*WHEREABOUTS, facts.EXISTENCE):
                kept = (fact.attribute, fact.value) == (facts.HOLDER, who) or event.kind == "describe"
                return None if kept or event.new else fact
    return None


def other_traits(world: World, subject: Subject, holder: str, cause: Cause) -> Iterator[Trait]:
    """Of a place or a thing. Of several things with one name, the one that `holder` has is meant."""
    entity = Entity(place=subject.key) if subject.of == "place" else world.thing(subject.key, holder)
    return _described(world, entity, "", cause)


def in_hand(world: World, who: str, wears: Sequence[str]) -> list[Fact]:
    """How they came by each thing that they carry, the latest first."""
    return [
        fact
        for fact in reversed(world.about(Entity(who=who)))
        if (fact.attribute, fact.value) == (facts.HOLDER, who)
        and fact.entity.thing
        and not (is_feature(fact.entity.thing) or _is_put_on(fact, wears))
    ]


def _is_put_on(taken: Fact, wears: Sequence[str]) -> bool:
    """A sock that is found under the bed is not. One's own hat is."""
    if not is_garment(thing := taken.entity.thing):
        return False
    said, lexicon = set(re.findall(r"\w+", taken.quote.casefold())), asset("lexicon/looks.yaml")
    own = taken.entity.who == taken.value or noun_of(thing) in map(noun_of, wears)
    return (
        own or said.isdisjoint(lexicon["handling"].split()) or not said.isdisjoint(lexicon["wearing"].split())
    )


def _described(world: World, entity: Entity, part: str, cause: Cause) -> Iterator[Trait]:
    lexicon = asset("lexicon/looks.yaml")
    for fact in world.about(entity):
        shows = fact.attribute != facts.STATE or fact.value in lexicon["states"].split()
        if fact.attribute in lexicon["attributes"] and shows and fact.entity == entity:
            changed = bool((event := cause(fact)) and event.kind != "describe")
            yield _trait(fact, part, fact.attribute, fact.value, changed)


def _wearing(world: World, garment: Entity, who: str) -> Trait | None:
    """The last word on whether they have it on. None if the story has only described it."""
    last, off = None, None
    for fact in (fact for fact in world.about(garment) if fact.entity == garment):
        if fact.attribute == facts.STATE and fact.value in (facts.OFF, facts.ON):
            on = fact.value == facts.ON and world.value(garment, facts.HOLDER) in (None, who)
            off = None if on else fact
        elif fact.attribute in WHEREABOUTS:
            # "He took off his hat and held it" does not put it back on.
            on = (fact.attribute, fact.value) == (facts.HOLDER, who) and not (off and off.quote == fact.quote)
        elif (fact.attribute, fact.value) == (facts.EXISTENCE, facts.GONE):
            on = False
        else:
            continue
        last = _trait(fact, garment.thing, "", garment.thing if on else "", True)
    return last


def _trait(fact: Fact, part: str, attribute: str, value: str, changed: bool) -> Trait:
    return Trait(
        part=part, attribute=attribute, value=value, page=fact.page, quote=fact.quote, changed=changed
    )
