"""Works through one model's tasks, and leaves for the next run those that it could not be asked."""

from collections.abc import Callable, Sequence

from pipelines.models.host import NoModel
from pipelines.models.progress import Progress
from story.errors import NextleafError
from studio.work.shift import Shift

# So many faults in a row, and it is no one task's.
_PATIENCE = 3


def persist(shift: Shift, label: str, tasks: Sequence[Callable[[], object]]) -> list[str]:
    """A note, if any is left undone."""
    done, faults, fault = 0, 0, ""
    for at, task in enumerate(tasks):
        shift.context = f"{label}, {at + 1} of {len(tasks)}: "
        shift.say(Progress(label="Starting"))
        try:
            task()
        except NextleafError as error:
            # A model that is lacking is so for one language, perhaps, and finding that out again costs nothing.
            fault, faults = str(error), faults + (not isinstance(error, NoModel))
            if faults == _PATIENCE:
                break
        else:
            done, faults = done + 1, 0
    left = f"{label}: {len(tasks) - done} of {len(tasks)} are left for the next run, and count as no failure."
    return [f"{left} {fault}"] if fault else []
