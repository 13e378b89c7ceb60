"""The continuity meter on stories with labelled errors, and on published books, which should have none."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from story.errors import NextleafError
from story.value import explain
from studio import drafting
from studio.api import Studio
from studio.bench.figures import Figures

_UNTYPED = "other"


class Error(BaseModel):
    page: int
    earlier_page: int
    type: str = _UNTYPED
    quote: str = ""
    earlier_quote: str = ""


class Labelled(BaseModel):
    pages: list[str]
    errors: list[Error]


def labelled(path: Path) -> list[Labelled]:
    stories = []
    for number, row in enumerate(path.read_text(encoding="utf-8-sig", errors="replace").split("\n"), 1):
        try:
            stories += [Labelled.model_validate_json(row)] if row.strip() else []
        except ValidationError as error:
            raise NextleafError(
                f"Line {number} of {path} is not a story in JSON: {explain(error)}."
            ) from None
    if not stories:
        raise NextleafError(f"{path} holds no stories. It should have one on each line, in JSON.")
    return stories


def shelved(studio: Studio, pages: Sequence[str]) -> str:
    story = studio.new(f"Story {len(studio.stories()) + 1}").id
    for words in pages:
        drafting.keep(studio.library, story, drafting.start(studio.library, story, words=words).page)
    return story


def continuity(studio: Studio, path: Path) -> Figures:
    """A finding is right when its two pages are an error's. Those with the same two count once."""
    stories = labelled(path)
    # An error has the type of its label, and a finding the type that the meter gave it.
    errors, caught, findings, right = Counter[str](), Counter[str](), Counter[str](), Counter[str]()
    for each in stories:
        found = {
            (finding["page"], finding["earlier_page"]): finding["about"] or _UNTYPED
            for finding in reversed(_findings(studio, shelved(studio, each.pages)))
        }
        wanted = {(error.page, error.earlier_page): error.type for error in each.errors}
        errors.update(wanted.values())
        caught.update(kind for pages, kind in wanted.items() if pages in found)
        findings.update(found.values())
        right.update(kind for pages, kind in found.items() if pages in wanted)
    return {
        "stories": len(stories),
        "right": right.total(),
        **_rates(errors.total(), caught.total(), findings.total(), right.total()),
        "by_type": {
            kind: _rates(errors[kind], caught[kind], findings[kind], right[kind])
            for kind in sorted(errors | findings)
        },
    }


def alarms(studio: Studio, paths: Sequence[Path]) -> Figures:
    """Every finding counts as a false alarm."""
    words, found = 0, []
    for imported in studio.import_files(paths):
        book = studio.open(imported.story)
        words += sum(len(sheet.revision.text.split()) for sheet in book)
        found += [{"story": book.story.title, **finding} for finding in _findings(studio, imported.story)]
    return {
        "words": words,
        "alarms": len(found),
        "in_2000_words": round(2000 * len(found) / max(words, 1), 2),
        "findings": found,
    }


def _findings(studio: Studio, story: str) -> list[dict[str, Any]]:
    if problems := studio.check(story, ["continuity"]):
        raise NextleafError(problems[0])
    shown = ("quote", "earlier_page", "earlier_quote", "about", "certainty")
    return [
        {"page": page["number"], **{name: finding[name] for name in shown}}
        for page in studio.show(story)["pages"]
        for finding in page["findings"]
        if finding["meter"] == "continuity"
    ]


def _rates(errors: int, caught: int, findings: int, right: int) -> Figures:
    return {
        "errors": errors,
        "findings": findings,
        "precision": round(right / findings, 2) if findings else None,
        "recall": round(caught / errors, 2) if errors else None,
    }
