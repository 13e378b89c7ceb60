"""A story file that is damaged, or was made to do harm, changes nothing."""

import io
import json
import re
import zipfile

import pytest
import scripted
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from scripted import calls, story_of
from story_files import added_media, altered, finish, members, shown, wav

from story.errors import NextleafError
from story.score import Score
from studio import drafting
from studio.api import Studio
from studio.meters import basis, case_for
from studio.story_file.opening import open_story_file


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    """A file with nothing wrong."""
    with Studio(scripted.library(tmp_path_factory.mktemp("author")), "quick") as studio:
        story = story_of(studio, "PIA: Hello.", "BO: Goodbye.", form="drama")
        drafting.start(studio.library, story, words="PIA: A draft.")
        finish(studio, story)
        studio.export(story, path := studio.settings.home / "story.nextleaf")
    return path


def refused(studio, path):
    with pytest.raises(NextleafError) as refusal:
        open_story_file(studio.library, path)
    assert studio.stories() == []
    assert [path.name for path in studio.settings.home.iterdir() if path.is_dir()] == []
    return str(refusal.value)


def put(where, value):
    def change(story, files):
        *path, last = (int(step) if step.lstrip("-").isdigit() else step for step in where.split("."))
        for step in path:
            story = story[step]
        story[last] = value(files) if callable(value) else value

    return change


def entry(kind, body):
    return lambda story, _: story["entries"].append({"kind": kind, "key": "", "body": body})


def huge_picture(files):
    Image.new("1", (10_000, 10_000)).save(png := io.BytesIO(), "PNG")
    return added_media(files, png.getvalue(), "png")


def first_media(files):
    return next(name for name in files if name.startswith("media/"))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda _, files: files.update({"nextleaf.json": '{"format": 99}'}), "newer Nextleaf"),
        (lambda _, files: files.pop("nextleaf.json"), "no story file"),
        (lambda _, files: files.update({"filler": bytes(3_000_000)}), "times its size"),
        (lambda _, files: files.update({first_media(files): b"other"}), "not the one that was saved"),
        (lambda _, files: files.pop(first_media(files)), "media file is missing"),
        (put("takes.0.media", "../../escaped.flac"), "misnamed"),
        (put("takes.0.media", lambda files: added_media(files, wav(), "flac")), "not what its ending says"),
        (put("takes.-1.media", lambda files: added_media(files, b"<script>", "png")), "not what its ending"),
        (put("takes.-1.media", lambda files: added_media(files, b"<script>", "html")), "misnamed"),
        (put("takes.-1.media", huge_picture), "too large"),
        (put("story.id", "../x"), "an id is not"),
        (put("story.title", "x" * 201), "Shorten it"),
        (put("story.language", "../en"), "language code"),
        (put("revisions.0.lines.0.id", '"><script>'), "an id is not"),
        (put("revisions.0.lines.0.delivery.pause", 1e9), "pause"),
        (put("slots.0.revision", "0" * 12), "words of a page are missing"),
        (put("drafts.0.story", "0" * 12), "another story’s"),
        (put("history.1.parent", 1), "follows none"),
        (put("head", 0), "does not lead to its pages"),
        (put("head", 9), "no point in its history"),
        (put("castings.0.1.voice.name", "\\\\host\\share\\voice"), "named by a path"),
        (put("castings.0.1.voice.blend", "../../voice"), "named by a path"),
        (put("castings.0.1.voice.clip", "/etc/passwd"), "misnamed"),
        (put("castings.0.1.voice.model", "flux2-klein"), "does not speak"),
        (put("accepted", ["https://example.org/terms"]), "accepted"),
        (entry("effect", {"sound": {"name": "../../private.wav", "own": True}}), "named by a path"),
        (entry("imprint", {"cover": "../library.db"}), "misnamed"),
        (entry("character", {"id": 3}), "damaged"),
        (entry("story", {"id": "0" * 12, "title": "Another"}), "second story"),
    ],
)
def test_a_fault_is_named_and_leaves_nothing_behind(sound, studio, tmp_path, change, cause):
    assert cause in refused(studio, altered(sound, tmp_path / "bad.nextleaf", change))


