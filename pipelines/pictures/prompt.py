"""Puts what a picture is to show into words."""

from pipelines.bundled import asset
from pipelines.models.contracts import PictureRequest
from pipelines.reading.tokens import tokenize
from pipelines.writing.prompts import fill
from story.cast import Cast
from story.story import Form

_LIGHT = {"day": "daytime", "dawn": "at dawn", "dusk": "at sunset", "night": "at night"}
_SKY = {
    "cloudy": "cloudy",
    "rain": "in the rain",
    "storm": "in a storm",
    "snow": "in snow",
    "fog": "in fog",
    "wind": "windy",
}


def worded(request: PictureRequest, form: Form, cast: Cast) -> PictureRequest:
    template, plan = asset("prompts/picture.yaml"), request.plan
    values = {
        "style": request.style or template["style"][form],
        "form": form,
        "figures": request.figures,
        "scene": plan.scene,
        "depicted": without_names(plan.scene, cast),
        "setting": ", ".join(filter(None, (plan.place, _LIGHT[plan.time], _SKY.get(plan.weather)))),
        "things": ", ".join(plan.things),
    }
    prompt, short = (" ".join(fill(template[name], **values).split()) for name in ("prompt", "short_prompt"))
    return request.but(prompt=request.override or prompt, short_prompt=request.override or short)


def without_names(text: str, cast: Cast) -> str:
    """ "Bo ran" as "the goat ran": an image model cannot know who Bo is."""
    tokens = tokenize(text, cast)
    for index in reversed(range(len(tokens))):
        token = tokens[index]
        if token.character and token.character.kind:
            article = "" if index and tokens[index - 1].word in ("a", "an", "the") else "the "
            text = f"{text[: token.start]}{article}{token.character.kind}{text[token.end :]}"
    return text
