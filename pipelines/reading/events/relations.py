"""What people are to each other."""

from collections.abc import Iterator

from pipelines.reading import lexicon
from pipelines.reading.events import words
from pipelines.reading.events.parts import Clause, Noun, ids, one
from pipelines.reading.events.telling import Telling
from story.event import Event


def _relation(noun: Noun) -> str:
    """`mother` for "mum", `older sister` for "big sister"."""
    found = {noun.word, *lexicon.same_as("synonyms").get(noun.word, ())} & words.listed("relation")
    if not found or {"former", "imaginary", "future", "great"} & set(noun.describing):
        return ""
    word, rank = min(found), next(filter(None, map(words.meanings("seniority").get, noun.describing)), "")
    return f"{rank} {word}" if rank and word in ("sister", "brother") else word


def _relate(who: str, relation: str, to: Noun | None, telling: Telling) -> Iterator[Event]:
    if who and relation and to and one(to) not in ("", who) and not (to.guessed and not to.pronoun):
        yield telling.event("relate", who=who, value=relation, to=one(to))


def relation_stated(noun: Noun, telling: Telling) -> Iterator[Event]:
    """In "her brother Tam" and "Tam, Pia's brother"."""
    if noun.named and not noun.head.character:
        yield from _relate(noun.named.id, _relation(noun), noun.owner, telling)


def relations(clause: Clause, telling: Telling) -> Iterator[Event]:
    subject, noun = clause.subject, clause.object
    if not clause.true or not subject:
        return
    if clause.verb == "marry":
        other = noun or clause.after("to") or next(iter(subject.others), None)
        if subject.who and other:
            spouse = {"female": "wife", "male": "husband"}.get(subject.who[0].sex, "spouse")
            yield from _relate(subject.who[0].id, spouse, other, telling)
    elif not noun or clause.earlier:
        return
    elif clause.verb == "have" and noun.named and not noun.head.character:
        yield from _relate(noun.named.id, _relation(noun), subject, telling)
    elif clause.verb in ("be", "become") and noun.plural and len(pair := ids(subject)) == 2:
        if noun.word in words.listed("mutual") and not noun.owner:
            yield telling.event("relate", who=pair[0], value=noun.word, to=pair[1])
    elif clause.verb in ("be", "become") or (clause.verb in ("call", "name") and clause.passive):
        for role, named in ((noun, subject), (subject, noun)):
            if not role.plural and not named.owner and (named.pronoun or named.named):
                yield from _relate(one(named), _relation(role), role.owner or role.of, telling)
