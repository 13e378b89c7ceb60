"""A report as one page, which runs no script and asks nothing of any server."""

import base64
import hashlib
from collections.abc import Iterator
from datetime import date
from numbers import Integral

from markupsafe import Markup

from pipelines.bundled import bundled
from studio.publish.books.markup import template
from studio.report.figures import estimate_of
from studio.report.media import Embedded, embedded
from studio.report.private import Scrubber
from studio.report.scales import scale_of
from studio.report.values import Cell, IntervalPlot, Report, SideBySide

# It opens at once on a laptop, and goes as an attachment to an email.
MEDIA_BYTES, MOST_SHOWN, MOST_ROWS = 18 * 10**6, 60, 300


def html_of(report: Report, name: str) -> str:
    style = bundled("assets/templates/report/report.css").read_text(encoding="utf-8")
    compared = [block for block in report.blocks if isinstance(block, SideBySide)]
    media = dict(zip(map(id, compared), _media(compared), strict=False))
    plots = [block for block in report.blocks if isinstance(block, IntervalPlot)]
    return template("report/report.html").render(
        report=report,
        name=name,
        today=date.today(),
        style=Markup(style),
        style_hash=base64.b64encode(hashlib.sha256(style.encode()).digest()).decode(),
        media_of=lambda block: media.get(id(block)),
        first_left_out=next(iter(compared[len(media) :]), None),
        shown=len(media),
        compared=len(compared),
        # A name keeps its colour from plot to plot. What stands only beside a mark, as a difference does, has none.
        coloured=list(dict.fromkeys(name for plot in plots if plot.mark is None for name in plot.estimates)),
        most_rows=MOST_ROWS,
        kind=lambda block: type(block).__name__,
        safe=Scrubber(),
        estimate_of=estimate_of,
        scale_of=scale_of,
        number=number,
    )


def number(value: Cell, digits: int = 2) -> str:
    if isinstance(value, Integral):
        digits = 0
    found = estimate_of(value)
    return f"{found.value:z,.{digits}f}".replace("-", "−") if found else "–"


def _media(compared: list[SideBySide]) -> Iterator[list[Embedded]]:
    """Whole rows, from the first, until the page is full."""
    size = 0
    for at, block in enumerate(compared[:MOST_SHOWN]):
        row = [embedded(panel) for panel in block.panels]
        size += sum(len(each.picture or "") + len(each.sound or "") for each in row)
        if at and size > MEDIA_BYTES:
            return
        yield row
