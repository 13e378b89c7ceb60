"""Pastes up the marks that `assets/scenery` describes. `pieces.yaml` there explains them."""

from dataclasses import dataclass, field
from functools import cache
from random import Random
from typing import NamedTuple

from pipelines.bundled import asset
from pipelines.models.backends.storyboard.scenery.light import Light
from pipelines.models.backends.storyboard.scenery.outlines import OUTLINES, TO_THE_FOOT

_SHADOW = "#2b2340"
# Further off than this, things lose their shadows and their fine marks.
_NEAR = 0.15


class Mark(NamedTuple):
    words: list[str]
    how: dict[str, list[str]]


class Copy(NamedTuple):
    """SVG transforms for before and after a mark's own position. Only pieces vary in size."""

    moved: str = ""
    turned: str = ""
    size: float = 1


@cache
def marks_in(text: str) -> list[Mark]:
    written = [mark.split(",") for line in text.splitlines() for mark in line.split(";")]
    return [Mark(what.split(), {way: rest for way, *rest in map(str.split, how)}) for what, *how in written]


def pieces() -> dict[str, str]:
    return asset("scenery/pieces.yaml")


def _copies(mark: Mark, hand: Random) -> list[Copy]:
    copies = [Copy()]
    for way, given in mark.how.items():
        if way in ("when", "unless"):
            continue
        match way, [float(number) for number in given]:
            case "row", [many, across, *down]:
                more = [Copy(f"translate({across * i:g} {sum(down) * i:g})") for i in range(int(many))]
            case "column", [many, step]:
                more = [Copy(f"translate(0 {step * i:g})") for i in range(int(many))]
            case "strew", [many, width, height]:
                # Each has its own strip of the width, which spreads them evenly.
                spots = [
                    (hand.random() * height, (i + hand.random()) * width / many) for i in range(int(many))
                ]
                more = [
                    Copy(f"translate({x:.0f} {y:.0f})", size=hand.uniform(0.75, 1.15))
                    for y, x in sorted(spots)
                ]
            case "fan", [many, step]:
                more = [Copy(turned=f"rotate({step * (i - (many - 1) / 2):g})") for i in range(int(many))]
            case "turn", [angle]:
                more = [Copy(turned=f"rotate({angle:g})")]
            case "mirror", []:
                more = [Copy(), Copy("scale(-1 1)")]
            case "far" | "fine" | "flat" | "drift", _:
                continue
            case _:
                raise ValueError(
                    f"A backdrop has “{way} {' '.join(given)}”. See assets/scenery/pieces.yaml for what it may have."
                )
        copies = [Copy(b.moved + a.moved, a.turned + b.turned, a.size * b.size) for b in more for a in copies]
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
        if "fine" in mark.how and distance > _NEAR:
            return ""
        pasted = []
        for index, copy in enumerate(_copies(mark, hand)):
            if mark.words[0] in pieces():
                name, x, y, size, papers = (*mark.words, *("", "0", "0", "1", "")[len(mark.words) :])
                across = float(size) * copy.size
                where = f"{copy.moved}translate({x} {y})scale({across:.3f} {abs(across):.3f}){copy.turned}"
                pasted.append(
                    f'<g transform="{where}">{self.paste(pieces()[name], _paper(papers, index, own), distance)}</g>'
                )
            else:
                papers, _, percent = mark.words[0].partition("@")
                colour = self.light.paint(_paper(papers, index, own), distance)
                pasted.append(
                    _shape(mark, hand, copy.moved + copy.turned, colour, int(percent or 100) / 100, distance)
                )
        return "".join(pasted)


def _shape(mark: Mark, hand: Random, where: str, colour: str, opacity: float, distance: float) -> str:
    _, kind, *rest = mark.words
    placed = f'<path transform="{where}"' if where else "<path"
    if kind == "line":
        pen = f'stroke-width="{rest[0]}" stroke-opacity="{opacity}" stroke-linecap="round" stroke-linejoin="round"'
        return f'{placed} d="{" ".join(rest[1:])}" fill="none" stroke="{colour}" {pen}/>'
    path = OUTLINES[kind](hand, *map(float, rest)) if kind in OUTLINES else " ".join([kind, *rest])
    paper = f'{placed} d="{path}" fill="{colour}" fill-opacity="{opacity}"/>'
    if opacity < 1 or "flat" in mark.how:
        return paper
    # The shadow of its edge is what makes a shape look pasted on. Large see-through fills are slow, so a band's is a line.
    if path.endswith(TO_THE_FOOT):
        edge = f'fill="none" stroke="{_SHADOW}" stroke-width="7" stroke-opacity="{max(0.04, 0.12 - distance / 5):.2f}"'
        return f'{placed} d="{path.removesuffix(TO_THE_FOOT)}" {edge}/>{paper}'
    shadow = f'<path transform="translate(2.5 3){where}" d="{path}" fill="{_SHADOW}" fill-opacity=".18"/>'
    return paper if distance > _NEAR else shadow + paper


def _paper(choices: str, index: int, own: str) -> str:
    """Copies take turns at `red/gold`. `*red` gives way to the colour that the piece was asked in."""
    names = choices.split("/")
    name = names[index % len(names)]
    if not name.startswith("*"):
        return name
    return own + name[len(name.rstrip("+-")) :] if own else name[1:]
