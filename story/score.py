"""What the meters say."""

from typing import Literal, get_args

from pydantic import Field

from story.take import Provenance
from story.value import Value

Meter = Literal["direction", "picture", "voice", "look", "continuity"]
METERS: tuple[Meter, ...] = get_args(Meter)
# What a continuity finding is about.
Subject = Literal[
    "appearance", "possession", "life", "place", "count", "kinship", "ability", "knowledge", "time", "rule"
]


class Finding(Value):
    meter: Meter
    why: str
    quote: str = ""
    line: str | None = None
    earlier_page: str | None = None
    earlier_quote: str | None = None
    # What the author accepts by calling the finding intended.
    key: str | None = None
    about: Subject | None = None
    # From 0 to 1: how sure the judge is.
    certainty: float | None = None
    # What was asked of a picture, where another take might answer better.
    question: str | None = None


class Score(Value):
    """A value of None means "could not judge", and `evidence` then says why."""

    meter: Meter
    value: float | None = Field(ge=0, le=1)
    evidence: tuple[str, ...]
    findings: tuple[Finding, ...] = ()
    judge: Provenance | None = None

    @classmethod
    def unjudged(cls, meter: Meter, why: str) -> "Score":
        return cls(meter=meter, value=None, evidence=(why,))
