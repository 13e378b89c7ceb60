"""What the Publish tab shows: the imprint, the downloads, and a proof of one format."""

import base64
from urllib.parse import quote

from story.bookend import Bookend
from story.errors import NextleafError
from studio.book import Book
from studio.publish.formats import FORMATS
from studio.publish.podcast.categories import categories
from studio.publish.publication import Preview, Publication
from studio.publish.review import Concern, review
from studio.ui.sound_views import Data

_MOST_PAGES = 12


def publish_view(book: Book) -> Data:
    return {
        "formats": [
            {
                "name": f.name,
                "label": f.label,
                "about": f.about,
                "group": f.group,
                "media": f.media,
                "whole": f.is_backup,
                "facing": f.can_face and book.origins.source is not None,
            }
            for f in FORMATS.values()
        ],
        "categories": [" > ".join(each) for each in categories()],
        "imprint": book.imprint.model_dump(),
        "bookends": {
            place: {"words": each.words, "name": each.name}
            for place, each in book.entries("bookend", Bookend).items()
        },
        "downloads": download_views(book),
    }


def download_views(book: Book, format: str | None = None) -> list[Data]:
    story, downloads = book.story.id, book.library.downloads
    return [
        {
            **each.model_dump(),
            "href": f"/download/{story}/{quote(each.name, safe='')}",
            "bytes": (downloads.folder(story) / each.name).stat().st_size,
        }
        for each in downloads.of(story)
        if format in (None, each.format)
    ]


def proof(publication: Publication) -> Data:
    """A preview that fails says why, as the export would, and the rest is still shown."""
    format = publication.format
    try:
        preview, refusal = (
            format.function(format.previewer)(publication) if publication.sheets else Preview(),
            None,
        )
    except NextleafError as error:
        preview, refusal = Preview(), str(error)
    return {
        "concerns": [_concern(concern) for concern in review(publication)],
        "credits": [] if format.is_backup else publication.credits(),
        "refusal": refusal,
        "pictures": [
            f"data:image/jpeg;base64,{base64.b64encode(jpeg).decode()}" for jpeg in preview.pictures
        ],
        "html": preview.html,
        "text": preview.text,
        "audio": preview.audio and f"/media/{publication.book.story.id}/{preview.audio}",
    }


def _concern(concern: Concern) -> Data:
    return {
        "kind": concern.kind,
        "what": concern.what,
        "count": len(concern.sheets),
        "pages": [{"id": sheet.id, "number": sheet.number} for sheet in concern.sheets[:_MOST_PAGES]],
    }
