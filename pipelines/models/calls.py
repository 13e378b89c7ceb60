"""What a step tells the log of each call that it makes to a model."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Literal, TypeVar

from pydantic import Field

from pipelines.models.contracts import Message
from pipelines.models.memory import card_peak
from pipelines.models.spec import Role
from story.errors import Cancelled
from story.take import Provenance
from story.value import Value

# An `unusable` reply came back, and did not pass. A call is `open` until it ends.
Outcome = Literal["open", "answered", "unusable", "failed", "stopped"]
N = TypeVar("N", int, float)
_FAULT_CHARACTERS = 400


class Call(Value):
    role: Role
    model: str
    revision: str = ""
    lora: str | None = None
    # A writer's prompt, by its file's name. For another model, the step that it served.
    task: str = ""
    # Calls that one step made share this.
    step: str = ""
    attempt: int = 1
    seed: int | None = None
    at: float = Field(default_factory=time.time)
    seconds: float = 0
    # What one step asks of a judge or a voice is one entry, which stands for so many calls.
    count: int = 1
    prompt_tokens: int | None = None
    reply_tokens: int | None = None
    # The most that its process had held of the card when it ended.
    card_gb: float | None = None
    outcome: Outcome = "open"
    fault: str | None = None
    # Whether the model was shown a picture too.
    saw_picture: bool = False
    prompt: tuple[Message, ...] = ()
    reply: str = ""
    # The JSON schema that a writer's reply had to fit.
    shape: dict[str, Any] | None = None

    @classmethod
    def to(cls, role: Role, made: Provenance, **fields: Any) -> "Call":
        """Without the model's settings, where an author's own backend may keep a key."""
        return cls(role=role, model=made.model, revision=made.revision, lora=made.lora, **fields)


Log = Callable[[Call], None]


@contextmanager
def logged(log: Log, call: Call) -> Iterator[dict[str, Any]]:
    """Yields the fields to fill in. The call is told as it begins too, since its process may not live to end it."""
    log(call)
    result: dict[str, Any] = {"outcome": "answered"}
    started = time.monotonic()
    try:
        yield result
    except BaseException as error:
        result |= ended_by(error)
        raise
    finally:
        log(call.but(seconds=time.monotonic() - started, card_gb=card_peak(), **result))


def total(counts: Sequence[N | None]) -> N | None:
    """Unknown, if any of them is."""
    known = [count for count in counts if count is not None]
    return sum(known) if len(known) == len(counts) else None


def ended_by(error: BaseException) -> dict[str, Any]:
    if isinstance(error, Cancelled | KeyboardInterrupt):
        return {"outcome": "stopped"}
    return {"outcome": "failed", "fault": str(error)[:_FAULT_CHARACTERS] or type(error).__name__}
