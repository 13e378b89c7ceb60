"""Tells what kind of place a name is: "Gogo's back stoep" is a porch."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import Any

from pipelines.bundled import asset
from pipelines.reading import lexicon
from pipelines.reading.account import sign_words, signs

_WORD = re.compile(r"[^\W_]+(?:'s)?")


def known(kind: str) -> dict[str, Any]:
    """What `places.yaml` says of a kind of place."""
    return asset("lexicon/places.yaml").get(kind, {})


def is_indoors(kind: str) -> bool:
    """A boat or a cave counts: it is somewhere to come out of."""
    return "outside" in known(kind)


@cache
def _names() -> dict[str, str]:
    places = asset("lexicon/places.yaml")
    also = {name: kind for kind in places for name in places[kind].get("also", "").split(", ") if name}
    return {kind: kind for kind in places} | lexicon.places() | also


@cache
def senses() -> dict[str, str]:
    """Each word that leads to a place, with its sense: `in` for "into"."""
    return {word: sense for sense in signs()["leading"] for word in sign_words("leading", sense)}


def named_by(words: list[str], sense: str = "") -> tuple[str, str]:
    """The name that the words end in, and its kind. Both are empty if they end in none."""
    for name in (words[-2:], words[-1:]):
        for last in dict.fromkeys((name[-1], lexicon.singular(name[-1]))):
            plain = " ".join([*name[:-1], last])
            if kind := _names().get(f"{sense} {plain}") or _names().get(plain):
                return plain, known(kind).get("outside", kind) if sense == "outside" else kind
    return "", ""


@lru_cache(maxsize=2_000)
def kind_of_place(name: str) -> str:
    """Empty for a name that says nothing known."""
    name = unicodedata.normalize("NFC", name).lower().replace("’", "'").replace("in front of", "outside")
    parts: list[tuple[str, list[str]]] = [("", [])]
    for word in _WORD.findall(re.sub(r"[,;:(]| [-–—] ", " and ", name)):
        if word in senses() or word in sign_words("joining"):
            # "At the bottom of the sea" is under it.
            below = not {"bottom", "depths", "floor"}.isdisjoint(parts[-1][1]) and word == "of"
            # Someone "at the house" may well be in it.
            sense = "under" if below else "" if word == "at" else senses().get(word, "")
            parts.append((sense, []))
        elif word not in ("a", "an", "the"):
            parts[-1][1].append(word)
    found = (named_by(words[:end], sense)[1] for sense, words in parts for end in range(len(words), 0, -1))
    return next(filter(None, found), "")
