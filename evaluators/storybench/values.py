"""What is measured of a system's outputs. All of it can be stored, and none of it holds media."""

from typing import Literal, get_args

from pydantic import Field

from evaluators.rubric import Marks
from story.take import Provenance
from story.transition import Label, Modality, SpeechLabels
from story.value import Value

Automatic = Literal["bertscore", "clip", "labels"]
Rubric = Literal["text", "image", "speech", "joint"]
Part = Automatic | Rubric
AUTOMATIC: tuple[Automatic, ...] = get_args(Automatic)
RUBRICS: tuple[Rubric, ...] = get_args(Rubric)
PARTS: tuple[Part, ...] = (*AUTOMATIC, *RUBRICS)
# The outputs without which a part is not scored.
NEEDS: dict[Part, tuple[Modality, ...]] = {
    "bertscore": ("text",),
    "clip": ("image",),
    "labels": ("speech",),
    "text": ("text",),
    "image": ("image",),
    "speech": ("speech",),
    "joint": ("text", "image", "speech"),
}
TITLES: dict[Part, str] = {
    "bertscore": "BERTScore",
    "clip": "Picture similarity",
    "labels": "Speech labels",
    "text": "Text rubric",
    "image": "Image rubric",
    "speech": "Speech rubric",
    "joint": "Joint rubric",
}


class Measure(Value):
    """An automatic score, of 1 at most. None is "could not judge", and `evidence` then says why."""

    value: float | None
    evidence: str = ""
    by: tuple[Provenance, ...] = ()
    # A sentence for each way in which it is not the protocol's measure.
    caveats: tuple[str, ...] = ()


class Hearing(Value):
    """What a clip's audio alone tells."""

    # None is that nothing could listen for words.
    transcript: str | None = None
    labels: SpeechLabels = SpeechLabels()
    words_a_second: float | None = None
    hertz: float | None = None
    # Whether there is a voice in it at all.
    voiced: bool = True
    by: tuple[Provenance, ...] = ()
    # How a label was read without its model, or why it was not read.
    caveats: dict[Label, str] = Field(default_factory=dict)


class Scored(Value):
    """One system's outputs for one transition. What is left out is unjudged."""

    book: str
    # `Outputs.modalities`. The parts that need another count as zero in the zero-filled total.
    made: tuple[Modality, ...]
    measures: dict[Automatic, Measure] = Field(default_factory=dict)
    # By judge.
    marks: dict[str, dict[Rubric, Marks]] = Field(default_factory=dict)

    def has(self, part: Part) -> bool:
        return set(NEEDS[part]) <= set(self.made)

    def value(self, part: Part, judge: str | None = None) -> float | None:
        """An automatic score or, with a judge, the mean of its four marks."""
        if not self.has(part):
            return None
        if judge is None:
            return next((each.value for name, each in self.measures.items() if name == part), None)
        return next((each.mean for name, each in self.marks.get(judge, {}).items() if name == part), None)
