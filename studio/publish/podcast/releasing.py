"""Gives each episode of a podcast the guid, date and file name that it then keeps."""

import uuid
from collections import Counter
from collections.abc import Collection, Sequence
from datetime import UTC, datetime, timedelta
from functools import cache

from story.release import Release
from story.value import digest
from studio.book import Book
from studio.episodes import Run

# The podcast namespace makes a show's guid from this and the address that its feed first had.
_GUIDS = uuid.UUID("ead4c236-bf58-58c6-a2c6-a6b28d128cb6")
_SECOND = timedelta(seconds=1)


def show_guid(first_known_as: str) -> str:
    return str(uuid.uuid5(_GUIDS, first_known_as.split("://")[-1].rstrip("/")))


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


def releases_for(book: Book, runs: Sequence[Run], earlier: Collection[Release]) -> list[Release]:
    known = recognised(book, earlier)
    # Apps sort by date, so episodes that come out together are a second apart.
    date = max([now() - len(runs) * _SECOND, *(release.date for release in earlier)])
    releases = []
    for run in runs:
        pages = [book.slots[index].page for index in run.pages]
        if not (release := known.get(run.number)):
            guid, date = str(uuid.uuid5(_GUIDS, " ".join(pages))), date + _SECOND
            release = Release(guid=guid, date=date, name=f"episode-{run.number}-{guid[:8]}")
        releases.append(release.but(episode=run.id, pages=pages, words=_words(book, run)))
    return releases


def _words(book: Book, run: Run) -> str:
    return digest([sheet.revision.text for sheet in book.sheets_of([run])])


def recognised(book: Book, releases: Collection[Release]) -> dict[int, Release]:
    """By episode number. Pages tell more surely than the episode's id, which an inserted episode can take over."""
    number_of = {book.slots[index].page: run.number for run in book.episodes for index in run.pages}
    by_id = {run.id: run.number for run in book.episodes}
    # An episode that was undone and imported again has neither.
    by_words = cache(lambda: {_words(book, run): run.number for run in book.episodes})
    claims = []
    for release in releases:
        shared = Counter(number_of[page] for page in release.pages if page in number_of).most_common(1)
        number, pages = (
            shared[0] if shared else (by_id.get(release.episode) or by_words().get(release.words, 0), 0)
        )
        claims.append((number, pages, release))
    # Of two that were joined, the older goes on.
    claims.sort(key=lambda claim: (not claim[1], claim[2].date), reverse=True)
    return {number: release for number, _, release in claims if number}