def test_what_is_no_whole_zip_is_refused(sound, studio, tmp_path):
    path, data = tmp_path / "bad.nextleaf", sound.read_bytes()
    assert "could not be opened" in refused(studio, path)
    for bad in (b"", b"Once upon a time", data[: len(data) // 2], data[:-30]):
        path.write_bytes(bad)
        assert "cut short" in refused(studio, path)
    for story in (b"[" * 100_000, b"\xff\xfe", b"null"):
        with zipfile.ZipFile(path, "w") as archive:
            for name, member in (members(sound) | {"story.json": story}).items():
                archive.writestr(name, member)
        assert "damaged" in refused(studio, path)


def places(data, path=()):
    inner = data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ()
    return [
        found
        for key, value in inner
        for found in (".".join((*path, str(key))), *places(value, (*path, str(key))))
    ]


@settings(max_examples=40)
@given(st.data())
def test_any_damage_is_refused_or_gives_a_story_that_shows(sound, tmp_path_factory, data):
    path, whole = tmp_path_factory.mktemp("damaged") / "story.nextleaf", bytearray(sound.read_bytes())
    if data.draw(st.booleans()):
        whole[data.draw(st.integers(-1200, 1200))] ^= 1 << data.draw(st.integers(0, 7))
        path.write_bytes(whole)
    else:
        where = data.draw(st.sampled_from(places(json.loads(members(sound)["story.json"]))))
        altered(
            sound,
            path,
            put(where, data.draw(st.sampled_from([None, -1, 10**30, "", "a" * 12, "\ud800", [], {}]))),
        )
    with Studio(path.parent, "tiny") as studio:
        try:
            story, _ = open_story_file(studio.library, path)
        except NextleafError:
            assert studio.stories() == []
        else:
            assert len(studio.show(story)["pages"]) == 2


def test_opening_takes_out_only_the_story_and_starts_nothing(sound, studio, home, tmp_path):
    def change(story, files):
        files.update({"../escaped": "x", "media/../../escaped": "x", "models.yaml": "x"})
        story["castings"][0][1]["voice"]["model"] = "far"
        story["castings"][1][1]["voice"]["model"] = "os:system"

    server = {"like": "tones", "backend": "speech-server", "settings": {"url": "http://speech.invalid"}}
    catalogue = (scripted.library(home, {"far": server}) / "models.yaml").read_text()
    story, notes = open_story_file(studio.library, altered(sound, tmp_path / "odd.nextleaf", change))
    assert "will go to the server" in notes[0] and "not in your catalogue" in notes[1]
    assert not list(tmp_path.rglob("escaped")) and (home / "models.yaml").read_text() == catalogue
    assert studio.library.jobs.latest(story) is None


def test_a_file_cannot_give_its_media_or_scores_to_another_story(studio, home, tmp_path):
    mine = story_of(studio, "Pia found a jar.")
    finish(studio, mine)
    studio.export(mine, path := tmp_path / "mine.nextleaf")
    for table in ("scores", "hearings"):
        studio.library.database.run(f"DELETE FROM {table}")
    sheet, before = studio.open(mine)[0], shown(studio, mine)
    forged = Score(meter="picture", value=0, evidence=("Forged.",)).model_dump()

    def forge(story, _):
        story["takes"].append({**story["takes"][0], "id": "0" * 12, "media": sheet.track.audio.take.media})
        story["scores"] = [[key, {**forged, "meter": score["meter"]}] for key, score in story["scores"]]
        assert basis("picture", case_for(sheet, "picture")) in dict(story["scores"])
        story.update(json.loads(re.sub(mine, "1" * 12, json.dumps(story))))

    assert open_story_file(studio.library, altered(path, tmp_path / "forged.nextleaf", forge))[0] != "1" * 12
    assert shown(studio, mine) == before
    assert studio.library.database.one("SELECT count(*) FROM hearings") == 0


def test_what_a_file_says_was_voiced_is_not_reused(sound, studio, home, tmp_path):
    def as_if_made_here(story, _):
        for take in story["takes"]:
            take["made"]["settings"] = {"log": str(home / "calls.jsonl")}

    open_story_file(studio.library, altered(sound, tmp_path / "forged.nextleaf", as_if_made_here))
    studio.render(story_of(studio, "PIA: Hello.", form="drama"), ["voice"], check=False)
    assert "Hello." in calls(home, "tones")


def test_a_file_cannot_claim_media_that_it_does_not_bring(sound, studio, tmp_path):
    private = studio.library.media.add(wav(), "flac")
    with pytest.raises(NextleafError, match="media file is missing"):
        open_story_file(
            studio.library, altered(sound, tmp_path / "a.nextleaf", entry("effect", {"media": private}))
        )
