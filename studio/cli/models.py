"""The commands on the catalogue of models."""

import sys
from itertools import groupby
from typing import Any, get_args

import click

from studio import terminal
from studio.catalogue import wording
from studio.catalogue.listing import Listed
from studio.catalogue.offer import Replies, amount
from studio.catalogue.splicing import dumped
from studio.cli.shared import open_studio, progress, warn

as_json = click.option("--json", "as_json", is_flag=True, help="Print one line of JSON.")


@click.group(invoke_without_command=True)
@as_json
@click.pass_context
def models(context: click.Context, as_json: bool) -> None:
    """List the models, and add, download, test, use or remove one."""
    if context.invoked_subcommand is None:
        context.invoke(list_models, installed=False, as_json=as_json)


@models.command("list")
@click.option("--installed", is_flag=True, help="Leave out those that are not downloaded.")
@as_json
def list_models(installed: bool, as_json: bool) -> None:
    """Every model: its size, its licence, and which serve now."""
    studio = open_studio()
    rows = [row for row in studio.models.all() if row.installed or not installed]
    profile, held = studio.settings.lineup().profile, studio.models.bytes_on_disk()
    if as_json:
        listed = [row.model_dump(mode="json") for row in rows]
        return terminal.print_json({"profile": profile, "bytes_on_disk": held, "models": listed})
    width = max((len(row.name) for row in rows), default=0)
    for title, group in groupby(rows, wording.group):
        terminal.out(title)
        for row in sorted(group, key=lambda row: not row.installed):
            mark = " " if not (row.serves and wording.duty(row)) else "*" if row.installed else "+"
            terminal.out(f" {mark} {row.name:<{width}}  {row.standing:<20}  {_remarks(row)}")
    terminal.out(
        f"\nIn the {profile} profile, * serves now, and + once downloaded. Models take {amount(held)} on disk."
    )


def _remarks(row: Listed) -> str:
    remarks = (
        None if row.gives else wording.gives(row),
        row.licence + ", not cleared for sale" * (not row.commercial),
        len(row.roles) > 1 and f"gives {', '.join(row.gives)}",
        row.sees and "sees pictures",
        row.own and "yours",
        row.first and "put first",
        row.terms and "its licence is not accepted",
        row.obstacle,
    )
    return " · ".join(remark for remark in remarks if isinstance(remark, str))


@models.command()
@click.argument("source")
@click.option("--name", help="Its name in the catalogue. By default, its own.")
@click.option("--pick", metavar="CHOICE", help="A quantisation, a voice, or one of a server's models.")
@click.option("--licence", metavar="TEXT", help="Its licence, where its card does not say.")
@click.option("--commercial/--not-commercial", default=None, help="Whether what it makes may be sold.")
@click.option("--gives", default="words", metavar="LIST", help="A server's: any of words,picture,speech.")
@click.option("--sees", is_flag=True, help="A server's writer can be shown a picture.")
@click.option(
    "--replies", type=click.Choice(get_args(Replies)), help="A server's form of picture or speech in a reply."
)
@click.option("--voices", default="", metavar="LIST", help="A server's, such as ada:female,rex:male.")
@click.option("--key-env", metavar="VARIABLE", help="The environment variable that holds a server's key.")
@click.option("--dry-run", is_flag=True, help="Show the entry and the choices, and add nothing.")
@as_json
def add(source: str, gives: str, dry_run: bool, as_json: bool, **wishes: Any) -> None:
    """Add a model on the hub, a folder or GGUF file, or a server."""
    catalogue = open_studio().models
    wishes["gives"] = [each.strip().lower() for each in gives.split(",")]
    offer = (catalogue.examine if dry_run else catalogue.add)(source, **wishes)
    if as_json:
        return terminal.print_json(offer.model_dump(mode="json"))
    if offer.picked or not offer.choices:
        terminal.out(dumped({offer.name: offer.entry}) if dry_run else f"Added {offer.name}.")
        for label, fact in wording.facts(catalogue.listed(offer)).items():
            terminal.out(f"  {label:<8} {fact}")
        warn(offer.notes)
    if dry_run and len(offer.choices) > 1:
        terminal.out("--pick takes one of:")
        for each in offer.choices:
            terminal.out(f"{' *' if each.name == offer.picked else '  '} {each.label}")
    if not dry_run:
        terminal.out(f"Try it with `nextleaf models test {offer.name}`.")


@models.command()
@click.argument("model")
@as_json
def download(model: str, as_json: bool) -> None:
    """Fetch a model's files now."""
    row = open_studio().models.download(model)
    progress.clear()
    if as_json:
        return terminal.print_json(row.model_dump(mode="json"))
    terminal.out(f"{row.name}: {row.standing}.")


@models.command()
@click.argument("model")
@as_json
def test(model: str, as_json: bool) -> None:
    """Make one small real call, and show what it gave and cost."""
    result = open_studio().models.test(model)
    progress.clear()
    if as_json:
        terminal.print_json({**result.model_dump(mode="json"), "works": result.works})
    for sample in () if as_json else result.samples:
        terminal.out(f"{result.model}, {sample.role}: {'FAILS' if sample.fault else 'works'}")
        told = {
            "Asked": sample.asked,
            "Gave": sample.words or sample.file,
            "Took": wording.costs(sample.cost),
        }
        for label, said in (told | {"Why": sample.fault}).items():
            if said:
                terminal.out(f"  {label:<6} " + str(said).replace("\n", f"\n{'':<9}"))
    sys.exit(int(not result.works))


@models.command()
@click.argument("model")
@click.option("--undo", is_flag=True, help="Put it back where it was.")
@as_json
def use(model: str, undo: bool, as_json: bool) -> None:
    """Put a model first for its role, in your profile."""
    studio = open_studio()
    notes = (studio.models.stop_using if undo else studio.models.use)(model)
    if as_json:
        lineup = studio.settings.lineup()
        return terminal.print_json({"profile": lineup.profile, "roles": lineup.roles, "notes": notes})
    terminal.out("\n".join(notes))


@models.command()
@click.argument("names", metavar="MODEL...", nargs=-1, required=True)
@click.option("--keep-entry", is_flag=True, help="Only delete the downloaded files.")
@click.option("--keep-files", is_flag=True, help="Only take the entry out of your models.yaml.")
@click.option("--yes", is_flag=True, help="Do not ask.")
@as_json
def remove(names: tuple[str, ...], keep_entry: bool, keep_files: bool, yes: bool, as_json: bool) -> None:
    """Remove your entries and their downloaded files, after asking."""
    catalogue, what = open_studio().models, {"entry": not keep_entry, "files": not keep_files}
    plan = catalogue.removal(*names, **what)
    together = f"To free those too, name {'it' if len(plan.kept_for) == 1 else 'them'} as well."
    warn([*wording.consequences(plan), *[together] * bool(plan.kept_for)])
    if plan.entries or plan.files:
        if not yes:
            click.confirm("Remove?", abort=True, err=True)
        plan = catalogue.remove(*names, **what)
        if not as_json:
            terminal.out("Removed." + f" {amount(plan.bytes_freed)} is freed." * bool(plan.files))
    if as_json:
        terminal.print_json(plan.model_dump(mode="json"))
