"""Sheets, the style and prompts, and what each picture is drawn from."""

import io
import zipfile
from itertools import count
from pathlib import Path

import numpy as np
import pytest
import scripted
from command_line import command_line
from PIL import Image
from safetensors.numpy import save
from scripted import calls, story_of

from story.errors import NextleafError
from story.take import Provenance, Take
from studio import drafting
from studio.api import Studio
from studio.looks.composing import for_page
from studio.looks.references import wanted

HAT = (
    "Bo stood in the meadow.",
    "Bo ran in the meadow.",
    "Bo lost his hat in the meadow.",
    "Bo sat in the meadow.",
)
LORA = save({"unet.to_q.lora_A.weight": np.ones((2, 2), np.float32)})
_titles = count()


@pytest.fixture(scope="module")
def studio(tmp_path_factory):
    with Studio(scripted.copying_library(tmp_path_factory.mktemp("looks")), "quick") as studio:
        yield studio


def png(colour="red", size=(200, 100)):
    Image.new("RGB", size, colour).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


class Story:
    def __init__(self, studio, *pages):
        self.studio = studio
        self.id = story_of(
            studio, *pages, title=f"Hat {next(_titles)}", premise="Bo is a goat. Pia is a girl."
        )
        self.edit, self.sheets = studio.edit(self.id), studio.sheets(self.id)
        self.bo, self.pages = self.sheets.called("Bo"), [sheet.id for sheet in self.book]
        self.edit.set_look(self.bo, words="small, with a red hat")

    @property
    def book(self):
        return self.studio.open(self.id)

    @property
    def stale(self):
        return [sheet.number for sheet in self.book if sheet.picture.stale]

    def looks(self):
        return [sheet.appearance.characters[0].look for sheet in self.book]

    def drawn(self, work=None):
        """What the illustrator is given meanwhile."""
        before = len(calls(self.studio.settings.home, "copyist"))
        assert not (work() if work else self.studio.render(self.id, ["picture"], check=False))
        return [call for call in calls(self.studio.settings.home, "copyist")[before:] if call != "load"]

    def reference(self, number, subject=None):
        return Path(self.sheets.of(subject or self.bo, number)["picture"]).stem

    def picture(self, number):
        return Path(self.book[number - 1].picture.take.media).stem

    def reword(self, number, text):
        sheet = self.book[number - 1]
        self.edit.set_text(sheet.id, sheet.revision.id, text)


def given(call, of):
    return [media for kind, media in call["references"] if kind == of]


def test_a_lost_hat_changes_later_pictures_and_their_reference(studio):
    story = Story(studio, *HAT)
    portrait, *others = story.drawn()
    pages = [call for call in others if given(call, "character")]
    (alteration,) = [call["altering"] for call in others if call["altering"] and "goat" in call["prompt"]]
    hatted, bare = story.reference(2), story.reference(3)
    assert "red hat" in portrait["prompt"] and hatted != bare
    assert alteration[0].startswith("Remove the hat.") and alteration[1] == hatted
    assert [call["looks"]["Bo"] for call in pages] == [*["small, with a red hat"] * 2, *["small"] * 2]
    assert [given(call, "character") for call in pages] == [[hatted], [hatted], [bare], [bare]]
    # The picture in which he still has it is not followed.
    assert [given(call, "previous") for call in pages] == [[], [story.picture(1)], [], [story.picture(3)]]
    assert {tuple(given(call, "place")) for call in pages} == {
        (story.reference(1, story.sheets.called("meadow")),)
    }
    assert (story.stale, story.drawn()) == ([], [])

    story.reword(2, "Bo's hat blew away in the meadow.")
    assert len(story.drawn()) == 1 and story.looks() == ["small, with a red hat", *["small"] * 3]


def test_an_earlier_edit_stales_the_pictures_that_it_reaches_and_undo_returns_them(studio):
    story = Story(studio, "Bo stood.", "Bo ran.", "Pia sang alone on the beach.", "Bo sat.")
    story.drawn()
    studio.ripple(story.id)
    story.reword(2, "Bo lost his hat.")
    studio.check(story.id, [])
    assert story.stale == [2, 4]
    assert [(each.number, each.why) for each in studio.ripple(story.id).stale] == [
        (4, "Bo is now a small goat.")
    ]
    studio.undo(story.id)
    assert story.stale == []


