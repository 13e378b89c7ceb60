"""Counts the numbers that Word puts before a list's items, which are not in their text."""

import re
from collections import defaultdict

from studio.manuscripts.archive import Element
from studio.manuscripts.word.looks import Look, W, settings


class Numbering:
    def __init__(self, root: Element, notes: list[str]) -> None:
        kinds = {each.get(f"{W}abstractNumId"): each for each in root.iter(f"{W}abstractNum")}
        self._levels: defaultdict[tuple[str | None, str | None], Look] = defaultdict(dict)
        for each in root.iter(f"{W}num"):
            for level in (*kinds.get(settings(each).get("abstractNumId"), ()), *each):
                self._levels[each.get(f"{W}numId"), level.get(f"{W}ilvl")] |= settings(level)
        self._counts: defaultdict[str, dict[str, int]] = defaultdict(dict)
        self._notes = notes

    def next(self, look: Look) -> str:
        """`2.`, or nothing for a bullet or a paragraph that is in no list."""
        name, depth = look.get("numId", "0"), look.get("ilvl", "0")
        level = self._levels[name, depth]
        if level.get("numFmt", "none") in ("none", "bullet"):
            return ""
        start = level.get("startOverride", level.get("start", "1"))
        counts = self._counts[name] = {at: count for at, count in self._counts[name].items() if at <= depth}
        counts[depth] = counts[depth] + 1 if depth in counts else int(start[:9]) if start.isdecimal() else 1
        if level["numFmt"] != "decimal":
            self._notes.append(
                "A list’s automatic letters or numerals were left out. Type any that you need."
            )
            return ""
        return re.sub(
            r"%([1-9])", lambda at: str(counts.get(str(int(at[1]) - 1), 1)), level.get("lvlText", "")[:40]
        )
