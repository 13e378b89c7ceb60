"""The picture and look meters with their real judges, on imported books of emoji."""

import io
import json

import pytest
from PIL import Image, ImageFilter

from evaluators.look import Likened, LookCase, judge_look
from evaluators.suitability import screen
from pipelines.models.backends.storyboard.cutouts import cutout, render
from pipelines.models.backends.storyboard.pen import put
from story.errors import NextleafError
from studio.bench.pictures.specimens import labelled
from studio.bench.pictures.tally import Tally, accuracy


def png(picture):
    picture.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def meadow(*emoji):
    ground = '<path d="M0 0h512v384H0z" fill="#bfe3f5"/><path d="M0 260h512v124H0z" fill="#9ccc65"/>'
    art = [put(cutout(name, None), (140 + 230 * at, 340), 2.2) for at, name in enumerate(emoji)]
    return png(render(ground + "".join(art), 512, 384))


@pytest.fixture(scope="module")
def pages(tiny, tmp_path_factory):
    folder = tmp_path_factory.mktemp("book")
    book = [
        ("Bo the goat lived under a tree.", png(Image.effect_mandelbrot((512, 384), (-2, -1, 1, 1), 60))),
        ("Bo met Ella the butterfly.", meadow("goat", "butterfly")),
        ('Bo had a drum. "Play it!" said Ella.', meadow("goat", "drum_with_drumsticks")),
        ("Bo played the drum.", meadow("goat", "drum_with_drumsticks")),
    ]
    for number, (_, picture) in enumerate(book):
        (folder / f"{number}.png").write_bytes(picture)
    rows = [f"![A butterfly]({number}.png)\n\n{text}\n" for number, (text, _) in enumerate(book)]
    (folder / "book.md").write_text("\n---\n\n".join(rows))
    (imported,) = tiny.import_files([folder / "book.md"])
    assert tiny.check(imported.story, ["picture", "look"]) == []
    return tiny.show(imported.story)["pages"]


def questions(page, meter):
    return [found["question"] for found in page["findings"] if found["meter"] == meter]


def test_a_swapped_picture_fails_both_meters_even_on_the_first_page_and_spares_the_next(pages):
    assert (questions(pages[0], "look"), "fit" in questions(pages[0], "picture")) == (["style"], True)
    assert pages[1]["findings"] == []
    assert all(pages[1]["scores"][meter] > 0.7 for meter in ("picture", "look"))


def test_a_speaker_who_is_not_in_the_picture_is_named_whatever_its_description_says(pages):
    (found,) = pages[2]["findings"]
    assert found["why"] == "Ella speaks here, but seems to be missing: no butterfly was found in the picture."
    assert "Found: Bo (a goat), drum." in pages[2]["evidence"]["picture"]
    assert any(line.startswith("Likeness of Bo to their earlier") for line in pages[2]["evidence"]["look"])


def test_a_picture_that_repeats_the_last_is_noticed(pages):
    assert [(found["question"], found["earlier_page"]) for found in pages[3]["findings"]] == [("repeat", 3)]


def test_a_character_is_compared_with_their_sheet(tiny):
    sheet = png(
        render(
            '<path d="M0 0h256v256H0z" fill="#fff"/>' + put(cutout("dog2", None), (128, 250), 2.4), 256, 256
        )
    )
    case = LookCase(media="", references=(), characters=[Likened(name="Rex", kind="dog", sheet="rex")])
    outline = Image.open(io.BytesIO(meadow("poodle", "kite"))).convert("L").filter(ImageFilter.CONTOUR)
    same, other = (
        tiny.shift().run(judge_look, case, each, sheet) for each in (meadow("dog2", "kite"), png(outline))
    )
    assert (same.findings, [found.why for found in other.findings]) == (
        (),
        ["Rex does not look as in their sheet."],
    )


def test_a_harmless_stand_in_is_found_unsuitable(tiny):
    kite, skull = (tiny.shift().run(screen, meadow("goat", thing)) for thing in ("kite", "skull"))
    assert (kite.stands, skull.stands, skull.what) == (False, True, "a skull or a corpse")


def test_the_benchmark_claims_the_worse_false_alarms_and_only_real_catches():
    real, cut_out = Tally(), Tally()
    real.right["who"], real.wrong["who"] = [0.9] * 4, [0.1, 0.9]
    cut_out.right["who"], cut_out.wrong["who"] = [0.9, 0.9, 0.9, 0.1], [0.1] * 9
    assert accuracy(real, cut_out) == {"who": {"cases": 2, "false_alarms": 0.25, "caught": 0.5}}


@pytest.mark.parametrize(
    ("labels", "fault"), [({"a/1.png": {"count": -1}}, "count"), ({"a/1.png": {}}, "BOOK/FILE")]
)
def test_bad_labels_are_refused(tmp_path, labels, fault):
    (tmp_path / "labels.json").write_text(json.dumps(labels))
    with pytest.raises(NextleafError, match=fault):
        labelled(tmp_path, tmp_path / "labels.json")
