"""What a report is made of. Every string is shown as text, less any key, address or path in it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from evaluators.intervals import Estimate

# None is "not judged" or "not measured": a dash on the page, empty in the CSV, and null in the JSON.
Figure = float | Estimate | None
Cell = str | Figure


@dataclass(frozen=True)
class Note:
    text: str
    tone: Literal["plain", "verdict", "warning"] = "plain"


@dataclass(frozen=True)
class Facts:
    """Names and their values, such as what was asked and on what machine."""

    facts: Mapping[str, Cell]


@dataclass(frozen=True)
class Table:
    """The first `keys` columns say what a row is about. In the CSV each other cell is a row of its own."""

    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    note: str = ""
    keys: int = 1
    # Places after the point, on the page. A whole number has none. One for all, or one for each column.
    digits: int | Sequence[int] = 2
    # Shown on a click. One that is hidden is only in the CSV and the JSON.
    view: Literal["open", "folded", "hidden"] = "open"


@dataclass(frozen=True)
class IntervalPlot:
    """A dot and its interval for each name, with the numbers beside them."""

    title: str
    # What is measured, and what the names are of: "Total" and "Line-up".
    measure: str
    of: str
    estimates: Mapping[str, Figure]
    note: str = ""
    # The ends of the scale, by default fitted to the figures. An interval that passes one ends in an arrow.
    scale: tuple[float, float] | None = None
    # Where to draw a line, such as at no difference.
    mark: float | None = None
    digits: int = 2
    # A table has its figures too, so the CSV and the JSON do not take them again.
    repeats: bool = False

    @property
    def table(self) -> Table:
        return Table(self.title, (self.of, self.measure), list(self.estimates.items()), self.note)


@dataclass(frozen=True)
class LinePlot:
    """A line for each name, through its figures by x. A line breaks where a figure is None."""

    title: str
    measure: str
    of: str
    x: str
    series: Mapping[str, Mapping[float, Figure]]
    note: str = ""
    scale: tuple[float, float] | None = None
    digits: int = 2

    @property
    def table(self) -> Table:
        rows = [(name, x, y) for name, points in self.series.items() for x, y in sorted(points.items())]
        return Table(self.title, (self.of, self.x, self.measure), rows, self.note, 2, self.digits)


@dataclass(frozen=True)
class Panel:
    """One column. Its picture and sound are files or their bytes, in any usual format."""

    title: str
    text: str | None = None
    picture: Path | bytes | None = None
    sound: Path | bytes | None = None
    # Of the picture, for a reader who cannot see it.
    description: str = ""
    # Of the text.
    language: str = "en"
    failures: Sequence[str] = ()
    notes: Sequence[str] = ()
    facts: Mapping[str, Cell] = field(default_factory=dict)
    # Folded away, by heading.
    evidence: Mapping[str, Sequence[str]] = field(default_factory=dict)


@dataclass(frozen=True)
class SideBySide:
    """Pass them all: a report shows as many as keep it small enough to open, and says so."""

    title: str
    panels: Sequence[Panel]
    note: str = ""


Block = Note | Facts | Table | IntervalPlot | LinePlot | SideBySide


@dataclass(frozen=True)
class Section:
    title: str
    blocks: Sequence[Block]


@dataclass(frozen=True)
class Report:
    title: str
    subtitle: str
    sections: Sequence[Section]
    # Plain data or values, which the JSON holds as `results`: what a benchmark prints, say.
    results: object = None

    @property
    def blocks(self) -> list[Block]:
        return [block for section in self.sections for block in section.blocks]
