import json
import subprocess
import sys

import numpy as np
import pytest
from effort import calls_made
from hypothesis import given
from hypothesis import strategies as st
from scipy import signal
from servers import ROOT

from pipelines.bundled import asset
from pipelines.models.catalogue import load_catalogue
from pipelines.models.host import ModelHost
from pipelines.reading.script import script_lines
from pipelines.sound.audio import MIX_RATE
from pipelines.sound.cues import MOST_TIMES, cues_for, is_about, read_cue
from pipelines.sound.effects import built_in, synthesise
from pipelines.sound.search import find_sound
from story.cast import Cast
from story.errors import NextleafError
from story.limits import PAUSE_SECONDS
from story.page import Line
from story.sound import Cue, Listed
from studio.bench.cues import cues
from studio.sound_folder import listing

BUILT_IN = {sound.name: sound for sound in built_in()}


def read(row):
    line = script_lines([row], "drama", Cast())[0]
    assert line.kind == "cue"
    return read_cue(line)


def play(wanted, **manner):
    return Cue(wanted=wanted, **manner)


def stop(wanted, **manner):
    return Cue(wanted=wanted, action="stop", **manner)


def pause(seconds):
    return Cue(action="pause", seconds=seconds)


def folder_of(path, *names):
    for name in names:
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).touch()
    return path


@pytest.fixture(scope="module")
def minilm():
    host = ModelHost(load_catalogue().lineup("tiny"))
    assert host.serve("meaning").spec.name == "minilm"
    return host


@pytest.fixture
def bare(home):
    """With no meaning model."""
    return ModelHost(load_catalogue(home / "models.yaml").lineup("quick"))


@pytest.fixture(params=["minilm", "bare"])
def host(request):
    return request.getfixturevalue(request.param)


def found(host, row, own=()):
    (cue,) = read(row)
    sound = find_sound(host, cue, own)
    return sound and sound.name


READINGS = {
    "SFX: wind and rain": [play("wind"), play("rain")],
    "SFX: Door opens. Footsteps.": [play("door opens"), play("footsteps")],
    "SOUND: DOOR OPENS AND CLOSES": [play("door opens"), play("door closes")],
    "SFX: thunder and lightning": [play("thunder and lightning")],
    "SFX: slow, heavy footsteps, on gravel": [play("slow heavy footsteps on gravel")],
    "(A door slams.)": [play("door slams")],
    "[_door closes_]": [play("door closes")],
    "[MUSIC: sting]": [play("sting", use="music")],
    "SFX: three knocks": [play("single knock", times=3)],
    "SFX: a bell rings twice, loudly": [play("bell rings", times=2, decibels=5)],
    "SFX: the clock strikes midnight": [play("clock strikes", times=12)],
    "SFX: 500 gunshots": [play("gunshots", times=MOST_TIMES)],
    "SFX: two men talking": [play("two men talking")],
    "SFX: faint, distant thunder": [play("thunder", decibels=-8, distant=True)],
    "SFX (off): a bell, a dog barks": [play("bell", distant=True), play("dog barks", distant=True)],
    "SFX: RAIN - CONTINUES UNDER": [play("rain", under=True)],
    "SFX: water under the bridge": [play("water under the bridge")],
    "AMBIENCE: forest": [play("forest", use="bed")],
    "MUSIC: Theme. Fade under.": [play("theme", use="music", under=True)],
    "MUSIC: sad and slow": [play("sad and slow", use="music")],
    "MUSIC: THEME UP AND OUT": [play("theme", use="music")],
    "MUSIC: up": [play("music", use="music")],
    "MUSIC: continues": [],
    "MUSIC: out": [stop("music", use="music")],
    "(Music fades.)": [stop("music", use="music")],
    "AMBIENCE: silence": [stop("ambience", use="bed")],
    "SFX: all sounds stop": [stop("")],
    "SFX: wind and rain fade out": [stop("wind"), stop("rain")],
    "SFX: the wind howls and the rain stops": [play("wind howls"), stop("rain")],
    "SFX: footsteps fade away": [play("footsteps")],
    "SFX: footsteps approach and stop": [play("footsteps approach")],
    "MUSIC: end theme": [play("end theme", use="music")],
    "SFX: a shot rings out": [play("shot rings out")],
    "(He stops.)": [play("he stops")],
    "(beat)": [pause(0.7)],
    "(A long pause.)": [pause(3)],
    "(pause 2.5 seconds)": [pause(2.5)],
    "(pause 900 seconds)": [pause(PAUSE_SECONDS)],
    "SFX: a stunned silence": [pause(1.5)],
    "SFX: knock, pause, knock": [play("knock"), pause(1.5), play("knock")],
    "SFX: a heart beats": [play("heart beats")],
    "(quietly)": [],
    "ACT: The Storm": [],
    "SCENE: 2": [],
    "(END OF SCENE)": [],
    "SCENE: A beach at dawn": [play("waves", use="bed", guessed=True)],
}


