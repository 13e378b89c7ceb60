"""The place, the light and the weather."""

from random import Random
from typing import Any

from pipelines.bundled import asset
from pipelines.models.backends.storyboard.cutouts import (
    HEIGHT,
    HORIZON,
    WIDTH,
    box,
    cutout,
    oval,
    shape,
    stroke,
)
from pipelines.reading import lexicon
from story.plan import Plan

Place = dict[str, Any]
_SKIES = {
    "day": ("#8fd0f5", "#e3f5fd"),
    "dawn": ("#a9c4ee", "#ffdcb0"),
    "dusk": ("#7a6bb5", "#ffb27a"),
    "night": ("#141b45", "#3a4a86"),
    "grey": ("#8797aa", "#cfd8e0"),
}
_SHADE = {"dawn": ("#ffb070", 0.1), "dusk": ("#b0406a", 0.16), "night": ("#101850", 0.45)}
_OVERCAST = ("rain", "storm", "snow", "fog", "cloudy")
_WATER = "#4fb0e0"


def _place(plan: Plan) -> Place:
    words = [form for word in reversed(plan.place.lower().split()) for form in (word, lexicon.singular(word))]
    return asset("lexicon/places.yaml")[next(filter(None, map(lexicon.places().get, words)), "meadow")]


def backdrop(plan: Plan, chance: Random) -> str:
    place = _place(plan)
    if "wall" in place:
        return _room(plan, place, chance)
    if "void" in place:
        above = {"stars": _stars, "rock": _stalactites, "bubbles": _bubbles}[place["above"]](chance)
        return (
            box(0, 0, WIDTH, HEIGHT, place["void"])
            + above
            + _ground(place["ground"])
            + _scenery(place, chance)
        )
    ground = "#eef3f8" if plan.weather == "snow" else place["ground"]
    land = (
        _far(place["far"], chance)
        + _ground(ground)
        + _band(place.get("band"))
        + _fence(place)
        + _scenery(place, chance)
    )
    shade = box(0, 0, WIDTH, HEIGHT, *_SHADE[plan.time]) if plan.time in _SHADE else ""
    heavens = _heavens(plan, chance)
    # The moon is not dimmed with the land.
    layers = land + shade + heavens if plan.time == "night" else heavens + land + shade
    return _sky(plan, 0, 0, WIDTH, HORIZON + 40) + layers


def overhead(plan: Plan, chance: Random) -> str:
    """The weather that falls in front of everyone."""
    if "far" not in _place(plan):
        return ""
    spots = [(chance.randrange(WIDTH), chance.randrange(HEIGHT)) for _ in range(110)]
    if plan.weather in ("rain", "storm"):
        return "".join(stroke(f"M{x} {y}l-9 28", "#e4f1ff", 3, 0.6) for x, y in spots)
    if plan.weather == "snow":
        return "".join(oval(x, y, 5, 5, "#fff", 0.9) for x, y in spots)
    if plan.weather == "wind":
        return "".join(stroke(f"M{x} {y * 0.6}q70 -22 140 0t70 -24", "#fff", 5, 0.7) for x, y in spots[:7])
    return box(0, 0, WIDTH, HEIGHT, "#fff", 0.35) if plan.weather == "fog" else ""


def _sky(plan: Plan, x: int, y: int, width: int, height: int) -> str:
    top, bottom = _SKIES["grey" if plan.weather in _OVERCAST and plan.time != "night" else plan.time]
    stops = f'<stop stop-color="{top}"/><stop offset="1" stop-color="{bottom}"/>'
    return f'<linearGradient id="sky" x2="0" y2="1">{stops}</linearGradient>' + box(
        x, y, width, height, "url(#sky)"
    )


def _stars(chance: Random) -> str:
    return "".join(oval(chance.randrange(WIDTH), chance.randrange(170), 3, 3, "#fff8d8") for _ in range(45))


