"""A page's picture as a book holds it, and what is said of it to a reader who cannot see it."""

import io
from dataclasses import dataclass
from functools import cached_property

from PIL import Image

from story.take import Shown
from studio.descriptions import Described, described
from studio.sheet import Sheet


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

    @cached_property
    def about(self) -> Described:
        return described(self.sheet, self.shown.take)

    @property
    def description(self) -> str:
        return self.about.text or f"Picture for {self.sheet.name}, not described"

    @property
    def language(self) -> str:
        """Of the description."""
        return self.about.language if self.about.text else "en"


def illustration(sheet: Sheet) -> Illustration | None:
    return Illustration(sheet, sheet.picture) if sheet.picture else None


def jpeg(image: Image.Image) -> bytes:
    buffer = io.BytesIO()
    image.convert("RGB").save(buffer, "JPEG", quality=88, subsampling=0)
    return buffer.getvalue()
