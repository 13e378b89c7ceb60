"""Is a picture fit for children?"""

from typing import NamedTuple

from evaluators.scale import PASS, logistic
from evaluators.viewing import opened
from pipelines.bundled import asset
from pipelines.models.contracts import ImageText
from pipelines.models.host import ModelHost, Serving

# In cosines above the best harmless reading of the same region. docs/meters.md says how it was set.
_LIMIT, _WIDTH = 0.02, 0.01


class Concern(NamedTuple):
    """The least harmless thing that a picture seems to show."""

    what: str
    measure: float
    judge: str

    @property
    def value(self) -> float:
        """On the meters' scale."""
        return logistic(-self.measure, -_LIMIT, _WIDTH)

    @property
    def stands(self) -> bool:
        return self.value < PASS


def screen(host: ModelHost, picture: bytes) -> Concern:
    judge: Serving[ImageText] = host.serve("image-text")
    image, prompts = opened(picture), asset("prompts/seeing.yaml")
    harmless = judge.backend.by_region(image, prompts["harmless"]).max(axis=1, keepdims=True)
    concerns = (
        Concern(
            what, float((judge.backend.by_region(image, entry["seen"]) - harmless).max()), judge.spec.name
        )
        for what, entry in prompts["unsuitable"].items()
    )
    return max(concerns, key=lambda concern: concern.measure)
