"""The whole path from prose: the author's pages are kept, read and folded as any story's are."""

from collections.abc import Iterable

from story.errors import NextleafError
from studio import drafting
from studio.api import Studio
from studio.book import Book
from studio.library.job_rows import Order


def read_story(studio: Studio, pages: Iterable[str]) -> Book:
    story = studio.new("State").id
    for words in pages:
        drafting.keep(studio.library, story, drafting.start(studio.library, story, words=words).page)
    if problems := studio.jobs.run(story, Order(parts=("events",)), lambda _: None):
        raise NextleafError(problems[0])
    return studio.open(story)


def readers(book: Book) -> set[str]:
    return {sheet.reading.reader or "nothing" for sheet in book if sheet.reading}
