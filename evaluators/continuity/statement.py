"""A passage with all that the meter notices about it."""

import re
from collections import defaultdict
from functools import cached_property
from itertools import pairwise

from pipelines.models.contracts import Floats
from pipelines.reading import lexicon
from pipelines.reading.cues import cues, found, spelt_out
from pipelines.reading.passages import around, short_name, stem
from pipelines.reading.tokens import Token, tokenize
from story.passage import Excerpt

_POINTING_BACK = {"it", "its", "they", "them", "their", "he", "she", "his", "her", "him", "that", "there"}
_OWNING = {"his", "her", "my", "our", "their", "your", "its"}
_FRESH = {"a", "an", "another", "some", "new", "other"}
_SEXES = {"he": "male", "his": "male", "him": "male", "she": "female", "her": "female"}
_PRONOUNS = {*_SEXES, "it", "they", "them"}
_SHORT = 8
_AGE = re.compile(
    r"# (?:\w+ )?(?:years? old|today|birthday)|\b(?:was|is|am|be|being|turned|aged|at) (?:only |just )?#(?: \w+)?$"
)


class Statement:
    def __init__(self, excerpt: Excerpt, meaning: Floats) -> None:
        self.meaning = meaning
        self.excerpt, self.page, self.passage = excerpt, excerpt.page, excerpt.passage
        self.words = spelt_out(tokenize(self.passage.quote))
        self.topics, self.terms = self.passage.topics, set(self.passage.terms)
        self.speaker = short_name(self.passage.speaker)
        self.everyone = {*self.passage.names, *self.passage.implied}
        # It opens by pointing back, or is too short to say what it is about.
        leans = len(self.words) <= _SHORT or _POINTING_BACK.intersection(self.words[:3])
        self.leans_on = excerpt.before if leans else None
        self.text = self.passage.attributed
        self.in_context = f"{self.leans_on.attributed} {self.text}" if self.leans_on else self.text

    @cached_property
    def cues(self) -> frozenset[str]:
        marks = {
            "said": self.passage.speaker,
            "asked": "?" in self.passage.quote,
            "leaning": self.leans_on,
            "first person": {"i", "my", "we", "our"}.intersection(self.words),
            "second person": {"you", "your"}.intersection(self.words),
            "stating": {"is", "was", "are", "were", "has", "had", "have"}.intersection(self.words[:6]),
        }
        return cues(self.words) | {mark for mark, there in marks.items() if there}

    @cached_property
    def neighbours(self) -> dict[str, frozenset[str]]:
        """The cues of the passages on either side."""
        sides = {"before": self.excerpt.before, "after": self.excerpt.after}
        return {side: cues(spelt_out(tokenize(each.quote))) for side, each in sides.items() if each}

    @cached_property
    def nearby(self) -> set[str]:
        """The topics of the passage before, which a pronoun may stand for."""
        return self.excerpt.before.topics - self.topics if self.excerpt.before else set()

    def _nouns_after(self, openers: set[str]) -> set[str]:
        words = self.words
        follow = (word for at, word in enumerate(words) if openers.intersection(words[max(0, at - 3) : at]))
        return self.terms & {stem(word) for word in follow if _may_be_noun(word)}

    @cached_property
    def nouns(self) -> set[str]:
        return self._nouns_after({"the", *_OWNING, *_FRESH})

    @cached_property
    def owned(self) -> set[str]:
        return self._nouns_after(_OWNING)

    @cached_property
    def fresh(self) -> set[str]:
        """Things that it brings in as new."""
        return self._nouns_after(_FRESH)

    @cached_property
    def doers(self) -> set[str]:
        """Those who speak in it, or are named just before a verb that is not `had`."""
        pairs = zip(self.words, self.words[1:], strict=False)
        doing = {
            word
            for word, verb in pairs
            if verb not in ("had", "would", "used") and Token(verb, 0, 0).is_finite_verb
        }
        return self.everyone & {*doing, self.speaker}

    @cached_property
    def subjects(self) -> set[str]:
        """Those whom it tells of. To speak is not to be told of."""
        about = self.everyone if "first person" in self.cues else self.everyone - {self.speaker}
        if self.excerpt.before and _PRONOUNS.intersection(self.words):
            about = about | {*self.excerpt.before.names}
        return about | {*self.passage.names}

    @cached_property
    def sex(self) -> str:
        """By its first pronoun."""
        return next((_SEXES[word] for word in self.words if word in _SEXES), "")

    @cached_property
    def modifiers(self) -> dict[str, set[str]]:
        """For each topic, the telling words that come just before it: `suede` for a jacket, `Mrs` for a name."""
        before: dict[str, set[str]] = defaultdict(set)
        for first, second in pairwise(self.words):
            if stem(first) in self.terms and not Token(first, 0, 0).within("verbs"):
                before[second if second in self.everyone else stem(second)].add(stem(first))
        return dict(before)

    @cached_property
    def roles(self) -> dict[str, set[str]]:
        """For each name, the words for a person that stand next to it."""
        named = ((at, word) for at, word in enumerate(self.words) if word in self.passage.names)
        return {name: {word for word in around(self.words, at) if _is_role(word)} for at, name in named}

    @cached_property
    def beside(self) -> dict[str, set[str]]:
        """For each cue, the topics that stand next to it."""
        near: dict[str, set[str]] = defaultdict(set)
        for at, cue, _ in found("cues", self.words):
            near[cue] |= around(self.words, at) & self.topics
        return near

    @cached_property
    def values(self) -> dict[str, dict[str, set[str]]]:
        """For each kind of value, such as colour: those that it gives, each with the topics next to it."""
        given: dict[str, dict[str, set[str]]] = {}
        digits = [(at, "number", word) for at, word in enumerate(self.words) if word[0].isdigit()]
        for at, kind, value in (*found("values", self.words), *digits):
            given.setdefault(kind, {}).setdefault(value, set()).update(around(self.words, at) & self.topics)
            if kind == "number" and _AGE.search(
                " ".join(self.words[max(0, at - 2) : at + 4]).replace(self.words[at], "#")
            ):
                given.setdefault("age", {})[value] = self.subjects
        return given


def _is_role(word: str) -> bool:
    return lexicon.is_person(word) or word in lexicon.listed("titles")


def _may_be_noun(word: str) -> bool:
    readings = lexicon.readings(word)
    return not readings or ("NOUN" in readings and "ADJ" not in readings)
