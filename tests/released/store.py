"""Stores the library beside this file. Run it with a release's checkout and its tests/ on PYTHONPATH."""

import os
import shutil
import sqlite3
import sys
import tempfile
from pathlib import Path

import scripted

from studio import drafting
from studio.api import Studio

HERE = Path(__file__).resolve().parent
sys.path.append(str(HERE.parent))
from story_files import finish, rich_story, shown  # noqa: E402


def store(studio):
    drama = rich_story(studio)
    book = scripted.story_of(studio, "Bo the goat ran to the beach.", title="A picture book", level=2)
    studio.next(book, "Pia found a plum", seed=1)
    draft = drafting.start(studio.library, book, words='"Mine," said Pia.')
    studio.edit(book).set_text(draft.page, draft.revision, '"Yours," said Pia.')
    finish(studio, book)
    steps = {"book": [shown(studio, book)], "drama": [shown(studio, drama)]}
    with sqlite3.connect(studio.settings.home / "library.db") as database:
        database.execute("DELETE FROM jobs")
        version = database.execute("PRAGMA user_version").fetchone()[0]
        rows = [*database.iterdump(), f"PRAGMA user_version = {version};", ""]
    (HERE / "library.sql").write_text("\n".join(rows), "utf-8")
    shutil.rmtree(HERE / "media", ignore_errors=True)
    shutil.copytree(studio.settings.home / "media", HERE / "media")
    for step in (studio.redo, *[studio.undo] * 7):
        step(drama)
        steps["drama"].append(shown(studio, drama))
    for name, each in steps.items():
        (HERE / f"{name}.jsonl").write_text("\n".join([*each, ""]), "utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        # A relative home keeps this machine's paths out of the models' settings.
        os.chdir(folder)
        with Studio(scripted.library(Path("home")), "quick") as opened:
            store(opened)
