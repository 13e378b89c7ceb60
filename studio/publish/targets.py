"""Where an export goes. Nextleaf overwrites only a file that it wrote, unless asked."""

import hashlib
import re
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedRandom
from pathlib import Path

from story.errors import NextleafError
from studio.files import whole_file
from studio.library import Library

# What some system forbids in a file's name.
_FORBIDDEN = re.compile(r'[\x00-\x1f<>:"/\\|?*]')
_RESERVED = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)")
_NAME_BYTES = 150


class Folder:
    def __init__(self, library: Library, path: Path, overwrite: bool) -> None:
        self._library, self.path, self.overwrite = library, path, overwrite

    def check(self, name: str) -> None:
        """Raises what `file` would, so that long work can fail before it starts."""
        path = self.path / name
        if path.exists() and not path.is_file():
            raise NextleafError(f"{path} is not a file. Give the name of one.")
        if path.exists() and not self.overwrite:
            with path.open("rb") as file:
                if not self._library.results.is_export(hashlib.file_digest(file, "sha256").hexdigest()):
                    raise NextleafError(
                        f"{path} exists, and is not as Nextleaf wrote it. Choose another name, or pass --overwrite."
                    )

    @contextmanager
    def file(self, name: str) -> Iterator[BufferedRandom]:
        """It is there whole or not at all. `name` may have folders in it."""
        self.check(name)
        path = (self.path / name).resolve()
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with whole_file(path) as file:
                yield file
                file.seek(0)
                self._library.results.add_export(hashlib.file_digest(file, "sha256").hexdigest())
        except OSError as error:
            raise NextleafError(f"{path} could not be written: {error.strerror}.") from None


def file_name(text: str) -> str:
    """A title or a character's name, as any system takes it for a file's."""
    name = " ".join(_FORBIDDEN.sub(" ", text).split()).encode()[:_NAME_BYTES].decode(errors="ignore")
    name = name.strip(" .").lstrip("-")
    return f"_{name}" if _RESERVED.match(name) else name or "Untitled"
