# ruff: noqa: F811
"""The EPUB, as epubcheck and Chromium read it."""

import shutil
import subprocess
import zipfile
from itertools import count, pairwise
from types import SimpleNamespace

import pytest
import soundfile
from books import HOSTILE, PRINTED, SCRIPT, any_shapes, browser, novel, page, squeezed  # noqa: F401
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree
from scripted import story_of, texts

from pipelines.sound.spoken import spoken_words
from pipelines.writing.page import own_page
from story.cast import Cast
from story.story import Story
from studio.publish.books import epub
from studio.publish.setting.measure import ems, line_starts
from studio.publish.setting.paragraphs import paragraphs


class Unpacked:
    def __init__(self, studio, story, folder, **options):
        self.file, self.folder = folder / "book.epub", folder / "unpacked/EPUB"
        studio.export(story, self.file, **options)
        shutil.rmtree(self.folder, ignore_errors=True)
        zipfile.ZipFile(self.file).extractall(self.folder.parent)
        self.package = self.read("package.opf")
        spine = [item.get("idref") for item in self.package.iter("{*}itemref")]
        self.pages = [f"{name}.xhtml" for name in spine[1:]]

    def read(self, name):
        return etree.parse(self.folder / name)

    def meta(self, name):
        return [each.text for each in self.package.iter("{*}meta") if each.get("property") == name]

    def text(self):
        """Of the story: without the credits or the pages' numbers."""
        leaves = [self.read(name) for name in self.pages]
        rows = [
            row
            for leaf in leaves
            if leaf.find(".//*[@class='folio']") is not None
            for row in leaf.iter("{*}p", "{*}h2")
        ]
        return squeezed("".join(text for row in rows for text in row.itertext()))

    def clips(self):
        """In the order of playing: what is lit, the sound file, and the seconds in it."""
        for name in self.pages:
            if (overlay := self.folder / name.replace("xhtml", "smil")).exists():
                targets = {f"{name}#{each.get('id')}": each for each in self.read(name).iter()}
                for text, audio in etree.parse(overlay).iter("{*}par"):
                    target = targets[text.get("src")]
                    times = (float(audio.get(edge).removesuffix("s")) for edge in ("clipBegin", "clipEnd"))
                    yield target.text or target.get("alt"), audio.get("src"), *times

    def check(self):
        # Debian's command is the jar itself.
        command = [
            "java",
            "-XX:TieredStopAtLevel=1",
            "-jar",
            shutil.which("epubcheck"),
            "--failonwarnings",
            self.file,
        ]
        done = subprocess.run(command, capture_output=True, text=True)
        assert done.returncode == 0 and "0 errors / 0 warnings" in done.stdout, done.stderr

    def overflowing(self, page):
        def spills(name):
            page.goto((self.folder / name).as_uri())
            return page.evaluate("""() => [...document.querySelectorAll('.leaf, .words')].some(
                box => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth)""")

        return list(filter(spills, self.pages))


def test_a_picture_book_is_read_aloud_word_by_word(studio, tmp_path):
    story = any_shapes(studio, tmp_path)
    studio.render(story, check=False)
    book = Unpacked(studio, story, tmp_path)
    book.check()
    clips = list(book.clips())
    assert [clip[0] for clip in clips] == ["Up", "it", "went.", "A red field", "On", "it", "ran."]
    sheet = studio.open(story)[0]
    starts = [start for _, _, start, _ in sheet.track.timed_words(sheet.revision.lines[0])]
    assert [clip[2] for clip in clips[:3]] == [0, *starts[1:]]
    assert clips[2][3] == pytest.approx(soundfile.info(book.folder / clips[2][1]).duration, abs=0.03)
    assert "synchronizedAudioText" in book.meta("schema:accessibilityFeature")
    # One picture has no description.
    assert book.meta("schema:accessModeSufficient") == ["textual,visual"]
    assert "alternativeText" not in book.meta("schema:accessibilityFeature")
    assert "Synthetic voices: tones" in "".join(book.read(book.pages[-1]).getroot().itertext())


def test_a_long_scene_goes_on_over_pages_with_its_sound_in_step(studio, tmp_path, page):
    story = story_of(studio, SCRIPT, "PIA: The end.", form="drama")
    studio.render(story, only=["voice"], check=False)
    book = Unpacked(studio, story, tmp_path)
    book.check()
    assert len(book.pages) > 3 and book.overflowing(page) == []
    assert book.text() == squeezed("".join(texts(studio, story)))
    clips = list(book.clips())
    scene = [clip for clip in clips if clip[1] == "sound/1.mp3"]
    assert "a door creaks" in [clip[0] for clip in scene] and all(
        one[3] == following[2] for one, following in pairwise(scene)
    )
    spans = studio.open(story)[0].track.spans
    assert [begin for word, _, begin, _ in scene if word == "Wave"] == [
        span.words[0][0] for span in spans if span.words
    ]
    total, *each = (
        sum(float(part) * 60**n for n, part in enumerate(reversed(clock.split(":"))))
        for clock in book.meta("media:duration")
    )
    assert total == pytest.approx(sum(each)) == sum(end - begin for _, _, begin, end in clips)
    assert "unknownSoundHazard" in book.meta("schema:accessibilityHazard")


