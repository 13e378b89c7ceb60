"""Puts a sentence into plain words, so that the rules need know only one way of saying a thing."""

import re
from functools import cache

from pipelines.reading.events import words
from pipelines.reading.tokens import Token

_SHORTENED = re.compile(r"(\w+?)(n't|'ll|'d|'ve|'re|'m)")


def plainly(tokens: list[Token]) -> list[Token]:
    """`could not` for "couldn't", `dropped` for "let go of", and no marks of emphasis."""
    tokens = [part for token in tokens if token.word not in "_*" for part in _in_full(token)]
    for index in reversed(range(len(tokens))):
        verb = words.verb_of(tokens[index])
        for rest, meaning in _idioms().get(
            verb.lemma if verb and verb.form != "ing" else tokens[index].word, ()
        ):
            span = tokens[index + 1 : index + 1 + len(rest)]
            if len(span) == len(rest) and all(map(_fits, rest, span)):
                said = [Token(word, tokens[index].start, span[-1].end) for word in meaning.split()]
                kept = [token for word, token in zip(rest, span, strict=True) if word == "someone"]
                tokens[index : index + 1 + len(rest)] = said + kept
                break
    return tokens


def _in_full(token: Token) -> list[Token]:
    if match := _SHORTENED.fullmatch(token.word.replace("cannot", "can't")):
        first, second = (words.entry("in_full").get(part, part) for part in match.groups())
    elif token.possessive and token.word in ("he", "she", "it", "that", "there", "here", "who", "what"):
        first, second = token.text, "is"
    else:
        return [token]
    return [Token(first, token.start, token.end), Token(second, token.end, token.end)]


def _fits(word: str, token: Token) -> bool:
    if word == "someone":
        return (bool(token.character) and not token.possessive) or token.word in ("him", "her", "me")
    return token.word.endswith("self") if word == "oneself" else token.word == word


@cache
def _idioms() -> dict[str, list[tuple[list[str], str]]]:
    """By first word: the rest of each, and what it means."""
    found: dict[str, list[tuple[list[str], str]]] = {}
    for meaning, idioms in words.entry("idioms").items():
        for first, *rest in map(str.split, idioms):
            found.setdefault(first, []).append((rest, meaning))
    return found
