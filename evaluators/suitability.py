"""Is a picture fit for children?"""

from typing import NamedTuple

from evaluators.scale import PASS, logistic
from evaluators.viewing import opened
from pipelines.bundled import asset
from pipelines.models.contracts import ImageText
from pipelines.models.host import ModelHost, Serving

_WIDTH = 0.01


class Concern(NamedTuple):
    """The least harmless thing that a picture seems to show."""

    what: str
    # How suitable the picture is, on the meters' scale.
    value: float
    judge: str

    @property
    def stands(self) -> bool:
        return self.value < PASS


def screen(host: ModelHost, picture: bytes) -> Concern:
    judge: Serving[ImageText] = host.serve("image-text")
    image, prompts, concerns = opened(picture), asset("prompts/seeing.yaml"), []
    harmless = judge.backend.by_region(image, prompts["harmless"]).max(axis=1, keepdims=True)
    for what, entry in prompts["unsuitable"].items():
        beyond = judge.backend.by_region(image, list(entry["seen"])) - harmless - list(entry["seen"].values())
        concerns.append(Concern(what, logistic(-float(beyond.max()), 0, _WIDTH), judge.spec.name))
    return min(concerns, key=lambda concern: concern.value)
