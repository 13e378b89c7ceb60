"""The seven tasks, and the twenty metrics that judge them."""

from typing import Literal, get_args

from pipelines.bundled import asset
from story.value import Value

Group = Literal["character", "world"]
GROUPS: tuple[Group, ...] = get_args(Group)
Task = Literal["cast", "place", "motivation", "next", "turn", "world update", "character update"]
TASKS: dict[Task, Group] = {
    "cast": "world",
    "place": "world",
    "motivation": "character",
    "next": "world",
    "turn": "character",
    "world update": "world",
    "character update": "character",
}


class Metric(Value):
    key: str
    name: str
    group: Group
    dimension: str
    # Whose work it judges. Compliance has none: it judges the replies of its whole group.
    tasks: tuple[Task, ...] = ()
    # What is judged at a time.
    each: Literal["scene", "character", "episode"] = "scene"
    asks: str
    criteria: dict[str, str]
    # Sections of the log: those that are only background, and those from which evidence may come.
    sees: tuple[str, ...] = ()
    cites: tuple[str, ...]


METRICS = {key: Metric(key=key, **entry) for key, entry in asset("bench/roleplay.yaml")["metrics"].items()}


def metrics_of(group: Group) -> list[Metric]:
    return [metric for metric in METRICS.values() if metric.group == group]
