"""The step that says a transition's line, in a voice and a manner that suit its four labels."""

import math

from pipelines.models.host import ModelHost
from pipelines.models.spec import ModelSpec, VoiceSpec
from pipelines.sound.acoustics import semitones
from pipelines.sound.audio import decode, encode
from pipelines.sound.casting import cast_voice
from pipelines.sound.prosody import prosody_of
from pipelines.sound.speech import SpeechRequest, say
from pipelines.sound.spoken import spoken_words
from story.cast import Character, Voice
from story.errors import NextleafError
from story.page import Delivery, Line
from story.take import Provenance
from story.transition import NORMAL_HERTZ, Speech

# In semitones. One line strays from a voice's usual pitch, so that is kept clear of the ends of its range.
_CLEAR, _FARTHEST = 1.5, 6


def speak_line(host: ModelHost, speech: Speech, language: str) -> tuple[bytes, Provenance]:
    """A WAV file. What comes out is not measured and mended, since that is what is being judged."""
    labels, tongue = speech.labels, language.partition("-")[0]
    if not (words := tuple(each.said for each in spoken_words(Line(text=speech.utterance), tongue))):
        raise NextleafError("The line has no words to say.")
    delivery = Delivery(**labels.model_dump(exclude={"gender"}, exclude_none=True))
    who = Character(id="speaker", name=speech.speaker, sex=labels.gender) if labels.gender else None
    casting = cast_voice(host, who, tongue)
    speaker = host.pinned(casting.voice.model)
    voices = [each for each in speaker.spec.voices_for(tongue) if each.sex == casting.sex]
    voice = pitched(speaker.spec, voices, delivery)
    spoken = say(host, SpeechRequest(words=words, voice=voice, delivery=delivery, language=tongue))
    return encode(decode(spoken.flac), "WAV"), speaker.made.but(stand_in=casting.stand_in)


def pitched(engine: ModelSpec, voices: list[VoiceSpec], delivery: Delivery) -> Voice:
    """The first of the voices whose usual pitch, so delivered, is in the range asked for; or the nearest, moved there."""
    delivered = prosody_of(delivery, acted="emotion" in engine.controls).semitones

    def move(voice: VoiceSpec) -> float:
        if not voice.pitch or voice.sex == "unknown":
            return 0
        low, high = (semitones(edge, voice.pitch) - delivered for edge in NORMAL_HERTZ[voice.sex])
        least, most = {
            "low": (-math.inf, low - _CLEAR),
            "normal": (low + _CLEAR, high - _CLEAR),
            "high": (high + _CLEAR, math.inf),
        }[delivery.pitch]
        return min(max(0, least), most)

    voice = min(voices, key=lambda each: abs(move(each)))
    shift = max(-_FARTHEST, min(_FARTHEST, move(voice)))
    return Voice(model=engine.name, name=voice.name, shift=shift, formant=shift / 2)
