"""A child's own drawing, cut from its paper to stand in a scene."""

import base64
import io
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps
from scipy import ndimage

from pipelines.models.backends.storyboard.figures.puppet import Puppet, signs
from pipelines.models.backends.storyboard.pen import put
from pipelines.pictures.box import Box
from story.plan import Emotion

Mask = NDArray[np.bool_]
Pixels = NDArray[np.floating]
# The side, in pixels, that a picture is worked on at. The lengths below are for it.
_SIDE = 560
# A gap in an outline that is narrower than twice this does not let the inside out.
_GAP = 9
_MARGIN = 5
_LEANS = {"run": 12, "walk": 4, "fly": 18, "dance": -10, "fall": -35, "jump": -6, "sleep": -86}


def standing(picture: bytes, pose: str, emotion: Emotion) -> Puppet | None:
    """120 units tall or 150 long. Nothing, for a blank page."""
    if not (cut := _embedded(picture)):
        return None
    png, across, down = cut
    scale = min(120 / down, 150 / across)
    width, height = across * scale, down * scale
    frame = f'x="{-width / 2:.1f}" y="{-height:.1f}" width="{width:.1f}" height="{height:.1f}"'
    svg = f'<image {frame} href="data:image/png;base64,{png}"/>'
    # What has no joints leans, hops and lies down whole.
    lift = {"jump": 22, "run": 5, "sleep": width * 0.2 * (width < height)}.get(pose, 0)
    svg = put(svg, (0, -lift), 1, _LEANS.get(pose, 0) * (width < height or pose != "sleep"))
    svg += put(
        signs(pose, emotion), (0, 22 - height - lift) if pose != "sleep" else (-height * 0.7, -width * 0.6)
    )
    # There is no telling where its face is, so all of it is kept in view.
    return Puppet(
        svg, Box(-width / 2, -height - lift, width / 2, -lift), (width * 0.42, -height * 0.45), -height * 0.4
    )


@lru_cache(maxsize=16)
def _embedded(picture: bytes) -> tuple[str, int, int] | None:
    if not (cut := cut_from_paper(picture)):
        return None
    buffer = io.BytesIO()
    cut.save(buffer, "PNG", compress_level=1)
    return base64.b64encode(buffer.getvalue()).decode(), *cut.size


def cut_from_paper(picture: bytes) -> Image.Image | None:
    """The drawing with a thin margin of clean paper, and nothing else."""
    image = ImageOps.exif_transpose(Image.open(io.BytesIO(picture))).convert("RGBA")
    image = image.resize([max(1, round(side * _SIDE / max(image.size))) for side in image.size])
    pixels: Pixels = np.asarray(image, np.float32) / 255
    colours: Pixels = pixels[..., :3]
    alpha = pixels[..., 3:]
    if (alpha < 0.5).mean() > 0.02:
        colours, ink = colours * alpha + 1 - alpha, alpha[..., 0] > 0.3
    elif (sheet := _sheet(colours)) is None:
        # A painting to its edges, or a photograph, stands as a card.
        return ImageOps.expand(image, _MARGIN * 2, "white")
    else:
        colours, ink = _inked(colours, sheet)
    if not (figure := _figure(ink)).any():
        return None
    edge = np.clip(_MARGIN - ndimage.distance_transform_edt(~figure), 0, 1)
    padded = np.pad(colours, ((_GAP * 2,) * 2, (_GAP * 2,) * 2, (0, 0)), constant_values=1)
    cut = Image.fromarray((np.dstack([padded.clip(0, 1), edge]) * 255).astype(np.uint8))
    return cut.crop(cut.getbbox())


def _largest(mask: Mask) -> Mask:
    labels, count = ndimage.label(mask)
    return labels == np.bincount(labels[mask]).argmax() if count else mask


def _tint(colours: Pixels) -> Pixels:
    """Colour without brightness, which a shadow hardly changes."""
    return colours / (colours.mean(axis=2, keepdims=True) + 0.08)


