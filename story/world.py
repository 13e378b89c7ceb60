"""The ledger: the world as the fold of the pages' events."""

from collections.abc import Collection, Iterable, Iterator

from story.event import Event
from story.fact import Entity, Fact
from story.score import Subject
from story.value import Value


class Clash(Value):
    """An event that the ledger refuses. `fact` is what makes it impossible."""

    event: Event
    fact: Fact
    about: Subject = "appearance"


class World:
    def __init__(self, given: Iterable[Fact] = ()) -> None:
        self._facts: dict[Entity, dict[str, list[Fact]]] = {}
        self._things: dict[str, list[Entity]] = {}
        for fact in given:
            self._attributes(fact.entity).setdefault(fact.attribute, []).append(fact)

    def facts(self) -> Iterator[Fact]:
        for attributes in self._facts.values():
            for facts in attributes.values():
                yield from facts

    def read(self, page: str, events: Iterable[Event], intended: Collection[str] = ()) -> list[Clash]:
        """Apply a page's events. An impossible one is skipped and returned, unless it is intended."""
        clashes = []
        for event in events:
            entity = self._entity(event)
            fact = None if event.key in intended else self._obstacle(event, entity)
            if fact:
                clashes.append(Clash(event=event, fact=fact))
            else:
                self._apply(event, entity, page)
        return clashes

    def _entity(self, event: Event) -> Entity:
        if not event.thing:
            return Entity(who=event.who)
        known = self._things.get(event.thing, [])
        handled = event.kind in ("take", "give", "drop")
        own = Entity(who=event.who, thing=event.thing)
        if own in known:
            return own
        # "The kite" is the one kite so far, but Bo's boots are never Pia's.
        if len(known) == 1 and not event.new:
            holder = self._latest(known[0], "holder")
            unclaimed = not known[0].who and (not holder or holder.value in ("", event.who))
            if handled or not event.who or unclaimed:
                return known[0]
        return Entity(thing=event.thing) if handled else own

    def _latest(self, entity: Entity, attribute: str) -> Fact | None:
        facts = self._facts.get(entity, {}).get(attribute)
        return facts[-1] if facts else None

    def _obstacle(self, event: Event, entity: Entity) -> Fact | None:
        acting = event.kind in ("act", "move", "take", "give", "drop")
        if acting and (death := self._latest(Entity(who=event.who), "life")):
            return death
        if event.kind == "describe":
            held = self._facts.get(entity, {}).get(event.attribute, [])
            if held and all(fact.value != event.value for fact in held):
                return held[-1]
        if event.kind in ("take", "give", "drop", "destroy") and not event.new:
            if gone := self._latest(entity, "existence"):
                return gone
            holder = self._latest(entity, "holder")
            if event.kind in ("give", "drop") and holder and holder.value not in ("", event.who):
                return holder
        return None

    def _attributes(self, entity: Entity) -> dict[str, list[Fact]]:
        if entity.thing and entity not in self._things.setdefault(entity.thing, []):
            self._things[entity.thing].append(entity)
        return self._facts.setdefault(entity, {})

    def _apply(self, event: Event, entity: Entity, page: str) -> None:
        attributes = self._attributes(entity)
        if event.new:
            attributes.pop("existence", None)
        stated = {
            "move": ("place", event.value),
            "take": ("holder", event.who),
            "give": ("holder", event.to),
            "drop": ("holder", ""),
            "destroy": ("existence", "gone"),
            "die": ("life", "dead"),
        }
        attribute, value = stated.get(event.kind, (event.attribute, event.value))
        if not attribute:
            return
        held = attributes.get(attribute, [])
        if event.kind in ("describe", "add") and any(fact.value == value for fact in held):
            return
        fact = Fact(entity=entity, attribute=attribute, value=value, page=page, quote=event.quote)
        attributes[attribute] = [*held, fact] if event.kind == "add" else [fact]
        if event.kind == "destroy":
            attributes.pop("holder", None)
