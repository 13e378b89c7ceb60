"""Commands on the story’s health."""

from typing import Any

from story.value import digest
from studio.health import report
from studio.library.job_rows import Order
from studio.ui.commands.base import CommandSet, command


class HealthCommands(CommandSet):
    # The last report and what it was made from, so that picking another episode costs nothing.
    _report: tuple[str, dict[str, Any]] = ("", {})

    @command
    def health(self, story: str, against: str | None = None, episode: int | None = None) -> Any:
        """Every episode's values, and the evidence of one: by default the last."""
        studio, (known, found) = self._studio, self._report
        stamp = digest(story, against, studio.library.stories.touched(), studio.library.results.stamp())
        if stamp != known:
            found = report(studio.open(story), studio.open(against) if against else None)
            self._report = (stamp, found)
        episodes = found["episodes"]
        return {
            **found,
            "episodes": [
                {**each, "measures": {name: measure["value"] for name, measure in each["measures"].items()}}
                for each in episodes
            ],
            "chosen": next(
                (each for each in episodes if each["number"] == episode), episodes and episodes[-1]
            ),
        }

    @command
    def check_health(self, story: str) -> None:
        """Only the meters that the metrics draw on."""
        self._studio.jobs.submit(story, Order(parts=("events", "check"), meters=("direction", "continuity")))
