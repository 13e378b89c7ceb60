"""What people and things look like, lastingly."""

from collections.abc import Iterator, Sequence

from pipelines.reading import lexicon
from pipelines.reading.events import words
from pipelines.reading.events.grammar import Clause
from pipelines.reading.events.nouns import Noun
from pipelines.reading.events.telling import Telling, meant, one, thing_name
from story.event import Event, EventKind

_HAIR = {"curl": "hair", "braid": "hair", "plait": "hair", "pigtail": "hair", "ponytail": "hair"}


def _colour(word: str) -> str | None:
    return words.meanings("shade").get(word) or lexicon.colour(word)


def _looks(said: Sequence[str], noun: str) -> dict[str, str]:
    """The attributes that these words give to such a thing."""
    colours = {colour for word in said if (colour := _colour(word))}
    # Tears and fists do that to anyone's.
    colours -= {"red", "pink"} if noun == "eye" else set()
    found = {"colour": colours.pop()} if len(colours) == 1 else {}
    if noun == "hair":
        attributes = ("length", "texture")
    elif noun in words.nouns("body"):
        attributes = ("texture",) if noun == "tail" else ()
    else:
        attributes = ("material", "size", "shape")
    for attribute in attributes:
        found |= {attribute: value for word in said if (value := words.meanings(attribute).get(word))}
    return found


def _figure(said: Sequence[str], animal: bool) -> dict[str, str]:
    found = {a: value for a in ("height", "build") for word in said if (value := words.meanings(a).get(word))}
    return found | ({"colour": colour} if animal and (colour := _looks(said, "").get("colour")) else {})


def _is_animal(noun: Noun) -> bool:
    kind = noun.who[0].kind if noun.who else ""
    return any(word in words.animals() for word in (kind, noun.word))


def _described(
    noun: Noun, owner: str, said: Sequence[str], kind: EventKind, telling: Telling
) -> Iterator[Event]:
    word = _HAIR.get(noun.word, noun.word)
    if word in words.nouns("body", "lasting") and (owner or "thing" not in noun.sorts):
        lasting = bool(owner)
    else:
        lasting = bool(noun.sorts & {"thing", "vehicle"}) or (
            bool(owner) and noun.word in words.nouns("place", "buildings")
        )
    # Somebody else's, and so no evidence about the cast's.
    if (
        not lasting
        or (noun.owner and not owner)
        or noun.opener in ("no", "any", "every", "each")
        or noun.part
    ):
        return
    thing, new = _HAIR.get(noun.word) or thing_name(noun), kind == "add"
    for attribute, value in _looks(said, word).items():
        yield telling.event(kind, who=owner, thing=thing, attribute=attribute, value=value, new=new)


def _person(who: str, said: Sequence[str], animal: bool, telling: Telling) -> Iterator[Event]:
    for attribute, value in _figure(said, animal).items():
        yield telling.event("describe", who=who, attribute=attribute, value=value)
    for word in said:
        first, _, part = word.rpartition("-")
        if thing := {"haired": "hair", "eyed": "eyes", "bearded": "beard"}.get(part):
            for attribute, value in _looks([first], thing.removesuffix("s")).items():
                yield telling.event("describe", who=who, thing=thing, attribute=attribute, value=value)
        elif word == "bald":
            yield telling.event("describe", who=who, thing="hair", attribute="colour", value="bald")


def look_stated(noun: Noun, clause: Clause | None, telling: Telling) -> Iterator[Event]:
    """What a phrase says by itself: "her green eyes", "a red kite"."""
    if noun.owner:
        yield from look_stated(noun.owner, None, telling)
    if noun.who:
        if (who := one(noun)) and noun.named and not noun.others:
            yield from _person(who, noun.describing, _is_animal(noun), telling)
        return
    owner = one(noun.owner) or _bearer(noun, clause, telling)
    if "mark" in noun.sorts and owner:
        yield from _mark(noun, owner, telling)
    elif noun.word == "head" and owner and "bald" in noun.describing:
        yield from _person(owner, ["bald"], False, telling)
    elif noun.describing:
        handled = (
            clause
            and any(noun in each.each for each in clause.objects)
            and clause.subject
            and clause.subject.who
        )
        body = noun.word in words.nouns("body")
        # What is only in sight is scenery.
        if owner or handled or noun.opener == "the" or (noun.opener and clause and clause.subject is noun):
            yield from _described(
                noun, owner, noun.describing, "add" if noun.new and not body else "describe", telling
            )


