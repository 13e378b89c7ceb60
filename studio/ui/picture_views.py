"""What the desk and the light table show of a picture."""

from pathlib import Path

from evaluators.scale import GOOD, PASS
from pipelines.pictures.description import composed
from story.score import Meter
from studio.api import Studio
from studio.cover import CoverSheet
from studio.descriptions import planned
from studio.sheet import Sheet
from studio.takes import METERS, as_if_chosen, numbered, takes_summary
from studio.ui.sound_views import Data, address
from studio.work.by_hand import refusal
from studio.work.missing import missing

# Those that a cover can be taken from in the browser.
_MOST_PAGES = 200


def art_view(sheet: Sheet) -> Data:
    book, picture = sheet.book, sheet.picture
    return {
        "picture": picture
        and {"src": address(book, picture.take), "id": picture.take.id, "sketch": picture.take.sketch}
        | {"stale": picture.stale, "locked": picture.locked},
        "takes": [
            {"id": take.id, "number": number, "src": address(book, take)}
            for number, take in numbered(sheet).items()
            if take not in sheet.held_back
        ],
        "held_back": len(sheet.held_back),
    }


def light_table(studio: Studio, story: str, page: str) -> Data:
    book = studio.open(story)
    sheet, spec = book.pictured(page), studio.sheets(story).illustrator
    cover = isinstance(sheet, CoverSheet)
    pages = book.before(min(len(book), _MOST_PAGES), _MOST_PAGES) if cover else []
    return {
        "id": sheet.id,
        "name": sheet.name,
        "cover": cover,
        "locked": bool(sheet.picture and sheet.picture.locked and not cover),
        "takes": [
            take
            | {"src": f"/media/{book.story.id}/{Path(take['picture']).name}"}
            | {"levels": {meter: level(take, meter) for meter in take["scores"]}}
            for take in takes_summary(sheet)
        ],
        "unchecked": not cover
        and any(
            any(missing(as_if_chosen(sheet, take), "check", METERS)) for take in numbered(sheet).values()
        ),
        "illustrator": spec and spec.name,
        "controls": spec.controls if spec else (),
        "refusal": refusal(spec) if spec else "This profile has no illustrator.",
        "sees": any(writer.sees for writer in studio.settings.lineup().choices("writer")),
        "revision": sheet.revision.id,
        "plan": sheet.revision.plan.model_dump(mode="json"),
        "intent": composed(planned(sheet), sheet.cast),
        "cast": [{"id": who.id, "name": who.name} for who in sheet.cast],
        "pages": [{"id": each.id, "number": each.number} for each in pages if each.picture],
    }


def level(summary: Data, meter: Meter) -> str:
    return level_of(summary["scores"][meter], any(found["meter"] == meter for found in summary["findings"]))


def level_of(value: float | None, flagged: bool) -> str:
    if value is None:
        return "unjudged"
    return "poor" if flagged or value < PASS else "good" if value >= GOOD else "fair"
