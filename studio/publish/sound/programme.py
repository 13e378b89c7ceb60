"""The running order of an export: the one clock for its sound, chapters, captions and stems."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soundfile

from pipelines.models.contracts import Floats
from pipelines.sound.audio import MIX_RATE
from pipelines.sound.master import AIM, BLOCK, Level, mastered
from story.bookend import Bookend, Place
from story.errors import NextleafError
from story.take import AUTHOR
from studio.publish.publication import Publication
from studio.publish.sound.bookends import bookend, finished
from studio.sheet import Sheet

# Seconds of silence before the first sound, and after each.
HEAD, BETWEEN = 0.3, 0.8
# Given a page and the seconds of its sound, which may be 0, the seconds of silence after it.
Gap = Callable[[Sheet, float], float]


@dataclass(frozen=True)
class Item:
    """A page, or the bookend in `place`. Its sound lasts from sample `first` to `last`, and it until `until`."""

    sheet: Sheet | None
    place: Place | None
    media: str | None
    first: int
    last: int
    until: int

    @property
    def start(self) -> float:
        return self.first / MIX_RATE

    @property
    def end(self) -> float:
        """When the next item starts."""
        return self.until / MIX_RATE


class Programme:
    """By default it is the publication's pages between the intro and the outro, which are made if need be.

    A page whose sound is missing or out of date is refused or, unless `complete`, silent.
    """

    def __init__(
        self,
        publication: Publication,
        sheets: Sequence[Sheet] | None = None,
        *,
        bookends: Sequence[Place] = ("intro", "outro"),
        complete: bool = True,
        head: float = HEAD,
        gap: Gap = lambda _, seconds: BETWEEN if seconds else 0,
    ) -> None:
        self.publication, self._media = publication, publication.book.library.media
        pages = publication.sheets if sheets is None else sheets
        if complete:
            _check(publication, pages)
        self.items: list[Item] = []
        self.length = round(head * MIX_RATE)
        made = {place: self._finished(place) for place in bookends if place != "disclosure"}
        if "disclosure" in bookends and is_synthetic([*pages, *filter(None, made.values())]):
            self._add_bookend("disclosure", self._finished("disclosure"))
        if "intro" in made:
            self._add_bookend("intro", made["intro"])
        for sheet in pages:
            length = self._length(media := sheet.track.mix)
            self._add(sheet, None, media, length, gap(sheet, length / MIX_RATE))
        if "outro" in made:
            self._add_bookend("outro", made["outro"])

    @property
    def seconds(self) -> float:
        return self.length / MIX_RATE

    @property
    def pages(self) -> list[tuple[Sheet, Item]]:
        return [(item.sheet, item) for item in self.items if item.sheet and not item.place]

    @property
    def sheets(self) -> list[Sheet]:
        """The pages, and the bookends that are scripts."""
        return [item.sheet for item in self.items if item.sheet]

    def credits(self) -> list[str]:
        return self.publication.credits(self.sheets)

    def blocks(self, label: str = "Measuring the sound") -> Iterator[Floats]:
        """The whole of it in stereo, not yet mastered."""
        at = 0
        for item in self.items:
            if item.media:
                yield from silence(item.first - at)
                at = item.first
                for block in soundfile.blocks(self._media.checked(item.media), BLOCK, dtype="float32"):
                    self.publication.report(label, at // MIX_RATE, self.length // MIX_RATE)
                    at += len(block)
                    yield block
        yield from silence(self.length - at)

    def mastered(self, aim: Level = AIM) -> Iterator[Floats]:
        labels = iter(("Measuring the sound", "Writing the sound"))
        return mastered(lambda: self.blocks(next(labels)), aim=aim)

    def _finished(self, place: Place) -> Sheet | None:
        return finished(self.publication.shift, self.publication.book.story.id, place)

    def _add_bookend(self, place: Place, sheet: Sheet | None) -> None:
        book = self.publication.book
        media = sheet.track.mix if sheet else bookend(book, place).media
        if place == "disclosure" and not sheet and place not in book.entries("bookend", Bookend):
            self._note(
                "Nextleaf cannot say in this language that the voices are synthetic. Give the disclosure words."
            )
        if media and not (self._media.has(media) and _is_a_mix(self._media.checked(media))):
            raise NextleafError(f"The {place}’s sound file is missing or damaged. Set the {place} again.")
        for cued in sheet.track.unmatched if sheet else ():
            self._note(f"Unmatched cue in the {place}: “{cued.cue.wanted}”.")
        if media:
            self._add(sheet, place, media, self._length(media), BETWEEN)

    def _add(
        self, sheet: Sheet | None, place: Place | None, media: str | None, length: int, gap: float
    ) -> None:
        first, self.length = self.length, self.length + length + round(gap * MIX_RATE)
        self.items.append(Item(sheet, place, media, first, first + length, self.length))

    def _note(self, note: str) -> None:
        if note not in self.publication.notes:
            self.publication.notes.append(note)

    def _length(self, media: str | None) -> int:
        return soundfile.info(self._media.checked(media)).frames if media else 0


def is_synthetic(sheets: Sequence[Sheet]) -> bool:
    return any(take.made.model != AUTHOR for sheet in sheets for _, take in sheet.track.clips or ())


def silence(length: int) -> Iterator[Floats]:
    return (np.zeros((min(BLOCK, length - at), 2), np.float32) for at in range(0, length, BLOCK))


def _is_a_mix(path: Path) -> bool:
    sound = soundfile.info(path)
    return (sound.samplerate, sound.channels) == (MIX_RATE, 2)


def _check(publication: Publication, sheets: Sequence[Sheet]) -> None:
    if lacking := [str(sheet.number) for sheet in sheets if sheet.track.has_sound and not sheet.track.mix]:
        pages = ", ".join(lacking[:12]) + f" and {len(lacking) - 12} more" * (len(lacking) > 12)
        raise NextleafError(
            f"Sound is missing or out of date on pages {pages}. Finish the episode, or run `nextleaf render`."
        )
    if not any(sheet.track.mix for sheet in sheets):
        raise NextleafError(f"“{publication.book.story.title}” has nothing to hear there.")
