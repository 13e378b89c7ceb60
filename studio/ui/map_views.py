"""The data of the Map tab: a window of the branches, and of the pages."""

from dataclasses import asdict, replace

from studio.book import Book
from studio.branches import Branch
from studio.ui.sound_views import Data, address

PAGES_AT_ONCE = 24
# More than a card has room for.
_OPENING_CHARACTERS = 160


def branches_view(listed: list[Branch], most: int, slight: bool) -> Data:
    """The latest, with what was only undone last. One whose base is left out parts from that one's base."""
    wanted = [branch for branch in listed if slight or not branch.slight]
    wanted.sort(
        key=lambda branch: (branch.current, not branch.undone, branch.left or 0, branch.number), reverse=True
    )
    shown, by_number = {branch.number for branch in wanted[:most]}, {each.number: each for each in listed}
    rows = []
    for branch in (branch for branch in listed if branch.number in shown):
        while branch.base and branch.base not in shown:
            branch = replace(branch, base=by_number[branch.base].base)
        rows.append(asdict(branch))
    return {"branches": rows, "more": len(wanted) - len(rows), "slight": sum(each.slight for each in listed)}


def pages_view(book: Book, index: int) -> Data:
    """The stretch of an episode that this place is in."""
    if not (episode := book.episode_of(index := max(0, min(index, len(book) - 1)))):
        return {"pages": []}
    start = index - (index - episode.pages.start) % PAGES_AT_ONCE
    return {
        "pages": [
            {
                "id": sheet.id,
                "number": sheet.number,
                "opening": sheet.revision.gist[:_OPENING_CHARACTERS],
                "picture": sheet.picture and address(book, sheet.picture.take),
            }
            for sheet in map(book.__getitem__, range(start, min(start + PAGES_AT_ONCE, episode.pages.stop)))
        ]
    }
