"""Reads how Word crops, flips and turns a picture. The file holds the whole of it, as it was inserted."""

import re

from studio.manuscripts.archive import Element
from studio.manuscripts.pictures import Framing
from studio.manuscripts.word.looks import tag_of

_SIDES = ("left", "top", "right", "bottom")
# What a number is divided by, for each ending.
_UNITS = {"%": 100, "f": 65_536, "fd": 65_536}


def framing_of(picture: Element, notes: list[str]) -> Framing:
    """Of a `blip`, or of the older `imagedata`."""
    if tag_of(picture) == "imagedata":
        style = dict(re.findall(r"([\w-]+):\s*([^;]*)", _given(picture, "..").get("style", "")))
        crop = tuple(_number(picture.get(f"crop{side}", ""), 1) for side in _SIDES)
        flip = style.get("flip", "")
        return Framing(crop, "x" in flip, "y" in flip, _number(style.get("rotation", ""), 1))
    cut, turn = _given(picture, "../{*}srcRect"), _given(picture, "../../{*}spPr/{*}xfrm")
    shape = _given(picture, "../../{*}spPr/{*}prstGeom").get("prst", "rect")
    if not re.search("(?i)rect|ellipse", shape):
        notes.append("A picture that was cropped to a shape shows its corners. Check it.")
    across, down = (turn.get(flip) in ("1", "true") for flip in ("flipH", "flipV"))
    crop = tuple(_number(cut.get(side[0], ""), 100_000) for side in _SIDES)
    return Framing(crop, across, down, _number(turn.get("rot", ""), 60_000), oval=shape == "ellipse")


def _given(picture: Element, path: str) -> dict[str, str]:
    for _ in range(path.count("..")):
        picture = picture if (parent := picture.getparent()) is None else parent
    found = picture.find(path.replace("..", "."))
    return {} if found is None else {str(key): str(value) for key, value in found.items()}


def _number(value: str, unit: int) -> float:
    match = re.fullmatch(r"(-?\d{0,10}\.?\d{1,20})(%|fd?)?", value.strip())
    return float(match[1]) / _UNITS.get(match[2], unit) if match else 0
