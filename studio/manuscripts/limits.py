"""How much may be imported. Each limit is far above real use."""

from story.errors import NextleafError

# Of text. About 1.7 million English words.
FILE_MEGABYTES = 10
# Of a DOCX, EPUB or PDF, whose size is mostly its pictures.
BOOK_MEGABYTES = 500
UNPACKED_MEGABYTES = 1_000
MARKUP_MEGABYTES = 100
PACKED_FILES = 50_000
PAGES = 20_000
PICTURES = 1_000
PICTURE_MEGABYTES = 50
PICTURE_MEGAPIXELS = 80
# Ten inches in print. A larger picture is scaled down.
PICTURE_SIDE = 3_000


def check_characters(count: int) -> None:
    if count > FILE_MEGABYTES * 10**6:
        raise NextleafError(
            f"It has more than {FILE_MEGABYTES} million characters. Split it into several files."
        )
