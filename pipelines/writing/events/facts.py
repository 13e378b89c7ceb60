"""The second question: looks, kin, time, knowledge, rules and threads."""

from collections.abc import Collection, Iterator

from pipelines.reading import lexicon
from pipelines.writing.asking import Answer
from pipelines.writing.events.piece import Piece, Sentence, words
from pipelines.writing.schemas import Schema, choice, record
from story.event import Event
from story.fact import AGE, CAN, CLOCK, COUNT, EXISTENCE, LIFE, RELATION, Entity
from story.world.clock import ROUNDS
from story.world.records import GATHERED, WHEREABOUTS
from story.world.values import figures, number, plain

_HOW = {
    "is": "describe",
    "becomes": "change",
    "another one is": "add",
    "grows by": "increase",
    "becomes like": "copy",
    "swaps with": "swap",
}
# Two words for any other trait, such as a job, need not disagree.
_LASTING = ("colour", COUNT, AGE, "material", "shape")
# These have questions of their own, with checks of their own.
_NO_TRAITS = (*WHEREABOUTS, *GATHERED, *CLOCK, LIFE, EXISTENCE, RELATION)
_UNITS = (*CLOCK, *(f"{unit}s later" for unit in ("hour", "day", "week", "month", "year")))


def schema(piece: Piece) -> Schema:
    told, every, who, word = piece.narrated, list(piece.sentences), piece.someone, words(40)
    return record(
        {
            "traits": piece.entries(
                told, len(told) + 2, who=who, thing=word, word=word, trait=word, how=choice(_HOW), value=word
            ),
            "relations": piece.entries(told, 4, word=word, who=who, relation=word, of=who),
            "times": piece.entries(told, 4, word=word, unit=choice(_UNITS), value=words(12)),
            "learned": piece.entries(every, 3, who=who, news=words(120)),
            "rules": piece.entries(every if piece.script else told, 2, rule=words(160)),
            "threads": piece.entries(every, 2, who=who, does=choice(["opens", "pays off"]), goal=words(100)),
        }
    )


def checked(piece: Piece, answer: Answer, unreal: Collection[int]) -> Iterator[Event]:
    checks = {
        "times": _time,
        "traits": _trait,
        "relations": _relation,
        "learned": _news,
        "rules": _rule,
        "threads": _thread,
    }
    for name, check in checks.items():
        for entry in answer[name]:
            # A wish or a report is no fact, yet it may be a goal or news.
            if (
                entry["sentence"] not in unreal
                or name in ("learned", "rules")
                or entry.get("does") == "opens"
            ):
                yield from filter(None, [check(piece, piece.sentences[entry["sentence"]], entry)])


def _trait(piece: Piece, sentence: Sentence, entry: Answer) -> Event | None:
    who, thing, kind = piece.person(entry["who"]), sentence.thing(entry["thing"]), _HOW[entry["how"]]
    trait, value = plain(entry["trait"]).replace("color", "colour"), plain(entry["value"])
    # "Could not swim" is a denial that states something.
    evident = sentence.has(entry["word"], sentence.awake if trait.startswith(CAN) else None)
    place = not who and entry["thing"].strip() and thing in lexicon.places()
    if not (evident and trait and value) or trait in _NO_TRAITS or (who and not sentence.is_about(who)):
        return None
    if not (thing if entry["thing"].strip() else who):
        return None
    subject = {"place": thing} if place else {"who": who.id if who else "", "thing": thing}
    if kind in ("copy", "swap"):
        other = piece.person(value)
        return sentence.event(kind, attribute=trait, other=Entity(who=other.id), **subject) if other else None
    if trait in (COUNT, AGE) or kind == "increase":
        value = sentence.amount(value) or ""
    elif trait == "colour":
        value = lexicon.colour(value.rpartition(" ")[2]) or ""
        written = {lexicon.colour(part) for part in plain(entry["word"]).split()} - {None}
        if thing in lexicon.listed("changeable") or (sentence.english and written and value not in written):
            return None
    elif trait.startswith(CAN):
        value = value if value in ("yes", "no") else ""
    elif kind == "describe" and trait not in _LASTING:
        kind = "change"
    return sentence.event(kind, attribute=trait, value=value, new=kind == "add", **subject) if value else None


def _relation(piece: Piece, sentence: Sentence, entry: Answer) -> Event | None:
    who, of = piece.person(entry["who"]), piece.person(entry["of"])
    if not (who and of and who != of and sentence.is_about(who) and sentence.is_about(of)):
        return None
    # "Her brother" must not come back as "sister", as it may when the two are turned round.
    stated = sentence.has(entry["relation"] if sentence.english else entry["word"])
    relation = plain(entry["relation"])
    return sentence.event("relate", who=who.id, to=of.id, value=relation) if stated and relation else None


def _time(piece: Piece, sentence: Sentence, entry: Answer) -> Event | None:
    unit, value = entry["unit"], plain(entry["value"])
    if not sentence.has(entry["word"]):
        return None
    if unit not in CLOCK:
        amount = number(value)
        # "The next day" is 1 and "a fortnight" is 2, with no number in sight.
        counted = amount is not None and amount >= 0 and (amount <= 2 or sentence.amount(value))
        told = figures(amount) if amount is not None and counted else ""
        return sentence.event("pass", attribute=unit.removesuffix("s later"), value=told)
    if unit in ROUNDS:
        name = next((name for name in ROUNDS[unit] if name.lower() == value), None)
        named = not sentence.english or unit == "time of day" or sentence.has(value)
        return sentence.event("time", attribute=unit, value=name) if name and named else None
    figure = sentence.amount(value)
    return sentence.event("time", attribute=unit, value=figure) if figure else None


def _news(piece: Piece, sentence: Sentence, entry: Answer) -> Event | None:
    who = piece.person(entry["who"])
    if not who or who.id == sentence.line.speaker or not sentence.echoes(entry["news"]):
        return None
    return sentence.event("learn", who=who.id, value=entry["news"].strip().rstrip("."))


def _rule(piece: Piece, sentence: Sentence, entry: Answer) -> Event | None:
    return sentence.event("rule", value=entry["rule"].strip()) if sentence.echoes(entry["rule"]) else None


def _thread(piece: Piece, sentence: Sentence, entry: Answer) -> Event | None:
    who, opens = piece.person(entry["who"]), entry["does"] == "opens"
    # To promise is to open a thread, but only in a script can a pay-off be merely spoken.
    if not sentence.echoes(entry["goal"]) or (sentence.spoken and not (opens or piece.script)):
        return None
    kind = "open" if opens else "resolve"
    return sentence.event(kind, who=who.id if who else "", value=entry["goal"].strip().rstrip("."))
