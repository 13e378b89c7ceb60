"""What the ledger holds."""

from story.value import Value, digest

# Attributes are open. These are the ones that the ledger gives a meaning.
PLACE, HOLDER, INSIDE, LIFE, EXISTENCE, COUNT = "place", "holder", "inside", "life", "existence", "count"
ALIVE, DEAD, GONE = "alive", "dead", "gone"
# How something is for now. A garment's may be that it was taken off, or put on.
STATE, OFF, ON = "state", "off", "on"
# It can only go up.
AGE = "age"
# Starts the attribute of an ability: "can swim" is "yes" or "no".
CAN = "can "
# The entity is the `value` of `other`.
RELATION = "relation"
KNOWS = "knows"
# Of the world itself, as are the clock's attributes. A thread is open until a pay-off with its value.
RULE, THREAD, PAY_OFF = "rule", "thread", "pay-off"
CLOCK = ("year", "season", "month", "weekday", "day", "time of day")
# A fact that is kept in the author's own words.
NOTE = "note"


class Entity(Value):
    """A character, a thing that may be someone's, a place or, with none of them, the world itself."""

    who: str = ""
    thing: str = ""
    place: str = ""

    def redirected(self, ids: dict[str, str]) -> "Entity":
        return self.but(who=ids[self.who]) if self.who in ids else self


class Fact(Value):
    entity: Entity
    attribute: str
    value: str
    # Whom a relation is to, what a thing is inside, who left it, or whose a thread is.
    other: Entity | None = None
    # Empty for one that is so from the first page on.
    page: str
    line: str = ""
    quote: str
    # The key of the event that stated it.
    event: str = ""
    # The author's word: it is always recalled, and a page that changes it is a finding.
    pinned: bool = False

    @property
    def key(self) -> str:
        return digest(self.but(pinned=False))[:16]


class Given(Value):
    """A fact that is so from the first page on. `source` names the bible that it came from, if any."""

    fact: Fact
    source: str
