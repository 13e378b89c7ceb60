"""Commands on branches, search and the ripple of an edit."""

import click

COMMANDS: tuple[click.Command, ...] = ()
