"""Tells headings by their look, in a DOCX, EPUB or PDF."""

from collections import Counter, defaultdict
from itertools import pairwise

from story.story import Form
from studio.manuscripts.credits import credits_in
from studio.manuscripts.headings import is_bare_number, is_chapter, is_title_like
from studio.manuscripts.manuscript import Break, Picture
from studio.manuscripts.paragraphs import Paragraph, Piece, paragraphs_in

# A picture book's large words are noises and shouts, unless this many characters follow each.
SHORTEST_CHAPTER = 600
_LARGER = 1.12


def heading_levels(pieces: list[Piece], form: Form) -> dict[Paragraph, int]:
    """The title is 1. Where no headings are marked, they are what stands out, from the largest down."""
    paragraphs = paragraphs_in(pieces)
    repeats = Counter(each.text for each in paragraphs)
    # In a script, a heading that keeps coming back is a speaker.
    levels = {
        each: each.level + 1
        for each in paragraphs
        if each.level and (form == "book" or repeats[each.text] < 3)
    }
    marked = bool(levels)
    levels |= {each: 1 for each in paragraphs[:3] if each.style == "title"}
    pictured = any(isinstance(piece, Picture) for piece in pieces)
    length = sum(len(each.text) for each in paragraphs)
    for level, (typed, alike) in enumerate(
        _standing_out(pieces, levels), max(levels.values(), default=0) + 1
    ):
        named = any(is_chapter(each.text) or is_bare_number(each.text) for each in alike)
        spaced = length > len(alike) * SHORTEST_CHAPTER or not (pictured or typed)
        distinct = len({each.text for each in alike}) > 0.8 * len(alike)
        if form == "book" and distinct and not marked and (spaced or (named and not alike[0].text.isdigit())):
            levels |= {each: level for each in alike if named or not each.text.endswith("!")}
        if alike[0] is paragraphs[0] and not typed and (form == "book" or repeats[alike[0].text] == 1):
            levels[alike[0]] = 1 if marked and len(alike) == 1 else level
    return levels


def _standing_out(pieces: list[Piece], known: dict[Paragraph, int]) -> list[tuple[bool, list[Paragraph]]]:
    """Those of each look. Last, and flagged, come titles that were only typed at the top of a new page."""
    looks = Counter[tuple[int, bool]]()
    for paragraph in paragraphs_in(pieces):
        looks[round(paragraph.size), paragraph.bold] += len(paragraph.text)
    size, bold = max(looks, key=looks.__getitem__, default=(0, False))
    found: defaultdict[tuple[int, bool], list[Paragraph]] = defaultdict(list)
    typed = []
    for before, each in pairwise([None, *pieces]):
        if (
            not isinstance(each, Paragraph)
            or each in known
            or each.style == "subtitle"
            or not _may_head(each.text)
        ):
            continue
        if each.size > size * _LARGER or (each.bold and not bold and each.size >= size - 1):
            found[round(each.size), each.bold].append(each)
        elif isinstance(before, Break) and is_title_like(each.text):
            typed.append(each)
    groups = [(False, found[look]) for look in sorted(found, reverse=True)]
    return groups + [(True, typed)] * (len(typed) > 1 and all(len(alike) < 2 for alike in found.values()))


def _may_head(text: str) -> bool:
    stopped = is_chapter(text) or is_bare_number(text) or text.isupper()
    sentence = text.endswith((".", ",", ";", ":", "”", '"', "。", "।")) and not stopped
    short = len(text) <= 100 and text.count("\n") < 3
    return short and not (sentence or text[0].islower() or text[0] in '([“"' or credits_in(text))
