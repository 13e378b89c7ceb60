"""Arranges a manuscript's headings, breaks, pictures and paragraphs as episodes and pages."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby

from pipelines.reading.script import is_scene_heading
from story.limits import CHARACTERS
from story.story import Form
from studio.manuscripts.headings import (
    is_chapter,
    is_numbered,
    is_page_number,
    is_title_like,
    numbered_in_turn,
)
from studio.manuscripts.manuscript import (
    UNMARKED,
    Block,
    Break,
    Chapter,
    Heading,
    Manuscript,
    Page,
    Picture,
    excerpt,
)

# With less text to each than this, numbered rows are a list or a counting book.
_SHORTEST_CHAPTER = 1_000
_CONTENTS = re.compile(r"(?:table of )?contents[.:]?", re.I)
_TITLE = re.compile(r"title:[ \t]*(\S.*)", re.I)


@dataclass
class _Leaf:
    paragraphs: list[str] = field(default_factory=list)
    pictures: list[Picture] = field(default_factory=list)
    # Whether it holds more than headings.
    begun: bool = False


def outline(blocks: list[Block], form: Form, title: str, name: str, notes: list[str]) -> Manuscript:
    """`title` is one that the file states outside its text, and `name` the last resort."""
    as_read = tuple(blocks)
    blocks = list(_headed(_without_contents(blocks, notes)))
    title = _take_title(blocks, title, notes) or name
    opening = _episode_headings(blocks, form)
    body = [index for index, block in enumerate(blocks) if isinstance(block, str | Picture)]
    ruled = bool(body) and Break(hard=True) in blocks[body[0] : body[-1]]
    paged, first = ruled, min(opening, default=None)
    episodes: list[tuple[str, list[_Leaf]]] = [("", [_Leaf()])]
    for index, block in enumerate(blocks):
        leaves = episodes[-1][1]
        if isinstance(block, Break):
            leaves.append(_Leaf())
        elif isinstance(block, Picture):
            if not ruled and (leaves[-1].begun or leaves[-1].pictures):
                leaves.append(_Leaf())
            leaves[-1].pictures.append(block)
            paged = True
        elif isinstance(block, str):
            leaves[-1].paragraphs.append(block)
            leaves[-1].begun = True
        elif index in opening:
            # What precedes the first chapter joins it, so that episodes keep the author's numbers.
            episodes.append((block.text, [*(episodes.pop()[1] if index == first else []), _Leaf()]))
        elif is_page_number(block.text):
            leaves.append(_Leaf())
            paged = True
            notes.append("Headings like “Page 2” were taken as page breaks, and left out.")
        else:
            scene = is_scene_heading(block.text)
            if leaves[-1].begun and (scene or not ruled):
                leaves.append(_Leaf())
            leaves[-1].paragraphs.append(block.text)
            paged |= scene
    chapters = [Chapter(heading, tuple(_pages(leaves))) for heading, leaves in episodes]
    notes += [
        f"The heading {excerpt(chapter.title)} has nothing under it, and was left out."
        for chapter in chapters
        if not chapter.pages
    ]
    return Manuscript(
        title, tuple(chapter for chapter in chapters if chapter.pages), form, paged, notes, blocks=as_read
    )


def _pages(leaves: list[_Leaf]) -> Iterator[Page]:
    for leaf in leaves:
        if leaf.paragraphs or any(picture.png or picture.description for picture in leaf.pictures):
            yield Page("\n\n".join(leaf.paragraphs), tuple(leaf.pictures))


def _text(block: Block) -> str:
    return block.text if isinstance(block, Heading) else block if isinstance(block, str) else ""


def _without_contents(blocks: list[Block], notes: list[str]) -> list[Block]:
    """A table of contents would be read aloud, and each of its rows taken for a chapter."""
    start = next(
        (index for index, block in enumerate(blocks) if _CONTENTS.fullmatch(_text(block))), len(blocks)
    )
    end, seen = start + 1, set[str]()
    for block in blocks[end:]:
        rows = _text(block).split("\n")
        entries = [row.lstrip("-*+ ") for row in rows]
        numbers = {re.sub(r"\W", "", "".join(row.split()[: 1 + is_chapter(row)])).lower() for row in entries}
        listing = sum(is_chapter(row) or is_numbered(row) for row in entries) > len(rows) / 2
        if not listing or numbers & seen or isinstance(block, Heading):
            break
        end += 1
        seen |= numbers
    if len(seen) < 2:
        return blocks
    notes.append("The table of contents was left out.")
    return [*blocks[:start], *blocks[end:]]


def _headed(blocks: list[Block]) -> Iterator[Block]:
    """With the headings that have no markup."""
    paragraphs = [block for block in blocks if isinstance(block, str)]
    numbered = numbered_in_turn(paragraphs)
    named = any(is_chapter(_text(block).partition("\n")[0]) for block in blocks)
    if named or not 1 < len(numbered) < sum(map(len, paragraphs)) / _SHORTEST_CHAPTER:
        numbered = set()
    for block in blocks:
        if isinstance(block, Heading) and len(block.text) > CHARACTERS["title"]:
            yield block.text
        elif not isinstance(block, str):
            yield block
        elif block in numbered or _has_subtitle(block):
            yield Heading(" ".join(block.split()))
        else:
            for heads, rows in groupby(block.split("\n"), _is_heading):
                if heads:
                    yield from map(Heading, rows)
                else:
                    yield "\n".join(rows)


def _is_heading(row: str) -> bool:
    return is_chapter(row) or is_scene_heading(row) or is_page_number(row)


def _has_subtitle(paragraph: str) -> bool:
    first, _, rest = paragraph.partition("\n")
    return (
        bool(rest)
        and len(first.split()) <= 2
        and is_chapter(first)
        and is_title_like(rest)
        and not _is_heading(rest)
    )


def _take_title(blocks: list[Block], stated: str, notes: list[str]) -> str:
    """The title. A heading or row that is nothing else is taken out of the blocks."""
    index = next((index for index, block in enumerate(blocks) if _text(block)), None)
    if index is None:
        return stated
    first, later = blocks[index], blocks[index + 1 :]
    title, _, rest = _text(first).partition("\n")
    if isinstance(first, Heading):
        headings = [block for block in later if isinstance(block, Heading)]
        if _is_heading(title) or not first.level:
            alone = is_chapter(title) and not any(is_chapter(heading.text) for heading in headings)
            return stated or (title if alone else "")
        peer = next((heading for heading in headings if heading.level == first.level), None)
        if peer and not _is_heading(peer.text) and later[0] != peer:
            return stated or title
    elif field := _TITLE.fullmatch(title):
        title = field[1]
    elif index or not _stands_as_title(title, rest, later):
        return stated
    elif not stated:
        notes.append(f"The first row, {excerpt(title)}, was taken as the title.")
        if not rest and isinstance(later[0], Break):
            return title
    if (stated or title).casefold() == title.casefold() and len(title) <= CHARACTERS["title"]:
        blocks[index : index + 1] = [rest] if rest else []
    return stated or title


def _stands_as_title(row: str, rest: str, later: list[Block]) -> bool:
    if not is_title_like(row) or (rest and not rest.lower().startswith(("by ", "written by"))):
        return False
    texts = [block for block in later if isinstance(block, str)]
    # A speaker's name above a speech looks like a title, but comes again.
    speaker = row.isupper() and len(row.split()) < 3 and any(text.startswith(row) for text in texts)
    return not speaker and not all(map(is_title_like, texts))


def _episode_headings(blocks: list[Block], form: Form) -> set[int]:
    """Those that say they are chapters, with their peers, or else the highest. In a script those may be scenes."""
    headings = {
        index: block
        for index, block in enumerate(blocks)
        if isinstance(block, Heading) and not (is_scene_heading(block.text) or is_page_number(block.text))
    }
    named = {index for index, heading in headings.items() if is_chapter(heading.text)}
    levels = {headings[index].level for index in named}
    if not named:
        levels = {min((heading.level for heading in headings.values()), default=UNMARKED)}
        scenes = any(
            isinstance(b, Heading) and (b.level > min(levels) or is_scene_heading(b.text)) for b in blocks
        )
        if form == "drama" and not scenes:
            return set()
    peers = {index for index, heading in headings.items() if heading.level in levels}
    if named:
        return named | peers if form == "book" else named
    # A lone heading that names no chapter is a subtitle or a moral.
    return peers if len(peers) > 1 else set()
