"""The command line."""

import io
import sqlite3
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import click

from story.errors import Cancelled, NextleafError
from story.score import METERS
from studio import doctor as checkup
from studio import terminal
from studio.api import MEDIA, Studio
from studio.bench.command import bench
from studio.episodes import chosen
from studio.publish import check_target
from studio.publish.formats import format_for

progress = terminal.ProgressLine()
as_json = click.option("--json", "as_json", is_flag=True, help="Print the story as one line of JSON.")
seed_option = click.option("--seed", type=int, help="The same seed gives the same words and picture.")
output_option = click.option(
    "-o", "--output", required=True, type=click.Path(path_type=Path), help="The file to write."
)
overwrite_option = click.option(
    "--overwrite", is_flag=True, help="Replace a file that Nextleaf did not write."
)
language_option = click.option("--language", default="en", metavar="CODE", help="The story's language.")
level_option = click.option("--level", type=int, help="The readers' school year, 1 to 12.")
episodes_option = click.option("--episodes", metavar="N-M", help="Only these, such as 140 or 3-7.")


def only_option(known: Sequence[str]) -> Callable[[Any], Any]:
    def names(_context: click.Context, _option: click.Parameter, typed: str) -> list[str]:
        return [name.strip().lower() for name in typed.split(",")]

    return click.option("--only", default=",".join(known), callback=names, help=f"Any of {','.join(known)}.")


def open_studio() -> Studio:
    return click.get_current_context().with_resource(Studio(on_progress=progress))


def warn(messages: Sequence[str]) -> None:
    progress.clear()
    for message in messages:
        terminal.out(message, err=True)


def report(
    studio: Studio,
    story: str,
    json: bool,
    problems: Sequence[str] = (),
    pages: slice = slice(0),
    words: bool = True,
    episodes: str | None = None,
) -> None:
    """Print the story, or for people its heading and these of its pages."""
    summary = studio.show(story)
    numbers = {run.number for run in chosen(studio.open(story).episodes, episodes)}
    shown = [page for page in summary["pages"][pages] if page["episode"] in numbers]
    warn(
        [
            *terminal.stand_in_notes(shown),
            *terminal.unmatched_notes(shown),
            *(f"Not made: {p}" for p in problems),
        ]
    )
    if json:
        terminal.print_json(summary)
        return
    terminal.print_heading(summary)
    for page in shown:
        terminal.print_page(summary, page, words)


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.option("--port", type=click.IntRange(0, 65535), help="By default, the first free one from 7860.")
@click.option("--host", default="127.0.0.1", help="Any but loopback asks for a password.")
@click.option("--no-browser", is_flag=True, help="Do not open a browser.")
@click.version_option(package_name="nextleaf")
@click.pass_context
def nextleaf(context: click.Context, port: int | None, host: str, no_browser: bool) -> None:
    """A studio for picture books and audio dramas. With no command, opens it in the browser."""
    context.obj = open_studio
    if context.invoked_subcommand is None:
        from studio.ui.serve import serve

        serve(open_studio(), host, port, browser=not no_browser)


nextleaf.add_command(bench)


@nextleaf.command()
@click.argument("title")
@click.option("--form", type=click.Choice(["book", "drama"]), default="book")
@click.option("--premise", default="", help="What it is about. The first cast comes from this.")
@language_option
@level_option
@as_json
def new(title: str, as_json: bool, **options: Any) -> None:
    """Start a story."""
    studio = open_studio()
    report(studio, studio.new(title, **options).id, as_json)


@nextleaf.command("import")
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--form", type=click.Choice(["book", "drama"]), help="By default, a script is a drama.")
@click.option("--into", metavar="STORY", help="Add the files to this story as episodes.")
@click.option("--language", metavar="CODE", help="By default, it is told from the text.")
@as_json
def import_files(files: tuple[Path, ...], as_json: bool, **options: Any) -> None:
    """Bring in Markdown or plain text. Nothing is rendered."""
    studio = open_studio()
    for imported in studio.import_files(files, **options):
        warn(imported.notes)
        report(studio, imported.story, as_json)


@nextleaf.command("list")
def list_stories() -> None:
    """List the library's stories."""
    studio = open_studio()
    for story in studio.stories():
        terminal.out(f"{story.id}  {studio.library.stories.length(story.id):>4}  {story.title}")


@nextleaf.command("next")
@click.argument("story")
@click.argument("direction", default="")
@click.option("--words", help="Your own text for the page, used exactly.")
@seed_option
@as_json
def next_page(story: str, direction: str, words: str | None, seed: int | None, as_json: bool) -> None:
    """Make, check and keep one page."""
    studio = open_studio()
    story = studio.open(story).story.id
    if unread := studio.library.pages.unread(story):
        warn([f"Pages not yet read into the world: {unread}. `nextleaf check` reads them."])
    problems = studio.next(story, direction, words=words, seed=seed)
    report(studio, story, as_json, problems, pages=slice(-1, None))
    if problems:
        warn([f"The page is kept. `nextleaf render {story}` makes what it lacks."])


