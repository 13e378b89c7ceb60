"""A page's picture as a book holds it, and what is said of it to a reader who cannot see it."""

import io
from dataclasses import dataclass
from functools import cached_property

from PIL import Image

from pipelines.reading.plan import plan_from_lines
from story.take import AUTHOR, Shown
from studio.publish.publication import Publication
from studio.sheet import Sheet

_LIGHT = {"day": "", "dawn": " at dawn", "dusk": " at sunset", "night": " at night"}


@dataclass(frozen=True)
class Illustration:
    sheet: Sheet
    shown: Shown

    @cached_property
    def shape(self) -> float:
        """Width over height."""
        with Image.open(self.sheet.book.library.media.path(self.shown.take.media)) as image:
            return image.width / image.height

    def image(self) -> Image.Image:
        return Image.open(io.BytesIO(self.sheet.book.library.media.read(self.shown.take.media))).convert(
            "RGB"
        )

    def jpeg(self, longest: int) -> bytes:
        image = self.image()
        image.thumbnail((longest, longest))
        return jpeg(image)

    @property
    def description(self) -> str:
        return self.described or f"Picture for page {self.sheet.number}, not described"

    @property
    def language(self) -> str:
        """Of the description. Plans are in English, unless the author wrote them."""
        return self.sheet.book.story.language if self._authored else "en"

    @cached_property
    def described(self) -> str:
        """A plan tells of no picture but one that was drawn from it, or that the author described."""
        sheet, plan, take = self.sheet, self.sheet.revision.plan, self.shown.take
        if self._authored:
            return self._scene
        if take.made.model == AUTHOR or take.request != sheet.picture_request:
            return ""
        seen = [who for part in plan.parts if part.visible and (who := sheet.cast.get(part.character))]
        parts = (
            ", ".join(f"{who.name} ({who.description})" if who.description else who.name for who in seen),
            plan.place and f"Setting: {plan.place}{_LIGHT[plan.time]}",
            plan.things and f"In view: {', '.join(plan.things)}",
        )
        return self._scene or " ".join(f"{part}." for part in parts if part)

    @property
    def _authored(self) -> bool:
        return self.sheet.revision.plan.source == "author" and bool(self._scene) and not self.shown.stale

    @cached_property
    def _scene(self) -> str:
        """Nothing if it only repeats the page's words, as one that was read from them does."""
        plan, lines = self.sheet.revision.plan, self.sheet.revision.lines
        if plan.source == "words" or (lines and plan.scene == lines[0].words):
            return ""
        read = plan_from_lines(lines, self.sheet.cast, None).scene
        return "" if plan.scene == read else " ".join(plan.scene.split())


def illustration(sheet: Sheet) -> Illustration | None:
    return Illustration(sheet, sheet.picture) if sheet.picture else None


def note_undescribed(publication: Publication) -> None:
    pictures = filter(None, map(illustration, publication.sheets))
    if pages := [str(picture.sheet.number) for picture in pictures if not picture.described]:
        publication.notes.append(
            f"A reader who cannot see is told nothing of the picture on page{'s' * (len(pages) > 1)} "
            f"{', '.join(pages[:12])}{' and others' * (len(pages) > 12)}. Fill in “What the picture shows” there."
        )


def jpeg(image: Image.Image) -> bytes:
    buffer = io.BytesIO()
    image.convert("RGB").save(buffer, "JPEG", quality=88, subsampling=0)
    return buffer.getvalue()
