"""Reads what the look of a DOCX, EPUB or PDF means: its headings, title page, cover and pages."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise

from pipelines.languages import language_of
from pipelines.reading.directions import is_direction
from pipelines.reading.script import form_of, label_in
from story.story import Form
from studio.manuscripts.decoding import GUTENBERG_END, GUTENBERG_START
from studio.manuscripts.front_matter import author_in, byline, known_language
from studio.manuscripts.headings import is_bare_number, is_chapter, is_heading, is_section_end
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
from studio.manuscripts.outline import PRINTED_PAGE, outline
from studio.manuscripts.paragraphs import Paragraph, Piece, paragraphs_in
from studio.manuscripts.pictures import size_of
from studio.manuscripts.screenplay import as_script
from studio.manuscripts.title_page import title_shown, without_title_page

# What programs put where a title or an author should be.
_PLACEHOLDER = re.compile(
    r"(?i)untitled.*|unknown.*|anonymous|unspecified|(?:word )?document ?\d*|microsoft .*|python-docx|about:blank|"
    r"(?:windows )?user|admin(?:istrator)?|owner|author|.*\.[a-z]{2,8}(?<![. ][js]r)"
)
# A picture book's large words are noises and shouts, unless this many characters follow each.
_SHORTEST_CHAPTER = 600
_LARGER = 1.12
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
    blocks = _paged(list(_joined(_blocks(pieces, form))))
    title, author = ("" if _PLACEHOLDER.fullmatch(said) else said for said in (stated.title, stated.author))
    shown, signed = (
        title_shown(blocks),
        author_in(blocks)
        or next((each.text for each in paragraphs_in(pieces[:5]) if each.style == "author"), ""),
    )
    title, author = (title or shown, author or signed) if sure else (shown or title, signed or author)
    language = known_language(stated.language)
    if language and (not sure or language.startswith("en")) and language.split("-")[0] != language_of(text):
        language = ""
    blocks, cover = without_title_page(blocks, title, notes, wanted=not stated.cover)
    return outline(blocks, form, Stated(title, author, language, stated.cover or cover), name, notes)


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
    wordy = sum(len(each.text) for each in paragraphs_in(pieces)) > counts.total() * _SHORTEST_CHAPTER
    ornaments = set()
    for png, count in counts.items():
        width, height = size_of(png) if png else (0, _ORNAMENT_PIXELS)
        if height < _ORNAMENT_PIXELS and (width > 6 * height or (wordy and count > 2)):
            ornaments.add(png)
    notes += ["Small ornaments were left out, and taken as breaks."] * bool(ornaments)
    return [
        Break(hard=False) if isinstance(each, Picture) and each.png in ornaments else each for each in pieces
    ]


def _blocks(pieces: list[Piece], form: Form) -> Iterator[Block]:
    levels = _heading_levels(pieces, form)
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
    return bool(is_direction(text) or is_heading(text) or label_in(text) or byline(text))


def _heading_levels(pieces: list[Piece], form: Form) -> dict[Paragraph, int]:
    """The title is 1. Below the marked headings come those that are only larger or bolder than the text."""
    paragraphs = paragraphs_in(pieces)
    looks, repeats = Counter[tuple[float, bool]](), Counter(paragraph.text for paragraph in paragraphs)
    for paragraph in paragraphs:
        looks[round(paragraph.size), paragraph.bold] += len(paragraph.text)
    size, bold = max(looks, key=looks.__getitem__, default=(0, False))
    # In a script, a heading that keeps coming back is a speaker.
    levels = {
        each: each.level + 1
        for each in paragraphs
        if each.level and (form == "book" or repeats[each.text] < 3)
    }
    levels |= {each: 1 for each in paragraphs[:3] if each.style == "title"}
    standing: dict[tuple[float, bool], list[Paragraph]] = {}
    for each in paragraphs:
        stands_out = each.size > size * _LARGER or (each.bold and not bold and each.size >= size - 1)
        if stands_out and each not in levels and each.style != "subtitle" and _may_head(each.text):
            standing.setdefault((round(each.size), each.bold), []).append(each)
    pictured = any(isinstance(piece, Picture) for piece in pieces)
    marked = len(set(levels.values()) - {1}) > 0
    for level, look in enumerate(sorted(standing, reverse=True), max(levels.values(), default=0) + 1):
        alike = standing[look]
        named = any(is_chapter(each.text) or is_bare_number(each.text) for each in alike)
        spaced = looks.total() > len(alike) * _SHORTEST_CHAPTER or not pictured
        distinct = len({each.text for each in alike}) > 0.8 * len(alike)
        if form == "book" and distinct and not marked and (spaced or (named and not alike[0].text.isdigit())):
            levels |= {each: level for each in alike if named or not each.text.endswith("!")}
        # A name above its speech is bold too, but no larger.
        if alike[0] is paragraphs[0] and (form == "book" or repeats[alike[0].text] == 1):
            levels[alike[0]] = level if len(alike) > 1 or not marked else 1
    return levels


def _may_head(text: str) -> bool:
    sentence = text.endswith((".", ",", ";", ":", "”", '"', "。", "।")) and not (
        is_chapter(text) or is_bare_number(text) or text.isupper()
    )
    return (
        len(text) <= 100
        and text.count("\n") < 3
        and not (sentence or text[0].islower() or text[0] in '([“"' or byline(text))
    )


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


def _paged(blocks: list[Block]) -> list[Block]:
    """A novel breaks the page only between chapters, which says nothing of the pages within them."""
    pages = [list(page) for ends, page in groupby(blocks, Break(hard=True).__eq__) if ends is not True]
    long = any(sum(len(text_of(block)) for block in page) > PRINTED_PAGE for page in pages)
    crowded = sum(sum(isinstance(block, Picture) for block in page) > 2 for page in pages) >= len(pages) / 3
    return [
        Break(hard=False) if (long or crowded) and isinstance(block, Break) else block for block in blocks
    ]