def _stalactites(chance: Random) -> str:
    mouth = shape("M370 490Q380 200 512 190T654 490z", "#8f86a3")
    return mouth + "".join(
        shape(f"M{x} 0h110l-55 {chance.randrange(70, 190)}z", "#352f42") for x in range(-40, WIDTH, 85)
    )


def _bubbles(chance: Random) -> str:
    sizes = [chance.randrange(5, 16) for _ in range(26)]
    return "".join(
        oval(chance.randrange(WIDTH), chance.randrange(440), size, size, "#fff", 0.3) for size in sizes
    )


def _heavens(plan: Plan, chance: Random) -> str:
    x = chance.choice((300, 720))
    if plan.weather in _OVERCAST:
        grey = "#66738a" if plan.weather in ("rain", "storm") else "#eef1f5"
        bolt = cutout("zap", x, 320, 170) if plan.weather == "storm" else ""
        return bolt + "".join(
            _cloud(at, chance.randrange(70, 150), 1.4, grey) for at in range(60, WIDTH, 225)
        )
    if plan.time == "night":
        return _stars(chance) + oval(x, 120, 80, 80, "#fff6c8", 0.2) + oval(x, 120, 52, 52, "#fffbe0")
    y = 115 if plan.time == "day" else 330
    sun = oval(x, y, 78, 78, "#ffe68a", 0.45) + oval(x, y, 54, 54, "#ffd54a")
    return (
        sun
        + _cloud(WIDTH - x, chance.randrange(80, 150), 1, "#fff")
        + _cloud(chance.randrange(430, 590), 200, 0.6, "#fff")
    )


def _cloud(x: float, y: float, scale: float, fill: str) -> str:
    puffs = ((0, 0, 85, 27), (-25, -20, 38, 30), (25, -16, 32, 25))
    return "".join(oval(x + dx * scale, y + dy * scale, a * scale, b * scale, fill) for dx, dy, a, b in puffs)


def _far(kind: str, chance: Random) -> str:
    if kind == "sea":
        waves = [(chance.randrange(WIDTH), chance.randrange(355, 480)) for _ in range(16)]
        return box(0, 335, WIDTH, 200, "#3a9fd8") + "".join(_ripple(x, y) for x, y in waves)
    if kind == "mountains":
        peaks = [(x + chance.randrange(-40, 40), chance.randrange(150, 260)) for x in (150, 850, 500)]
        return "".join(
            shape(f"M{x} {y}l330 400h-660z", "#8d9bb5")
            + shape(f"M{x} {y}l66 80l-40 -14l-26 26l-28 -26l-38 14z", "#fff")
            for x, y in peaks
        )
    if kind == "buildings":
        blocks = [
            (x, chance.randrange(200, 340), chance.choice(("#aab6cc", "#c4b5c4")))
            for x in range(0, WIDTH, 115)
        ]
        return "".join(
            box(x, y, 105, 320, fill)
            + "".join(box(x + dx, y + dy, 22, 26, "#fff6d0") for dx in (20, 62) for dy in (25, 80, 135))
            for x, y, fill in blocks
        )
    if kind == "trees":
        rows = (("#7fb88a", 330), ("#5c9c6c", 410))
        return "".join(
            oval(x, y + chance.randrange(50), 75, 135, fill)
            for fill, y in rows
            for x in range(0, WIDTH + 90, 95)
        )
    back, front = ("#e8c27a", "#dfb267") if kind == "dunes" else ("#a9d6a0", "#8cc47e")
    return oval(chance.randrange(150, 400), 510, 480, 180, back) + oval(
        chance.randrange(700, 900), 520, 470, 150, front
    )


def _ripple(x: float, y: float) -> str:
    return stroke(f"M{x} {y}q14 -11 28 0t28 0", "#fff", 4, 0.65)


def _ground(fill: str) -> str:
    return shape(
        f"M0 {HORIZON + 12}Q300 {HORIZON - 22} 560 {HORIZON + 6}T{WIDTH} {HORIZON}V{HEIGHT}H0z", fill
    )