def test_a_novel_with_no_speech_claims_none_and_keeps_its_identifier(studio, tmp_path, page):
    story = novel(studio, tmp_path)
    book = Unpacked(studio, story, tmp_path)
    book.check()
    assert book.text() == squeezed("".join(texts(studio, story))) and book.overflowing(page) == []
    assert book.meta("schema:accessMode") == ["textual"] and book.meta("media:duration") == []
    contents, pages, _ = (list(nav.iter("{*}a")) for nav in book.read("nav.xhtml").iter("{*}nav"))
    assert [book.read(link.get("href")).findtext(".//{*}h1") for link in contents] == [
        "Chapter 1",
        "Chapter 2",
        "Chapter 3",
        "Rain",
    ]
    assert [link.get("href") for link in pages] == book.pages
    first, again, part = (
        Unpacked(studio, story, tmp_path, episodes=episodes).package.findtext(".//{*}identifier")
        for episodes in (None, None, 2)
    )
    assert first == again != part


def test_hostile_text_stays_text_and_on_its_page(studio, tmp_path, page):
    pages = [
        HOSTILE,
        "W" * 700,
        "🐐 " * 150,
        "鸡和千足虫是好朋友" * 60,
        "சாந்தி சிரிக்கவில்லை " * 40,
        "a\n" * 25,
        *["Hi."] * 2,
    ]
    story = story_of(studio, *pages, title=HOSTILE)
    studio.edit(story).set_imprint(
        author=HOSTILE, illustrator=HOSTILE, description=HOSTILE, rights="Thanks to all.\n" * 50
    )
    studio.render(story, check=False)
    book = Unpacked(studio, story, tmp_path)
    book.check()
    assert book.package.findtext(".//{*}title").strip() == PRINTED
    assert book.text() == squeezed("".join(pages).replace(HOSTILE, PRINTED))
    assert book.overflowing(page) == []


def test_stale_speech_is_not_played_under_new_words(studio, tmp_path):
    story = story_of(studio, "One two.", "Three four.")
    studio.render(story, only=["voice"], check=False)
    sheet = studio.open(story)[0]
    studio.edit(story).set_text(sheet.id, sheet.revision.id, "Five six.")
    book = Unpacked(studio, story, tmp_path)
    assert [clip[0] for clip in book.clips()] == ["Three", "four."]
    assert "some pages" in book.meta("schema:accessibilitySummary")[0]


def test_the_preview_needs_nothing_rendered(studio, page):
    page.set_content(epub.preview(studio.publication(story_of(studio, "One.", HOSTILE), "epub")).html)
    assert [text.strip() for text in page.locator(".leaf p").all_text_contents()] == ["One.", PRINTED]


@given(st.text("aW 鸡。“க\u0bbf\u0301", max_size=200), st.floats(3, 40))
def test_no_line_is_wider_than_its_column(text, column):
    starts = line_starts(text, column)
    assert starts == sorted(set(starts))
    assert all(
        ems(text[start:end].rstrip()) <= column + 1e-9 for start, end in pairwise([*starts, len(text)])
    )


_BITS = [
    "BO: ",
    "SFX: ",
    "PIA\n",
    "Hi",
    " there. ",
    "“No,” ",
    "(softly)",
    "$3.50\nmillion",
    "\n",
    "\n\n",
    " ",
    "* * *",
    "鸡，",
    "\t",
]


@given(
    st.lists(st.sampled_from(_BITS), max_size=14).map("".join).filter(str.strip),
    st.sampled_from(["book", "drama"]),
)
def test_paragraphs_hold_every_character_once_and_their_times_in_order(text, form):
    revision = own_page(Story(id="s", title="T", form=form), text, "", Cast(), None).revision
    clock = count()

    def timed_words(line):
        return [(word.start, word.end, now := next(clock), now + 1) for word in spoken_words(line)]

    found = paragraphs(
        SimpleNamespace(revision=revision, track=SimpleNamespace(timed_words=timed_words, spans=())),
        timed=True,
    )
    assert squeezed("".join(each.text for each in found)) == squeezed(text)
    assert all(each.text.strip() and "\n" not in each.text for each in found)
    times = [time for each in found for piece in each.pieces for time in piece.heard or ()]
    assert times == sorted(times)
