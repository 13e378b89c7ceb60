"""What two people swap."""

from collections.abc import Iterator

from pipelines.reading.events.parts import Clause, Noun
from pipelines.reading.events.portable import counted, is_thing
from pipelines.reading.events.telling import Telling
from story.event import Event
from story.fact import COUNT, HOLDER, PLACE, Entity


def swaps(clause: Clause, telling: Telling) -> Iterator[Event]:
    subject, noun = clause.subject, clause.object
    if (
        not subject
        or not clause.happens
        or not clause.means("swap")
        or not (other := _other(clause, telling))
    ):
        return
    first, second = (party.who[0].id if party.who else party.bearer for party in (subject, other))
    if not (first and second):
        return
    if noun and not other.who and other.thing != noun.thing and not subject.others and subject.who:
        # "Traded the key for Bo's map."
        if is_thing(noun, plainly=telling.simple):
            yield telling.event("give", who=first, to=second, thing=noun.thing)
            yield telling.event("give", who=second, to=first, thing=other.thing)
    elif swapped := _swapped(clause, subject, telling):
        attribute, thing = swapped
        counterpart = Entity(who=second, thing=thing)
        yield telling.event("swap", who=first, thing=thing, attribute=attribute, other=counterpart)


def _other(clause: Clause, telling: Telling) -> Noun | None:
    if clause.subject and len(clause.subject.others) == 1:
        return clause.subject.others[0]
    # "Swapped what she had with Bo."
    last = telling.sentence.nouns[-1]
    return clause.after("with", "for") or (last if telling.sentence.word(last.start - 1) == "with" else None)


def _swapped(clause: Clause, subject: Noun, telling: Telling) -> tuple[str, str] | None:
    """The attribute, and the thing whose it is."""
    noun = clause.object
    if not noun or noun.word in ("thing", "belongings", "load", "item", "possession", "everything"):
        return (HOLDER, "") if clause.verb != "change" and subject.who else None
    if noun.word in ("place", "room", "position", "spot", "location"):
        return PLACE, ""
    if noun.word in ("colour", "color") and (noun.of or not subject.who):
        return "colour", (noun.of or subject).thing
    if noun.among("thing", "clothes") or noun.among("thing", "vessels"):
        return HOLDER, noun.thing
    things = is_thing(noun) or (noun.unlisted and telling.simple)
    return (COUNT, noun.thing) if things and noun.plural and not noun.number and counted(noun) else None