def test_a_new_page_is_drawn_once_with_what_it_tells(studio):
    story = Story(studio, "Bo stood.")
    story.drawn()
    # The profile has no judges, which is all that is reported.
    words = "Bo lost his hat. Bo picked up a blue kite."
    drawn = story.drawn(
        lambda: [why for why in studio.next(story.id, words=words) if "profile has no" not in why]
    )
    (page,) = [call for call in drawn if given(call, "character")]
    assert (page["looks"], page["holding"], story.stale) == ({"Bo": "small"}, ["blue kite"], [])


def test_a_thing_is_drawn_as_the_story_last_left_it(studio):
    story = Story(studio, "Bo found a red kite.", "Bo painted the kite blue.", "Bo flew the kite.")
    studio.check(story.id, [])
    requests = [for_page(sheet, []).words for sheet in story.book]
    assert [(each.plan.things, each.figures[0].holding) for each in requests] == [
        ((kite,), (kite,)) for kite in ("red kite", "blue kite", "blue kite")
    ]


def test_a_hat_is_in_view_only_while_it_is_off(studio):
    story = Story(studio, "The wind blew Bo's hat away.", "Bo found his hat.")
    studio.check(story.id, [])
    assert [for_page(sheet, []).words.plan.things for sheet in story.book] == [("red hat",), ()]


def test_a_retake_stales_no_later_page_but_is_in_its_recipe(studio):
    story = Story(studio, *HAT[:2])
    story.drawn()
    before = story.book[1].picture.take
    story.drawn(lambda: studio.redraw(story.id, story.pages[0]))
    assert (story.stale, story.drawn()) == ([], [])
    _, inputs = for_page(story.book[1], ["references", "instruction", "lora"]).loaded(story.book)
    assert before.but(inputs=inputs).recipe != before.recipe


def test_a_picture_from_before_there_were_sheets_stays(studio):
    story = Story(studio, *HAT[2:])
    for sheet in story.book:
        media, made = studio.library.media.add(png(), "png"), Provenance(model="old")
        take = Take(kind="picture", owner=sheet.id, request=sheet.picture_request, media=media, made=made)
        studio.library.results.add_take(story.id, take)
    assert (story.drawn(), story.looks()) == ([], ["small"] * 2)


def test_a_reference_is_taken_replaced_and_removed_with_undo(studio):
    story = Story(studio, *HAT[:2], "Pia sang alone on the beach.")
    story.drawn()
    generated = story.reference(1)
    story.edit.set_look(story.bo, page=story.pages[0], crop=(0, 0, 0.5, 0.5))
    cut, page = (
        Image.open(path)
        for path in (story.sheets.of(story.bo)["picture"], studio.show(story.id)["pages"][0]["picture"])
    )
    assert cut.tobytes() == page.crop((0, 0, 48, 36)).tobytes()
    assert story.stale == [2]
    assert [given(call, "character") for call in story.drawn()] == [[story.reference(1)]]

    story.edit.set_look(story.bo, draw=True)
    assert len(story.drawn(lambda: story.sheets.draw(story.bo))) == 1 and story.reference(1) != generated
    story.edit.set_look(story.bo, remove=True)
    assert [given(call, "character") for call in story.drawn()] == [[], []]
    for _ in range(3):
        studio.undo(story.id)
    assert (story.reference(1), story.stale) == (generated, [])


def test_each_kind_of_model_is_given_what_it_can_use(studio):
    story = Story(studio, *HAT[1:3])
    studio.check(story.id, [])
    book = story.book
    # It cannot alter the generated one, so it draws another from the new words.
    want = wanted(book, book[1].appearance.characters[0], ["references"])
    assert (want.words, want.altering) == ("a small goat", None)
    assert not wanted(book, book[1].appearance.characters[0], [])

    story.edit.set_look(story.bo, picture=png())
    story.edit.set_style(example=png("blue"), lora=LORA)
    worded, plain = (for_page(story.book[1], controls) for controls in (["references"], []))
    assert worded.words.figures[0].character.look == "small, now with no hat"
    assert [each.of for each in worded.given] == ["character", "style"]
    assert [(each.of, each.brought) for each in plain.given] == [("character", True)]
    assert (plain.words.figures[0].character.look, plain.words.lora) == ("small", None)


