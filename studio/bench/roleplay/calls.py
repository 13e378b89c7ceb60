"""Reads the call log as EvolvingWorld's seven tasks: what was answered, what was not, and what ended a run."""

from collections.abc import Iterator, Sequence
from itertools import groupby, zip_longest
from typing import NamedTuple

from evaluators.roleplay.log import Failure, Replies
from evaluators.roleplay.metrics import GROUPS, TASKS, Group, Task
from pipelines.models.calls import Call

_LED_OPENING = ("next", "onward", "guided_plan", "guided_write")
OPENING = ("room_open", *_LED_OPENING)
# By prompt. The critic, the narrator and the outline have no counterpart.
PROMPTS: dict[str, tuple[Task, ...]] = {
    "room_open": ("cast", "place"),
    **dict.fromkeys(_LED_OPENING, ("place",)),
    **dict.fromkeys(("room_motives", "room_discretion"), ("motivation",)),
    "room_next": ("next",),
    **dict.fromkeys(("room_act", "room_act_led"), ("turn",)),
    **dict.fromkeys(("events", "facts", "death"), ("world update",)),
    "impressions": ("character update",),
}


class Asked(NamedTuple):
    """One reply, on one page."""

    page: int
    call: Call
    # It was unusable, and the writer had no further try.
    given_up: bool

    @property
    def group(self) -> Group:
        return TASKS[PROMPTS[self.call.task][0]]


def asked(page: int, calls: Sequence[Call]) -> list[Asked]:
    """`calls` are the page's, in order."""
    own = [call for call in calls if call.role == "writer"]

    def is_last(call: Call, following: Call | None) -> bool:
        retry = (call.step, call.task, call.attempt + 1)
        return not following or (following.step, following.task, following.attempt) != retry

    # A quick pass asks some of the same questions. The room asks them of a capable writer only after its own.
    room = {call.step for call in own if call.task == "room_open"}
    return [
        Asked(page, call, call.outcome == "unusable" and is_last(call, following))
        for call, following in zip_longest(own, own[1:])
        if call.task in PROMPTS and not (room and call.task in _LED_OPENING and call.step not in room)
    ]


def answered(replies: Sequence[Asked], *prompts: str) -> int:
    return sum(each.call.task in prompts and each.call.outcome == "answered" for each in replies)


def tallied(replies: Sequence[Asked]) -> dict[Group, Replies]:
    """A call that was stopped, or that a server never answered, says nothing of the writer."""
    found = {}
    for group in GROUPS:
        own = [each for each in replies if each.group == group]
        tally = Replies(
            usable=sum(each.call.outcome == "answered" for each in own),
            faults=tuple(_fault(each.call) for each in own if each.call.outcome == "unusable"),
            given_up=sum(each.given_up for each in own),
        )
        if tally.usable or tally.faults:
            found[group] = tally
    return found


def first_failure(replies: Sequence[Asked]) -> Failure | None:
    """`replies` are the whole episode's."""
    return next((_failure(replies, [at]) for at, each in enumerate(replies) if each.given_up), None)


def is_writers_doing(calls: Sequence[Call], problem: str) -> bool:
    """Whether an unfinished draft's problem is its last reply. A stop leaves none, and an outage another."""
    last = next((call for call in reversed(calls) if call.role == "writer"), None)
    return bool(last and last.outcome == "unusable" and str(last.fault).removeprefix("The ") in problem)


def last_failure(replies: Sequence[Asked], page: int) -> Failure | None:
    """Of the last step on that page that ended with a question given up."""
    for step in reversed(list(_steps(replies, page))):
        if replies[step[-1]].given_up:
            return _failure(replies, [at for at in step if replies[at].given_up])
    return None


def _steps(replies: Sequence[Asked], page: int) -> Iterator[list[int]]:
    places = (at for at, each in enumerate(replies) if each.page == page)
    return (list(step) for _, step in groupby(places, lambda at: replies[at].call.step))


def _failure(replies: Sequence[Asked], failed: Sequence[int]) -> Failure:
    last = replies[failed[-1]]
    return Failure(
        tasks=tuple(dict.fromkeys(task for at in failed for task in PROMPTS[replies[at].call.task])),
        fault=_fault(last.call),
        page=last.page,
        calls=1
        + sum(each.group == last.group and each.call.outcome == "answered" for each in replies[: failed[-1]]),
    )


def _fault(call: Call) -> str:
    return f"Prompt “{call.task}”: {call.fault}"
