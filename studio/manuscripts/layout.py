"""Reads what the look of a DOCX, EPUB or PDF means: its headings, title page, cover and pages."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise

from pipelines.languages import language_of
from pipelines.reading.directions import is_direction
from pipelines.reading.script import form_of, label_in
from story.story import Form
from studio.manuscripts.credits import credits_in
from studio.manuscripts.decoding import GUTENBERG_END, GUTENBERG_START
from studio.manuscripts.front_matter import author_in, credited, known_language
from studio.manuscripts.headings import is_bare_number, is_heading, is_section_end
from studio.manuscripts.limits import check_characters
from studio.manuscripts.manuscript import (
    Block,
    Break,
    Heading,
    Manuscript,
    Picture,
    Stated,
    text_of,
)
from studio.manuscripts.outline import outline
from studio.manuscripts.paragraphs import Paragraph, Piece, paragraphs_in
from studio.manuscripts.picture_book import PRINTED_PAGE
from studio.manuscripts.pictures import size_of
from studio.manuscripts.screenplay import as_script
from studio.manuscripts.standing_out import SHORTEST_CHAPTER, heading_levels
from studio.manuscripts.title_page import title_shown, without_title_page

# What programs put where a title or an author should be.
_PLACEHOLDER = re.compile(
    r"(?i)untitled.*|unknown.*|anonymous|unspecified|(?:word )?document ?\d*|microsoft .*|python-docx|about:blank|"
    r"(?:windows )?user|admin(?:istrator)?|owner|author|.*\.[a-z]{2,8}(?<![. ][js]r)"
)
_ORNAMENT_PIXELS = 200


def laid_out(
    pieces: list[Piece], stated: Stated, name: str, notes: list[str], *, sure: bool = False
) -> Manuscript:
    """Unless it is `sure`, what is `stated` came from a program's defaults, and the text knows better."""
    check_characters(sum(len(paragraph.text) for paragraph in paragraphs_in(pieces)))
    pieces = _without_ornaments(_without_licence(pieces, notes), notes)
    script = as_script(pieces, notes)
    pieces = script or pieces
    text = "\n\n".join(paragraph.text for paragraph in paragraphs_in(pieces))
    form = "drama" if script else form_of(text)
    pieces = list(_numbered(pieces, form, notes))
    blocks = _paged(list(_joined(_blocks(pieces, form))))
    title, author = ("" if _PLACEHOLDER.fullmatch(said) else said for said in (stated.title, stated.author))
    styled = (each.text for each in paragraphs_in(pieces[:5]) if each.style == "author")
    shown, signed = title_shown(blocks), author_in(blocks) or next(styled, "")
    title, author = (title or shown, author or signed) if sure else (shown or title, signed or author)
    language = known_language(stated.language)
    if language and (not sure or language.startswith("en")) and language.split("-")[0] != language_of(text):
        language = ""
    illustrator = credited(blocks, "illustrator")
    blocks, cover = without_title_page(blocks, title, notes, wanted=not stated.cover)
    return outline(
        _facing(blocks),
        form,
        Stated(title, author, language, stated.cover or cover, stated.rights, illustrator),
        name,
        notes,
        typeset=True,
    )


def _without_licence(pieces: list[Piece], notes: list[str]) -> list[Piece]:
    def place(mark: re.Pattern[str]) -> int | None:
        marked = (isinstance(piece, Paragraph) and mark.search(piece.text) for piece in pieces)
        return next((index for index, found in enumerate(marked) if found), None)

    start, end = place(GUTENBERG_START), place(GUTENBERG_END)
    notes += [
        f"Project Gutenberg’s {part} was left out."
        for part, at in (("header", start), ("licence", end))
        if at is not None
    ]
    return pieces[0 if start is None else start + 1 : end]


