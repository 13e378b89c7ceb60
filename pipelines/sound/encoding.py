"""Streams a master into an MP3 or an MP4's sound track."""

from collections.abc import Iterable, Iterator
from typing import Literal

import av
import numpy as np
from av.container import OutputContainer

from pipelines.models.contracts import Floats
from pipelines.sound.audio import MIX_RATE

_BIT_RATE = 160_000


def sound_stream(container: OutputContainer, codec: Literal["aac", "mp3"] = "aac") -> av.AudioStream:
    stream = container.add_stream(codec, MIX_RATE)
    stream.layout, stream.bit_rate = "stereo", _BIT_RATE
    return stream


def packets(stream: av.AudioStream, blocks: Iterable[Floats]) -> Iterator[av.Packet]:
    """To be muxed in turn. Each is due at `pts * time_base` seconds."""
    at = 0
    for block in blocks:
        frame = av.AudioFrame.from_ndarray(np.ascontiguousarray(block.T, np.float32), "fltp", "stereo")
        frame.sample_rate, frame.pts = MIX_RATE, at
        at += len(block)
        yield from stream.encode(frame)
    yield from stream.encode(None)