@pytest.mark.parametrize("row", READINGS)
def test_a_cue_is_read_as_typed(row):
    assert read(row) == READINGS[row]


def test_a_plans_sound_may_be_several():
    assert cues_for("hens and distant cattle", "bed") == [
        play("hens", use="bed"),
        play("cattle", use="bed", distant=True),
    ]
    assert cues_for("") == []


PHRASES = [phrase for row in asset("lexicon/cues.yaml")["phrases"].values() for phrase in row.split(", ")]
PIECES = st.sampled_from(PHRASES) | st.text(max_size=6)
PIECES |= st.sampled_from(
    ["rain", "Door", "knocks", "three", "0", "2.5", "99999", "seconds", "x", *",.()[]:-_|"]
)


@given(
    st.sampled_from(["", "SFX: ", "MUSIC: ", "AMBIENCE (off): ", "SCENE: "]), st.lists(PIECES, max_size=12)
)
def test_any_line_gives_cues_that_can_be_mixed(label, pieces):
    for cue in read_cue(Line(kind="cue", text=label + " ".join(pieces), label=len(label))):
        assert cue.wanted == " ".join(cue.wanted.lower().split())
        assert cue.wanted or cue.action != "play"
        assert 1 <= cue.times <= MOST_TIMES
        assert 0 <= cue.seconds <= PAUSE_SECONDS


