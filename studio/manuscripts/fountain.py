"""Reads Fountain, and screenplays in plain text. screenplain tells what each paragraph is."""

import re
import textwrap
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from screenplain.parsers.fountain import parse_body, parse_title_page, scene_number_re
from screenplain.types import Dialog, PageBreak, Slug, Transition

from pipelines.reading.directions import is_scene_heading, is_slug, is_transition
from pipelines.reading.script import label_in
from studio.manuscripts.decoding import decoded
from studio.manuscripts.front_matter import author_in
from studio.manuscripts.headings import is_chapter, is_section_end, is_title_like
from studio.manuscripts.manuscript import Block, Break, Heading, Manuscript, Stated, left_out, text_of
from studio.manuscripts.outline import arranged
from studio.manuscripts.screenplay import PAGE_TURN, action, is_name, scene_heading, speech, transition

_KEY = re.compile(
    r"(?i)\s*(?:title|credit|authors?|source|draft date|date|contact|copyright|notes|language):"
)
_BONEYARD = re.compile(r"/\*((?:(?!/\*|\*/).)*+)\*/", re.S)
_NOTE = re.compile(r"\[\[((?:(?!\[\[|\]\]|\n\n).)*+)\]\]", re.S)
_SECTION = re.compile(r"(#+)\s*(.*)")
# As emphasis, 2*3*4 would become 234.
_EMPHASIS = re.compile(
    r"(?<![\\\d])(\*{1,3})(?![\s*])((?:\\.|[^*\\]|\\\n)++)(?<!\s)\1|(?<!\\)_(?!\s)((?:\\.|[^_\\])++)(?<!\s)_"
)
_ESCAPED = re.compile(r"\\([*_])")
_GONE = "\0"


def read_fountain(data: bytes, name: str, _folder: Path | None) -> Manuscript:
    notes: list[str] = []
    return _read(decoded(data, notes), Stated(), name, notes)


def is_screenplay(text: str) -> bool:
    """It has scene headings like `INT. BOAT - NIGHT`, and names straight above their speeches."""
    paragraphs = [
        [row.strip() for row in paragraph.strip().split("\n", 2)] for paragraph in re.split(r"\n\s*\n", text)
    ]
    speeches = sum(len(rows) > 1 and is_name(rows[0]) for rows in paragraphs)
    labelled = sum(label_in(row).isupper() and ":" in row[:-1] for rows in paragraphs for row in rows[:2])
    return speeches > labelled and any(is_slug(rows[0]) for rows in paragraphs)


def screenplay_in(text: str, stated: Stated, name: str, notes: list[str]) -> Manuscript:
    """Plain text that is laid out with indents was wrapped by a program, and has its page turns."""
    rows = textwrap.dedent(text.expandtabs()).split("\n")
    if sum(row.startswith(" " * 8) for row in rows) < len(rows) / 8:
        return _read(text, stated, name, notes)
    turns = {
        row
        for row in rows
        if PAGE_TURN.fullmatch(row.strip()) or re.fullmatch(r" {30,}\d+\.?\s*|\*\*\*", row)
    }
    notes += left_out("page-turn mark", sorted(turns - {"***"}))
    paragraphs = re.split(r"\n\s*\n", "\n".join(row.strip() for row in rows if row not in turns))
    return _read("\n\n".join(map(_unwrapped, paragraphs)), stated, name, notes)


def _unwrapped(paragraph: str) -> str:
    first, _, rest = paragraph.strip().partition("\n")
    rest = re.sub(r"(?<!\))\n(?!\()", " ", rest)
    return f"{first}\n{rest}" if is_name(first) or is_slug(first) else f"{first} {rest}"


def _read(text: str, stated: Stated, name: str, notes: list[str]) -> Manuscript:
    for what, pattern in (("boneyard passage", _BONEYARD), ("note", _NOTE)):
        notes += left_out(what, pattern.findall(text))
        text = pattern.sub(_GONE, text)
    # A row that held only a note must not cut its paragraph in two.
    rows = [
        row.replace(f" {_GONE}", "").replace(_GONE, "")
        for row in text.split("\n")
        if set(row.strip()) != {_GONE}
    ]
    # Exactly two spaces keep a speech going, unless every gap has them. Other white space is an accident.
    held = "  " if rows.count("  ") < rows.count("") else ""
    paragraphs = re.split(
        r"\n\n+", "\n".join(row if row.strip() or row == held else "" for row in rows).strip()
    )
    if _KEY.match(paragraphs[0]):
        stated = _title_page(paragraphs.pop(0), notes)
    unprinted: defaultdict[str, list[str]] = defaultdict(list)
    blocks = [block for paragraph in paragraphs for block in _blocks(paragraph, unprinted, notes)]
    if not stated.title:
        stated = _typed_title(paragraphs, blocks, notes) or replace(stated, title=name)
    blocks, opening = _sections(blocks, unprinted)
    notes += [note for what, texts in unprinted.items() for note in left_out(what, texts)]
    return arranged(blocks, opening, "drama", stated, notes)


