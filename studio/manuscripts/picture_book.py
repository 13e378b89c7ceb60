"""Finds a picture book's pages, however its author typed them."""

import re
from collections.abc import Iterator
from itertools import groupby

from pipelines.reading.directions import PAGE
from studio.manuscripts.headings import is_heading, is_page_number, is_title_like
from studio.manuscripts.manuscript import Block, Break, Heading, Picture, text_of

# In characters. With more to each picture, it is an illustrated novel and no picture book.
PRINTED_PAGE = 2_500
_MARKED = re.compile(rf"^(?![a-z])({PAGE})(?:[:：]|\.(?= )| [-–—]) *(?=\S)", re.M)
_DEDICATION = re.compile(r"(?:For|To|Para|Pour|Für) (?:[A-Z]|my |our |all |mis? )|Dedicated |©|Copyright ")


def is_picture_book(blocks: list[Block]) -> bool:
    pictures = sum(isinstance(block, Picture) for block in blocks)
    return sum(len(text_of(block)) for block in blocks) < pictures * PRINTED_PAGE


def is_ruled(blocks: list[Block]) -> bool:
    """Whether the author has marked where each page ends."""
    body = [index for index, block in enumerate(blocks) if isinstance(block, str | Picture)]
    numbers = sum(isinstance(block, Heading) and is_page_number(block.text) for block in blocks)
    return numbers > 1 or (bool(body) and Break(hard=True) in blocks[body[0] : body[-1]])


def with_page_numbers_apart(blocks: list[Block]) -> Iterator[Block]:
    """`Page 2: words` is a break and its words, if other pages are numbered too."""
    rows = (row for block in blocks for row in text_of(block).split("\n"))
    numbered = sum(bool(is_page_number(row) or _MARKED.match(row)) for row in rows) > 1
    for block in blocks:
        yield _MARKED.sub("\\1\n", text) if numbered and _MARKED.search(text := text_of(block)) else block


def with_headings_as_words(blocks: list[Block], notes: list[str]) -> list[Block]:
    """A heading style is an easy way to get large type."""
    headings = {block for block in blocks if isinstance(block, Heading) and not is_heading(block.text)}
    plain = sum(len(block) for block in blocks if isinstance(block, str))
    if not is_picture_book(blocks) or sum(len(heading.text) for heading in headings) <= 2 * plain:
        return blocks
    notes.append("Its words are in headings, so those were read as the story, and not as chapters.")
    return [text_of(block) if block in headings else block for block in blocks]


def with_pictures_after_words(blocks: list[Block], notes: list[str], typeset: bool) -> list[Block]:
    """Where words open the story, a picture closes it and the two take turns, a picture ends its page."""
    body = (block for block in blocks if isinstance(block, str | Picture))
    runs = [list(run) for _, run in groupby(body, type)]
    if is_ruled(blocks) or not is_picture_book(blocks) or len(runs) % 2 or isinstance(runs[0][0], Picture):
        return blocks
    titled = [all(is_title_like(text_of(block)) for block in run) for run in runs[::2]]
    front = (titled[0] and not all(titled)) or (len(runs[0]) == 1 and _DEDICATION.match(text_of(runs[0][0])))
    if front or any(len(run) > 1 for run in runs[1::2]):
        return blocks
    # In Markdown the rule is fixed, so that the same file always makes the same pages.
    if not typeset:
        notes.append(
            "Each picture starts a page. If it belongs with the words before it, put a row of --- after it."
        )
        return blocks
    notes.append("Each picture was put with the words before it. Page breaks mark your own pages.")
    if len(runs) == 2 and blocks[-2] == runs[0][-1]:
        at = blocks.index(runs[0][0])
        return [*blocks[:at], blocks[-1], *blocks[at:-1]]
    return [part for block in blocks for part in (block, *[Break(hard=True)] * isinstance(block, Picture))]
