"""What the event rules know about single words."""

from functools import cache, lru_cache
from typing import Any, Literal, NamedTuple

from pipelines.bundled import asset
from pipelines.reading import lexicon
from pipelines.reading.tokens import Token, at

Form = Literal["base", "present", "past", "participle", "ing"]
_SORTS = ("thing", "vehicle", "fixture", "place", "body", "mark", "time", "person", "abstract")


class Verb(NamedTuple):
    lemma: str
    form: Form


@cache
def listed(*path: str) -> frozenset[str]:
    """A list in `events.yaml`, or all the lists under a heading."""
    return lexicon.words_under(asset("lexicon/events.yaml"), path)


@cache
def nouns(*path: str) -> frozenset[str]:
    """The same in `nouns.yaml`."""
    return lexicon.words_under(asset("lexicon/nouns.yaml"), path)


@cache
def meanings(section: str) -> dict[str, str]:
    """Each word under a section of either file, with its heading."""
    entry = asset("lexicon/events.yaml").get(section) or asset("lexicon/nouns.yaml")[section]
    return {word: heading for heading, words in entry.items() for word in words.split()}


def animals() -> dict[str, Any]:
    return asset("lexicon/creatures.yaml")["animals"]


def entry(section: str) -> Any:
    return asset("lexicon/events.yaml")[section]


@lru_cache(maxsize=50_000)
def singular(word: str) -> str:
    """The dictionary gives `leave` for "leaves", and lacks many a compound."""
    found = lexicon.readings(word).get("NOUN") or (word.removesuffix("s"), word)
    known = next((noun for noun in found if sorts(noun) - {"abstract"}), None)
    return word if word in nouns("thing") else known or (found[0] if lexicon.readings(word) else word)


@lru_cache(maxsize=50_000)
def sorts(noun: str) -> frozenset[str]:
    """What a singular noun may stand for. Empty for one that no list has."""
    found = {sort for sort in _SORTS if noun in nouns(sort)}
    if lexicon.creature(noun) or noun in lexicon.people("nouns"):
        found.add("person")
    if (prop := lexicon.prop(noun)) and prop[0] == "small" and not found:
        found.add("thing")
    for sort in () if found else ("place", "abstract"):
        if noun.endswith(tuple(nouns("endings", sort))):
            return frozenset([sort])
    return frozenset(found)


@lru_cache(maxsize=50_000)
def verb(word: str) -> Verb | None:
    import lemminflect

    lemmas = lexicon.readings(word).get("VERB", ())
    lemma = next((lemma for lemma in lemmas if lemma != word), None)
    if not lemma:
        return Verb(word, "past" if word in listed("unchanging") else "base") if lemmas else None
    if word.endswith("ing"):
        return Verb(lemma, "ing")
    if (word.endswith("s") and word != "was") or word in ("am", "are"):
        return Verb(lemma, "present")
    forms = lemminflect.getAllInflections(lemma, "VERB")
    only_participle = word in forms.get("VBN", ()) and word not in forms.get("VBD", ())
    return Verb(lemma, "participle" if only_participle and not word.endswith(("ed", "t")) else "past")


def verb_of(token: Token) -> Verb | None:
    function = token.word in lexicon.listed("function") and not token.can_be("AUX")
    return None if token.character or token.possessive or function else verb(token.word)


def is_adverb(token: Token) -> bool:
    word = token.word
    if word in listed("adverb") or word in listed("denying"):
        return not token.character
    return word.endswith("ly") and not token.character and set(lexicon.readings(word)) <= {"ADV"}


def colour(word: str) -> str | None:
    return meanings("shade").get(word) or lexicon.colour(word)


@lru_cache(maxsize=50_000)
def is_look(word: str) -> bool:
    return bool(colour(word)) or any(
        word in meanings(section) for section in ("material", "size", "shape", "pattern")
    )


def is_connecting(word: str) -> bool:
    """An adverb, a particle or a preposition."""
    return word.endswith("ly") or any(
        word in listed(name) for name in ("adverb", "denying", "particle", "preposition")
    )


def is_only_noun(word: str) -> bool:
    return "NOUN" in (found := lexicon.readings(word)) and "ADJ" not in found


def takes_particle(lemma: str, word: str) -> bool:
    """Whether the word goes with the verb, as in "picked up the key", and not with the noun after it."""
    if any(f"{lemma}+{word}" in listed(section) for section in ("take", "drop", "wear", "destroy")):
        return True
    goes = lemma in listed("going", "plainly") or lemma in listed("going", "also")
    return word in ("up", "out", "off", "down", "over") and not goes


@lru_cache(maxsize=50_000)
def ordinal(word: str) -> int | None:
    """A day of the month: `third`, `21st`."""
    tens, _, unit = word.rpartition("-")
    ordinals = entry("ordinals").split()
    if unit in ordinals:
        return (number(tens) or 0) + ordinals.index(unit) + 1
    return number(word[:-2]) if word[-2:] in ("st", "nd", "rd", "th") and word[:-2].isdigit() else None


@cache
def _numbers() -> dict[str, int]:
    units = {word: value for value, word in enumerate(entry("numbers").split())}
    tens = {word: value * 10 for value, word in enumerate(entry("tens").split(), 2)}
    both = {f"{ten}-{unit}": tens[ten] + units[unit] for ten in tens for unit in units if units[unit] < 10}
    return units | tens | both


def number(word: str) -> int | None:
    return int(word) if word.isascii() and word.isdigit() and len(word) < 10 else _numbers().get(word)


def number_at(tokens: list[Token], start: int) -> tuple[int, int] | None:
    """The number that starts here, and where it ends: `12`, `a dozen`, `two hundred and six`."""
    total, group, index = 0, None, start
    while True:
        word, after = at(tokens, index).word, at(tokens, index + 1)
        scale = {"dozen": 12, "hundred": 100, "thousand": 1000}.get(word)
        value = number(word)
        if scale and group is not None:
            total, group = (total + group * scale, 0) if scale == 1000 else (total, group * scale)
        elif word == "a" and group is None and after.word in ("dozen", "hundred", "thousand"):
            group = 1
        elif value is not None and (group is None or (group % 10 == 0 and value < (group or 1000))):
            group = (group or 0) + value
        elif word == "," and group and after.start == tokens[index].end and len(after.word) == 3:
            if not after.word.isdigit():
                break
            total, group = (total + group) * 1000, 0
        elif word != "and" or group is None or total + group < 100 or group % 100 or not number(after.word):
            break
        index += 1
    return None if group is None else (total + group, index)
