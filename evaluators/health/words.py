"""The words of a text: those that show a way of speaking, a subject, a thing or a feeling."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache

from pipelines.bundled import asset
from pipelines.reading import lexicon
from pipelines.reading.tokens import UNSPACED

# Valence and arousal.
Feeling = tuple[float, float]

# Accents, joiners and the vowel signs of Indic scripts are not letters to `\w`.
_LETTERS = rf"(?:[^\W_{UNSPACED}]+|[\u0300-\u036f\u0900-\u0963\u0970-\u0dff\u200c\u200d])+"
_WORD = re.compile(rf"{_LETTERS}(?:'{_LETTERS})*|[{UNSPACED}]")
# Counted beside a speaker's words. No word has a capital, so none is taken for one of these.
HABITS = {
    "Questions": re.compile(r"[?？؟]+"),
    "Exclamations": re.compile(r"[!！]+"),
    "Full stops": re.compile(r"(?<!\.)[.。।](?!\.)"),
    "Commas": re.compile(r"[,，、;]"),
    "Broken-off phrases": re.compile(r"—+|--+|…+|\.\.\.+"),
    "Contractions": re.compile(r"\w['’](?:t|re|ll|ve|m|d)\b|\b(?:it|that|what|there|s?he|let)['’]s\b", re.I),
    "Long words": re.compile(r"[a-z]{8,}", re.I),
}
_ABSTRACT = re.compile(r".{4,}(?:tion|sion|ness|ity|ance|ence|ment|ship)")


def words_of(text: str) -> list[str]:
    """In lower case. In Chinese and Japanese each character counts as one."""
    return _WORD.findall(unicodedata.normalize("NFC", text).lower().replace("’", "'"))


def habits_in(text: str) -> list[str]:
    return [habit for habit, pattern in HABITS.items() for _ in pattern.findall(text)]


@cache
def listed(name: str) -> frozenset[str]:
    return frozenset(asset("lexicon/health.yaml")[name].split())


@lru_cache(maxsize=100_000)
def subject(word: str) -> str:
    """The dictionary form of an English word, or nothing if any story might use it."""
    word = word.removesuffix("'s")
    readings = lexicon.readings(word)
    form = (readings.get("VERB") or readings.get("NOUN") or readings.get("ADJ") or (word,))[0]
    plain = (lexicon.listed("function"), listed("everyday"))
    empty = any(word in words or form in words for words in plain) or set(readings) == {"ADV"}
    return "" if empty or "'" in word or len(word) < 3 or not word.isalpha() else form


def tally(form_of: Callable[[str], str], words: Iterable[str], names: frozenset[str]) -> Counter[str]:
    """How often each `subject` or `thing` comes, leaving out people's names."""
    found: Counter[str] = Counter()
    for word, count in Counter(words).items():
        if (form := form_of(word)) and word.removesuffix("'s") not in names:
            found[form] += count
    return found


@lru_cache(maxsize=100_000)
def thing(word: str) -> str:
    """The singular of what may be a noun for a thing. A word that no dictionary has may be one."""
    word = word.removesuffix("'s")
    readings = lexicon.readings(word) or {"NOUN": (word,)}
    noun = readings["NOUN"][0] if "NOUN" in readings and "ADJ" not in readings and subject(word) else ""
    plain = (
        listed("no_motif"),
        lexicon.people("nouns"),
        lexicon.people("vague"),
        asset("lexicon/creatures.yaml")["people"],
    )
    return "" if any(noun in nouns for nouns in plain) or _ABSTRACT.fullmatch(noun) else noun


def pointed_at(words: Sequence[str]) -> list[str]:
    """Those that come soon after "the", "her" and the like, and so are seldom verbs."""
    pointing = listed("pointing")
    places = {index + step for index, word in enumerate(words) if word in pointing for step in (1, 2)}
    return [words[index] for index in sorted(places) if index < len(words)]


@cache
def _feelings() -> dict[str, Feeling]:
    groups = asset("lexicon/health.yaml")["feelings"]
    return {word: (group["valence"], group["arousal"]) for group in groups for word in group["words"].split()}


@lru_cache(maxsize=100_000)
def _feeling(word: str) -> Feeling | None:
    known = _feelings()
    return next((known[form] for form in (word, *sorted(lexicon.forms(word))) if form in known), None)


def feelings_in(words: Sequence[str], names: frozenset[str]) -> list[Feeling]:
    """Of each word of feeling that is not denied, and is not someone's name."""
    return [
        feeling
        for index, word in enumerate(words)
        if (feeling := _feeling(word))
        and word not in names
        and not any(w in listed("denying") or w.endswith("n't") for w in words[max(0, index - 3) : index])
    ]