def _band(kind: str | None) -> str:
    if kind == "road":
        return shape(f"M490 472h50Q640 600 900 {HEIGHT}H130Q470 600 490 472z", "#e6d3a6")
    if kind == "pond":
        return oval(540, 560, 340, 62, _WATER) + _ripple(330, 555) + _ripple(520, 535) + _ripple(700, 570)
    if kind is None:
        return ""
    river = shape(f"M0 535Q280 495 540 530T{WIDTH} 520v95Q760 650 500 620T0 630z", _WATER)
    river += "".join(_ripple(x, 570 + x % 30) for x in range(60, WIDTH, 205))
    if kind == "bridge":
        river += shape("M170 620V500Q512 250 854 500V620H760Q512 270 264 620z", "#b3a08a")
        river += stroke("M170 495Q512 245 854 495", "#8c7863", 18)
    return river


def _fence(place: Place) -> str:
    if not place.get("fence"):
        return ""
    posts = "".join(box(x, 425, 18, 80, "#f7efe0", corner=7) for x in range(10, WIDTH, 52))
    return box(0, 445, WIDTH, 11, "#e8dcc6") + box(0, 478, WIDTH, 11, "#e8dcc6") + posts


def _scenery(place: Place, chance: Random) -> str:
    """Tall things stand at the sides, leaving the middle to the cast."""
    columns = [130, 900, 300, 745] if chance.random() < 0.5 else [894, 124, 724, 279]
    standing = [
        cutout(name, x + chance.randrange(-20, 20), HORIZON + 22 + size * 0.1, size)
        for (name, size), x in zip(place["scenery"], columns, strict=False)
    ]
    scattered = [
        cutout(
            chance.choice(place["scatter"]),
            x + chance.randrange(-25, 25),
            chance.randrange(735, 764),
            chance.randrange(34, 50),
        )
        for x in (50, 150, 400, 640, 880, 975)
        if "scatter" in place
    ]
    return "".join([*reversed(standing), *scattered])


def _room(plan: Plan, place: Place, chance: Random) -> str:
    window, shelf = chance.choice(((130, 620), (680, 110)))
    floor = HORIZON + 60
    parts = [box(0, 0, WIDTH, HEIGHT, place["wall"]), box(0, floor, WIDTH, HEIGHT, place["ground"])]
    parts += [stroke(f"M0 {y}H{WIDTH}", "#000", 2, 0.08) for y in range(floor + 50, HEIGHT, 60)]
    parts += [box(0, floor - 18, WIDTH, 20, "#fffaf0"), oval(512, 690, 380, 52, "#d9776a", 0.55)]
    parts += [box(window - 12, 78, 234, 224, "#fffaf0", corner=8), _sky(plan, window, 90, 210, 200)]
    if plan.weather in ("rain", "storm", "snow"):
        parts += [
            stroke(f"M{window + chance.randrange(15, 200)} {chance.randrange(98, 265)}l-4 12", "#fff", 3)
            for _ in range(22)
        ]
    else:
        parts.append(oval(window + 55, 140, 26, 26, "#fffbe0" if plan.time == "night" else "#ffd54a"))
    parts += [
        stroke(f"M{window + 105} 90v200M{window} 190h210", "#fffaf0", 9),
        box(shelf, 215, 300, 14, "#a8764a", corner=5),
    ]
    parts += [cutout(name, shelf + 55 + index * 95, 216, 76) for index, name in enumerate(place["shelf"])]
    if place.get("table"):
        parts += [box(x, 440, 18, 125, "#96673d") for x in (shelf + 15, shelf + 267)]
        parts.append(box(shelf - 10, 425, 320, 24, "#b07c4c", corner=8))
    columns = (window + 105, shelf + 220)
    parts += [
        cutout(name, x, floor + 45, size) for (name, size), x in zip(place["scenery"], columns, strict=False)
    ]
    return "".join(parts) + (box(0, 0, WIDTH, HEIGHT, "#101850", 0.25) if plan.time == "night" else "")
