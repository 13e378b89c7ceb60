"""What the command line prints. Progress and warnings go to standard error."""

import json
import re
import sys
from typing import Any

import click

from pipelines.models.progress import Progress

# A story's text must not be able to steer the terminal.
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def out(text: str = "", err: bool = False) -> None:
    click.echo(_CONTROL.sub("", text), err=err)


class ProgressLine:
    """One line that rewrites itself on a terminal. In a log, a line for each stage and each tenth of a download."""

    def __init__(self) -> None:
        self._last: object = None
        self._width = 0

    def __call__(self, progress: Progress) -> None:
        share = progress.done / progress.total if progress.total else 0
        text = _CONTROL.sub("", progress.label)
        if progress.unit == "bytes":
            text += f": {progress.done / 1e6:,.0f} of {progress.total / 1e6:,.0f} MB ({share:.0%})"
        if sys.stderr.isatty():
            text += (
                f" {progress.done:.0f}/{progress.total:.0f}"
                if progress.total and progress.unit == "steps"
                else ""
            )
            click.echo(f"\r{text:<{self._width}}", nl=False, err=True)
            self._width = len(text)
        elif (stage := (progress.label, int(share * 10) if progress.unit == "bytes" else 0)) != self._last:
            self._last = stage
            out(text, err=True)

    def clear(self) -> None:
        if self._width:
            click.echo(f"\r{'':<{self._width}}\r", nl=False, err=True)
            self._width = 0


def print_json(story: dict[str, Any]) -> None:
    click.echo(json.dumps(story))


def print_heading(story: dict[str, Any]) -> None:
    count, unit = len(story["pages"]), "page" if story["form"] == "book" else "scene"
    episodes = f" in {len(story['episodes'])} episodes" * (len(story["episodes"]) > 1)
    out(f"{story['title']} ({story['id']}): {count} {unit}{'s' * (count != 1)}{episodes}")
    if story["cast"]:
        out(f"Cast: {', '.join(who['name'] for who in story['cast'])}")


def print_page(story: dict[str, Any], page: dict[str, Any], words: bool = True) -> None:
    episode = story["episodes"][page["episode"] - 1]
    if len(story["episodes"]) > 1 and episode["pages"][0] == page["number"]:
        out(f"\n== {episode['name']} ==")
    out(f"\n— {page['number']} —")
    if words:
        out(f"{page['text'].rstrip()}\n")
        for part in ("picture", "audio"):
            out(f"{part}: {page[part] or 'none'}{' (out of date)' * (part in page['stale'])}")
    out(
        "  ".join(
            f"{meter} {'–' if value is None else f'{value:.2f}'}" for meter, value in page["scores"].items()
        )
    )
    for finding in page["findings"]:
        quote = f" “{finding['quote']}”" if finding["quote"] else ""
        where = f"Page {finding['earlier_page']}" if finding["earlier_page"] else "The bible"
        earlier = f" {where}: “{finding['earlier_quote']}”" if finding["earlier_quote"] else ""
        out(f"! {finding['meter']}:{quote} {finding['why']}{earlier}")


def unmatched_notes(pages: list[dict[str, Any]]) -> list[str]:
    return [
        f"Unmatched cue on page {page['number']}: “{cue}”." for page in pages for cue in page["unmatched"]
    ]


def stand_in_notes(pages: list[dict[str, Any]]) -> list[str]:
    notes = (
        f"{s['model']} stood in for the {s['part']} ({s['why']})."
        for page in pages
        for s in page["stand_ins"]
    )
    return list(dict.fromkeys(notes))
