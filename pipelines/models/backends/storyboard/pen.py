"""Turns the notation of the art in assets/storyboard into SVG.

Shapes are parted by `;`. Each is `paint[@opacity][:line width] [=] outline`. A paint is a name in the palette or six
hex digits, `=` adds the shape's mirror image, and an outline is an SVG path or an oval: `o x y across down [turn]`.
"""

import re
from collections.abc import Mapping
from functools import lru_cache

from pipelines.models.backends.storyboard.cutouts import group, render
from pipelines.pictures.box import Box, Point

Palette = Mapping[str, str]
_ALWAYS = {"ink": "2f2430", "white": "fffdf8", "blush": "f2a3a3"}
_SHAPE = re.compile(r"\s*([\w-]+)(?:@([\d.]+))?(?::([\d.]+))? (= )?([^;]+)")
_MEASURED = 160


def paint(notation: str, palette: Palette) -> str:
    shapes = []
    for name, opacity, width, mirrored, outline in _SHAPE.findall(notation):
        colour = palette.get(name) or _ALWAYS.get(name, name)
        look = f'fill="none" stroke="#{colour}" stroke-width="{width}"' if width else f'fill="#{colour}"'
        look += f' fill-opacity="{opacity}" stroke-opacity="{opacity}"' if opacity else ""
        if outline[0] == "o":
            x, y, across, down, *turn = outline.split()[1:]
            look += f' transform="rotate({turn[0]} {x} {y})"' if turn else ""
            shape = f'<ellipse cx="{x}" cy="{y}" rx="{across}" ry="{down}" {look}/>'
        else:
            shape = f'<path d="{outline}" {look} stroke-linecap="round" stroke-linejoin="round"/>'
        shapes.append(shape + (group(shape, "scale(-1 1)") if mirrored else ""))
    return "".join(shapes)


def through(*points: Point) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def put(svg: str, at: Point, scale: float | Point = 1, turn: float = 0) -> str:
    across, down = scale if isinstance(scale, tuple) else (scale, scale)
    return group(svg, f"translate({at[0]:.1f} {at[1]:.1f}) rotate({turn:.1f}) scale({across:.3f} {down:.3f})")


def above(svg: str, y: float) -> str:
    """Only what is higher than `y`."""
    frame = f'x="-2000" y="{y - 2000:.1f}" width="4000" height="2000"'
    return f'<svg {frame} viewBox="-2000 {y - 2000:.1f} 4000 2000">{svg}</svg>'


def mixed(colour: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(colour), bytes.fromhex(other), strict=True)
    return bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def cut_out(svg: str, margin: float) -> str:
    """With the pale edge that scissors leave, and the shadow of paper on paper, so that it shows on any backdrop."""
    bare = re.sub(r'<image[^>]*>| (?:fill|stroke)="#\w+"| (?:fill-|stroke-)?opacity="[^"]*"', "", svg)
    bare = re.sub(r'(?<=stroke-width=")[\d.]+', lambda width: f"{float(width[0]) + 2 * margin:.2f}", bare)
    edge = f'stroke-width="{2 * margin:.2f}" stroke-linejoin="round"'
    shadow = f'<g fill="#2f2430" stroke="#2f2430" opacity=".2" {edge}>{bare}</g>'
    return put(shadow, (0, margin * 1.4)) + f'<g fill="#fffaf0" stroke="#fffaf0" {edge}>{bare}</g>' + svg


@lru_cache(maxsize=512)
def bounds(svg: str, reach: float = 200) -> Box:
    """What the art covers, within `reach` of the origin."""
    half = _MEASURED / 2
    covered = render(put(svg, (half, half), half / reach), _MEASURED, _MEASURED).getbbox()
    return Box(*((edge - half) * reach / half for edge in covered or (half, half, half + 1, half + 1)))
