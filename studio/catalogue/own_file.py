"""The library's own models.yaml, changed whole or not at all."""

import codecs
import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import yaml
from filelock import FileLock

from pipelines.models.catalogue import load_catalogue
from story.errors import NextleafError
from studio.catalogue import splicing
from studio.files import whole_file

_MARKS = {codecs.BOM_UTF8: "utf-8", codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}


class OwnFile:
    """As it stands. One that is broken is refused, with where."""

    def __init__(self, path: Path) -> None:
        self.path, self.saved = path, path.read_bytes() if path.exists() else b""
        self.catalogue = load_catalogue(path, os.environ, self.saved)
        self._mark = next((mark for mark in _MARKS if self.saved.startswith(mark)), b"")
        self._text = self.saved[len(self._mark) :].decode(_MARKS.get(self._mark, "utf-8"))
        self._data = yaml.safe_load(self._text) or {}

    def section(self, name: str) -> dict[str, Any]:
        return self._data.get(name) or {}

    @property
    def edited(self) -> bytes:
        return self._mark + self._text.encode(_MARKS.get(self._mark, "utf-8"))

    def put(self, keys: Sequence[str], value: Any) -> None:
        self._become(splicing.with_value(self._text, keys, value), _changed(self._data, keys, value))

    def drop(self, keys: splicing.Keys) -> None:
        self._become(splicing.without(self._text, keys), _changed(self._data, keys, None))

    def _become(self, text: str, meant: Any) -> None:
        """The new text is read back, so that no layout can make an edit change more than was meant."""
        with suppress(yaml.YAMLError):
            if (data := yaml.safe_load(text) or {}) == meant:
                self._text, self._data = text, data
                return
        raise NextleafError(
            f"That cannot be changed in {self.path} without changing more, perhaps because of an anchor (&) "
            "or a name that is given twice. Nothing has changed; edit the file by hand."
        )


def _changed(data: Any, keys: Sequence[Any], value: Any) -> Any:
    """A copy. None removes, along with whatever that leaves empty."""
    if not keys:
        return value
    copy: Any = list(data) if isinstance(data, list) else dict(data or {})
    copy[keys[0]] = _changed(copy[keys[0]] if isinstance(copy, list) else copy.get(keys[0]), keys[1:], value)
    if value is None and not copy[keys[0]]:
        del copy[keys[0]]
    return copy


@contextmanager
def editing(path: Path) -> Iterator[OwnFile]:
    """It is written at the end, if the catalogue that it then gives is sound."""
    with FileLock(path.with_name("catalogue.lock")):
        yield (own := OwnFile(path))
        if own.edited == own.saved:
            return
        load_catalogue(path, os.environ, own.edited)
        # It may be a link to a file that the author keeps elsewhere.
        with whole_file(path.resolve()) as file:
            file.write(own.edited)
            if path.exists():
                shutil.copymode(path, file.name)
