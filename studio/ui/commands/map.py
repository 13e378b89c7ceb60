"""Commands on branches, search and the ripple of an edit."""

from studio.ui.commands.base import CommandSet


class MapCommands(CommandSet):
    pass