def _without_ornaments(pieces: list[Piece], notes: list[str]) -> list[Piece]:
    """A rule, or a small flourish that keeps coming back, would be made a page's picture."""
    counts = Counter(piece.png for piece in pieces if isinstance(piece, Picture))
    wordy = sum(len(each.text) for each in paragraphs_in(pieces)) > counts.total() * SHORTEST_CHAPTER
    ornaments = set()
    for png, count in counts.items():
        width, height = size_of(png) if png else (0, _ORNAMENT_PIXELS)
        if height < _ORNAMENT_PIXELS and (width > 6 * height or (wordy and count > 2)):
            ornaments.add(png)
    notes += ["Small ornaments were left out, and taken as breaks."] * bool(ornaments)
    return [
        Break(hard=False) if isinstance(each, Picture) and each.png in ornaments else each for each in pieces
    ]


def _numbered(pieces: list[Piece], form: Form, notes: list[str]) -> Iterator[Piece]:
    """A book's list is one paragraph, or its items would pass for chapters."""
    if any(each.number and (each.level or form == "drama") for each in paragraphs_in(pieces)):
        notes.append("The automatic numbers of headings or speeches were left out.")
    for listed, run in groupby(
        pieces, lambda each: isinstance(each, Paragraph) and bool(each.number) and not each.level
    ):
        if listed and form == "book":
            items = paragraphs_in(list(run))
            yield replace(items[0], text="\n".join(f"{each.number} {each.text}" for each in items))
        else:
            yield from run


def _blocks(pieces: list[Piece], form: Form) -> Iterator[Block]:
    levels = heading_levels(pieces, form)
    for before, piece in pairwise([None, *pieces]):
        if not isinstance(piece, Paragraph):
            yield from [piece] if piece else []
        elif "caption" in piece.style and isinstance(before, Picture) and before.description == piece.text:
            # It is kept as the picture's description.
            continue
        elif piece.text in ("#", "*") or is_section_end(piece.text):
            yield Break(hard=False)
        elif re.fullmatch(r"[-–—]{3,}", piece.text):
            yield Break(hard=True)
        elif piece in levels:
            yield Heading(" ".join(piece.text.split()), levels[piece])
        elif form == "drama" and piece.italic and not _is_marked(piece.text):
            # Only its italics kept it from being spoken.
            yield f"[{piece.text}]"
        else:
            yield piece.text if form == "drama" else piece.text.replace("\t", " ")


def _is_marked(text: str) -> bool:
    return bool(is_direction(text) or is_heading(text) or label_in(text) or credits_in(text))


def _joined(blocks: Iterator[Block]) -> Iterator[Block]:
    """`Chapter 3` and the title under it are one heading."""
    held: Heading | None = None
    for block in blocks:
        if held and isinstance(block, Heading) and not (is_heading(block.text) or is_bare_number(block.text)):
            block = Heading(f"{held.text.rstrip('.:')}: {block.text}", min(held.level, block.level))
        elif held:
            yield held
        held = block if isinstance(block, Heading) and is_bare_number(block.text) else None
        if not held:
            yield block
    yield from [held] if held else []


def _pages(blocks: list[Block]) -> list[list[Block]]:
    return [list(page) for ends, page in groupby(blocks, lambda block: block == Break(hard=True)) if not ends]


def _facing(blocks: list[Block]) -> list[Block]:
    """Where all through the book a page of words faces a picture, the two are one page."""
    pages = _pages(blocks)
    kinds = [{isinstance(block, Picture) for block in page} for page in pages]
    if (
        len(pages) < 4
        or len(pages) % 2
        or kinds[:2] not in ([{True}, {False}], [{False}, {True}])
        or kinds[2:] != kinds[:-2]
    ):
        return blocks
    return [
        block
        for one, other in zip(pages[::2], pages[1::2], strict=True)
        for block in (*one, *other, Break(hard=True))
    ]


def _paged(blocks: list[Block]) -> list[Block]:
    """A novel breaks the page only between chapters, which says nothing of the pages within them."""
    pages = _pages(blocks)
    long = any(sum(len(text_of(block)) for block in page) > PRINTED_PAGE for page in pages)
    crowded = sum(sum(isinstance(block, Picture) for block in page) > 2 for page in pages) >= len(pages) / 3
    return [
        Break(hard=False) if (long or crowded) and isinstance(block, Break) else block for block in blocks
    ]
