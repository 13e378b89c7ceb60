"""What people are to each other."""

from collections.abc import Iterator

from pipelines.reading import lexicon
from pipelines.reading.events import words
from pipelines.reading.events.grammar import Clause
from pipelines.reading.events.nouns import Noun
from pipelines.reading.events.telling import Telling, ids, one
from story.event import Event

_MUTUAL = (
    "sister",
    "brother",
    "sibling",
    "twin",
    "cousin",
    "friend",
    "enemy",
    "rival",
    "neighbour",
    "neighbor",
)
_SENIORITY = {
    "older": "older",
    "elder": "older",
    "big": "older",
    "younger": "younger",
    "little": "younger",
    "baby": "younger",
    "twin": "twin",
}


def _relation(noun: Noun) -> str:
    """`mother` for "mum", `older sister` for "big sister"."""
    found = ({noun.word} | lexicon.same_as("synonyms").get(noun.word, frozenset())) & words.listed("relation")
    if (
        not found
        or (not noun.head.text.islower()
        and not noun.owner)
        or {"former", "imaginary", "future", "great"} & set(noun.describing)
    ):
        return ""
    word = min(found)
    rank = next((_SENIORITY[each] for each in noun.describing if each in _SENIORITY), "")
    return f"{rank} {word}" if rank and word in ("sister", "brother") else word


def _relate(who: str, relation: str, to: str, telling: Telling) -> Iterator[Event]:
    if who and relation and to and who != to:
        yield telling.event("relate", who=who, value=relation, to=to)


def relation_stated(noun: Noun, telling: Telling) -> Iterator[Event]:
    """ "Her brother Tam", "Tam, Pia's brother"."""
    if noun.owner:
        yield from relation_stated(noun.owner, telling)
    if noun.named and not noun.head.character:
        yield from _relate(noun.named.id, _relation(noun), one(noun.owner), telling)


def relations(clause: Clause, telling: Telling) -> Iterator[Event]:
    subject, noun = clause.subject, clause.object
    if not clause.true or not subject:
        return
    both = ids(subject)
    if clause.verb == "marry":
        couple = [*subject.everyone, *(noun.everyone if noun else ())]
        if len(couple) == 2:
            spouse = {"female": "wife", "male": "husband"}.get(couple[0].sex, "spouse")
            yield from _relate(couple[0].id, spouse, couple[1].id, telling)
    elif not noun or clause.earlier:
        return
    elif clause.verb == "have" and noun.named and not noun.head.character:
        yield from _relate(noun.named.id, _relation(noun), one(subject), telling)
    elif (
        clause.verb in ("be", "become")
        and noun.plural
        and len(both) == 2
        and noun.word in _MUTUAL
        and not noun.owner
    ):
        yield from _relate(both[0], noun.word, both[1], telling)
    elif clause.verb in ("be", "become", "call", "name"):
        for role, named in ((noun, subject), (subject, noun)):
            if not role.plural and not named.owner:
                yield from _relate(one(named), _relation(role), one(role.owner) or one(role.of), telling)
