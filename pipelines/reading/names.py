"""Counts the names in a text, with what each use tells: a person or a place, a she or a he."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from pipelines.reading import lexicon
from pipelines.reading.capitals import capitals
from pipelines.reading.clauses import PRONOUNS, is_called, tags
from pipelines.reading.phrases import Phrase, phrase_at, phrases
from pipelines.reading.tokens import Token, at, sentences, tokenize
from story.page import Line

_BEFORE_A_PLACE = ("in", "into", "across", "through", "towards", "near", "mount", "lake")
_TRAVELLING = frozenset({"go", "travel", "fly", "sail", "move", "arrive", "live", "come", "journey", "trip"})
_SEEMING = frozenset({"become", "pretend", "play", "imagine", "dream", "wish"})
_PHRASE = 6
# A noun that stands beside a name in fewer than one of so many sentences does so by chance.
_BY_CHANCE = 60
_EVERYDAY_TITLES = ("st", "little", "old", "big", "general", "major")


@dataclass(eq=False)
class Name:
    """One spelling. `uses` counts told, said, speaks, acts, called, place, the, female and male."""

    text: str
    # How many other names the text has before it.
    order: int = 0
    uses: Counter[str] = field(default_factory=Counter)
    # The nouns that stand beside it, such as goat or uncle, each with the words that describe it.
    beside: list[tuple[str, str]] = field(default_factory=list)
    # The sentences that have it. Two names that share sentences are two people.
    sentences: set[int] = field(default_factory=set)

    @property
    def roles(self) -> list[str]:
        counts = Counter(noun for noun, _ in self.beside).most_common()
        return [noun for noun, count in counts if count * _BY_CHANCE >= len(self.sentences)]

    @property
    def kind(self) -> str:
        return next(filter(lexicon.creature, self.roles), "")

    @property
    def look(self) -> str:
        return dict(reversed(self.beside)).get(self.kind, "")

    @property
    def is_person(self) -> bool:
        words, uses = key_of(self.text).split(), self.uses
        # "On Monday, a whale came" does not say what Monday is.
        described = self.kind and not uses["place"] and words[-1] not in lexicon.listed("not_names")
        if uses["speaks"] * 4 > uses["place"] or described:
            return True
        titled = len(words) > 1 and words[0] in lexicon.listed("titles") and words[0] not in _EVERYDAY_TITLES
        in_full = len(words) > 1 and words[0] in lexicon.people("given") and words[-1] not in lexicon.places()
        if titled or in_full or lexicon.is_person(words[-1]):
            return True
        if words[-1] in lexicon.listed("not_names") or uses["the"] * 2 > len(self.sentences):
            return False
        landmark = len(words) > 1 and words[-1] in lexicon.listed("landmarks")
        if (landmark or lexicon.singular(words[-1]) in lexicon.places()) and not uses["acts"] + uses[
            "called"
        ]:
            return False
        return uses["acts"] + uses["called"] * 2 >= uses["place"] * 1.5


def key_of(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).casefold().replace("’", "'").replace(".", " ").split())


class Census:
    def __init__(self, lines: Sequence[Line]) -> None:
        self.names: dict[str, Name] = {}
        # How the text writes each word where no full stop asks for a capital.
        self._inside = {word for line in lines for word in re.findall(r"(?<=[a-z,;] )[^\W\d_]+", line.words)}
        self._subject: Name | None = None
        self._sentence = 0
        for index, line in enumerate(lines):
            previous = lines[index - 1] if index else line
            same_paragraph = not previous.text.rstrip(" ").endswith("\n")
            if not same_paragraph and previous.kind == "dialogue":
                self._subject = None
            follows = previous.kind == "dialogue" and same_paragraph
            for sentence in sentences(line.words):
                self._count(tokenize(sentence.replace("_", " ")), line.kind == "dialogue", follows)

    def _count(self, tokens: list[Token], said: bool, follows_speech: bool) -> None:
        self._sentence += 1
        found = {}
        for start, end in capitals(tokens, said, self._inside):
            text = "".join(t.text if t.word == "." else f" {t.text}" for t in tokens[start:end]).strip()
            found[start] = name = self.names.setdefault(key_of(text), Name(text, len(self.names)))
            name.sentences.add(self._sentence)
            name.uses.update(["said" if said else "told", *_uses(tokens, start, end, said, follows_speech)])
            if phrase := _description(tokens, start, end, said):
                name.beside.append((phrase.noun, " ".join(token.word for token in phrase.describing)))
        if not said:
            self._follow_pronouns(tokens, found)

    def _follow_pronouns(self, tokens: list[Token], found: dict[int, Name]) -> None:
        """A pronoun tells the sex of a subject whom nobody else stands near."""
        subject, named = self._subject, False
        for index, token in enumerate(tokens):
            if name := found.get(index):
                before = at(tokens, index - 1 - (at(tokens, index - 1).word == "the"))
                alone = not named and (index < 3 or not before.is_word) and before.word not in ("to", "at")
                subject, named = name if alone and not token.possessive else None, True
            elif token.word in PRONOUNS and subject:
                owns = token.word != "her" or at(tokens, index + 1).is_content
                if token.word != "him" and owns and (named or (index < 2 and token.word in ("he", "she"))):
                    subject.uses[PRONOUNS[token.word]] += 1
                subject = None
            elif token.word == "i" or (token.text.islower() and lexicon.is_person(token.word)):
                subject = subject if subject and subject.kind == token.word else None
        self._subject = subject if named else None


def _uses(tokens: list[Token], start: int, end: int, said: bool, follows_speech: bool) -> Iterator[str]:
    before, last, after = at(tokens, start - 1), tokens[end - 1], at(tokens, end)
    if before.word in ("the", "a", "an"):
        yield "the"
        start, before = start - 1, at(tokens, start - 2)
    going = before.word in ("at", "to", "from", "for") and at(tokens, start - 2).forms & _TRAVELLING
    vehicle = at(tokens, start - 2).word in ("bus", "train", "taxi", "road", "flight", "ferry")
    bound = going or (before.word in ("to", "from") and vehicle)
    a_thing = before.word in ("named", "called") and lexicon.prop(at(tokens, start - 2).word)
    landmark = last.possessive and after.text.istitle() and not lexicon.is_person(after.word)
    landmark |= before.possessive and before.text.istitle() and lexicon.is_common(last.word)
    landmark |= before.word == "of" and at(tokens, start - 2).word in lexicon.places()
    if a_thing or landmark or (not last.possessive and (before.word in _BEFORE_A_PLACE or bound)):
        yield "place"
    elif said and is_called(tokens, start, end):
        yield "called"
    elif last.possessive:
        yield "acts"
    elif not said and (
        (follows_speech and start < 3 and tags(before))
        or (tags(after) and after.is_finite_verb and not before.is_content)
    ):
        quoted = follows_speech or tokens[-1].word in (",", ":")
        yield from ("speaks", "acts") if quoted else ("acts",)
    elif before.word in ("at", "of", "from"):
        yield from ["place"] * (before.word == "at" and not at(tokens, start - 2).is_finite_verb)
    elif after.is_finite_verb:
        yield "acts"


def _description(tokens: list[Token], start: int, end: int, said: bool) -> Phrase | None:
    """What stands beside a name to say what it is: "Bo, a goat", "a goat called Bo"."""
    after, before = at(tokens, end), at(tokens, start - 1)
    following = phrase_at(tokens, end + (after.word in (",", "is", "was", "(")))
    if following and after.word == "," and at(tokens, following.end).is_finite_verb:
        following = None
    if (
        following
        and after.word == ","
        and at(tokens, following.end).word in ("and", "or")
        and before.word == ","
    ):
        following = None
    # "She gave Kofi a fish" does not say what Kofi is.
    openers = ("a", "an", "the") if after.word in ("is", "was", "(") else ("the",)
    if following and following.opener.word not in openers and after.word != ",":
        following = None
    # Nor does a game, a spell or hearsay.
    hearsay = before.word == "that" and tags(at(tokens, start - 2))
    if hearsay or any(token.forms & _SEEMING for token in tokens[max(0, start - 2) : start]):
        following = None
    reach = start - (before.word in (",", "named", "called"))
    near = tokens[max(0, reach - _PHRASE) : reach]
    leading = next((phrase for phrase in phrases(near) if phrase.end == len(near)), None)
    if tokens[end - 1].possessive or (before.word == "," and after.word != ","):
        leading = None
    if tokens[end - 1].possessive or (before.is_word and tags(before) and after.word != ","):
        following = None
    # In speech, "Tom, my boy" is only a manner of address.
    found = (leading if before.is_word else None,) if said else (following, leading)
    return next(
        (p for p in found if p and p.head.text.islower() and not p.plural and lexicon.is_person(p.noun)), None
    )
