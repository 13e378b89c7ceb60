"""Reads a manuscript's pictures, from the file itself or its own folder, and nowhere else."""

import base64
import io
import posixpath
import re
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from PIL import Image, ImageDraw, ImageOps

from story.errors import NextleafError
from studio.manuscripts.limits import PICTURE_MEGABYTES, PICTURE_MEGAPIXELS, PICTURE_SIDE, PICTURES
from studio.manuscripts.manuscript import Picture, excerpt

# Not every format that Pillow knows: EPS would run Ghostscript.
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")
_EMBEDDED = re.compile(r"data:image/[\w+]+;base64,")
# A scheme or a drive, a root or a network share, or a way up.
_ELSEWHERE = re.compile(r"[^/]*:|/|~/|\.\.(?:/|$)")
_OUTSIDE = "it is not in the manuscript’s folder. Copy it there, and link it by its name"
_TOO_LARGE = f"it is over {PICTURE_MEGABYTES} MB or {PICTURE_MEGAPIXELS} megapixels. Save a smaller copy"
LINKED = "it is only linked to, and not in the file. Put the picture itself in"


class LeftOut(Exception):
    """Why a picture cannot be had, and what to do."""


class Framing(NamedTuple):
    """How a document shows a picture, in the order that it is done."""

    # The shares that are cut from the left, top, right and bottom.
    crop: tuple[float, ...] = (0, 0, 0, 0)
    mirrored: bool = False
    flipped: bool = False
    # Clockwise.
    degrees: float = 0
    oval: bool = False


_WHOLE = Framing()


class Pictures:
    def __init__(self, fetch: Callable[[str], bytes], notes: list[str]) -> None:
        """`fetch` gives the bytes at an address, or raises `LeftOut`."""
        self._fetch, self._notes = fetch, notes
        self._read: dict[tuple[str, Framing], bytes | None] = {}

    def at(self, address: str, description: str, framing: Framing = _WHOLE) -> Picture:
        if (key := (address, framing)) not in self._read:
            check_count(len(self._read) + 1)
            try:
                self._read[key] = self._png(address, framing)
            except LeftOut as why:
                self._read[key] = None
                self._notes.append(f"The picture {excerpt(address)} was left out: {why}.")
        return Picture(" ".join(description.split()), self._read[key])

    def _png(self, address: str, framing: Framing) -> bytes:
        try:
            embedded = _EMBEDDED.match(address)
            data = base64.b64decode(address[embedded.end() :]) if embedded else self._fetch(address)
            check_size(len(data))
            with (
                warnings.catch_warnings(action="ignore"),
                Image.open(io.BytesIO(data), formats=_FORMATS) as image,
            ):
                if image.width * image.height > PICTURE_MEGAPIXELS * 10**6:
                    raise LeftOut(_TOO_LARGE)
                if max(image.size) > PICTURE_SIDE:
                    self._notes.append(
                        f"Pictures of over {PICTURE_SIDE:,} pixels a side were scaled to that."
                    )
                return bare_png(_cropped(image, framing.crop), framing)
        except Image.DecompressionBombError:
            raise LeftOut(_TOO_LARGE) from None
        except (OSError, ValueError, SyntaxError, RuntimeError):
            raise LeftOut("it cannot be read as a picture. Save it again as PNG or JPEG") from None


def uploaded(file: bytes, name: str) -> bytes:
    """One picture that the author brings, as a PNG."""
    try:
        return Pictures(lambda _: file, [])._png("upload", _WHOLE)
    except LeftOut as why:
        raise NextleafError(f"{name} cannot be used: {why}.") from None


def check_count(pictures: int) -> None:
    if pictures > PICTURES:
        raise NextleafError(f"It has more than {PICTURES:,} pictures. Split it into several files.")


def check_size(size: int) -> None:
    if size > PICTURE_MEGABYTES * 10**6:
        raise LeftOut(_TOO_LARGE)


def from_folder(folder: Path | None, address: str) -> bytes:
    # By name first: even asking whether a network share exists would contact it.
    names = [posixpath.normpath(name.replace("\\", "/")) for name in (address, unquote(address))]
    if any(map(_ELSEWHERE.match, names)):
        raise LeftOut(_OUTSIDE)
    if not folder:
        raise LeftOut("the text came without its folder. Import the file with `nextleaf import`")
    folder = folder.resolve()
    for name in names:
        if not (path := (folder / name).resolve()).is_relative_to(folder):
            raise LeftOut(_OUTSIDE)
        if path.is_file():
            check_size(path.stat().st_size)
            return path.read_bytes()
    raise LeftOut("there is no such file. Check its name")


def size_of(png: bytes) -> tuple[int, int]:
    return Image.open(io.BytesIO(png)).size


def _cropped(image: Image.Image, crop: tuple[float, ...]) -> Image.Image:
    left, top, right, bottom = (
        round(max(share, 0) * side) for share, side in zip(crop, image.size * 2, strict=True)
    )
    if left + right >= image.width or top + bottom >= image.height:
        raise LeftOut("all of it is cropped away. Crop it again")
    return image.crop((left, top, image.width - right, image.height - bottom)) if any(crop) else image


def bare_png(image: Image.Image, framing: Framing = _WHOLE) -> bytes:
    """Upright, and on a new white sheet, which has none of the camera's metadata."""
    # Word stands a photograph up by turning it, so the camera's own turn would be a second one.
    upright = (
        image if framing.degrees or framing.mirrored or framing.flipped else ImageOps.exif_transpose(image)
    )
    if upright.mode.startswith("I;16"):
        upright = upright.convert("I").point(lambda level: level / 256)
    upright = upright.convert("RGBA")
    if framing.oval:
        ImageDraw.Draw(mask := Image.new("L", upright.size)).ellipse((0, 0, *upright.size), 255)
        upright = Image.composite(upright, Image.new("RGBA", upright.size), mask)
    upright = ImageOps.mirror(upright) if framing.mirrored else upright
    upright = ImageOps.flip(upright) if framing.flipped else upright
    if framing.degrees:
        upright = upright.rotate(-framing.degrees, Image.Resampling.BICUBIC, expand=True)
    upright.thumbnail((PICTURE_SIDE, PICTURE_SIDE))
    sheet = Image.new("RGB", upright.size, "white")
    sheet.paste(upright, mask=upright)
    buffer = io.BytesIO()
    sheet.save(buffer, "PNG", compress_level=3)
    return buffer.getvalue()
