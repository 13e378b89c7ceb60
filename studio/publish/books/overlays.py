"""Which stretch of sound is played for each word of the EPUB."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from studio.publish.books.leaves import Leaf, Plate, Words
from studio.publish.books.narration import LOOK_SECONDS, seconds_of
from studio.sheet import Sheet

SILENCE = "silence"


class Clip(NamedTuple):
    # The id of a word or a picture on its leaf, the sound file's name, and milliseconds in that file.
    target: str
    sound: str
    begin: int
    end: int


class _Mark(NamedTuple):
    sheet: Sheet
    leaf: int
    target: str
    start: int


def overlays(leaves: Sequence[Leaf]) -> list[list[Clip]]:
    """For each leaf. A clip lasts until the next begins, since a player skips whatever lies between them."""
    clips: list[list[Clip]] = [[] for _ in leaves]
    for sheet, group in groupby(_marks(leaves), lambda mark: mark.sheet):
        if not (mix := sheet.track.mix):
            continue
        marks, begin = list(group), 0
        last = int(seconds_of(sheet, mix) * 1000)
        for mark, end in zip(marks, [*(min(mark.start, last) for mark in marks[1:]), last], strict=True):
            if end > begin:
                clips[mark.leaf].append(Clip(mark.target, str(sheet.number), begin, end))
                begin = end
    if any(clips):
        # A player would pass over a wordless page.
        for leaf, own in zip(leaves, clips, strict=True):
            if not own and (plates := [i for i, item in enumerate(leaf.items) if isinstance(item, Plate)]):
                own.append(Clip(f"i{plates[0]}", SILENCE, 0, LOOK_SECONDS * 1000))
    return clips


def _marks(leaves: Sequence[Leaf]) -> Iterator[_Mark]:
    """The ids are those that epub/leaf.xhtml gives."""
    for number, leaf in enumerate(leaves):
        for index, item in enumerate(leaf.items):
            if isinstance(item, Words) and item.sheet:
                for place, piece in enumerate(item.paragraph.pieces):
                    if piece.heard:
                        yield _Mark(item.sheet, number, f"i{index}w{place}", round(piece.heard[0] * 1000))
