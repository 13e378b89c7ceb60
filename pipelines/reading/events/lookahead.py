"""Questions about the words ahead, on which it depends where a clause ends."""

from pipelines.reading.events import words
from pipelines.reading.events.nouns import group_at
from pipelines.reading.events.parts import NOMINATIVE, Clause, Noun
from pipelines.reading.events.verbs import is_finite
from pipelines.reading.tokens import Token, at


def is_subject(tokens: list[Token], index: int) -> bool:
    noun = group_at(tokens, index)
    return is_finite(tokens, noun.each[-1].end, noun) if noun else at(tokens, index).word == "there"


def is_infinitive(tokens: list[Token], index: int, clause: Clause | None) -> bool:
    """As in "went to swim", and not in "went to market"."""
    word, verb = at(tokens, index).word, words.verb_of(at(tokens, index))
    place = word in words.nouns("bare_place") or word in ("bed", "work")
    return bool(verb and verb.lemma == word) and not (place and clause and clause.means("going"))


def is_aside(tokens: list[Token], noun: Noun, subject: Noun | None) -> bool:
    """As in "the sextant, the only one aboard, sank"."""
    commas = [index for index in range(noun.start - 1, noun.end + 4) if at(tokens, index).word == ","]
    if not subject or "time" in subject.sorts or commas[:1] != [subject.end] or len(commas) < 2:
        return False
    return is_finite(tokens, commas[1] + 1)


def part_from_next_subject(tokens: list[Token], noun: Noun) -> None:
    """In "took the key and Bo ran", Bo is not taken."""
    for place, other in enumerate(noun.others):
        joined = at(tokens, other.start - 1).word == "and"
        if other.head.word in NOMINATIVE or (joined and is_subject(tokens, other.start)):
            noun.others = noun.others[:place]
            return


def is_inverted(clause: Clause) -> bool:
    """As in "off went Bo" and "in the box lay the key"."""
    fronted = bool(clause.phrases) or not words.listed("particle").isdisjoint(clause.words)
    return fronted and clause.end == clause.at + 1 and clause.form != "ing" and clause.means("going")


def is_cut_off(clause: Clause) -> bool:
    """Whether a word that was not understood, and may be its subject, stands before its verb."""
    return any(word == "there" or not words.is_connecting(word) for word in clause.words)
