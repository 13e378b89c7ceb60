"""Listing, downloading, testing, using and removing models."""

import json
from dataclasses import replace

import huggingface_hub
import pytest
import scripted
from click.testing import CliRunner
from hubs import chat_model, folder_of
from omni_servers import omni_server
from PIL import Image
from scripted import story_of, until
from servers import free_port

from pipelines.models.catalogue import load_catalogue
from pipelines.models.download import fetch
from pipelines.sound.audio import decode
from story.errors import NextleafError
from studio.cli import nextleaf
from studio.ui.commands import Commands


def voices(studio, hub):
    """Two entries that share `common`, in a repository of which another program holds a file."""
    hub.repositories["lab/v"] = {"common": b"c" * 5000, "a": b"a" * 300, "b": b"b" * 70, "theirs": b"t"}
    entry = {"like": "tones", "hub": "lab/v", "size_gb": 6e-6}
    scripted.library(
        studio.settings.home, {name: entry | {"files": ["common", name]} for name in "ab"}, speech=["a"]
    )
    for name in "ab":
        folder, _ = fetch(studio.settings.lineup().models[name], lambda _: None)
    huggingface_hub.hf_hub_download("lab/v", "theirs", revision=folder.name)
    return folder


def test_a_download_shows_its_real_size_and_a_refusal_moves_the_serving_on(studio, hub):
    hub.repositories["lab/wren"] = files = chat_model() | {"pytorch_model.bin": b"p" * 900}
    studio.models.use(studio.models.add("lab/wren").name)
    before = studio.models.get("wren")
    assert (before.installed, before.bytes_on_disk, before.serves, before.own) == (
        False,
        0,
        ("writer",),
        True,
    )
    hub.repositories.clear()
    with pytest.raises(NextleafError, match=r"HTTP 404.*hf auth login"):
        studio.models.download("wren")
    assert (studio.models.get("wren").refused, studio.models.get("parrot").serves) == (True, ("writer",))
    hub.repositories["lab/wren"] = files
    after = studio.models.download("wren")
    assert (after.installed, after.serves) == (True, ("writer",))
    assert after.bytes_on_disk == sum(map(len, chat_model().values()))
    assert before.bytes_to_download == pytest.approx(after.bytes_on_disk, rel=0.01)


def test_removing_frees_what_it_says_and_spares_what_others_need(studio, hub):
    folder = voices(studio, hub)
    story = story_of(studio, "Pia waved.")
    studio.render(story, ["voice"], check=False)
    assert studio.models.bytes_on_disk() == 5370
    plan = studio.models.removal("a")
    assert (plan.bytes_freed, plan.bytes_kept, plan.kept_for) == (300, 5000, ("b",))
    assert (plan.profiles, plan.voices) == (("quick",), {"Plums": ("the narrator",)})
    assert studio.models.removal("a", "b").bytes_freed == 5370
    assert studio.models.remove("a") == plan
    assert sorted(file.name for file in folder.iterdir()) == ["b", "common", "theirs"]
    assert ("a" in studio.settings.lineup().models, studio.models.get("b").installed) == (False, True)
    assert studio.show(story)["pages"][0]["audio"]
    assert Commands(studio).answer({"do": "look", "with": {"story": story, "page": None, "stamp": None}})[
        "view"
    ]
    assert studio.models.remove("b", entry=False).bytes_freed == 5070
    assert [file.read_bytes() for file in (folder.parents[1] / "blobs").iterdir()] == [b"t"]
    assert not studio.models.get("b").installed


def test_another_programs_download_is_installed_once_it_has_all_the_weights(studio, hub):
    shards = {"model-1.safetensors": b"1", "model-2.safetensors": b"2"}
    hub.repositories["lab/wren"] = chat_model() | shards | {"README.md": b"", "trainer_state.json": b"{}"}
    scripted.library(studio.settings.home, {"wren": {"like": "smollm2-135m", "hub": "lab/wren"}})
    installed = []
    for wanted in (["*config.json", "model.*", "model-1.*"], ["model-2.*"]):
        huggingface_hub.snapshot_download("lab/wren", allow_patterns=wanted)
        installed.append(studio.models.get("wren").installed)
    assert installed == [False, True]


def test_only_what_is_downloaded_and_makes_pages_is_said_to_serve_now(studio, hub):
    studio.settings = replace(studio.settings, profile="tiny")
    rows = {row["name"]: row for row in Commands(studio).models(None)["rows"]}
    assert [rows[name]["duty"] for name in ("storyboard", "kokoro", "piper", "clip-vit-b32")] == [
        "Serves now",
        "Serves once downloaded",
        "In your profile",
        None,
    ]
    assert rows["clip-vit-b32"]["group"] == "Only for bench storybench"


