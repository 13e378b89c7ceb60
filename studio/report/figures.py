"""A report's figures, for a spreadsheet and for a program."""

import csv
import io
import math
from functools import partial
from typing import Any

from pydantic_core import to_jsonable_python

from evaluators.intervals import Estimate
from studio.report.private import Scrubber
from studio.report.values import Cell, Facts, IntervalPlot, LinePlot, Note, Report, Table

_FIELDS = ("measure", "value", "low", "high", "cases", "text")
_FORMULA = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def estimate_of(cell: Cell) -> Estimate | None:
    """None for text, and for what is no finite number."""
    if cell is None or isinstance(cell, str):
        return None
    found = cell if isinstance(cell, Estimate) else Estimate(value=cell, cases=0)
    if not all(end is not None and math.isfinite(end) for end in (found.low, found.high)):
        found = found.but(low=None, high=None)
    return found if math.isfinite(found.value) else None


def csv_of(report: Report) -> bytes:
    """One figure a row. Excel takes a file for UTF-8 only if it starts with a byte-order mark."""
    rows = [row for table in _tables(report) if _has_figures(table) for row in _tidy(table)]
    keys = dict.fromkeys(key for row in rows for key in row if key not in _FIELDS)
    columns = [*(keys or ["table"]), *_FIELDS]
    text, inert = io.StringIO(), partial(_inert, Scrubber())
    csv.writer(text).writerows(
        map(inert, row) for row in [columns, *([row.get(key) for key in columns] for row in rows)]
    )
    return text.getvalue().encode("utf-8-sig")


def json_of(report: Report) -> dict[str, Any]:
    blocks = report.blocks
    tables = [
        {"title": table.title, "rows": [dict(zip(table.columns, row, strict=True)) for row in table.rows]}
        for table in _tables(report)
    ]
    return _plain(
        Scrubber(),
        {
            "title": report.title,
            "subtitle": report.subtitle,
            "notes": [block.text for block in blocks if isinstance(block, Note)],
            "facts": {k: v for block in blocks if isinstance(block, Facts) for k, v in block.facts.items()},
            "results": report.results,
            "tables": tables,
        },
    )


def _tables(report: Report) -> list[Table]:
    figured = (block for block in report.blocks if isinstance(block, Table | IntervalPlot | LinePlot))
    once = (block for block in figured if not (isinstance(block, IntervalPlot) and block.repeats))
    return [block if isinstance(block, Table) else block.table for block in once]


def _has_figures(table: Table) -> bool:
    return not all(isinstance(cell, str) for row in table.rows for cell in row[table.keys :])


def _tidy(table: Table) -> list[dict[str, Any]]:
    names = [name.lower() for name in table.columns[: table.keys]]
    keys = [f"{name} (row)" if name in ("table", *_FIELDS[1:]) else name or "row" for name in names]
    found = []
    for row in table.rows:
        about = {"table": table.title, **dict(zip(keys, row, strict=False))}
        for column, cell in list(zip(table.columns, row, strict=True))[table.keys :]:
            figure = estimate_of(cell)
            numbers = {**dict(figure), "cases": figure.cases or None} if figure else {}
            # Where the rows are the measures, the column says whose the figure is.
            named = {"column" if "measure" in keys else "measure": column}
            found.append(about | named | numbers | ({"text": cell} if isinstance(cell, str) else {}))
    return found


def _inert(safe: Scrubber, cell: object) -> object:
    """Only text can be a formula, so a negative number is left as it is."""
    if isinstance(cell, float):
        return f"{cell + 0.0:.10g}"
    if not isinstance(cell, str):
        return cell
    text = safe(cell)
    return f"'{text}" if text.lstrip().startswith(_FORMULA) else text


def _plain(safe: Scrubber, value: Any) -> Any:
    match value:
        case str():
            return safe(value)
        case float():
            return value if math.isfinite(value) else None
        case int() | None:
            return value
        case dict():
            return {_plain(safe, str(key)): _plain(safe, each) for key, each in value.items()}
        case list() | tuple():
            return [_plain(safe, each) for each in value]
    return _plain(safe, to_jsonable_python(value, fallback=lambda number: number.tolist()))
