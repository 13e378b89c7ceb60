"""Stores the library and the story file beside this one. Run it with version 0.2 and its tests/ on PYTHONPATH."""

import json
import os
import sqlite3
import tempfile
from pathlib import Path

import scripted

from studio.api import Studio

HERE = Path(__file__).resolve().parent
BIBLE = "# Series bible\n\n## Characters\n\n- Quill: an old owl with green eyes.\n\n## World\n\n- The tide never turns.\n"
PAGES = (
    "Pia found a jar. Pia's eyes were green.",
    "Bo ran to the beach. Bo died.",
    "Pia closed her brown eyes.",
    "Bo found a hat.",
)


def store(studio):
    story = scripted.story_of(studio, *PAGES, title="The jar")
    Path("Series bible.md").write_text(BIBLE, "utf-8")
    studio.import_files(["Series bible.md"], into=story)
    studio.check(story, ["continuity"])
    third = studio.open(story)[2]
    studio.edit(story).intend(third.id, third.effects[1][0].event.key)
    studio.check(story, ["continuity"])
    book = studio.open(story)
    then = {
        "shown": studio.show(story),
        "clashes": [[clash.event.quote for clash in sheet.effects[1]] for sheet in book],
        "facts": [
            [fact.entity.who, fact.entity.thing, fact.attribute, fact.value, fact.page, fact.quote]
            for fact in book.world_before(len(book)).facts()
        ],
    }
    (HERE / "then.json").write_text(json.dumps(then, ensure_ascii=False) + "\n", "utf-8")
    studio.export(story, HERE / "jar.nextleaf", overwrite=True)
    with sqlite3.connect("home/library.db") as database:
        database.execute("DELETE FROM jobs")
        rows = [*database.iterdump(), "PRAGMA user_version = 2;", ""]
    (HERE / "library.sql").write_text("\n".join(rows), "utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        # A relative home keeps this machine's paths out of the models' settings.
        os.chdir(folder)
        with Studio(scripted.library(Path("home")), "quick") as opened:
            store(opened)
