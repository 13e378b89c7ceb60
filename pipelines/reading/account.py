"""Sorts a page's words into what happens and what is only said, and drops what is wished, denied or compared."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any, Self

from pipelines.bundled import asset
from pipelines.reading import lexicon
from pipelines.reading.tokens import Token, at, sentences, tokenize
from story.cast import Cast

Clause = list[Token]
_QUOTED = re.compile(r'“[^“”]*”|"[^"]*"')


def signs() -> dict[str, Any]:
    return asset("lexicon/setting.yaml")


@cache
def sign_words(*path: str) -> frozenset[str]:
    return lexicon.words_under(signs(), path)


@cache
def _by_first_word(phrases: tuple[str, ...]) -> dict[str, list[list[str]]]:
    index: dict[str, list[list[str]]] = {}
    for first, *rest in map(str.split, phrases):
        index.setdefault(first, []).append(rest)
    return index


def has(clause: Clause, phrases: Iterable[str]) -> bool:
    """Whether it has one of the phrases, in any form of their words."""
    index = _by_first_word(tuple(phrases))
    return any(
        all(word in at(clause, position).forms for position, word in enumerate(rest, start + 1))
        for start, token in enumerate(clause)
        if not index.keys().isdisjoint(forms := token.forms)
        for first in forms
        for rest in index.get(first, ())
    )


@dataclass(frozen=True)
class Account:
    told: list[Clause]
    said: list[Clause]
    # What someone means to do next: "Let's go to the river", "They decided to visit the zoo".
    proposed: list[Clause]

    @classmethod
    def of(cls, told: str, said: str, cast: Cast) -> Self:
        narration, speech = (
            [
                clause
                for sentence in sentences(text)
                for clause in _clauses(tokenize(sentence, cast))
                if clause
            ]
            for text in (_QUOTED.sub(" ; ", told), " ".join([*_QUOTED.findall(told), said]))
        )
        proposed = [c for c in (*narration, *speech) if any(t.forms & sign_words("proposing") for t in c)]
        return cls([_real(clause) for clause in narration], [_real(clause) for clause in speech], proposed)

    def tells(self, phrases: Iterable[str]) -> bool:
        return any(has(clause, phrases) for clause in self.told)


def _clauses(tokens: list[Token]) -> Iterator[Clause]:
    start = 0
    for index, token in enumerate(tokens):
        after = at(tokens, index + 1)
        # "She thought hard and ran to the river", but not "She wanted to run and swim in the river".
        goes_on = token.word in ("and", ",", "then") and (
            after.character or after.word in ("he", "she", "they") or after.is_finite_verb
        )
        if token.word in sign_words("clause_openers") or (goes_on and not _is_supposed(tokens[start:index])):
            yield tokens[start:index]
            start = index + 1
    yield tokens[start:]


def _is_supposed(clause: Clause) -> bool:
    fancied = any(token.forms & sign_words("fancying") for token in clause[-12:])
    return fancied or at(clause, 0).word == "if" or has(clause[-12:], ["as if", "as though"])


def _real(clause: Clause) -> Clause:
    # "Is it on the roof?" puts nobody there.
    if any(token.word == "?" for token in clause[-2:]):
        return []
    return clause[
        : next((index for index in range(len(clause)) if _turns_unreal(clause, index)), len(clause))
    ]


def _turns_unreal(clause: Clause, index: int) -> bool:
    before, token, after = (at(clause, index + step) for step in (-1, 0, 1))
    if token.word.endswith(("n't", "'ll", "'d")):
        return True
    if token.word == "forward" and "look" in before.forms:
        return True
    if token.forms & sign_words("regarding"):
        hearer = after.character or after.word in ("him", "her", "them", "me", "us")
        return at(clause, index + (2 if hearer else 1)).word in sign_words("about")
    if token.forms & sign_words("unreal"):
        # Not "the long road", "Miss Miya" or "a dreaming girl".
        describes = token.word in ("long", "miss") or before.word in ("a", "the")
        return not describes or after.word in ("to", "of", "for", "about")
    likened = token.word == "as" and (after.word in ("if", "though") or at(clause, index + 2).word == "as")
    return (likened and after.word != "soon") or token.word in ("like", "than")
