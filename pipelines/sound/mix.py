"""Mixes a scene: levelled voices in their places, effects, and beds that loop and duck under speech."""

import io
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import IO

import numpy as np
import soundfile
import soxr
from numpy.typing import NDArray

from pipelines.models.contracts import Floats
from pipelines.sound.audio import MIX_RATE, decode
from pipelines.sound.loudness import SILENCE, loudness
from pipelines.sound.master import BLOCK, TARGET_LUFS, Gain, master
from pipelines.sound.prosody import FEELINGS
from pipelines.sound.scene import Cued, Said, Scene
from pipelines.sound.timeline import FADE_OUT, Placement, Timeline, lay_out
from pipelines.sound.treatments import DECIBELS, coloured, placed
from story.take import Span

# In LUFS, before mastering. An effect is measured at its loudest.
_LEVELS = {"speech": -20, "spot": -22, "music": -23, "bed": -31}
# Decibels down while someone speaks, which leaves either 18 under the voice.
_DUCKED = {"music": -15, "bed": -7}
# Seconds to go down before a line, and to come up after. Across a shorter gap it stays down.
_DUCK, _RISE, _HOLD = 0.25, 0.6, 1.2
_FADE_IN = {"bed": 0.8}
_SEAM_SECONDS = 1.5
# A click is quiet on average, and must not be raised until it hurts.
_LOUDEST_PEAK = 0.6
Read = Callable[[str], bytes]


def mix(
    scene: Scene, read: Read, file: IO[bytes], on_block: Callable[[float], None] = lambda _: None
) -> tuple[Span, ...]:
    """Writes a mastered stereo FLAC, and returns when each line is heard. `on_block` is told the share that is done."""
    timeline, done = _timeline(scene, read), 0

    def blocks() -> Iterator[Floats]:
        nonlocal done
        for block in _blocks(timeline, read):
            on_block((done := done + len(block)) / (2 * timeline.seconds * MIX_RATE))
            yield block

    master(blocks, file, _fixed_gain(scene))
    return tuple(timeline.spans)


def stems(scene: Scene, read: Read, stem_of: Callable[[Said | Cued], str]) -> Iterator[dict[str, Floats]]:
    """Each block of the scene's mix, taken apart. A stem that is silent in it may be left out."""
    timeline = _timeline(scene, read)
    with Gain(_blocks(timeline, read), _fixed_gain(scene)) as gain:
        for index, parts in enumerate(_stems(timeline, read, stem_of)):
            yield {stem: gain.applied(block, index * BLOCK) for stem, block in parts.items()}


def _timeline(scene: Scene, read: Read) -> Timeline:
    return lay_out(scene, cache(lambda media: soundfile.info(io.BytesIO(read(media))).duration))


def _fixed_gain(scene: Scene) -> float | None:
    """A scene with no voice, or only whispers, stays as soft as it would be beside plain speech."""
    voiced = any(
        isinstance(part, Said) and part.delivery.treatment not in ("whisper", "distant") for part in scene
    )
    return None if voiced else TARGET_LUFS - _LEVELS["speech"]


def _blocks(timeline: Timeline, read: Read) -> Iterator[Floats]:
    return (parts[""] for parts in _stems(timeline, read, lambda _: ""))


def _stems(
    timeline: Timeline, read: Read, stem_of: Callable[[Said | Cued], str]
) -> Iterator[dict[str, Floats]]:
    """The stem with no name is in every block. Only what is sounding is held in memory."""
    waiting = sorted(timeline.placements, key=lambda each: -each.start)
    sounding: list[tuple[Placement, int, Floats]] = []
    ducking, total = _ducking(timeline), round(timeline.seconds * MIX_RATE)
    prepared = lru_cache(maxsize=1)(
        lambda part: _voice(part, read) if isinstance(part, Said) else _effect(part, read)
    )
    for at in range(0, total, BLOCK):
        end = min(at + BLOCK, total)
        while waiting and (start := round(waiting[-1].start * MIX_RATE)) < end:
            placement = waiting.pop()
            sounding.append((placement, start, prepared(placement.part)))
        heard = {"", *(stem_of(placement.part) for placement, _, _ in sounding)}
        parts = {stem: np.zeros((end - at, 2), np.float32) for stem in heard}
        for placement, start, samples in sounding:
            first, last = max(at, start), min(end, _end(placement, start, samples))
            if first < last:
                piece = samples.take(np.arange(first - start, last - start), axis=0, mode="wrap")
                gain = _gain(placement, len(samples), np.arange(first, last) / MIX_RATE, ducking)
                parts[stem_of(placement.part)][first - at : last - at] += piece * gain[:, None]
        sounding = [each for each in sounding if _end(*each) > end]
        yield parts


