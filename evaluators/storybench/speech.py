"""The four speech labels, read from the audio alone."""

from evaluators.storybench.values import Hearing, Measure
from pipelines.models.host import ModelHost
from story.transition import SpeechLabels


def hear(host: ModelHost, wav: bytes, language: str = "en") -> Hearing:
    """A step."""
    raise NotImplementedError


def label_match(hearing: Hearing, wanted: SpeechLabels) -> Measure:
    """The share that match, of the labels that are known on both sides."""
    raise NotImplementedError
