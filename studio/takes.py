"""A picture's takes as the author compares them: numbered, with their scores and where each came from."""

import copy
from typing import Any

from story.score import Meter, Score
from story.take import AUTHOR, Shown, Take
from studio.cover import CoverSheet
from studio.descriptions import described
from studio.meters import stored_score
from studio.sheet import Sheet

METERS: tuple[Meter, ...] = ("picture", "look")


def numbered(sheet: Sheet) -> dict[int, Take]:
    """From 1, oldest first. A picture that came out twice is one take, and a sketch is one only while it shows."""
    showing = [sheet.picture.take] if sheet.picture else []
    takes = [*(take for take in sheet.every_picture if not take.sketch), *showing]
    return dict(enumerate({(take.media, take.lettered): take for take in takes}.values(), 1))


def as_if_chosen(sheet: Sheet, take: Take) -> Sheet:
    other = copy.copy(sheet)
    other.picture = Shown(take=take)
    return other


def takes_summary(sheet: Sheet) -> list[dict[str, Any]]:
    takes = numbered(sheet)
    numbers = {take.media: number for number, take in takes.items()}
    return [_summary(sheet, take, numbers) | {"number": number} for number, take in takes.items()]


def _summary(sheet: Sheet, take: Take, numbers: dict[str, int]) -> dict[str, Any]:
    judged, about = _scores(sheet, take), described(sheet, take)
    return {
        "id": take.id,
        "picture": str(sheet.book.library.media.path(take.media)),
        "shown": bool(sheet.picture and sheet.picture.take.id == take.id),
        "source": _source(sheet, take, numbers),
        "model": take.made.model,
        "seed": take.made.seed,
        "held": take.held,
        "scores": {meter: score.value for meter, score in judged.items()},
        "evidence": {meter: list(score.evidence) for meter, score in judged.items()},
        "findings": [
            {"meter": meter, "why": found.why} for meter, score in judged.items() for found in score.findings
        ],
        **about.summary(),
    }


def _scores(sheet: Sheet, take: Take) -> dict[Meter, Score]:
    """The meters hold a picture to its page, and a cover has none."""
    return {
        meter: stored_score(as_if_chosen(sheet, take), meter) or Score.unjudged(meter, "Not checked yet.")
        for meter in METERS
        if not isinstance(sheet, CoverSheet)
    }


def _source(sheet: Sheet, take: Take, numbers: dict[str, int]) -> str:
    made = take.made
    by = f"by {made.model}{' (a stand-in)' * bool(made.stand_in)}"
    if changed := take.changed:
        earlier = "".join(f" from take {numbers.get(each.media, '')}" for each in sheet.lineage(take)[1:2])
        return f"Changed{earlier} {by}{', within a mask' * changed.masked}: “{changed.instruction}”"
    if take.origin:
        return take.origin
    if made.model == AUTHOR:
        return "Your own, with its title on" if take.lettered else "Imported"
    earlier = ", for another plan or look" * (
        take.request != sheet.picture_request and not isinstance(sheet, CoverSheet)
    )
    return f"{'Sketched' if take.sketch else 'Drawn'} {by}{earlier}, seed {made.seed}"
