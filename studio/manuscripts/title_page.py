"""Finds the title page and the cover of a book that is laid out in pages."""

import re
from collections import Counter

from studio.manuscripts.credits import credits_in, may_be_story
from studio.manuscripts.front_matter import author_in
from studio.manuscripts.headings import is_bare_number, is_chapter, is_heading, is_title_like
from studio.manuscripts.manuscript import Block, Break, Heading, Picture, left_out, text_of

_CREDIT = re.compile(
    r"(?i)(?:.{0,30}\s)?by(?:\s.{0,80}[^.!?”\"])?|(?:©|copyright|all rights reserved|isbn|first published|made with nextleaf).*"
)


def title_shown(blocks: list[Block]) -> str:
    """The first row, if a byline is under it, or if it is a heading that has no equal."""
    first, *later = [block for block in blocks if text_of(block)] or [""]
    title, *rest = text_of(first).split("\n")
    if not title or is_heading(title) or is_bare_number(title) or _CREDIT.fullmatch(title):
        return ""
    if not isinstance(first, Heading):
        return title if is_title_like(title) and author_in([*rest, *later[:2]][:2]) else ""
    peers = [block for block in later if isinstance(block, Heading) and block.level <= first.level]
    alone = all(is_chapter(peer.text) or peer.text == title for peer in peers)
    return title if alone or author_in(later[:2]) else ""


def without_title_page(
    blocks: list[Block], title: str, notes: list[str], wanted: bool
) -> tuple[list[Block], bytes | None]:
    """What has only the title and credits is no page of the story. Its picture is the cover, if one is `wanted`."""
    end = _end(blocks, title.casefold())
    pictures = [block.png for block in blocks[:end] if isinstance(block, Picture) and block.png]
    words = [text for text in map(text_of, blocks[:end]) if text and text.casefold() != title.casefold()]
    notes += left_out("title page", [" / ".join(words)])
    notes += ["The picture at the front was taken as the cover."] * bool(wanted and pictures)
    notes += ["A picture on the title page was left out."] * (len(pictures) > wanted)
    return blocks[end:], next(iter(pictures), None)


def _is_front(row: str) -> bool:
    return bool(is_title_like(row) or _CREDIT.fullmatch(row) or (credits_in(row) and not may_be_story(row)))


def _end(blocks: list[Block], title: str) -> int:
    levels = Counter(block.level for block in blocks if isinstance(block, Heading))
    end, titled, pictures = 0, False, 0
    for index, block in enumerate(blocks[:-1]):
        text = text_of(block)
        if text and text.casefold() == title:
            titled = True
        elif isinstance(block, Break):
            # The imprint comes after the title, on a page of its own.
            credited = (
                end and not pictures and any(_CREDIT.fullmatch(text_of(each)) for each in blocks[end:index])
            )
            end, titled, pictures = (index + 1, False, 0) if titled or credited else (end, False, pictures)
        elif isinstance(block, Heading) and (levels[block.level] > 1 or is_heading(text)):
            return index if titled and not pictures else end
        elif isinstance(block, Picture):
            if (pictures := pictures + 1) > 1:
                break
        elif is_heading(text) or not all(map(_is_front, filter(None, text.split("\n")))):
            break
    return end
