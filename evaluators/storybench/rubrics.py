"""The four rubrics: a judge's marks for a page's text, its picture, its speech, and the three together."""

import io

from evaluators.rubric import Marks, mark
from evaluators.storybench.speech import clip_of
from evaluators.storybench.values import NEEDS, RUBRICS, Hearing, Rubric
from evaluators.viewing import opened
from pipelines.bundled import asset
from pipelines.models.contracts import Exhibit
from pipelines.models.host import ModelHost
from pipelines.models.spec import ModelSpec
from pipelines.sound.audio import encode
from story.transition import Outputs, Transition


def rubrics_for(judge: ModelSpec) -> tuple[Rubric, ...]:
    """One that does not see is not asked about pictures."""
    return tuple(rubric for rubric in RUBRICS if judge.sees or "image" not in NEEDS[rubric])


def mark_rubric(
    host: ModelHost,
    judge: str,
    rubric: Rubric,
    transition: Transition,
    outputs: Outputs,
    hearing: Hearing | None = None,
) -> Marks:
    """A step. `hearing` is that of `outputs.speech`, which a judge that does not hear is given in its place."""
    spec, needs = host.entry(judge), NEEDS[rubric]
    by_ear = "speech" in needs and spec.hears and spec.capable
    if rubric not in rubrics_for(spec):
        return Marks(unjudged=f"{judge} does not see pictures.")
    if lacking := [each for each in needs if each not in outputs.modalities]:
        return Marks(unjudged=f"There is no {lacking[0]} to judge.")
    if not spec.covers(transition.given.language.partition("-")[0]):
        return Marks(unjudged=f"{judge} does not know the book’s language.")
    if "speech" in needs and not by_ear and (hearing is None or hearing.transcript is None):
        return Marks(unjudged=f"{judge} does not hear, and there is no transcript of the speech.")
    prompt, exhibits = asset("prompts/storybench_rubric.yaml"), {}
    labels = prompt["exhibits"]
    if "image" in needs and outputs.picture:
        pictures = {
            "current": transition.given.picture,
            "reference": transition.truth.picture,
            "candidate": outputs.picture,
        }
        exhibits = {name: Exhibit(labels[name], "picture", _png(each)) for name, each in pictures.items()}
    if by_ear and outputs.speech:
        exhibits["clip"] = Exhibit(labels["clip"], "sound", encode(clip_of(outputs.speech), "WAV"))
    values = {**dict(transition), "needs": needs, "text": outputs.text, "by_ear": by_ear, "hearing": hearing}
    marks = mark(host, judge, "storybench_rubric", prompt["criteria"][rubric], exhibits, **values)
    if "speech" in needs and not by_ear and marks.marks:
        deaf = f"{judge} judged the speech from its transcript alone."
        return marks.but(caveat=" ".join(filter(None, (deaf, marks.caveat))))
    return marks


def _png(picture: bytes) -> bytes:
    buffer = io.BytesIO()
    opened(picture).save(buffer, "PNG", compress_level=1)
    return buffer.getvalue()
