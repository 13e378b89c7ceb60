"""A cover of any shape: the author's own, or the title with the cover's picture or the first page's."""

import colorsys
import io
import zlib
from typing import Any

from PIL import Image, ImageStat

from studio.publish.publication import Publication
from studio.publish.setting.paragraphs import headings_of
from studio.publish.setting.pictures import Illustration, illustration, jpeg
from studio.publish.setting.typesetting import MissingFont, Typesetting

# Bookbinders' cloths, for a story with no picture to take a colour from.
_CLOTHS = ("#24463f", "#233a5a", "#5d2429", "#43305a", "#1f4a56", "#5a3720")


def cover(publication: Publication, width: int, height: int) -> bytes:
    """An RGB JPEG."""
    design, files = cover_design(publication, max(width, height))

    def drawn(design: dict[str, Any]) -> bytes:
        data = {"cover": design, "design": {"width": width, "height": height}}
        return Typesetting(
            "cover.typ", data, publication.book.story.language, publication.notes, files
        ).pngs()[0]

    try:
        png = drawn(design)
    except MissingFont as error:
        note = f"The cover has no lettering. {error}"
        publication.notes += [] if note in publication.notes else [note]
        # The picture then has the whole cover to itself.
        png = drawn(design | {"title": "", "episode": "", "byline": "", "own": True})
    return jpeg(Image.open(io.BytesIO(png)))


def cover_design(publication: Publication, longest: int) -> tuple[dict[str, Any], dict[str, bytes]]:
    """The data and the files that cover.typ takes."""
    book = publication.book
    title, art = book.story.title, cover_art(publication)
    own = bool(art and art.shown.take.lettered)
    design: dict[str, Any] = {
        "title": "" if own else title,
        "episode": "" if own else subtitle(publication),
        "byline": "" if own else byline(publication),
        "colour": _CLOTHS[zlib.crc32(title.encode()) % len(_CLOTHS)],
        "own": own,
        "picture": None,
    }
    if not art:
        return design, {}
    image = art.image()
    image.thumbnail((longest, longest))
    picture = {
        "file": "cover.jpg",
        "shape": image.width / image.height,
        "description": art.about.text or title,
        "language": art.about.language if art.about.text else book.story.language,
    }
    colour = _edge_of(image) if own else _cloth_for(image)
    return design | {"picture": picture, "colour": colour}, {"cover.jpg": jpeg(image)}


def cover_art(publication: Publication) -> Illustration | None:
    return next(filter(None, map(illustration, (publication.book.cover, *publication.sheets))), None)


def cover_description(publication: Publication) -> str:
    """Of the whole cover as one picture."""
    art = cover_art(publication)
    return ". ".join(filter(None, (publication.title, byline(publication), art.about.text if art else "")))


def subtitle(publication: Publication) -> str:
    """The episode's heading, if this is one of several."""
    alone = len(publication.episodes) == 1 < len(publication.book.episodes)
    return "".join(headings_of(publication).values()) if alone else ""


def byline(publication: Publication) -> str:
    imprint = publication.book.imprint
    return " · ".join(dict.fromkeys(filter(None, (imprint.author, imprint.illustrator))))


def _cloth_for(image: Image.Image) -> str:
    """A deep shade of the picture's strongest colour, on which pale lettering can be read."""
    colours: Any = image.resize((48, 48)).quantize(8).convert("RGB").getcolors()
    _, strongest = max(colours, key=lambda each: each[0] * (max(each[1]) - min(each[1]) + 1))
    hue, saturation, _ = colorsys.rgb_to_hsv(*strongest)
    # A dark orange or yellow is mud. Sea blue sets them off.
    hue = 0.55 if 0.04 < hue < 0.19 else 0.38 if 0.19 <= hue < 0.38 else hue
    return "#" + bytes(map(round, colorsys.hsv_to_rgb(hue, min(0.65, 2 * saturation), 92))).hex()


def _edge_of(image: Image.Image) -> str:
    """The colour that fills out a cover of another shape."""
    rim = Image.new("L", (32, 32), 255)
    rim.paste(0, (1, 1, 31, 31))
    return "#" + bytes(ImageStat.Stat(image.resize(rim.size), rim).median).hex()
