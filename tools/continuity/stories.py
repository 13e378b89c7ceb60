"""Reads the stories that the meter learns from.

In a `.txt` file, `=== form` starts a story and `---` ends a page. Errors are marked in the text:

    [[A: the earlier words]]   [[A+ a sentence that would explain it]]   [[A! type: wrong words || right words]]

A marked story is told twice: with its errors, and with each one explained or else put right.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from studio.bench.continuity import Error, labelled

_MARK = re.compile(r"\[\[([A-Z])([:+!]) *(.*?)\]\]", re.S)


class Slip(Error):
    """An error or, unless it is `wrong`, the same place with none."""

    wrong: bool = True
    explanation: str = ""


class Telling(NamedTuple):
    # The two tellings of a story share this.
    name: str
    pages: list[str]
    slips: list[Slip]


def tellings(path: Path) -> Iterator[Telling]:
    if path.suffix == ".jsonl":
        for at, story in enumerate(labelled(path)):
            yield Telling(f"{path.name} {at}", story.pages, [Slip(**dict(each)) for each in story.errors])
        return
    for at, story_text in enumerate(re.split(r"^===.*\n", path.read_text("utf-8"), flags=re.M)[1:]):
        pages = re.split(r"^---\s*\n", story_text, flags=re.M)
        for wrong in (True, False) if _MARK.search(story_text) else (True,):
            yield _told(f"{path.name} {at}", pages, wrong)


def _told(name: str, pages: list[str], wrong: bool) -> Telling:
    marks = {
        (letter, sign): (number, words.strip())
        for number, page in enumerate(pages, 1)
        for letter, sign, words in _MARK.findall(page)
    }
    slips = {}
    for letter in sorted({letter for letter, _ in marks}):
        (earlier_page, fact), (page, either) = marks[letter, ":"], marks[letter, "!"]
        kind, mistaken, right = map(str.strip, either.replace(":", "||", 1).split("||"))
        explanation = "" if wrong else marks.get((letter, "+"), (0, ""))[1]
        slips[letter] = Slip(
            type=kind,
            page=page,
            quote=mistaken if wrong or explanation else right,
            earlier_page=earlier_page,
            earlier_quote=fact,
            wrong=wrong,
            explanation=explanation,
        )

    def shown(mark: re.Match[str]) -> str:
        slip = slips[mark[1]]
        return {":": slip.earlier_quote, "+": slip.explanation, "!": slip.quote}[mark[2]]

    rows = (map(str.split, _MARK.sub(shown, page).splitlines()) for page in pages)
    return Telling(
        name, ["\n".join(" ".join(row) for row in page if row) for page in rows], [*slips.values()]
    )
