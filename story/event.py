"""Events: a replaceable reading of what a page says happened."""

from typing import Literal

from story.value import Value, digest

EventKind = Literal["describe", "add", "change", "move", "take", "give", "drop", "destroy", "die", "act"]


class Event(Value):
    """One statement about a character (`who`) or, where `thing` is set, a thing.

    `describe` states a lasting attribute, `add` brings in a further value (another pair of boots), and
    `change` replaces it. For those three and `destroy`, `who` is the thing's owner. `take`, `give` and
    `drop` are done by `who`, and a gift goes `to` someone. `new` marks a thing not met before.
    """

    kind: EventKind
    who: str = ""
    thing: str = ""
    to: str = ""
    attribute: str = ""
    value: str = ""
    new: bool = False
    line: str
    quote: str

    @property
    def key(self) -> str:
        return digest(self.kind, self.who, self.thing, self.value, self.line)[:16]

    def redirected(self, ids: dict[str, str]) -> "Event":
        return self.but(who=ids.get(self.who, self.who), to=ids.get(self.to, self.to)) if ids else self


class Reading(Value):
    """`reader` is `rules`, a writer's name, or None when nothing here reads the story's language."""

    events: tuple[Event, ...] = ()
    reader: str | None = "rules"
