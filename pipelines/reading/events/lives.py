"""Who acts, and who dies."""

from collections.abc import Iterator

from pipelines.reading.events import words
from pipelines.reading.events.parts import Clause, Noun, one
from pipelines.reading.events.telling import Telling
from pipelines.reading.tokens import Token, at
from story.event import Event
from story.fact import CAN


def _surely(noun: Noun | None) -> list[str]:
    """A wrong death would flag every later page, and a wrong deed would flag the dead."""
    return [who.id for each in (noun.each if noun else ()) if not each.guessed for who in each.who]


def acts(clause: Clause, telling: Telling) -> Iterator[Event]:
    lively = not clause.means("stative") or (clause.verb == "go" and bool(clause.phrases))
    if not lively or not clause.happens or clause.passive or clause.aside or clause.form == "ing":
        return
    # It is for the ledger to tell whether they could not. To read a person takes no letters.
    if clause.means("shown") and (who := one(clause.subject)) and not one(clause.object):
        yield telling.event("act", who=who, attribute=CAN + clause.verb)
    else:
        yield from (telling.event("act", who=who) for who in _surely(clause.subject))


def deaths(clause: Clause, telling: Telling) -> Iterator[Event]:
    to_come = clause.ongoing or clause.form == "ing" or clause.link in ("before", "until", "till")
    if clause.true and not to_come:
        yield from (telling.event("die", who=who) for who in _surely(_dead(clause, telling)))


def _dead(clause: Clause, telling: Telling) -> Noun | None:
    after, within = telling.following(clause.at + 1, 3), clause.after("in", "under", "of", "with", "from")
    # One may die of shame or of laughing, drown in work, and be buried in a book.
    if clause.has("inside", "out", "little") or after[:1] == ["laughing"]:
        return None
    weary = (on := clause.after("on")) and on.head.word == "feet"
    if weary or (within and within.word in words.listed("not_fatal")):
        return None
    if clause.means("die") and not clause.objects:
        return clause.subject
    if clause.means("kill") or (clause.verb == "bury" and (not within or "place" in within.sorts)):
        victim = clause.subject if clause.passive else clause.object
        return None if not victim or victim.head.word.endswith("self") else victim
    if clause.means("found_dead") and "dead" in after:
        return _said_to_be_dead(clause, at(telling.sentence.tokens, clause.at + 2 + after.index("dead")))
    return None


def _said_to_be_dead(clause: Clause, following: Token) -> Noun | None:
    # "Dead tired", "dead to the world."
    if following.is_content or following.word in ("to", "against", "still"):
        return None
    other = next((noun for noun in clause.objects if noun.head.word != "dead"), None)
    return None if other and clause.verb == "be" else other or clause.subject


def death_stated(noun: Noun, telling: Telling) -> Iterator[Event]:
    """In "the late Mr Pell", "Tam's funeral" and "Tam, whose grave"."""
    dead, after = None, telling.following(noun.end, 3)
    if {"late", "dead", "deceased"} & set(noun.describing) and noun.determined:
        dead = noun
    elif noun.word in words.listed("mourning") and (whose := noun.owner or noun.of) and not whose.pronoun:
        since = telling.sentence.word(noun.start - 1) in ("after", "since")
        dead = whose if noun.word != "death" or since else None
    elif after[:2] == [",", "whose"] and words.listed("mourning") & set(after):
        dead = noun
    yield from (telling.event("die", who=who) for who in _surely(dead)[:1])
