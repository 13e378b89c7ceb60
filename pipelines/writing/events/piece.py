"""A few sentences of a page, as the writer is shown them and as its proposals are checked against them."""

import textwrap
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from pipelines.reading import lexicon, setting
from pipelines.reading.tokens import Token, mentioned, sentences, tokenize
from pipelines.writing.schemas import Schema, choice, record, several
from story.cast import FIRST_PERSON, NARRATOR, Cast, Character
from story.event import Event
from story.page import Line, Revision
from story.story import Story
from story.world.keywords import keywords
from story.world.values import figures, number, plain

NOBODY = "nobody"
# A model of a few billion weights loses its place in more than this.
_MOST_SENTENCES, _MOST_CHARACTERS, _LONGEST_SENTENCE = 10, 1200, 600
# How many sentences back a pronoun may reach.
_CONTEXT = 4
_PEOPLE = {"he", "she", "they", "him", "her", "them", "his", "their", "i", "me", "my", "we", "us", "both"}
_THINGS = {"it", "them", "they", "one", "more", "another"}


def words(longest: int) -> Schema:
    """Bounded, so that a model which starts to ramble still reaches the end of its reply."""
    return {"type": "string", "pattern": f'^[^"\\\\\\n]{{0,{longest}}}$'}


class Sentence:
    def __init__(
        self, line: Line, text: str, cast: Cast, english: bool, before: Sequence["Sentence"]
    ) -> None:
        self.line, self.text, self._cast, self.english, self.before = line, text, cast, english, before
        self.spoken = line.kind == "dialogue"

    @property
    def shown(self) -> str:
        voice = f"{self._cast.name_of(self.line.speaker) or 'Someone'} says: " if self.spoken else ""
        return voice + " ".join(self.text.split())

    @cached_property
    def tokens(self) -> list[Token]:
        return tokenize(self.text, self._cast)

    @cached_property
    def awake(self) -> list[Token]:
        """Its words, up to where it turns to wishes or likenesses."""
        return [token for part in setting.happening(self.text, self._cast) for token in part]

    @cached_property
    def stated(self) -> list[Token]:
        """Those, without the clauses that deny, doubt or remember."""
        kept, hedged = [], False
        for token in self.awake:
            hedged = hedged and token.word not in (";", "but")
            hedged = hedged or token.within("hedging") or token.word.endswith("n't")
            kept += [] if hedged else [token]
        return kept

    def has(self, phrase: str, among: list[Token] | None = None) -> bool:
        """Whether it states these words, in any of their forms."""
        if self.english:
            said = {form for t in (self.stated if among is None else among) for form in (t.word, *t.forms)}
            wanted = [token for token in tokenize(phrase) if token.is_word]
            named = {part for word in said for part in word.replace("-", " ").split()}
            return bool(wanted) and all((said | named) & token.forms for token in wanted)
        # Most languages inflect a word's end.
        stems = [word[: max(2, (2 * len(word) + 2) // 3)] for word in plain(phrase).split()]
        return bool(stems) and all(stem in plain(self.text) for stem in stems)

    def thing(self, phrase: str) -> str:
        """The ledger's name for a thing that it names, or calls "it". Otherwise nothing."""
        if not self.english:
            return plain(phrase) if any(each.has(phrase) for each in (self, *self.before[-2:])) else ""
        noun = plain(phrase).rpartition(" ")[2]
        pointing = any(token.word in _THINGS for token in self.stated)
        named = self.has(noun) or (pointing and any(each.has(noun, each.tokens) for each in self.before))
        idle = lexicon.singular(noun) in lexicon.listed("not_things") or noun in lexicon.listed("function")
        return lexicon.thing_called(noun) if named and not idle and not self._cast.named(phrase) else ""

    def place(self, phrase: str) -> str:
        if not self.english:
            return phrase.strip() if self.has(phrase) else ""
        name = [token.text for token in tokenize(phrase) if token.is_content]
        if not name or not self.has(name[-1]) or self._cast.named(phrase):
            return ""
        return " ".join(name) if name[-1].istitle() and name[-1] in self.text[1:] else name[-1].lower()

    def amount(self, value: str) -> str | None:
        """The number in figures. One in words can be looked for only in English."""
        amount = number(value)
        if amount is None:
            return None
        stated = {number(token.word) or number(f"a {token.word}") for token in self.stated}
        return figures(amount) if not self.english or abs(amount) in stated or not amount else None

    def names(self, who: Character, *, owner: bool = True) -> bool:
        named = any(t.character == who and (owner or not t.possessive) for t in self.tokens)
        return named or self.line.speaker == who.id

    def is_about(self, who: Character, *, owner: bool = True) -> bool:
        """By name or by pronoun. Many languages leave the pronoun out."""
        pronoun = not self.english or any(token.word in _PEOPLE for token in self.tokens)
        return self.names(who, owner=owner) or pronoun

    def echoes(self, summary: str) -> bool:
        """Whether half of a summary's words are its own, or those of the sentences just before."""
        wanted, near = keywords(summary), keywords(" ".join(each.shown for each in (*self.before, self)))
        return bool(wanted & keywords(self.text)) and 2 * len(wanted & near) >= len(wanted)

    def event(self, kind: str, **fields: Any) -> Event:
        return Event.model_validate({"kind": kind, "line": self.line.id, "quote": self.text, **fields})


class Piece:
    def __init__(self, part: list[Sentence], people: dict[str, Character], script: bool) -> None:
        self.sentences, self.people, self.script = dict(enumerate(part, 1)), people, script
        self.before, self.english = part[0].before, part[0].english
        self.narrated = [number for number, sentence in self.sentences.items() if not sentence.spoken]

    def entries(self, numbers: Sequence[int], most: int, **fields: Schema) -> Schema:
        """A list of flat records, each of which starts with the number of its sentence."""
        cited = {"type": "integer", "enum": list(numbers or [1])}
        return several(record({"sentence": cited, **fields}), 0, most if numbers else 0)

    @property
    def someone(self) -> Schema:
        return choice([*self.people, NOBODY])

    def person(self, name: str) -> Character | None:
        return self.people.get(name) or Cast(self.people.values()).named(name)


def pieces(story: Story, cast: Cast, revision: Revision) -> list[Piece]:
    """Between them they hold every sentence of the page. A sound effect is none."""
    runs: list[list[Sentence]] = []
    read: list[Sentence] = []
    for line in (line for line in revision.lines if line.kind != "cue" or _has_people(line, cast)):
        for text in (t for whole in sentences(line.words) for t in _cut(whole.strip())):
            read.append(Sentence(line, text, cast, story.tongue == "en", read[-_CONTEXT:]))
            size = len(text) + sum(len(each.text) for each in runs[-1]) if runs else 0
            if not runs or len(runs[-1]) == _MOST_SENTENCES or size > _MOST_CHARACTERS:
                runs.append([])
            runs[-1].append(read[-1])
    speakers = [who for line in revision.lines if (who := cast.get(line.speaker))]
    present = [*mentioned(revision.text, cast), *speakers, *revision.plan.characters(cast)]
    people = {who.name: who for who in present}
    if not cast.teller and any(t.text == FIRST_PERSON for s in read if not s.spoken for t in s.tokens):
        people[FIRST_PERSON] = Character(id=NARRATOR, name=FIRST_PERSON)
    return [Piece(run, people, story.form == "drama") for run in runs]


def _has_people(cue: Line, cast: Cast) -> bool:
    return any(token.character or token.word in _PEOPLE for token in tokenize(cue.words, cast))


def _cut(text: str) -> list[str]:
    if len(text) <= _LONGEST_SENTENCE:
        return [text] if any(letter.isalpha() for letter in text) else []
    return textwrap.wrap(text, _LONGEST_SENTENCE, expand_tabs=False, replace_whitespace=False)
