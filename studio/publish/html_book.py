"""One self-contained HTML book that reads itself aloud."""

import base64
import io
from collections.abc import Sequence
from typing import IO, Any

import jinja2
from babel import Locale
from PIL import Image

from pipelines.bundled import bundled
from pipelines.sound.audio import decode, encode
from studio.publish.publication import Preview, Publication
from studio.sheet import Sheet


def write_html(publication: Publication, file: IO[bytes]) -> None:
    file.write(_html(publication, publication.sheets).encode())


def preview(publication: Publication) -> Preview:
    return Preview(html=_html(publication, publication.sheets[:3]))


def _html(publication: Publication, sheets: Sequence[Sheet]) -> str:
    book = publication.book
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(bundled("assets/templates")), autoescape=True
    )
    return environment.get_template("book.html").render(
        story=book.story,
        direction=Locale.parse(book.story.language, sep="-").text_direction,
        pages=[_page(sheet) for sheet in sheets],
        credits=publication.credits(),
    )


def _page(sheet: Sheet) -> dict[str, Any]:
    read, mixed = sheet.book.library.media.read, sheet.track.audio
    # Stale speech would say words that are not on the page.
    audio = mixed.take if mixed and not mixed.stale else None
    spans = {span.line: span for span in (audio.spans if audio else ())}
    return {
        "lines": [(line, spans.get(line.id)) for line in sheet.revision.lines],
        "description": sheet.revision.plan.scene,
        "picture": _inline("image/jpeg", _jpeg(read(sheet.picture.take.media))) if sheet.picture else None,
        "audio": _inline("audio/mpeg", encode(decode(read(audio.media)), "MP3")) if audio else None,
    }


def _jpeg(png: bytes) -> bytes:
    buffer = io.BytesIO()
    Image.open(io.BytesIO(png)).convert("RGB").save(buffer, "JPEG", quality=88)
    return buffer.getvalue()


def _inline(media_type: str, data: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(data).decode()}"
