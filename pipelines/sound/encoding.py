"""Streams a master into an MP3 or an MP4's sound track."""

from array import array
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import IO, Literal

import av
import numpy as np
import soxr
from av.container import OutputContainer

from pipelines.models.contracts import Floats
from pipelines.sound.audio import MIX_RATE
from pipelines.sound.loudness import Power, integrated, tenths
from pipelines.sound.master import Level

Codec = Literal["aac", "mp3"]
_BIT_RATE = 160_000
# Noise substitution, temporal shaping and intensity stereo save bits, and can raise a peak by 4 dB.
# The fast coder takes half the time, and moves the peaks less than the default.
_AAC = {"aac_coder": "fast", "aac_pns": "0", "aac_tns": "0", "aac_is": "0"}


def sound_stream(container: OutputContainer, codec: Codec = "aac") -> av.AudioStream:
    stream = container.add_stream(codec, MIX_RATE, _AAC if codec == "aac" else {})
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


def level_of(file: IO[bytes], on_second: Callable[[int], None]) -> Level:
    """Of what was encoded, as a listener gets it."""
    file.seek(0)
    seconds = av.AudioResampler("fltp", "stereo", MIX_RATE, frame_size=MIX_RATE)
    finer, meter, power, peak = soxr.ResampleStream(MIX_RATE, 4 * MIX_RATE, 2), Power(2), array("f"), 1e-9
    with av.open(file, "r") as container:
        frames = (
            each for frame in chain(container.decode(audio=0), [None]) for each in seconds.resample(frame)
        )
        for second, frame in enumerate(frames):
            on_second(second)
            block = np.ascontiguousarray(frame.to_ndarray().T, np.float32)
            power.extend(tenths(meter(block)))
            peak = np.abs(finer.resample_chunk(block)).max(initial=peak)
    return Level(integrated(np.array(power)), 20 * float(np.log10(peak)))
