"""Sound files, bookends, transcripts and stems."""

import io
import itertools

import mutagen
import numpy as np
import pyloudnorm
import pytest
import soundfile
from hypothesis import given, settings
from hypothesis import strategies as st
from listening import RATE, chapters_in, cues_in, decoded, level, lufs_and_peak, probed, speaking, wav
from PIL import Image
from scripted import calls, story_of, tone

from story.bookend import Bookend
from story.errors import NextleafError
from studio.publish.sound.captions import captions
from studio.publish.sound.chapters import Chapter
from studio.publish.sound.programme import Programme
from studio.publish.sound.tags import Tags, tag_mp3

ODD = "“A/B” <i>&amp;</i> ]]> --> =;#\\ 🌿"
SCENES = (
    "SCENE 1: THE PORCH\nBO: Who is it?\nSFX: three knocks\nPIA: Me.",
    "NARRATOR: Later.",
    "BO: The end.",
)


@pytest.fixture
def home(tmp_path):
    return speaking(tmp_path / "home", "en", "zh")


def drama(studio, *scenes, **options):
    story = story_of(studio, *(scenes or SCENES), form="drama", **options)
    assert not studio.render(story, ["voice"], check=False)
    return story


@pytest.mark.parametrize("ending", ["mp3", "m4b"])
def test_a_sound_file_has_tags_a_cover_and_chapters(studio, tmp_path, ending):
    story, path = drama(studio, title=ODD), tmp_path / f"out.{ending}"
    edit, pages = studio.edit(story), [sheet.id for sheet in studio.open(story)]
    edit.set_imprint(author="Ann\x07 Lee", rights="© Ann Lee")
    edit.start_episode(pages[2], "Z")
    edit.name_episode(pages[0], ODD)
    studio.export(story, path)
    found, sound = probed(path), decoded(path)
    tags = found["format"]["tags"]
    assert (tags["title"], tags["album"], tags["artist"]) == (ODD, ODD, "Ann Lee")
    assert "Synthetic voices: tones." in tags["comment"] and "© Ann Lee" in tags["comment"]
    assert [s["width"] for s in found["streams"] if s["disposition"]["attached_pic"]] == [1400]
    (first, start), (second, turn) = chapters_in(path)
    assert (first, start, second) == (ODD, 0, "Z")
    assert level(sound, turn - 0.5, turn - 0.05) < -70 < -30 < level(sound, turn, turn + 0.3)

    studio.export(story, path, episodes=1)
    assert [title for title, _ in chapters_in(path)] == ["SCENE 1: THE PORCH", "Scene 2"]
    studio.export(story, path, episodes=2)
    assert chapters_in(path) == [(f"{ODD}: Episode 2: Z", 0)]
    assert probed(path)["format"]["tags"]["track"] == "2"


def test_an_mp3_holds_hundreds_of_chapters_in_order(tmp_path):
    soundfile.write(path := tmp_path / "long.mp3", np.zeros(4 * RATE), RATE)
    chapters = [Chapter("é🌿"[n % 2] * (1 + n % 7), n / 100, (n + 1) / 100) for n in range(300)]
    Image.new("RGB", (8, 8)).save(cover := io.BytesIO(), "JPEG")
    with path.open("r+b") as file:
        tag_mp3(file, Tags("T", "A", "B", 1, "G", "C", chapters), cover.getvalue())
    assert chapters_in(path) == [(title, start) for title, start, _ in chapters]
    assert sorted(len(each.child_element_ids) for each in mutagen.File(path).tags.getall("CTOC")) == [
        2,
        45,
        255,
    ]


def drums(decay):
    """Clipped noise, whose peaks an encoder raises most."""
    time = np.arange(6 * RATE)
    noise = np.random.default_rng(3).uniform(-4, 4, (len(time), 2))
    return np.clip(noise * np.exp(-(time % 29000) / decay)[:, None], -1, 1)


@pytest.mark.parametrize("ending", ["mp3", "m4b"])
@pytest.mark.parametrize("intro", [drums(1100), tone(300, 6, RATE) / 300], ids=["harsh", "faint"])
def test_loudness_holds_after_encoding_whatever_the_intro(studio, tmp_path, intro, ending):
    story, path = drama(studio, "BO: Hello."), tmp_path / f"out.{ending}"
    studio.edit(story).set_bookend("intro", file=wav(intro), name="intro.wav")
    studio.export(story, path)
    lufs, peak = lufs_and_peak(path)
    assert lufs == pytest.approx(-16, abs=1) and peak <= -1
    assert pyloudnorm.Meter(RATE).integrated_loudness(decoded(path)[: 6 * RATE]) == pytest.approx(
        -16, abs=1.5
    )


