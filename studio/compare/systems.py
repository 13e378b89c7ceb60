"""Omni-StoryBench's three kinds of system."""

from collections import Counter
from typing import Literal

from pipelines.models.spec import MAKERS, Lineup
from studio.compare.values import Contender

SystemKind = Literal["orchestration", "semi-orchestration", "native"]


def system_kind(system: Lineup | Contender) -> SystemKind:
    """By the most modalities that one model is asked for, whatever else it could give."""
    lists = [(system.roles if isinstance(system, Lineup) else system.models).get(role, ()) for role in MAKERS]
    most = max(Counter(names[0] for names in lists if names).values(), default=1)
    return "native" if most == len(MAKERS) else "semi-orchestration" if most > 1 else "orchestration"
