"""What a comparison asks, and what it stores."""

import time

from pydantic import Field

from pipelines.models.spec import MAKERS, Maker
from story.cast import Casting
from story.page import Draft, Revision
from story.score import Meter, Score
from story.sound import Effect
from story.take import Provenance, Take
from story.value import Value, digest, new_id

LINEUPS = range(2, 5)
MOST_TRIALS = 200


class Contender(Value):
    """One line-up."""

    label: str
    # The lists that its makers are served from.
    models: dict[Maker, tuple[str, ...]]
    # The roles whose one model it stands for. The others are served as for any page of the story.
    named: tuple[Maker, ...] = ()

    def maker(self, role: Maker) -> tuple[str, ...]:
        """Line-ups for which this is equal share that part. A named engine sets aside the story's own voices."""
        return (*self.models[role], *(["named"] if role == "speech" and role in self.named else []))


class Trial(Value):
    """One step of the story, which every line-up takes."""

    direction: str = ""
    # The author's own, in place of a writer's.
    words: str | None = None
    seed: int = 0


class Cost(Value):
    """None is "not measured". `seconds` is the model's own work, and is None for what was made before."""

    seconds: float | None = None
    loading_seconds: float | None = None
    prompt_tokens: int | None = None
    reply_tokens: int | None = None
    # The most that its process held, of main memory and of the card. A server's is not known.
    memory_gb: float | None = None
    card_gb: float | None = None


class Part(Value):
    """The words, the picture or the sound that one model made in one trial, or why it did not."""

    by: tuple[Provenance, ...] = ()
    cost: Cost = Cost()
    failure: str | None = None
    # The model could not be had, which says nothing of its work. Running the comparison again tries it again.
    unavailable: bool = False
    # Its picture or its mix.
    media: str | None = None
    # The rest puts it back on a page.
    draft: Draft | None = None
    revision: Revision | None = None
    takes: tuple[Take, ...] = ()
    castings: dict[str, Casting] = Field(default_factory=dict)
    effects: dict[str, Effect] = Field(default_factory=dict)


class Verdicts(Value):
    """What the judges said of one line-up's page."""

    scores: dict[Meter, Score]
    # A hash of the parts that they saw, and of who they were.
    basis: str
    # Every model that had a say, by name.
    judges: tuple[str, ...] = ()


class Comparison(Value):
    id: str = Field(default_factory=new_id)
    story: str
    title: str
    # How many pages the story had, and the revision of the last.
    pages: int
    last: str | None = None
    at: float = Field(default_factory=time.time)
    contenders: tuple[Contender, ...]
    trials: tuple[Trial, ...]

    @property
    def varied(self) -> tuple[Maker, ...]:
        return tuple(role for role in MAKERS if len({each.maker(role) for each in self.contenders}) > 1)

    def key(self, trial: int, lineup: int, role: Maker) -> str:
        """Of a part. It covers only what the part depends on, so that what does not vary is made once."""
        contender = self.contenders[lineup]
        writer = () if self.trials[trial].words is not None else contender.maker("writer")
        return digest(self.trials[trial], role, writer, () if role == "writer" else contender.maker(role))[
            :16
        ]
