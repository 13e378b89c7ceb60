"""Whose work is in an export."""

from collections.abc import Collection, Sequence

from pipelines.models.spec import Lineup, ModelSpec
from story.story import Imprint
from story.take import AUTHOR
from studio.publish.formats import Medium
from studio.sheet import Sheet


def credits(
    imprint: Imprint, sheets: Sequence[Sheet], lineup: Lineup, media: Collection[Medium]
) -> list[str]:
    sounds = (each.sound for sheet in sheets if "voice" in media for each in sheet.track.cues)
    return [
        "Made with Nextleaf.",
        *(f"{part}: {', '.join(names)}." for part, names in _models(sheets, media).items()),
        *(f"{spec.credit}." for spec in _specs(sheets, lineup, media) if spec.credit),
        *dict.fromkeys(f"{sound.name}: {sound.credit}." for sound in sounds if sound and sound.credit),
        *filter(None, map(str.strip, imprint.rights.splitlines())),
    ]


def unsold(sheets: Sequence[Sheet], lineup: Lineup, media: Collection[Medium]) -> list[str]:
    return [
        f"The catalogue does not say that what {spec.name} makes may be sold."
        for spec in _specs(sheets, lineup, media)
        if not spec.commercial and not spec.remote
    ]


def _specs(sheets: Sequence[Sheet], lineup: Lineup, media: Collection[Medium]) -> list[ModelSpec]:
    return [
        spec for names in _models(sheets, media).values() for n in names if (spec := lineup.models.get(n))
    ]


def _models(sheets: Sequence[Sheet], media: Collection[Medium]) -> dict[str, list[str]]:
    used = {
        "Words": {s.revision.writer.model for s in sheets if s.revision.writer},
        "Pictures": {s.picture.take.made.model for s in sheets if "picture" in media and s.picture},
        "Synthetic voices": {
            take.made.model for s in sheets if "voice" in media for _, take in s.track.clips or ()
        },
    }
    return {part: sorted(names - {AUTHOR}) for part, names in used.items() if names - {AUTHOR}}
