"""Composes what a picture is to show."""

from pipelines.models.contracts import Figure, PictureRequest
from pipelines.pictures.prompt import worded
from story.cast import Cast
from story.plan import Plan
from story.story import Story
from story.value import digest


def _figures(plan: Plan, cast: Cast) -> tuple[Figure, ...]:
    seen = [(who, part) for part in plan.parts if part.visible and (who := cast.get(part.character))]
    return tuple(Figure(character=who, emotion=part.emotion, action=part.action) for who, part in seen)


def request_hash(story: Story, plan: Plan, cast: Cast) -> str:
    """Covers the plan and the looks, and not the prompt's wording, which a new release may improve."""
    figures = [
        (f.character.kind, f.character.sex, f.character.look, f.emotion, f.action)
        for f in _figures(plan, cast)
    ]
    return digest(story.id, story.form, plan.place, plan.time, plan.weather, plan.things, plan.scene, figures)


def picture_request(story: Story, plan: Plan, cast: Cast) -> PictureRequest:
    return worded(PictureRequest(plan=plan, figures=_figures(plan, cast)), story.form, cast)
