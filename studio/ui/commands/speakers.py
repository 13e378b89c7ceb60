"""Commands on who speaks a doubtful line."""

from studio.ui.commands.base import CommandSet


class SpeakerCommands(CommandSet):
    pass