@nextleaf.command()
@click.argument("story")
@as_json
def undo(story: str, as_json: bool) -> None:
    """Take back the last change."""
    studio = open_studio()
    warn([f"Undone: {studio.undo(story).label}."])
    report(studio, story, as_json)


@nextleaf.command()
@click.argument("story")
@as_json
def redo(story: str, as_json: bool) -> None:
    """Bring back the change that was last undone."""
    studio = open_studio()
    warn([f"Redone: {studio.redo(story).label}."])
    report(studio, story, as_json)


@nextleaf.command()
@click.argument("story")
@as_json
def show(story: str, as_json: bool) -> None:
    """Print a story with its scores."""
    report(open_studio(), story, as_json, pages=slice(None))


@nextleaf.command()
@click.argument("story")
@only_option(MEDIA)
@click.option("--no-check", is_flag=True, help="Do not judge what is made.")
@click.option(
    "--redo-stand-ins", is_flag=True, help="Ask again for the preferred models, and redo what others made."
)
@episodes_option
@as_json
def render(
    story: str, only: list[str], no_check: bool, redo_stand_ins: bool, episodes: str | None, as_json: bool
) -> None:
    """Make the pictures and sound that are missing or out of date."""
    studio = open_studio()
    problems = studio.render(
        story, only, check=not no_check, redo_stand_ins=redo_stand_ins, episodes=episodes
    )
    report(studio, story, as_json, problems, slice(None), words=False, episodes=episodes)
    if problems:
        sys.exit(1)


@nextleaf.command()
@click.argument("stories", metavar="STORY...", nargs=-1, required=True)
@only_option(METERS)
@episodes_option
@as_json
def check(stories: tuple[str, ...], only: list[str], episodes: str | None, as_json: bool) -> None:
    """Read unread pages and judge them. Exits 0 whatever it finds."""
    studio = open_studio()
    for story in [studio.open(story).story.id for story in stories]:
        problems = studio.check(story, only, episodes=episodes)
        report(studio, story, as_json, problems, slice(None), words=False, episodes=episodes)


@nextleaf.command()
@click.argument("story")
@output_option
@click.option("--format", metavar="NAME", help="By default it follows the file's ending.")
@click.option("--as-is", is_flag=True, help="Do not first make the pictures and speech that are missing.")
@overwrite_option
@episodes_option
def export(
    story: str, output: Path, format: str | None, as_is: bool, overwrite: bool, episodes: str | None
) -> None:
    """Write an HTML book that reads itself aloud, or an MP3, FLAC or WAV."""
    studio = open_studio()
    check_target(studio.library, output, chosen_format := format_for(output, format), overwrite)
    if (parts := chosen_format.media) and not as_is:
        warn(
            [
                f"Not made: {problem}"
                for problem in studio.render(story, parts, check=False, episodes=episodes)
            ]
        )
    warn(studio.export(story, output, format, overwrite=overwrite, episodes=episodes))
    terminal.out(str(output.resolve()))


@nextleaf.command()
@click.argument("premise")
@click.option("--pages", type=int, default=8, show_default=True)
@output_option
@click.option("--title", help="By default, the premise.")
@language_option
@level_option
@seed_option
@overwrite_option
def make(premise: str, pages: int, output: Path, seed: int | None, overwrite: bool, **options: Any) -> None:
    """Make a whole book in one go."""
    studio = open_studio()
    check_target(studio.library, output, format_for(output, None), overwrite)
    story = studio.new_from_premise(premise, pages, **options).id
    try:
        problems = studio.write_book(story, pages, seed=seed)
    except (NextleafError, KeyboardInterrupt):
        if kept := studio.library.stories.length(story):
            warn([f"Pages kept so far: {kept}. Go on with `nextleaf next {story}`."])
        raise
    report(studio, story, False, problems, pages=slice(None))
    warn(studio.export(story, output, overwrite=overwrite))
    terminal.out(f"\n{output.resolve()}")


@nextleaf.command()
@click.option("--retry", is_flag=True, help="Ask again for models that the hub has refused.")
@click.option("--no-trial", is_flag=True, help="Only list the models; download and run nothing.")
def doctor(retry: bool, no_trial: bool) -> None:
    """Say what this machine has and which models will serve, and try each."""
    studio = open_studio()
    if retry:
        studio.library.results.forget_refusals()
    shift = studio.shift()
    terminal.out("\n".join([*checkup.machine_report(shift.lineup), f"Library: {studio.settings.home}", ""]))
    for role in shift.lineup.roles:
        for spec in shift.lineup.choices(role):
            terminal.out(
                f"{role:<11} {spec.name:<20} {spec.licence:<11} {checkup.standing(spec, studio.library.results)}"
            )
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
