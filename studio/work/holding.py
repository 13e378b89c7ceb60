"""Holds back a generated picture for children until the judge has passed it."""

from evaluators.suitability import screen
from pipelines.models.progress import Progress
from story.errors import NextleafError
from story.story import Story
from story.take import Take
from studio.looks.references import SKETCHER
from studio.work.shift import Shift

UNCHECKED = "It has not been checked for children"


def store(shift: Shift, story: Story, take: Take) -> Take:
    """It is held from the first, so that neither the desk nor a job that is stopped halfway can show it."""
    # The storyboard has only its own cut-outs. A profile with no judge at all is one that the author wrote.
    due = story.is_for_children and take.made.model != SKETCHER and bool(shift.lineup.choices("image-text"))
    results = shift.library.results
    # One that was held back before is looked at again, and is not stored twice.
    again = (other.id for other in results.made_by(take.recipe) if other.held and other.owner == take.owner)
    results.put_take(
        story.id, take := take.but(id=next(again, take.id), held=f"{UNCHECKED} yet." if due else None)
    )
    return screened(shift, story, take) if due else take


def notice(take: Take) -> NextleafError:
    return NextleafError(
        f"The picture is held back. {take.held} To see it, or to use it anyway, open the page’s takes."
    )


def is_unchecked(take: Take) -> bool:
    return (take.held or "").startswith(UNCHECKED)


def screened(shift: Shift, story: Story, take: Take) -> Take:
    shift.say(Progress(label="Checking that the picture suits children"))
    try:
        concern = shift.run(screen, shift.library.media.read(take.media))
        held = (
            f"It may not suit children: {concern.judge} thinks that it shows {concern.what}."
            if concern.stands
            else None
        )
    except NextleafError as error:
        held = f"{UNCHECKED}. {error}"
    shift.library.results.put_take(story.id, take := take.but(held=held))
    return take
