import re
from typing import get_args

import numpy as np
import pytest

from pipelines.bundled import asset
from pipelines.models.backends.storyboard.cutouts import render
from pipelines.models.backends.storyboard.scenery import scene_for
from pipelines.models.contracts import Figure, PictureRequest
from story.cast import Character
from story.plan import Plan, Time, Weather

PLACES = list(asset("lexicon/places.yaml"))


def scene(place, seed=0, kinds=(), looks=None, **plan):
    figures = [Figure(character=Character(id=kind, name=kind, kind=kind)) for kind in kinds]
    return scene_for(PictureRequest(plan=Plan(place=place, **plan), figures=figures, looks=looks or {}), seed)


def pixels(place, **how):
    made = scene(place, **how)
    small = render(f'<g transform="scale(.25)">{made.behind}{made.front}{made.overhead}</g>', 256, 192)
    return np.asarray(small.convert("RGBA")).astype(int)


def differing(one, other):
    return (np.abs(one - other).max(axis=2) > 12).mean()


def test_every_place_has_a_backdrop_of_its_own_that_fills_the_page():
    assert set(asset("scenery/backdrops.yaml")) == set(PLACES)
    pictures = {place: pixels(place)[::2, ::2] for place in PLACES}
    assert [place for place, picture in pictures.items() if picture[..., 3].min() < 250] == []
    alike = [(a, b) for a in PLACES for b in PLACES if a < b and differing(pictures[a], pictures[b]) < 0.1]
    assert alike == []


def test_no_night_is_too_dark_to_print():
    lightness = {place: pixels(place, time="night", weather="storm")[..., :3].mean() for place in PLACES}
    assert {place: value for place, value in lightness.items() if value < 65} == {}


@pytest.mark.parametrize("place", ["farm", "bedroom"])
def test_each_hour_and_weather_shows_outdoors_and_through_a_window(place):
    hours = [pixels(place, time=time) for time in get_args(Time)]
    weathers = [pixels(place, weather=weather) for weather in get_args(Weather)]
    for pictures in (hours, weathers):
        assert all(differing(a, b) > 0.0005 for index, a in enumerate(pictures) for b in pictures[:index])


def test_it_does_not_rain_indoors_or_under_water():
    assert [bool(scene(place, weather="rain").overhead) for place in ("farm", "kitchen", "reef")] == [
        True,
        False,
        False,
    ]


def test_a_seed_moves_the_sky_and_leaves_the_place():
    one, other = pixels("the village", seed=1), pixels("village", seed=2)
    assert differing(one[:70], other[:70]) > 0.02
    assert differing(one[100:], other[100:]) == 0


def test_the_light_falls_on_figures_less_than_on_the_land():
    face = '<path fill="#ffffff" clip-path="url(#abc)"/>'
    assert scene("farm").lit(face) == face
    red, _, blue = bytes.fromhex(
        re.search(r'fill="#(\w+)" clip-path="url\(#abc\)"', scene("farm", time="night").lit(face))[1]
    )
    assert 180 < red < blue


def test_a_house_takes_its_colour_from_its_look_or_its_owner():
    plain = pixels("house")
    assert differing(plain, pixels("Pia’s house")) > 0.2
    assert differing(pixels("blue house"), pixels("house", looks={"house": "It has blue walls."})) == 0
    assert differing(plain, pixels("blue house")) > 0.2
    assert differing(plain, pixels("house", looks={"house": "It has a blue rug."})) == 0


def test_fish_are_shown_under_the_water_that_others_stand_beside():
    assert scene("the river", kinds=["fish"]).medium == "underwater"
    assert scene("the river", kinds=["fish", "girl"]).medium == "land"


def test_an_unknown_place_goes_by_its_look_then_the_likely_place_then_who_is_there():
    assert "market" in scene("Kariakoo", looks={"Kariakoo": "a busy market"}, likely_place="farm").shows
    assert "farm" in scene("Kariakoo", likely_place="farm", kinds=["lion"]).shows
    assert "savanna" in scene("Kariakoo", kinds=["lion"]).shows
    assert scene('"><script>').behind == scene("meadow").behind
