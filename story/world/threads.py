"""Promises, quests and questions, and their pay-offs."""

from itertools import islice
from typing import NamedTuple

from story.fact import PAY_OFF, THREAD, Entity, Fact
from story.world.change import Change
from story.world.keywords import keywords

# Of the threads that share one word, a pay-off looks at this many of the latest.
_MOST_TRIED = 24


class Thread(NamedTuple):
    opening: Fact
    pay_off: Fact | None


def open_thread(change: Change, entity: Entity) -> None:
    event = change.event
    if event.value:
        # One that is raised again after its pay-off is open anew.
        if paid := change.records.latest(Entity(), PAY_OFF, event.value):
            change.end(paid)
            change.end(change.records.latest(Entity(), THREAD, event.value))
        change.set(Entity(), THREAD, event.value, Entity(who=event.who) if event.who else None)


def resolve(change: Change, entity: Entity) -> None:
    event, records, said = change.event, change.records, keywords(change.event.value)

    def fit(thread: Fact) -> float:
        own = keywords(thread.value)
        shared = len(own & said)
        # One word in common is enough only where one of the two is short.
        enough = shared > 1 or min(len(own), len(said)) <= 3
        return enough * shared / len(own | said) if said else 1

    files = [records.under("word", word) for word in said]
    if not said and event.who and "promise" in event.value:
        # "Pia kept her promise" is about the last that she made.
        files = [records.filed("threads of", Entity(who=event.who))]
    near = {thread for file in files for thread in islice(reversed(file), _MOST_TRIED)}
    waiting = [t for t in near if fit(t) and not records.latest(Entity(), PAY_OFF, t.value)]
    closest = max(waiting, key=lambda thread: (fit(thread), records.serial(thread)), default=None)
    if best := records.latest(Entity(), THREAD, event.value) or closest:
        change.set(Entity(), PAY_OFF, best.value, best.other)