@pytest.mark.parametrize("piece", ["slow, ", "rain and ", "1", "(", "music, "])
def test_the_work_on_a_whole_page_in_one_cue_grows_only_with_its_length(piece):
    def work(characters):
        return calls_made(lambda: cues_for(piece * (characters // len(piece))))

    work(100)
    assert work(20_000) < 12 * work(2_000)


@pytest.mark.parametrize(
    ("row", "ended"),
    [
        ("SFX: the rain stops", {"rain"}),
        ("SFX: it stops raining", {"rain"}),
        ("SFX: the ticking stops", {"clock"}),
        ("SFX: the sea fades out", {"sea"}),
        ("SFX: the engine cuts out", set()),
        ("(music out)", {"sad"}),
        ("AMBIENCE: out", {"rain", "clock", "sea"}),
        ("SFX: everything stops", {"rain", "clock", "sea", "sad"}),
    ],
)
def test_a_stop_ends_only_what_it_names(row, ended):
    playing = {
        "rain": play("a downpour"),
        "clock": play("clock"),
        "sea": play("waves"),
        "sad": play("sad", use="music"),
    }
    (cue,) = read(row)
    assert {name for name, began in playing.items() if is_about(cue, began, BUILT_IN[name])} == ended


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_built_in_sound_is_fit_to_mix(name):
    sound, use = synthesise(name), BUILT_IN[name].use
    samples = sound.samples
    assert (sound.rate, samples.dtype) == (MIX_RATE, np.float32)
    assert 0.5 < np.abs(samples).max() < 1
    assert abs(samples.mean()) < 0.01
    assert samples.shape[1:] == (() if use == "spot" else (2,))
    shortest, longest = {"bed": (15, 30), "music": (8, 25), "spot": (0.1, 9)}[use]
    assert shortest <= sound.seconds <= longest
    if use == "bed":
        thirds = [part.std() for part in np.array_split(samples, 3)]
        assert max(thirds) < 2 * min(thirds)
        assert np.abs(samples[0] - samples[-1]).max() <= np.quantile(np.abs(np.diff(samples, axis=0)), 0.999)
    else:
        assert np.abs(samples[[0, -1]]).max() < 0.001
        assert np.abs(samples[-200:]).max() < 0.01


@pytest.mark.parametrize(
    ("name", "low", "high"),
    [("night", 3500, 5200), ("heartbeat", 30, 200), ("owl", 380, 560), ("beep", 950, 1050)],
)
def test_a_sound_lies_where_the_real_one_does(name, low, high):
    hertz, power = signal.welch(synthesise(name).samples, MIX_RATE, nperseg=4096, axis=0)
    assert power[(low < hertz) & (hertz < high)].sum() > 0.7 * power.sum()


def test_a_sound_is_the_same_each_time_and_an_unknown_one_is_refused():
    assert np.array_equal(synthesise("splash").samples, synthesise("splash").samples)
    with pytest.raises(NextleafError, match="no built-in sound called “rng”"):
        synthesise("rng")


def test_listing_the_built_ins_does_not_load_scipy():
    code = "import sys, pipelines.sound.effects as e; e.built_in(); sys.exit('scipy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT).returncode == 0


def test_the_parts_of_a_score_end_together():
    for name, score in asset("sounds/scores.yaml").items():
        lengths = set()
        for part in score["parts"]:
            total = beats = 0
            for note in part["notes"].replace("|", " ").split():
                beats = float(note.partition(":")[2] or beats)
                total += beats
            lengths.add(total)
        assert len(lengths) == 1 or name == "sting", name


def test_each_built_in_is_found_by_its_first_phrase(bare):
    for sound in built_in():
        assert find_sound(bare, play(sound.about[0], use=sound.use), ()) == sound


def test_plain_words_find_a_built_in(host):
    wanted = {
        "SFX: rain on a tin roof": "rain",
        "SFX: wind rattles the door": "wind",
        "SFX: he fires the rifle": "gunshot",
        "SFX: Mara shuts the door": "door close",
        "(Someone knocks.)": "knock",
        "SFX: three knocks at the door": "single knock",
        "SFX: the door bell rings": "doorbell",
        "MUSIC: up": "theme",
        "MUSIC: sad violin": "sad",
    }
    assert {row: found(host, row) for row in wanted} == wanted


def test_a_wrong_sound_is_worse_than_none(host, tmp_path):
    own = listing(
        folder_of(tmp_path, "door.wav", "storm.wav", "footstep-snow.wav", "cat meow.wav", "train.wav")
    )
    rows = [
        "SFX: a dog barks",
        "(He smiles.)",
        "SFX: a cat purrs",
        "SFX: a fire alarm",
        "(She waves.)",
        "(He storms off.)",
    ]
    rows += ["SFX: snow", "SFX: a train whistle", "MUSIC: door", "(sad)", "AMBIENCE: a gunshot", "SFX: 雨"]
    assert {row: found(host, row, own) for row in rows} == dict.fromkeys(rows)


def test_the_authors_sound_wins_unless_it_is_another_sound(host, tmp_path):
    names = [
        "door-close.ogg",
        "door-open.ogg",
        "9__me__heavy-rain.wav",
        "footstep-snow.wav",
        "Music/Theme.mp3",
        "雨.wav",
    ]
    own = listing(folder_of(tmp_path, *names))
    wanted = {
        "SFX: door opens": "door-open.ogg",
        "SFX: the door shuts": "door-close.ogg",
        "SFX: a door slams": "door slam",
        "SFX: rain on the roof": "9__me__heavy-rain.wav",
        "SFX: footsteps in the snow": "footstep-snow.wav",
        "SFX: footsteps": "steps",
        "MUSIC: up": "Music/Theme.mp3",
        "SFX: 雨": "雨.wav",
    }
    assert {row: found(host, row, own) for row in wanted} == wanted
    assert found(host, "SFX: door opens", [sound for sound in own if "open" not in sound.name]) == "door open"


def test_a_sound_is_found_by_meaning(minilm, tmp_path):
    own = listing(folder_of(tmp_path, "toilet_flush.wav", "sword_clash.ogg", "hospital corridor.wav"))
    assert found(minilm, "SFX: blades clash", own) == "sword_clash.ogg"
    assert found(minilm, "AMBIENCE: seashore", own) == "sea"
    assert found(minilm, "MUSIC: creepy", own) in ("mysterious", "tense")


def test_a_folder_is_listed_by_its_names(tmp_path):
    sounds = [
        "DoorSlam_02.WAV",
        "524605__user__heavy-rain.wav",
        "Ambience/Forest/dawn 3.flac",
        "Music/01.m4a",
        "SFX/wind.opus",
    ]
    others = ["._DoorSlam_02.WAV", ".trash/old.wav", "notes.txt", "folder.wav/cover.png"]
    assert listing(folder_of(tmp_path, *sounds, *others)) == [
        Listed(name="524605__user__heavy-rain.wav", own=True, about=("heavy rain",)),
        Listed(name="DoorSlam_02.WAV", own=True, about=("door slam",), use="spot"),
        Listed(name="Ambience/Forest/dawn 3.flac", own=True, about=("dawn", "forest dawn"), use="bed"),
        Listed(name="Music/01.m4a", own=True, about=("music",), use="music"),
        Listed(name="SFX/wind.opus", own=True, about=("wind",)),
    ]
    assert listing(tmp_path / "missing") == []


@pytest.mark.skipif(sys.platform == "win32", reason="Links need privileges on Windows")
def test_a_linked_library_is_listed_once(tmp_path):
    folder_of(tmp_path, "sounds/bell.wav", "library/owl.wav")
    (tmp_path / "sounds/more").symlink_to(tmp_path / "library")
    (tmp_path / "sounds/again").symlink_to(tmp_path / "sounds")
    assert [sound.name for sound in listing(tmp_path / "sounds")] == ["bell.wav", "more/owl.wav"]


def test_credits_add_tags_kind_and_author(tmp_path):
    entries = [
        {
            "file": "Wild/A1.ogg",
            "kind": "ambience",
            "tags": ["forest", "birds"],
            "author": "Ada",
            "license": "CC BY",
        },
        {"file": "gone.ogg", "seconds": 3},
    ]
    (folder_of(tmp_path, "wild/a1.ogg") / "credits.json").write_text(
        json.dumps(entries), encoding="utf-8-sig"
    )
    (sound,) = listing(tmp_path)
    assert {"forest", "birds"} <= set(sound.about)
    assert (sound.use, sound.credit) == ("bed", "Ada, CC BY")


@pytest.mark.parametrize(
    ("text", "cause"),
    [(b"[{", "line 1"), (b"{}", "array"), (b'[{"tags": []}]', "file"), (b"\xff\xfe", "JSON")],
)
def test_broken_credits_are_explained(tmp_path, text, cause):
    (tmp_path / "credits.json").write_bytes(text)
    with pytest.raises(NextleafError, match=rf"credits\.json cannot be used \(.*{cause}"):
        listing(tmp_path)


def test_the_benchmark_counts_every_cue(studio, tmp_path):
    figures = cues(studio, folder_of(tmp_path / "sounds", "dog-bark.wav", "rain.wav"))
    held = figures["held_out"]
    assert figures["own_sounds"] == 2
    assert held["own"] > 0
    assert held["right"] > 3 * (held["wrong"] + held["wrongly_matched"])
    assert held["cues"] == sum(count for name, count in held.items() if name not in ("cues", "own"))
