"""Loudness as ITU-R BS.1770 defines it, measured a block at a time."""

import numpy as np
from scipy import signal

from pipelines.models.contracts import Floats
from pipelines.sound.audio import MIX_RATE

# The standard's two filters at 48 kHz: a shelf for the head, then a high-pass.
_AT_48K = (
    ((1.53512485958697, -2.69169618940638, 1.19839281085285), (1, -1.69065929318241, 0.73248077421585)),
    ((1, -2, 1), (1, -1.99004745483398, 0.99007225036621)),
)
# Power is kept for each hop of this many samples, a whole number of which make a tenth of a second.
HOP = 49
_TENTH = MIX_RATE // 10 // HOP
SILENCE = -70.0


def _k_weighting() -> Floats:
    sections = []
    for numerator, denominator in _AT_48K:
        # Back through the bilinear transform at 48 kHz, and forward again at ours.
        zeros, poles, gain = signal.tf2zpk(numerator, denominator)
        warp = (MIX_RATE - 48_000) / (MIX_RATE + 48_000)
        moved = [(roots + warp) / (1 + warp * roots) for roots in (zeros, poles)]
        gain *= np.real(np.prod(1 + warp * zeros) / np.prod(1 + warp * poles))
        sections.append(signal.zpk2sos(*moved, gain)[0])
    return np.array(sections)


_K = _k_weighting()


class Power:
    """Call it with one block after another. Each but the last must be whole hops."""

    def __init__(self, channels: int) -> None:
        self._state = np.zeros((len(_K), 2, channels))

    def __call__(self, block: Floats) -> Floats:
        weighted, self._state = signal.sosfilt(_K, block.reshape(len(block), -1), axis=0, zi=self._state)
        return hops(np.square(weighted, out=weighted)).sum(axis=1).astype(np.float32) / HOP


def hops(block: Floats, size: int = HOP) -> Floats:
    """A row for each hop, with its samples of every channel."""
    return np.pad(block, ((0, -len(block) % size), (0, 0))).reshape(-1, size * block.shape[1])


def tenths(power: Floats) -> Floats:
    """The power of each tenth of a second, from that of each hop."""
    return np.pad(power, (0, -len(power) % _TENTH)).reshape(-1, _TENTH).mean(axis=1)


def integrated(power: Floats) -> float:
    """LUFS from `tenths`, leaving out the silences."""
    windows = _windows(power)
    for gate in (lambda: 10 ** ((SILENCE + 0.691) / 10), lambda: windows.mean() / 10):
        if not len(windows := windows[windows > gate()]):
            return SILENCE
    return _lufs(windows.mean())


def loudness(samples: Floats, *, loudest: bool = False) -> float:
    """Of a whole sound at the mix's rate or, for an effect that dies away, of its `loudest` moment."""
    meter, size = Power(samples[0].size), HOP * 4096
    power = tenths(np.concatenate([meter(samples[at : at + size]) for at in range(0, len(samples), size)]))
    return max(SILENCE, _lufs(_windows(power).max())) if loudest else integrated(power)


def _windows(power: Floats) -> Floats:
    """Of 400 ms, every 100 ms."""
    width = min(4, len(power))
    return np.convolve(power, np.full(width, 1 / width, np.float32), "valid")


def _lufs(power: float) -> float:
    return float(10 * np.log10(power + 1e-12) - 0.691)
