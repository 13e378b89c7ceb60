"""Imports what was uploaded or pasted, as if it were files in a folder of their own."""

import os
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from PIL import Image

from story.errors import NextleafError
from studio.library import Library
from studio.manuscripts.formats import FORMATS
from studio.manuscripts.importing import Imported, import_files
from studio.manuscripts.manuscript import left_out
from studio.publish.targets import file_name
from studio.story_file.archive import ENDING


def import_text(library: Library, name: str, data: bytes, **options: Any) -> Imported:
    """The ending of `name` gives its format."""
    return import_uploads(library, {name: data}, **options)[0]


def import_uploads(library: Library, files: Mapping[str, bytes], **options: Any) -> list[Imported]:
    """By name, which may have folders in it. What is no manuscript is there for one to link to."""
    with tempfile.TemporaryDirectory(dir=library.home) as folder:
        paths = [Path(folder, *map(_safe, name.split("/"))) for name in files]
        if len({str(path).casefold() for path in paths}) < len(paths):
            raise NextleafError(
                "Two of those files have the same name. Rename one, or import them one at a time."
            )
        for path, data in zip(paths, files.values(), strict=True):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
        # A folder also holds hidden files, and the locks that Word leaves beside an open document.
        seen = {
            path: name
            for path, name in zip(paths, files, strict=True)
            if not any(part.startswith((".", "~$")) for part in name.split("/"))
        }
        readable = [path for path in seen if path.suffix and path.suffix.lower() in (*FORMATS, ENDING)]
        # Deeper ones are more likely old drafts than episodes.
        top = min((len(path.parts) for path in readable), default=0)
        wanted = [path for path in readable if len(path.parts) == top] or list(seen) or paths
        try:
            imported = import_files(library, wanted, **options)
        except NextleafError as error:
            raise NextleafError(str(error).replace(folder + os.sep, "")) from None
    passed_over = (name for path, name in seen.items() if path not in wanted and not _is_picture(path))
    imported[0].notes.extend(left_out("file", passed_over))
    imported[0].notes.extend([f"They made {len(imported)} stories."] * (len(imported) > 1))
    return imported


def _is_picture(path: Path) -> bool:
    return path.suffix.lower() in Image.registered_extensions()


def _safe(name: str) -> str:
    """Cutting a long name short must not cost it its ending."""
    stem, dot, ending = name.rpartition(".")
    return f"{file_name(stem)}{dot}{file_name(ending)[:20]}" if stem and ending else file_name(name)
