"""An MP4 that turns the pages and lights each word as it is said."""

import heapq
import math
import mmap
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import chain, pairwise
from pathlib import Path
from typing import IO

import av
import numpy as np
from av.container import OutputContainer
from av.stream import Stream
from av.video.frame import PictureType
from av.video.reformatter import VideoReformatter
from babel.core import get_global
from PIL import Image

from pipelines.sound.audio import MIX_RATE
from pipelines.sound.encoding import packets, sound_stream
from studio.publish.captions import captions, one_row
from studio.publish.chapters import Chapter, chapters
from studio.publish.frames import HEIGHT, WIDTH, Frame, Frames, Lit
from studio.publish.measure import ems
from studio.publish.pictures import jpeg
from studio.publish.programme import BETWEEN, Item, Programme, mix_of, silence
from studio.publish.publication import Preview, Publication
from studio.sheet import Sheet

# In seconds. A page turns a little before its first word, and a word stays lit across a short pause.
_TITLE, _CREDITS, _AFTER_PAGE, _EARLY, _HELD = 3.5, 6, 1.4, 0.4, 0.3
# A page with no voice stays for as long as a child takes to read it.
_GLANCE, _EMS_A_SECOND = 3, 5
# A frame is written only when something changes, or after this many ticks, for players that seek by frames.
_TICKS, _LONGEST, _KEY_EVERY = 25, 25, 250
_MILLISECOND = Fraction(1, 1000)
_BT709 = 1
_X264 = {
    "preset": "veryfast",
    "tune": "stillimage,zerolatency",
    "qp": "25",
    "profile": "main",
    "level": "3.1",
}
_SUBTITLE_STYLE = (
    b"[V4+ Styles]\nFormat: Name, Fontname, Fontsize, PrimaryColour\nStyle: Default,Arial,16,&Hffffff\n"
)
# From this second on: a frame, and the word that is lit on it.
Shot = tuple[float, Frame, Lit | None]


def write_video(publication: Publication, file: IO[bytes]) -> None:
    programme, frames = Programme(publication, complete=False, head=_TITLE, gap=_gap), Frames(publication)
    credits = frames.credits(programme.credits())
    end = programme.seconds + _CREDITS * len(credits)
    # FFmpeg moves the index to the front by opening the file again, which takes a name.
    with tempfile.TemporaryDirectory(dir=publication.book.library.home) as folder:
        with av.open(
            str(path := Path(folder, "video.mp4")), "w", options={"movflags": "+faststart"}
        ) as container:
            video, sound, subtitles = _streams(container, programme, end)
            heard = chain(programme.mastered(), silence(round(end * MIX_RATE) - programme.length))
            tracks = (
                _pictures(video, _shots(programme, frames, credits), end),
                packets(sound, heard),
                _subtitles(subtitles, programme),
            )
            for packet in heapq.merge(*tracks, key=lambda packet: (packet.pts or 0) * packet.time_base):
                container.mux(packet)
        with path.open("r+b") as written:
            _subtitles_off(written)
            shutil.copyfileobj(written, file)


def preview(publication: Publication) -> Preview:
    frames, sheets = Frames(publication), publication.sheets[:3]
    shown = [frames.title, *(frames.of(sheet)[0] for sheet in sheets)]
    return Preview(
        pictures=[jpeg(Image.fromarray(frame.lit(next(iter(frame.words), None)))) for frame in shown],
        audio=next(filter(None, map(mix_of, sheets)), None),
    )


def _gap(sheet: Sheet, seconds: float) -> float:
    if not seconds:
        return _GLANCE + ems(sheet.revision.text) / _EMS_A_SECOND
    return BETWEEN if sheet.book.story.form == "drama" else _AFTER_PAGE


def _shots(programme: Programme, frames: Frames, credits: Sequence[Frame]) -> Iterator[Shot]:
    yield 0, frames.title, None
    for item in programme.items:
        if not item.media:
            # Elsewhere it is the sound that tells the progress.
            programme.publication.report("Setting a silent page", int(item.start), int(programme.seconds))
        yield from _page(item, frames.of(item.sheet) if item.sheet and not item.place else [frames.title])
    yield from ((programme.seconds + _CREDITS * at, frame, None) for at, frame in enumerate(credits))


