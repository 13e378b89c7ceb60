"""What people and things look like, lastingly."""

from collections.abc import Iterator, Sequence

from pipelines.reading import lexicon
from pipelines.reading.events import words
from pipelines.reading.events.parts import Clause, Noun, one
from pipelines.reading.events.telling import Telling
from story.event import Event, EventKind

_FILLERS = ("a", "very", "quite", "now", "still", "all", "made", "of", "and", ",")


def _values(said: Sequence[str], *attributes: str) -> dict[str, str]:
    """What these words say of each attribute. Red and white is neither colour."""
    found = {}
    for attribute in attributes:
        meaning = words.colour if attribute == "colour" else words.meanings(attribute).get
        if len(values := set(filter(None, map(meaning, said)))) == 1:
            found[attribute] = values.pop()
    return found


def _feature(who: str, thing: str, said: Sequence[str], kind: EventKind, telling: Telling) -> Iterator[Event]:
    further = ("length", "texture") if thing in ("hair", "tail", "beard") else ("pattern",)
    for attribute, value in _values(said, "colour", *further).items():
        # Anyone's eyes are red from crying, and yellow hair is golden in the sun.
        if (thing, value) not in (("eyes", "red"), ("eyes", "pink")):
            sure = "add" if value in ("golden", "silver") and kind == "describe" else kind
            yield telling.event(sure, who=who, thing=thing, attribute=attribute, value=value)


def described(noun: Noun, said: Sequence[str], kind: EventKind, telling: Telling) -> Iterator[Event]:
    owner = noun.bearer
    # What is somebody else's is no evidence about the cast's.
    if noun.general or noun.part or noun.of or (noun.owner and not owner and not _shared(noun)):
        return
    if noun.word in ("head", "face") and owner:
        yield from _person(owner, [word for word in said if word in ("bald", "clean-shaven")], telling)
    elif noun.among("body", "lasting") and owner and (noun.plural or "thing" not in noun.sorts):
        # A black eye heals.
        said = () if noun.head.word == "eye" else said
        thing = "hair" if noun.among("hair") else noun.thing
        fresh = "new" in noun.describing
        yield from _feature(
            owner, thing, said, "change" if fresh or kind == "change" else "describe", telling
        )
    elif _lasts(noun, telling):
        for attribute, value in _values(said, "colour", "material", "size", "shape", "pattern").items():
            yield telling.event(
                kind, who=owner, thing=noun.thing, attribute=attribute, value=value, new=kind == "add"
            )


def _shared(noun: Noun) -> bool:
    return bool(noun.owner and noun.owner.head.word in ("their", "our"))


def _lasts(noun: Noun, telling: Telling) -> bool:
    """Whether it is one particular thing, whose look a reader would remember."""
    several = noun.plural and noun.thing == noun.word
    if noun.among("stuff") or (several and not noun.bearer):
        return False
    building = noun.among("place", "buildings")
    own = noun.bearer and (building or "fixture" in noun.sorts or (noun.unlisted and telling.simple))
    return bool(own or noun.sorts & {"thing", "vehicle"})


def _person(who: str, said: Sequence[str], telling: Telling, *, animal: bool = False) -> Iterator[Event]:
    for attribute, value in _values(said, *(("colour",) if animal else ("height", "build"))).items():
        yield telling.event("describe", who=who, attribute=attribute, value=value)
    for word in said:
        first, _, part = word.rpartition("-")
        if thing := {"haired": "hair", "eyed": "eyes", "bearded": "beard"}.get(part):
            yield from _feature(who, thing, [first], "describe", telling)
        elif thing := {"bald": "hair", "clean-shaven": "beard"}.get(word):
            yield telling.event("describe", who=who, thing=thing, attribute="colour", value=word)


def look_stated(noun: Noun, clause: Clause, telling: Telling) -> Iterator[Event]:
    """What a phrase says by itself: "her green eyes", "a red kite", "a scar on her left cheek"."""
    is_object = any(noun in each.each for each in clause.objects)
    if noun.who:
        animal = not words.animals().keys().isdisjoint((noun.word, noun.who[0].kind))
        sure = len(noun.who) == 1 and (is_object or not noun.guessed)
        yield from _person(noun.who[0].id, noun.describing if sure else (), telling, animal=animal)
    elif "mark" in noun.sorts:
        yield from _mark(noun, telling)
    elif noun.bearer or (is_object and one(clause.subject)):
        yield from described(noun, noun.describing, "add" if noun.new else "describe", telling)
    elif (noun.opener == "the" or _shared(noun)) and not noun.new:
        # What is only in sight is scenery, unless the story is about it.
        said = noun.describing if noun is clause.subject else list(filter(words.colour, noun.describing))
        yield from described(noun, said, "describe", telling)


def _mark(noun: Noun, telling: Telling) -> Iterator[Event]:
    for part in telling.sentence.nouns:
        side = next((word for word in part.describing if word in ("left", "right")), None)
        who = part.bearer or noun.bearer
        if side and who and "body" in part.sorts and 0 < part.start - noun.end < 6:
            yield telling.event("describe", who=who, thing=noun.word, attribute="side", value=side)
            return


def looks(clause: Clause, telling: Telling) -> Iterator[Event]:
    """What a verb says: "her eyes were green", "the leaf turned red"."""
    subject = clause.subject
    if not subject or not clause.true or (clause.earlier and not clause.means("turn")):
        return
    said = _predicate(telling.following(clause.at + 1, 7))
    if clause.verb == "be" and (who := one(subject)):
        yield from _person(who, said, telling)
    elif clause.means("turn"):
        yield from described(subject.meant, list(filter(words.colour, said)), "change", telling)
    elif clause.verb == "be" or (clause.verb == "make" and clause.passive):
        yield from described(coloured(subject), said, "change" if clause.by_now else "describe", telling)


def _predicate(following: list[str]) -> list[str]:
    """The describing words that come straight after a verb: "bright red", "made of oak", "as bald as"."""
    said: list[str] = []
    for word in following:
        if word in _FILLERS or (word == "as" and not said):
            continue
        if word in lexicon.listed("function") or not word[0].isalpha():
            break
        if not (
            words.is_look(word) or "ADJ" in lexicon.readings(word) or word in ("colour", "color", "shade")
        ):
            # In "was a red herring" the colour is another thing's.
            return [] if following[0] == "a" else said
        said.append(word)
    return said


def coloured(noun: Noun) -> Noun:
    """The kite in "the colour of the kite"."""
    return (noun.of if noun.of and noun.word in ("colour", "color") else noun).meant
