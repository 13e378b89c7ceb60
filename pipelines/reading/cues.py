"""What kind of thing a sentence says, by its words."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache

from pipelines.bundled import asset
from pipelines.reading import lexicon
from pipelines.reading.tokens import Token

_SHORTENED = {"can't": "can", "cannot": "can", "won't": "will", "shan't": "shall", "ain't": "be"}
_ENDINGS = {"ll": "will", "ve": "have", "d": "would", "m": "be", "re": "be"}


def spelt_out(tokens: Sequence[Token]) -> list[str]:
    """The words in lower case, with `can't` as `can not` and `thirty-five` as two."""
    words: list[str] = []
    for word in (part for token in tokens if token.is_word for part in token.word.split("-")):
        stem, _, ending = word.partition("'")
        if word in _SHORTENED or word.endswith("n't"):
            words += [_SHORTENED.get(word, word[:-3]), "not"]
        else:
            words += [stem, _ENDINGS[ending]] if ending in _ENDINGS else [word]
    return words


def found(section: str, words: Sequence[str]) -> Iterator[tuple[int, str, str]]:
    """Where each entry of a section of `continuity.yaml` starts, its heading, and its first spelling."""
    forms = [lexicon.forms(word) for word in words]
    for at, own in enumerate(forms):
        for rest, heading, value in (
            entry for form in sorted(own) for entry in _entries(section).get(form, ())
        ):
            following = forms[at + 1 : at + 1 + len(rest)]
            if len(following) == len(rest) and all(map(frozenset.__contains__, following, rest)):
                yield at, heading, value


def cues(words: Sequence[str]) -> frozenset[str]:
    return frozenset(heading for _, heading, _ in found("cues", words))


@cache
def _entries(section: str) -> dict[str, list[tuple[list[str], str, str]]]:
    by_first_word = defaultdict(list)
    for heading, listed in asset("lexicon/continuity.yaml")[section].items():
        for spellings in (entry.split("/") for entry in listed.split()):
            for first, *rest in (spelling.split("_") for spelling in spellings):
                by_first_word[first].append((rest, heading, spellings[0]))
    return dict(by_first_word)
