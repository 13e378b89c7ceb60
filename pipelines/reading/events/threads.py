"""Promises, quests, losses and mysteries, and their pay-offs."""

from collections.abc import Iterator

from pipelines.reading.events import words
from pipelines.reading.events.grammar import Clause
from pipelines.reading.events.nouns import Noun
from pipelines.reading.events.telling import Telling, is_thing, meant, one, thing_name
from story.cast import Character
from story.event import Event


def _called(noun: Noun) -> str:
    """`the kite`, `Bo`."""
    noun = meant(noun)
    if noun.who:
        return noun.who[0].name
    concrete = noun.sorts & {"thing", "vehicle", "place", "person", "fixture"} or noun.word in words.listed(
        "mystery"
    )
    return f"the {noun.head.word}" if concrete and not noun.pronoun else ""


def _aim(clause: Clause, telling: Telling) -> Clause | None:
    """What is promised or set out for."""
    return next(
        (c for c in telling.sentence.clauses if c.parent is clause and c.link in ("to", "that")), None
    )


def threads(clause: Clause, telling: Telling) -> Iterator[Event]:
    if clause.subject and not clause.veiled and (question := _mystery(clause, telling)):
        yield telling.event("open", value=question)
    if not clause.true or not clause.subject:
        return
    doers, noun, aim = clause.subject.everyone, clause.object, _aim(clause, telling)
    who, name = (doers[0].id, doers[0].name) if doers else ("", "")
    if who and aim and not clause.passive and (aim.link == "to" or aim.modal):
        if clause.means("promising") and (what := telling.words_from(aim.at)) and " " in what:
            yield telling.event("open", who=who, value=f"{name} promised {'not ' * aim.denied}to {what}")
        elif clause.means("questing") and aim.means("quest") and aim.object and _called(aim.object):
            yield telling.event(
                "open", who=who, value=f"{name} means to {telling.words_from(aim.at) or aim.verb}"
            )
    gone = (
        clause.verb in ("vanish", "disappear")
        or (clause.passive and clause.verb in ("steal", "lose"))
        or (
            clause.verb in ("be", "go")
            and "missing" in [t.word for t in telling.sentence.tokens[clause.at + 1 : clause.at + 2]]
        )
        or (clause.verb == "miss"
        and not noun
        and telling.sentence.tokens[clause.at].word == "missing")
    )
    lost = noun if who and clause.means("lose") else clause.subject if gone else None
    if lost and is_thing(lost) and not meant(lost).new and lost.number is None:
        yield telling.event(
            "open",
            who=who or one(lost.owner),
            value=f"Where is the {thing_name(lost)}?".replace(
                " is ", " are " if thing_name(lost).endswith("s") else " is "
            ),
        )
    elif who and noun and clause.happens and not clause.passive:
        if clause.verb in ("keep", "fulfil", "fulfill", "break") and noun.word in ("promise", "word", "vow"):
            yield telling.event("resolve", who=who, value=f"{name} promised")
        elif clause.means("paying_off") and not meant(noun).new and (called := _called(noun)):
            yield telling.event("resolve", who=who, value=f"{clause.verb} {called}")


def _mystery(clause: Clause, telling: Telling) -> str:
    """ "Nobody knew who had rung the bell"."""
    nobody = clause.subject and (clause.subject.head.word == "nobody" or clause.subject.opener == "no")
    asked = telling.sentence.tokens[clause.at + 1 : clause.at + 2]
    if nobody and clause.verb == "know" and asked and asked[0].word in ("who", "why", "where"):
        what = telling.words_from(clause.at + 1)
        return f"Nobody knows {what}" if len(what.split()) > 3 else ""
    return ""


def spoken_threads(speaker: Character, telling: Telling) -> Iterator[Event]:
    """ "I promise to mend it", "We must find the key"."""
    for clause in telling.sentence.clauses:
        if not clause.subject or clause.subject.head.word not in ("i", "we") or clause.veiled:
            continue
        aim = _aim(clause, telling)
        if clause.means("promising") and clause.true and clause.form != "past":
            aim = aim or next((c for c in telling.sentence.clauses if c.modal == "will"), None)
            what = (
                telling.words_from(aim.at).split(", I promise")[0]
                if aim and aim.modal and aim.subject and aim.subject.head.word in ("i", "we")
                else ""
            )
            if aim and " " in what:
                yield telling.event(
                    "open", who=speaker.id, value=f"{speaker.name} promised {'not ' * aim.denied}to {what}"
                )
            return
        task = (
            aim
            if aim and clause.verb in ("have", "need", "get") and clause.true
            else clause
            if clause.modal == "must"
            else None
        )
        if (
            task
            and not task.denied
            and task.means("quest")
            and task.object
            and not task.object.pronoun
            and _called(task.object)
        ):
            yield telling.event(
                "open", who=speaker.id, value=f"{speaker.name} means to {task.verb} {_called(task.object)}"
            )
