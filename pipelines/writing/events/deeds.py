"""The first question: who goes where, and what they do with things."""

from collections.abc import Iterator

from pipelines.reading.phrases import phrases
from pipelines.writing.asking import Answer
from pipelines.writing.events.piece import Piece, Sentence, words
from pipelines.writing.schemas import Schema, choice, record, several
from story.cast import Character
from story.event import Event
from story.fact import COUNT, PLACE, Entity

_WITH_THINGS = {"takes": "take", "gives": "give", "leaves": "drop", "puts in": "put", "destroys": "destroy"}
_DOES = ("goes to", "is in", *_WITH_THINGS, "uses", "swaps", "dies")


def schema(piece: Piece) -> Schema:
    told, name = piece.narrated, words(40)
    return record(
        {
            # Asked first, so that the model has sorted the sentences before it reads them.
            "unreal": several({"type": "integer", "enum": told}, 0, len(told)),
            "alive": piece.entries(told, len(piece.people), who=piece.someone),
            "events": piece.entries(
                told,
                2 * len(told) + 1,
                who=piece.someone,
                does=choice(_DOES),
                thing=name,
                number=words(12),
                new={"type": "boolean"},
                to=name,
            ),
        }
    )


def checked(piece: Piece, answer: Answer) -> Iterator[Event]:
    for entry in (*answer["alive"], *answer["events"]):
        sentence, who = piece.sentences[entry["sentence"]], piece.person(entry["who"])
        if entry["sentence"] in answer["unreal"] or (who and not sentence.is_about(who, owner=False)):
            continue
        if "does" in entry:
            yield from filter(None, [_deed(sentence, entry, who, piece.person(entry["to"]))])
        elif who and sentence.names(who, owner=False):
            yield sentence.event("act", who=who.id)


def _deed(sentence: Sentence, entry: Answer, who: Character | None, to: Character | None) -> Event | None:
    does, thing = entry["does"], sentence.thing(entry["thing"])
    if (entry["thing"].strip() and not thing) or (to and (to == who or not sentence.is_about(to))):
        return None
    if does in ("goes to", "is in"):
        return _going(sentence, entry, who, thing, to)
    if does == "dies" and who and not thing:
        # A pronoun will do only with its name close by.
        near = any(each.names(who, owner=False) for each in (sentence, *sentence.before[-2:]))
        dying = [token for token in sentence.tokens if token.forms & {"die", "dead", "kill"}]
        denied = sentence.english and dying and not any(token in sentence.stated for token in dying)
        return sentence.event("die", who=who.id) if near and not denied else None
    if does == "swaps" and who and to:
        attribute = COUNT if thing else PLACE
        return sentence.event("swap", who=who.id, thing=thing, attribute=attribute, other=Entity(who=to.id))
    if thing and (who or does == "destroys") and does not in ("dies", "swaps"):
        return _handling(sentence, entry, who.id if who else "", thing, to)
    return None


def _going(
    sentence: Sentence, entry: Answer, who: Character | None, thing: str, to: Character | None
) -> Event | None:
    # "Pia goes to the mill with the key" is about Pia.
    subject = {"who": who.id} if who else {"thing": thing}
    if to and who:
        return sentence.event("move", who=who.id, other=Entity(who=to.id))
    if not (who or thing) or not (place := sentence.place(entry["to"])):
        return None
    if entry["does"] == "is in":
        return sentence.event("describe", attribute=PLACE, value=place, **subject)
    return sentence.event("move", value=place, **subject)


def _handling(sentence: Sentence, entry: Answer, who: str, thing: str, to: Character | None) -> Event | None:
    kind = _WITH_THINGS.get(entry["does"], "act")
    amount = "" if entry["number"].strip() in ("", "1") or kind == "act" else sentence.amount(entry["number"])
    naming = (p for p in phrases(sentence.stated) if sentence.english and sentence.thing(p.noun) == thing)
    new = entry["new"] or any(phrase.new for phrase in naming)
    if amount is None or (kind == "destroy" and new and not amount):
        # One plum eaten leaves others.
        return None
    event = sentence.event(kind, who=who, thing=thing, value=amount.lstrip("-"), new=new)
    if kind == "give":
        return event.but(to=to.id if to else "")
    if kind == "put":
        container = sentence.thing(entry["to"])
        return event.but(other=Entity(thing=container)) if container else None
    return event.but(place=sentence.place(entry["to"])) if kind == "drop" else event
