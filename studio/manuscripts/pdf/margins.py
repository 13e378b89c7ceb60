"""Takes out what a PDF's pages carry besides the story: running heads, numbers, footnotes and contents."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from itertools import pairwise

from pipelines.reading.directions import is_scene_heading
from studio.manuscripts.front_matter import is_contents_heading
from studio.manuscripts.headings import is_chapter
from studio.manuscripts.manuscript import left_out
from studio.manuscripts.pdf.rows import Row

_FOLIO = re.compile(
    r"(?i)[-–—\[( ]*(?:page |p\. ?)?(?:\d{1,4}|[ivx]{1,6})(?: ?(?:of|/) ?\d{1,4})?[-–—\]). ]*"
)
_EDGE_NUMBER = re.compile(r"^\d{1,4}\b|\b\d{1,4}(?=\.?$| ?(?:of|/) ?\d+$)")
_NOTE_MARK = re.compile(r"\d{1,3}|[*†‡]")
_ENTRY = re.compile(r".*(?:\.\s?\.\s?\.|…|\t)[-–.…\s]*+(?:\d{1,4}|[ivx]{1,5})[-– ]*")
# Of the text's size.
_SMALL = 0.93
# Of the page's height: where a head or a foot may be, and where nothing else is.
_MARGIN, _RIM = 0.16, 0.045


@dataclass
class Sheet:
    rows: list[Row]
    width: float
    height: float


def body_size(sheets: list[Sheet]) -> float:
    sizes = Counter[float]()
    for row in (row for sheet in sheets for row in sheet.rows):
        sizes[row.size] += len(row.text)
    return max(sizes, key=sizes.__getitem__, default=0)


def trim(sheets: list[Sheet], notes: list[str]) -> None:
    size = body_size(sheets)
    running = _running(sheets, size)
    left: defaultdict[str, list[str]] = defaultdict(list)
    # Slanted words on one page are a picture book's lettering.
    slanted = Counter(row.text for sheet in sheets for row in sheet.rows if row.slanted)
    listing = False
    for index, sheet in enumerate(sheets):
        left["watermark"] += [
            row.text for row in sheet.rows if row.slanted and slanted[row.text] > max(1, len(sheets) / 2)
        ]
        rows = [
            row
            for row in sheet.rows
            if row not in running[index] and not (row.slanted and row.text in left["watermark"][-9:])
        ]
        heads = [row.text for row in sheet.rows if row in running[index]]
        notes += ["Page numbers were left out."] * any(
            _FOLIO.fullmatch(head) or _EDGE_NUMBER.search(head) for head in heads
        )
        left["running head"] += [
            re.sub(r"^\d+\s|\s\d+(?:/\d+)?$", "", head) for head in heads if not _FOLIO.fullmatch(head)
        ]
        rows, listing = _without_contents(rows, listing, notes)
        sheet.rows = _without_footnotes(rows, size, sheet.height, left["footnote"])
    notes[:] = dict.fromkeys(
        [*notes, *(note for what, texts in left.items() for note in left_out(what, texts))]
    )


def _running(sheets: list[Sheet], size: float) -> defaultdict[int, set[Row]]:
    """Rows at a height in the margin where page after page has the same words, or its own number."""
    heights: defaultdict[int, list[tuple[int, Row]]] = defaultdict(list)
    running: defaultdict[int, set[Row]] = defaultdict(set)
    for index, sheet in enumerate(sheets):
        rim = _RIM * sheet.height
        running[index] = {
            row
            for row in sheet.rows
            if row.size < size and not rim < row.box.top < sheet.height - rim - row.box.height
        }
        for row in _outermost(sheet, size):
            heights[round(row.box.bottom / 4)].append((index, row))
    # The text's own first and last rows are at much the same height on each page too.
    all_at = Counter(round(row.box.bottom / 4) for sheet in sheets for row in sheet.rows)
    inner = Counter(
        row.text
        for sheet in sheets
        for row in sheet.rows
        if _MARGIN < row.box.top / sheet.height < 1 - _MARGIN and row.size == size
    )
    for height, rows in heights.items():
        keys = ["" if inner[row.text] > 1 else _key(row.text, index) for index, row in rows]
        counts = Counter(keys)
        regular = sum(counts[key] > 1 for key in keys if key) > max(all_at[height] / 2, len(sheets) / 4)
        for index, row in rows:
            low = row.box.bottom / sheets[index].height
            if regular or (_FOLIO.fullmatch(row.text) and not 0.1 < low < 0.5):
                running[index].add(row)
    return running


def _outermost(sheet: Sheet, size: float) -> list[Row]:
    """Those in the margins that are no larger than the text, and stand clear of it."""
    rows, found = sorted(sheet.rows, key=lambda row: row.box.top), []
    for ordered in (rows, rows[::-1]):
        outer: list[Row] = []
        for row, inner in zip(ordered[:4], [*ordered[1:], None], strict=False):
            if (
                _MARGIN < (row.box.top + row.box.bottom) / 2 / sheet.height < 1 - _MARGIN
                or row.size > size * 1.15
            ):
                break
            outer.append(row)
            alone = not inner and (row.size < size or _FOLIO.fullmatch(row.text))
            if alone or (inner and abs(inner.box.top - row.box.top) > 1.6 * min(size, row.size)):
                found += outer
                outer = []
    return list(dict.fromkeys(found))


def _key(text: str, index: int) -> str:
    """The same on each page for a running head. Nothing for what can only be the story's."""
    numbered = (is_chapter(text) or is_scene_heading(text)) and "\t" not in text
    if text.endswith((".", "!", "?", ",", "”", '"', "।", "。")) and not (
        _FOLIO.fullmatch(text) or "©" in text or text[:-1][-1:].isdigit()
    ):
        return ""
    return text if numbered else _EDGE_NUMBER.sub(lambda number: str(int(number[0]) - index), text)


