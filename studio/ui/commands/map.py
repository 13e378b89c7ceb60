"""Commands on branches, search and the ripple of an edit."""

from dataclasses import asdict
from typing import Any

from pydantic import PositiveInt

from studio.ui.commands.base import CommandSet, command
from studio.ui.map_views import branches_view, pages_view


class MapCommands(CommandSet):
    @command
    def branches(self, story: str, most: PositiveInt, slight: bool) -> Any:
        return branches_view(self._studio.branches(story), most, slight)

    @command
    def pages(self, story: str, number: int) -> Any:
        return pages_view(self._studio.open(story), number - 1)

    @command
    def branch(self, story: str, page: str) -> Any:
        self._studio.branch(story, page)
        return {"page": page}

    @command
    def switch(self, story: str, number: int) -> None:
        self._studio.switch(story, number)

    @command
    def search(self, story: str, query: str, most: PositiveInt) -> Any:
        counts, hits = self._studio.search(story, query, most)
        return {"query": query, "counts": counts, "hits": list(map(asdict, hits))}

    @command
    def ripple(self, story: str) -> Any:
        stale, more, _ = self._studio.ripple(story)
        return {"stale": list(map(asdict, stale)), "more": more}

    @command
    def dismiss_ripple(self, story: str) -> None:
        self._studio.dismiss_ripple(story)

    @command
    def redraw(self, story: str, page: str) -> None:
        self._studio.redraw(story, page, wait=False)
