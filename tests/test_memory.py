"""Budgeting from the memory that is free, taking turns, and stepping down."""

import pytest
import scripted
from scripted import calls, story_of

from pipelines.models import memory
from pipelines.models.catalogue import load_catalogue
from pipelines.models.contracts import Alteration, Movable, PictureRequest
from pipelines.models.host import ModelHost
from pipelines.pictures.drawing import draw
from story.errors import NextleafError
from story.plan import Plan
from studio.api import Studio
from studio.work.child import run_step

REQUEST = PictureRequest(plan=Plan(place="beach"))


class Wanderer(scripted.Parrot, Movable):
    def move(self, device):
        scripted.log_call(self.spec, device)


def on_card(like, size, **more):
    return {"like": like, "memory_gb": size, "device": "cuda", **more}


@pytest.fixture
def machine(home, monkeypatch):
    """A host on a 12 GB card. `free` is what other programs leave."""

    def start(entries, free, **roles):
        scripted.library(home, entries, **roles)
        monkeypatch.setattr(memory, "best_device", lambda: "cuda")
        monkeypatch.setattr(memory, "room", lambda pool, _: ({"card": 12, "main": 24}[pool], free[pool]))
        return ModelHost(load_catalogue(home / "models.yaml").lineup("quick"))

    return start


def test_a_picture_model_gives_way_to_other_programs_and_comes_back(machine):
    offloaded = {"offloaded_gb": 6, "settings": {"offload": True}}
    entries = {"large": on_card("swatch", 9, **offloaded), "small": on_card("swatch", 4)}
    host = machine(entries, free := {"card": 11, "main": 20}, picture=list(entries))
    assert host.serve("picture").spec.name == "large"
    free["card"] = 5
    made = host.serve("picture").made
    assert made.stand_in == "large: it needs 9 GB of memory (card), and other programs leave 5.0"
    free["card"] = 11
    host.begin(host.lineup, host.report)
    assert host.serve("picture").spec.name == "large"


def test_a_voice_and_a_last_choice_are_tried_however_little_is_free(machine):
    entries = {"actor": on_card("tones", 7), "painter": on_card("swatch", 9)}
    host = machine(entries, {"card": 5, "main": 20}, speech=["actor", "tones"], picture=["painter"])
    assert [host.serve(role).spec.name for role in ("speech", "picture")] == ["actor", "painter"]
    assert host.loaded == ["painter"]


@pytest.mark.parametrize(("judge", "turns"), [(1, ["load", "cpu", "cuda"]), (9, ["load", "load"])])
def test_the_writer_waits_in_main_memory_if_the_judges_leave_room(machine, home, judge, turns):
    entries = {
        "writer": on_card("parrot", 8, backend="test_memory:Wanderer"),
        "painter": on_card("swatch", 6),
        "judge": {"like": "swatch", "memory_gb": judge},
    }
    host = machine(entries, {"card": 11, "main": 12})
    for name in ("judge", "writer", "painter", "writer"):
        host.pinned(name)
    assert calls(home, "writer") == turns
    assert host.loaded == ["judge", "writer"]


def test_a_model_that_may_run_anywhere_leaves_a_card_that_is_too_small(machine):
    host = machine({}, {"card": 3.5, "main": 20})
    assert memory.device_for(host.entry("lcm-dreamshaper")) == "cpu"
    assert memory.device_for(host.entry("lcm-dreamshaper").but(memory_gb=3)) == "cuda"


def test_drawing_has_the_card_to_itself_before_anything_is_given_up(machine, monkeypatch):
    host = machine({}, {"card": 11, "main": 20})
    host.pinned("parrot")
    drawing = scripted.Swatch.draw

    def crowded(*arguments):
        if "parrot" in host.loaded:
            raise MemoryError
        return drawing(*arguments)

    monkeypatch.setattr(scripted.Swatch, "draw", crowded)
    assert draw(host, host.serve("picture").made, REQUEST).made.stand_in is None


def test_a_change_never_steps_down_to_a_model_that_cannot_make_it(machine, home):
    host = machine({}, {"card": 11, "main": 20}, picture=["swatch", "storyboard"])
    (home / "swatch").write_text("memory")
    request = REQUEST.but(alteration=Alteration(picture=b"", instruction="add snow"))
    with pytest.raises(NextleafError, match="swatch ran out of memory"):
        draw(host, host.serve("picture").made, request)


def test_the_next_model_draws_the_page_says_so_and_it_can_be_redone(home):
    scripted.library(home, {"large": {"like": "swatch"}}, picture=["large", "swatch"])
    (home / "large").write_text("memory")
    with Studio(home, "quick") as studio:
        story = story_of(studio, "Pia slept.", "Pia woke.")
        assert studio.render(story, ["picture"], check=False) == []
        said = [page["stand_ins"] for page in studio.show(story)["pages"]]
        assert said == [[{"part": "picture", "model": "swatch", "why": "large: it ran out of memory"}]] * 2
        assert calls(home, "large").count("load") == 1
        (home / "large").unlink()
        studio.render(story, ["picture"], check=False, redo_stand_ins=True)
        assert [sheet.picture.take.made.model for sheet in studio.open(story)] == ["large", "large"]


def test_a_writer_that_runs_out_of_memory_alone_gives_way_to_the_next(machine):
    host = machine({"large": {"like": "parrot"}}, {"card": 11, "main": 20}, writer=["large", "parrot"])

    def step(host):
        if (writer := host.serve("writer")).spec.name == "large":
            raise MemoryError
        return writer.made

    assert run_step(host, step, ()).stand_in == "large: it ran out of memory"
