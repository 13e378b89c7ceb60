"""Gathers quotations into turns, each with what the text around it tells of its speaker."""

import re
import sys
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from pipelines.reading import lexicon
from pipelines.reading.clauses import MYSELF, Mention, is_called
from pipelines.reading.narration import Narration
from pipelines.reading.tokens import at, tokenize
from story.cast import Cast
from story.page import Delivery, Line

# In words of narration. More than the first is a pause in the talk, and more than the second may end it.
_PAUSE, _BREAK = 50, 250
# A turn pushes what came before it this many words into the past.
_TURN_LENGTH = 6
# Of a speech, so many words show its speaker’s habits.
_SAMPLED = 60
_CLOSED = re.compile(r"""["”’'»«“›‹」』][\W_]*$""")


@dataclass(eq=False)
class Turn:
    """What one speaker says in one paragraph."""

    lines: list[int]
    # What parts it from the turn before: see `moves` in speakers.yaml.
    gap: str
    # How many of the narration's mentions come before it, and how many words.
    mark: int
    place: int
    # By their names in speakers.yaml.
    clues: dict[str, Mention] = field(default_factory=dict)
    called: list[Mention] = field(default_factory=list)
    spoken_of: set[str] = field(default_factory=set)
    words: set[str] = field(default_factory=set)
    manner: str = "plain"
    asks: bool = False

    @property
    def named(self) -> str:
        """The speaker whom its tag names, if any."""
        tag = self.clues.get("tag")
        return tag.who if tag and tag.how == "name" else ""


class Conversation:
    def __init__(self, lines: Sequence[Line], chapters: Collection[int], cast: Cast, english: bool) -> None:
        """`chapters` holds the index of each one's first line."""
        self.turns: list[Turn] = []
        # Each mention in the narration, after so many words.
        self.told: list[tuple[int, Mention]] = []
        self.deliveries: dict[int, Delivery] = {}
        self._lines, self._cast, self._narration = lines, cast, Narration(lines, cast, english)
        self._place = 0
        new_chapter = True
        for index, line in enumerate(lines):
            new_chapter |= index in chapters
            if line.kind == "dialogue":
                self._hear(index, new_chapter)
                new_chapter = False
            elif line.kind == "narration":
                self.told += [(self._place, mention) for mention in self._narration.sentences[index].mentions]
                self._place += len(line.text) // 6

    def _hear(self, index: int, new_chapter: bool) -> None:
        line, last = self._lines[index], self.turns[-1] if self.turns else None
        turn = Turn(
            [index],
            "chapter" if new_chapter or not last else self._gap(last, index),
            len(self.told),
            self._place,
        )
        self._find_clues(turn, index)
        self._listen(turn, line)
        # A speech that runs on needs no new tag, so the mark before this one was forgotten.
        if turn.gap == "open" and "tag" in turn.clues and turn.manner != "goes_on":
            turn.gap = "near"
        if last and turn.gap == "within" and not _is_another(last, turn):
            last.lines.append(index)
            last.clues.pop("later", None)
            turn.clues.pop("beat", None)
            turn.clues.pop("gesture", None)
            last.clues = turn.clues | last.clues
            last.called += turn.called
            last.spoken_of |= turn.spoken_of
            last.words |= turn.words
            last.asks = turn.asks
        else:
            self.turns.append(turn)
            self._place += _TURN_LENGTH

    def _gap(self, last: Turn, index: int) -> str:
        previous = last.lines[-1]
        words, between = self._lines[previous].words, index - previous - 1
        told = sum(len(line.text) for line in self._lines[previous + 1 : index]) // 6
        if (
            not words[:1].isalnum()
            and words[:1] not in "—–―-"
            and not _CLOSED.search(words)
            and told < _PAUSE
        ):
            return "open"
        if told > _BREAK:
            return "break"
        paragraphs = sum(map(self._narration.starts_paragraph, range(previous + 1, index + 1)))
        if not paragraphs:
            return "next" if not between else "within" if told <= 2 * _PAUSE else "pause"
        if paragraphs == 1 and told <= _PAUSE:
            return "next" if told < 12 else "near"
        return "aside" if told <= _PAUSE else "pause"

    def _find_clues(self, turn: Turn, index: int) -> None:
        if who := self._cast.get(self._lines[index].speaker):
            turn.clues["tag"] = Mention("name", who.id, who.sex)
            return
        turn.clues = self._narration.clues(index, follows_speech=turn.gap in ("next", "near"))
        if tag := self._narration.tag(index):
            self.deliveries[index], turn.manner = tag.delivery, tag.manner

    def _listen(self, turn: Turn, line: Line) -> None:
        tokens = tokenize(line.words.replace("_", " "), self._cast)
        turn.asks = any(token.word in ("?", "？") for token in tokens[-3:])
        turn.words = {sys.intern(token.word) for token in tokens[:_SAMPLED]}
        for index, token in enumerate(tokens):
            who = token.character
            if who and (token.text.islower() or token.word == "i"):
                who = None
            if who and at(tokens, index - 1).word in ("am", "i'm", "is") and _introduces(line.words):
                turn.clues["self"] = Mention("name", who.id, who.sex)
            elif (who or lexicon.is_person(token.word)) and is_called(tokens, index, index + 1):
                noun = Mention("noun", token.word, lexicon.sex_of(token.word), told=False)
                turn.called.append(Mention("name", who.id, who.sex) if who else noun)
            elif who:
                turn.spoken_of.add(who.id)
        del turn.called[3:]


def _introduces(speech: str) -> bool:
    return bool(re.search(r"\b(?:I am|I['’]m|[Mm]y name is) [A-Z]", speech))


def _is_another(last: Turn, turn: Turn) -> bool:
    """Whether a paragraph's later quotation may be someone else's."""
    own, others = (
        [each.clues[name] for name in ("tag", "lead", "beat") if name in each.clues] for each in (turn, last)
    )
    if not own or not others:
        return bool(own) and own[0] is not last.clues.get("after")
    return any(_differ(new, others[0], "tag" in turn.clues) for new in own)


def _differ(new: Mention, old: Mention, tagged: bool) -> bool:
    if new.how != "pronoun":
        return new.who != old.who
    # "Said the other."
    stranger = tagged and new.sex == "unknown" and old.how != "pronoun"
    return stranger or {new.sex, old.sex} == {"female", "male"} or old.who == MYSELF