def test_a_look_holds_from_its_page_wherever_that_goes(studio):
    story = Story(studio, "Bo stood.", "Bo lost his hat.", "Bo ran.", "Bo sat.")
    studio.check(story.id, [])
    first, grown = "small, with a red hat", "huge, with a green hat"
    story.edit.set_look(story.bo, words=grown, since=story.pages[2])
    assert story.looks() == [first, "small", grown, grown]
    story.edit.move(story.pages[2], 4)
    assert story.looks() == [first, "small", "small", grown]
    studio.undo(story.id)
    story.edit.delete(story.pages[2])
    assert story.looks() == [first, "small", grown]
    story.edit.forget_look(story.bo, story.pages[3])
    assert story.looks() == [first, "small", "small"]
    studio.undo(story.id)

    studio.branch(story.id, story.pages[0])
    drafting.keep(studio.library, story.id, drafting.start(studio.library, story.id, words="Bo swam.").page)
    assert story.looks() == [first, first]


def test_a_merged_character_brings_their_reference(studio):
    story = Story(studio, "Bo stood.", "Pia ran.")
    pia = story.sheets.called("Pia")
    story.edit.set_look(pia, picture=png())
    own = story.reference(0, pia)
    story.edit.merge_characters(pia.key, story.bo.key)
    assert story.reference(0) == own
    story.edit.set_look(story.bo, picture=png("blue"))
    assert story.reference(0) != own and len(story.book.looks.entries) == 1


def test_the_style_and_a_prompt_reach_the_model_and_travel_in_a_story_file(studio, tmp_path):
    story = Story(studio, *HAT[1:3])
    story.drawn()
    story.edit.set_style(preset="gouache")
    assert story.stale == []
    story.edit.set_style(
        preset="linocut", example=png("blue"), lora=LORA, lora_weight=0.6, name="inks.safetensors"
    )
    story.edit.set_look(story.bo, picture=png(), since=story.pages[1])
    assert [each.why for each in studio.ripple(story.id).stale] == ["The sheet for Bo has changed."] * 2
    drawn = story.drawn()
    assert all(
        call["prompt"].startswith("Linocut") and given(call, "style")
        for call in drawn
        if not call["altering"]
    )
    assert drawn[-1]["lora"] == [".safetensors", 0.6]
    assert story.sheets.prompt(story.pages[1])["will"] == drawn[-1]["prompt"]

    story.edit.set_prompt(story.pages[1], "A {{ goat }} in the fog")
    assert [call["prompt"] for call in story.drawn()] == ["A {{ goat }} in the fog"]
    studio.export(story.id, tmp_path / "hat.nextleaf")
    with Studio(scripted.copying_library(tmp_path / "other"), "quick") as other:
        for library in (other, studio):
            (copy,) = library.import_files([tmp_path / "hat.nextleaf"])
            book = library.open(copy.story)
            assert [sheet.picture.stale for sheet in book] == [False, False]
            for old, new in zip(story.book, book, strict=True):
                controls = ["references", "lora"]
                assert (
                    for_page(new, controls).loaded(book)[1] == for_page(old, controls).loaded(story.book)[1]
                )
    story.edit.set_prompt(story.pages[1], "")
    assert story.stale == []


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (lambda s: s.edit.set_style(preset="oils"), "no preset. Choose from gouache"),
        (lambda s: s.edit.set_style(words="ink " * 100), "Shorten"),
        (lambda s: s.edit.set_style(lora=b"\x80\x04pickled"), "not in the safetensors format"),
        (lambda s: s.edit.set_style(lora=save({"weight": np.ones(1)})), "none of a LoRA’s"),
        (lambda s: s.edit.set_style(lora=LORA, lora_weight=float("nan")), "from 0 to 2"),
        (lambda s: s.edit.set_style(lora_weight=0.5), "no LoRA"),
        (lambda s: s.edit.set_style(example=b"words"), "cannot be read as a picture"),
        (lambda s: s.edit.set_look(s.bo, words="big", picture=b""), "cannot be read as a picture"),
        (
            lambda s: s.edit.set_look(s.bo, picture=png(), crop=(0.5, 0, 0.2, 1)),
            "left, top, right and bottom",
        ),
        (lambda s: s.edit.set_look(s.bo, picture=png(), crop=(0, 0, 0.01, 1)), "under 16 pixels"),
        (lambda s: s.edit.set_look(s.bo, page=s.pages[0]), "no finished picture"),
        (lambda s: s.edit.set_look(s.bo, picture=png(), draw=True), "Choose one"),
        (lambda s: s.edit.forget_look(s.bo), "Nothing was set"),
        (lambda s: s.sheets.called("Zed"), "No character, place or thing"),
        (lambda s: s.sheets.all(2), "no page 2"),
    ],
)
def test_a_mistake_is_explained_and_changes_nothing(studio, change, said):
    story = Story(studio, "Bo stood.")
    head = studio.library.history.head(story.id)
    with pytest.raises(NextleafError, match=said):
        change(story)
    assert studio.library.history.head(story.id) == head


