"""An MP4 that turns the pages and lights each word as it is said."""

import heapq
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from itertools import pairwise
from pathlib import Path
from typing import IO

import av
import numpy as np
from PIL import Image

from pipelines.sound.audio import MIX_RATE
from studio.publish.publication import Preview, Publication
from studio.publish.setting.measure import ems
from studio.publish.setting.pictures import jpeg
from studio.publish.sound.audio import encode, first_mix
from studio.publish.sound.chapters import Chapter, chapters
from studio.publish.sound.programme import BETWEEN, Item, Programme
from studio.publish.video import mp4
from studio.publish.video.frames import Frame, Frames
from studio.sheet import Sheet

# In seconds. A page turns a little before its first word, and a word stays lit across a short pause.
_TITLE, _CREDITS, _AFTER_PAGE, _EARLY, _HELD = 3.5, 6, 1.4, 0.4, 0.3
# A page with no voice stays for as long as a child takes to read it.
_GLANCE, _EMS_A_SECOND = 3, 5


def write_video(publication: Publication, file: IO[bytes]) -> None:
    programme, frames = Programme(publication, complete=False, head=_TITLE, gap=_gap), Frames(publication)
    credits = frames.credits(programme.credits())
    parts = chapters(programme)
    programme.length += _CREDITS * len(credits) * MIX_RATE
    parts.append(Chapter("Credits", parts[-1].end, programme.seconds))
    # FFmpeg moves the index to the front by opening the file again, which takes a name.
    with tempfile.TemporaryDirectory(dir=publication.book.library.home) as folder:
        path = Path(folder, "video.mp4")
        with ExitStack() as opened:
            container = opened.enter_context(av.open(str(path), "w", options={"movflags": "+faststart"}))
            shots = _shots(programme, frames, credits, parts[-1].start)
            tracks = [mp4.pictures(mp4.picture_stream(container), shots, programme.seconds)]
            if any(item.media for item in programme.items):
                encode(programme, sound := opened.enter_context(Path(folder, "sound").open("w+b")), "aac")
                sound.seek(0)
                source = opened.enter_context(av.open(sound, "r"))
                tracks.append(mp4.copied(source, container.add_stream_from_template(source.streams.audio[0])))
                tracks.append(mp4.subtitles(mp4.subtitle_stream(container), programme))
            mp4.describe(container, programme, parts)
            for packet in heapq.merge(*tracks, key=lambda packet: (packet.pts or 0) * packet.time_base):
                container.mux(packet)
        with path.open("r+b") as written:
            mp4.subtitles_off(written)
            shutil.copyfileobj(written, file)


def preview(publication: Publication) -> Preview:
    frames, sheets = Frames(publication), publication.sheets[:3]
    shown = [frames.title, *(frames.of(sheet)[0] for sheet in sheets)]
    return Preview(
        pictures=[jpeg(Image.fromarray(frame.lit(next(iter(frame.words), None)))) for frame in shown],
        audio=first_mix(publication),
    )


def _gap(sheet: Sheet, seconds: float) -> float:
    if not seconds:
        return _GLANCE + ems(sheet.revision.text) / _EMS_A_SECOND
    return BETWEEN if sheet.book.story.form == "drama" else _AFTER_PAGE


def _shots(programme: Programme, frames: Frames, credits: Sequence[Frame], last: float) -> Iterator[mp4.Shot]:
    yield 0, frames.title, None
    for item in programme.items:
        programme.publication.report("Setting the pages", int(item.start), int(programme.seconds))
        yield from _page(item, frames.of(item.sheet) if item.sheet and not item.place else [frames.title])
    yield from ((last + _CREDITS * at, frame, None) for at, frame in enumerate(credits))


def _page(item: Item, frames: Sequence[Frame]) -> Iterator[mp4.Shot]:
    turns, said = {0: -_EARLY}, 0.0
    for at, frame in enumerate(frames):
        if frame.words:
            turns.setdefault(at, min(frame.words[0].start, max(said, frame.words[0].start - _EARLY)))
            said = frame.words[-1].end
    turns[len(frames)] = item.end - item.start - _EARLY
    # Frames with nothing heard on them share the time between those around them.
    edges = np.interp(range(len(frames) + 1), list(turns), list(turns.values()))
    for frame, (first, last) in zip(frames, pairwise(edges), strict=True):
        yield item.start + first, frame, None
        for word, following in zip(frame.words, [*(w.start for w in frame.words[1:]), last], strict=False):
            yield item.start + word.start, frame, word
            if following - word.end > _HELD:
                yield item.start + word.end + _HELD / 2, frame, None
