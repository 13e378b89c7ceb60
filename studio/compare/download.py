"""Saves a comparison's report into the library, for the browser to download."""

import time
from typing import TYPE_CHECKING

from studio.library import Library
from studio.library.downloads import Download
from studio.publish.targets import file_name

if TYPE_CHECKING:
    from studio.api import Studio


def format_of(comparison: str) -> str:
    return f"comparison {comparison}"


def save_for_download(studio: "Studio", comparison: str) -> None:
    asked, downloads = studio.library.comparisons.get(comparison), studio.library.downloads
    page = downloads.folder(asked.story) / f"{file_name(asked.title)} comparison {asked.id}.html"
    studio.comparing.report(asked.id, page, overwrite=True)
    for ending in (".json", ".csv", ".html"):
        name = page.with_suffix(ending).name
        downloads.add(asked.story, Download(name=name, format=format_of(asked.id), at=time.time()))


def remove_downloads(library: Library, story: str, comparison: str) -> None:
    for each in library.downloads.of(story):
        if each.format == format_of(comparison):
            library.downloads.remove(story, each.name)
