"""What people can and cannot do."""

from collections.abc import Iterator

from pipelines.reading.events import words
from pipelines.reading.events.parts import Clause, one
from pipelines.reading.events.telling import Telling
from story.event import Event, EventKind
from story.fact import CAN


def abilities(clause: Clause, telling: Telling) -> Iterator[Event]:
    who, parent = one(clause.subject), clause.parent
    if clause.veiled or not who:
        return
    brief = any(noun.word in ("moment", "instant", "minute", "while") for noun in telling.sentence.nouns)
    # One may be deaf to a plea, blind with rage, or both for a moment.
    if clause.verb == "be" and clause.true and not clause.after("to", "with") and not brief:
        for skill in filter(None, map(words.entry("unable").get, telling.following(clause.at + 1, 3))):
            yield telling.event("describe", who=who, attribute=CAN + skill, value="no")
    if clause.means("skill") and _in_general(clause, telling) and (able := _is_able(clause)) is not None:
        learner = one(parent.object) if parent and parent.verb == "teach" else who
        kind: EventKind = "change" if able or clause.has("now", "more") else "describe"
        if learner:
            yield telling.event(kind, who=learner, attribute=CAN + clause.verb, value="yes" if able else "no")


def _is_able(clause: Clause) -> bool | None:
    """In "could not swim", "learned to swim", "was unable to swim" and "taught Bo to swim"."""
    parent = clause.parent
    if clause.modal in ("can", "could") and clause.form != "ing":
        return None if clause.has("hardly", "scarcely", "barely") else not clause.denied
    if clause.link != "to" or not parent or parent.modal or parent.ongoing:
        return None
    if parent.verb in ("learn", "know") or parent.has("able", "unable"):
        return not (parent.denied or parent.has("unable"))
    return True if parent.verb == "teach" and parent.true else None


def _in_general(clause: Clause, telling: Telling) -> bool:
    """To be unable to read the sign says something of the sign."""
    first, second = (telling.sentence.word(clause.at + step) for step in (1, 2))
    return not first.isalnum() or first in words.listed("in_general") or (first, second) == ("at", "all")
