"""How near a text and a picture come to the book's own."""

import io

import numpy as np
from PIL import Image

from evaluators.storybench.values import Measure
from pipelines.models.contracts import Floats, TokenEncoder
from pipelines.models.host import ModelHost, Serving

_ROBERTA, _LAYER = ("FacebookAI/roberta-large", "roberta-large"), 17
_CLIP = "openai/clip-vit-base-patch32"


def bertscore(host: ModelHost, text: str, truth: str, language: str = "en") -> Measure:
    """A step: F1 with no rescaling and no weighting by rarity."""
    encoder: Serving[TokenEncoder] = host.serve("bertscore", language.partition("-")[0])
    spec = encoder.spec
    usual = spec.hub in _ROBERTA and spec.settings.get("layer") == _LAYER
    caveats = () if usual else (_substitute(spec.name, f"layer {_LAYER} of RoBERTa-large"),)
    made, true = (encoder.backend.tokens(each.strip()) for each in (text, truth))
    if not (any(made.own) and any(true.own)):
        return Measure(value=0, evidence="One of the texts is empty.", by=(encoder.made,), caveats=caveats)
    # The marks at a text's ends can be matched with, but are not themselves counted.
    cosines = made.vectors @ true.vectors.T
    precision, recall = cosines.max(axis=1)[made.own].mean(), cosines.max(axis=0)[true.own].mean()
    cut = " Only the start of a text so long is read." if made.full or true.full else ""
    return Measure(
        value=float(2 * precision * recall / (precision + recall)) if precision + recall else 0,
        evidence=f"Precision {precision:.3f}, recall {recall:.3f}.{cut}",
        by=(encoder.made,),
        caveats=caveats,
    )


def picture_similarity(host: ModelHost, picture: bytes, truth: bytes) -> Measure:
    """A step: CLIP's cosine or, where CLIP cannot be had, that of the picture meter's judge."""
    judge = host.serve("clip", among=[*host.lineup.choices("clip"), *host.lineup.choices("image-text")])

    def vector(data: bytes) -> Floats | None:
        whole = Image.open(io.BytesIO(data)).convert("RGB")
        if judge.spec.role == "clip":
            return judge.backend.embed(whole)
        return regions.vectors[0] if (regions := judge.backend.regions(whole)) else None

    made, true = vector(picture), vector(truth)
    if made is None or true is None:
        return Measure(value=None, evidence=f"{judge.spec.name} cannot compare two pictures.")
    cosine = float(np.clip(made @ true, -1, 1))
    caveats = () if judge.spec.hub == _CLIP else (_substitute(judge.spec.name, "CLIP ViT-B/32"),)
    return Measure(value=cosine, evidence=f"Cosine {cosine:.3f}.", by=(judge.made,), caveats=caveats)


def _substitute(model: str, usual: str) -> str:
    return f"{model} stands in for {usual}, and its scores are on another scale."