def _sheet(colours: Pixels) -> Mask | None:
    """The paper, without the table that it lies on."""
    light, tint = colours.min(axis=2), _tint(colours)
    brightest = light >= np.quantile(light, 0.85)
    off = np.abs(tint - np.median(tint[brightest], axis=0)).max(axis=2)
    paper = (off < 0.11) & (light > 0.42 * np.median(light[brightest]))
    # Closed over ruled lines and strokes, which would part it into strips.
    paper = _largest(ndimage.minimum_filter(ndimage.maximum_filter(ndimage.minimum_filter(paper, 3), 13), 11))
    if paper.mean() < 0.2 or np.median(light[brightest]) < 0.35:
        return None
    # Whatever has paper on both sides of it, either way, is on the sheet.
    between = [
        np.maximum.accumulate(paper, axis) & np.flip(np.maximum.accumulate(np.flip(paper, axis), axis), axis)
        for axis in (0, 1)
    ]
    return ndimage.minimum_filter(between[0] | between[1], 13)


def _inked(colours: Pixels, sheet: Mask) -> tuple[Pixels, Mask]:
    """The colours as if on white paper in even light, and what is drawn."""
    light, tint = colours.mean(axis=2), _tint(colours)
    # A stroke is darker than what is about it. A shadow is too wide for that.
    around = ndimage.grey_closing(ndimage.uniform_filter(light, 2), 23)
    darker = 1 - light / (around + 0.01)
    coloured = (
        np.abs(tint - np.median(tint[sheet & (light >= np.median(light[sheet]))], axis=0)).max(axis=2) > 0.13
    )
    marks = sheet & ((darker > 0.13) | coloured | (light < 0.3 * np.quantile(light[sheet], 0.9)))
    faint = sheet & (darker > 0.05)
    ruled = _ruled(faint, darker, sheet) | _ruled(faint.T, darker.T, sheet.T).T
    ink = marks & ~ruled
    bare = (sheet & ~ndimage.maximum_filter(marks | ruled, 3))[::4, ::4].astype(np.float32)
    # Under the drawing, the paper is taken to be as it is nearby.
    paper = (_spread(colours[::4, ::4] * bare[..., None]) + 1e-7) / (_spread(bare[..., None]) + 1e-7)
    paper = paper.repeat(4, 0).repeat(4, 1)[: len(light), : light.shape[1]]
    evened = (colours / (paper * 0.95 + 1e-3)).clip(0, 1) ** 1.25
    evened[(ruled & ~ndimage.maximum_filter(ink, 3)) | ~sheet] = 1
    return evened, ink


def _spread(pixels: Pixels) -> Pixels:
    return ndimage.gaussian_filter(pixels, (1.5, 1.5, 0)) + 0.01 * ndimage.gaussian_filter(
        pixels, (12, 12, 0)
    )


def _ruled(faint: Mask, darker: Pixels, sheet: Mask) -> Mask:
    """Thin lines that run straight across most of the sheet, but for where something darker crosses them."""
    thin = faint & ~ndimage.binary_opening(faint, np.ones((5, 1), bool))
    ys, xs = np.nonzero(thin)
    span, on_line = sheet.any(axis=0).sum(), np.zeros(len(ys), bool)
    for slope in np.arange(-0.3, 0.3, 0.004) if len(ys) else ():
        rows = (ys - xs * slope + _SIDE).astype(int)
        long = np.bincount(rows) > span * 0.4
        on_line |= ndimage.maximum_filter(long, 5)[rows] if long.any() else False
    ruled = np.zeros_like(faint)
    ruled[ys[on_line], xs[on_line]] = True
    if not ruled.any():
        return ruled
    return (
        ndimage.maximum_filter(ruled, (3, 1))
        & (darker < np.quantile(darker[ruled], 0.9) + 0.08)
        & ~(faint & ~thin)
    )


def _figure(ink: Mask) -> Mask:
    """The biggest thing drawn, with its insides, on a page made wider for its margin. A signature is left behind."""
    labels, _ = ndimage.label(ink, np.ones((3, 3)))
    ink = np.pad(ink & (np.bincount(labels.ravel()) >= 14)[labels], _GAP * 2)
    if not ink.any():
        return ink
    swollen = _largest(ndimage.binary_fill_holes(ndimage.distance_transform_edt(~ink) <= _GAP))
    figure: Mask = ndimage.distance_transform_edt(swollen) >= _GAP - 0.5
    return figure if figure.sum() > 300 else np.zeros_like(ink)
