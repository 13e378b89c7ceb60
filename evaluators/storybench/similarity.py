"""How near a text and a picture come to the book's own."""

from evaluators.storybench.values import Measure
from pipelines.models.host import ModelHost


def bertscore(host: ModelHost, text: str, truth: str, language: str = "en") -> Measure:
    """A step."""
    raise NotImplementedError


def picture_similarity(host: ModelHost, picture: bytes, truth: bytes) -> Measure:
    """A step."""
    raise NotImplementedError
