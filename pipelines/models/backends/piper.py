"""Piper: one small ONNX model a voice."""

from pathlib import Path

from piper import AudioChunk, PiperVoice, SynthesisConfig

from pipelines.models.contracts import Saying, Sound, Speaker
from pipelines.models.spec import ModelSpec


class Piper(Speaker):
    def __init__(self, spec: ModelSpec, folder: Path, device: str) -> None:
        root = Path(spec.voices_folder) if spec.voices_folder else folder
        self._files = {voice.name: root / voice.files[0] for voice in spec.voices}
        self._speakers = {voice.name: voice.speaker for voice in spec.voices}
        self._voices: dict[Path, PiperVoice] = {}
        self._voice(spec.voices[0].name)

    def _voice(self, name: str) -> PiperVoice:
        if (file := self._files[name]) not in self._voices:
            self._voices[file] = PiperVoice.load(file, include_alignments=True)
        return self._voices[file]

    def wake(self, voice: str) -> None:
        self._voice(voice)

    def say(self, saying: Saying) -> Sound:
        model = self._voice(saying.voice)
        config = SynthesisConfig(
            speaker_id=self._speakers[saying.voice],
            length_scale=model.config.length_scale / saying.speed,
            normalize_audio=False,
        )
        chunks = model.synthesize(saying.text, config, include_alignments=True)
        return Sound.joined([_timed(chunk) for chunk in chunks], model.config.sample_rate)


def _timed(chunk: AudioChunk) -> Sound:
    sound, aligned = Sound(chunk.audio_float_array, chunk.sample_rate), chunk.phoneme_alignments or []
    return sound.timed([each.phoneme for each in aligned], [each.num_samples for each in aligned])