def test_loudness_holds_with_real_voices_music_and_effects(tiny, tmp_path):
    story = drama(
        tiny,
        "MUSIC: theme\nAMBIENCE: rain\nNARRATOR: Six ships sank this season.\nSFX: loud thunder\nMARY (angry): Stop that!",
    )
    for ending in ("mp3", "m4b"):
        tiny.export(story, path := tmp_path / f"out.{ending}")
        lufs, peak = lufs_and_peak(path)
        assert lufs == pytest.approx(-16, abs=1) and peak <= -1


def test_bookends_are_made_once_credited_and_undone(studio, home, tmp_path):
    studio.add_sound("bugle.wav", wav(tone(500, 1, RATE)))
    (studio.library.sound_folder / "credits.json").write_text('[{"file": "bugle.wav", "author": "Kim"}]')
    story, path = drama(studio), tmp_path / "out.vtt"
    edit = studio.edit(story)
    edit.set_bookend("intro", words="SFX: bugle\r\nHOST: You are listening to Plums.")
    edit.set_bookend("outro", file=wav(tone(300, 1, RATE)), name="bye.wav")
    studio.export(story, path)
    cues = cues_in(path)
    assert [cue[2:] for cue in (*cues[:2], cues[-1])] == [
        ("", "[bugle]"),
        ("Host", "You are listening to Plums."),
        ("", "[outro]"),
    ]
    assert "bugle.wav: Kim." in path.read_text(encoding="utf-8")
    made = calls(home, "tones"), set((home / "media").rglob("*"))
    studio.export(story, mp3 := tmp_path / "out.mp3")
    assert made == (calls(home, "tones"), set((home / "media").rglob("*")))
    assert [title for title, _ in chapters_in(mp3)][::4] == ["Intro", "Outro"]

    edit.set_bookend("intro")
    assert list(studio.open(story).entries("bookend", Bookend)) == ["outro"]
    assert studio.undo(story).label == "remove the intro"
    assert studio.open(story).entries("bookend", Bookend)["intro"].words.endswith("Plums.")


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"place": "middle", "words": "Hi."}, "not one of"),
        ({"place": "intro", "words": "Hi.", "file": b"x"}, "only one"),
        ({"place": "intro", "file": b"", "name": "a.mp3"}, "a.mp3 holds no sound"),
        ({"place": "intro", "file": wav(np.zeros(RATE))}, "is silent"),
    ],
    ids=["place", "both", "empty", "silent"],
)
def test_a_bad_bookend_is_refused_and_the_old_one_stays(studio, given, message):
    story = story_of(studio, "Hello.")
    studio.edit(story).set_bookend("intro", words="Welcome.")
    with pytest.raises(NextleafError, match=message):
        studio.edit(story).set_bookend(**given)
    assert studio.open(story).entries("bookend", Bookend)["intro"].words == "Welcome."


def test_a_page_with_no_words_is_passed_and_stale_speech_is_refused(studio, tmp_path):
    story = story_of(studio, "* * *", "Bo ran.", "…", "Bo sat.")
    studio.render(story, ["voice"], check=False)
    studio.export(story, path := tmp_path / "out.m4b")
    assert [title for title, _ in chapters_in(path)] == ["Page 2", "Page 4"]
    sheet = studio.open(story)[3]
    studio.edit(story).set_line(sheet.id, sheet.revision.id, sheet.revision.lines[0].id, "Bo stood.")
    for name, format in (("a.mp3", None), ("a.vtt", None), ("a", "podcast"), ("a", "stems")):
        with pytest.raises(NextleafError, match="out of date on pages 4"):
            studio.export(story, tmp_path / name, format)
    assert not list(tmp_path.glob("a*"))
    shown = Programme(studio.publication(story, "mp4"), complete=False, gap=lambda *_: 2)
    assert [round(item.end - item.start) for item in shown.items if not item.media] == [2, 2, 2]
    assert [caption.text for caption in captions(shown)] == ["Bo ran."]


