"""A child's drawing, as it comes from a scanner, a phone or a tablet."""

import io

import numpy as np
from PIL import Image, ImageDraw, ImageFilter
from scipy import ndimage

SIZE = (900, 1200)
# Inside the face, which is left white, and inside the crayoned dress, as shares of the figure's own box.
FACE, DRESS = (0.5, 0.13), (0.5, 0.6)


def figure(pencil=(45, 40, 50)):
    """Wobbly outlines that do not quite close, a scribbled dress and stick limbs, on nothing."""
    chance, page = np.random.default_rng(0), Image.new("RGBA", SIZE)
    pen = ImageDraw.Draw(page)

    def line(points, colour=pencil, width=6):
        pen.line(
            [tuple(point + chance.normal(0, 2, 2)) for point in np.array(points)], colour, width, "curve"
        )

    line([(450 + 130 * np.cos(a), 330 + 130 * np.sin(a)) for a in np.linspace(0.05, 6.24, 36)])
    for y in range(490, 790, 11):
        line([(450 - (y - 440) * 0.48, y), (450 + (y - 440) * 0.48, y + 6)], (215, 50, 70, 235), 10)
    line([(450, 460), (275, 800), (625, 800), (452, 462)])
    for side in (-1, 1):
        line([(450 + side * 45, 540), (450 + side * 170, 570), (450 + side * 250, 480)])
        line([(450 + side * 60, 800), (450 + side * 70, 990), (450 + side * 130, 995)])
        pen.ellipse((440 + side * 48, 320, 460 + side * 48, 345), (40, 80, 200))
        for step in range(5):
            line(
                [
                    (450 + side * step * 22, 198 + step * step * 2),
                    (450 + side * (130 + step * 9), 250 + step * 30),
                ],
                (240, 190, 40),
                9,
            )
    line([(395, 385), (425, 412), (475, 412), (505, 385)], (215, 50, 70))
    return page


def on_paper(paper=(255, 255, 255), ruled=False, **drawn):
    sheet = Image.new("RGB", SIZE, paper)
    pen = ImageDraw.Draw(sheet)
    if ruled:
        for y in range(90, SIZE[1], 44):
            pen.line((0, y, SIZE[0], y), (150, 175, 215), 3)
        pen.line((110, 0, 110, SIZE[1]), (225, 140, 150), 3)
    pen.text((620, 1090), "MIA 5", (45, 40, 50), font_size=60)
    sheet.paste(drawing := figure(**drawn), mask=drawing)
    return sheet


def photographed(sheet, table=(120, 82, 50)):
    """Askew on a table, under a warm lamp, with the phone's shadow across it."""
    chance, photo = np.random.default_rng(1), Image.new("RGB", (1100, 1400), table)
    askew = sheet.convert("RGBA").rotate(5, Image.Resampling.BICUBIC, expand=True)
    photo.paste(askew, (50, 60), askew)
    tilt = (1.04, 0.02, -25, 0, 1.05, -10, 0, 3e-5)
    photo = photo.transform(
        photo.size, Image.Transform.PERSPECTIVE, tilt, Image.Resampling.BICUBIC, fillcolor=table
    )
    y, x = np.mgrid[:1400, :1100]
    light = (0.92 - 0.2 * y / 1400) * (
        1 - 0.33 * ndimage.uniform_filter(((x > 520) & (y + x > 1250)) * 1.0, 40)
    )
    pixels = np.asarray(photo.filter(ImageFilter.GaussianBlur(1))) * light[..., None] * (1, 0.94, 0.82)
    return Image.fromarray((pixels + chance.normal(0, 3, pixels.shape)).clip(0, 255).astype(np.uint8))


def saved(image, format="PNG", **options):
    buffer = io.BytesIO()
    image.save(buffer, format, **options)
    return buffer.getvalue()
