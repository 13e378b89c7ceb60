"""What two people swap."""

from collections.abc import Iterator

from pipelines.reading.events import words
from pipelines.reading.events.counts import counted
from pipelines.reading.events.parts import Clause
from pipelines.reading.events.telling import Telling
from pipelines.reading.events.things import is_thing
from story.event import Event
from story.fact import COUNT, HOLDER, PLACE, Entity


def swaps(clause: Clause, telling: Telling) -> Iterator[Event]:
    if not clause.happens or not clause.means("swap") or not clause.subject:
        return
    noun, partner = clause.object, clause.after("with", "for")
    partner = None if clause.subject.others else partner
    parties = [*clause.subject.each, *([partner] if partner else [])]
    if (
        len(parties) == 1
        and (last := telling.sentence.nouns[-1]).who
        and telling.sentence.word(last.start - 1) == "with"
    ):
        parties.append(last)
    pair = [who for each in parties for who in [who.id for who in each.who] or [each.bearer]]
    if len(pair) != 2 or not all(pair):
        return
    first, second = pair

    def swap(attribute: str, thing: str = "") -> Event:
        return telling.event(
            "swap", who=first, thing=thing, attribute=attribute, other=Entity(who=second, thing=thing)
        )

    if not noun or noun.word in ("thing", "belongings", "load", "item", "possession", "everything"):
        yield from [swap(HOLDER)] * (clause.verb != "change")
    elif noun.word in ("place", "room", "position", "spot", "location"):
        yield swap(PLACE)
    elif noun.word in ("colour", "color") and (noun.of or not clause.subject.who):
        yield swap("colour", (noun.of or clause.subject).thing)
    elif (
        partner and not partner.who and partner.thing != noun.thing and is_thing(noun, plainly=telling.simple)
    ):
        yield telling.event("give", who=first, to=second, thing=noun.thing)
        yield telling.event("give", who=second, to=first, thing=partner.thing)
    elif noun.word in words.nouns("thing", "clothes") | words.nouns("thing", "vessels"):
        yield swap(HOLDER, noun.thing)
    elif (
        noun.plural
        and not noun.number
        and (is_thing(noun) or (noun.unlisted and telling.simple))
        and counted(noun)
    ):
        yield swap(COUNT, noun.thing)
