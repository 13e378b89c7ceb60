"""Does the picture show what the words tell?"""

import io

import numpy as np
from PIL import Image

from evaluators.scale import PASS, logistic
from pipelines.bundled import asset
from pipelines.models.contracts import ImageText
from pipelines.models.host import ModelHost, Serving
from pipelines.pictures.prompt import without_names
from pipelines.reading.tokens import sentences
from story.cast import Cast, Character
from story.score import Finding, Score
from story.value import Value

# In standard deviations above unrelated sentences. docs/meters.md says how these were set.
_MIDDLE, _WIDTH = 1.35, 0.5
_MOST_SENTENCES = 8


class PictureCase(Value):
    media: str
    text: str
    cast: tuple[Character, ...]
    language: str


def judge_picture(host: ModelHost, case: PictureCase, picture: bytes) -> Score:
    """How far the page's words stand out, for this picture, from sentences about other things."""
    judge: Serving[ImageText] = host.serve("image-text", case.language)
    told = [sentence.strip() for sentence in sentences(case.text)][:_MOST_SENTENCES]
    cast = Cast(case.cast if case.language == "en" else ())
    texts = [without_names(text, cast) for text in (" ".join(told), *told)]
    others = asset("lexicon/unrelated.yaml")
    similarities = judge.backend.similarities(Image.open(io.BytesIO(picture)), [*texts, *others])
    own, unrelated = similarities[: len(texts)], similarities[len(texts) :]
    best = int(np.argmax(own[1:]))
    fit = (own[0] + own[1 + best]) / 2
    value = logistic(float((fit - unrelated.mean()) / unrelated.std()), _MIDDLE, _WIDTH)
    evidence = (
        f"The words fit the picture better than {int((fit > unrelated).sum())} of {len(others)} unrelated sentences.",
        f"Closest: “{told[best]}”",
    )
    why = "The picture fits these words little better than it fits unrelated ones."
    findings = (Finding(meter="picture", quote=told[0], why=why),) if value < PASS else ()
    return Score(meter="picture", value=value, evidence=evidence, findings=findings, judge=judge.made)
