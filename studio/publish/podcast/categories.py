"""Apple's categories of podcast."""

import re

from pipelines.bundled import asset
from story.errors import NextleafError


def categories() -> list[tuple[str, ...]]:
    """Each alone, and with each that is under it."""
    listed = asset("lexicon/podcast.yaml").items()
    return [each for main, under in listed for each in ((main,), *((main, name) for name in under))]


def category(typed: str) -> tuple[str, ...]:
    """From `Fiction`, `drama` or `Kids and Family > Stories for Kids`."""
    for each in categories():
        if _plain(typed) in (_plain(each[-1]), _plain(" ".join(each))):
            return each
    mains = ", ".join(asset("lexicon/podcast.yaml"))
    raise NextleafError(
        f"Apple has no category “{typed[:60]}”. Set one of {mains}, or one under them, such as Drama."
    )


def _plain(name: str) -> str:
    return re.sub(r"\band\b|&amp;|\W", "", name.casefold())
