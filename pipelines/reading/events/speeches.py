"""What a speech brings about. What it says is no fact, but it may be a promise, or news to its hearers."""

import re
from collections.abc import Iterator, Sequence

from pipelines.reading.events import words
from pipelines.reading.events.knowledge import is_revelation, is_rule
from pipelines.reading.events.referents import Referents
from pipelines.reading.events.telling import Telling, told
from pipelines.reading.events.threads import spoken_threads
from pipelines.reading.tokens import sentences
from story.cast import Cast, Character
from story.event import Event
from story.page import Line

DIRECTION = re.compile(r"[(\[]([^()\[\]]*)[)\]]")


def heard(line: Line, speaker: Character, hearers: Sequence[str], cast: Cast) -> Iterator[Event]:
    for piece in DIRECTION.split(line.words)[::2]:
        for said in sentences(piece):
            # Most speech has none of these words, and needs no closer reading.
            if words.listed("worth_hearing").isdisjoint(re.findall(r"[a-z]+", said.lower())):
                continue
            if (telling := told(said, line, cast)) and not telling.asks:
                Referents(cast).read(telling.sentence)
                yield from spoken_threads(speaker, telling)
                yield from _news(speaker, hearers, telling) if line.scripted else ()


def _news(speaker: Character, hearers: Sequence[str], telling: Telling) -> Iterator[Event]:
    if is_revelation(telling) or is_rule(telling):
        value = f"{speaker.name} says “{' '.join(telling.text.split())}”"
        yield from (telling.event("learn", who=who, value=value) for who in hearers)
