"""What the tests of importing share."""

import io
import zipfile

from PIL import Image

from studio.manuscripts.formats import read_bytes

PROSE = (
    "When the last of the carts had gone over the hill, Ada lit the lantern and sat down on the step, where "
    "the stone was still warm. “They will be back before the moon is up,” said Bo, who knew the road well."
)


def read(name, content):
    return read_bytes(name, content.encode() if isinstance(content, str) else content)


def leaves(manuscript):
    return [page for episode in manuscript.episodes for page in episode.pages]


def texts(manuscript):
    return [page.text for page in leaves(manuscript)]


def paragraphs(manuscript):
    return [paragraph for text in texts(manuscript) for paragraph in text.split("\n\n") if text]


def titles(manuscript):
    return [episode.title for episode in manuscript.episodes]


def noted(manuscript):
    return "\n".join(manuscript.notes)


def painted(colour, size=(64, 48), format="PNG", **options):
    Image.new("RGB", size, colour).save(file := io.BytesIO(), format, **options)
    return file.getvalue()


def colour_of(png):
    image = Image.open(io.BytesIO(png))
    return image.getpixel((image.width // 2, image.height // 2))


def zipped(files):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


def imported(studio, path, content, **options):
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return studio.open(studio.import_files([path], **options)[0].story)


def script(book):
    """Each line as its speaker, or its kind if it has none, and its words."""
    lines = [line for sheet in book for line in sheet.revision.lines]
    return [(book.cast.name_of(line.speaker) or line.kind, " ".join(line.words.split())) for line in lines]
