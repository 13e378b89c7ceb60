"""A Fountain script of any story. A book's narration is its action, and its quotations are speeches."""

import re
from collections.abc import Iterator, Sequence
from typing import IO

from pipelines.reading.delivery import delivery_of
from pipelines.reading.directions import is_direction, is_scene_heading, is_slug, is_transition
from pipelines.reading.labels import FORCED, label_on
from pipelines.reading.newcomers import character_called
from pipelines.reading.script import ACTION, is_cast_heading, label_of
from pipelines.reading.tokens import tokenize
from story.cast import NARRATOR, Cast
from story.page import Delivery, Line
from studio.publish.publication import Preview, Publication
from studio.sheet import Sheet

_ASIDE = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
# Only after a sentence: "I paid him (and his brother) in full" is all said.
_PARENTHETICAL = re.compile(r"(?:^|(?<=[.!?…—–)-]) )(\([^()]*\))(?: |$)")
_EXTENSION = re.compile(r"(?i)[VO]\.?[OSC]\.?|CONT['’]?D\.?|continued|off[- ]?screen|voice[- ]?over")
_QUOTED = re.compile(r"(?:[\"“„«»‹›「『‘']\s*(.*?)\s*[\"”“»«›‹」』’']([.,;!?]*)|[\"“„«—–―]\s*(.*))", re.S)
_UNDERLINED = re.compile(r"_(?=\S)[^_]+(?<=\S)_|\\_")
_NOT_TEXT = re.compile("[\x00-\x08\x0e-\x1f]")
_NOBODY = "VOICE"
# Where its own name would not be read back as that delivery.
_MANNERS = {"whisper": "whispering", "telephone": "on the phone", "hall": "echoing", "room": "in a room"}


def write_fountain(publication: Publication, file: IO[bytes]) -> None:
    lines = [line for sheet in publication.sheets for line in sheet.revision.lines]
    if any(line.kind == "dialogue" and not (line.speaker or line.label) for line in lines):
        publication.notes.append(f"Quotations whose speaker is not known were given to {_NOBODY}.")
    if any(line.delivery.pause is not None for line in lines):
        publication.notes.append(
            "Fountain cannot say how long a pause is, so the pauses that you set were left out."
        )
    for paragraph in _script(publication, publication.sheets):
        file.write(f"{paragraph}\n\n".encode())


def preview(publication: Publication) -> Preview:
    return Preview(text="\n\n".join(_script(publication, publication.sheets[:3])))


def _script(publication: Publication, sheets: Sequence[Sheet]) -> Iterator[str]:
    book = publication.book
    fields = {
        "Title": [book.story.title],
        "Credit": ["Written by"] * bool(book.imprint.author),
        "Author": [book.imprint.author],
        "Language": [book.story.language],
        "Notes": [
            *publication.credits(sheets),
            "Nextleaf’s voices are synthetic.",
        ],
    }
    rows = {
        key: [_escaped(" ".join(row.split())) for row in given if row.strip()]
        for key, given in fields.items()
    }
    yield "\n".join(
        f"{key}: {given[0]}" if len(given) == 1 else "\n    ".join([f"{key}:", *given])
        for key, given in rows.items()
        if given
    )
    openings = {episode.pages[0]: episode for episode in publication.episodes}
    for done, sheet in enumerate(sheets):
        publication.report("Writing the script", done, len(sheets))
        # A scene heading starts a scene by itself, unless the one before had no words.
        headed = _is_headed(sheet) and any(line.kind != "cue" for line in sheets[done - 1].revision.lines)
        yield from ["==="] * bool(done and not headed)
        if (episode := openings.get(sheet.index)) and (episode.title or len(book.episodes) > 1):
            yield f"# {_escaped(' '.join((episode.title or episode.name).split()))}"
        # A page that is only a picture keeps its place.
        yield from list(_page(sheet.revision.lines, book.cast)) or [f".PAGE {sheet.number}"]


def _is_headed(sheet: Sheet) -> bool:
    return any(line.kind == "cue" and is_scene_heading(line.text) for line in sheet.revision.lines[:1])


def _page(lines: Sequence[Line], cast: Cast) -> Iterator[str]:
    floor = ""
    for run in _runs(lines):
        first = run[0]
        text = "".join(line.text for line in run)
        words = text[first.label :].strip()
        if first.kind == "cue":
            yield _cue(text.strip())
        elif first.kind == "narration" and (not first.label or label_of(first) == ACTION):
            yield from (_action(paragraph) for paragraph in re.split(r"\n\s*\n", words) if paragraph)
        else:
            name = _name(first, cast)
            asides = _ASIDE.findall(first.text[: first.label]) or ["CONT'D"] * (
                name == floor and first.scripted and not first.label
            )
            quoted = not first.scripted and _QUOTED.fullmatch(words)
            yield _speech(
                name, asides, "".join(filter(None, quoted.groups())) if quoted else words, first.delivery
            )
            floor = name


