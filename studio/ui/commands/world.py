"""Commands on the world and on continuity findings."""

from studio.ui.commands.base import CommandSet


class WorldCommands(CommandSet):
    pass
