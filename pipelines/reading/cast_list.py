"""Reads what a script's list of characters says of each: `TOM - her grandson, 9`."""

import re

from pipelines.reading import lexicon
from pipelines.reading.newcomers import character_called
from pipelines.reading.script import cast_lists, rows_of
from story.cast import Character, Sex

_ENTRY = re.compile(r"[\s*_•-]*(?P<name>[^:,(\t–—]{1,60}?)[*_]*\s*(?:[:,(\t–—]|\s-|\.{2,})(?P<about>.+)")
_AGE = re.compile(r"\b(\d\d?)(?:s|'s|’s)?\b")
_CHILDHOOD, _OLD_AGE = 13, 65
_YOUNG: dict[Sex, str] = {"female": "girl", "male": "boy", "unknown": "child"}


def described(script: str) -> list[Character]:
    rows = rows_of(script)
    entries = (_ENTRY.match(rows[index]) for index in cast_lists(rows))
    return [character_described(entry["name"], entry["about"].lower()) for entry in entries if entry]


def character_described(name: str, about: str) -> Character:
    # In "the captain's wife", only the wife is this character.
    words = re.findall(r"[a-z]+", re.sub(r"\w+['’]s\b", "", about))
    kinds = [kind for word in words for kind in (word, word.removeprefix("grand")) if lexicon.creature(kind)]
    sexes = [*((lexicon.creature(kind) or {}).get("sex") for kind in kinds), *words]
    who = character_called(
        name, next(iter(kinds), ""), next((s for s in sexes if s in ("female", "male")), "unknown")
    )
    age = int(years[1]) if (years := _AGE.search(about)) else None
    if age is not None and age < _CHILDHOOD and "art" not in (lexicon.creature(who.kind) or {}):
        return who.but(kind=_YOUNG[who.sex])
    # A daughter of forty is no child.
    if age is not None and (lexicon.creature(who.kind) or {}).get("age") == "child":
        who = who.but(kind={"female": "woman", "male": "man"}.get(who.sex, ""))
    old = age >= _OLD_AGE if age is not None else not {"old", "elderly"}.isdisjoint(words)
    return who.but(look="old") if old else who
