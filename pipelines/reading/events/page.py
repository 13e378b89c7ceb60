"""Goes through a page's lines, and hands each sentence that is told to the rules."""

import re
from collections.abc import Iterator, Sequence

from pipelines.reading.events import words
from pipelines.reading.events.clock import times
from pipelines.reading.events.counts import age_stated, ages, count_stated, counts
from pipelines.reading.events.dreams import Dream
from pipelines.reading.events.grammar import Sentence
from pipelines.reading.events.knowledge import is_revelation, is_rule, learning
from pipelines.reading.events.lives import abilities, acts, death_stated, deaths
from pipelines.reading.events.looks import look_stated, looks
from pipelines.reading.events.places import moves
from pipelines.reading.events.referents import Referents
from pipelines.reading.events.relations import relation_stated, relations
from pipelines.reading.events.telling import Telling
from pipelines.reading.events.things import handling
from pipelines.reading.events.threads import spoken_threads, threads
from pipelines.reading.tokens import Token, sentences, tokenize
from story.cast import Cast, Character
from story.event import Event
from story.page import Line

_DIRECTION = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
# Longer than this, it is a list or has lost its stops, and no rule could tell who does what.
_MOST_TOKENS = 200


def speaking_events(lines: Sequence[Line]) -> list[Event]:
    return [
        Event(kind="act", who=line.speaker, line=line.id, quote=line.text.strip())
        for line in lines
        if line.speaker
    ]


def events_by_rule(lines: Sequence[Line], cast: Cast) -> list[Event]:
    page = _Page(lines, cast)
    for index, line in enumerate(lines):
        if line.kind == "dialogue":
            page.hear(index)
        else:
            page.read(index, line.words)
    return list(dict.fromkeys(page.events))


class _Page:
    def __init__(self, lines: Sequence[Line], cast: Cast) -> None:
        self.lines, self.cast = lines, cast
        self.referents, self.dream = Referents(cast), Dream()
        self.events: list[Event] = []

    def read(self, index: int, text: str, actor: Character | None = None) -> None:
        """Narration, or a stage direction, which may leave its `actor` out: "(picks up the key)"."""
        line = self.lines[index]
        # A tag like "said Bo" repeats the act of its quotation.
        spoke = {other.speaker for other in self.lines[max(0, index - 1) : index + 2]}
        for said in sentences(text):
            tokens = [
                t for t in tokenize(said, self.cast) if t.word not in "[]" and (t.start or t.word != "(")
            ]
            verb = words.verb_of(tokens[0]) if tokens else None
            if actor and verb and verb.form in ("present", "ing"):
                tokens.insert(0, Token(actor.name, 0, 0, actor))
            if len(tokens) > _MOST_TOKENS:
                continue
            telling = Telling(Sentence(tokens), said, line.id)
            self.referents.read(telling.sentence)
            if self.dream.was_all_a_dream(telling.sentence):
                self.events.clear()
            elif not self.dream.goes_on(telling.sentence) and not _asks(said):
                told = _told(telling)
                self.events += [
                    e for e in told if e.kind != "act" or e.thing or e.attribute or e.who not in spoke
                ]
        if line.text.rstrip(" ").endswith("\n"):
            self.dream.end_paragraph()

    def hear(self, index: int) -> None:
        line = self.lines[index]
        speaker = self.cast.get(line.speaker)
        if self.dream.lasts:
            return
        self.events += speaking_events([line])
        if not speaker:
            return
        self.referents.note(speaker)
        for direction in _DIRECTION.findall(line.text) if line.scripted else ():
            self.read(index, direction, speaker)
        for piece in _DIRECTION.split(line.words)[::2] if not line.doubtful else ():
            for said in sentences(piece):
                # Most speech has none of these words, and needs no closer reading.
                if not _asks(said) and not words.listed("worth_hearing").isdisjoint(
                    re.findall(r"[a-z]+", said.lower())
                ):
                    self.events += self._heard(index, speaker, said)

    def _heard(self, index: int, speaker: Character, said: str) -> Iterator[Event]:
        line, tokens = self.lines[index], [t for t in tokenize(said, self.cast) if t.word not in '"“”‘']
        telling = Telling(Sentence(tokens[:_MOST_TOKENS]), said, line.id)
        Referents(self.cast).read(telling.sentence)
        yield from spoken_threads(speaker, telling)
        if line.scripted and (is_revelation(telling) or is_rule(telling)):
            near = (other.speaker for other in self.lines[max(0, index - 2) : index + 3])
            for hearer in dict.fromkeys(filter(None, near)):
                if hearer != line.speaker:
                    yield telling.event(
                        "learn", who=hearer, value=f"{speaker.name} says “{' '.join(said.split())}”"
                    )


def _asks(sentence: str) -> bool:
    return "?" in sentence.rstrip()[-3:]


def _told(telling: Telling) -> Iterator[Event]:
    sentence = telling.sentence
    if is_rule(telling):
        yield telling.event("rule", value=" ".join(telling.text.split()))
        return
    yield from times(telling)
    unread = [noun for noun in sentence.nouns if noun.start < sentence.veiled_from]
    for clause in (*sentence.clauses, None):
        if clause:
            for rule in (
                acts,
                moves,
                handling,
                counts,
                ages,
                deaths,
                abilities,
                relations,
                learning,
                threads,
            ):
                yield from rule(clause, telling)
        while unread and (not clause or unread[0].start < clause.end):
            noun = unread.pop(0)
            if clause and (clause.veiled or clause.earlier or sentence.is_likened(noun)):
                continue
            yield from look_stated(noun, clause, telling)
            for stated in (count_stated, age_stated, death_stated, relation_stated):
                yield from stated(noun, telling)
        if clause:
            yield from looks(clause, telling)
