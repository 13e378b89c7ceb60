"""Reads plain text, and the rows that Markdown shares with it."""

import re
from pathlib import Path

from charset_normalizer import from_bytes

from pipelines.reading.script import form_of
from story.errors import NextleafError
from story.story import Form
from studio.manuscripts.manuscript import Block, Break, Heading, Manuscript, excerpt
from studio.manuscripts.outline import outline
from studio.manuscripts.wrapping import unwrapped

# Left to choose among every code page, the library takes short Western texts for Czech or Chinese.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_OTHER_FORMATS = (b"%PDF-", b"PK\x03\x04", b"{\\rtf", b"\xd0\xcf\x11\xe0")
_NOT_TEXT = re.compile("[\x00-\x08\ud800-\udfff]")
_PAGE_END = re.compile(r"(?:[-–—] *){3,}+|[–—]-|-[–—]")
_SECTION_END = re.compile(r"(?:[*_~=#•] *){3,}+|⁂")
_HEADING = re.compile(r"(#{1,6})[ \t]+(\S.*)")
_GUTENBERG_START = re.compile(
    r"^\*\*\* ?START OF TH\w+ PROJECT GUTENBERG.*\s*(?:Produced by (?:.+\n)+)?", re.M
)
_GUTENBERG_END = re.compile(
    r"^(?:\*\*\* ?END OF TH\w+ PROJECT GUTENBERG|End of (?:the )?Project Gutenberg)", re.M
)
_TITLE = re.compile(r"^title:[ \t]*(\S.*)", re.I | re.M)


def read_plain(data: bytes, name: str, _folder: Path | None) -> Manuscript:
    notes: list[str] = []
    text, title = without_licence(decoded(data, notes), notes)
    blocks = blocks_of(text, notes)
    return outline(blocks, form_of_blocks(blocks), title, name, notes)


def decoded(data: bytes, notes: list[str]) -> str:
    best = from_bytes(data, cp_isolation=_ENCODINGS).best()
    if best is None or data.startswith(_OTHER_FORMATS) or _NOT_TEXT.search(text := str(best)):
        raise NextleafError(
            "It is not text in an encoding that Nextleaf reads. Save it as plain text in UTF-8."
        )
    if best.encoding == "cp1252" and not text.isascii():
        notes.append(
            "It was read as Windows-1252. If letters look wrong, save it as UTF-8 and import it again."
        )
    return "\n".join(text.replace("\ufeff", "").rstrip("\x1a").replace("\f", "\n***\n").splitlines())


def without_licence(text: str, notes: list[str]) -> tuple[str, str]:
    """The text within Project Gutenberg's wrapper, and the title that this gives."""
    title = ""
    if start := _GUTENBERG_START.search(text):
        title, text = title_field(text[: start.start()]), text[start.end() :]
        notes.append("Project Gutenberg’s header was left out.")
    if end := _GUTENBERG_END.search(text):
        notes.append(f"Project Gutenberg’s licence was left out, from {excerpt(text[end.start() :])} on.")
        text = text[: end.start()]
    return text, title


def title_field(header: str) -> str:
    field = _TITLE.search(header)
    return re.sub(r"^([\"'])(.*)\1$", r"\2", field[1].strip()) if field else ""


def blocks_of(text: str, notes: list[str]) -> list[Block]:
    parts: list[Heading | Break | list[str]] = []
    rows: list[str] = []
    for row in (*text.split("\n"), ""):
        bare = row.strip()
        heading, hard = _HEADING.fullmatch(bare), bool(_PAGE_END.fullmatch(bare))
        ends = hard or _SECTION_END.fullmatch(bare)
        if len(rows) == 1 and re.fullmatch("={3,}", bare):
            parts.append(Heading(rows.pop().strip(), 1))
        elif bare and not (heading or ends):
            rows.append(row.rstrip())
        else:
            parts += [rows] if rows else []
            rows = []
            if ends:
                parts.append(Break(hard))
            elif heading:
                parts.append(Heading(re.sub(r"\s#+$", "", heading[2]).strip(), len(heading[1])))
    paragraphs = iter(unwrapped([part for part in parts if isinstance(part, list)], notes))
    return [next(paragraphs) if isinstance(part, list) else part for part in parts]


def form_of_blocks(blocks: list[Block]) -> Form:
    return form_of("\n\n".join(block for block in blocks if isinstance(block, str)))
