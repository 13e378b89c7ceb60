"""Commands on the story’s health."""

import click

COMMANDS: tuple[click.Command, ...] = ()
