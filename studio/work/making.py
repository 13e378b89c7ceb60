"""Runs one step for a page and stores what it returns: the file first, then the row."""

from pipelines.models.contracts import PictureRequest
from pipelines.models.progress import Progress
from pipelines.models.spec import Role
from pipelines.pictures.drawing import draw
from pipelines.pictures.request import picture_request
from pipelines.reading.passages import passages
from pipelines.writing.events import read_events
from story.event import METHOD
from story.take import Provenance, Take
from studio.sheet import Sheet
from studio.work.shift import Shift

SKETCHER = "storyboard"


def read(shift: Shift, sheet: Sheet) -> None:
    shift.say(Progress(label="Noting what changed"))
    reading = shift.run(read_events, sheet.book.story, tuple(sheet.cast), sheet.revision)
    reading = reading.but(passages=passages(sheet.revision, sheet.cast), method=METHOD)
    shift.library.pages.set_reading(sheet.revision.id, reading)


def redraw(shift: Shift, sheet: Sheet, standing: Take) -> None:
    made = standing.made
    if "economy" in made.settings or now_better(shift, "picture", _plan_language(sheet), made.model):
        illustrate(shift, sheet)


def now_better(shift: Shift, role: Role, language: str, standing: str) -> bool:
    preferred = [*shift.lineup.roles.get(role, ()), standing]
    return preferred.index(shift.serving(role, language).model) < preferred.index(standing)


def _plan_language(sheet: Sheet) -> str:
    """A writer's plan is in English, whatever the story is in."""
    return "en" if sheet.revision.plan.source == "writer" else sheet.book.story.tongue


def illustrate(shift: Shift, sheet: Sheet, seed: int | None = None, *, sketch: bool = False) -> None:
    story, writer = sheet.book.story, sheet.revision.writer
    if seed is None:
        seed = writer.seed if writer and writer.seed is not None else int(sheet.picture_request[:7], 16)
    shift.say(Progress(label="Sketching" if sketch else "Drawing"))
    made = (shift.pinned(SKETCHER) if sketch else shift.serving("picture", _plan_language(sheet))).but(
        seed=seed
    )
    request = picture_request(story, sheet.revision.plan, sheet.cast)
    library, asked = shift.library, sheet.picture_request
    media, made = drawn(shift, made, request, asked, _plan_language(sheet))
    take = Take(kind="picture", owner=sheet.id, request=asked, media=media, made=made, sketch=sketch)
    library.results.add_take(story.id, take)


def drawn(
    shift: Shift, made: Provenance, request: PictureRequest, asked: str, language: str = "en"
) -> tuple[str, Provenance]:
    """A picture's media file, and what really made it: its prompt, and any stepping down for want of memory."""
    if same := shift.library.made_before(made.recipe(asked)):
        return same.media, made.but(prompt=same.made.prompt)
    png, made = shift.run(draw, made, request, language)
    return shift.library.media.add(png, "png"), made
