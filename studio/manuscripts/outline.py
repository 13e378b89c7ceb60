"""Arranges a manuscript's headings, breaks, pictures and paragraphs as episodes and pages."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import dropwhile, groupby

from pipelines.reading.directions import is_scene_heading, is_transition
from story.limits import CHARACTERS
from story.story import Form
from studio.manuscripts.credits import byline
from studio.manuscripts.front_matter import author_in, credited, known_language, take_title, without_contents
from studio.manuscripts.header import take_header, with_episode_apart
from studio.manuscripts.headings import (
    is_chapter,
    is_heading,
    is_lower_case_chapter,
    is_numbered,
    is_page_number,
    is_preface,
    is_title_like,
    numbered_in_turn,
)
from studio.manuscripts.manuscript import (
    Block,
    Break,
    Chapter,
    Heading,
    Manuscript,
    Page,
    Picture,
    Stated,
    excerpt,
    text_of,
)
from studio.manuscripts.picture_book import (
    is_picture_book,
    is_ruled,
    with_headings_as_words,
    with_page_numbers_apart,
    with_pictures_after_words,
)
from studio.manuscripts.script_rows import with_parts_as_scenes, without_notes

# With less text to each than this, numbered rows are a list or a counting book.
_SHORTEST_CHAPTER = 1_000


@dataclass
class _Leaf:
    paragraphs: list[str] = field(default_factory=list)
    pictures: list[Picture] = field(default_factory=list)
    # Whether it holds more than headings and transitions.
    begun: bool = False


def outline(
    blocks: list[Block], form: Form, stated: Stated, name: str, notes: list[str], *, typeset: bool = False
) -> Manuscript:
    """Finds the title and the episodes. `name` is the title's last resort. A DOCX, EPUB or PDF is `typeset`."""
    as_read, noted = tuple(blocks), len(notes)
    author = stated.author or author_in(blocks)
    illustrator = stated.illustrator or credited(blocks, "illustrator")
    blocks = without_contents(blocks, notes)
    if form == "drama":
        blocks = list(with_parts_as_scenes(list(_headed(with_episode_apart(without_notes(blocks, notes))))))
    else:
        blocks = list(_headed(list(with_page_numbers_apart(blocks))))
    title = take_title(blocks, stated.title, notes) or name
    # A novel's byline stays, with the rest of what comes before its first chapter.
    if form == "drama" or is_picture_book(blocks) or not _episode_headings(blocks, form):
        credits = take_header(blocks, form, notes)
        author, illustrator = author or author_in(credits), illustrator or credited(credits, "illustrator")
    if form == "book":
        blocks = with_pictures_after_words(with_headings_as_words(blocks, notes), notes, typeset)
    stated = replace(stated, title=title, author=author, illustrator=illustrator)
    return replace(
        arranged(blocks, _episode_headings(blocks, form), form, stated, notes),
        blocks=as_read,
        arranging_notes=len(notes) - noted,
    )


def arranged(
    blocks: list[Block], opening: set[int], form: Form, stated: Stated, notes: list[str]
) -> Manuscript:
    """The headings at the places in `opening` start episodes."""
    ruled = is_ruled(blocks)
    paged = ruled or is_picture_book(blocks)
    first = min(opening, default=None)
    episodes: list[tuple[str, list[_Leaf]]] = [("", [_Leaf()])]
    for index, block in enumerate(blocks):
        leaves = episodes[-1][1]
        if isinstance(block, Break):
            leaves.append(_Leaf())
        elif isinstance(block, Picture):
            if not ruled and (leaves[-1].begun or leaves[-1].pictures):
                leaves.append(_Leaf())
            leaves[-1].pictures.append(block)
        elif isinstance(block, str):
            leaves[-1].paragraphs.append(block)
            leaves[-1].begun |= not is_transition(block)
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
    kept = tuple(chapter for chapter in chapters if chapter.pages)
    author, language = " ".join(stated.author.split())[: CHARACTERS["title"]], known_language(stated.language)
    return Manuscript(
        replace(stated, author=author, language=language), kept, form, paged, notes, tuple(blocks)
    )


