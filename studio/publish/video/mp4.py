"""The tracks of an MP4, each as packets in the order in which they are due."""

import math
import mmap
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import chain
from typing import IO

import av
from av.container import InputContainer, OutputContainer
from av.stream import Stream
from av.video.frame import PictureType
from av.video.reformatter import VideoReformatter
from babel.core import get_global

from studio.publish.sound.captions import captions
from studio.publish.sound.chapters import Chapter, mark_chapters
from studio.publish.sound.programme import Programme
from studio.publish.text import one_row
from studio.publish.video.frames import HEIGHT, WIDTH, Frame, Lit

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


def picture_stream(container: OutputContainer) -> av.VideoStream:
    stream = container.add_stream("libx264", _TICKS, _X264)
    stream.width, stream.height, stream.pix_fmt = WIDTH, HEIGHT, "yuv420p"
    codec = stream.codec_context
    codec.colorspace = codec.color_primaries = codec.color_trc = _BT709
    return stream


def subtitle_stream(container: OutputContainer) -> Stream:
    stream = container.add_stream("mov_text")
    stream.codec_context.subtitle_header, stream.time_base = _SUBTITLE_STYLE, _MILLISECOND
    return stream


def copied(source: InputContainer, stream: av.AudioStream) -> Iterator[av.Packet]:
    for packet in source.demux(audio=0):
        if packet.size:
            packet.stream = stream
            yield packet


def pictures(stream: av.VideoStream, shots: Iterator[Shot], end: float) -> Iterator[av.Packet]:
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


def subtitles(stream: Stream, programme: Programme) -> Iterator[av.Packet]:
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


def describe(container: OutputContainer, programme: Programme, chapters: Sequence[Chapter]) -> None:
    book = programme.publication.book
    for stream in container.streams:
        stream.metadata["language"] = _three_letters(book.story.tongue)
    container.metadata.update(
        title=one_row(programme.publication.title),
        artist=one_row(book.imprint.author),
        comment=one_row(" ".join(programme.credits())),
    )
    mark_chapters(container, chapters)


def _three_letters(language: str) -> str:
    """Of a language's codes, MP4 takes the one from its own name: `deu`, not `ger`."""
    codes = sorted(
        code for code, short in get_global("language_aliases").items() if short == language and len(code) == 3
    )
    return max(codes, key=lambda code: (code[:2] == language, code[0] == language[0]), default=language)


def subtitles_off(file: IO[bytes]) -> None:
    """FFmpeg switches the track on, and players would print it over the same words. The viewer can still choose it."""
    with mmap.mmap(file.fileno(), 0) as mp4:
        # A video with no sound has no subtitles.
        if (handler := mp4.find(b"hdlr" + bytes(8) + b"sbtl")) > 0:
            # The last bit of its header's flags says that a track is enabled.
            mp4[mp4.rfind(b"tkhd", 0, handler) + 7] &= ~1
