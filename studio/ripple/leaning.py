"""Whether a line or a picture leans on a fact. Naming the character or the thing is not enough."""

from collections.abc import Sequence
from functools import cache

from pipelines.bundled import asset
from pipelines.reading import lexicon
from pipelines.reading.tokens import Token, at, mentioned, tokenize
from story import fact as facts
from story.cast import Character
from story.fact import Entity, Fact
from story.page import Line
from story.world.change import subject_of
from story.world.keywords import keywords
from story.world.records import GATHERED
from story.world.values import number, plain
from studio.ripple.shifts import Shift
from studio.sheet import Sheet

# How many words may stand between a thing and what it is like: "yellow rubber rain boots".
_NEAR = 3
_UNSEEN = ("state", "mood", "feeling", "name", "job", "voice")


@cache
def _words(*path: str, file: str = "ripple") -> frozenset[str]:
    return lexicon.words_under(asset(f"lexicon/{file}.yaml"), path)


def _last(name: str) -> str:
    return plain(name).rpartition(" ")[2]


def _is(token: Token, word: str) -> bool:
    """In any form, and a number in figures or in words."""
    amount = number(word)
    if amount is not None:
        return number(token.word.partition("-year")[0]) == amount
    return not token.forms.isdisjoint(lexicon.forms(word))


def _places(tokens: Sequence[Token], name: str) -> list[int]:
    return [index for index, token in enumerate(tokens) if name and _is(token, _last(name))]


def _has(tokens: Sequence[Token], words: str) -> bool:
    return any(token.forms & _words(words) for token in tokens)


def might_lean(text: str, was: Fact, names: Sequence[str]) -> bool:
    """A quick look at a page's plain text, since most have nothing to do with it."""
    if was.attribute in (*GATHERED, facts.LIFE) or number(was.value) is not None:
        return not names or any(name in text for name in names) or was.attribute in GATHERED
    word = _last(was.entity.thing if was.attribute in (facts.HOLDER, facts.EXISTENCE) else was.value)
    return word[: max(3, len(word) - 2)] in text


def leans(sheet: Sheet, line: Line, shift: Shift, was: Fact) -> bool:
    entity, tokens = was.entity, tokenize(line.words, sheet.cast)
    named = {token.character.id for token in tokens if token.character}
    about = named | {line.speaker} - {None} or _last_named(sheet, line)
    things = _own(tokens, entity.thing, was.value if was.attribute == facts.HOLDER else shift.owner)
    there = bool(things) if entity.thing else entity.who in about
    if was.attribute in GATHERED:
        own = keywords(was.value) - keywords(" ".join(name for who in sheet.cast for name in who.names))
        shared = len(own & keywords(line.words))
        return (there or not entity.who) and shared >= max(2, len(own) / 2)
    if was.attribute in (facts.LIFE, facts.EXISTENCE):
        ended = was.value in (facts.DEAD, facts.GONE)
        return ended and (bool(things) or entity.who in named) and _has(tokens, was.attribute)
    if was.attribute == facts.HOLDER:
        events = [event for event in sheet.events if (event.line, event.thing) == (line.id, entity.thing)]
        if handled := [event for event in events if event.kind in ("take", "give", "drop", "put")]:
            return handled[0].who == was.value and handled[0].kind != "take"
        first = next((token.character.id for token in tokens if token.character), None)
        has, new = was.value == first if first else was.value in about, shift.now and shift.now.value
        return there and has and new not in named and not _has(tokens, "lacking")
    if was.attribute in (facts.PLACE, facts.INSIDE):
        # People come and go unsaid, so only being sent somewhere else counts against them.
        there = there and bool(entity.thing or shift.rewritten)
        return there and bool(_places(tokens, was.value)) and not _has(tokens, "lacking")
    if was.attribute == facts.RELATION:
        both = {entity.who, was.other and was.other.who}
        return bool(shift.now and _places(tokens, was.value)) and bool(about) and about <= both
    # A description that only went leaves nothing wrong.
    if not shift.now or entity == Entity() or _places(tokens, shift.now.value):
        return False
    if entity.thing and shift.owner and about and shift.owner not in about and not line.speaker:
        things = [index for index in things if not _theirs(tokens, index)]
    return describes(tokens, was.value, things if entity.thing else _naming(tokens, entity))


