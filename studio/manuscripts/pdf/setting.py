"""How a PDF's type is set, and so what the end of a row means: a wrap, a line break or a paragraph's end."""

import re
from collections import Counter, defaultdict
from itertools import pairwise
from statistics import median_low

from pipelines.reading.directions import is_direction, is_slug, is_transition
from pipelines.reading.script import form_of, label_in
from studio.manuscripts.headings import is_bare_number, is_chapter, is_section_end
from studio.manuscripts.pdf.margins import Sheet, body_size
from studio.manuscripts.pdf.rows import Row
from studio.manuscripts.screenplay import is_name
from studio.manuscripts.wrapping import ENDS

WRAP, LINE_BREAK = " ", "\n"
_NAME_COLUMN = re.compile(r"(?:\d+\.?\s+)?[^a-z\t]{2,40}(?:\([^)]*\))?\t")
# In points: left edges this close are one.
_EDGE = 8
# In ems: the least and the most that a first row is indented.
_INDENT = (0.6, 5)


def runs_on(row: Row, after: Row) -> bool:
    """The sentence plainly goes on."""
    unfinished = not row.text.endswith((*ENDS, ",", ";")) and len(row.text) > 12
    return unfinished and row.size == after.size and after.text[0].isalpha() and not after.text[0].isupper()


class Setting:
    """All is measured on rows that were plainly wrapped."""

    def __init__(self, sheets: list[Sheet]) -> None:
        self._size = body_size(sheets)
        rows = [row for sheet in sheets for row in sheet.rows]
        pairs = [pair for sheet in sheets for pair in pairwise(sheet.rows) if _step(*pair) > 0.8]
        wrapped = [pair for pair in pairs if runs_on(*pair)]
        self._leading = (
            median_low(_step(*pair) for pair in wrapped)
            if wrapped
            else min([*(_step(*pair) for pair in pairs), 1.6])
        )
        rights: defaultdict[int, list[float]] = defaultdict(list)
        for row, after in wrapped:
            rights[round(after.box.left / _EDGE)].append(row.box.right)
        self._reach = {edge: sorted(each)[len(each) * 9 // 10] for edge, each in rights.items()}
        flush = sum(abs(right - self._reach[edge]) < 4 for edge, each in rights.items() for right in each)
        self._justified = flush > max(10, 0.8 * len(wrapped))
        self._centred = (
            sum(
                abs(row.box.left + row.box.right - after.box.left - after.box.right)
                < 4
                < 2 * abs(row.box.left - after.box.left)
                for row, after in wrapped
            )
            > len(wrapped) / 2
        )
        self._widest = max((row.box.width for row, _ in wrapped), default=0)
        lefts = Counter(round(row.box.left) for row in rows)
        self.margin = min((left for left, count in lefts.items() if count > len(rows) / 20), default=0)
        opening = "\n".join(row.text for row in rows[:2000])
        self.script = form_of(opening) == "drama" or any(is_slug(row.text) for row in rows)

    def join(self, held: list[Row], after: Row, sheet: Sheet, turned: bool) -> str | None:
        """What comes between a paragraph's rows and the next row. None if that starts another."""
        row = held[-1]
        turned |= after.box.bottom < row.box.top
        step, large = 0 if turned else _step(row, after), row.size > self._size * 1.1
        if abs(row.size - after.size) > 0.08 * row.size or (
            row.bold != after.bold and not runs_on(row, after)
        ):
            return None
        if runs_on(row, after) and after.text[0].islower() and step < 2.6 and self._is_full(row, after):
            return WRAP
        if step > self._leading + (0.75 if large else 0.25) or self._is_heading(held, after):
            return None
        if large:
            return None if turned or is_bare_number(row.text) else WRAP
        ended = row.text.endswith(ENDS)
        if _is_new_speech(held, after) if self.script else ended and self._is_indented(held, after, sheet):
            return None
        if self._is_full(row, after) or (runs_on(row, after) and row.box.width > 0.6 * self._widest):
            return WRAP
        # A row of verse ends a sentence, and the row before it was short too.
        verse = not turned and len(held) > 1 and not self._is_full(held[-2], row)
        return None if ended and not verse else LINE_BREAK

    def _is_heading(self, held: list[Row], after: Row) -> bool:
        """Whether either of them is one, or is a row of stars."""
        row = held[-1]
        over = len(held) == 1 and is_chapter(row.text) and not self._is_full(row, after)
        under = is_chapter(after.text) and (row.text.endswith(ENDS) or not self._is_full(row, after))
        return over or under or is_section_end(row.text) or is_section_end(after.text)

    def _is_indented(self, held: list[Row], after: Row, sheet: Sheet) -> bool:
        least, most = (ems * after.size for ems in _INDENT)
        edge = min(row.box.left for row in sheet.rows if abs(row.box.left - after.box.left) < most)
        # The rows of a quotation are all indented, and so are those beside a drop cap.
        inset = len(held) > 1 and abs(held[-1].box.left - after.box.left) < 1
        beside = held[0].box.top < after.box.top + after.box.height / 2 < held[0].depth
        return after.box.left - edge > least and not (
            inset or beside or self._centred or after.text[0].islower()
        )

    def _is_full(self, row: Row, after: Row) -> bool:
        """Whether it had no room for the next row's first word."""
        needed = after.opening + row.size
        if self._centred:
            return row.box.width + needed > self._widest
        # A first row is indented from its edge, but in a script a row's indent is its column's.
        left, steps = (
            (after.box.left, (0, -1, 1)) if self.script else (row.box.left, (0, 1, *range(-1, -8, -1)))
        )
        reach = max(self._reach.get(round(left / _EDGE) + step, 0) for step in steps)
        return 0 < reach < row.box.right + (4 if self._justified else needed)


def _step(row: Row, after: Row) -> float:
    return (after.box.bottom - row.box.bottom) / max(row.size, 1)


def _is_new_speech(held: list[Row], after: Row) -> bool:
    """Or a name, a direction or a heading, in a script."""
    row, label = held[-1], label_in(after.text)
    if label.isupper() or (label and row.text.endswith(ENDS)) or _NAME_COLUMN.match(after.text):
        return True
    if is_direction(" ".join(each.text for each in held[:4])) or is_direction(after.text):
        return True
    # A speech hangs under its first word, and a direction in brackets may be wrapped.
    hangs = len(held) == 1 and (label_in(row.text) or _NAME_COLUMN.match(row.text) or row.text[0] in "([")
    if abs(after.box.left - row.box.left) > 1.5 * row.size:
        return not hangs
    named = any(is_slug(text) or is_transition(text) or is_name(text) for text in (row.text, after.text))
    return named and (len(held) == 1 or row.text.endswith(ENDS)) and after.box.left <= held[0].box.left + 1
