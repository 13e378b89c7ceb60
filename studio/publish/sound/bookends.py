"""The intro, the outro and the spoken disclosure, each voiced and mixed once, as a scene is."""

from pipelines.bundled import asset
from story.bookend import Bookend, Place
from story.errors import NextleafError
from story.page import Line, Revision
from studio.book import Book
from studio.sheet import Sheet
from studio.work.missing import missing
from studio.work.shift import Shift


def bookend(book: Book, place: Place) -> Bookend:
    """An empty one is silent."""
    if own := book.entries("bookend", Bookend).get(place):
        return own
    words = asset("lexicon/disclosure.yaml").get(book.story.tongue) if place == "disclosure" else None
    owner = f"{book.story.id} disclosure"
    return Bookend(script=Revision(id=owner, lines=(Line(id=owner, text=words),)) if words else None)


def bookend_sheet(book: Book, place: Place) -> Sheet | None:
    """Its script as a page that is not in the story."""
    script = bookend(book, place).script
    return Sheet(book, script.id, script, -1) if script else None


def finished(shift: Shift, story: str, place: Place) -> Sheet | None:
    """The same, once whatever it lacks is made."""
    tried = set()
    while sheet := bookend_sheet(Book(shift.library, story), place):
        if not (task := next((task for task in missing(sheet, "voice") if task.key not in tried), None)):
            break
        tried.add(task.key)
        try:
            task.run(shift)
        except NextleafError as error:
            raise NextleafError(f"The {place} could not be made. {error}") from None
    return sheet
