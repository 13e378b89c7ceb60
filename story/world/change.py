"""What one event would do to the world, worked out before any of it is done."""

from functools import cached_property

from story import fact as facts
from story.event import Event
from story.fact import Entity, Fact
from story.score import Subject
from story.value import Value
from story.world.records import Records

_SUBJECTS: dict[str, Subject] = {
    facts.PLACE: "place",
    facts.INSIDE: "place",
    facts.HOLDER: "possession",
    facts.EXISTENCE: "possession",
    facts.LIFE: "life",
    facts.COUNT: "count",
    facts.AGE: "count",
    facts.RELATION: "kinship",
    facts.KNOWS: "knowledge",
    facts.RULE: "rule",
    "ability": "ability",
    **dict.fromkeys(facts.CLOCK, "time"),
}


class Clash(Value):
    """An event that the ledger refuses. `fact` is what makes it impossible."""

    event: Event
    fact: Fact
    about: Subject = "appearance"
    # What the event would have put in the place of `fact`.
    instead: Fact | None = None
    # What the clock should say, given `fact` and the time that has passed.
    expected: str = ""


def subject_of(attribute: str) -> Subject:
    return "ability" if attribute.startswith(facts.CAN) else _SUBJECTS.get(attribute, "appearance")


class Change:
    """A refused change is worked out to its end all the same, since the author may intend it."""

    def __init__(self, records: Records, page: str, event: Event) -> None:
        self.records, self.page, self.event = records, page, event
        self.clash: Clash | None = None
        self._entering: list[tuple[Fact, bool]] = []
        self._ending: list[Fact] = []

    @cached_property
    def key(self) -> str:
        return self.event.key

    def fact(self, entity: Entity, attribute: str, value: str, other: Entity | None = None) -> Fact:
        return Fact(
            entity=entity,
            attribute=attribute,
            value=value,
            other=other,
            page=self.page,
            line=self.event.line,
            quote=self.event.quote,
            event=self.key,
        )

    def refuse(self, fact: Fact, instead: Fact | None = None, expected: str = "") -> None:
        about = subject_of(fact.attribute)
        self.clash = self.clash or Clash(
            event=self.event, fact=fact, about=about, instead=instead, expected=expected
        )

    def set(
        self, entity: Entity, attribute: str, value: str, other: Entity | None = None, *, beside: bool = False
    ) -> None:
        """What is said again keeps the sentence that said it first."""
        fact = self.fact(entity, attribute, value, other)
        standing = self.records.like(fact)
        for rival in self.records.rivals(fact, beside=beside):
            if rival is not standing:
                self.end(rival, fact)
        if not standing or standing in self._ending:
            self._entering.append((fact, beside))

    def end(self, fact: Fact | None, instead: Fact | None = None) -> None:
        if fact:
            if fact.pinned:
                self.refuse(fact, instead)
            self._ending.append(fact)

    def doubt(self, fact: Fact | None) -> None:
        """It may no longer be so, unless the author has said that it is."""
        if fact and not fact.pinned:
            self._ending.append(fact)

    def make(self) -> list[Fact]:
        for fact in self._ending:
            self.records.strike(fact)
        for fact, beside in self._entering:
            self.records.enter(fact, beside=beside)
        return [fact for fact, _ in self._entering]
