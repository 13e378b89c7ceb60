"""The step that draws a transition's picture."""

from pipelines.bundled import asset
from pipelines.models.contracts import PictureRequest, Reference
from pipelines.models.host import ModelHost
from pipelines.pictures.drawing import Drawn, draw
from pipelines.pictures.prompt import worded
from pipelines.pictures.request import figures
from pipelines.reading.plan import plan_from_text
from pipelines.transitions.words import Words
from story.cast import Cast
from story.plan import Plan
from story.transition import Given


def draw_picture(host: ModelHost, given: Given, words: Words, seed: int) -> Drawn:
    """An illustrator that takes references is shown the current picture, which is a PNG."""
    illustrator, plan, cast = host.serve("picture", "en"), words.plan or Plan(), Cast(words.cast)
    # As the moment before, it holds the place and the light, which would be wrong once the story has moved.
    stays = plan_from_text(given.text, cast, None).place in ("", plan.place)
    current = Reference(of="previous" if stays else "style", picture=given.picture)
    follows = "references" in illustrator.spec.controls
    request = PictureRequest(
        plan=plan,
        figures=figures(plan, cast),
        # The studio's usual medium would pull against the book's own.
        style=words.style or asset("prompts/transition.yaml")["style"],
        references=(current,) * follows,
    )
    return draw(host, illustrator.made.but(seed=seed), worded(request, "book"))
