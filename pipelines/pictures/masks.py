"""Masks, as an illustrator takes them: the size of their picture, and white where it may change."""

import io
from collections.abc import Sequence

from PIL import Image, ImageDraw, ImageOps

from story.errors import NextleafError

# A mask may be a smaller copy of its picture, whose sides were rounded.
_SHAPE_SLACK = 0.03


def from_painting(painting: Image.Image, size: tuple[int, int]) -> bytes:
    """White on black, or paint of any colour on a transparent layer."""
    layer = ImageOps.exif_transpose(painting)
    if layer.mode.startswith("I;16"):
        layer = layer.convert("I").point(lambda level: level / 256)
    layer = layer.convert("RGBA")
    if abs(layer.width * size[1] / (layer.height * size[0]) - 1) > _SHAPE_SLACK + 1 / min(layer.size):
        raise NextleafError(
            f"The mask is {layer.width} by {layer.height} pixels, and the picture {size[0]} by {size[1]}. "
            "Paint it on a copy of the picture."
        )
    paint = layer.getchannel("A")
    marks = paint if any(paint.histogram()[:128]) else layer.convert("L")
    return _png(marks.resize(size).point(lambda level: 255 * (level > 127)))


def from_area(area: Sequence[float], size: tuple[int, int]) -> bytes:
    """Left, top, right and bottom, as shares of the picture."""
    if len(area) != 4 or not (0 <= area[0] < area[2] <= 1 and 0 <= area[1] < area[3] <= 1):
        raise NextleafError("An area is left, top, right and bottom, each from 0 to 1, such as 0.5,0,1,0.4.")
    ImageDraw.Draw(mask := Image.new("L", size)).rectangle(
        [share * (side - 1) for share, side in zip(area, size * 2, strict=True)], 255
    )
    return _png(mask)


def _png(mask: Image.Image) -> bytes:
    if not mask.getbbox():
        raise NextleafError("The mask marks nothing. Paint white over the part that may change.")
    buffer = io.BytesIO()
    mask.save(buffer, "PNG")
    return buffer.getvalue()
