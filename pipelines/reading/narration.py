"""Reads the narration around a quotation: its tag, and who does something just before or after it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from pipelines.reading.clauses import Mention, mentions
from pipelines.reading.tags import Tag, tag_after, tag_before
from pipelines.reading.tokens import tokenize
from story.cast import Cast
from story.page import Line

# So many sentences on each side are read.
_REACH = 5
# In characters. A longer sentence is no gesture: "Bo shrugged."
_GESTURE = 120
_SILENT = re.compile(
    r"\b(?:(?:said|answered|replied) nothing|no (?:answer|reply|response)|(?:was|remained|kept) silent"
    r"|(?:not|n['’]t) (?:answer|reply|speak|say anything))\b"
)


class Sentence(NamedTuple):
    text: str
    mentions: list[Mention]
    # What it is to the quotation that it follows, and to the one that it leads into.
    after: Tag | None = None
    before: Tag | None = None

    @property
    def subjects(self) -> list[Mention]:
        found = [mention for mention in self.mentions if mention.role == "subject"]
        # "Bo’s eyes shone", and "This from Bo."
        alone = len(self.mentions) == 1 and len(self.text) < _GESTURE / 4
        return found or [m for m in self.mentions[:1] if (m.role == "owner" and m.start < 2) or alone]


class Narration:
    def __init__(self, lines: Sequence[Line], cast: Cast, english: bool) -> None:
        self._lines = lines
        self.sentences = {
            index: self._read(index, cast, english)
            for index, line in enumerate(lines)
            if line.kind == "narration"
        }

    def starts_paragraph(self, index: int) -> bool:
        if not 0 < index < len(self._lines):
            return True
        text = self._lines[index - 1].text
        return "\n" in text[len(text.rstrip()) :]

    def tag(self, index: int) -> Tag | None:
        after, before = self.sentences.get(index + 1), self.sentences.get(index - 1)
        found = filter(None, (after and after.after, before and before.before))
        return max(found, key=lambda tag: (bool(tag.who), tag.sure), default=None)

    def clues(self, index: int, follows_speech: bool) -> dict[str, Mention]:
        """By their names in speakers.yaml. `follows_speech` is whether the paragraph before has a speaker."""
        tag = self.tag(index)
        found = {"tag" if tag.sure else "lead": tag.who, "to": tag.to} if tag else {}
        earlier, later = self._run(index - 1, -1), self._run(index + 1, 1)
        inline = not self.starts_paragraph(index)
        if (inline or not follows_speech) and (beat := _beat(earlier, tag)):
            if _SILENT.search(beat.text[:_GESTURE]):
                found["silent"] = beat.subjects[0]
            elif inline:
                found["beat"] = beat.subjects[-1]
                found["gesture"] = (
                    beat.subjects[0] if len(earlier) < 3 and len(beat.text) < _GESTURE else None
                )
            else:
                found["earlier"] = beat.subjects[0]
                # "Tom rose." ends one paragraph, and "he said" is in the next.
                found["taken up"] = beat.subjects[0] if tag and tag.who and tag.who.how == "pronoun" else None
        following = index + 1 + len(later)
        if (beat := _beat(later, tag)) and not self.starts_paragraph(index + 1):
            found["after"] = beat.subjects[0]
        elif beat and (self.starts_paragraph(following) or not self._is_quotation(following)):
            found["later"] = beat.subjects[0]
        return {name: mention for name, mention in found.items() if mention}

    def _read(self, index: int, cast: Cast, english: bool) -> Sentence:
        words = self._lines[index].words
        tokens = tokenize(words.replace("_", " "), cast)
        found, leads, after = mentions(tokens, english), self._is_quotation(index + 1), None
        # What a full-width colon brought in has had its tag.
        brought_in = index > 1 and self._lines[index - 2].words.endswith("：")
        if (
            self._is_quotation(index - 1)
            and not brought_in
            and (not self.starts_paragraph(index) or words[:1].islower())
        ):
            leads_on = leads and not words.endswith((".", "!", "?", "。", "।"))
            after = tag_after(self._lines[index - 1].words, tokens, found, leads_on, english)
        return Sentence(words, found, after, tag_before(tokens, found, english) if leads else None)

    def _is_quotation(self, index: int) -> bool:
        return (
            0 <= index < len(self._lines)
            and self._lines[index].kind == "dialogue"
            and not self._lines[index].label
        )

    def _run(self, index: int, step: int) -> list[Sentence]:
        """The narration from here to the paragraph's edge or the next quotation, nearest first."""
        run: list[Sentence] = []
        while index in self.sentences and len(run) < _REACH:
            run.append(self.sentences[index])
            if self.starts_paragraph(index + (step > 0)):
                break
            index += step
        return run


def _beat(run: list[Sentence], tag: Tag | None) -> Sentence | None:
    """The nearest sentence in which someone acts, other than a tag."""
    plain = (each for each in run if not each.after and not (tag and each.before is tag))
    return next((each for each in plain if each.subjects), None)
