"""Masks, as an illustrator takes them: the size of their picture, and white where it may change."""

import io
from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageOps

from pipelines.pictures.box import is_part_of_picture
from story.errors import NextleafError

# A mask may be a smaller copy of its picture, whose sides were rounded.
_SHAPE_SLACK = 0.03
# Levels of one channel, beyond what saving and scaling do to a copy.
_PAINTED = 32
# A share of the picture.
_SOME = 0.02


def from_painting(painting: Image.Image, picture: Image.Image) -> bytes:
    """White on black, paint of any colour on a transparent layer, or a copy of the picture that is painted or erased."""
    layer, size = ImageOps.exif_transpose(painting), picture.size
    if layer.mode.startswith("I;16"):
        layer = layer.convert("I").point(lambda level: level / 256)
    layer = layer.convert("RGBA")
    if abs(layer.width * size[1] / (layer.height * size[0]) - 1) > _SHAPE_SLACK + 1 / min(layer.size):
        raise NextleafError(
            f"The mask is {layer.width} by {layer.height} pixels, and the picture {size[0]} by {size[1]}. "
            "Paint it on a copy of the picture."
        )
    return _png(_marks(layer, picture).resize(size).point(lambda level: 255 * (level > 127)))


def _marks(layer: Image.Image, picture: Image.Image) -> Image.Image:
    pixels = np.asarray(layer, np.int16)
    colours, solid = pixels[..., :3], pixels[..., 3] > 127
    apart = np.abs(colours - np.asarray(picture.convert("RGB").resize(layer.size))).max(axis=2)
    # Black and white say nothing of whether it is a copy: a mask has both, and so has many a picture.
    toned = solid & (colours.max(axis=2) > _PAINTED) & (colours.min(axis=2) < 255 - _PAINTED)
    if toned.mean() > _SOME and (apart[toned] < _PAINTED / 2).mean() > 0.5 and solid.mean() > 0.5:
        # Saving it as a JPEG leaves specks along every edge.
        return Image.fromarray(~solid | (apart > _PAINTED)).convert("L").filter(ImageFilter.MedianFilter(5))
    # A layer that is painted all over has no transparency left.
    if not solid.all() or (colours.any() and (colours == colours[0, 0]).all()):
        return layer.getchannel("A")
    if (np.ptp(colours, axis=2) > _PAINTED).mean() > _SOME / 5:
        raise NextleafError(
            "The mask is neither white on black nor a copy of this picture. "
            "Paint over the part that may change on a copy of the picture."
        )
    return layer.convert("L")


def from_area(area: Sequence[float], size: tuple[int, int]) -> bytes:
    """Left, top, right and bottom, as shares of the picture."""
    if not is_part_of_picture(area):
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
