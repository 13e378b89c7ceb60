"""Keeps held-back pictures and this machine's paths and keys out of a story file, and model logs out of one for sharing."""

import re
from typing import Any

from story.take import Choice
from studio.story_file.contents import Contents, records

# A folder's name may have spaces in it. The slashes in an address do not start a path.
_PATH = re.compile(
    r"""(?:(?<![\w:/\]])~?/|(?<=file:)/|\b[A-Za-z]:[\\/]|\\\\)(?=\S)(?:[^\\/\n;]*[\\/])*[^\s,;'")]*"""
)
_SECRET = re.compile(r"(?i)(?<![a-z])(?:(?:api)?key|token|secret|password|authorization|headers)(?![a-z])")
_STOOD_IN = "the preferred model could not serve"


def without_held_back(contents: Contents) -> Contents:
    """But for those that the author has chosen, on any branch."""
    chosen = {Choice.model_validate(e.body).take for e in contents.entries_ever() if e.kind == "choice"}
    return contents.but(takes=[take for take in contents.takes if not take.held or take.id in chosen])


def for_backup(contents: Contents) -> Contents:
    data = contents.model_dump(mode="json")
    for record in records(data):
        for field in ("settings", "stand_in") if "stand_in" in record else ():
            if field in record:
                record[field] = _discreet(record[field])
    return Contents.model_validate({**data, "problems": _discreet(data["problems"])})


def for_sharing(contents: Contents) -> Contents:
    """A stand-in still says that it is one. An audition is no part of the story, and a clean sample of a voice."""
    audition = re.compile(rf"{contents.story.id} [0-9a-f]{{64}}")
    takes = [take for take in contents.takes if not audition.fullmatch(take.owner)]
    data = contents.but(takes=takes, problems=()).model_dump(mode="json")
    for record in records(data):
        if "stand_in" in record:
            record.pop("settings", None)
            record["stand_in"] = record["stand_in"] and _STOOD_IN
    return Contents.model_validate(data)


def _discreet(data: Any) -> Any:
    if isinstance(data, dict):
        return {name: _discreet(value) for name, value in data.items() if not _SECRET.search(name)}
    if isinstance(data, list):
        return list(map(_discreet, data))
    return _PATH.sub("…", data) if isinstance(data, str) else data
