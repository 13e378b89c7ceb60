"""The colours of the palette at an hour and in a weather."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from PIL import ImageColor

from pipelines.bundled import asset
from story.plan import Time, Weather

Colour = tuple[float, ...]
_WHITE = (255, 255, 255)
_PAINTED = re.compile(r'(?:(?<=fill=")|(?<=stroke=")|(?<=stop-color="))#(?:[0-9a-fA-F]{3}){1,2}(?=")')
# Faces must read at night, so figures take only this much of the dark.
_ON_FIGURES = 0.45
_SHADE_STEP, _PALE_STEP = 0.14, 0.27


def palette() -> dict[str, Any]:
    return asset("scenery/palette.yaml")


def _mix(one: Colour, other: Colour, share: float) -> Colour:
    return tuple(a + (b - a) * share for a, b in zip(one, other, strict=True))


def _under(colour: Colour, light: Colour) -> Colour:
    return tuple(a * b / 255 for a, b in zip(colour, light, strict=True))


def _hex(colour: Colour) -> str:
    return f"#{bytes(map(round, colour)).hex()}"


@dataclass(frozen=True)
class Light:
    time: Time
    weather: Weather
    # Which of the hour's lights falls here: `open`, `room`, or `deep` where no weather comes.
    falling: str

    @cached_property
    def _weather(self) -> dict[str, Any]:
        return palette()["weathers"].get(self.weather, {})

    @cached_property
    def _outside(self) -> dict[str, Any]:
        return self._weather if self.falling == "open" else {}

    @cached_property
    def _cast(self) -> Colour:
        hour = ImageColor.getrgb(palette()["lights"][self.time][self.falling])
        # Cloud takes nothing from a night that is as dark as will print.
        dull = self._outside.get("light", "#fff") if self.time != "night" else "#fff"
        return _under(hour, ImageColor.getrgb(dull))

    def _of_sky(self, name: str) -> Colour:
        colour: Colour = ImageColor.getrgb(palette()["skies"][self.time][name])
        if veil := self._weather.get("sky", {}).get(name):
            grey = _under(ImageColor.getrgb(veil), ImageColor.getrgb(palette()["lights"][self.time]["open"]))
            return _mix(colour, grey, {"day": 1, "night": 0.3}.get(self.time, 0.6))
        return colour

    def paint(self, name: str, distance: float = 0) -> str:
        """`leaf`, darker `leaf-`, paler `leaf+`, or `!gold`, which shines by itself."""
        plain = name.strip("!+-")
        of_sky = plain in palette()["skies"]["day"]
        papers = palette()["papers"] | self._outside.get("papers", {})
        colour = self._of_sky(plain) if of_sky else ImageColor.getrgb(papers.get(plain, plain))
        colour = _mix(colour, ImageColor.getrgb(papers["shade"]), _SHADE_STEP * name.count("-"))
        colour = _mix(colour, ImageColor.getrgb(papers["white"]), _PALE_STEP * name.count("+"))
        if not of_sky and "!" not in name:
            glow = ImageColor.getrgb(palette()["lights"][self.time]["glow"])
            colour = tuple(a + b - a * b / 255 for a, b in zip(_under(colour, self._cast), glow, strict=True))
        haze = min(0.85, distance * self._outside.get("haze", 1))
        return _hex(_mix(colour, self._of_sky("air"), haze) if haze else colour)

    def on(self, svg: str) -> str:
        cast = _mix(_WHITE, self._cast, _ON_FIGURES)
        return _PAINTED.sub(lambda found: _hex(_under(ImageColor.getrgb(found[0]), cast)), svg)
