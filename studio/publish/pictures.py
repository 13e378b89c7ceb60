"""A page's picture as a book holds it, and what is said of it to a reader who cannot see it."""

import io
from dataclasses import dataclass

from PIL import Image

from story.take import AUTHOR
from studio.sheet import Sheet

_LIGHT = {"day": "", "dawn": " at dawn", "dusk": " at sunset", "night": " at night"}


@dataclass(frozen=True)
class Illustration:
    sheet: Sheet
    media: str
    description: str
    # Otherwise the description says only that there is none.
    described: bool

    @property
    def shape(self) -> float:
        """Width over height."""
        with Image.open(self.sheet.book.library.media.path(self.media)) as image:
            return image.width / image.height

    def image(self) -> Image.Image:
        return Image.open(io.BytesIO(self.sheet.book.library.media.read(self.media))).convert("RGB")

    def jpeg(self, longest: int) -> bytes:
        image = self.image()
        image.thumbnail((longest, longest))
        return jpeg(image)


def jpeg(image: Image.Image) -> bytes:
    buffer = io.BytesIO()
    image.convert("RGB").save(buffer, "JPEG", quality=88, subsampling=0)
    return buffer.getvalue()


def illustration(sheet: Sheet) -> Illustration | None:
    if not sheet.picture:
        return None
    told = _description(sheet)
    return Illustration(
        sheet, sheet.picture.take.media, told or f"Picture for page {sheet.number}", bool(told)
    )


def _description(sheet: Sheet) -> str:
    """A plan that was read from the words only repeats them, and tells of no picture but one drawn from it."""
    assert sheet.picture
    plan, take = sheet.revision.plan, sheet.picture.take
    drawn_to_plan = take.made.model != AUTHOR and take.request == sheet.picture_request
    scene = " ".join(plan.scene.split())
    told = " ".join(line.words for line in sheet.revision.lines if line.kind != "dialogue")
    repeats = plan.source == "words" or any(
        scene in " ".join(text.split()) for text in (told, sheet.revision.text)
    )
    if not repeats and (drawn_to_plan or (plan.source == "author" and take.made.model == AUTHOR)):
        return scene
    if not drawn_to_plan:
        return ""
    seen = [who for part in plan.parts if part.visible and (who := sheet.cast.get(part.character))]
    figures = ", ".join(f"{who.name} ({who.description})" if who.description else who.name for who in seen)
    setting = plan.place and f"Setting: {plan.place}{_LIGHT[plan.time]}"
    things = ", ".join(plan.things)
    return " ".join(f"{part}." for part in (figures, setting, things and f"In view: {things}") if part)