def _title_page(paragraph: str, notes: list[str]) -> Stated:
    rows = [
        re.sub(r"^(?:\s+|(?![^:]+:))", "\t", row.rstrip()) for row in paragraph.split("\n") if row.strip()
    ]
    # screenplain takes a value on the key's row or on those below, but not both.
    rows = [part for row in rows for part in re.sub(r"^(\S[^:]*:)\s*(?=\S)", "\\1\n\t", row).split("\n")]
    fields = {key: [_plain(row) for row in values] for key, values in (parse_title_page(rows) or {}).items()}
    title = fields.pop("Title", [])
    authors, language = fields.pop("Author", []) + fields.pop("Authors", []), fields.pop("Language", [""])[0]
    rights = "\n".join(fields.pop("Copyright", []))
    notes += left_out("title page field", (f"{key}: {' '.join(values)}" for key, values in fields.items()))
    return Stated(
        (" – " if any(map(is_chapter, title[1:])) else " ").join(title),
        ", ".join(authors),
        language,
        rights=rights,
    )


def _typed_title(paragraphs: list[str], blocks: list[Block], notes: list[str]) -> Stated | None:
    """With no title page, a title may stand above a byline."""
    opening = [row.strip() for paragraph in paragraphs[:3] for row in paragraph.split("\n")]
    if not (opening and opening[0] and is_title_like(opening[0]) and (author := author_in(opening[1:4]))):
        return None
    last = next(index for index, block in enumerate(blocks) if author in text_of(block))
    notes += left_out("title page", [" / ".join(paragraphs[: last + 1])])
    del blocks[: last + 1]
    return Stated(opening[0], author)


def _blocks(paragraph: str, unprinted: dict[str, list[str]], notes: list[str]) -> Iterator[Block]:
    rows = [" ".join(row.split()) for row in paragraph.strip().split("\n")]
    # People leave out the blank row after these.
    while rows and (
        rows[0].startswith(("#", "="))
        or (isinstance(_element(rows[:1]), Slug) and (len(rows) == 1 or rows[0].isupper()))
    ):
        row = rows.pop(0)
        if section := _SECTION.fullmatch(row):
            yield Heading(_plain(section[2]), len(section[1]))
        elif isinstance(_element([row]), PageBreak):
            yield Break(hard=True)
        elif row.startswith("="):
            unprinted["summary row"].append(row[1:])
        else:
            numbered = scene_number_re.match(row)
            unprinted["scene number"] += [numbered[2]] if numbered else []
            yield Heading(scene_heading(_plain((numbered[1] if numbered else row).removeprefix(".").strip())))
    if not any(rows):
        return
    element = _element(rows)
    if isinstance(element, Dialog) and (rows[0][0] == "@" or _is_cue(rows[0])):
        notes += ["Speeches set side by side now follow one another."] * rows[0].endswith("^")
        yield speech(
            _plain(rows[0].removeprefix("@").rstrip("^ :")),
            _plain_rows([row.lstrip("~ ") for row in rows[1:]]),
        )
    elif isinstance(element, Transition):
        yield transition(_plain(rows[0].lstrip("> ")))
    elif len(rows) == 1 and is_section_end(rows[0]):
        yield Break(hard=False)
    elif is_chapter(rows[0]) and len(rows) == 1:
        yield Heading(_plain(rows[0]), 1)
    else:
        bare = [re.sub(r"^>\s*(.*?)\s*<$|^[!~]", r"\1", row) for row in rows]
        yield from [action(words)] if (words := list(filter(None, _plain_rows(bare)))) else []


def _is_cue(row: str) -> bool:
    """`BO (V.O.)` names a speaker. `BO (40) walks in` and `SFX: RAIN` are in capitals too."""
    name = _plain(row).rstrip("^ ")
    return ("(" not in name or name.endswith(")")) and not (
        row[0] in "~>" or is_transition(row) or ": " in row
    )


def _element(rows: list[str]) -> object:
    """Without emphasis, which is slow to parse and says nothing of what a paragraph is."""
    return next(iter(parse_body(re.sub(r"[*_]", "", row[:300]) or "  " for row in rows)), None)


def _plain_rows(rows: list[str]) -> list[str]:
    return [row.strip() for row in _plain("\n".join(rows)).split("\n")]


def _plain(text: str) -> str:
    # Bold, italics and underlining may nest.
    for _ in range(3):
        text = _EMPHASIS.sub(lambda marked: marked[2] or marked[3], text)
    return _ESCAPED.sub(r"\1", text).strip()


def _sections(blocks: list[Block], unprinted: dict[str, list[str]]) -> tuple[list[Block], set[int]]:
    """The highest sections are episodes, and acts are headings. Fountain prints no others."""
    sections = [block for block in blocks if isinstance(block, Heading) and block.level and block.text]
    named = [section for section in sections if is_chapter(section.text)]
    top = min((section.level for section in named or sections), default=0)
    episodes = {section for section in sections if section.level == top}
    if all(is_scene_heading(section.text) for section in episodes):
        episodes = set()
    kept: list[Block] = []
    for block in blocks:
        if (
            isinstance(block, Heading)
            and block not in episodes
            and block.level
            and not is_scene_heading(block.text)
        ):
            unprinted["section heading"].append(block.text)
            block = Break(hard=False)
        kept.append(block)
    return kept, {index for index, block in enumerate(kept) if block in episodes}
