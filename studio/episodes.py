"""Episodes: runs of pages, and the author's way of naming some of them."""

import re
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from story.errors import NextleafError
from story.history import Slot


class Run(NamedTuple):
    id: str
    number: int
    title: str
    # Places in the story, from 0.
    pages: range

    @property
    def name(self) -> str:
        if re.match(r"(?i:episode|chapter|part)\b|(?:\d{1,3}|[IVXLC]+)(?:[.):]\s|\.?$)", self.title):
            return self.title
        return f"Episode {self.number}{': ' * bool(self.title)}{self.title}"


def runs(slots: Sequence[Slot], titles: Mapping[str, str]) -> list[Run]:
    found, start = [], 0
    for number, (episode, members) in enumerate(groupby(slots, lambda slot: slot.episode), 1):
        end = start + len(list(members))
        found.append(Run(episode, number, titles.get(episode, ""), range(start, end)))
        start = end
    return found


def chosen(episodes: Sequence[Run], typed: str | int | None) -> list[Run]:
    """`140`, `3-7` or `1,4-5`. None is all."""
    if typed is None:
        return list(episodes)
    wanted: set[int] = set()
    for piece in str(typed).split(","):
        if not (match := re.fullmatch(r"\s*(\d{1,6})\s*(?:[-–]\s*(\d{1,6})\s*)?", piece)):
            raise NextleafError(
                f"“{str(typed)[:40]}” names no episodes. Give one like 140, or a run like 3-7."
            )
        first, last = sorted((int(match[1]), int(match[2] or match[1])))
        if first < 1 or last > len(episodes):
            has = (
                f"episodes 1 to {len(episodes)}" if len(episodes) > 1 else f"{len(episodes) or 'no'} episode"
            )
            raise NextleafError(f"There is no episode {first if first < 1 else last}. The story has {has}.")
        wanted.update(range(first, last + 1))
    return [episode for episode in episodes if episode.number in wanted]
