"""The command line."""

import io
import sqlite3
import sys

import click

from pipelines.languages import language_code, language_name
from story.errors import Cancelled, NextleafError
from studio import doctor as checkup
from studio import terminal
from studio.bench.command import bench
from studio.bench.health import health_command
from studio.bench.horizon.command import horizon_command
from studio.bench.importing import import_command
from studio.bench.roleplay.command import roleplay_command
from studio.bench.storybench.command import storybench_command
from studio.cli import (
    arc,
    branches,
    characters,
    comparing,
    editions,
    health,
    leaderboard,
    log,
    looks,
    manuscripts,
    models,
    pictures,
    publishing,
    steering,
    stories,
    teaching,
    world,
)
from studio.cli.shared import open_studio, progress, warn
from studio.coverage import OFFERED, coverage


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.option("--port", type=click.IntRange(0, 65535), help="By default, the first free one from 7860.")
@click.option("--host", default="127.0.0.1", help="Any but loopback asks for a password.")
@click.option("--no-browser", is_flag=True, help="Do not open a browser.")
@click.option("--lora", metavar="PATH", help="A LoRA adapter for the writer: a PEFT folder or a GGUF file.")
@click.version_option(package_name="nextleaf")
@click.pass_context
def nextleaf(context: click.Context, port: int | None, host: str, no_browser: bool, lora: str | None) -> None:
    """A studio for picture books and audio dramas. With no command, opens it in the browser."""
    context.obj = open_studio
    if context.invoked_subcommand is None:
        from studio.ui.serve import serve

        serve(open_studio(patient=True), host, port, browser=not no_browser)


bench.add_command(import_command)
bench.add_command(health_command)
bench.add_command(roleplay_command)
bench.add_command(horizon_command)
bench.add_command(storybench_command)
for _command in (
    *(stories.new, stories.list_stories, stories.next_page, stories.undo, stories.redo, stories.show),
    *(
        stories.render,
        stories.check,
        stories.make,
        stories.episode,
        manuscripts.import_files,
        manuscripts.speakers,
        manuscripts.merge,
    ),
    *steering.COMMANDS,
    *comparing.COMMANDS,
    *pictures.COMMANDS,
    *world.COMMANDS,
    *characters.COMMANDS,
    *looks.COMMANDS,
    *branches.COMMANDS,
    *health.COMMANDS,
    *teaching.COMMANDS,
    log.log,
    leaderboard.leaderboard,
    models.models,
    *arc.COMMANDS,
    editions.edition,
    *(publishing.imprint, publishing.export, bench),
):
    nextleaf.add_command(_command)


@nextleaf.command()
@click.option("--retry", is_flag=True, help="Ask again for models that the hub has refused.")
@click.option("--no-trial", is_flag=True, help="Only list the models; download and run nothing.")
@click.option("--language", metavar="CODE", help="Say what can be written, voiced and judged in it.")
def doctor(retry: bool, no_trial: bool, language: str | None) -> None:
    """Say what this machine has and which models will serve, and try each."""
    studio, asked = open_studio(), language and language_code(language)
    if retry:
        studio.library.results.forget_refusals()
    shift = studio.shift()
    terminal.out("\n".join([*checkup.machine_report(shift.lineup), f"Library: {studio.settings.home}", ""]))
    for role in shift.lineup.roles:
        for spec in shift.lineup.choices(role):
            terminal.out(
                f"{role:<11} {spec.name:<20} {spec.licence:<11} {checkup.standing(spec, studio.library.results)}"
            )
    if asked:
        terminal.out("\n  ".join([f"\n{language_name(asked)}", *map(str, coverage(shift.lineup, asked))]))
    else:
        terminal.out("\nWhat no model covers, by language. `--language CODE` says more.")
        for code in dict.fromkeys([*(story.tongue for story in studio.stories()), *OFFERED]):
            lacking = [each.part.lower() for each in coverage(shift.lineup, code) if not each.models]
            terminal.out(f"{language_name(code):<11} {', '.join(lacking) or 'nothing'}")
    if no_trial:
        return
    terminal.out(f"\n{shift.run(checkup.torch_build)}")
    failed = False
    for trial in checkup.trials(shift):
        progress.clear()
        failed |= trial.made is None
        verdict = (
            f"{trial.made.model} works ({trial.seconds:.1f} s)" if trial.made else f"FAILS. {trial.fault}"
        )
        stand_in = [f"It stands in. {trial.made.stand_in}."] if trial.made and trial.made.stand_in else []
        terminal.out(f"\n{'':<12}".join([f"{trial.role:<11} {verdict}", *stand_in, *trial.remedies]))
    sys.exit(int(failed))


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        nextleaf(prog_name="nextleaf")
    except Cancelled:
        warn(["Cancelled. What was made is kept."])
        sys.exit(1)
    except (NextleafError, OSError, sqlite3.Error) as error:
        warn([f"Error: {error}"])
        sys.exit(1)
