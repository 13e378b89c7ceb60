"""Undoes hard wrapping, and leaves verse and a script's rows as they are."""

import re
from collections.abc import Iterator
from itertools import pairwise

from pipelines.reading import lexicon
from pipelines.reading.script import script_lines
from story.cast import Cast
from studio.manuscripts.header import HEADER_ROWS, is_header_row
from studio.manuscripts.headings import is_chapter

_WIDTHS = range(20, 141)
# Between these, rows of much the same length may be verse. Narrower, each must be full to the letter.
_VERSE_WIDTH, _PROSE_WIDTH = 36, 55
# Text that was wrapped by hand, or edited since, is ragged.
_SLACK = 0.75
_SHOWN = 12
_UNFINISHED = (" a", " the", " to", " of", " said")
_UNSPACED = "\u3000-\u30ff\u3400-\u9fff\uff00-\uffef"
_FIRST_WORD = re.compile(rf"[{_UNSPACED}]|\S*")
_NO_SPACE = re.compile(rf"(?:[{_UNSPACED}]|\w-|[^\s-](?:--|—))$")
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_BROKEN = re.compile(r"(?<![^\W\d_])([^\W\d_]+)[-‐\xad]$")
_ITEM = re.compile(r"(?:[-–—―*+•>]|\d+[.)])\s|[—―]")
_COLUMNS = re.compile(r"^([^:]{0,60}?[^\s\d.:–—-]|[^:a-z]{1,40}?[A-Z] \d) {3,}")
ENDS = tuple(".!?…:\"”’'»«)]।。！？")


class Joiner:
    """Joins wrapped rows, and mends the words that were broken between them."""

    def __init__(self, rows: list[str]) -> None:
        self._words = {word for row in rows for word in _WORD.findall(row.lower())}
        self._mended: dict[str, None] = {}

    def wrapped(self, row: str, after: str) -> str:
        """The row, ready for the next to follow."""
        broken = after[:1].islower() and _BROKEN.search(row[-40:])
        if broken and (row.endswith("\xad") or _is_one_word(broken[1], after, self._words)):
            self._mended[broken[1] + after.split()[0].rstrip(".,;:!?")] = None
            return row[:-1]
        return (
            row
            if _NO_SPACE.search(row[-3:]) or (row[-1].isalnum() and re.match(r"—\w", after))
            else f"{row} "
        )

    def notes(self) -> list[str]:
        shown = ", ".join(list(self._mended)[:_SHOWN]) + f", and {len(self._mended) - _SHOWN:,} more" * (
            len(self._mended) > _SHOWN
        )
        return [f"Words broken at the end of a row were joined: {shown}."] * bool(shown)


def single_spaced(text: str) -> str:
    """Wrapped text may have a blank row after every row, and more between its paragraphs."""
    going_on = len(re.findall(r"[^\W\d][,;]? *\n\n *[a-z]", text))
    doubled = going_on > max(5, text.count("\n\n") / 4) and not re.search(r"[^\n]\n[^\n]", text)
    return text.replace("\n\n", "\n") if doubled and "\n\n\n\n" in text else text


def unwrapped(paragraphs: list[list[str]], notes: list[str]) -> list[str]:
    rows = [row for paragraph in paragraphs for row in (*paragraph, "")]
    opens = [bool(line) for line in script_lines(rows, "drama", Cast())]
    # Each row that may go on in the next, by its place.
    running = {
        index: (row, after.strip())
        for index, (row, after) in enumerate(pairwise(rows))
        if row and after and (not opens[index + 1] or (row.endswith(_UNFINISHED) and not after[:2].isupper()))
        if not _stands_apart(row, after, opens[index])
        if not (index < HEADER_ROWS and is_header_row(after.strip()) and not row.endswith(_UNFINISHED))
    }
    width = _width(rows, list(running.values()))
    joiner = Joiner(rows)

    def pieces() -> Iterator[str]:
        for index, row in enumerate(rows):
            # Where only spaces part a name from its speech, one space would not.
            spaced = _COLUMNS.sub("\\1\t", row.strip(), count=1) if opens[index] else row.strip()
            text = re.sub("  +", " ", spaced)
            after = running[index][1] if index in running else ""
            broken = after[:1].islower() and _BROKEN.search(text[-40:])
            if broken or (after and width and _is_full(row, after, width)):
                yield joiner.wrapped(text, after)
            else:
                yield f"{text}\n"

    joined = "".join(pieces()).split("\n\n")[:-1]
    notes += joiner.notes()
    return joined


def _stands_apart(row: str, after: str, scripted: bool) -> bool:
    if row.startswith("|") and after.startswith("|"):
        return True
    if after.lstrip().startswith("![") or (row.lstrip().startswith("![") and row.endswith(")")):
        return True
    indented = after[0].isspace() and not (row[0].isspace() or scripted)
    opens = indented or _ITEM.match(after.strip()) or is_chapter(after.strip())
    return row.endswith("\\") or bool(opens and (row.endswith(ENDS) or _ITEM.match(row.strip())))


def _width(rows: list[str], running: list[tuple[str, str]]) -> float:
    """The length at which a row is full, or 0 if the text is not wrapped."""
    lengths = sorted(len(row) for row in rows if " " in row.strip() or not row.isascii() if "](" not in row)
    # A few rows may run over: an address, a table.
    widest = lengths[len(lengths) * 98 // 100] if lengths else 0
    # Verse breaks at a mark, or opens each row with a capital.
    mid_phrase = [after for row, after in running if not row.endswith((*ENDS, ",", ";"))]
    running_on = sum(not after[0].isupper() for after in mid_phrase)
    prose = widest >= _PROSE_WIDTH or (widest >= _VERSE_WIDTH and running_on > len(running) * 0.6)
    width, share = (widest * _SLACK, 0.5) if prose else (widest, 0.9)
    full = sum(_is_full(row, after, width) for row, after in running)
    evident = running_on or (prose and len(mid_phrase) == len(running))
    return width if widest in _WIDTHS and evident and full >= share * len(running) else 0


def _is_full(row: str, after: str, width: float) -> bool:
    word = _FIRST_WORD.findall(after[:40])[0]
    return len(row) + 1 + len(word) > width or bool(_BROKEN.search(row[-40:]))


def _is_one_word(start: str, after: str, words: set[str]) -> bool:
    """lan-tern, but well-known. The text's own spelling elsewhere comes first."""
    start, end = start.lower(), _WORD.findall(after)[0].split("-")[0].lower()
    if f"{start}-{end}" in words:
        return False
    whole = start + end in words or lexicon.is_common(start + end)
    return whole or not (lexicon.is_common(start) and lexicon.is_common(end))
