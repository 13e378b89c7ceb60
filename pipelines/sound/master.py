"""Brings a mix of any length to the loudness that podcasts ask for."""

import tempfile
from collections.abc import Callable, Iterable, Iterator
from typing import IO, NamedTuple, Self

import numpy as np
import soundfile
import soxr
from scipy import ndimage

from pipelines.models.contracts import Floats
from pipelines.sound.audio import MIX_RATE
from pipelines.sound.loudness import HOP, SILENCE, Power, hops, integrated, tenths

TARGET_LUFS = -16
# The limiter closes and opens over this many hops: longer than a period of the deepest voice.
_REACH = 18
_OVERSAMPLING = 4
_BLOCK_HOPS = 4500
BLOCK = HOP * _BLOCK_HOPS
# A hop's power and its peak.
_HOP_BYTES = 8
# Gives a stereo mix each time that it is called: once to measure and once to write, so that it is never held whole.
Blocks = Callable[[], Iterable[Floats]]


class Level(NamedTuple):
    lufs: float
    # The true peak, in decibels.
    peak: float


# A decibel under the peak that hosts allow, since encoding adds some.
AIM = Level(TARGET_LUFS, -2.2)


class Gain:
    """What mastering does at each moment of a mix. With `decibels` it is raised by that much and only limited."""

    def __init__(self, blocks: Iterable[Floats], decibels: float | None = None, aim: Level = AIM) -> None:
        self._blocks, self._fixed, self._aim = blocks, decibels, aim

    def __enter__(self) -> Self:
        # An audiobook's measurements come to gigabytes.
        self._measured = tempfile.SpooledTemporaryFile(2**20)
        meter = Power(2)
        for block in _whole_blocks(self._blocks):
            self._measured.write(np.stack([meter(block), _peaks(block)], axis=1, dtype=np.float32).tobytes())
        self._hops, self._decibels = self._measured.tell() // _HOP_BYTES, self._fixed or 0.0
        # After the first round, what the limiter takes off is made up.
        for _ in range(5 if self._fixed is None else 0):
            if (level := self._level()) <= SILENCE or abs(self._aim.lufs - level) < 0.01:
                break
            self._decibels += self._aim.lufs - level
        return self

    def __exit__(self, *_: object) -> None:
        self._measured.close()

    def applied(self, block: Floats, at: int) -> Floats:
        """To the mix's samples from `at` on, or to any part of them."""
        curve = self._curve(at // HOP, (at + len(block)) // HOP + 2)
        gains = np.interp((np.arange(len(block)) + at % HOP) / HOP, np.arange(len(curve)), curve)
        return block * gains.astype(np.float32)[:, None]

    def _level(self) -> float:
        spans = ((first, first + _BLOCK_HOPS) for first in range(0, self._hops, _BLOCK_HOPS))
        return integrated(
            np.concatenate([tenths(self._read(*span)[:, 0] * self._curve(*span) ** 2) for span in spans])
        )

    def _curve(self, first: int, last: int) -> Floats:
        """The gain at each hop. It is smoothed over less than it looks ahead, so it is down before a peak comes."""
        before = min(first, 3 * _REACH)
        peaks = self._read(first - before, last + 3 * _REACH)[:, 1]
        allowed = np.minimum(
            10 ** (self._decibels / 20), 10 ** (self._aim.peak / 20) / np.maximum(peaks, 1e-9)
        )
        lowest = ndimage.minimum_filter1d(allowed, 2 * _REACH + 3)
        curve = ndimage.uniform_filter1d(ndimage.uniform_filter1d(lowest, _REACH + 1), _REACH + 1)
        return curve[before : before + last - first]

    def _read(self, first: int, last: int) -> Floats:
        self._measured.seek(first * _HOP_BYTES)
        return np.frombuffer(self._measured.read((last - first) * _HOP_BYTES), np.float32).reshape(-1, 2)


def mastered(blocks: Blocks, decibels: float | None = None, aim: Level = AIM) -> Iterator[Floats]:
    with Gain(blocks(), decibels, aim) as gain:
        for index, block in enumerate(_whole_blocks(blocks())):
            yield gain.applied(block, index * BLOCK)


def master(blocks: Blocks, file: IO[bytes], decibels: float | None = None) -> None:
    """As a FLAC, for the library."""
    with soundfile.SoundFile(file, "w", MIX_RATE, 2, "PCM_16", format="FLAC") as out:
        for block in mastered(blocks, decibels):
            out.write(block)


def _whole_blocks(pieces: Iterable[Floats]) -> Iterator[Floats]:
    held = np.zeros((0, 2), np.float32)
    for piece in pieces:
        held = np.concatenate([held, piece])
        while len(held) >= BLOCK:
            yield held[:BLOCK]
            held = held[BLOCK:]
    if len(held):
        yield held


def _peaks(block: Floats) -> Floats:
    """Of each hop, between the samples too."""
    fine = soxr.resample(block, MIX_RATE, MIX_RATE * _OVERSAMPLING, quality="MQ")
    return np.maximum(np.abs(hops(fine, HOP * _OVERSAMPLING)).max(axis=1), np.abs(hops(block)).max(axis=1))
