"""Finds the newcomers to a short story who are one person under two names."""

from collections.abc import Iterable, Iterator
from itertools import permutations

from pipelines.reading import appearances, lexicon
from pipelines.reading.someone import synonyms
from pipelines.reading.tokens import Token, at
from story.cast import Character

# Sam and Sami may well be brothers.
_SHORTER_BY = 3


def doubles(newcomers: Iterable[Character], told: list[list[Token]]) -> Iterator[tuple[Character, Character]]:
    """Each double, and who they really are. Two who are told of in one sentence are never one."""
    people = list(newcomers)
    named = [{token.character.id for token in tokens if token.character} for tokens in told]
    together = {pair for ids in named for pair in permutations(ids, 2)}
    roles = set(_roles(told))
    for one in people:
        others = [
            other for other in people if other is not one and {one.sex, other.sex} != {"female", "male"}
        ]
        apart = [other for other in others if (one.id, other.id) not in together]
        same = [other for other in apart if _is_kin_word(one, other) or _is_long_for(one, other)]
        same = same or [
            other
            for other in others
            if (other.id, one.name.lower()) in roles or _is_epithet(one, other, told)
        ]
        if len(same) == 1:
            yield one, same[0]


def _is_kin_word(one: Character, other: Character) -> bool:
    """ "His mother" is Mama, and Grandpa is Grandpa Moyo. But Mama Neli may be any neighbour."""
    word, (title, *rest) = one.name.lower(), other.name.lower().split()
    if rest:
        return word == title and (lexicon.creature(word) or {}).get("age") == "old"
    return word in lexicon.people("kin") and word in synonyms(title)


def _is_long_for(one: Character, other: Character) -> bool:
    long, short = one.name.lower(), other.name.lower()
    plain = long.isalpha() and not lexicon.is_common(long) and not lexicon.is_common(short)
    return plain and long.startswith(short) and len(long) - len(short) >= _SHORTER_BY <= len(short)


def _is_epithet(one: Character, other: Character, told: list[list[Token]]) -> bool:
    """ "The bird" who never came in as "a bird" is the bird who has a name."""
    noun = one.kind
    if one.name.lower() != noun or other.kind != noun or other.name.lower().endswith(noun):
        return False
    uses = [(tokens, index) for tokens in told for index, token in enumerate(tokens) if token.word == noun]
    return not any(
        tokens[index].text.istitle()
        or (appearances.comes_in(tokens, index) and not _introduces(tokens, index, other))
        for tokens, index in uses
    )


def _roles(told: list[list[Token]]) -> Iterator[tuple[str, str]]:
    """From "Lion was their king"."""
    for tokens in told:
        for index, token in enumerate(tokens):
            verb, opener, noun = (at(tokens, index + step) for step in (1, 2, 3))
            said = verb.word in ("is", "was") and opener.word in ("the", "their", "our")
            if token.character and said and noun.text.islower() and not noun.possessive:
                yield token.character.id, noun.word


def _introduces(tokens: list[Token], index: int, who: Character) -> bool:
    """As "a bird" does in "a bird called Pip", or might in "a woman's hand"."""
    beside = {token.character.id for token in tokens[max(0, index - 6) : index + 3] if token.character}
    return tokens[index].possessive or who.id in beside
