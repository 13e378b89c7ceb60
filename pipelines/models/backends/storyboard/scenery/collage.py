"""Pastes up the marks that `assets/scenery` describes. `pieces.yaml` there explains them."""

from dataclasses import dataclass, field
from functools import cache
from random import Random
from typing import NamedTuple

from pipelines.bundled import asset
from pipelines.models.backends.storyboard.scenery.light import Light
from pipelines.models.backends.storyboard.scenery.outlines import OUTLINES


class Mark(NamedTuple):
    words: list[str]
    how: dict[str, list[str]]


@cache
def marks_in(text: str) -> list[Mark]:
    written = [mark.split(",") for line in text.splitlines() for mark in line.split(";")]
    return [Mark(what.split(), {way: rest for way, *rest in map(str.split, how)}) for what, *how in written]


def pieces() -> dict[str, str]:
    return asset("scenery/pieces.yaml")


def _copies(mark: Mark, hand: Random) -> list[tuple[str, str]]:
    """Where each copy goes, as transforms for before and after the mark's own position."""
    copies = [("", "")]
    for way, given in mark.how.items():
        if way not in ("row", "column", "strew", "fan", "turn", "mirror"):
            continue
        match way, [float(number) for number in given]:
            case "row", [many, across, *down]:
                more = [(f"translate({across * i:g} {sum(down) * i:g})", "") for i in range(int(many))]
            case "column", [many, step]:
                more = [(f"translate(0 {step * i:g})", "") for i in range(int(many))]
            case "strew", [many, width, height]:
                # Each has its own strip of the width, which spreads them evenly.
                spots = [
                    (hand.random() * height, (i + hand.random()) * width / many) for i in range(int(many))
                ]
                more = [
                    (f"translate({x:.0f} {y:.0f})", f"scale({hand.uniform(0.7, 1.15):.2f})")
                    for y, x in sorted(spots)
                ]
            case "fan", [many, step]:
                more = [("", f"rotate({step * (i - (many - 1) / 2):g})") for i in range(int(many))]
            case "turn", [angle]:
                more = [("", f"rotate({angle:g})")]
            case _:
                more = [("", ""), ("scale(-1 1)", "")]
        copies = [(outer + before, after + inner) for outer, inner in more for before, after in copies]
    return copies


@dataclass
class Collage:
    light: Light
    # What `when` and `unless` ask about: the hour and the weather.
    conditions: frozenset[str]
    seed: int
    _pasted: dict[tuple[str, str, float], str] = field(default_factory=dict)

    def paste(self, text: str, own: str = "", distance: float = 0) -> str:
        key = (text, own, distance)
        if key not in self._pasted:
            self._pasted[key] = "".join(
                self._mark(mark, own, distance) for mark in marks_in(text) if self.applies(mark)
            )
        return self._pasted[key]

    def applies(self, mark: Mark) -> bool:
        wanted = "when" not in mark.how or not self.conditions.isdisjoint(mark.how["when"])
        return wanted and self.conditions.isdisjoint(mark.how.get("unless", ()))

    def _mark(self, mark: Mark, own: str, distance: float) -> str:
        # A mark is cut by its own words, so that it is the same on every page unless it is meant to drift.
        hand = Random(f"{mark}{self.seed if 'drift' in mark.how else ''}")
        distance += sum(map(float, mark.how.get("far", ()))) / 10
        draw = self._piece if mark.words[0] in pieces() else self._shape
        return "".join(
            draw(mark, copy, index, hand, own, distance) for index, copy in enumerate(_copies(mark, hand))
        )

    def _piece(
        self, mark: Mark, copy: tuple[str, str], index: int, hand: Random, own: str, distance: float
    ) -> str:
        name, x, y, size, paper = (*mark.words, *("", "0", "0", "1", "")[len(mark.words) :])
        content = self.paste(pieces()[name], _paper(paper, index, own), distance)
        return f'<g transform="{copy[0]}translate({x} {y})scale({size} {size.lstrip("-")}){copy[1]}">{content}</g>'

    def _shape(
        self, mark: Mark, copy: tuple[str, str], index: int, hand: Random, own: str, distance: float
    ) -> str:
        papers, kind, *rest = mark.words
        papers, _, percent = papers.partition("@")
        colour, opacity = self.light.paint(_paper(papers, index, own), distance), int(percent or 100) / 100
        placed = f'transform="{"".join(copy)}"' if any(copy) else ""
        if kind == "line":
            pen = f'stroke-width="{rest[0]}" stroke-opacity="{opacity}" stroke-linecap="round" stroke-linejoin="round"'
            return f'<path {placed} d="{" ".join(rest[1:])}" fill="none" stroke="{colour}" {pen}/>'
        path = OUTLINES[kind](hand, *map(float, rest)) if kind in OUTLINES else " ".join([kind, *rest])
        paper = f'<path {placed} d="{path}" fill="{colour}" fill-opacity="{opacity}"/>'
        if percent or "flat" in mark.how:
            return paper
        # The shadow of its edge is what makes a shape look pasted on. A band has only a top edge.
        lift = "0 -3.5" if kind in ("land", "scallops") else "2 2.5"
        shadow = f'fill="#2b2340" fill-opacity="{max(0.04, 0.16 - distance / 4):.2f}"'
        return f'<path transform="translate({lift}){"".join(copy)}" d="{path}" {shadow}/>{paper}'


def _paper(choices: str, index: int, own: str) -> str:
    """Copies take turns at `red/gold`. `*red` gives way to the colour that the piece was asked in."""
    names = choices.split("/")
    name = names[index % len(names)]
    if not name.startswith("*"):
        return name
    return own + name[len(name.rstrip("+-")) :] if own else name[1:]
