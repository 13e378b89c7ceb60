"""Promises, quests, losses and mysteries, and their pay-offs. The ledger pairs them by their words."""

import re
from collections.abc import Iterator

from pipelines.reading.events import words
from pipelines.reading.events.fates import is_gone
from pipelines.reading.events.parts import Clause, Noun, ids, one
from pipelines.reading.events.portable import is_thing
from pipelines.reading.events.telling import Telling
from story.cast import Character
from story.event import Event

# "…, uncle" and "…, I promise" are no part of what is promised.
_ASIDE = re.compile(r"(?:, (?:(?:my|I|we) )?\w+)+$")


def _called(noun: Noun | None) -> str:
    """`the kite`, `Bo`."""
    if not noun or noun.who:
        return noun.who[0].name if noun else ""
    noun = noun.meant
    concrete = noun.sorts - {"abstract", "time", "body"} or noun.word in words.listed("mystery")
    return f"the {noun.head.word}" if concrete and not noun.pronoun else ""


def _promise(who: Character, deed: Clause, telling: Telling) -> Iterator[Event]:
    what = _ASIDE.sub("", telling.words_from(deed.at))
    if " " in what or (what and deed.denied):
        yield telling.event("open", who=who.id, value=f"{who.name} promised {'not ' * deed.denied}to {what}")


def _quest(who: Character, deed: Clause, telling: Telling) -> Iterator[Event]:
    if deed.means("quest") and not deed.denied and deed.object and _called(deed.object):
        first, last = deed.object.start, deed.object.each[-1].end - 1
        sought = telling.text[telling.sentence.tokens[first].start : telling.sentence.tokens[last].end]
        sought = _called(deed.object) if deed.object.pronoun else " ".join(sought.split())
        yield telling.event("open", who=who.id, value=f"{who.name} means to {deed.verb} {sought}")


def _pay_off(who: Character, verb: str, noun: Noun, telling: Telling) -> Iterator[Event]:
    if called := _called(noun):
        yield telling.event("resolve", who=who.id, value=f"{verb} {called}")


def threads(clause: Clause, telling: Telling) -> Iterator[Event]:
    subject = clause.subject
    if not subject or clause.veiled:
        return
    yield from _mystery(clause, subject, telling)
    if not clause.true or clause.habitual:
        return
    yield from _loss(clause, subject, telling)
    if not subject.who or clause.passive:
        return
    who, noun, deed = subject.who[0], clause.object, telling.under(clause, "to", "that")
    if deed and deed.modal and ids(deed.subject) == ids(subject):
        if clause.means("promising"):
            yield from _promise(who, deed, telling)
        elif clause.means("questing"):
            yield from _quest(who, deed, telling)
    elif noun and clause.verb in ("keep", "fulfil", "fulfill") and noun.word in ("promise", "word", "vow"):
        yield telling.event("resolve", who=who.id, value=f"{who.name} promised")
    elif (
        noun and clause.happens and clause.means("paying_off") and not noun.meant.new and who not in noun.who
    ):
        yield from _pay_off(who, clause.verb, noun, telling)


def _loss(clause: Clause, subject: Noun, telling: Telling) -> Iterator[Event]:
    loses = subject.who and clause.verb in ("lose", "mislay")
    lost = clause.object if loses else subject if is_gone(clause, telling) else None
    if lost and is_thing(lost) and not lost.meant.new and lost.number is None:
        value = f"Where {'are' if lost.meant.plural else 'is'} {_called(lost)}?"
        yield telling.event("open", who=one(subject) or lost.bearer, value=value)


def _mystery(clause: Clause, subject: Noun, telling: Telling) -> Iterator[Event]:
    """In "nobody knew who had rung the bell"."""
    unknown = clause.verb == "know" and (subject.head.word == "nobody" or subject.opener == "no")
    what = telling.words_from(clause.at + 1).split() if unknown else []
    if len(what) > 3 and what[0] in ("who", "why", "where"):
        yield telling.event("open", value=f"Nobody knows {' '.join(what)}")


def spoken_threads(speaker: Character, telling: Telling) -> Iterator[Event]:
    """In "I promise to mend it", "I'll mend it, I promise" and "we must find the key"."""
    own = [c for c in telling.sentence.clauses if c.subject and c.subject.head.word in ("i", "we")]
    for clause in own:
        if clause.means("promising") and clause.true and clause.form != "past":
            deed = next((other for other in own if other.modal in ("to", "will", "shall")), None)
            yield from _promise(speaker, deed, telling) if deed else ()
            return
    for clause in own:
        needed = clause.parent and clause.parent.verb in ("have", "need", "get") and clause.parent.true
        if not clause.veiled and (clause.modal == "must" or (clause.link == "to" and needed)):
            yield from _quest(speaker, clause, telling)
