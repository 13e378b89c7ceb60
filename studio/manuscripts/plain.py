"""Reads plain text, and the rows that Markdown shares with it."""

import re
from pathlib import Path

from pipelines.reading.script import form_of
from story.story import Form
from studio.manuscripts.decoding import decoded, without_licence
from studio.manuscripts.fountain import is_screenplay, screenplay_in
from studio.manuscripts.header import HEADER_ROWS, is_header_row
from studio.manuscripts.headings import is_section_end
from studio.manuscripts.manuscript import Block, Break, Heading, Manuscript
from studio.manuscripts.outline import outline
from studio.manuscripts.wrapping import single_spaced, unwrapped

_PAGE_END = re.compile(r"(?:[-–—] *){3,}+|[–—]-|-[–—]")
_HEADING = re.compile(r"(#{1,6})[ \t]+(\S.*)")


def read_plain(data: bytes, name: str, _folder: Path | None) -> Manuscript:
    notes: list[str] = []
    text, stated = without_licence(decoded(data, notes), notes)
    if is_screenplay(text):
        return screenplay_in(text, stated, name, notes)
    blocks = blocks_of(text, notes)
    return outline(blocks, form_of_blocks(blocks), stated, name, notes)


def blocks_of(text: str, notes: list[str]) -> list[Block]:
    parts: list[Heading | Break | list[str]] = []
    rows: list[str] = []
    for row in (*single_spaced(text).split("\n"), ""):
        bare = row.strip()
        heading, hard = _HEADING.fullmatch(bare), bool(_PAGE_END.fullmatch(bare))
        ends = hard or is_section_end(bare)
        if len(rows) == 1 and re.fullmatch("={3,}", bare):
            parts.append(Heading(rows.pop().strip(), 1))
        elif bare and not (heading or ends):
            rows.append(row.rstrip())
        else:
            parts += [rows] if rows else []
            rows = []
            if ends:
                parts.append(Break(hard))
            elif heading:
                parts.append(Heading(re.sub(r"\s#+$", "", heading[2]).strip(), len(heading[1])))
    paragraphs = iter(unwrapped([part for part in parts if isinstance(part, list)], notes))
    return [next(paragraphs) if isinstance(part, list) else part for part in parts]


def form_of_blocks(blocks: list[Block]) -> Form:
    """A long header must not outweigh a short script."""
    rows = "\n\n".join(block for block in blocks if isinstance(block, str)).split("\n", HEADER_ROWS)
    return form_of("\n".join(row for row in rows if "\n" in row or not is_header_row(row)))
