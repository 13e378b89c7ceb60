"""Writes a report's three files, and overwrites only what Nextleaf wrote.

A benchmark's folder may go on under another library, so the files vouch for themselves: the page and the JSON
each hold their own hash, and that of the CSV.
"""

import hashlib
import json
import os
import re
from pathlib import Path

from story.errors import NextleafError
from studio.files import write_whole
from studio.report.figures import csv_of, json_of
from studio.report.values import Report

_SEAL = re.compile(rb"nextleaf-report ([0-9a-f]{64}) ([0-9a-f]{64})")
_BLANK = "0" * 64
# No report is as large, so another's file is refused without being read.
_LARGEST = 500 * 10**6


def check_report(path: Path | str, *, overwrite: bool = False) -> list[Path]:
    """Raises what `write_report` would, so that long work can fail before it starts. Returns the three paths."""
    page = Path(path).expanduser().absolute()
    if page.suffix.lower() not in (".html", ".htm"):
        raise NextleafError(f"A report is an HTML file, and {page} is not. Give a name that ends in .html.")
    paths = [page, page.with_suffix(".csv"), page.with_suffix(".json")]
    try:
        folder = next(each for each in page.parents if each.exists())
        if not (folder.is_dir() and os.access(folder, os.W_OK | os.X_OK)):
            raise NextleafError(f"{folder} is not a folder that you can write to. Choose another place.")
        present = [each for each in paths if each.exists()]
        if odd := next((each for each in present if not each.is_file()), None):
            raise NextleafError(f"{odd} is not a file. Give the report another name.")
        if not overwrite and (foreign := _foreign(present)):
            raise NextleafError(
                f"{foreign[0]} exists, and is not as Nextleaf wrote it. Move it away, choose another name, or pass --overwrite."
            )
    except OSError as error:
        raise NextleafError(f"{page} cannot be written: {error.strerror}.") from None
    return paths


def write_report(report: Report, path: Path | str, *, overwrite: bool = False) -> list[Path]:
    """Returns the paths of the page, the CSV and the JSON."""
    # It loads the encoders, which a command that only checks a path does not need.
    from studio.report.page import html_of

    check_report(path, overwrite=overwrite)
    table = csv_of(report)
    seal = f"nextleaf-report {_BLANK} {_hash(table)}"
    data = json.dumps(json_of(report) | {"seal": seal}, indent=1, ensure_ascii=False, allow_nan=False)
    html = f"{html_of(report, Path(path).stem)}\n<!-- {seal} -->"
    paths = page, csv, figures = check_report(path, overwrite=overwrite)
    # In this order, a run that is stopped between two leaves a CSV that one of the others vouches for.
    for target, content in ((figures, _sealed(data)), (csv, table), (page, _sealed(html))):
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            write_whole(target.resolve(), content)
        except OSError as error:
            raise NextleafError(f"{target} could not be written: {error.strerror}.") from None
    return paths


def _hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _sealed(text: str) -> bytes:
    data = f"{text}\n".encode()
    before, _, after = data.rpartition(_BLANK.encode())
    return before + _hash(data).encode() + after


def _foreign(paths: list[Path]) -> list[Path]:
    contents = {path: path.read_bytes() for path in paths if path.stat().st_size <= _LARGEST}
    vouched = set()
    for data in contents.values():
        seal = _SEAL.search(data, max(0, len(data) - 200))
        if seal and seal[1].decode() == _hash(data[: seal.start(1)] + _BLANK.encode() + data[seal.end(1) :]):
            vouched |= {_hash(data), seal[2].decode()}
    return [path for path in paths if path not in contents or _hash(contents[path]) not in vouched]
