"""The four speech labels, read from the audio alone."""

from typing import Any

import numpy as np

from evaluators.storybench.values import Hearing, Measure
from evaluators.voice import transcript_of
from pipelines.models.contracts import Listener, Sound
from pipelines.models.host import ModelHost, NoModel, Serving
from pipelines.sound.acoustics import FRAME_SECONDS, median_pitch, sounding
from pipelines.sound.audio import read_sound
from story.take import Provenance
from story.transition import LABELS, NORMAL_HERTZ, Label, SpeechLabels

# The protocol's bounds of normal, in words a second.
SPEED = (2.6, 4.7)
# Where the protocol's normal pitch for a woman begins.
_WOMAN_HERTZ = NORMAL_HERTZ["female"][0]
_CLASSES: dict[Label, tuple[str, ...]] = {
    "emotion": ("neutral", "happy", "sad", "angry"),
    "gender": ("male", "female"),
}
_RATE, _QUIET_DECIBELS = 16_000, 30
# One line of a picture book takes a few seconds.
_MOST_SECONDS = 60


def clip_of(wav: bytes) -> Sound:
    """Mono, without the quiet at its ends."""
    sound = read_sound(wav, "The speech", _RATE, _MOST_SECONDS)
    loud, size = np.flatnonzero(sounding(sound, _QUIET_DECIBELS)), round(_RATE * FRAME_SECONDS)
    return Sound(sound.samples[loud[0] * size : (loud[-1] + 1) * size], _RATE) if len(loud) else sound


def hear(host: ModelHost, wav: bytes, language: str = "en") -> Hearing:
    """A step. It is told neither the words nor the voice that were asked for."""
    clip, tongue = clip_of(wav), language.partition("-")[0]
    # Whisper invents words for silence, and a classifier finds a feeling in anything.
    if (hertz := median_pitch(clip)) is None:
        return Hearing(transcript="", voiced=False)
    by: list[Provenance] = []
    caveats: dict[Label, str] = {}
    transcript = pace = None
    if any(spec.covers(tongue) for spec in host.lineup.choices("recogniser")):
        recogniser = host.serve("recogniser", tongue)
        # Whisper mishears a word that starts on the first sample.
        padded = Sound(np.pad(clip.samples, _RATE // 4), _RATE)
        transcript = transcript_of(recogniser.backend, padded, tongue)
        pace = sum(any(map(str.isalnum, word)) for word in transcript.split()) / clip.seconds
        by.append(recogniser.made)
    else:
        caveats["speed"] = "speed is left out, since no recogniser knows the language."
    if not (emotion := _classified(host, "emotion", clip, by)):
        caveats["emotion"] = "emotion is left out, since no model for it could be had."
    if not (gender := _classified(host, "gender", clip, by)):
        gender = "female" if hertz >= _WOMAN_HERTZ else "male"
        caveats["gender"] = "gender is read from the pitch, since no model for it could be had."
    labels = SpeechLabels(
        emotion=emotion,
        speed=None if pace is None else _band(pace, SPEED, "slow", "fast"),
        pitch=_band(hertz, NORMAL_HERTZ[gender], "low", "high"),
        gender=gender,
    )
    return Hearing(
        transcript=transcript, labels=labels, words_a_second=pace, hertz=hertz, by=tuple(by), caveats=caveats
    )


def label_match(hearing: Hearing, wanted: SpeechLabels) -> Measure:
    """The share that match, of the labels that are known on both sides."""
    asked = [label for label in LABELS if getattr(wanted, label)]
    if asked and not hearing.voiced:
        return Measure(value=0, evidence="There is no voice in it.")
    pairs = {label: (getattr(hearing.labels, label), getattr(wanted, label)) for label in asked}
    if not (known := {label: pair for label, pair in pairs.items() if pair[0]}):
        return Measure(value=None, evidence="No label is known both of the book and of the speech.")
    measured = {
        "speed": f" ({hearing.words_a_second or 0:.1f} words a second)",
        "pitch": f" ({hearing.hertz or 0:.0f} Hz)",
    }
    said = (
        f"{label.capitalize()}: {heard}{measured.get(label, '')}, {'as wanted' if heard == true else f'not {true}'}."
        for label, (heard, true) in known.items()
    )
    return Measure(
        value=sum(heard == true for heard, true in known.values()) / len(known),
        evidence=" ".join(said),
        by=hearing.by,
        caveats=(
            *(caveat for label, caveat in hearing.caveats.items() if label in asked),
            *(
                f"{label} is left out where the book does not give it."
                for label in LABELS
                if label not in asked
            ),
        ),
    )


def _classified(host: ModelHost, label: Label, clip: Sound, by: list[Provenance]) -> Any:
    """The likeliest of the label's classes, or None. The model that told is added to `by`."""
    if not (
        able := [spec for spec in host.lineup.choices("listener") if spec.settings.get("tells") == label]
    ):
        return None
    try:
        listener: Serving[Listener] = host.serve("listener", among=able)
    except NoModel:
        return None
    chances = listener.backend.classify(clip)
    by.append(listener.made)
    return max((name for name in _CLASSES[label] if name in chances), key=chances.__getitem__, default=None)


def _band(value: float, normal: tuple[float, float], under: str, over: str) -> Any:
    return under if value < normal[0] else over if value > normal[1] else "normal"
