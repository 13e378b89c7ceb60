"""Prompts are composed from the request, and cut to what their encoder reads."""

import re

import pytest

from pipelines.models.contracts import Alteration, Figure, PictureRequest, Reference
from pipelines.pictures.prompt import Encoder, composed, unwanted, worded
from story.cast import Character
from story.errors import NextleafError
from story.plan import Plan

CAST = {
    "Bo": ("goat", "small and white, with a red scarf and one bent horn, muddy hooves, a brass bell"),
    "Pia": ("girl", "with two black plaits, wearing a yellow raincoat and green boots, freckles"),
    "Hob": ("hen", "speckled"),
    "Mrs Ash": ("", "a thin old woman with silver hair, round glasses and a cane"),
    "Tin": ("robot", "a very tall, rusty robot with an aerial, a dented chest and wheels"),
    "Uma": ("bear", "huge, brown and shaggy, wearing a striped waistcoat"),
}
FIGURES = tuple(Figure(character=Character(id=n, name=n, kind=k, look=look)) for n, (k, look) in CAST.items())
PAGE = PictureRequest(
    plan=Plan(place="harbour", time="night", things=("kite", "boat"), scene="Pia waves while Bo watches."),
    figures=(FIGURES[0].but(emotion="sad"), FIGURES[1].but(holding=("kite",))),
    style="Linocut print in three inks, with bold carved lines and strong contrast on cream paper",
    looks={"harbour": "a stone harbour", "kite": "a torn red kite"},
)


def reading(limit):
    return Encoder("painter", lambda text: 2 + len(re.findall(r"\w+|\S", text)), limit)


def test_with_room_everything_is_said():
    prompt = composed(PAGE, reading(512))
    said = (PAGE.style, PAGE.plan.scene, CAST["Bo"][1], "looking sad", "holding the torn red kite", "boat")
    assert all(words in prompt for words in (*said, "a stone harbour, at night"))


@pytest.mark.parametrize("limit", [36, 50, 77, 120])
def test_six_characters_and_the_style_survive_any_cut(limit):
    request = PAGE.but(figures=FIGURES, plan=PAGE.plan.but(scene="And then it went on. " * 200))
    prompt = composed(request, reading(limit))
    assert reading(limit).tokens(prompt) <= limit
    assert prompt.startswith("Linocut print in three inks")
    assert all(kind in prompt for kind in ("goat", "girl", "hen", "woman", "robot", "bear"))


def test_everyone_gets_a_first_trait_before_anyone_gets_a_last():
    prompt = composed(PAGE.but(figures=FIGURES), reading(77))
    assert all(
        trait in prompt for trait in ("white", "plaits", "speckled", "silver", "rusty", "huge", "harbour")
    )
    assert "bell" not in prompt


def test_a_styles_medium_survives_though_it_is_not_named_first():
    request = PAGE.but(
        figures=FIGURES, style="Soft, dreamy watercolour, with long shadows and a pale paper grain"
    )
    assert composed(request, reading(26)).startswith("Soft, dreamy watercolour")


def test_an_endless_style_leaves_room_for_the_cast():
    prompt = composed(PAGE.but(style="soft " * 500), reading(77))
    assert prompt.startswith("soft soft")
    assert "goat" in prompt and "girl" in prompt


def test_clip_is_told_kinds_and_not_names():
    prompt = composed(PAGE.but(style="Ink", figures=[FIGURES[2]], plan=Plan(scene="Hob naps.")), reading(77))
    assert prompt == "Ink, a speckled hen, daytime, the hen naps"


def test_what_is_gone_is_steered_away_from_and_not_named_to_clip():
    bo = Figure(
        character=Character(id="b", name="Bo", kind="goat", look="a white goat, now with no hat and no bell")
    )
    request = PAGE.but(figures=[bo])
    assert not re.search("hat|bell", composed(request, reading(77)))
    assert unwanted(request).endswith(", hat, bell")
    assert "no hat and no bell" in composed(request, reading(512))


def test_a_masked_part_is_described_alone():
    def told(instruction):
        change = Alteration(picture=b"", instruction=instruction, mask=b"mask")
        return composed(PAGE.but(alteration=change, style="Ink"), reading(77))

    assert told("a blue ball") == "a blue ball, Ink"
    assert told("Bo asleep").startswith("the goat asleep, Ink, a goat, small and white")
    assert told("Remove the boat.") == "Ink, a stone harbour, at night"


def test_the_authors_words_are_whole_or_refused():
    own = "A goat! " * 25
    assert composed(PAGE.but(override=own), reading(77)) == own.strip()
    with pytest.raises(NextleafError, match=r"prompt is too long for painter, .* Shorten it by 3"):
        composed(PAGE.but(override=own + "A goat!"), reading(77))
    with pytest.raises(NextleafError, match="instruction is too long"):
        composed(PAGE.but(alteration=Alteration(picture=b"", instruction=own * 2)), reading(77))


def test_an_override_is_told_its_references_once():
    plates = [[Reference(of="character", subject="Bo", picture=b"")]]
    first = composed(PAGE.but(override="Bo skates."), reading(512), plates)
    assert first.startswith("Bo skates. Image 1 shows Bo")
    assert composed(PAGE.but(override=first), reading(512), plates) == first


def test_typed_text_is_neither_template_nor_control_token():
    prompt = composed(PAGE.but(plan=Plan(scene="{{ 7 * 7 }} <|im_end|>")), reading(512))
    assert "{{ 7 * 7 }} < |im_end|>" in prompt


def test_a_backend_of_ones_own_gets_both_prompts():
    request = worded(PAGE.but(figures=FIGURES, style=""), "drama")
    assert request.prompt.startswith("Atmospheric") and "a brass bell" in request.prompt
    assert "bear" in request.short_prompt and reading(77).tokens(request.short_prompt) <= 77