def _page(item: Item, frames: Sequence[Frame]) -> Iterator[Shot]:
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


def _pictures(stream: av.VideoStream, shots: Iterator[Shot], end: float) -> Iterator[av.Packet]:
    """Each shot's tick comes from the programme's own clock, so no rounding adds up."""
    reformatter, tick, key, keyed = VideoReformatter(), 0, 0, None
    _, frame, word = next(shots)
    for following in chain(shots, [(end, frame, None)]):
        if (until := round(following[0] * _TICKS)) > tick:
            picture = reformatter.reformat(
                av.VideoFrame.from_ndarray(frame.lit(word), "rgb24"), format="yuv420p", dst_colorspace=_BT709
            )
            picture.time_base = Fraction(1, _TICKS)
            for picture.pts in range(tick, until, _LONGEST):
                fresh = frame is not keyed or picture.pts - key >= _KEY_EVERY
                picture.pict_type = PictureType.I if fresh else PictureType.NONE
                key, keyed = picture.pts if fresh else key, frame
                for packet in stream.encode(picture):
                    packet.duration = min(_LONGEST, until - picture.pts)
                    yield packet
            tick = until
        _, frame, word = following
    yield from stream.encode(None)


def _subtitles(stream: Stream, programme: Programme) -> Iterator[av.Packet]:
    """In a drama, a speaker is named as they come in."""
    named, speaker, shown = programme.publication.book.story.form == "drama", "", 0
    for caption in captions(programme):
        words = "\n".join(caption.rows)
        if words and named and caption.speaker != speaker:
            words, speaker = f"{one_row(caption.speaker)}: {words}", caption.speaker
        text = "\n".join(filter(None, (caption.sound, words))).encode()
        start, end = max(shown, round(caption.start * 1000)), math.floor(caption.end * 1000)
        if end > start:
            packet, shown = av.Packet(len(text).to_bytes(2) + text), end
            packet.stream, packet.time_base = stream, _MILLISECOND
            packet.pts, packet.dts, packet.duration = start, start, end - start
            yield packet


def _streams(
    container: OutputContainer, programme: Programme, end: float
) -> tuple[av.VideoStream, av.AudioStream, Stream]:
    publication = programme.publication
    video = container.add_stream("libx264", _TICKS, _X264)
    video.width, video.height, video.pix_fmt = WIDTH, HEIGHT, "yuv420p"
    codec = video.codec_context
    codec.colorspace = codec.color_primaries = codec.color_trc = _BT709
    sound, subtitles = sound_stream(container), container.add_stream("mov_text")
    subtitles.codec_context.subtitle_header, subtitles.time_base = _SUBTITLE_STYLE, _MILLISECOND
    sound.metadata["language"] = subtitles.metadata["language"] = _three_letters(
        publication.book.story.tongue
    )
    container.metadata.update(
        title=one_row(publication.title),
        artist=one_row(publication.book.imprint.author),
        comment=one_row(" ".join(programme.credits())),
    )
    container.set_chapters(
        [
            {
                "id": at,
                "start": round(start * 1000),
                "end": round(last * 1000),
                "time_base": _MILLISECOND,
                "metadata": {"title": title},
            }
            for at, (title, start, last) in enumerate(
                [*chapters(programme), Chapter("Credits", programme.seconds, end)]
            )
        ]
    )
    return video, sound, subtitles


def _three_letters(language: str) -> str:
    """Of a language's codes, MP4 takes the one from its own name: `deu`, not `ger`."""
    codes = sorted(
        code for code, short in get_global("language_aliases").items() if short == language and len(code) == 3
    )
    return max(codes, key=lambda code: (code[:2] == language, code[0] == language[0]), default=language)


def _subtitles_off(file: IO[bytes]) -> None:
    """FFmpeg switches the track on, and players would print it over the same words. The viewer can still choose it."""
    with mmap.mmap(file.fileno(), 0) as mp4:
        header = mp4.rfind(b"tkhd", 0, mp4.find(b"hdlr" + bytes(8) + b"sbtl"))
        # The last of its flags' bits says that a track is enabled.
        mp4[header + 7] &= ~1
