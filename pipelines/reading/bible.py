"""Reads a series bible. Each row ends up in its premise, its cast or its facts."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from pipelines.bundled import asset
from pipelines.reading.profiles import Row, profiles, statements
from story.cast import Character
from story.fact import NOTE, Entity, Fact

_NUMBERING = re.compile(r"[\d.) ]*")


@dataclass
class Bible:
    premise: str = ""
    cast: list[Character] = field(default_factory=list)
    facts: list[Fact] = field(default_factory=list)
    # The kind of each section: cast, premise or world, or None for a heading that a bible need not have.
    sections: list[str | None] = field(default_factory=list)


def read_bible(rows: Sequence[Row]) -> Bible:
    bible = Bible()
    for kind, section in _sections(rows):
        bible.sections.append(kind)
        if kind == "premise":
            bible.premise = "\n".join(filter(None, (bible.premise, *(row.text for row in section))))
        elif kind == "cast":
            cast, facts, rest = profiles(section)
            bible.cast += cast
            bible.facts += [*facts, *_world(rest)]
        else:
            bible.facts += _world(section)
    return bible


def _kind(heading: str) -> str | None:
    lexicon = asset("lexicon/bible.yaml")
    words = _NUMBERING.sub("", heading[:100], count=1).lower().replace("&", "and").replace("’", "'").split()
    while words and words[0] in lexicon["qualifiers"]:
        del words[0]
    return next((kind for kind, names in lexicon["sections"].items() if " ".join(words) in names), None)


def _sections(rows: Sequence[Row]) -> Iterator[tuple[str | None, list[Row]]]:
    kind: str | None = None
    level, held = 0, list[Row]()
    for row in rows:
        label, _, rest = row.text.partition(":")
        named = _kind(label)
        # "Background", under a character's name, is part of their profile.
        lower = (row.level or level + 1) > level if level else row.text.endswith(":") and not label.isupper()
        opens = named and not rest.strip() and (named == "cast" or not (kind == "cast" and lower))
        if opens or (row.level and row.level <= level):
            yield from [(kind, held)] * bool(held)
            kind, level, held = named, row.level or 0, [] if opens else [row]
        elif named == "premise" and kind != "cast":
            yield named, [Row(rest.strip())]
        else:
            held.append(row)
    yield from [(kind, held)] * bool(held)


def _as_heading(row: Row) -> Row:
    """In plain text, a few words in capitals are one."""
    shouted = (
        row.level is None and row.text.isupper() and len(row.text.split()) < 5 and row.text[-1].isalpha()
    )
    return row._replace(level=0) if shouted else row


def _world(rows: Sequence[Row]) -> Iterator[Fact]:
    """A heading says what the rows under it are about."""
    about, rows = "", [_as_heading(row) for row in rows if statements(row.text)]
    for index, row in enumerate(rows, 1):
        if row.level is not None:
            heads = index < len(rows) and rows[index].level is None
            about = f"{row.text.rstrip(':')}: " if heads else ""
            if heads:
                continue
        for text in statements(row.text):
            yield Fact(entity=Entity(), attribute=NOTE, value=about + text, page="", quote=text)
