"""Exports."""

from pathlib import Path

from story.errors import NextleafError
from studio.library import Library
from studio.publish.formats import Format
from studio.publish.publication import Publication
from studio.publish.targets import Folder


def check_target(library: Library, path: Path, format: Format, overwrite: bool) -> None:
    """Raises what `export` would, so that a long job can fail before it starts."""
    if not path.parent.is_dir():
        raise NextleafError(f"The folder {path.parent} does not exist. Make it, or choose another.")
    if format.endings:
        Folder(library, path.parent, overwrite).check(path.name)
    elif path.exists() and not path.is_dir():
        raise NextleafError(f"{path} is a file, and this format is a folder. Give the name of one.")


def export(publication: Publication, path: Path, overwrite: bool) -> list[str]:
    """Returns what the author should know about the result."""
    library, format, sheets = publication.book.library, publication.format, publication.sheets
    check_target(library, path, format, overwrite)
    if not sheets and not format.is_backup:
        raise NextleafError(f"“{publication.book.story.title}” has no pages yet. Keep one first.")
    write = format.function(format.writer)
    if format.endings:
        with Folder(library, path.parent, overwrite).file(path.name) as file:
            write(publication, file)
    else:
        write(publication, Folder(library, path, overwrite))
    return publication.notes
