"""Gives a story's rows what an edition shares with its source, so that a file or a copy is whole without that."""

from story.description import Description
from story.history import EntryKind
from story.take import Take
from story.value import Value
from studio.book import Book
from studio.descriptions import described
from studio.story_file.contents import Contents, Entry
from studio.story_file.rows import gathered


def self_contained(book: Book, contents: Contents) -> Contents:
    if book.origins.source is None:
        return contents
    takes: dict[str, Take] = {}
    entries: dict[tuple[EntryKind, str], Value] = {
        ("look", key): look for key, look in book.looks.entries.items()
    }
    entries["style", ""] = book.looks.style
    for sheet in (*book, book.cover):
        for _, take in sheet.shared:
            takes[take.id] = take
            if (about := described(sheet, take)).text and take.id not in book.descriptions:
                entries["description", take.id] = Description(**about.model_dump(exclude={"outdated"}))
    for take in book.looks.shared_references:
        takes[take.id] = take
    own = [entry for entry in contents.entries if entry.kind not in ("look", "style")]
    added = [
        Entry(kind=kind, key=key, body=body.model_dump(mode="json")) for (kind, key), body in entries.items()
    ]
    kept = [take for take in contents.takes if take.id not in takes]
    return contents.but(takes=[*kept, *takes.values()], entries=[*own, *added])


def as_it_stands(book: Book) -> Contents:
    """With no past and no drafts, for a copy to go on from. Call it within the transaction that opened the book."""
    whole = self_contained(book, gathered(book.library, book.story.id))
    return whole.but(drafts=(), history=(), head=None, problems=())
