"""Cuts a page into lines, without changing a character."""

from pipelines.reading.quotations import prose_lines
from pipelines.reading.script import is_direction, is_script, rows_of, script_lines
from pipelines.reading.turns import turns
from story.cast import Cast
from story.page import Line, LineKind
from story.story import Form


def cut_into_lines(text: str, form: Form, cast: Cast) -> list[Line]:
    """Each quotation, sentence of narration, script line and cue. Speakers are not yet known."""
    lines: list[Line] = []
    for line, rows in _runs(rows_of(text), form, cast):
        if not line:
            lines += prose_lines("".join(rows))
        else:
            whole = line.but(text="".join(rows))
            lines += turns(whole) if form == "drama" and whole.kind != "cue" else [whole]
    return _without_blanks(lines)


def _runs(rows: list[str], form: Form, cast: Cast) -> list[tuple[Line | None, list[str]]]:
    """The rows of each script line, and of the prose between."""
    in_script = is_script(rows, form)
    runs: list[tuple[Line | None, list[str]]] = [(None, [])]
    # In a drama, a paragraph with no label goes on from the last speech.
    floor: LineKind | None = None
    wordless = False
    for row, opened in zip(rows, script_lines(rows, form, cast), strict=True):
        line, held = runs[-1]
        aside = opened is not None and not opened.label and is_direction(row)
        if not row.strip() or (wordless and floor and aside):
            held.append(row)
        elif opened:
            runs.append((opened, [row]))
            wordless = bool(opened.label and not opened.words)
            if not aside:
                floor = opened.kind if form == "drama" and opened.label and opened.kind != "cue" else None
        elif line and (wordless or (held[-1].strip() and _goes_on(line, row, in_script))):
            held.append(row)
            wordless = False
        elif floor or line:
            runs.append((Line(kind=floor, text=row) if floor else None, [row]))
        else:
            held.append(row)
    return runs


def _goes_on(line: Line, row: str, in_script: bool) -> bool:
    """In a script, a speech runs until a blank row or the next label."""
    if line.kind == "cue":
        return bool(line.label) and (row.lstrip()[:1].islower() or (row.isupper() and line.text.isupper()))
    return in_script or row.lstrip()[:1].islower()


def _without_blanks(lines: list[Line]) -> list[Line]:
    """White space is no line of its own: it joins the line before it, or else the one after."""
    kept: list[Line] = []
    leading = ""
    for line in lines:
        if line.text.strip():
            label = line.label and line.label + len(leading)
            kept.append(line.but(text=leading + line.text, label=label) if leading else line)
            leading = ""
        elif kept:
            kept[-1] = kept[-1].but(text=kept[-1].text + line.text)
        else:
            leading += line.text
    return kept or ([Line(text=leading)] if leading else [])
