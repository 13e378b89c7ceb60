"""The MP4, as FFmpeg's own programs read it."""

import io
import json
import re
import subprocess

import av
import numpy as np
import pytest
import scripted
from PIL import Image
from scripted import story_of

from story.errors import Cancelled
from studio.api import Studio
from studio.publish.video.film import preview, write_video
from studio.publish.video.frames import Frames

TITLE = 'Pia’s "jar" </b> ]]> =;#\\ $x$'
PAGES = ('Pia found a jar. "It is #empty *and* <i>," said Bo.', "Bo ran home.", "The end came.")


def ffmpeg(program, *arguments):
    done = subprocess.run(
        [program, *map(str, arguments)], capture_output=True, check=True, stdin=subprocess.DEVNULL
    )
    return done.stdout.decode(), done.stderr.decode()


def probe(path):
    return json.loads(
        ffmpeg("ffprobe", "-show_streams", "-show_chapters", "-show_format", "-of", "json", path)[0]
    )


def subtitles(path):
    with av.open(path) as container:
        texts = (
            (float(p.pts * p.time_base), bytes(p)[2:].decode())
            for p in container.demux(subtitles=0)
            if p.size
        )
        return [(start, text) for start, text in texts if text]


def pen(pixels):
    """The highlighter's pixels."""
    return np.abs(pixels.astype(int) - (255, 217, 108)).max(axis=2) < 25


def lit_from(path):
    """When each word lights up."""
    starts, before = [], np.zeros((1, 1), bool)
    with av.open(path) as container:
        for frame in container.decode(video=0):
            now = pen(frame.to_ndarray(format="rgb24")[::3, ::3])
            starts += [frame.time] * int((now & ~before).sum() > 40)
            before = now
    return starts


