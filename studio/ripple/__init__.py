"""What the author's latest changes have made stale. It is worked out from the history, so undo takes it away."""

from typing import NamedTuple, get_args

from story.history import Change
from studio.book import Book
from studio.library import Library
from studio.ripple.cast import old_descriptions, old_takes
from studio.ripple.facts import left_behind, not_redrawn
from studio.ripple.past import DISMISSAL, Step, steps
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


def ripple(library: Library, story: str) -> Ripple:
    with library.database.transaction(writing=False):
        book, held = Book(library, story), library.cache.held

        def of_words() -> tuple[list[Step], list[tuple[Stale, int]], bool]:
            found, waiting = waves(library, story, latest := list(steps(library, story)))
            described = [(stale, 0) for stale in old_descriptions(book, latest)]
            return latest, left_behind(book, found) + described, waiting

        def whole() -> Ripple:
            latest, found, waiting = held("ripple of words", words, of_words)
            every = [*not_redrawn(book, found), *old_takes(book, latest, MOST_LISTED + 1)]
            once: dict[tuple[object, ...], Stale] = {}
            for stale in sorted(every, key=lambda each: (each.number, get_args(Kind).index(each.kind))):
                once.setdefault((stale.kind, stale.page, stale.line), stale)
            return Ripple(list(once.values())[:MOST_LISTED], len(once) > MOST_LISTED, waiting)

        words = library.stories.stamp(story), library.pages.reading_stamp()
        return held("ripple", (words, library.results.stamp()), whole)


def dismiss(library: Library, story: str) -> None:
    """It is a change like any other, so undo brings the list back."""
    if ripple(library, story).stale:
        library.history.commit(story, Change(label=DISMISSAL, patches=()))
