"""Writes a screenplay's speeches and action as the labelled rows that the studio reads."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from pipelines.reading.directions import is_direction, is_scene_heading, is_slug, is_transition, rows_of
from pipelines.reading.labels import FORCED
from pipelines.reading.script import ACTION, author_notes, label_of, may_open, script_lines
from story.cast import Cast
from studio.manuscripts.front_matter import author_in
from studio.manuscripts.headings import is_chapter
from studio.manuscripts.manuscript import left_out
from studio.manuscripts.paragraphs import Paragraph, Piece, paragraphs_in

_NAME = re.compile(r"(?P<name>[^()\n\t:]{1,50}?)(?: ?\([^()\n]{1,60}\)){0,3}")
PAGE_TURN = re.compile(r"(?i)\(MORE\)|(?:\d+\s+)?\(?CONTINUED\)?:?(?: \(\d+\))?(?:\s+\d+)?")
_CHARACTER_STYLES = ("character", "speaker", "character name", "character cue")
_SPEECH_STYLES = ("dialog", "parenthetical", "speech")
# In points. A screenplay's speech is an inch in from its action.
_INDENT = 20


def speech(name: str, rows: list[str]) -> str:
    """An empty row parts two paragraphs of it. Directions before the first word join the label."""
    rows = _whole_directions(rows)
    while (
        len(rows) > 1
        and rows[0].startswith("(")
        and is_direction(rows[0])
        and _is_label(f"{name} {rows[0]}", FORCED)
    ):
        name, rows = f"{name} {rows[0]}", rows[1:]
    label = f"{'' if _is_label(name) else FORCED}{name}: "
    first, *rest = (_flowed(paragraph.split("\n")) for paragraph in "\n".join(rows).strip().split("\n\n"))
    return "\n\n".join([label + first, *(label * may_open(text.partition("\n")[0]) + text for text in rest)])


def action(rows: list[str]) -> str:
    """Cues stay cues. The rest is for the narrator, and needs a label, or it would go on from the last speech."""
    text = "\n".join(rows)
    lines = script_lines(rows_of(text), "drama", Cast())
    if all(line and line.kind == "cue" for line in lines) and not author_notes(rows):
        return text
    if lines[0] and lines[0].kind == "cue" and lines[0].label:
        return " ".join(rows)
    return f"{ACTION}: {_flowed(rows)}"


def scene_heading(text: str) -> str:
    return text if is_scene_heading(text) else f"SCENE: {text}"


def transition(text: str) -> str:
    return text if is_transition(text) else f"[{text}]"


def _is_label(name: str, mark: str = "") -> bool:
    [line] = script_lines([row := f"{mark}{name}: Yes."], "drama", Cast())
    return bool(
        line and line.kind != "cue" and line.label == len(row) - 4 and (mark or label_of(line) != ACTION)
    )


def _whole_directions(rows: list[str]) -> list[str]:
    whole: list[str] = []
    for row in rows:
        if whole and whole[-1].startswith("(") and ")" not in whole[-1] and len(whole[-1]) < 200:
            whole[-1] += f" {row}"
        else:
            whole.append(row)
    return whole


def _flowed(rows: list[str]) -> str:
    """A row that could pass for a label, a cue or a heading joins the one before it."""
    pieces = rows[:1]
    for before, row in pairwise(rows):
        pieces += [" " if may_open(row) or is_chapter(row) or is_direction(before) else "\n", row]
    return "".join(pieces)


def is_name(row: str) -> bool:
    name = _NAME.fullmatch(row)
    return bool(
        name
        and name["name"].isupper()
        and name["name"][-1] not in "!?,"
        and not (is_scene_heading(row) or is_transition(row) or is_chapter(row))
    )


def as_script(pieces: list[Piece], notes: list[str]) -> list[Piece] | None:
    """If styles, indents or scene headings show a screenplay, whose action would otherwise pass for speech."""
    paragraphs = paragraphs_in(pieces)
    styled = any(each.style in _CHARACTER_STYLES for each in paragraphs) and any(
        each.style.startswith(_SPEECH_STYLES) for each in paragraphs
    )
    slugs = [each for each in paragraphs if is_slug(each.text)]
    names = [
        each
        for each in paragraphs
        if each.style in _CHARACTER_STYLES or is_name(each.text.partition("\n")[0])
    ]
    margin = min((each.indent for each in slugs or paragraphs), default=0)
    stepped = sum(
        name.indent > each.indent + _INDENT > margin + 2 * _INDENT
        for name, each in pairwise(paragraphs)
        if is_name(name.text)
    )
    labelled = sum(bool(re.match(r"[^a-z:\n]{2,40}:\s+\S", each.text)) for each in paragraphs)
    if not (styled or (slugs and len(names) > labelled) or stepped > max(2, len(paragraphs) / 8)):
        return None
    turns = [each.text for each in paragraphs if PAGE_TURN.fullmatch(each.text)]
    notes += left_out("page-turn mark", turns)
    kept = [piece for piece in pieces if not (isinstance(piece, Paragraph) and piece.text in turns)]
    return list(_script(kept, set(names), margin))


def _script(pieces: list[Piece], names: set[Paragraph], margin: float) -> Iterator[Piece]:
    index, begun = 0, False
    scenes = any(is_slug(each.text) for each in paragraphs_in(pieces))

    def may_be_front(name: Paragraph) -> bool:
        """Before the first scene, capitals are more likely the title or the cast."""
        return (
            scenes
            and name.style not in _CHARACTER_STYLES
            and not any(each is not name and each.indent == name.indent > margin for each in names)
        )

    while index < len(pieces):
        piece, index = pieces[index], index + 1
        if not isinstance(piece, Paragraph):
            yield piece
            continue
        name, *rows = piece.text.split("\n")
        end = _end_of_speech(pieces, index, names, margin, bool(rows)) if piece in names else index
        rows += [row for each in paragraphs_in(pieces[index:end]) for row in each.text.split("\n")]
        plain = replace(piece, level=0, size=0, bold=False, italic=False)
        if is_slug(piece.text) or piece.style.startswith(("scene", "slug")):
            begun = True
            yield replace(plain, text=scene_heading(" ".join(piece.text.split())))
        elif piece in names and rows and (begun or not (author_in(rows) or may_be_front(piece))):
            index, begun = end, True
            yield replace(plain, text=speech(name.rstrip(":"), rows))
        elif piece.style.startswith("transition") or is_transition(piece.text):
            begun = True
            yield replace(plain, text=transition(piece.text))
        elif not begun or is_chapter(piece.text):
            yield piece
        else:
            yield replace(plain, text=action(piece.text.split("\n")))


def _end_of_speech(pieces: list[Piece], start: int, names: set[Paragraph], margin: float, said: bool) -> int:
    """With neither styles nor indents to go by, a speech is one paragraph, and one more after each direction."""
    name = pieces[start - 1]
    assert isinstance(name, Paragraph)
    for index in range(start, len(pieces)):
        each = pieces[index]
        if not isinstance(each, Paragraph) or is_slug(each.text) or is_transition(each.text):
            return index
        if each.style.startswith(_SPEECH_STYLES):
            said = True
        elif each in names and (said or each.indent >= name.indent - 1) and not each.text.endswith("."):
            return index
        elif name.indent > margin + _INDENT and each.indent > margin + _INDENT:
            said = said or not is_direction(each.text)
        elif said and not (each.text.startswith("(") and name.indent <= margin and each.style == name.style):
            return index
        else:
            said = not is_direction(each.text)
    return len(pieces)