def heard_from(path):
    """When each of the scripted voice's swells is at its loudest."""
    sound = subprocess.check_output(
        ["ffmpeg", "-nostdin", "-v", "error", "-i", path, *("-ac", "1", "-ar", "8000", "-f", "f32le", "-")]
    )
    samples = np.frombuffer(sound, np.float32)
    loud = np.abs(samples[: len(samples) // 80 * 80]).reshape(-1, 80).max(axis=1) > 0.05
    return np.flatnonzero(np.diff(loud)).reshape(-1, 2).mean(axis=1) / 100


@pytest.fixture(scope="module")
def author(tmp_path_factory):
    voices = [{"name": name, "sex": "female", "language": "any"} for name in ("alto", "treble")]
    slow = {"like": "tones", "voices": voices, "settings": {"seconds": 2}}
    with Studio(
        scripted.library(tmp_path_factory.mktemp("home"), {"slow": slow}, speech=["slow"]), "quick"
    ) as studio:
        yield studio


def voiced(studio, *pages, only=("voice",), **options):
    story = story_of(studio, *pages, **options)
    assert studio.render(story, only, check=False) == []
    return story


@pytest.fixture(scope="module")
def book(author):
    story = voiced(author, *PAGES, only=("voice", "picture"), title=TITLE)
    author.export(story, path := author.settings.home / "book.mp4")
    return story, path


def test_it_has_what_any_player_takes(book):
    found, data = probe(book[1]), book[1].read_bytes()
    video, sound, words = found["streams"][:3]
    assert [video[field] for field in ("codec_name", "pix_fmt", "width", "height")] == [
        "h264",
        "yuv420p",
        1280,
        720,
    ]
    assert (sound["codec_name"], words["codec_name"], words["tags"]["language"]) == ("aac", "mov_text", "eng")
    assert not words["disposition"]["default"]
    assert data.index(b"moov") < data.index(b"mdat")
    assert float(video["duration"]) == pytest.approx(float(sound["duration"]), abs=0.06)
    assert [each["tags"]["title"] for each in found["chapters"]] == ["Page 1", "Page 2", "Page 3", "Credits"]
    assert found["format"]["tags"]["title"] == TITLE
    assert "Synthetic voices" in found["format"]["tags"]["comment"]
    assert " ".join(text for _, text in subtitles(book[1])).split() == " ".join(PAGES).split()


def test_loudness_holds_after_encoding(book):
    report = ffmpeg("ffmpeg", "-i", book[1], "-vn", "-af", "ebur128=peak=true", "-f", "null", "-")[1]
    level, peak = (float(re.findall(rf"{name}: +(-?[\d.]+)", report)[-1]) for name in ("I", "Peak"))
    assert abs(level + 16) <= 1 and peak <= -1


def test_picture_sound_and_subtitles_stay_in_step(author, tmp_path):
    story = voiced(author, *["Yes."] * 14)
    author.export(story, path := tmp_path / "long.mp4")
    ((*_, start, end),) = (sheet := author.open(story)[0]).track.timed_words(sheet.revision.lines[0])
    said = heard_from(path) - (end - start) / 2
    assert len(said) == 14
    assert lit_from(path) == pytest.approx(said, abs=0.08)
    assert [start for start, _ in subtitles(path)] == pytest.approx(said, abs=0.08)


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "One two three four five six seven eight nine ten eleven twelve " * 26 + "end."),
        ("hi", "मुर्गी और कनखजूरा दोस्त थे " * 50 + "।"),
        ("zh", "鸡和千足虫是好朋友但是它们又互相竞争有一天它们决定进行一场足球比赛，" * 14),
    ],
    ids=["en", "hi", "zh"],
)
def test_a_long_page_runs_on_and_each_word_has_its_place(author, language, text):
    story = voiced(author, text, language=language)
    (sheet,) = (publication := author.publication(story, "mp4")).sheets
    frames = Frames(publication).of(sheet)
    lit = [word for frame in frames for word in frame.words]
    timed = [word for line in sheet.revision.lines for word in sheet.track.timed_words(line)]
    assert len(frames) > 1 and all(frame.words for frame in frames)
    assert {start for *_, start, _ in timed} <= {word.start for word in lit}
    assert [word.start for word in lit] == sorted(word.start for word in lit)
    for frame in frames:
        unlit = (frame.pixels.max(axis=2) < 90)[:-70]
        for word in frame.words:
            assert unlit[word.box][word.patch].any()
        ink = unlit.sum()
        for word in frame.words:
            unlit[word.box][word.patch] = False
        assert unlit.sum() < 0.02 * ink


def test_a_drama_names_its_speakers_and_never_plays_stale_words(author, tmp_path):
    story = voiced(author, "PIA: Who is it?\nBO: Only me.", "PIA: Go away.", form="drama")
    second = author.open(story)[1]
    author.edit(story).set_text(second.id, second.revision.id, "PIA: Come in.")
    author.export(story, path := tmp_path / "drama.mp4")
    assert [text for _, text in subtitles(path)] == ["Pia: Who is it?", "Bo: Only me."]
    assert len(heard_from(path)) == 2
    assert [each["tags"]["title"] for each in probe(path)["chapters"]] == ["Scene 1", "Scene 2", "Credits"]


def test_a_story_with_nothing_made_has_a_preview_and_a_silent_video(author, tmp_path):
    story = story_of(author, "Pia slept.")
    title, page = (
        Image.open(io.BytesIO(each)) for each in preview(author.publication(story, "mp4")).pictures
    )
    assert title.size == page.size == (1280, 720) and page.convert("L").getextrema()[0] < 90
    author.export(story, path := tmp_path / "silent.mp4")
    found = probe(path)
    assert float(found["format"]["duration"]) > 10
    assert [each["codec_type"] for each in found["streams"]] == ["video", "data"]


def test_stopping_leaves_nothing_behind(author, book):
    publication, before = author.publication(book[0], "mp4"), set(author.settings.home.iterdir())
    publication.shift.cancelled = lambda: True
    with pytest.raises(Cancelled):
        write_video(publication, io.BytesIO())
    assert set(author.settings.home.iterdir()) == before
