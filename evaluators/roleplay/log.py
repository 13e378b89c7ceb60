"""What the room recorded of an episode, in words, with nothing of the library left in it."""

from pydantic import Field

from evaluators.roleplay.metrics import Group, Task
from story.value import Value


class Person(Value):
    name: str
    # As they came to the scene.
    profile: str = ""
    motivation: str = ""
    # What was noted of them after it.
    notes: tuple[str, ...] = ()


class Played(Value):
    # Empty for the surroundings.
    who: str
    thought: str = ""
    action: str = ""
    speech: str = ""
    aside: tuple[str, ...] = ()
    authored: bool = False
    # They were not there before it, or are not after it.
    enters: bool = False
    leaves: bool = False

    @property
    def is_actors(self) -> bool:
        return bool(self.speech or self.action) and not self.authored


class Record(Value):
    """One half of the ledger."""

    before: tuple[str, ...] = ()
    changes: tuple[str, ...] = ()


class Replies(Value):
    """To the questions of one group's tasks."""

    usable: int = 0
    # What was wrong with each of the others.
    faults: tuple[str, ...] = ()
    # The questions to which no try gave a usable reply.
    given_up: int = 0


class SceneLog(Value):
    # Counted from 1, in the story.
    page: int
    from_room: bool = True
    before: str = ""
    aim: str = ""
    place: str = ""
    scenario: str = ""
    people: tuple[Person, ...] = ()
    others: tuple[str, ...] = ()
    secrets: tuple[str, ...] = ()
    turns: tuple[Played, ...] = ()
    sentences: tuple[str, ...] = ()
    world: Record = Record()
    things: Record = Record()
    replies: dict[Group, Replies] = Field(default_factory=dict)
    # Why a task was not the writer's work, and what of one was not.
    withheld: dict[Task, str] = Field(default_factory=dict)
    caveats: dict[Task, str] = Field(default_factory=dict)


class Failure(Value):
    """A question that the writer never answered usably."""

    tasks: tuple[Task, ...]
    fault: str
    page: int
    # The n of the penalty: the questions that its group had answered in the episode, and this one.
    calls: int


class EpisodeLog(Value):
    name: str
    premise: str = ""
    writers: tuple[str, ...] = ()
    scenes: tuple[SceneLog, ...] = ()
    # The failure that ended it, and the first of all, which the room may have been led through.
    ended_by: Failure | None = None
    first_failure: Failure | None = None
    # Why it is unfinished, if that is no fault of the writer's.
    interrupted: str | None = None
    # Calls that got no reply at all, as when a server is down.
    outages: int = 0
    # Of the scene that it never finished.
    last_replies: dict[Group, Replies] = Field(default_factory=dict)

    @property
    def played(self) -> int:
        """The N of the penalty."""
        return sum(scene.from_room for scene in self.scenes)

    def strictly(self) -> "EpisodeLog":
        """As if nobody had led the writer through its first failure."""
        failure = self.first_failure
        if not failure or (self.ended_by and self.ended_by.page == failure.page):
            return self
        last = next((scene.replies for scene in self.scenes if scene.page == failure.page), self.last_replies)
        scenes = [scene for scene in self.scenes if scene.page < failure.page]
        return self.but(scenes=scenes, ended_by=failure, interrupted=None, last_replies=last)