def tells(sheet: Sheet, text: str, shift: Shift, fact: Fact) -> bool:
    """Whether some words, such as a plan's, describe its subject as the fact does."""
    tokens, entity = tokenize(text, sheet.cast), fact.entity
    subjects = _own(tokens, entity.thing, shift.owner) if entity.thing else _naming(tokens, entity)
    return describes(tokens, fact.value, subjects)


def _naming(tokens: list[Token], entity: Entity) -> list[int]:
    who = [index for index, each in enumerate(tokens) if each.character and each.character.id == entity.who]
    return who or _places(tokens, entity.place)


def _last_named(sheet: Sheet, line: Line) -> set[str | None]:
    """Whom "he" or "she" most likely means."""
    lines = sheet.revision.lines
    for earlier in reversed(lines[: lines.index(line)]):
        if earlier.kind == "narration" and (named := mentioned(earlier.words, sheet.cast)):
            return {named[0].id}
    return set()


def _own(tokens: list[Token], thing: str, owner: str) -> list[int]:
    """Where the thing is named, unless as someone else's or as a second one."""

    def another(token: Token) -> bool:
        others = token.possessive and owner and not (token.character and token.character.id == owner)
        return bool(others or token.forms & _words("another"))

    return [index for index in _places(tokens, thing) if not any(map(another, _lead(tokens, index)))]


def _lead(tokens: list[Token], index: int) -> list[Token]:
    """The words of its phrase that come before it."""
    lead = []
    for token in reversed(tokens[max(0, index - _NEAR - 1) : index]):
        lead.append(token)
        if token.possessive or not (token.is_content or token.text == "," or token.forms & _words("another")):
            break
    return lead


def _theirs(tokens: list[Token], index: int) -> bool:
    return any(token.word in ("his", "her", "their") or token.indefinite for token in _lead(tokens, index))


def describes(tokens: list[Token], value: str, subjects: Sequence[int]) -> bool:
    """As in "her yellow boots", "her boots were yellow", "botas amarillas" or "Bo, the white goat"."""
    for index in subjects:
        after = index + 1
        while at(tokens, after).forms & _words("linking"):
            after += 1
        lead = [] if tokens[index].character and tokens[index].text[:1].isupper() else _lead(tokens, index)
        if any(_is(token, _last(value)) for token in (*lead, at(tokens, after))):
            return True
    return False


def calls(line: Line, sheet: Sheet, old: Character, word: str) -> bool:
    """Whether the line says this word of someone's old kind or look of them."""
    stated = (event for event in sheet.events if event.line == line.id and event.who == old.id)
    if any(event.kind in ("describe", "add") and word in plain(event.value).split() for event in stated):
        return True
    tokens = tokenize(line.words, sheet.cast)
    who = _naming(tokens, Entity(who=old.id))
    shared = any(other.kind == old.kind and other.id != old.id for other in sheet.cast)
    kinds = [index for index in _places(tokens, old.kind) if who or not shared]
    kinds = [index for index in kinds if who or any(token.word == "the" for token in _lead(tokens, index))]
    return bool(kinds) if word == _last(old.kind) else describes(tokens, word, who + kinds)


def shows(sheet: Sheet, shift: Shift) -> bool:
    """Whether the picture shows what is no longer so."""
    was, now, plan = shift.was, shift.now, sheet.revision.plan
    entity, seen = shift.fact.entity, {part.character for part in plan.parts if part.visible}
    thing = lexicon.singular(_last(entity.thing))
    drawn = bool(thing) and thing in {lexicon.singular(_last(each)) for each in plan.things}
    there = drawn if thing else entity.who in seen
    if now and (now.attribute, now.value) in ((facts.LIFE, facts.DEAD), (facts.EXISTENCE, facts.GONE)):
        return there
    if was and was.attribute == facts.HOLDER:
        return drawn and was.value in seen and not (now and now.value in seen)
    if not (was and now and shift.gained):
        return False
    if was.attribute == facts.PLACE:
        return there and _last(plan.place) == _last(was.value)
    if was.attribute == facts.COUNT:
        return drawn
    if subject_of(was.attribute) != "appearance" or was.attribute in (*_UNSEEN, *GATHERED):
        return False
    if thing in _words("thing", "clothes", file="nouns") | _words("body", file="nouns") and shift.owner:
        return shift.owner in seen
    return there or (bool(entity.place) and not thing and _last(plan.place) == _last(entity.place))
