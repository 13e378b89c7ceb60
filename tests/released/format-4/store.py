"""Stores the library and the story files beside this one. Run it with version 0.4 and its tests/ on PYTHONPATH."""

import json
import os
import shutil
import sqlite3
import tempfile
from pathlib import Path

import scripted
import writers_room
from story_files import judge

from story.value import digest
from studio.api import Studio

HERE = Path(__file__).resolve().parent


def tell(studio):
    story = scripted.story_of(
        studio, "“The boat is gone,” said Bo to Pia.", title="The boat", level=3, lesson="Owning up is kind"
    )
    edit, book = studio.edit(story), studio.open(story)
    pia = book.cast.named("Pia").id
    edit.set_profile(pia, ["shy"], "In whispers", "A boat")
    edit.add_secret("Pia sold the boat", [pia], book[0].id)
    studio.arc(story).outline(4, "Pia owns up", seed=1)
    edit.pin(4, "Bo forgives Pia")
    steering = studio.steering(story)
    page = steering.start("Pia and Bo quarrel", 1, wait=True).page
    steering.speak(page, "Pia", "I will tell you later")
    steering.step(page, wait=True)
    steering.end(page, wait=True)
    edit.set_back_matter([("What is gone?", "The boat")], [("boat", "It floats")])
    steering.step(steering.start("Pia and Bo row home", 3, wait=True).page, wait=True)
    edition = studio.editions(story).new("es", title="El barco").id
    assert studio.editions(edition).update(seed=1) == []
    assert studio.render(story, check=False) == []
    judge(studio, story)
    return {"boat": story, "barco": edition}


def store(studio):
    stories = tell(studio)
    then = {name: writers_room.views(studio, story) for name, story in stories.items()}
    calls = studio.log(stories["boat"]).all(full=True)["calls"]
    then["calls"] = [[call["task"], digest(call["prompt"], call["reply"])[:12]] for call in calls]
    (HERE / "then.json").write_text(json.dumps(then) + "\n", "utf-8")
    for name, story in stories.items():
        studio.export(story, HERE / f"{name}.nextleaf", overwrite=True)
    with sqlite3.connect("home/library.db") as database:
        database.execute("DELETE FROM jobs")
        rows = [*database.iterdump(), "PRAGMA user_version = 4;", ""]
    (HERE / "library.sql").write_text("\n".join(rows), "utf-8")
    shutil.rmtree(HERE / "media", ignore_errors=True)
    shutil.copytree("home/media", HERE / "media")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        # A relative home keeps this machine's paths out of the models' settings.
        os.chdir(folder)
        with Studio(writers_room.library(Path("home")), "quick") as opened:
            store(opened)
