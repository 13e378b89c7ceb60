"""Gathers quotations into turns, each with what the text around it tells of its speaker."""

import re
import sys
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from pipelines.reading import lexicon
from pipelines.reading.clauses import MYSELF, Mention, is_called, mentions
from pipelines.reading.tags import Tag, tag_after, tag_before
from pipelines.reading.tokens import at, tokenize
from story.cast import Cast
from story.page import Delivery, Line

# In words of narration. More than the first is a pause in the talk, and more than the second may end it.
_PAUSE, _BREAK = 50, 250
# A turn pushes what came before it this many words into the past.
_TURN_LENGTH = 6
# Of a speech, so many words show its speaker’s habits.
_SAMPLED = 60
_SILENT = re.compile(
    r"\b(?:(?:said|answered|replied) nothing|no (?:answer|reply|response)|(?:was|remained|kept) silent"
    r"|(?:not|n['’]t) (?:answer|reply|speak|say anything))\b"
)
_CLOSED = re.compile(r"""["”’'»«“›‹」』][\W_]*$""")


@dataclass(eq=False)
class Turn:
    """What one speaker says in one paragraph."""

    lines: list[int]
    # What parts it from the turn before: see `gaps` in speakers.yaml.
    gap: str
    # How many of the narration's mentions come before it, and how many words.
    mark: int
    place: int
    # By their names under `clues` in speakers.yaml.
    clues: dict[str, Mention] = field(default_factory=dict)
    called: list[Mention] = field(default_factory=list)
    spoken_of: set[str] = field(default_factory=set)
    words: set[str] = field(default_factory=set)
    manner: str = "plain"
    asks: bool = False


class _Sentence(NamedTuple):
    mentions: list[Mention]
    after: Tag | None = None
    before: Tag | None = None
    # Its subject does not answer.
    silent: bool = False

    @property
    def subjects(self) -> list[Mention]:
        found = [mention for mention in self.mentions if mention.role == "subject"]
        # "Bo’s eyes shone."
        return found or [m for m in self.mentions[:1] if m.role == "owner" and m.start < 2]


class Conversation:
    def __init__(self, lines: Sequence[Line], chapters: Collection[int], cast: Cast, english: bool) -> None:
        """`chapters` holds the index of each one's first line."""
        self.turns: list[Turn] = []
        # Each mention in the narration, after so many words.
        self.told: list[tuple[int, Mention]] = []
        self.deliveries: dict[int, Delivery] = {}
        self._lines, self._cast, self._english = lines, cast, english
        self._sentences = {i: self._read(i) for i, line in enumerate(lines) if line.kind == "narration"}
        self._place = 0
        new_chapter = True
        for index, line in enumerate(lines):
            new_chapter |= index in chapters
            if line.kind == "dialogue":
                self._hear(index, new_chapter)
                new_chapter = False
            elif line.kind == "narration":
                self.told += [(self._place, mention) for mention in self._sentences[index].mentions]
                self._place += len(line.text) // 6

    def _read(self, index: int) -> _Sentence:
        line = self._lines[index]
        tokens = tokenize(line.words.replace("_", " "), self._cast)
        found = mentions(tokens, self._english)
        leads = self._is_quotation(index + 1)
        after = None
        if self._is_quotation(index - 1) and (not self._starts_paragraph(index) or line.words[:1].islower()):
            leads_on = leads and not line.words.endswith((".", "!", "?", "。", "।"))
            after = tag_after(self._lines[index - 1].words, tokens, found, leads_on, self._english)
        before = tag_before(tokens, found, self._english) if leads else None
        return _Sentence(found, after, before, bool(_SILENT.search(line.words[:80])))

    def _is_quotation(self, index: int) -> bool:
        return (
            0 <= index < len(self._lines)
            and self._lines[index].kind == "dialogue"
            and not self._lines[index].label
        )

    def _starts_paragraph(self, index: int) -> bool:
        if not 0 < index < len(self._lines):
            return True
        text = self._lines[index - 1].text
        return "\n" in text[len(text.rstrip()) :]

    def _run(self, index: int, step: int) -> list[_Sentence]:
        """The narration from here to the paragraph's edge or the next quotation, nearest first."""
        run = []
        while index in self._sentences and len(run) < 5:
            run.append(self._sentences[index])
            if self._starts_paragraph(index + (step > 0)):
                break
            index += step
        return run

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
        if not words[:1].isalnum() and words[0] not in "—–―-" and not _CLOSED.search(words) and told < _PAUSE:
            return "open"
        if told > _PAUSE * 2 and not any(map(self._starts_paragraph, range(previous + 1, index + 1))):
            return "pause"
        if told > _BREAK:
            return "break"
        paragraphs = sum(map(self._starts_paragraph, range(previous + 1, index + 1)))
        if not paragraphs:
            return "within" if between else "next"
        if paragraphs == 1 and told <= _PAUSE:
            return "next" if told < 12 else "near"
        return "aside" if told <= _PAUSE else "pause"

    def _find_clues(self, turn: Turn, index: int) -> None:
        line, nothing = self._lines[index], _Sentence([])
        if who := self._cast.get(line.speaker):
            turn.clues["tag"] = Mention("name", who.id, who.sex)
            return
        found = (
            self._sentences.get(index + 1, nothing).after,
            self._sentences.get(index - 1, nothing).before,
        )
        if tag := max(filter(None, found), key=lambda tag: (bool(tag.who), tag.sure), default=None):
            self.deliveries[index], turn.manner = tag.delivery, tag.manner
            if tag.who:
                turn.clues["tag" if tag.sure else "lead"] = tag.who
            if tag.to:
                turn.clues["to"] = tag.to
        sides = {
            "earlier" if self._starts_paragraph(index) else "beat": self._run(index - 1, -1),
            "later" if self._starts_paragraph(index + 1) else "after": self._run(index + 1, 1),
        }
        if turn.gap in ("next", "near"):
            # The tail of the paragraph before belongs to its own speaker.
            sides.pop("earlier", None)
        if self._opens_turn(index + 1, sides.get("later", [])):
            sides.pop("later", None)
        for name, run in sides.items():
            if beat := next(
                (
                    each
                    for each in run
                    if each.subjects and not each.after and not (tag and each.before is tag)
                ),
                None,
            ):
                subject = beat.subjects[-1 if name == "beat" and not beat.silent else 0]
                turn.clues["silent" if beat.silent and name in ("earlier", "beat") else name] = subject
        # "Tom rose." on one row, and "he said" on the next.
        if "earlier" in turn.clues and tag and tag.who and tag.who.how == "pronoun":
            turn.clues["taken up"] = turn.clues["earlier"]

    def _opens_turn(self, index: int, run: list[_Sentence]) -> bool:
        return self._is_quotation(index + len(run)) and not self._starts_paragraph(index + len(run))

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
                noun = Mention("noun", token.word, lexicon.sex_of(token.word))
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
