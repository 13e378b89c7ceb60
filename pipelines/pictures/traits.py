"""What the ledger knows that a picture can show."""

from collections.abc import Callable, Iterator
from itertools import groupby

from pipelines.bundled import asset
from pipelines.reading.events import words
from story import fact as facts
from story.fact import Entity, Fact
from story.look import Subject, Trait
from story.world import World

# Whether a fact came about in the story, or was only told.
Changed = Callable[[Fact], bool]


def noun_of(name: str) -> str:
    """`boot` for "red boots"."""
    return words.singular(name.casefold().rpartition(" ")[2])


def is_garment(name: str) -> bool:
    return noun_of(name) in words.nouns("thing", "clothes")


def is_feature(name: str) -> bool:
    return noun_of(name) in words.nouns("body", "lasting")


def traits(world: World, subject: Subject, changed: Changed, owner: str = "") -> list[Trait]:
    """Oldest first. Of several things with one name, `owner`'s is meant."""
    if subject.of == "character":
        return list(_of_character(world, subject.key, changed))
    entity = Entity(place=subject.key) if subject.of == "place" else world.thing(subject.key, owner)
    return list(_described(world, entity, "", changed))


def in_hand(world: World, who: str) -> list[Fact]:
    """How they came by each thing that they carry, the latest first."""
    return [
        fact
        for fact in reversed(world.about(Entity(who=who)))
        if (fact.attribute, fact.value) == (facts.HOLDER, who)
        and fact.entity.thing
        and not (is_garment(fact.entity.thing) or is_feature(fact.entity.thing))
    ]


def _described(world: World, entity: Entity, part: str, changed: Changed) -> Iterator[Trait]:
    lexicon = asset("lexicon/looks.yaml")
    for fact in world.about(entity):
        shows = fact.attribute != "state" or fact.value in lexicon["states"].split()
        if fact.attribute in lexicon["attributes"] and shows and fact.entity == entity:
            yield _trait(fact, part, fact.attribute, fact.value, changed(fact))


def _of_character(world: World, who: str, changed: Changed) -> Iterator[Trait]:
    yield from _described(world, Entity(who=who), "", changed)
    about = [fact.entity for fact in world.about(Entity(who=who)) if fact.entity.thing]
    # By when each was last told of, so that the newer of two coats is the one that is worn.
    for entity in reversed(dict.fromkeys(each for each, _ in groupby(reversed(about)))):
        if is_feature(entity.thing) and entity.who == who:
            yield from _described(world, entity, entity.thing, changed)
        elif is_garment(entity.thing):
            settled = _wearing(world, entity, who)
            if settled:
                yield settled
            if not settled or settled.value:
                yield from _described(world, entity, entity.thing, changed)


def _wearing(world: World, garment: Entity, who: str) -> Trait | None:
    """The last word on whether they have it on. None if the story has only described it."""
    last, off = None, None
    for fact in (fact for fact in world.about(garment) if fact.entity == garment):
        if fact.attribute == facts.WORN:
            on = fact.value != "no"
            off = None if on else fact
        elif fact.attribute in (facts.HOLDER, facts.PLACE, facts.INSIDE):
            # "He took off his hat and held it" does not put it back on.
            on = (fact.attribute, fact.value) == (facts.HOLDER, who) and not (off and off.page == fact.page)
        elif (fact.attribute, fact.value) == (facts.EXISTENCE, facts.GONE):
            on = False
        else:
            continue
        last = _trait(fact, garment.thing, "", garment.thing if on else "", True)
    # Someone else may have it on by now.
    if last and last.value and world.value(garment, facts.HOLDER) not in (None, who):
        return last.but(value="")
    return last


def _trait(fact: Fact, part: str, attribute: str, value: str, changed: bool) -> Trait:
    return Trait(
        part=part, attribute=attribute, value=value, page=fact.page, quote=fact.quote, changed=changed
    )
