"""Commands on who speaks a doubtful line."""

from dataclasses import asdict
from typing import Any

from studio.speakers import Doubt
from studio.ui.commands.base import CommandSet, command


class SpeakerCommands(CommandSet):
    @command
    def doubts(self, story: str) -> Any:
        return {"doubts": [asdict(doubt) for doubt in self._studio.speakers(story).doubts()]}

    @command
    def doubt(self, story: str, doubt: Doubt) -> Any:
        lines, about = self._studio.speakers(story).context(doubt)
        return {
            "number": self._studio.open(story).number_of(doubt.page),
            "lines": [line.model_dump(include={"id", "text", "speaker", "doubtful"}) for line in lines],
            "about": [who.id for who in about],
        }

    @command
    def settle(self, story: str, doubt: Doubt, speaker: str) -> None:
        self._studio.speakers(story).settle(doubt, speaker)

    @command
    def ask_who_speaks(self, story: str) -> Any:
        return {"settled": self._studio.speakers(story).ask_writer()}
