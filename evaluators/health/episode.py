"""An episode as the metrics see it: its words, and what the meters and the ledger have said of its pages."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from evaluators.health.measure import Quote
from evaluators.health.words import (
    Feeling,
    feelings_in,
    habits_in,
    pointed_at,
    subject,
    tally,
    thing,
    words_of,
)
from pipelines.reading.tokens import sentences
from story.fact import Fact
from story.score import Finding


class Said(NamedTuple):
    """A line. `speaker` is a name, so that two stories can share it, and is empty where it is a guess."""

    page: str
    line: str
    text: str
    speaker: str = ""

    def quoted(self, label: str = "") -> Quote:
        return Quote.of(self.text, self.page, self.line, label)


@dataclass(frozen=True)
class Page:
    id: str
    lines: tuple[Said, ...]
    direction: str = ""
    # Whether the direction meter found that the page tells it. None until it has judged.
    as_directed: bool | None = None
    # Whether its events are in the ledger, and the opening facts of the threads that it opens and pays off.
    read: bool = False
    opens: tuple[Fact, ...] = ()
    closes: tuple[Fact, ...] = ()
    # Whether the world has any rule by now.
    ruled: bool = False
    # Whether the continuity meter has run on it, and what it found: None if it has not, or could not judge.
    checked: bool = False
    findings: tuple[Finding, ...] | None = None


@dataclass(frozen=True)
class Episode:
    # As it stands in a sentence: "episode 14", "pages 9–16".
    name: str
    pages: tuple[Page, ...]
    language: str = "en"
    # The words of the cast's names, which are no theme and no motif.
    names: frozenset[str] = frozenset()

    @cached_property
    def lines(self) -> list[Said]:
        return [line for page in self.pages for line in page.lines]

    @cached_property
    def line_words(self) -> list[list[str]]:
        return [words_of(line.text) for line in self.lines]

    @cached_property
    def words(self) -> list[str]:
        return [word for words in self.line_words for word in words]

    @cached_property
    def subjects(self) -> Counter[str]:
        return tally(subject, self.words, self.names)

    @cached_property
    def things(self) -> Counter[str]:
        return tally(thing, self.words, self.names)

    @cached_property
    def sure_things(self) -> Counter[str]:
        return tally(thing, pointed_at(self.words), self.names)

    @cached_property
    def feelings(self) -> list[list[Feeling]]:
        """Those of each scene."""
        return [
            feelings_in(self.words[scene.start : scene.stop], self.names) for scene in self.stretches(6, 40)
        ]

    @cached_property
    def speeches(self) -> dict[str, list[tuple[Said, list[str]]]]:
        """Each speaker's lines, with the words and habits of each."""
        found = defaultdict(list)
        for line, words in zip(self.lines, self.line_words, strict=True):
            if line.speaker and words:
                found[line.speaker].append((line, [*words, *habits_in(line.text)]))
        return dict(found)

    @cached_property
    def voices(self) -> dict[str, Counter[str]]:
        return {
            who: Counter(word for _, words in lines for word in words) for who, lines in self.speeches.items()
        }

    def stretches(self, most: int, shortest: int) -> list[range]:
        """Equal runs of `words`. Pages are too uneven to stand for scenes."""
        length = len(self.words)
        count = min(most, length // shortest)
        return [range(length * index // count, length * (index + 1) // count) for index in range(count)]

    def sentences(self, within: range | None = None) -> Iterator[Said]:
        """All, or those of the lines that reach into a stretch."""
        start = 0
        for line, words in zip(self.lines, self.line_words, strict=True):
            if not within or (start < within.stop and start + len(words) > within.start):
                yield from (line._replace(text=sentence) for sentence in sentences(line.text))
            start += len(words)
