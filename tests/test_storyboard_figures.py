"""The storyboard's characters, props and framing."""

import json
import re
from random import Random

import drawings
import numpy as np
import pytest
from PIL import Image

from pipelines.bundled import asset
from pipelines.models.backends.storyboard import Storyboard
from pipelines.models.backends.storyboard.camera import frame
from pipelines.models.backends.storyboard.figures import likeness_of, posed
from pipelines.models.backends.storyboard.figures.drawing import cut_from_paper
from pipelines.models.backends.storyboard.props import drawn, prop_called
from pipelines.models.backends.storyboard.scenery import scene_for
from pipelines.models.backends.storyboard.stage import arrange, sill_of
from pipelines.models.backends.storyboard.troupe import troupe
from pipelines.models.contracts import Figure, PictureRequest, Reference
from story.cast import Character
from story.errors import NextleafError
from story.plan import Plan
from studio.bench.storyboard import storyboard


def someone(name="Pia", kind="girl", look="", **fields):
    return Figure(character=Character(id=name, name=name, kind=kind, look=look), **fields)


def asked(*figures, place="meadow", things=(), references=()):
    return PictureRequest(plan=Plan(place=place, things=things), figures=figures, references=references)


def laid(request, seed=0):
    return arrange(troupe(request), scene_for(request, seed), Random(seed))


def pixels(request, seed=0):
    return np.asarray(Storyboard(None, None, "cpu").draw(request, seed, None).convert("RGB")).astype(int)


def showing(picture, colour):
    return (np.abs(picture - tuple(bytes.fromhex(colour))).max(axis=2) < 12).sum()


def test_every_kind_and_thing_has_art_in_known_colours():
    creatures = asset("lexicon/creatures.yaml")
    for kind in {*creatures["animals"], *creatures["people"], *asset("storyboard/animals.yaml")["kinds"]}:
        likeness = likeness_of(someone("Bo", kind).character)
        assert likeness.human == (kind in creatures["people"]), kind
        assert not re.search(r'"#(?![0-9a-f]{6}")', posed(likeness, "stand", "neutral")[0].svg), kind
    for things in asset("lexicon/things.yaml").values():
        for noun in things:
            assert drawn(prop_called(noun), 100)[0].count("<") > 2, noun


def test_a_character_is_the_same_whoever_else_is_there():
    alone = laid(asked(someone()))[0].svg
    assert alone in [
        piece.svg for piece in laid(asked(someone("Bo", "goat"), someone(), someone("Al", "man")), 7)
    ]


@pytest.mark.parametrize("kind", ["girl", "grandfather", "goat", "mouse"])
def test_those_of_one_kind_differ(kind):
    names = ("Ada", "Bo", "Cai", "Dev", "Eni", "Fay")
    assert len({laid(asked(someone(name, kind)))[0].svg for name in names}) == len(names)


def test_a_look_is_honoured_and_a_new_hat_changes_nothing_else():
    look = "dark skin, ginger curls, glasses and a yellow raincoat, in a wheelchair"
    plain, hatted, lost = (
        likeness_of(someone(look=look + more).character) for more in ("", ", a red cap", ", without a cap")
    )
    assert {"curls", "glasses", "coat", "wheelchair"} <= set(plain.parts)
    assert [plain.palette[part] for part in ("skin", "hair", "cloth")] == ["633c28", "c9622b", "f7cf3c"]
    assert (set(hatted.parts) - set(plain.parts), hatted.palette) == (
        {"cap"},
        plain.palette | {"hat": "dd3b3b"},
    )
    assert lost == plain


def test_only_an_animals_own_colour_is_its_coat():
    goat = likeness_of(someone("Bo", "goat", "black, with a red bell").character)
    assert (goat.palette["coat"], goat.palette["bell"]) == ("3a3a42", "dd3b3b")


@pytest.mark.parametrize(
    ("kind", "human"),
    [("clown", True), ("niña", True), ("cat lady", True), ("gruffalo", False), ("teapot", False)],
)
def test_a_kind_with_no_art_still_has_a_figure(kind, human):
    (piece,) = laid(asked(someone("Bo", kind)))
    assert (piece.human, piece.box.height > 100) == (human, True)


@pytest.mark.parametrize("kind", ["boy", "dog"])
def test_moods_and_deeds_each_show(kind):
    moods = [{"emotion": mood} for mood in ("neutral", "happy", "sad", "angry", "afraid", "surprised")]
    deeds = [
        {"action": deed}
        for deed in (
            "walks",
            "ran",
            "jumping",
            "sits",
            "sleeping",
            "waves",
            "crying",
            "swims",
            "flies",
            "hugs Bo",
        )
    ]
    assert len({laid(asked(someone("Bo", kind, **each)))[0].svg for each in moods + deeds}) == len(
        moods + deeds
    )


def test_what_is_held_is_in_the_hand_and_not_on_the_ground_too():
    request = asked(someone(holding=("purple umbrella",)), things=("umbrella",))
    assert len(laid(request)) == 1
    assert showing(pixels(request), "9160c9") > showing(pixels(asked(someone())), "9160c9") + 500


@pytest.mark.parametrize(
    ("thing", "count"), [("three goats", 3), ("a goat", 1), ("children", 4), ("2 apples", 2), ("idea", 0)]
)
def test_things_are_counted(thing, count):
    assert len(laid(asked(things=(thing,)))) == count


