"""Finds the title, the author and the table of contents in the text that comes before a story."""

import re
from collections.abc import Sequence

from pipelines.languages import language_code
from pipelines.reading.script import is_cast_heading, label_in
from story.errors import NextleafError
from story.limits import CHARACTERS
from studio.manuscripts.credits import Role, byline, credits_in
from studio.manuscripts.headings import is_chapter, is_heading, is_numbered, is_title_like
from studio.manuscripts.manuscript import Block, Break, Heading, Stated, excerpt, text_of

_CONTENTS = re.compile(r"(?:table of )?contents[.:]?", re.I)
_TITLE = re.compile(r"title:[ \t]*(\S.*)", re.I)
# A byline stands this near the top.
_OPENING = 4


def stated_in(header: str) -> Stated:
    """From rows like `Title: Plums`."""
    return Stated(
        field(header, "title"),
        field(header, "authors?"),
        field(header, "lang(?:uage)?"),
        rights=field(header, "rights|copyright|licen[cs]e"),
        illustrator=field(header, "illustrators?")[: CHARACTERS["title"]],
    )


def field(header: str, name: str) -> str:
    row = re.search(rf"^[ \t]*+(?:{name}):[ \t]*(?:\n[ \t]*- )?(\S.*)", header, re.I | re.M)
    return re.sub(r"^([\"'])(.*)\1$", r"\2", row[1].strip()) if row else ""


def known_language(code: str) -> str:
    try:
        return language_code(code).removesuffix("-POSIX")
    except NextleafError:
        return ""


def author_in(blocks: Sequence[Block]) -> str:
    return credited(blocks, "author")


def credited(blocks: Sequence[Block], role: Role) -> str:
    rows = [row for text in filter(None, map(text_of, blocks[: 3 * _OPENING])) for row in text.split("\n")]
    rows = [
        f"by {after}" if row.lower() in ("by", "written by") else row
        for row, after in zip(rows, [*rows[1:], ""], strict=False)
    ]
    return next(filter(None, (credits_in(row).get(role) for row in rows[:_OPENING])), "")


def is_contents_heading(text: str) -> bool:
    return bool(_CONTENTS.fullmatch(text))


def without_contents(blocks: list[Block], notes: list[str]) -> list[Block]:
    """A table of contents would be read aloud, and each of its rows taken for a chapter."""
    start = next(
        (index for index, block in enumerate(blocks) if is_contents_heading(text_of(block))), len(blocks)
    )
    headings = {block.text.casefold() for block in blocks if isinstance(block, Heading)}
    end, seen = start + 1, set[str]()
    for block in blocks[end:]:
        entries = [row.lstrip("-*+• ") for row in text_of(block).split("\n")]
        numbers = {re.sub(r"\W", "", "".join(row.split()[: 1 + is_chapter(row)])).lower() for row in entries}
        titles = {title for row in entries if (title := row.rstrip("0123456789. \t").casefold()) in headings}
        listing = (
            max(len(titles), sum(is_chapter(row) or is_numbered(row) for row in entries)) > len(entries) / 2
        )
        if not listing or (titles or numbers) & seen or isinstance(block, Heading):
            break
        end += 1
        seen |= titles or numbers
    if len(seen) < 2:
        return blocks
    notes.append("The table of contents was left out.")
    return [*blocks[:start], *blocks[end:]]


def take_title(blocks: list[Block], stated: str, notes: list[str]) -> str:
    """The title. A heading or row that is nothing else is taken out of the blocks."""
    index = next((index for index, block in enumerate(blocks) if text_of(block)), None)
    if index is None:
        return stated
    first, later = blocks[index], blocks[index + 1 :]
    title, _, rest = text_of(first).partition("\n")
    if isinstance(first, Heading):
        headings = [block for block in later if isinstance(block, Heading)]
        if is_heading(title) or not first.level:
            alone = is_chapter(title) and not any(is_chapter(heading.text) for heading in headings)
            return stated or (title if alone else "")
        peer = next((heading for heading in headings if heading.level == first.level), None)
        signed = bool(later and byline(text_of(later[0])))
        if peer and not is_heading(peer.text) and later[0] != peer and not signed:
            return stated or title
    elif row := _TITLE.fullmatch(title):
        title = row[1]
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
    texts = [block for block in later if isinstance(block, str)]
    under = (rest or next(iter(texts), "")).partition("\n")[0]
    if author_in([rest] if rest else texts[:1]) and len(row) <= CHARACTERS["title"] / 2:
        return bool(later) and not (row.endswith((".", ",")) or label_in(row).isupper() or byline(row))
    if (
        not is_title_like(row)
        or is_cast_heading(row)
        or (rest and not (is_title_like(rest) and len(under.split()) > 1))
    ):
        return False
    # A speaker's name above a speech looks like a title, but comes again.
    speaker = row.isupper() and len(row.split()) < 3 and any(text.startswith(row) for text in texts)
    speaker |= sum(text.partition("\n")[0] == row for text in texts) > 1
    return not speaker and not all(map(is_title_like, texts))
