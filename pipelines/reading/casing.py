"""Gives English that was typed all in one case the capitals that the rules read names by."""

import re
from collections.abc import Iterator, Sequence

from pipelines.reading import lexicon
from pipelines.reading.tokens import at, says, tokenize
from story.page import Line

_WORD = re.compile(r"[^\W\d_]+")
_TITLES = ("mr", "mrs", "ms", "miss", "dr")
_OPENING = re.compile(r"(?:^\W*|[.!?]\s+\W*)[a-z]")


def recased(lines: Sequence[Line]) -> list[Line]:
    """For reading only: the page keeps its own characters."""
    text = "".join(line.words for line in lines if not line.label and line.kind != "cue")
    if not (text.islower() or text.isupper()):
        return list(lines)
    pairs = list(zip(lines, [None, *lines], strict=False))
    names = {"i", *_TITLES}
    for line, before in pairs:
        names.update(_names_in(line, before) if line.kind == "narration" else ())

    def capitalised(line: Line, before: Line | None) -> Line:
        words = _WORD.sub(lambda word: word[0].title() if word[0] in names else word[0], line.text.lower())
        return line.but(
            text=words if _is_tag(line, before) else _OPENING.sub(lambda first: first[0].upper(), words)
        )

    return [line if line.label or line.kind == "cue" else capitalised(line, before) for line, before in pairs]


def _is_tag(line: Line, before: Line | None) -> bool:
    follows = before and before.kind == "dialogue" and line.kind == "narration" and "\n" not in before.text
    return bool(follows) and any(map(says, _WORD.findall(line.words.lower())[:4]))


def _names_in(line: Line, before: Line | None) -> Iterator[str]:
    """A word that English lacks may be a slip of the finger, unless it speaks, acts or follows a name."""
    tokens, named = tokenize(line.words.lower()), False
    tag = _is_tag(line, before)
    for index, token in enumerate(tokens):
        last, following = at(tokens, index - 1), at(tokens, index + 1)
        titled = last.word in _TITLES or (last.word == "." and at(tokens, index - 2).word in _TITLES)
        speaks = says(last.word) or says(following.word)
        strange = not lexicon.is_common(token.word) or token.word in lexicon.people("given")
        # "Said wren", though a wren is a bird.
        bare = (
            tag
            and index < 2
            and speaks
            and token.can_be("NOUN")
            and not says(token.word)
            and (not index or says(last.word))
        )
        likely = titled or bare or (strange and (speaks or named or (not index and following.is_finite_verb)))
        if named := bool(likely and token.is_content and token.word not in _TITLES):
            yield token.word
