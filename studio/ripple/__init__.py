"""What the author's latest changes have made stale. It is worked out from the history, so undo takes it away."""

from itertools import islice
from typing import NamedTuple, get_args

from story.history import Change
from studio.book import Book
from studio.library import Library
from studio.ripple.cast import old_descriptions, old_takes
from studio.ripple.facts import left_behind
from studio.ripple.past import DISMISSAL, Step, steps
from studio.ripple.pictures import Replanning, not_redrawn, outgrown, restyled
from studio.ripple.shifts import Shift
from studio.ripple.stale import Kind, Stale
from studio.ripple.waves import waves

MOST_LISTED = 300


class Ripple(NamedTuple):
    # In the story's order.
    stale: list[Stale]
    # There is more than is listed.
    more: bool
    # An edited page has not been read yet, so what it changes is not known.
    waiting: bool


class _Words(NamedTuple):
    """The part that no new take changes."""

    steps: list[Step]
    lines: list[Stale]
    pictures: list[tuple[Stale, Shift]]
    restyled: list[str]
    waiting: bool


def ripple(library: Library, story: str) -> Ripple:
    with library.database.transaction(writing=False):
        book = Book(library, story)
        words = _words(book)
        return library.cache.held("ripple", (words, library.results.stamp()), lambda: _listed(book, words))


def _words(book: Book) -> _Words:
    library, story = book.library, book.story.id

    def worked_out() -> _Words:
        found, waiting = waves(library, story, latest := list(steps(library, story)))
        lines, pictures = left_behind(book, found)
        return _Words(latest, [*lines, *old_descriptions(book, latest)], pictures, restyled(found), waiting)

    stamp = library.stories.stamp(story), library.pages.reading_stamp()
    return library.cache.held("ripple of words", stamp, worked_out)


def _listed(book: Book, words: _Words) -> Ripple:
    every = [*words.lines, *not_redrawn(book, words.pictures), *old_takes(book, words.steps, MOST_LISTED + 1)]
    every += islice(outgrown(book, words.restyled), MOST_LISTED + 1)
    once: dict[tuple[object, ...], Stale] = {}
    for stale in sorted(every, key=lambda each: (each.number, get_args(Kind).index(each.kind))):
        once.setdefault((stale.kind, stale.page, stale.line), stale)
    return Ripple(list(once.values())[:MOST_LISTED], len(once) > MOST_LISTED, words.waiting)


def replan(library: Library, story: str, page: str) -> None:
    """Bring a page's plan into line with the facts for which its picture is listed."""
    with library.database.transaction(writing=False):
        listed, pictures = ripple(library, story).stale, _words(Book(library, story)).pictures
    if any((stale.kind, stale.page) == ("picture", page) for stale in listed):
        Replanning(library, story).replan(page, [shift for stale, shift in pictures if stale.page == page])


def dismiss(library: Library, story: str) -> None:
    """It is a change like any other, so undo brings the list back."""
    if ripple(library, story).stale:
        library.history.commit(story, Change(label=DISMISSAL, patches=()))