def _without_contents(rows: list[Row], listing: bool, notes: list[str]) -> tuple[list[Row], bool]:
    """And whether the table may go on overleaf."""
    start = next((index for index, row in enumerate(rows) if is_contents_heading(row.text)), None)
    entries = [index for index, row in enumerate(rows) if _ENTRY.fullmatch(row.text[-150:])]
    if (
        start is None
        and entries
        and (listing or sum(".." in rows[at].text.replace(" ", "") for at in entries) > 2)
    ):
        start = entries[0]
    if start is None or not entries or len(entries) < (entries[-1] - start) / 2:
        return rows, False
    notes.append("The table of contents was left out.")
    return [*rows[:start], *rows[entries[-1] + 1 :]], entries[-1] == len(rows) - 1


def _without_footnotes(rows: list[Row], size: float, height: float, footnotes: list[str]) -> list[Row]:
    """Rows set apart under the text, which open with a mark that one of its words ends with."""
    kept: list[Row] = []
    note: Row | None = None
    for before, row in pairwise([*rows[:1], *rows]):
        small, below = row.size < size * _SMALL, row.box.top - before.box.top
        apart = note or small or below > 2.2 * size
        if apart and row.box.top > height / 2 and _unmark(kept, row.text, spaced=small):
            note = row
            footnotes.append(row.text)
        elif note and row.size == note.size and 0 < below < 2 * size:
            footnotes[-1] += f" {row.text}"
        else:
            note = None
            kept.append(row)
    return kept


def _unmark(rows: list[Row], note: str, spaced: bool) -> bool:
    """Takes the note's mark out of the row that has it, if one has."""
    if mark := _NOTE_MARK.match(note):
        after_a_word = r"(?<=[^\s\d.,:*/#(-])|(?<=\D[.,])" + r"|(?<=[.,!?”]) " * spaced
        call = re.compile(rf"(?:{after_a_word}){re.escape(mark[0])}(?![\w*])")
        for index, row in enumerate(rows):
            if call.search(row.text):
                rows[index] = replace(row, text=call.sub("", row.text, count=1))
                return True
    return False
