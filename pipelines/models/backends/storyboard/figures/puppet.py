"""A figure in a pose, and the head that every kind of figure has."""

from math import cos, radians, sin
from typing import NamedTuple

from pipelines.bundled import asset
from pipelines.models.backends.storyboard.figures.likeness import Likeness
from pipelines.models.backends.storyboard.pen import paint, put
from pipelines.pictures.box import Box, Point
from story.plan import Emotion

_SPEAKING = ("talk", "sing", "eat", "point", "wave")


class Puppet(NamedTuple):
    """It faces right, and the ground is at y = 0."""

    svg: str
    face: Box
    hand: Point
    # How high the water comes when it swims.
    waterline: float


def turned(point: Point, degrees: float, about: Point = (0, 0)) -> Point:
    """Where a point comes to, in a part that is turned and then put at `about`."""
    angle = radians(degrees)
    x, y = point
    return about[0] + x * cos(angle) - y * sin(angle), about[1] + x * sin(angle) + y * cos(angle)


def face_at(centre: Point, scale: float) -> Box:
    return Box(centre[0] - 24 * scale, centre[1] - 26 * scale, centre[0] + 24 * scale, centre[1] + 24 * scale)


def head(likeness: Likeness, pose: str, emotion: Emotion) -> str:
    art, palette = asset("storyboard/people.yaml"), likeness.palette
    beasts = asset("storyboard/animals.yaml")
    high, apart = likeness.first(beasts["eyes"], (0, 7.5))
    mouth_at = likeness.first(beasts["mouths"], (4, 11))
    eyes = {"afraid": "wide", "surprised": "wide", "sad": "low"}.get(emotion, "open")
    eyes = "shut" if pose in ("sleep", "cry", "hug", "sing") else eyes
    eye, brow = paint(art["eyes"][eyes], palette), paint(art["brows"][emotion], palette)
    features = [
        put(eye, (3 + side * apart, high)) + put(brow, (3 + side * apart, high), (side, 1))
        for side in (-1, 1)
    ]
    mouth = "talk" if emotion == "neutral" and pose in _SPEAKING else emotion
    skull = likeness.first(beasts["skull"], "skin o 0 0 20 20") + ("; skin o -19 3 4 5" * likeness.human)
    return "".join([
        likeness.drawn("ears"),
        paint(skull, palette),
        paint(f"f0706a@.35 o -9 {high + 8} 3.6 2.4; f0706a@.35 o 15 {high + 8} 3 2.4", palette),
        likeness.drawn("mask"),
        *features,
        put(paint(art["mouths"][mouth], palette), mouth_at) if mouth_at else "",
        "" if "hijab" in likeness.parts else likeness.drawn("hair"),
        likeness.drawn("top"),
        signs(pose, emotion),
    ])  # fmt: skip


def signs(pose: str, emotion: Emotion) -> str:
    """Tears, a cold sweat, notes of music: about a head."""
    known = asset("storyboard/people.yaml")["signs"]
    return paint(known.get("tears" if pose == "cry" else pose) or known.get(emotion, ""), {})
