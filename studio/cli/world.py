"""Commands on the world and on continuity findings."""

import click

COMMANDS: tuple[click.Command, ...] = ()
