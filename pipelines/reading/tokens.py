"""Cuts text into sentences and tokens, and marks where it mentions the cast."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from pipelines.reading import lexicon
from story.cast import Cast, Character

# Accents, joiners and the vowel signs of Indic scripts are not letters to `\w`.
_MARKS = r"\u0300-\u036f\u0900-\u0963\u0970-\u0dff\u200c\u200d"
_RUN = rf"[^\W_](?:[^\W_]|[{_MARKS}])*"
# Chinese and Japanese have no spaces, so a name may start at any character.
UNSPACED = r"\u3040-\u30ff\u3400-\u9fff"
_NAME_START = re.compile(rf"[{UNSPACED}]|(?:[^\W_{UNSPACED}]|[{_MARKS}])+")
_MID_WORD = re.compile(rf"(?<![{UNSPACED}])(?:[^\W_{UNSPACED}]|[{_MARKS}])")
_TOKEN = re.compile(rf"{_RUN}(?:['’-]{_RUN})*|\S")
_SENTENCE_END = re.compile(r"(?<![.!?…।])[.!?…।]+[)\]*_\"”’']*\s+|[。！？]+\s*|\n[^\S\n]*\n\s*")
_POSSESSIVE = re.compile(r"['’]s\b", re.I)
_WORD_BEFORE = re.compile(r"\b([A-Z]\w+)(?:(?<=Mr)\.|(?<=Mrs)\.|(?<=Ms)\.)?\s+$")
_NUKTAS = {unicodedata.normalize("NFD", chr(code)): chr(code) for code in range(0x958, 0x960)}
_INDEFINITE = ("a", "an", "another")


@dataclass(slots=True)
class Token:
    text: str
    start: int
    end: int
    character: Character | None = None
    possessive: bool = False
    word: str = field(init=False)

    def __post_init__(self) -> None:
        self.word = self.text.lower().replace("’", "'")

    @property
    def forms(self) -> frozenset[str]:
        return frozenset() if self.character else lexicon.forms(self.word)

    @property
    def is_word(self) -> bool:
        return self.text[:1].isalnum()

    @property
    def is_content(self) -> bool:
        return self.is_word and not self.character and self.word not in lexicon.listed("function")

    @property
    def indefinite(self) -> bool:
        return self.word in _INDEFINITE

    def can_be(self, part_of_speech: str) -> bool:
        return not self.character and part_of_speech in lexicon.readings(self.word)

    def within(self, *path: str) -> bool:
        return not self.forms.isdisjoint(lexicon.listed(*path))

    @property
    def is_finite_verb(self) -> bool:
        """`finds`, `found`, `is`; not `find` or `finding`."""
        verbs = lexicon.readings(self.word).get("VERB", ())
        inflected = any(verb != self.word for verb in verbs) and not self.word.endswith("ing")
        return not self.character and (inflected or self.can_be("AUX") or self.word in ("put", "set", "hit"))


# Stands beyond either end of a sentence, so that rules can look around without checking.
NOTHING = Token("", 0, 0)


def at(tokens: list[Token], index: int) -> Token:
    return tokens[index] if 0 <= index < len(tokens) else NOTHING


@lru_cache(maxsize=50_000)
def says(word: str) -> bool:
    """Whether a lower-case word is a verb of saying, in any language that the lists know."""
    return (
        word.split("-")[0] in lexicon.listed("saying")
        or not lexicon.listed("saying_unspaced").isdisjoint(word[-3:])
        or not lexicon.listed("speech").isdisjoint(lexicon.forms(word))
    )


def sentences(text: str) -> list[str]:
    """Pieces that join to give the text exactly."""
    cuts = [0]
    for end in _SENTENCE_END.finditer(text):
        before = "".join(text[max(0, end.start() - 12) : end.start()].split()[-1:])
        shortened = before.lower() in lexicon.listed("abbreviations") or (
            len(before) == 1 and before.isupper()
        )
        goes_on = (shortened and before != "I" and end[0][0] == ".") or text[
            end.end() : end.end() + 1
        ].islower()
        starts_anew = end[0].count("\n") > 1 or not goes_on
        if starts_anew and end.end() < len(text) and text[cuts[-1] : end.start()].strip():
            cuts.append(end.end())
    return [text[start:end] for start, end in zip(cuts, [*cuts[1:], len(text)], strict=True)]


def tokenize(text: str, cast: Cast | None = None) -> list[Token]:
    """Words and marks. A name of several words is one token, and `'s` is a flag on its word."""
    names = {match.start(): (match.end(), who) for match, who in _names_in(text, cast)} if cast else {}
    kinds = _sole_kinds(cast) if cast else {}
    tokens: list[Token] = []
    position = 0
    while match := _TOKEN.search(text, position):
        start, end = match.span()
        character = None
        if names and (inside := [index for index in range(start, end) if index in names]):
            end, character = names[start] if inside[0] == start else (inside[0], None)
        elif match[0][-2:] in ("'s", "’s", "'S", "’S"):
            end -= 2
        if not character and tokens and tokens[-1].word == "the":
            character = kinds.get(text[start:end].lower())
        owning = _POSSESSIVE.match(text, end)
        tokens.append(Token(text[start:end], start, end, character, bool(owning)))
        position = owning.end() if owning else end
    return tokens


def mentioned(text: str, cast: Cast) -> list[Character]:
    return list({t.character.id: t.character for t in tokenize(text, cast) if t.character}.values())


def named(text: str, cast: Cast) -> list[Character]:
    """Those whom the text calls by name, and not only as "the goat"."""
    return list({character.id: character for _, character in _names_in(text, cast)}.values())


@lru_cache(maxsize=4)
def _sole_kinds(cast: Cast) -> dict[str, Character]:
    counts = Counter(character.kind.lower() for character in cast)
    return {c.kind.lower(): c for c in cast if c.kind and counts[c.kind.lower()] == 1}


@lru_cache(maxsize=4)
def _by_first_word(cast: Cast) -> dict[str, list[tuple[str, Character]]]:
    """Longest first. With it, a text costs the same however large the cast."""
    index = defaultdict(list)
    spellings = [
        (spelling, c)
        for c in cast
        for name in c.names
        for spelling in {*(unicodedata.normalize(form, name) for form in ("NFC", "NFD")), _with_nuktas(name)}
    ]
    for name, character in sorted(spellings, key=lambda pair: -len(pair[0])):
        if first := _NAME_START.search(name):
            index[first[0].lower()].append((name[first.start() :], character))
    return dict(index)


def _with_nuktas(name: str) -> str:
    """Hindi keyboards type ज़ as one character, which no normal form gives back."""
    return re.sub("[क-य]\u093c", lambda letter: _NUKTAS.get(letter[0], letter[0]), name)


@lru_cache(maxsize=5_000)
def _pattern(name: str) -> re.Pattern[str]:
    words = r"\.?\s+".join(re.escape(part.rstrip(".")) for part in name.split())
    return re.compile(re.sub("['’]", "['’]", words), re.I)


def _names_in(text: str, cast: Cast) -> Iterator[tuple[re.Match[str], Character]]:
    index, position = _by_first_word(cast), 0
    for word in _NAME_START.finditer(text):
        for name, character in index.get(word[0].lower(), ()) if word.start() >= position else ():
            match = _pattern(name).match(text, word.start())
            if match and not _MID_WORD.match(text, match.end()) and _means(match, character):
                yield match, character
                position = match.end()
                break


def _means(match: re.Match[str], character: Character) -> bool:
    """Whether "rose" or "goat" is the character, and not the everyday word."""
    word = match[0]
    # Mrs. Pell is not the man who is called Pell.
    title = _WORD_BEFORE.search(match.string[max(0, match.start() - 14) : match.start()])
    sex = title and lexicon.heading_for("titles", frozenset([title[1].lower()]))
    if {sex, character.sex} == {"female", "male"}:
        return False
    if not word.islower() or not lexicon.is_common(word):
        return True
    return word == character.kind.lower()
