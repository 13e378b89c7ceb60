"""Outlines as scissors cut them: never quite straight or round. Each gives an SVG path."""

from collections.abc import Callable
from math import cos, dist, sin, tau
from random import Random

from pipelines.models.backends.storyboard.cutouts import HEIGHT, WIDTH
from pipelines.pictures.box import Point

_BLEED = 40
TO_THE_FOOT = f"V{HEIGHT + _BLEED}H{-_BLEED}z"


def _at(*points: Point) -> str:
    return " ".join(f"{x:.1f} {y:.1f}" for x, y in points)


def _towards(one: Point, other: Point, share: float) -> Point:
    return one[0] + (other[0] - one[0]) * share, one[1] + (other[1] - one[1]) * share


def _rounded(points: list[Point], corner: float) -> str:
    curves = []
    for index, point in enumerate(points):
        sides = (points[index - 1], points[(index + 1) % len(points)])
        start, end = (_towards(point, side, min(0.5, corner / dist(point, side))) for side in sides)
        curves.append(f"{_at(start)}Q{_at(point, end)}")
    return f"M{'L'.join(curves)}z"


def _ring(
    hand: Random, x: float, y: float, across: float, down: float, count: int, slip: float
) -> list[Point]:
    turns = [
        (tau * (step + hand.uniform(-slip, slip) * 4) / count, hand.uniform(1 - slip, 1 + slip))
        for step in range(count)
    ]
    return [(x + cos(turn) * across * reach, y + sin(turn) * down * reach) for turn, reach in turns]


def box(hand: Random, x: float, y: float, width: float, height: float, corner: float = 0) -> str:
    slip = min(2.5, width / 12, height / 12)
    corners = [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]
    cut = [(a + hand.uniform(-slip, slip), b + hand.uniform(-slip, slip)) for a, b in corners]
    return _rounded(cut, corner) if corner else f"M{_at(*cut)}z"


def oval(hand: Random, x: float, y: float, across: float, down: float = 0) -> str:
    # A curve passes inside its corner points, by about this much.
    return _rounded(_ring(hand, x, y, across * 1.07, (down or across) * 1.07, 8, 0.02), WIDTH)


def puff(hand: Random, x: float, y: float, across: float, down: float) -> str:
    """A scalloped oval: a tree's crown, or a bush."""
    points = _ring(hand, x, y, across * 0.9, down * 0.9, 11, 0.05)
    arcs = [
        f"A{_at((dist(points[i - 1], point) * 0.6,) * 2)} 0 0 1 {_at(point)}"
        for i, point in enumerate(points)
    ]
    return f"M{_at(points[-1])}{''.join(arcs)}z"


def land(hand: Random, y: float, rise: float, slopes: float) -> str:
    """All that is below a rolling line. It starts high if `rise` is positive."""
    run = (WIDTH + 2 * _BLEED) / slopes
    heights = [y - rise * (-1) ** step * hand.uniform(0.55, 1) for step in range(int(slopes) + 1)]
    curves = [
        f"S{_at((run * (step - 0.45) - _BLEED, height), (run * step - _BLEED, height))}"
        for step, height in enumerate(heights)
    ]
    return f"M{-_BLEED - run} {heights[0]:.1f}{''.join(curves)}{TO_THE_FOOT}"


def scallops(hand: Random, y: float, width: float, rise: float) -> str:
    """All that is below a row of bumps, or of wave crests if `rise` is negative."""
    path, x = f"M{-_BLEED} {y}", float(-_BLEED)
    while x < WIDTH + _BLEED:
        run, up = width * hand.uniform(0.75, 1.25), rise * hand.uniform(0.9, 1.7)
        path += f"c{_at((run * 0.15, -up), (run * 0.85, -up), (run, 0))}"
        x += run
    return path + TO_THE_FOOT


OUTLINES: dict[str, Callable[..., str]] = {cut.__name__: cut for cut in (box, oval, puff, land, scallops)}
