"""The chapters of a sound file: its episodes, or the scenes of a single episode."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from av.container import OutputContainer

from pipelines.reading.script import is_scene_heading
from studio.publish.publication import Publication
from studio.publish.sound.programme import Programme
from studio.publish.text import one_row
from studio.sheet import Sheet


class Chapter(NamedTuple):
    title: str
    start: float
    end: float


def chapters(programme: Programme) -> list[Chapter]:
    """There is at least one, and they cover the whole programme."""
    heard = [item for item in programme.items if item.until > item.first and item.place != "disclosure"]
    titles = chapter_titles(programme.publication, [i.sheet for i in heard if i.sheet and not i.place])
    opening = [
        (title, item.start)
        for item in heard
        if (title := item.place.capitalize() if item.place else item.sheet and titles.get(item.sheet.id))
    ]
    edges = [0.0, *(start for _, start in opening[1:]), programme.seconds]
    return [Chapter(title, *edges[index : index + 2]) for index, (title, _) in enumerate(opening)]


def mark_chapters(container: OutputContainer, chapters: Sequence[Chapter]) -> None:
    container.set_chapters(
        [
            {
                "id": at,
                "start": round(start * 1000),
                "end": round(end * 1000),
                "time_base": Fraction(1, 1000),
                "metadata": {"title": title},
            }
            for at, (title, start, end) in enumerate(chapters)
        ]
    )


def chapter_titles(publication: Publication, sheets: Sequence[Sheet]) -> dict[str, str]:
    """By the id of each of these pages that opens a chapter."""
    if len(publication.episodes) > 1:
        ids = {sheet.index: sheet.id for sheet in sheets}
        firsts = (
            (next((ids[at] for at in run.pages if at in ids), None), run) for run in publication.episodes
        )
        return {page: one_row(run.title) or run.name for page, run in firsts if page}
    if len(sheets) == 1:
        return {sheets[0].id: one_row(publication.title) or "1"}
    return {sheet.id: _scene_title(sheet, publication.episodes[0].pages.start) for sheet in sheets}


def _scene_title(sheet: Sheet, first: int) -> str:
    story = sheet.book.story
    for line in sheet.revision.lines[:3]:
        if line.kind == "cue" and is_scene_heading(line.text):
            return one_row(line.text).strip("*_#[] ")
    word, number = ("Scene", sheet.index - first + 1) if story.form == "drama" else ("Page", sheet.number)
    return f"{word} {number}" if story.tongue == "en" else str(number)
