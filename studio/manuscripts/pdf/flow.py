"""Rebuilds paragraphs from a PDF's rows, across columns and pages."""

from collections.abc import Iterator
from itertools import pairwise

from pipelines.pictures.box import Box
from studio.manuscripts.manuscript import Break, Picture
from studio.manuscripts.paragraphs import Paragraph, Piece, tidy
from studio.manuscripts.pdf.margins import Sheet
from studio.manuscripts.pdf.rows import Row
from studio.manuscripts.pdf.setting import WRAP, Setting, runs_on
from studio.manuscripts.wrapping import Joiner

Shown = list[tuple[Box, Picture]]
# Pages are filled at least this far where text runs on from one to the next.
_FILLED, _FEWEST_ROWS = 0.7, 8
_PICTURE_BOOK_PAGE = 900


def flow(sheets: list[Sheet], pictures: list[Shown], notes: list[str]) -> Iterator[Piece]:
    """A picture book keeps its pages. Other text runs on, and a picture waits for its paragraph to end."""
    setting, joiner = Setting(sheets), Joiner([row.text for sheet in sheets for row in sheet.rows])
    paged = _is_paged(sheets, pictures, setting.script)
    held: list[Row] = []
    joined: list[str] = []
    waiting: list[Piece] = []

    def ended() -> Iterator[Piece]:
        if held and (text := tidy("".join([*joined, held[-1].text]))):
            indent = round(min(row.box.left for row in held) - setting.margin)
            bold, italic = all(row.bold for row in held), all(row.italic for row in held)
            yield Paragraph(text, size=held[0].size, indent=indent, bold=bold, italic=italic)
        yield from waiting
        for done in (held, joined, waiting):
            done.clear()

    for sheet, following, shown in zip(sheets, [*sheets[1:], None], map(list, pictures), strict=True):
        for place, row in enumerate(sheet.rows):
            while shown and shown[0][0].top < row.box.top:
                waiting.append(shown.pop(0)[1])
            if join := held and setting.join(held, row, sheet, turned=not place):
                last = held[-1].text
                joined.append(joiner.wrapped(last, row.text) if join == WRAP else f"{last}{join}")
            else:
                yield from ended()
            held.append(row)
        waiting += [picture for _, picture in shown]
        if paged or not (_is_filled(sheet) or _is_unfinished(sheet.rows[-1], following)):
            yield from (*ended(), Break(hard=paged))
    yield from ended()
    notes += joiner.notes()


def _is_paged(sheets: list[Sheet], pictures: list[Shown], script: bool) -> bool:
    worded = [sheet for sheet in sheets if sheet.rows]
    broken = sum(runs_on(one.rows[-1], other.rows[0]) for one, other in pairwise(worded))
    longest = max(sum(len(row.text) for row in sheet.rows) for sheet in worded)
    pictured = sum(map(bool, pictures)) >= len(worded) / 2
    sparse = (longest < _PICTURE_BOOK_PAGE and not script) or not any(map(_is_filled, worded))
    return (pictured and (sparse or broken <= len(worded) / 4)) or (sparse and not broken)


def _is_filled(sheet: Sheet) -> bool:
    if len(sheet.rows) < _FEWEST_ROWS:
        return not sheet.rows
    return max(row.box.bottom for row in sheet.rows) > _FILLED * sheet.height


def _is_unfinished(row: Row, following: Sheet | None) -> bool:
    # A byline has no full stop either, but is short.
    unstopped = len(row.text) > 30 and (row.text[-1].islower() or row.text[-1] in ",;-\xad")
    return unstopped or bool(following and following.rows and runs_on(row, following.rows[0]))