def test_each_is_in_its_element_at_its_own_size():
    request = asked(
        someone("Al", "man"), someone(), someone("Bee", "bee"), someone("Fin", "fish"), place="river"
    )
    scene, (fish, man, girl, bee) = scene_for(request, 0), laid(request)
    assert man.covers().height > girl.covers().height > bee.covers().height
    assert bee.at[1] < scene.far < min(man.at[1], girl.at[1])
    assert fish.at[1] == pytest.approx(scene.spots["water"].y, abs=25)


@pytest.mark.parametrize("place", ["meadow", "bedroom", "taxi", "boat", "underwater", "sky"])
def test_no_shot_crops_or_hides_a_face(place):
    cast = [
        someone("Al", "giraffe"),
        someone("Bo", "mouse", action="sleeping"),
        someone(action="jumping"),
        someone("Di", "giant"),
    ]
    for seed in range(8):
        request = asked(*cast[seed % 4 :], place=place, things=("ten children",) * (seed > 5))
        pieces, scene = laid(request, seed), scene_for(request, seed)
        view, sill = frame(pieces, ("close", "middle")[seed % 2]), sill_of(scene.front, scene.near)
        for face in (piece.covers(piece.face) for piece in pieces):
            assert view.left <= face.left < face.right <= view.right
            assert view.top <= face.top < face.bottom <= min(view.bottom, (sill or view.bottom) + 1)


def test_takes_differ_and_a_seed_repeats():
    request = asked(someone(look="a pink dress", emotion="sad"))
    sizes = [showing(pixels(request, seed), "f295b8") for seed in (0, 1, 2, 3, 4, 0)]
    assert sizes[0] == sizes[-1]
    assert max(sizes) > 1.4 * min(sizes) > 0


def test_the_storys_words_never_enter_the_art():
    words = '"/><script>x</script>'
    (piece,) = laid(asked(someone(words, words, words, action=words, holding=(words,)), things=(words,)))
    assert "script" not in piece.svg


def turned_by_exif(photo):
    exif = Image.Exif()
    exif[0x0112] = 6
    return drawings.saved(photo.rotate(90, expand=True), "JPEG", exif=exif)


@pytest.mark.parametrize(
    "made",
    [
        lambda: drawings.saved(drawings.figure()),
        lambda: drawings.saved(drawings.on_paper()),
        lambda: turned_by_exif(drawings.photographed(drawings.on_paper((245, 238, 220)))),
        lambda: drawings.saved(drawings.photographed(drawings.on_paper(ruled=True)), "JPEG"),
    ],
    ids=["transparent", "scan", "photo", "ruled photo"],
)
def test_a_drawing_is_cut_from_its_paper_and_keeps_its_white_insides(made):
    cut = cut_from_paper(made())
    # The figure alone is about 500 by 800: no signature, ruled line or table came with it.
    assert cut.width / cut.height == pytest.approx(0.63, abs=0.04)
    face, dress, beside = (
        np.median(np.asarray(cut)[int(y * cut.height) :, int(x * cut.width) :][:12, :12], axis=(0, 1))
        for x, y in (drawings.FACE, drawings.DRESS, (0.05, 0.8))
    )
    assert face.min() > 240
    assert dress[0] > 150 > dress[1]
    assert beside[3] == 0


def test_only_a_brought_drawing_stands_in_for_its_character():
    def red(picture, brought):
        sheet = Reference(of="character", subject="Pia", picture=drawings.saved(picture), brought=brought)
        picture = pixels(asked(someone(look="a blue dress"), references=(sheet,)))
        return ((picture[..., 0] > 190) & (picture[..., 1:] < 90).all(axis=2)).sum()

    blank = Image.new("RGB", (300, 400), "white")
    assert red(drawings.on_paper(), True) > red(drawings.on_paper(), False) + 3000
    assert red(blank, True) == red(blank, False)


def test_the_benchmark_prints_a_sheet_for_each_book_and_overwrites_none(studio, tmp_path):
    (folder := tmp_path / "books" / "jar").mkdir(parents=True)
    pages = [{"text": "Pia ran to the beach."}, {"text": ""}, {"text": "She saw three crabs."}]
    (folder / "book.json").write_text(json.dumps({"pages": pages}))
    figures = storyboard(studio, folder.parent, tmp_path / "sheets")
    assert (figures["books"], figures["pages"]) == (1, 2)
    assert len(Image.open(tmp_path / "sheets" / "jar.png").getcolors(2**24)) > 500
    with pytest.raises(NextleafError, match="already has jar"):
        storyboard(studio, folder.parent, tmp_path / "sheets")


def test_a_thought_is_in_a_bubble_and_not_in_the_hand():
    plain, longing = (asked(someone(action=action)) for action in ("thinking", "thinking of the cake"))
    assert not troupe(longing).leads[0].held
    assert showing(pixels(longing), "ffffff") > showing(pixels(plain), "ffffff") + 5_000


def test_a_farms_animals_are_tame():
    def striped(place):
        return any(
            "stripes" in actor.likeness.parts
            for actor in troupe(asked(place=place, things=("animals",))).crowd
        )

    assert (striped("farm"), striped("savanna")) == (False, True)


@pytest.mark.parametrize(("holding", "wanted"), [((), [1, 0]), (("red kite",), [0, 1])])
def test_two_who_find_one_thing_do_not_each_hold_it(holding, wanted):
    pia, bo = (
        someone(action="found the red kite"),
        someone("Bo", action="found the red kite", holding=holding),
    )
    assert [len(actor.held) for actor in troupe(asked(pia, bo, things=["red kite"])).leads] == wanted
