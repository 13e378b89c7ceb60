"""Facts as the author states them: in a sentence, or by filling in its blanks."""

import re
from typing import Literal

from pipelines.reading.events import events_by_rule
from pipelines.reading.tokens import named
from story import fact as facts
from story.errors import NextleafError
from story.fact import Entity, Fact
from story.limits import checked
from story.page import Line
from story.value import Value
from story.world import World
from studio.almanac import Almanac
from studio.editing import Editor

Kind = Literal["sentence", "place", "holder", "life", "relation", "knows", "rule", "thread", "note"]
_ARTICLE = re.compile(r"^(?:the|an?) ", re.IGNORECASE)


class Statement(Value):
    """`who` and `of` are names: `who` is the `words` (sister) `of` someone."""

    kind: Kind = "sentence"
    words: str
    who: str = ""
    of: str = ""


def understood(said: Statement, almanac: Almanac) -> list[Fact]:
    """What it would add to the world as of the almanac's page."""
    words = " ".join(checked("fact", said.words, required=True).split())
    noun = _ARTICLE.sub("", words)
    if said.kind == "sentence":
        return _read(words, almanac)
    if said.kind in ("rule", "thread") or (said.kind == "note" and not said.who):
        return [_fact(Entity(), said.kind, words)]
    who = _member(said.who, almanac)
    if said.kind == "holder":
        return [_fact(almanac.world.thing(noun.lower()), facts.HOLDER, who.who)]
    if said.kind == "relation":
        return [_fact(who, facts.RELATION, noun.lower(), _member(said.of, almanac))]
    if said.kind == "life" and words.lower() not in (facts.ALIVE, facts.DEAD):
        raise NextleafError("Someone is either alive or dead. Give one of those words.")
    return [_fact(who, said.kind, noun if said.kind == "place" else words)]


def enter(editor: Editor, stated: list[Fact], almanac: Almanac) -> None:
    """From the almanac's page on: all of them, or none."""
    page = almanac.book.slots[almanac.page - 1].page if almanac.page else None
    with almanac.book.library.database.transaction():
        for fact in stated:
            editor.add_fact(page, fact.entity, fact.attribute, fact.value, fact.other)


def pay_off(thread: Fact, almanac: Almanac) -> Fact:
    if not any(opening.key == thread.key and not paid for opening, paid in almanac.world.threads()):
        raise NextleafError(f"That is no open thread as of page {almanac.page}.")
    return thread.but(attribute=facts.PAY_OFF)


def _read(words: str, almanac: Almanac) -> list[Fact]:
    """A sentence that the rules make nothing of is kept as a note, about the first whom it names."""
    english = almanac.book.story.tongue == "en"
    events = events_by_rule([Line(text=words)], almanac.cast) if english else []
    if not (events := [event for event in events if event.kind != "act"]):
        who = next((who.id for who in named(words, almanac.cast)), "")
        return [_fact(Entity(who=who), facts.NOTE, words)]
    world = World.restored(almanac.world.snapshot())
    world.read("typed", events, {event.key for event in events})
    if stated := [fact for fact in world.changes if world.holds(fact)]:
        return stated
    raise NextleafError("That is so already.")


def _member(name: str, almanac: Almanac) -> Entity:
    if who := almanac.cast.named(name):
        return Entity(who=who.id)
    raise NextleafError(f"Nobody in the cast is called “{name[:60]}”." if name else "Say whom that is about.")


def _fact(entity: Entity, attribute: str, value: str, other: Entity | None = None) -> Fact:
    return Fact(entity=entity, attribute=attribute, value=value, other=other, page="", quote="")