def test_the_transcript_is_timed_to_the_mp3_and_keeps_markup_as_text(studio, tmp_path):
    story = drama(
        studio, "BO (softly): One <b>&amp;</b> --> (pause) two.\nSFX: a door slams\nPIA: Three.", SCENES[1]
    )
    studio.edit(story).set_imprint(rights="a --> b")
    studio.export(story, tmp_path / "out.vtt")
    studio.export(story, tmp_path / "out.mp3")
    cues, sound = cues_in(tmp_path / "out.vtt"), decoded(tmp_path / "out.mp3")
    assert [cue[2:] for cue in cues] == [
        ("Bo", "One <b>&amp;</b> --> two."),
        ("", "[a door slams]"),
        ("Pia", "Three."),
        ("Narrator", "Later."),
    ]
    assert all(level(sound, start, start + 0.1) > -35 for start, *_ in cues)
    assert level(sound, cues[-1][0] - 0.5, cues[-1][0] - 0.15) < -70


WORDS = st.sampled_from(
    [
        "Mr.",
        "a",
        "harbour",
        "Yes!",
        "so,",
        "“",
        "‘no’",
        "—",
        "1987",
        "<i>",
        "🌿",
        "x" * 50,
    ]
)


def test_captions_are_short_in_order_and_hold_every_printed_character(studio):
    @settings(max_examples=10)
    @given(st.lists(WORDS, min_size=20, max_size=60))
    def check(words):
        text = f"{' '.join(words)} {'and so the long day went on ' * len(words)}"
        story = drama(studio, f"BO: {text}")
        found = list(captions(Programme(studio.publication(story, "vtt"))))
        assert "".join("".join(row for each in found for row in each.rows).split()) == "".join(text.split())
        assert all(len(each.text) <= 80 and len(each.rows) <= 2 and each.start < each.end for each in found)
        assert all(a.end <= b.start for a, b in itertools.pairwise(found))

    check()


def test_chinese_is_cut_at_its_own_stops(studio):
    sentences = [
        "我们站在桥上，看着那条旧船慢慢地顺流而下，一直漂到很远的地方。",
        "忽然一条大鱼跳了起来，弟弟高兴得大叫！",
    ]
    story = drama(studio, f"小明：{''.join(sentences)}", language="zh")
    found = list(captions(Programme(studio.publication(story, "vtt"))))
    assert [(each.speaker, each.text) for each in found] == [("小明", text) for text in sentences]
    assert [len(each.rows) for each in found] == [2, 1]


def test_stems_line_up_and_sum_to_the_master(studio, tmp_path):
    story = drama(
        studio, "AMBIENCE: rain\nBO (echo): Hello.\nSFX: loud thunder\nPIA: Hi.", "NARRATOR: Later."
    )
    edit, cast = studio.edit(story), studio.open(story).cast
    edit.set_character(cast.named("Pia").id, name="sound")
    edit.set_bookend("intro", words="CON: Welcome.")
    edit.set_bookend("outro", file=wav(tone(300, 1, RATE)))
    studio.render(story, ["voice"], check=False)
    studio.export(story, folder := tmp_path / "stems", "stems")
    studio.export(story, tmp_path / "master.flac")
    studio.export(story, tmp_path / "master.vtt")
    stems = {path.stem: soundfile.read(path)[0] for path in folder.glob("*.flac")}
    assert set(stems) == {"Narrator", "Sound", "Bo", "sound 2", "_Con"}
    assert np.abs(sum(stems.values()) - soundfile.read(tmp_path / "master.flac")[0]).max() < 1e-3
    start = next(cue[0] for cue in cues_in(tmp_path / "master.vtt") if cue[2] == "Bo")
    assert {name for name, each in stems.items() if level(each, start, start + 0.1) > -90} == {"Bo", "Sound"}
    assert "Synthetic voices" in (folder / "Credits.txt").read_text(encoding="utf-8")

    edit.set_bookend("intro")
    assert "These files in the folder are no part of this mix: _Con.flac." in studio.export(
        story, folder, "stems"
    )


def test_previews_run_no_model_and_need_nothing_made(studio, home):
    def previews():
        publications = {name: studio.publication(story, name) for name in ("m4b", "podcast", "stems", "vtt")}
        return {name: p.format.function(p.format.previewer)(p) for name, p in publications.items()}

    story = story_of(studio, *SCENES, form="drama")
    studio.edit(story).set_bookend("intro", words="HOST: Welcome.")
    before = previews()
    assert not calls(home, "tones") and not any(each.audio for each in before.values())
    assert before["m4b"].text.splitlines()[1:3] == ["Intro", "SCENE 1: THE PORCH"]
    assert before["podcast"].pictures and "Host.flac" in before["stems"].text
    studio.render(story, ["voice"], check=False)
    after = previews()
    assert {each.audio for each in after.values()} == {studio.open(story)[0].track.audio.take.media}
    assert "<v Bo>Who is it?" in after["vtt"].text
