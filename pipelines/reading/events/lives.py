"""Who acts, who dies, and what people can do."""

from collections.abc import Iterator

from pipelines.reading.events import words
from pipelines.reading.events.parts import Clause, Noun, one
from pipelines.reading.events.telling import Telling
from pipelines.reading.tokens import at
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
    if (
        clause.true
        and not clause.ongoing
        and clause.form != "ing"
        and clause.link not in ("before", "until", "till")
    ):
        yield from (telling.event("die", who=who) for who in _surely(_dead(clause, telling)))


def _dead(clause: Clause, telling: Telling) -> Noun | None:
    after = telling.following(clause.at + 1, 4)
    if clause.means("die") and not clause.objects:
        cause = clause.after("of", "with", "from")
        figurative = (cause and cause.word in words.listed("not_fatal")) or clause.has(
            "inside", "out", "little"
        )
        return None if figurative or after[:1] == ["laughing"] else clause.subject
    if clause.means("kill") or (clause.verb == "bury" and not clause.after("under", "in", "to")):
        reflexive = clause.object and clause.object.head.word.endswith("self")
        return None if reflexive or clause.has("out") else clause.subject if clause.passive else clause.object
    if clause.verb in ("be", "lie", "fall", "drop", "find", "shoot", "strike") and "dead" in after[:3]:
        end = clause.at + 2 + after.index("dead")
        # "Dead tired", "dead to the world."
        if at(telling.sentence.tokens, end).is_content or telling.sentence.word(end) in (
            "to",
            "against",
            "still",
        ):
            return None
        others = [noun for noun in clause.objects if noun.head.word != "dead"]
        return clause.subject if not others else others[0] if clause.verb != "be" else None
    return None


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


def abilities(clause: Clause, telling: Telling) -> Iterator[Event]:
    who, parent = one(clause.subject), clause.parent
    if clause.veiled or not who:
        return
    if clause.verb == "be" and clause.true and not clause.after("to", "with"):
        said = telling.following(clause.at + 1, 3)
        for skill in filter(None, map(words.entry("unable").get, said[: len(said) - ("as" in said)])):
            yield telling.event("describe", who=who, attribute=CAN + skill, value="no")
    if not clause.means("skill") or clause.form == "ing" or not _in_general(clause, telling):
        return
    able = None
    if clause.modal in ("can", "could") and not clause.has("hardly", "scarcely", "barely"):
        able = not clause.denied
    elif clause.link == "to" and parent and not (parent.modal or parent.ongoing):
        if parent.verb in ("learn", "know") or parent.has("able", "unable"):
            able = not (parent.denied or parent.has("unable"))
        elif parent.verb == "teach" and parent.true and (who := one(parent.object)):
            able = True
    if able is not None:
        changed = able or clause.has("longer", "now", "more")
        yield telling.event(
            "change" if changed else "describe",
            who=who,
            attribute=CAN + clause.verb,
            value="yes" if able else "no",
        )


def _in_general(clause: Clause, telling: Telling) -> bool:
    """To be unable to read the sign says something of the sign."""
    after = telling.following(clause.at + 1, 2)
    return (
        not after
        or not after[0].isalnum()
        or after == ["at", "all"]
        or after[0] in words.listed("in_general")
    )