def _pages(leaves: list[_Leaf]) -> Iterator[Page]:
    for leaf in leaves:
        if leaf.paragraphs or any(picture.png or picture.description for picture in leaf.pictures):
            yield Page("\n\n".join(leaf.paragraphs), tuple(leaf.pictures))


def _headed(blocks: list[Block]) -> Iterator[Block]:
    """With the headings that have no markup."""
    blocks = [part for block in blocks for part in _parted(block)]
    paragraphs = [block for block in blocks if isinstance(block, str)]
    numbered = numbered_in_turn(paragraphs)
    named = any(is_chapter(text_of(block).partition("\n")[0]) for block in blocks)
    if named or not 1 < len(numbered) < sum(map(len, paragraphs)) / _SHORTEST_CHAPTER:
        numbered = set()
    for index, block in enumerate(blocks):
        if isinstance(block, Heading) and (
            len(block.text) > CHARACTERS["title"] or (index == 1 and _is_signature(block, blocks))
        ):
            yield block.text
        elif not isinstance(block, str):
            yield block
        elif block in numbered or _has_subtitle(block) or is_lower_case_chapter(block):
            yield Heading(" ".join(block.split()))
        else:
            for heads, rows in groupby(block.split("\n"), is_heading):
                if heads:
                    yield from map(Heading, rows)
                else:
                    yield "\n".join(rows)


def _parted(block: Block) -> Iterator[Block]:
    """Where no blank rows part the paragraphs, a numbered row with a chapter's worth under it stands apart."""
    if not isinstance(block, str) or len(block) < 2 * _SHORTEST_CHAPTER:
        yield block
        return
    runs = [(numbered, list(rows)) for numbered, rows in groupby(block.split("\n"), is_numbered)]
    listing = any(numbered and len(rows) > 1 for numbered, rows in runs)
    yield from [block] if listing else ("\n".join(rows) for _, rows in runs)


def _is_signature(heading: Heading, blocks: list[Block]) -> bool:
    """`by Ann Lee` under the title, but not a first chapter called `By The Sea`."""
    followed = len(blocks) > 2 and isinstance(blocks[2], Heading)
    peers = any(isinstance(block, Heading) and block.level == heading.level for block in blocks[2:])
    return bool(byline(heading.text)) and (followed or not peers or not heading.text.startswith("By "))


def _has_subtitle(paragraph: str) -> bool:
    first, _, rest = paragraph.partition("\n")
    return (
        bool(rest)
        and len(first.split()) <= 2
        and is_chapter(first)
        and is_title_like(rest)
        and not is_heading(rest)
    )


def _episode_headings(blocks: list[Block], form: Form) -> set[int]:
    """Those that say they are chapters, with their peers, or else the highest. In a script those may be scenes."""
    headings = {
        index: block
        for index, block in enumerate(blocks)
        if isinstance(block, Heading) and not (is_scene_heading(block.text) or is_page_number(block.text))
    }
    named = {index for index, heading in headings.items() if is_chapter(heading.text)}
    levels = {headings[index].level for index in named}
    # A lone heading that names no chapter is a subtitle or a moral.
    counts = Counter(heading.level for heading in headings.values())
    highest = min((level for level, count in counts.items() if count > 1), default=None)
    if not named and highest is not None:
        levels = {highest}
    peers = {index for index, heading in headings.items() if heading.level in levels}
    if form == "book":
        # An introduction is not chapter 1. It joins that, as any text before it does.
        return set(
            dropwhile(lambda index: len(peers) > 1 and is_preface(headings[index].text), sorted(peers))
        )
    scenes = any(
        isinstance(block, Heading) and (block.level > min(levels, default=0) or is_scene_heading(block.text))
        for block in blocks
    )
    return named or (peers if scenes else set())
