"""Writes files safely: each is there whole or not at all, and one process works on a folder at a time."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedRandom
from pathlib import Path

from filelock import FileLock, Timeout

from story.errors import NextleafError
from story.value import new_id


@contextmanager
def whole_file(path: Path) -> Iterator[BufferedRandom]:
    partial = path.with_name(f".{new_id()}.partial")
    try:
        with partial.open("x+b") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def write_whole(path: Path, data: bytes) -> None:
    with whole_file(path) as file:
        file.write(data)


@contextmanager
def alone(lock_file: Path, refusal: str) -> Iterator[None]:
    """It does not wait for another holder. A job's steps may end on another thread than they began on."""
    lock = FileLock(lock_file, timeout=0, thread_local=False)
    try:
        lock.acquire()
    except Timeout:
        raise NextleafError(refusal) from None
    try:
        yield
    finally:
        lock.release()
