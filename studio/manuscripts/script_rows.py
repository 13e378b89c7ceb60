"""Tells a script's parts from its episodes, and leaves out its author's notes."""

import re
from collections.abc import Iterator
from itertools import pairwise

from pipelines.reading.script import author_notes
from studio.manuscripts.headings import is_chapter
from studio.manuscripts.manuscript import Block, Heading, excerpt, left_out, text_of
from studio.manuscripts.screenplay import scene_heading

_PERHAPS_A_NOTE = re.compile(r"(?i)\s*(?://|(?:note|to-?do|n\.?b\.?):)")


def with_parts_as_scenes(blocks: list[Block]) -> Iterator[Block]:
    """Within an episode. With none, parts are the episodes."""
    within = False
    for block, after in pairwise([*blocks, ""]):
        if within and _is_part(block) and not _is_episode(after):
            yield Heading(scene_heading(text_of(block)))
        else:
            within |= _is_episode(block)
            yield block


def _is_part(block: Block) -> bool:
    return isinstance(block, Heading) and is_chapter(block.text) and block.text.lower().startswith("part")


def _is_episode(block: Block) -> bool:
    named = isinstance(block, Heading) and is_chapter(block.text)
    return named and not text_of(block).lower().startswith(("part", "book", "prologue", "epilogue"))


def without_notes(blocks: list[Block], notes: list[str]) -> list[Block]:
    rows = [
        (index, row)
        for index, block in enumerate(blocks)
        if isinstance(block, str)
        for row in (*block.split("\n"), "")
    ]
    found = author_notes([row for _, row in rows])
    kept: dict[int, list[str]] = {index: [] for index, _ in rows}
    for at, (index, row) in enumerate(rows):
        kept[index] += [row] * (at not in found)
    notes += left_out("note", (rows[at][1] for at in sorted(found)))
    doubtful = (row for left in kept.values() for row in left if _PERHAPS_A_NOTE.match(row))
    if first := next(doubtful, ""):
        notes.append(f"Rows like {excerpt(first)} may be notes or speech, and were kept. NOTE: marks a note.")
    left = (
        "\n".join(kept[index]).strip("\n") if index in kept else block for index, block in enumerate(blocks)
    )
    return [block for block in left if block]