def _bearer(noun: Noun, clause: Clause | None, telling: Telling) -> str:
    """Whose it is in "Pia had green eyes", "wore a red hat", "was a girl with a scar"."""
    if not clause or noun.owner or not clause.true:
        return ""
    personal = noun.word in words.nouns("body") or "mark" in noun.sorts
    if any(noun in each.each for each in clause.objects):
        return one(clause.subject) if clause.means("wear") or (personal and clause.means("own")) else ""
    if personal and (featured := clause.after("with")) and noun in featured.each:
        described = clause.verb == "be" and clause.object and "person" in clause.object.sorts
        return one(clause.subject) if described else ""
    nouns = telling.sentence.nouns
    parts = (other for other in nouns if other.start > noun.start and "body" in other.sorts)
    return one(next(parts, noun).owner) if "mark" in noun.sorts else ""


def _mark(noun: Noun, owner: str, telling: Telling) -> Iterator[Event]:
    for other in telling.sentence.nouns:
        side = next((word for word in other.describing if word in ("left", "right")), None)
        if side and "body" in other.sorts and 0 < other.start - noun.end < 6:
            yield telling.event("describe", who=owner, thing=noun.word, attribute="side", value=side)
            return


def looks(clause: Clause, telling: Telling) -> Iterator[Event]:
    """What a verb says: "her eyes were green", "painted the kite blue", "the jar was empty"."""
    if not clause.true or not clause.subject:
        return
    tokens = telling.sentence.tokens
    target = (
        clause.subject
        if clause.passive or not clause.objects or clause.verb == "be" or clause.means("turn")
        else clause.objects[0]
    )
    noun = meant(target)
    start = clause.at + 1 if target is clause.subject else target.end
    said = _predicate([token.word for token in tokens[start : start + 7]])
    owner = one(noun.owner)
    if clause.verb == "be" and (who := one(clause.subject)):
        role = clause.object if clause.object and "person" in clause.object.sorts else None
        if not clause.earlier and (role or not clause.objects):
            yield from _person(
                who,
                role.describing if role else said,
                (_is_animal(clause.subject) and bool(role)) or bool(role and _is_animal(role)),
                telling,
            )
    elif clause.means("paint") or (clause.means("turn") and target is clause.subject):
        if not said and noun.head.is_content and _colour(noun.head.word) and noun.describing:
            return
        yield from _described(noun, owner, [word for word in said if _colour(word)], "change", telling)
    elif (clause.verb == "be" or (clause.verb == "make" and clause.passive)) and clause.happens:
        yield from _described(noun, owner, said, "change" if "now" in clause.words else "describe", telling)
    state = words.entry("leaves").get(clause.verb) or next(
        (w for w in said[:1] if w in words.listed("state") and clause.verb == "be"), None
    )
    if (
        state
        and clause.happens
        and noun.sorts & {"thing", "vehicle"} | {noun.word} & {"door", "gate", "window"}
        and not noun.new
        and not noun.of
        and not clause.after("of", "with", "from")
        and not {"off", "open", "up", "out"} & set(clause.words)
    ):
        yield telling.event("change", who=owner, thing=thing_name(noun), attribute="state", value=state)


def _predicate(following: list[str]) -> list[str]:
    """The describing words that come straight after a verb: "bright red", "made of oak", "as bald as"."""
    said = []
    for word in following:
        if word in ("a", "as", "very", "quite", "now", "still", "all", "made", "of", "and", ",") and (
            word != "as" or not said
        ):
            continue
        if word in lexicon.listed("function") or not (
            "ADJ" in lexicon.readings(word) or _colour(word) or word in words.meanings("material")
        ):
            # In "was a red herring" the colour is another thing's.
            return (
                []
                if word.isalpha() and word not in lexicon.listed("function") and "a" in following[:1]
                else said
            )
        said.append(word)
    return said
