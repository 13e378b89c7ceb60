"""Commands on the world and on continuity findings."""

from typing import Any

from pydantic import NonNegativeInt, PositiveInt

from story.correction import Frame
from story.fact import Entity
from studio import statements
from studio.almanac import Almanac, fact_summary
from studio.almanac.sections import Section
from studio.episodes import chosen
from studio.library.job_rows import Order
from studio.statements import Statement
from studio.ui.commands.base import CommandSet, command
from studio.ui.world_views import findings_view, history_view, world_view

_READ_AND_CHECK = Order(parts=("events", "check"), meters=("continuity",))


class WorldCommands(CommandSet):
    """A `number` is that of the page as of which the world is seen: 0 for the start, and None for the end."""

    @command
    def world(
        self, story: str, number: NonNegativeInt | None, wanted: str, section: Section, most: PositiveInt
    ) -> Any:
        return world_view(self._almanac(story, number), wanted, section, most)

    @command
    def history(self, story: str, entity: Entity, most: PositiveInt) -> Any:
        return history_view(self._studio.open(story), entity, most)

    @command
    def read_world(self, story: str) -> None:
        self._studio.jobs.submit(story, _READ_AND_CHECK)

    @command
    def recheck(self, story: str) -> None:
        self._recheck(story)

    @command
    def understand(self, story: str, number: NonNegativeInt, said: Statement) -> Any:
        almanac = self._almanac(story, number)
        return {"facts": [fact_summary(fact, almanac.book) for fact in statements.understood(said, almanac)]}

    @command
    def add_fact(self, story: str, number: NonNegativeInt, said: Statement) -> None:
        almanac = self._almanac(story, number)
        statements.enter(self._studio.edit(story), statements.understood(said, almanac), almanac)
        self._recheck(story)

    @command
    def close_thread(self, story: str, number: NonNegativeInt, key: str) -> None:
        almanac = self._almanac(story, number)
        statements.enter(self._studio.edit(story), [statements.pay_off(almanac.find(key), almanac)], almanac)
        self._recheck(story)

    @command
    def correct_fact(self, story: str, key: str, value: str) -> None:
        self._studio.edit(story).correct_fact(key, value)
        self._recheck(story)

    @command
    def remove_fact(self, story: str, key: str) -> None:
        self._studio.edit(story).remove_fact(key)
        self._recheck(story)

    @command
    def pin_fact(self, story: str, key: str, pinned: bool) -> None:
        self._studio.edit(story).pin_fact(key, pinned)
        self._recheck(story)

    @command
    def findings(self, story: str, page: str | None, about: str | None, most: PositiveInt) -> Any:
        return findings_view(self._studio.open(story), page, about, most)

    @command
    def intend(self, story: str, page: str, key: str) -> None:
        self._studio.edit(story).intend(page, key)
        self._recheck(story, page)

    @command
    def mark_scene(self, story: str, page: str, frame: Frame | None) -> None:
        self._studio.edit(story).mark_scene(page, frame)
        self._recheck(story, page)

    @command
    def accept(self, story: str, episodes: str | None) -> None:
        runs = chosen(self._studio.open(story).episodes, episodes)
        self._studio.edit(story).accept_as_it_stands([run.id for run in runs] if episodes else None)
        self._recheck(story)

    def _almanac(self, story: str, number: int | None) -> Almanac:
        """The browser may not have heard yet that pages were deleted."""
        book = self._studio.open(story)
        return Almanac(book, number and min(number, len(book)))

    def _recheck(self, story: str, page: str | None = None) -> None:
        """Scores lapse with the world that they were judged against. Unread pages stay unread."""
        drafts = [draft.page for draft in self._studio.library.pages.open_drafts(story) if draft.revision]
        for each in dict.fromkeys((page, *drafts, None)):
            self._studio.jobs.submit(story, _READ_AND_CHECK.but(page=each, parts=("check",)))