def test_a_folder_is_never_deleted_even_inside_the_hubs_cache(studio, hub, tmp_path):
    hub.repositories["lab/wren"] = chat_model()
    snapshot, _ = fetch(studio.settings.lineup().models["smollm2-135m"].but(hub="lab/wren"), lambda _: None)
    scripted.library(studio.settings.home, {"fetched": {"like": "smollm2-135m", "hub": "lab/wren"}})
    studio.models.add(snapshot, name="local")
    assert studio.models.removal("fetched").kept_for == ("local",)
    assert studio.models.remove("local").files == ()
    own = folder_of(tmp_path / "m", chat_model())
    studio.models.remove(studio.models.add(own).name)
    assert len([*snapshot.iterdir(), *own.iterdir()]) == 6


def test_an_entry_that_others_start_from_is_not_removed(studio, hub):
    scripted.library(studio.settings.home, {"echo": {"like": "parrot"}})
    with pytest.raises(NextleafError, match="Remove echo first"):
        studio.models.remove("parrot")
    studio.settings = replace(studio.settings, writer="echo")
    with pytest.raises(NextleafError, match="NEXTLEAF_WRITER"):
        studio.models.remove("echo")
    assert studio.models.remove("storyboard").entries == ()


def test_using_a_model_changes_one_profile_and_is_undone_exactly(studio):
    studio.settings = replace(studio.settings, profile="cpu")
    saved, before = studio.settings.catalogue.read_bytes(), load_catalogue(studio.settings.catalogue).profiles
    studio.models.use("smollm2-360m")
    assert "not cleared for sale" in studio.models.use("mms-tamil")[-1]
    studio.models.use("Parrot")
    after = load_catalogue(studio.settings.catalogue).profiles
    assert after["cpu"]["writer"] == (
        "parrot",
        "smollm2-360m",
        "qwen3.5-2b-gguf",
        "smollm2-1.7b",
        "smollm2-135m",
    )
    assert {**after, "cpu": before["cpu"]} == before
    assert studio.models.stop_using("parrot") == ["smollm2-360m is first in the cpu profile."]
    studio.models.stop_using("smollm2-360m")
    studio.models.stop_using("mms-tamil")
    assert studio.settings.catalogue.read_bytes() == saved
    with pytest.raises(NextleafError, match="have not put"):
        studio.models.stop_using("parrot")


def test_a_test_gives_what_the_model_made_and_what_that_cost(studio):
    (drawn,), (spoken,) = (studio.models.test(name).samples for name in ("storyboard", "tones"))
    assert Image.open(drawn.file).width > 100
    assert decode(spoken.file.read_bytes()).samples.max() > 0.1
    assert min(drawn.cost.seconds, drawn.cost.loading_seconds, drawn.cost.memory_gb) > 0
    assert studio.models.last_tests()["tones"].samples == (spoken,)
    with pytest.raises(NextleafError, match="Did you mean kokoro"):
        studio.models.test("kokro")


def test_a_model_of_three_modalities_is_tested_and_used_in_each(studio):
    with omni_server("openrouter") as server:
        studio.models.add(server.url, gives=["words", "picture", "speech"], replies="openrouter")
        words, picture, speech = studio.models.test("omni").samples
    assert (bool(words.words), picture.file.suffix, speech.file.suffix) == (True, ".png", ".flac")
    assert (speech.cost.reply_tokens, speech.cost.memory_gb) == (11, None)
    studio.models.use("omni")
    assert studio.models.get("omni").serves == ("writer", "picture", "speech")


def test_nothing_is_fetched_to_test_a_model_that_cannot_run_here(studio, hub):
    hub.repositories["lab/wren"] = chat_model()
    scripted.library(
        studio.settings.home, {"vast": {"like": "smollm2-135m", "hub": "lab/wren", "memory_gb": 1e6}}
    )
    assert "there is room for" in studio.models.test("vast").samples[0].fault
    assert hub.requests == []


def test_a_test_can_be_cancelled_and_leaves_no_result(studio):
    (studio.settings.home / "parrot").write_text("hang")
    studio.models.start("parrot")
    until(lambda: studio.models.errand.progress.label == "Testing parrot")
    with pytest.raises(NextleafError, match="Wait for it, or cancel"):
        studio.models.start("tones")
    studio.models.cancel()
    assert (studio.models.errand.running, studio.models.errand.fault, studio.models.last_tests()) == (
        False,
        None,
        {},
    )


def test_the_command_line(home, hub):
    def run(*arguments, **options):
        environment = {"NEXTLEAF_HOME": str(home), "NEXTLEAF_PROFILE": "quick"}
        return CliRunner().invoke(
            nextleaf, ["models", *arguments], env=environment, catch_exceptions=False, **options
        )

    assert "Added down" in run("add", f"127.0.0.1:{free_port()}", "--pick", "down").stdout
    assert json.loads(run("use", "down", "--json").stdout)["roles"]["writer"] == ["down", "parrot"]
    failed = run("test", "down")
    assert (failed.exit_code, "start it and try again" in failed.stdout) == (1, True)
    assert run("remove", "down", input="n\n").exit_code == 1
    assert " * down " in run().stdout
    assert json.loads(run("remove", "down", "--yes", "--json").stdout)["entries"] == ["down"]
    assert "down" not in [row["name"] for row in json.loads(run("list", "--json").stdout)["models"]]
