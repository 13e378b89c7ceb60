"""Facts and clashes in the author's words."""

from story import fact as facts
from story.cast import NARRATOR, Cast
from story.fact import Entity, Fact
from story.world import Clash

# Their values speak for themselves: "red" needs no "colour".
_PLAIN = ("colour", "state", "mood", "look", facts.LIFE, facts.EXISTENCE, facts.NOTE, facts.RULE)
_LEADS = {facts.KNOWS: "knows", facts.THREAD: "open thread", facts.PAY_OFF: "paid off"}


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def _the(noun: str) -> str:
    """A name such as Kansas, or a word of another script, takes no article."""
    bare = not noun[:1].islower() or noun == "home" or noun.startswith(("the ", "a ", "an ", "his ", "her "))
    return noun if bare else f"the {noun}"


def _name(who: str, cast: Cast) -> str | None:
    return cast.name_of(who) or ("the narrator" if who == NARRATOR else None)


def subject(entity: Entity, cast: Cast) -> str:
    owner = _name(entity.who, cast) or (entity.place and _the(entity.place))
    if not entity.thing:
        return owner or ("someone" if entity.who else "the world")
    return f"{owner}’s {entity.thing}" if owner else _the(entity.thing)


def state(fact: Fact, cast: Cast) -> str:
    """`with Bo`, `at the beach`, `red`, `Bo’s sister`, `age: 7`."""
    attribute, value = fact.attribute, fact.value
    if attribute == facts.HOLDER:
        return f"with {_name(value, cast) or 'nobody'}"
    if attribute == facts.PLACE:
        return f"at {_the(value)}" if value else "somewhere else"
    if attribute == facts.INSIDE:
        return f"in {subject(fact.other or Entity(thing=value), cast)}"
    if attribute == facts.RELATION and fact.other:
        return f"{subject(fact.other, cast)}’s {value}"
    if attribute.startswith(facts.CAN) and value in ("yes", "no"):
        return attribute if value == "yes" else f"cannot {attribute.removeprefix(facts.CAN)}"
    return value if attribute in _PLAIN else f"{_LEADS.get(attribute, attribute)}: {value}"


def statement(fact: Fact, cast: Cast) -> str:
    if fact.entity == Entity():
        return state(fact, cast)
    return f"{subject(fact.entity, cast)} → {state(fact, cast)}"


def objection(clash: Clash, cast: Cast) -> str:
    reason = _reason(clash, cast)
    return reason[:1].upper() + reason[1:]


def _reason(clash: Clash, cast: Cast) -> str:
    event, fact, instead = clash.event, clash.fact, clash.instead
    what, was = subject(fact.entity, cast), state(fact, cast)
    if fact.attribute == facts.LIFE and fact.value == facts.DEAD:
        acts = event.who == fact.entity.who and not instead
        return f"{what} {'acts or speaks' if acts else 'is alive'} here, but died earlier."
    if fact.attribute == facts.EXISTENCE and fact.value == facts.GONE:
        return f"this needs {what}, which was gone by now."
    if fact.pinned:
        now = f"makes it “{statement(instead, cast)}”" if instead else "changes that"
        return f"you pinned “{statement(fact, cast)}”, but this {now}."
    if fact.attribute == facts.HOLDER:
        return f"{subject(Entity(who=event.who), cast)} has {what} here, but it was last {was}."
    if fact.attribute == facts.INSIDE:
        return f"{subject(fact.other or Entity(), cast)} would end up inside itself, since {what} is {was}."
    if not instead:
        return f"this takes away more than there are: the count of {what} was {fact.value}."
    if clash.expected:
        reckoned = "" if clash.expected == fact.value else f", so by now it should be {clash.expected}"
        return f"it is {instead.value} here, but it was {fact.value} before{reckoned}."
    if clash.about == "time":
        return f"it is {instead.value} here, but it was already {fact.value} before."
    if clash.about == "ability":
        past = was.replace("cannot ", "could not ").replace("can ", "could ")
        return f"here {what} {state(instead, cast)}, but earlier {what} {past}."
    if clash.about in ("kinship", "place"):
        return f"{subject(instead.entity, cast)} is {state(instead, cast)} here, but {what} was {was} before."
    return f"the {fact.attribute} of {what} is {instead.value} here, but was {fact.value} before."