def _end(placement: Placement, start: int, samples: Floats) -> int:
    if placement.use == "speech":
        return start + len(samples)
    end = round(placement.end * MIX_RATE)
    return end if placement.loops else min(end, start + len(samples))


def _ducking(timeline: Timeline) -> tuple[list[float], list[float]]:
    """The corners of a curve in time that is 1 while someone speaks."""
    times, depths = [-10.0], [0.0]
    for each in timeline.placements:
        if each.use != "speech":
            continue
        if len(times) > 1 and each.start - times[-2] < _HOLD:
            times[-2:] = [each.end, each.end + _RISE]
        else:
            times += [each.start - _DUCK, each.start, each.end, each.end + _RISE]
            depths += [0, 1, 1, 0]
    return times, depths


def _gain(
    placement: Placement, length: int, time: NDArray[np.float64], ducking: tuple[list[float], list[float]]
) -> Floats:
    use, gain = placement.use, np.ones(len(time), np.float32)
    if use == "speech":
        return gain
    # What is left of a long effect goes under the next line as a bed would.
    gain *= 10 ** (_DUCKED.get(use, _DUCKED["bed"]) / 20 * np.interp(time, *ducking))
    cut_short = placement.loops or placement.end - placement.start < length / MIX_RATE - 0.01
    gain *= np.clip((time - placement.start) / _FADE_IN.get(use, 0.002), 0, 1)
    return gain * np.clip((placement.end - time) / (FADE_OUT if cut_short else 0.01), 0, 1)


def _voice(part: Said, read: Read) -> Floats:
    sound, treatment = decode(read(part.media)), part.delivery.treatment
    samples = soxr.resample(coloured(sound, treatment), sound.rate, MIX_RATE)
    level = _LEVELS["speech"] + DECIBELS.get(treatment, 0) + FEELINGS[part.delivery.emotion].decibels
    return placed(samples * _to(level, loudness(samples)), MIX_RATE, part.pan, treatment)


def _effect(part: Cued, read: Read) -> Floats:
    assert part.effect and part.effect.media
    cue, use, sound = part.cue, part.effect.use, decode(read(part.effect.media))
    samples = coloured(sound, "distant") if cue.distant else sound.samples
    # A built-in bed is made to loop, and a cross-fade would trip its rhythm.
    if use == "bed" and not (part.sound and not part.sound.own and part.sound.use == "bed"):
        samples = _looped(samples)
    if samples.ndim == 1:
        # Two ears hear different stretches of one bed, which makes it wide.
        other = np.roll(samples, len(samples) // 2) if use == "bed" else samples
        samples = np.stack([samples, other], axis=1)
    gain = min(
        _to(_LEVELS[use], loudness(samples, loudest=use == "spot")),
        _LOUDEST_PEAK / (np.abs(samples).max() + 1e-9),
    )
    decibels = cue.decibels + part.effect.decibels + cue.distant * DECIBELS["distant"]
    samples *= gain * 10 ** (decibels / 20)
    return samples


def _looped(samples: Floats) -> Floats:
    """Its end faded across its start at equal power, so that it repeats with no seam."""
    size = min(int(_SEAM_SECONDS * MIX_RATE), len(samples) // 3)
    turn = np.linspace(0, np.pi / 2, size, dtype=np.float32).reshape(-1, *[1] * (samples.ndim - 1))
    loop = samples[: len(samples) - size]
    loop[:size] = loop[:size] * np.sin(turn) + samples[len(loop) :] * np.cos(turn)
    return loop


def _to(level: float, measured: float) -> float:
    return 10 ** ((level - measured) / 20) if measured > SILENCE else 0
