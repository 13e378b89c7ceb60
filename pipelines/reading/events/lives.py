"""Who acts, who dies, and what people can do."""

from collections.abc import Iterator

from pipelines.reading.events import words
from pipelines.reading.events.grammar import Clause
from pipelines.reading.events.nouns import Noun
from pipelines.reading.events.telling import Telling, ids, is_ongoing, one
from pipelines.reading.tokens import at
from story.event import Event
from story.fact import CAN


def acts(clause: Clause, telling: Telling) -> Iterator[Event]:
    if clause.happens and not clause.passive and clause.link not in ("who", "which") and clause.form != "ing":
        lively = not clause.means("stative") or (clause.verb == "go" and bool(clause.phrases))
        # The ledger tells whether anyone said that they could not.
        skill = (
            CAN + clause.verb
            if clause.means("shown") and clause.subject and not clause.subject.others
            else ""
        )
        yield from (telling.event("act", who=who, attribute=skill) for who in ids(clause.subject) if lively)


def _surely(noun: Noun | None) -> list[str]:
    """A wrong death would flag every later page, so "her mother" is not the cast's only mother."""
    return [
        who.id
        for each in (noun.each if noun else ())
        for who in each.who
        if not (each.owner and each.head.character)
    ]


def deaths(clause: Clause, telling: Telling) -> Iterator[Event]:
    if not clause.true or is_ongoing(clause, telling) or clause.link in ("before", "until", "till"):
        return
    tokens, dead = telling.sentence.tokens, []
    after = [token.word for token in tokens[clause.at + 1 : clause.at + 5]]
    if (
        clause.means("die")
        and not clause.objects
        and not {"down", "out", "inside", "laughing"} & set(after[:1])
    ):
        cause = clause.after("of", "with", "from")
        figurative = (cause and cause.word in words.listed("not_fatal")) or (clause.verb == "drown" and cause)
        dead = [] if figurative else _surely(clause.subject)
    elif clause.means("kill") or (
        clause.verb == "bury"
        and not clause.after("under", "in")
        and "herself" not in after
        and "himself" not in after
    ):
        dead = _surely(clause.subject if clause.passive else clause.object)
    elif clause.verb in ("be", "lie", "fall", "drop", "find", "shoot", "strike") and "dead" in after[:3]:
        place = clause.at + 1 + after.index("dead")
        between = tokens[clause.at + 1 : place]
        if (
            (at(tokens, place + 1).word not in words.listed("not_dead")
            and at(tokens, place + 2).word != "the")
            or at(tokens, place + 1).word != "to"
        ):
            direct = all(
                token.word in ("now", "already", "long", "quite", "down", "stone") for token in between
            )
            dead = (
                _surely(clause.subject)
                if direct
                else _surely(clause.objects[0])
                if clause.objects and clause.verb != "be"
                else []
            )
        dead = (
            []
            if at(tokens, place + 1).word in words.listed("not_dead") or at(tokens, place + 1).is_content
            else dead
        )
    yield from (telling.event("die", who=who) for who in dead)


def death_stated(noun: Noun, telling: Telling) -> Iterator[Event]:
    """ "The late Mr Pell", "Tam's funeral", "her dead brother Tam"."""
    if {"late", "dead", "deceased"} & set(noun.describing) and (noun.opener or noun.owner) and noun.named:
        yield from (telling.event("die", who=who) for who in _surely(noun)[:1])
    elif noun.word in words.listed("mourning") and (whose := noun.owner or noun.of) and not whose.pronoun:
        since = at(telling.sentence.tokens, noun.start - 1).word in ("after", "since")
        if noun.word != "death" or since:
            yield from (telling.event("die", who=who) for who in _surely(whose))


def abilities(clause: Clause, telling: Telling) -> Iterator[Event]:
    who, parent, tokens = one(clause.subject), clause.parent, telling.sentence.tokens
    if clause.veiled or not who:
        return
    if clause.verb == "be" and clause.true and not clause.earlier:
        for word in clause.words:
            if (skill := words.entry("unable").get(word)) and not clause.after("to", "with"):
                yield telling.event("describe", who=who, attribute=CAN + skill, value="no")
    following = at(tokens, clause.at + 1)
    # "Could not read the sign" is about the sign.
    general = not following.is_word or following.word in (
        "and",
        "or",
        "but",
        "yet",
        "at",
        "so",
        "like",
        "well",
    )
    if (
        not clause.means("skill")
        or not general
        or (following.word == "at" and at(tokens, clause.at + 2).word != "all")
    ):
        return
    about = {"who": who, "attribute": CAN + clause.verb}
    if clause.modal in ("can", "could") and not {"hardly", "scarcely", "barely"} & set(clause.words):
        changed = not {"now", "longer", "finally"}.isdisjoint(clause.words) or bool(clause.after("at"))
        yield telling.event(
            "change" if changed or not clause.denied else "describe",
            value="no" if clause.denied else "yes",
            **about,
        )
    elif clause.link == "to" and parent and not parent.veiled and not parent.modal:
        if parent.verb in ("learn", "know") or {"able", "unable"} & set(parent.words):
            unable = parent.denied or "unable" in parent.words
            if unable or not is_ongoing(parent, telling):
                yield telling.event(
                    "describe" if unable else "change", value="no" if unable else "yes", **about
                )
        elif parent.verb == "teach" and parent.true and (pupil := one(parent.object)):
            yield telling.event("change", who=pupil, attribute=about["attribute"], value="yes")
