"""Commands on comparisons. Each that makes or judges returns at once, and the work goes on in the background."""

from typing import Any

from story.scene import Manner
from studio.compare import votes
from studio.compare.download import format_of, save_for_download
from studio.ui.commands.base import CommandSet, command
from studio.ui.compare_views import comparisons_view
from studio.ui.lineup_views import choices_view
from studio.ui.publish_views import download_views


class CompareCommands(CommandSet):
    @command
    def compare_choices(self, story: str) -> Any:
        return choices_view(self._studio, story)

    @command
    def comparisons(self, story: str, comparison: str | None = None, trial: int | None = None) -> Any:
        return comparisons_view(self._studio.open(story), comparison, trial)

    @command
    def compare(
        self,
        story: str,
        lineups: list[str],
        direction: str = "",
        words: str | None = None,
        seed: int = 0,
        judges: tuple[str, ...] = (),
        blind: bool = False,
        manner: Manner = "quick",
    ) -> Any:
        started = self._studio.comparing.start(
            story,
            direction,
            lineups,
            words=words,
            seeds=[seed],
            manner=manner,
            judges=judges,
            blind=blind,
            wait=False,
        )
        return {"comparison": started, "trial": None}

    @command
    def repeat_comparison(self, story: str, comparison: str, directions: list[str], seeds: list[int]) -> None:
        self._studio.comparing.repeat(comparison, directions, seeds, wait=False)

    @command
    def stop_comparison(self, story: str, comparison: str) -> None:
        self._studio.comparing.stop(comparison)

    @command
    def resume_comparison(self, story: str, comparison: str) -> None:
        self._studio.comparing.resume(comparison, wait=False)

    @command
    def rejudge_comparison(self, story: str, comparison: str, judges: list[str]) -> None:
        self._studio.comparing.rejudge(comparison, judges, wait=False)

    @command
    def remove_comparison(self, story: str, comparison: str) -> Any:
        self._studio.comparing.remove(comparison)
        return {"comparison": "new", "trial": None}

    @command
    def hide_names(self, story: str, comparison: str, hide: bool) -> Any:
        self._studio.comparing.hide_names(comparison, hide)
        return {"trial": None} if hide else {}

    @command
    def vote(self, story: str, ballot: str, token: str | None) -> Any:
        return {"trial": votes.vote(self._studio.library, ballot, token).trial}

    @command
    def adopt_column(self, story: str, comparison: str, trial: int, lineup: int, recast: bool = False) -> Any:
        notes = self._studio.comparing.adopt(comparison, trial, lineup, recast=recast, wait=False)
        page = self._studio.library.comparisons.get(comparison).adopted[-1].page
        return {"page": page, "adoption": {"comparison": comparison, "page": page, "notes": notes}}

    @command
    def use_winner(self, story: str, comparison: str, models: list[str]) -> Any:
        """The last to be used is first, so one that gives several parts leaves to an expert its own."""
        rows = sorted(map(self._studio.models.get, dict.fromkeys(models)), key=lambda row: -len(row.roles))
        notes = [note for row in rows for note in self._studio.models.use(row.name)]
        return {"used": {"comparison": comparison, "notes": list(dict.fromkeys(notes))}}

    @command
    def save_comparison(self, story: str, comparison: str) -> Any:
        save_for_download(self._studio, comparison)
        return {"report": download_views(self._studio.open(story), format_of(comparison))[0]}
