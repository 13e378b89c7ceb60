"""Sorts a world's facts under whom or what they are about."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import Any, Literal, NamedTuple

from story import fact as facts
from story.cast import Character
from story.fact import Entity, Fact
from story.wording import counted, state, subject
from story.world import Thread, World
from story.world.records import WHEREABOUTS
from studio.book import Book

Section = Literal["cast", "things", "places", "relations", "knowledge", "threads", "rules"]
_LABELS = {
    **dict.fromkeys(WHEREABOUTS, "Where"),
    facts.RELATION: "Relations",
    facts.NOTE: "Notes",
}
# Any other label comes after "Is".
_ORDER = {"Where": -4, "Holds": -3, "Has": -2, "Is": -1, "Looks": 1, "Here": 2, "Relations": 3, "Knows": 4}
_MOVABLE = (*WHEREABOUTS, facts.EXISTENCE)


class Row(NamedTuple):
    label: str
    text: str
    fact: Fact


class Entry(NamedTuple):
    name: str
    note: str
    rows: list[Row]
    # What only its section's entries have.
    further: dict[str, Any] = {}  # noqa: RUF012


class Sections:
    """Of the `world` after that `page` of the book."""

    def __init__(self, book: Book, page: int, world: World) -> None:
        self.book, self.cast, self.page, self.world = book, book.cast, page, world

    def all(self) -> dict[Section, Iterable[Entry]]:
        return {
            "cast": map(self._character, self.cast),
            "things": self._things(),
            "places": self._places(),
            "relations": self._relations(),
            "knowledge": self._knowledge(),
            "threads": self._threads(),
            "rules": self._rules(),
        }

    def _character(self, who: Character) -> Entry:
        me = Entity(who=who.id)
        rows = filter(None, (self._card_row(fact, me) for fact in self.world.about(me)))
        alive = self.world.value(me, facts.LIFE) != facts.DEAD
        further = {"id": who.id, "aliases": who.aliases, "alive": alive, "place": self.world.place_of(me)}
        return Entry(who.name, who.description, _in_order(rows), further)

    def _card_row(self, fact: Fact, me: Entity) -> Row | None:
        entity, row = fact.entity, self._row(fact)
        if entity == me:
            return row
        if fact.attribute == facts.RELATION and fact.other == me:
            return row._replace(text=f"{fact.value}: {subject(entity, self.cast)}")
        if fact.attribute == facts.HOLDER and fact.value == me.who:
            return Row("Holds", subject(entity, self.cast), fact)
        if entity.who != me.who or fact.attribute in _MOVABLE:
            return None
        if fact.attribute == facts.COUNT:
            return Row("Has", f"{entity.thing} × {fact.value}", fact)
        parted = self._is_movable(entity) and self.world.value(entity, facts.HOLDER) != me.who
        return None if parted else Row("Looks", f"{entity.thing}: {row.text}", fact)

    def _is_movable(self, thing: Entity) -> bool:
        return any(fact.entity == thing and fact.attribute in _MOVABLE for fact in self.world.about(thing))

    def _row(self, fact: Fact) -> Row:
        said = state(fact, self.cast)
        text = said.removeprefix(f"{fact.attribute}: ")
        if fact.attribute.startswith(facts.CAN):
            return Row("Abilities", text, fact)
        label = _LABELS.get(fact.attribute, "Is" if text == said else fact.attribute.capitalize())
        return Row(label, text, fact)

    def _things(self) -> Iterator[Entry]:
        """Someone's eyes, or their coat until it changes hands, are on their card alone."""
        for thing, about in self._lately(lambda fact: fact.entity.thing and fact.entity).items():
            if not thing.who or self._is_movable(thing):
                place = self.world.place_of(thing)
                carried = place and any(fact.attribute in (facts.HOLDER, facts.INSIDE) for fact in about)
                note = f"now at {subject(Entity(place=place or ''), self.cast)}" if carried else ""
                rows = _in_order(map(self._row, about))
                yield Entry(subject(thing, self.cast), note, rows, {"entity": dict(thing), "place": place})

    def _places(self) -> Iterator[Entry]:
        def place(fact: Fact) -> Entity | None:
            name = (
                fact.value if fact.attribute == facts.PLACE else not fact.entity.thing and fact.entity.place
            )
            return Entity(place=name) if name else None

        for spot, about in self._lately(place).items():
            rows = (
                self._row(fact) if fact.entity == spot else Row("Here", subject(fact.entity, self.cast), fact)
                for fact in about
            )
            yield Entry(subject(spot, self.cast), "", _in_order(rows))

    def _lately(self, topic: Callable[[Fact], Entity | Literal[""] | None]) -> dict[Entity, list[Fact]]:
        """The facts by topic, with the topic that changed last coming first."""
        found: dict[Entity, list[Fact]] = defaultdict(list)
        for fact in reversed(list(self.world.facts())):
            if key := topic(fact):
                found[key].insert(0, fact)
        return found

    def _relations(self) -> Iterator[Entry]:
        for fact in self.world.relations():
            one, other = subject(fact.entity, self.cast), subject(fact.other or Entity(), self.cast)
            said = f"{one} is {state(fact, self.cast)}"
            yield Entry(said, "", [Row("", said, fact)], {"of": one, "is": fact.value, "to": other})

    def _knowledge(self) -> Iterator[Entry]:
        for known, knowing in reversed(self.world.knowers().items()):
            yield Entry(known, "", [Row("Known to", subject(f.entity, self.cast), f) for f in knowing])

    def _threads(self) -> Iterator[Entry]:
        """The open ones, oldest first, and then those that were paid off, latest first."""
        threads = self.world.threads()
        yield from (self._thread(thread) for thread in threads if not thread.pay_off)
        yield from (self._thread(thread) for thread in reversed(threads) if thread.pay_off)

    def _thread(self, thread: Thread) -> Entry:
        book, (opening, pay_off) = self.book, thread
        first = book.number_of(opening.page) or 0
        last = (book.number_of(pay_off.page) or 0) if pay_off else self.page
        episodes = sum(max(first, 1) <= run.pages.start < last for run in book.episodes)
        age = counted(last - first, "scene" if book.story.form == "drama" else "page")
        age += f", {counted(episodes, 'episode')}" * bool(episodes)
        rows = [Row(label, "", fact) for label, fact in (("Opened", opening), ("Paid off", pay_off)) if fact]
        further = {"open": not pay_off, "pages": last - first, "episodes": episodes}
        return Entry(opening.value, f"{'paid off after' if pay_off else 'open for'} {age}", rows, further)

    def _rules(self) -> Iterator[Entry]:
        clock, rules = self.world.clock().values(), self.world.rules()
        elsewhere = (*facts.CLOCK, facts.RULE, facts.THREAD, facts.PAY_OFF)
        notes = [fact for fact in self.world.about(Entity()) if fact.attribute not in elsewhere]
        for name, stated in (("The clock", clock), ("Rules", rules), ("Notes", notes)):
            if stated:
                yield Entry(name, "", [Row("", state(fact, self.cast), fact) for fact in stated])


def _in_order(rows: Iterable[Row]) -> list[Row]:
    return sorted(rows, key=lambda row: _ORDER.get(row.label, 0))
