"""The pictures on a PDF's page, as they look without the words printed over them."""

import ctypes
from collections.abc import Iterator

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from pipelines.pictures.box import Box
from studio.manuscripts.limits import PICTURE_MEGAPIXELS, PICTURE_SIDE
from studio.manuscripts.manuscript import Picture
from studio.manuscripts.pdf.rows import Frame
from studio.manuscripts.pictures import bare_png

# In points. Anything smaller is a bullet or a rule.
_SMALLEST = 20
# A drawing has this many curved shapes, which a table or a frame has not. It is kept at this many pixels a point.
_FEWEST_SHAPES, _SHARPNESS = 3, 2.0
_HIDDEN = raw.FPDF_TEXTRENDERMODE_INVISIBLE


class Art:
    def __init__(self, page: pdfium.PdfPage, frame: Frame) -> None:
        self._page, self._frame = page, frame
        objects = list(page.get_objects())
        self._texts = [each for each in objects if each.type == raw.FPDF_PAGEOBJ_TEXT]
        self._images = [each for each in objects if each.type == raw.FPDF_PAGEOBJ_IMAGE]
        self._paths = [each for each in objects if each.type == raw.FPDF_PAGEOBJ_PATH]

    @property
    def is_scan(self) -> bool:
        """A photograph of the page, with its recognised words hidden behind it."""
        return bool(self._images and self._texts) and all(
            raw.FPDFTextObj_GetTextRenderMode(text) == _HIDDEN for text in self._texts
        )

    @property
    def is_too_large(self) -> bool:
        return any(
            width * height > PICTURE_MEGAPIXELS * 10**6
            for width, height in (image.get_px_size() for image in self._images)
        )

    def places(self) -> list[tuple[Box, float]]:
        """Each picture's box and its pixels to a point, from the top down. Those that overlap are one."""
        found = [
            (box, max(image.get_px_size()) / max(whole.width, whole.height))
            for image in self._images
            if min((box := self._on_page(whole := self._bounds(image))).width, box.height) > 1
        ]
        shapes = [
            self._on_page(self._bounds(path)) for path in self._paths if raw.FPDFPath_CountSegments(path) > 5
        ]
        shapes = [box for box in shapes if min(box.width, box.height) > 2]
        if len(shapes) >= _FEWEST_SHAPES:
            found.append(
                (
                    Box(*map(min, *(box[:2] for box in shapes)), *map(max, *(box[2:] for box in shapes))),
                    _SHARPNESS,
                )
            )
        merged: list[tuple[Box, float]] = []
        for box, sharpness in found:
            for other in [other for other in merged if _touch(box, other[0])]:
                merged.remove(other)
                box, sharpness = box.joined(other[0]), max(sharpness, other[1])
            merged.append((box, sharpness))
        return sorted(
            (each for each in merged if min(each[0].width, each[0].height) >= _SMALLEST),
            key=lambda each: each[0].top,
        )

    def pictures(self, places: list[tuple[Box, float]]) -> Iterator[tuple[Box, Picture]]:
        for text in self._texts:
            raw.FPDFTextObj_SetTextRenderMode(text, _HIDDEN)
        descriptions = self._descriptions()
        for index, (box, sharpness) in enumerate(places):
            crop = (box.left, self._frame.height - box.bottom, self._frame.width - box.right, box.top)
            scale = min(max(sharpness, 1), PICTURE_SIDE / max(box.width, box.height))
            image = self._page.render(scale=scale, crop=crop, draw_annots=False).to_pil()
            description = descriptions[index] if len(descriptions) == len(places) else ""
            yield box, Picture(description, bare_png(image))

    def _bounds(self, drawn: pdfium.PdfObject) -> Box:
        edges = drawn.get_bounds()
        while drawn := drawn.container:
            edges = drawn.get_matrix().on_rect(*edges)
        return self._frame.box(*edges)

    def _on_page(self, box: Box) -> Box:
        return Box(
            max(box.left, 0),
            max(box.top, 0),
            min(box.right, self._frame.width),
            min(box.bottom, self._frame.height),
        )

    def _descriptions(self) -> list[str]:
        """Those of a tagged PDF's figures."""
        if not (tree := raw.FPDF_StructTree_GetForPage(self._page)):
            return []
        waiting = [
            raw.FPDF_StructTree_GetChildAtIndex(tree, at)
            for at in range(raw.FPDF_StructTree_CountChildren(tree))
        ][::-1]
        found = []
        while waiting:
            if not (element := waiting.pop()):
                continue
            if length := raw.FPDF_StructElement_GetAltText(element, None, 0):
                raw.FPDF_StructElement_GetAltText(
                    element, text := ctypes.create_string_buffer(length), length
                )
                found.append(" ".join(text.raw.decode("utf-16-le", "replace").replace("\0", "").split()))
            children = range(raw.FPDF_StructElement_CountChildren(element))
            waiting += [raw.FPDF_StructElement_GetChildAtIndex(element, at) for at in reversed(children)]
        raw.FPDF_StructTree_Close(tree)
        return list(filter(None, found))


def _touch(one: Box, other: Box) -> bool:
    return (
        one.left <= other.right + 0.5
        and other.left <= one.right + 0.5
        and one.top <= other.bottom + 0.5
        and other.top <= one.bottom + 0.5
    )
