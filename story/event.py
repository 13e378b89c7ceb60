"""Events: a replaceable reading of what a page says happened."""

from typing import Literal

from story.fact import Entity
from story.passage import Passage
from story.value import Value, digest

EventKind = Literal[
    # `attribute` is `value`, lastingly; has a further `value` (another pair of boots); becomes `value`.
    "describe",
    "add",
    "change",
    # `attribute` grows by the number `value`; becomes what `other`'s is; changes places with `other`'s.
    "increase",
    "copy",
    "swap",
    # It goes to the place `value` or, with none, to wherever `other` is. To be there already is to be
    # described by the attribute `place`.
    "move",
    # `who` takes the thing, gives it `to` someone, leaves it where they are, or puts it inside `other`.
    # With a number as `value`, it is only so many of them, and counts go up and down.
    "take",
    "give",
    "drop",
    "put",
    "destroy",
    "die",
    # `who` does or says something, and so must be alive. Any thing that they use must still exist,
    # and they must not lack the ability in `attribute`.
    "act",
    # `who` is the `value` (sister, friend, captain) of `to`.
    "relate",
    # `who` comes to know `value`.
    "learn",
    # `value` holds in this world.
    "rule",
    # The clock's `attribute` is `value`, or some time goes by: `value` of the unit `attribute`.
    "time",
    "pass",
    # A promise, a quest or a question, `value`, is raised, or is paid off.
    "open",
    "resolve",
]

# Raise this when pages should be read again.
METHOD = 1


class Event(Value):
    """One statement about a character (`who`), a `thing`, or a `place`.

    Where an event only describes, changes or destroys a thing, `who` is its owner. `new` marks a thing
    not met before.
    """

    kind: EventKind
    who: str = ""
    thing: str = ""
    place: str = ""
    to: str = ""
    other: Entity | None = None
    attribute: str = ""
    value: str = ""
    new: bool = False
    line: str
    quote: str

    @property
    def key(self) -> str:
        further = filter(None, (self.place, self.other))
        return digest(self.kind, self.who, self.thing, self.value, self.line, *further)[:16]

    def redirected(self, ids: dict[str, str]) -> "Event":
        if not ids:
            return self
        other = self.other and self.other.redirected(ids)
        return self.but(who=ids.get(self.who, self.who), to=ids.get(self.to, self.to), other=other)


class Reading(Value):
    """`reader` is `rules`, a writer's name, or None when nothing here reads the story's language."""

    events: tuple[Event, ...] = ()
    passages: tuple[Passage, ...] = ()
    reader: str | None = "rules"
    # A reading by an earlier method stands until the page is read again.
    method: int = 0
