"""A screenplay's heading says when it is, and puts each who speaks under it in its place."""

import re
from typing import Self

from pipelines.reading.events import words
from story.correction import Frame
from story.event import Event
from story.page import Line, Revision

_HEADING = re.compile(r"(?:INT|EXT|I/E)(?:\.?/EXT)?[. ]+(\w.*)", re.I)
_OPENS_SCENE = re.compile(r"\W*(?:\d|(?:scene|int|ext|i/e|flashback)\b)", re.I)
_DASH = re.compile(r"--+|[–—]| - ")
# It stands apart in the heading, unlike that in "END OF FLASHBACK" or "THE DREAM FACTORY".
_FRAME = re.compile(
    r"(?:^|[-–—(\[.:,])\s*(?:(flash[- ]?back)|(?:\w+['’]s )?dream(?: sequence)?)\s*(?:$|[-–—)\].:,])", re.I
)


def headed_frame(revision: Revision) -> Frame | None:
    """What a scene's heading says that it is."""
    heading = "".join(line.text.strip() for line in revision.lines[:1] if line.kind == "cue")
    if not (_OPENS_SCENE.match(heading) and (found := _FRAME.search(heading))):
        return None
    return "flashback" if found[1] else "dream"


class Scene:
    def __init__(self, line: Line, place: str, time: str) -> None:
        self._line, self._place, self._time = line, place, time
        self._present: set[str] = set()

    @classmethod
    def headed(cls, line: Line) -> Self | None:
        if not (heading := _HEADING.fullmatch(line.words)):
            return None
        place, *rest = (" ".join(part.lower().split()) for part in _DASH.split(heading[1]))
        common = (
            "place" in words.sorts(place.rpartition(" ")[2]) and place.count(" ") < 2 and "'" not in place
        )
        return cls(
            line, place if common else " ".join(map(str.capitalize, place.split())), rest[-1] if rest else ""
        )

    def time(self) -> list[Event]:
        hour = words.meanings("time of day").get(self._time)
        return (
            [
                Event(
                    kind="time",
                    attribute="time of day",
                    value=hour,
                    line=self._line.id,
                    quote=self._line.words,
                )
            ]
            if hour
            else []
        )

    def entrance(self, speech: Line) -> list[Event]:
        away = speech.delivery.treatment in ("telephone", "distant") or "V.O" in speech.text[: speech.label]
        if away or not speech.speaker or speech.speaker in self._present:
            return []
        self._present.add(speech.speaker)
        return [
            Event(
                kind="move", who=speech.speaker, value=self._place, line=self._line.id, quote=self._line.words
            )
        ]
