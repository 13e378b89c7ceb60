"""What a reader who cannot see a picture is told."""

import zipfile

import pytest
import scripted
from books import any_shapes, imported
from command_line import command_line
from scripted import calls, story_of
from test_picture_takes import GREEN, RED, drawn, plain

from pipelines.pictures.description import composed
from story.cast import Cast, Character
from story.description import Depicted, Depiction
from story.errors import NextleafError
from story.plan import Plan
from studio.api import Studio

BO, PIA = Character(id="b", name="Bo", kind="goat", look="small white"), Character(id="p", name="Pia")


@pytest.fixture(scope="module")
def studio(tmp_path_factory):
    with Studio(scripted.retouching(tmp_path_factory.mktemp("descriptions") / "home"), "quick") as studio:
        yield studio


def told(studio, story):
    page = studio.show(story)["pages"][0]
    return page["description"], page["described_by"], page["description_outdated"]


@pytest.mark.parametrize(
    ("figures", "plan", "wanted"),
    [
        (
            [
                Depicted(character=BO, emotion="sad", holding=("red kite",)),
                Depicted(character=PIA, emotion="sad"),
            ],
            Plan(place="beach", time="night", weather="rain", things=("red kite", "umbrella", "plums")),
            "Bo (a small white goat) and Pia on a beach at night. Bo and Pia look sad. Bo holds a red kite. "
            "Nearby: an umbrella and plums. It is raining.",
        ),
        ([Depicted(character=PIA)], Plan(place="home", scene="She skips"), "Pia at home. She skips."),
        ([], Plan(place="Under the old oak", things=("milk",)), "Milk under the old oak."),
        ([], Plan(), ""),
    ],
)
def test_it_is_composed_in_plain_sentences(figures, plan, wanted):
    assert composed(Depiction(figures=figures, plan=plan), Cast()) == wanted


def test_it_tells_what_was_drawn_and_not_the_words(studio):
    story, page = drawn(studio)

    def replan(**fields):
        studio.edit(story).set_plan(page, studio.open(story)[0].revision.id, **fields)

    assert told(studio, story) == ("Bo (a goat) on a beach.", "plan", False)
    replan(time="night")
    studio.edit(story).set_character(next(iter(studio.open(story).cast)).id, name="Billy")
    assert told(studio, story)[0] == "Billy (a goat) on a beach."
    replan(scene="A goat in the surf")
    studio.render(story, ["picture"], check=False)
    assert told(studio, story)[0] == "A goat in the surf"


def test_the_authors_words_stay_and_are_flagged_for_another_picture(studio, tmp_path):
    story, page = drawn(studio)
    edit, first = studio.edit(story), studio.open(story)[0].picture.take.id
    edit.describe_picture(page, "Bo leaps.")
    edit.upload_picture(page, plain(RED))
    assert told(studio, story) == ("Bo leaps.", "author", True)
    assert "earlier picture: 1." in " ".join(map(str, studio.review(story, "epub")))
    run = command_line(studio.settings.home, story)
    with pytest.raises(NextleafError, match="keeps your own description"):
        run("describe", 1, "--ask-writer")
    assert not run("describe", 1, "--still-fits", "--json")["description_outdated"]
    edit.describe_picture(page, "All red.")
    edit.choose_picture(page, first)
    assert told(studio, story) == ("Bo leaps.", "author", False)
    edit.describe_picture(page, "")
    assert told(studio, story) == ("Bo (a goat) on a beach.", "plan", False)


def test_a_writer_that_sees_describes_an_upload(studio):
    story = story_of(studio, "Bo ran.")
    studio.edit(story).upload_picture(studio.open(story)[0].id, plain(GREEN))
    assert told(studio, story) == (None, None, False)
    command_line(studio.settings.home, story)("describe", 1, "--ask-writer")
    assert told(studio, story) == ("Something happens next.", "writer", False)
    assert calls(studio.settings.home, "parrot")[-1]["picture"]


def test_a_manuscripts_descriptions_stay_with_their_pictures(studio, tmp_path):
    text = "![A hen](0.png)\n\n![A fox](1.png)\n\nThey met.\n\n---\n\nThe end."
    story = imported(studio, tmp_path, text, [(40, 30)] * 2)
    sheet, pictures = studio.open(story)[0], studio.pictures(story)
    studio.edit(story).set_plan(sheet.id, sheet.revision.id, scene="A barn")
    assert [take["description"] for take in pictures.takes(sheet.id)] == ["A hen", "A fox"]
    pictures.change(sheet.id, "make it blue")
    assert told(studio, story) == ("A hen", "manuscript", True)
    studio.undo(story)
    studio.edit(story).describe_picture(sheet.id, "My hen")
    imported(studio, tmp_path, text.replace("A ", "One "), into=story)
    assert [take["description"] for take in pictures.takes(sheet.id)[:2]] == ["My hen", "One fox"]


def test_it_reaches_every_book(studio, tmp_path):
    story = any_shapes(studio, tmp_path)
    assert "cannot see: 3." in " ".join(studio.export(story, tmp_path / "a.html"))
    for sheet in studio.open(story):
        studio.edit(story).describe_picture(sheet.id, "A <long> stripe")
    for ending in ("html", "epub", "zip", "pdf"):
        assert "cannot see" not in " ".join(studio.export(story, tmp_path / f"a.{ending}"))
    wanted = b'alt="A &lt;long&gt; stripe"'
    assert wanted in (tmp_path / "a.html").read_bytes()
    for packed in (zipfile.ZipFile(tmp_path / name) for name in ("a.epub", "a.zip")):
        assert any(wanted in packed.read(name) for name in packed.namelist())
    (back,) = studio.import_files([tmp_path / "a.pdf"])
    assert "A <long> stripe" in [page["description"] for page in studio.show(back.story)["pages"]]