def _runs(lines: Sequence[Line]) -> Iterator[list[Line]]:
    """The lines that make one paragraph of the script."""
    run: list[Line] = []
    for line in lines:
        if run and not _goes_on(run, line):
            yield run
            run = []
        run.append(line)
    yield from [run] * bool(run)


def _goes_on(run: list[Line], line: Line) -> bool:
    first, last = run[0], run[-1]
    gap = last.text[len(last.text.rstrip()) :].count("\n")
    if line.label:
        return False
    if first.kind == line.kind == "cue":
        # A list of characters is one only while it stays under its heading.
        return is_cast_heading(first.text) and not (is_direction(line.text) or is_scene_heading(line.text))
    if line.kind == "cue":
        return not gap and first.kind == "dialogue" and first.scripted
    same = line.kind == first.kind and line.speaker == first.speaker
    return same and (line.kind == "narration" or (first.scripted and not gap))


def _name(line: Line, cast: Cast) -> str:
    """As the author typed it, while it still names the speaker. `A & B` stays whole."""
    who, label = cast.get(line.speaker), label_on(line.text[: line.label].rstrip("; \t"))
    if label and (not who or (cast.named(label_of(line)) == who and not who.merged)):
        return label.name.upper() if label.name.islower() else label.name
    name = re.sub(r"[()^]", "", who.name) if who else _NOBODY if line.kind == "dialogue" else NARRATOR.upper()
    # In capitals, McKay would come back as Mckay.
    return name.upper() if character_called(name.upper()).name == name else name


def _speech(name: str, asides: list[str], words: str, delivery: Delivery) -> str:
    plain = (
        name.isupper()
        and name[0].isalpha()
        and not (is_slug(name) or name.startswith("EST ") or name.endswith("TO:"))
    )
    extensions = [aside for aside in asides if _EXTENSION.fullmatch(aside)]
    directions = [aside.strip("_* ") for aside in asides if aside not in extensions]
    leading = _ASIDE.match(words)
    told = delivery_of(tokenize(" ".join([*asides, leading[0] if leading else ""])), direction=True)
    manners = [
        _MANNERS.get(value) or value
        for part, value in delivery
        if part != "pause" and value not in (getattr(told, part), getattr(Delivery(), part))
    ]
    rows = [f"({direction})" for direction in (*directions, ", ".join(manners)) if direction]
    rows += [
        part.strip()
        for row in words.splitlines()
        for part in _PARENTHETICAL.split(row.strip())
        if part.strip()
    ]
    cue = " ".join([FORCED * (not plain) + name, *(f"({extension})" for extension in extensions)])
    # A tilde would make a lyric of its row.
    return re.sub(r"\n~", "\n*~*", _escaped("\n".join([cue, *(rows or ["…"])])))


def _cue(text: str) -> str:
    row = " ".join(text.split())
    if is_scene_heading(row):
        heading = _escaped(re.sub(r"^SCENE: (?=\w)", "", row.strip("*_#[] ")))
        return heading if is_slug(heading) and re.match("(?:INT|EXT)[. ]", heading) else f".{heading}"
    if is_transition(row) and row.isupper() and row[0].isalpha():
        return row if row.endswith("TO:") else f"> {row} <" if "END" in row else f"> {row}"
    return _action(text)


def _action(text: str) -> str:
    """`!` keeps a row from being read as a name, a heading or markup."""
    rows = _escaped("\n".join(filter(None, map(str.strip, text.splitlines())))).split("\n")
    first = rows[0].partition("(")[0]
    risky = (
        first.isupper()
        or not re.match(r"[\w\"“‘(\[]", rows[0])
        or re.match(r"(?i)(?:int|ext|est|i/e)\b|chapter|episode|part|book|prologue|epilogue", first)
    )
    return "\n".join(
        "!" * bool(row[0] in "!~>" or (risky and not index)) + row for index, row in enumerate(rows)
    )


def _escaped(text: str) -> str:
    """Not every program knows a backslash before a bracket, so `[[` is parted by italics."""
    text = _NOT_TEXT.sub(" ", text).replace("*", r"\*")
    return (text.replace("_", r"\_") if _UNDERLINED.search(text) else text).replace("[[", "[*[*")
