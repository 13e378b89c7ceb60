"""Where people go."""

from collections.abc import Iterator

from pipelines.reading.events import words
from pipelines.reading.events.parts import Clause, Noun, ids, one
from pipelines.reading.events.telling import Telling
from story.cast import NARRATOR
from story.event import Event
from story.fact import PLACE, Entity


def place_name(noun: Noun | None, *, plainly: bool = False) -> str:
    """`kitchen`, `engine room`, `Emerald City`. `plainly` says that the verb alone makes a place likely."""
    if not noun or noun.pronoun or noun.who or noun.general or noun.head.possessive:
        return ""
    if noun.of and noun.among("region"):
        return place_name(noun.of)
    if noun.head.text.istitle() and noun.start and not noun.head.character:
        return _proper(noun)
    if "place" not in noun.sorts:
        return noun.word if plainly and noun.opener == "the" and noun.unlisted and not noun.plural else ""
    # "A sea of faces", "the study of law".
    of = noun.of
    figurative = (
        of and not of.proper and not of.sorts - {"abstract", "body"} and not (of.plural and not of.sorts)
    )
    return _listed(noun) if (noun.determined or noun.among("bare_place")) and not figurative else ""


def _proper(noun: Noun) -> str:
    if "place" not in noun.sorts and (noun.sorts or noun.determined or noun.word in words.listed("clock")):
        return ""
    if noun.of and noun.of.proper and not noun.of.determined:
        return f"{noun.proper} of {noun.of.proper}"
    return f"{noun.owner.proper}’s {noun.proper}" if noun.owner and noun.owner.proper else noun.proper


def _listed(noun: Noun) -> str:
    word, last = noun.word, noun.describing[-1] if noun.describing else ""
    sorted_by = words.sorts(last) or last.endswith("ing") or words.is_only_noun(last)
    if word in words.nouns("compound") and sorted_by and not words.is_look(last):
        return f"{last} {word}"
    if word in ("house", "room", "cottage", "hut") and noun.owner and noun.bearer not in ("", NARRATOR):
        return f"{noun.owner.who[0].name}’s {word}"
    # Anyone indoors is in a room.
    return "" if word == "room" else noun.head.word


def moves(clause: Clause, telling: Telling) -> Iterator[Event]:
    movers = ids(clause.subject)
    if not movers or not clause.happens or clause.passive:
        return
    if clause.verb in ("live", "dwell") and (home := place_name(clause.after("in", "at", "on"))):
        yield from (telling.event("change", who=who, attribute="home", value=home) for who in movers)
    together = clause.means("going", "bringing") or clause.means("going", "following")
    company = [*(ids(clause.object) if together else ()), *ids(clause.after("with"))]
    on_the_way = clause.ongoing or (clause.parent and clause.parent.verb in ("begin", "start"))
    if not on_the_way and (place := _destination(clause, telling)):
        yield from (telling.event("move", who=who, value=place) for who in [*movers, *company])
    elif place := _whereabouts(clause, telling):
        yield from (telling.event("describe", who=who, attribute=PLACE, value=place) for who in movers)
    elif leader := _leader(clause, telling):
        yield from (telling.event("move", who=who, other=Entity(who=leader)) for who in movers)


def _goes(clause: Clause) -> bool:
    if clause.means("going", "plainly") or clause.means("going", "following"):
        return True
    if noun := clause.object:
        # "Crossed the yard to the barn", but not "made a gift to the school".
        route = noun.word == "way" or bool(noun.sorts & {"place", "fixture"})
        return clause.means("going", "bringing") or (
            route and (clause.means("going", "also") or clause.verb == "leave")
        )
    # "Left for the mill", but not "set to work".
    starts = clause.means("going", "starting") and bool(clause.words or clause.after("for"))
    # Nearly any verb will do for "splashed down to the pond".
    directed = clause.has("down", "up", "off", "over", "back", "away", "out") and not clause.means("staying")
    return starts or directed or clause.means("going", "also")


def _destination(clause: Clause, telling: Telling) -> str:
    if clause.means("going", "reaching"):
        return place_name(clause.object, plainly=telling.simple and clause.verb != "reach")
    if clause.verb == "arrive":
        reached = [clause.after("at", "in")]
    elif _goes(clause):
        # In a longer telling, to set off for a place is not yet to be there.
        aims = ("for",) if clause.means("going", "starting") and telling.simple else ()
        reached = [noun for word, noun in clause.phrases if word in ("to", "into", "onto", "inside", *aims)]
    else:
        return ""
    names = [place_name(noun, plainly=telling.simple) for noun in reversed(reached)]
    home = any(noun.word == "home" and not noun.determined for noun in clause.objects)
    return next(filter(None, names), "home" if home or clause.has("home") else "")


def _whereabouts(clause: Clause, telling: Telling) -> str:
    """Where they are, or do what they do."""
    doing = clause.verb in ("find", "pick", "meet", "eat", "play", "join", "spend")
    if not doing and (clause.objects or not clause.means("going", "being")):
        return ""
    alone = telling.simple and len(telling.sentence.nouns) == 2
    names = (
        place_name(noun, plainly=word == "in" and alone)
        for word, noun in clause.phrases
        if word in ("in", "at", "inside", "aboard") or (word == "on" and _is_stood_on(noun))
    )
    return next(filter(None, names), "")


def _is_stood_on(noun: Noun) -> bool:
    return noun.among("place", "outdoors") or noun.among("stood_on")


def _leader(clause: Clause, telling: Telling) -> str:
    """Bo in "followed Bo", "went to where Bo was" and "went to the same room as Bo"."""
    if not telling.simple:
        return ""
    if clause.means("going", "following"):
        return one(clause.object) if clause.object and clause.object.named else ""
    same = any("same" in noun.describing for noun in clause.nouns)
    if same and (_goes(clause) or clause.means("going", "being")):
        return one(telling.sentence.nouns[-1])
    if not _goes(clause):
        return ""
    if (other := telling.under(clause, "where", "wherever")) and other.means("going"):
        return one(other.subject)
    if (other := telling.under(clause, "to")) and other.means("meeting"):
        return one(other.object or other.after("with", "beside", "by"))
    followed = clause.after("to") if clause.has("over", "across") else clause.after("after")
    return one(followed) if followed and followed.named and not followed.guessed else ""
