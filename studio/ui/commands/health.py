"""Commands on the story’s health."""

from studio.ui.commands.base import CommandSet


class HealthCommands(CommandSet):
    pass
