"""Goes through a page's lines, and hands each sentence that is told to the rules."""

import re
from collections.abc import Iterator, Sequence

from pipelines.reading.events import abilities, ages, changes, counts, knowledge, lives, looks, relations
from pipelines.reading.events.clock import times
from pipelines.reading.events.dreams import Dream
from pipelines.reading.events.dress import dressing
from pipelines.reading.events.fates import fates
from pipelines.reading.events.parts import Clause, Noun
from pipelines.reading.events.places import moves
from pipelines.reading.events.referents import Referents
from pipelines.reading.events.scenes import Scene
from pipelines.reading.events.speeches import DIRECTION, heard
from pipelines.reading.events.swaps import swaps
from pipelines.reading.events.telling import Telling, told
from pipelines.reading.events.things import handling
from pipelines.reading.events.threads import threads
from pipelines.reading.tokens import sentences
from story.cast import Cast, Character
from story.event import Event
from story.page import Line

_WAKES = re.compile(r"\b(?:a?woke|a?wakes?|awakened)\b")
_RELAYED = re.compile(
    r"[(\[][^()\[\]]*\b(?:on (?:the )?(?:tape|video)|taped|recorded|recording|voicemail|answerphone"
    r"|answering machine|(?:in|from) (?:a |the |his |her )?(?:letter|diary|memory)|flashback)\b",
    re.IGNORECASE,
)
# A thing is taken before it is described, so that the ledger knows which is meant.
_DEEDS = (lives.acts, moves, handling, dressing, fates, swaps, counts.counts, knowledge.learning, threads)
_CHANGES = (changes.painting, changes.cutting, changes.states)
_STATES = (looks.looks, *_CHANGES, ages.ages, relations.relations, abilities.abilities)


def speaking_events(lines: Sequence[Line]) -> list[Event]:
    return [
        Event(kind="act", who=line.speaker, line=line.id, quote=line.text.strip())
        for line in lines
        if line.speaker and not is_relayed(line)
    ]


def is_relayed(line: Line) -> bool:
    """The dead may be heard on a tape or in a letter."""
    return bool(_RELAYED.search(line.text[: line.label]))


def events_by_rule(lines: Sequence[Line], cast: Cast) -> list[Event]:
    page = _Page(lines, cast)
    for index, line in enumerate(lines):
        if line.kind == "dialogue":
            page.hear(index)
        elif line.kind == "cue" and (scene := Scene.headed(line)):
            page.scene = scene
            page.events += scene.time()
        else:
            page.read(index, line.words)
    return page.events


class _Page:
    def __init__(self, lines: Sequence[Line], cast: Cast) -> None:
        self.lines, self.cast = lines, cast
        self.referents = Referents(cast)
        self.dream = Dream(wakes=any(_WAKES.search(line.text) for line in lines))
        self.events: list[Event] = []
        self.scene: Scene | None = None

    def read(self, index: int, text: str, actor: Character | None = None) -> None:
        line = self.lines[index]
        # A tag like "said Bo" repeats the act of its quotation.
        spoke = {other.speaker for other in self.lines[max(0, index - 1) : index + 2] if not other.doubtful}
        for said in sentences(text):
            if not (telling := told(said, line, self.cast, actor)):
                continue
            self.referents.read(telling.sentence)
            if self.dream.takes_all_back(telling.sentence):
                self.events.clear()
            elif not self.dream.goes_on(telling.sentence) and not telling.asks:
                found = dict.fromkeys(_events(telling))
                self.events += [
                    e for e in found if e.kind != "act" or e.thing or e.attribute or e.who not in spoke
                ]
        if line.text.rstrip(" ").endswith("\n"):
            self.dream.end_paragraph()

    def hear(self, index: int) -> None:
        line = self.lines[index]
        if self.dream.asleep or not (speaker := self.cast.get(line.speaker)):
            return
        self.referents.spoke(speaker)
        # A guess at who speaks is no evidence that the dead do.
        if line.doubtful:
            return
        self.events += speaking_events([line])
        self.events += self.scene.entrance(line) if self.scene and not is_relayed(line) else ()
        for direction in DIRECTION.findall(line.text) if line.scripted else ():
            self.read(index, direction, speaker)
        near = dict.fromkeys(other.speaker for other in self.lines[max(0, index - 2) : index + 3])
        self.events += heard(line, speaker, [who for who in near if who and who != line.speaker], self.cast)


def _events(telling: Telling) -> Iterator[Event]:
    sentence = telling.sentence
    if knowledge.is_rule(telling):
        yield telling.event("rule", value=" ".join(telling.text.split()))
        return
    yield from times(telling)
    unread = [noun for noun in sentence.nouns if noun.start < sentence.veiled_from]
    for clause in [*sentence.clauses, Clause(end=len(sentence.tokens))]:
        yield from (event for rule in _DEEDS for event in rule(clause, telling))
        while unread and unread[0].start < clause.end:
            yield from _stated(unread.pop(0), clause, telling)
        yield from (event for rule in _STATES for event in rule(clause, telling))
        yield from lives.deaths(clause, telling)


def _stated(noun: Noun, clause: Clause, telling: Telling) -> Iterator[Event]:
    """What a noun phrase takes for granted, whether or not its clause is denied."""
    if clause.veiled or telling.sentence.word(noun.start - 1) in ("like", "as", "than"):
        return
    for inner in filter(None, (noun.owner, noun.of)):
        yield from _stated(inner, clause, telling)
    yield from relations.relation_stated(noun, telling)
    yield from lives.death_stated(noun, telling)
    if not clause.earlier and (clause.true or not noun.new):
        yield from looks.look_stated(noun, clause, telling)
        yield from counts.count_stated(noun, telling)
        yield from ages.age_stated(noun, telling)