def test_from_the_command_line(studio, tmp_path):
    story = Story(studio, *HAT)
    studio.check(story.id, [])
    run = command_line(studio.settings.home, story.id)
    (tmp_path / "bo.png").write_bytes(png())
    (tmp_path / "inks.safetensors").write_bytes(LORA)
    run("sheet", "Bo", "--picture", tmp_path / "bo.png", "--crop", "0,0,0.5,1")
    run("sheet", "the meadow", "--look", "a meadow full of poppies", "--page", 2)
    bo, _, meadow = run("sheet", "--json")["sheets"]
    assert (bo["look"], bo["outgrown"], Image.open(bo["picture"]).size) == ("a small goat", True, (100, 100))
    assert meadow["set"] == [{"page": 2, "words": "a meadow full of poppies", "source": None}]
    assert "Page 3: “Bo lost his hat in the meadow.”" in run("sheet", "Bo")
    assert "inks.safetensors, at 0.5" in run(
        "style", "crayon", "--lora", tmp_path / "inks.safetensors", "--weight", 0.5
    )
    assert run("style", "--words", "Charcoal", "--remove", "lora", "--json")["lora"] is None
    first, second = run("prompt", 1), run("prompt", 2)
    assert "Charcoal" in first and "poppies" not in first and "poppies" in second
    assert "Your own prompt: Fog" in run("prompt", 2, "Fog")
    assert not run("prompt", 2, "--reset", "--json")["own"]


def test_a_sheet_is_drawn_once_and_a_hat_is_in_view_only_when_it_is_off_his_head_and_there(studio):
    story = Story(
        studio, "Bo wore a red hat. Bo had blue eyes.", "Bo's hat blew away.", '"I want my hat," said Bo.'
    )
    portrait, first, *later = story.drawn()
    assert portrait["looks"] == {"Bo": "a goat, small, with a red hat, with blue eyes"}
    assert (given(first, "character"), given(first, "thing")) == ([story.reference(0)], [])
    assert [call["altering"][1] for call in later if call["altering"]] == [story.reference(1)]
    assert [for_page(sheet, []).words.plan.things for sheet in story.book] == [(), ("red hat",), ()]
    assert ["hat" in page["description"] for page in studio.show(story.id)["pages"]] == [True, True, False]

    story.edit.set_look(story.bo, picture=png())
    assert not story.sheets.of(story.bo, 0)["outgrown"]


def test_a_file_for_sharing_leaves_the_lora_out_and_its_pictures_stand(studio, tmp_path):
    story = Story(studio, "Bo stood.")
    story.edit.set_style(preset="Watercolor", lora=LORA, name="inks.safetensors")
    story.drawn()
    studio.export(story.id, path := tmp_path / "hat.nextleaf", format="share")
    assert not any(name.endswith(".safetensors") for name in zipfile.ZipFile(path).namelist())
    assert "LoRA" not in " ".join(studio.import_files([path])[0].notes)
    with Studio(scripted.copying_library(tmp_path / "other"), "quick") as other:
        (copy,) = other.import_files([path])
        assert "'inks.safetensors' did not come with it" in " ".join(copy.notes)
        other.edit(copy.story).set_style(lora=LORA)
        assert not other.open(copy.story)[0].picture.stale
        assert for_page(other.open(copy.story)[0], ["lora"]).loaded(other.open(copy.story))[0].lora


@pytest.mark.parametrize("since", [None, 1])
def test_a_drawing_that_is_given_before_its_page_is_read_is_used_as_it_is_until_the_story_changes_it(
    studio, since
):
    story = Story(
        studio, "Bo wore a scarf.", "Bo had blue eyes." if since else "Bo ran.", "Bo lost his scarf."
    )
    story.edit.set_look(story.bo, picture=png(), since=since and story.pages[since])
    drawing = story.reference(2)
    drawn = story.drawn()
    (altered,) = [call["altering"] for call in drawn if call["altering"]]
    assert altered[0].startswith("Remove the scarf.") and altered[1] == drawing
    assert [given(call, "character") == [drawing] for call in drawn if given(call, "character")][1:] == [
        True,
        False,
    ]
