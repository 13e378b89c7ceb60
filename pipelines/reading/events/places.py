"""Where people go."""

from collections.abc import Iterator

from pipelines.reading.events import words
from pipelines.reading.events.grammar import Clause
from pipelines.reading.events.nouns import Noun
from pipelines.reading.events.telling import Telling, ids, is_unlisted, one
from story.event import Event
from story.fact import PLACE, Entity

_ARRIVING = ("to", "into", "onto", "inside", "aboard")
_WITHIN = ("in", "at", "inside", "on", "aboard")


def place_name(noun: Noun | None, *, plainly: bool = False) -> str:
    """`kitchen`, `engine room`, `Emerald City`. `plainly` says that the verb alone makes a place likely."""
    if (
        not noun
        or noun.pronoun
        or noun.who
        or noun.head.possessive
        or noun.opener in ("no", "any", "every", "each")
    ):
        return ""
    if noun.of and noun.word in (
        "top",
        "edge",
        "middle",
        "bottom",
        "foot",
        "end",
        "heart",
        "centre",
        "center",
    ):
        return place_name(noun.of)
    word, last = noun.word, noun.describing[-1] if noun.describing else ""
    if noun.head.text.istitle() and noun.start and not noun.head.character:
        dated = noun.head.word in words.listed("clock") or noun.sorts - {"place"}
        return "" if dated and "place" not in noun.sorts else noun.proper
    if "place" not in noun.sorts:
        return word if plainly and noun.opener == "the" and not noun.plural and is_unlisted(noun) else ""
    if not (noun.opener or noun.owner) and word not in words.nouns("bare_place"):
        return ""
    if (
        noun.of
        and word not in words.nouns("place", "indoors")
        and not noun.of.head.text.istitle()
        and "place" not in noun.of.sorts
    ):
        return ""
    if word in words.nouns("compound") and (
        words.sorts(last)
        or last in ("living", "dining", "sitting", "drawing", "waiting", "engine", "control")
    ):
        return f"{last} {word}"
    if noun.owner and noun.owner.who and word in ("house", "room", "cottage", "hut"):
        return (
            f"{noun.owner.who[0].name}’s {word}"
            if len(noun.owner.who) == 1 and noun.owner.who[0].name != "I"
            else word
        )
    return noun.head.word if noun.head.word in ("woods", "mountains", "hills", "fields") else word


def moves(clause: Clause, telling: Telling) -> Iterator[Event]:
    movers = ids(clause.subject)
    if not movers or not clause.happens or clause.passive:
        return
    company = [who for word, noun in clause.phrases if word == "with" for who in ids(noun)]
    led = (
        ids(clause.object) if clause.means("going", "bringing") or clause.means("going", "following") else []
    )
    if place := _destination(clause, bool(led)):
        everyone = dict.fromkeys([*movers, *led, *company])
        yield from (telling.event("move", who=who, value=place) for who in everyone)
    elif place := _whereabouts(clause):
        yield from (telling.event("describe", who=who, attribute=PLACE, value=place) for who in movers)
    elif leader := _leader(clause, telling):
        yield from (telling.event("move", who=who, other=Entity(who=leader)) for who in movers)


def _destination(clause: Clause, led: bool) -> str:
    if clause.means("going", "reaching"):
        return place_name(clause.object, plainly=clause.verb == "enter")
    if clause.verb == "arrive":
        return place_name(clause.after("at", "in"), plainly=True) or _home(clause)
    plainly = clause.means("going", "plainly")
    carrying = clause.means("going", "bringing") and clause.verb in ("take", "carry", "bring", "follow")
    if not (plainly or led or carrying or clause.means("going", "also") or clause.verb == "follow"):
        return ""
    # "Made her way to", but not "made a gift to".
    errand = (
        clause.object and clause.object.word not in ("way", "home") and "place" not in clause.object.sorts
    )
    if errand and not (plainly or led or carrying or clause.verb == "follow"):
        return ""
    if clause.verb in ("make", "set", "pass") and not (clause.object or clause.words):
        return ""
    reached = [
        noun
        for word, noun in clause.phrases
        if word in _ARRIVING or (word == "for" and clause.verb == "head")
    ]
    names = [place_name(noun, plainly=plainly) for noun in reached]
    return next(filter(None, reversed(names)), "") or _home(clause)


def _home(clause: Clause) -> str:
    bare = [noun.word for noun in clause.objects if not (noun.opener or noun.owner or noun.describing)]
    return "home" if "home" in (*bare, *clause.words) else ""


def _whereabouts(clause: Clause) -> str:
    """Where they are, or do what they do."""
    if clause.means("going", "being"):
        stays = not clause.objects or clause.verb in ("meet", "eat", "play")
    else:
        stays = clause.verb in ("find", "pick") and bool(clause.objects)
    names = [
        place_name(noun)
        for word, noun in clause.phrases
        if word in _WITHIN
        and (word != "on" or noun.word in words.nouns("place", "outdoors") or noun.word == "deck")
    ]
    return next(filter(None, names), "") if stays else ""


def _leader(clause: Clause, telling: Telling) -> str:
    """ "Followed Bo", "went to where Bo was", "went to the same room as Bo"."""
    if clause.means("going", "following"):
        return one(clause.object)
    if not (clause.means("going", "plainly") or clause.means("going", "also")):
        return ""
    for other in telling.sentence.clauses:
        if other.parent is clause and other.link in ("where", "wherever") and other.means("going", "being"):
            return one(other.subject)
        if other.parent is clause and other.link == "to" and other.verb in ("join", "meet"):
            return one(other.object)
    return one(clause.after("after") or clause.after("as"))
