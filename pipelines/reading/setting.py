"""Reads where and when a passage is set, and what is in sight."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from pipelines.reading import lexicon
from pipelines.reading.account import Account, has, signs
from pipelines.reading.directions import is_scene_heading, plain
from pipelines.reading.phrases import DETERMINERS
from pipelines.reading.place_names import is_indoors, kind_of_place
from pipelines.reading.tokens import Token, at, sentences, tokenize
from pipelines.reading.whereabouts import whereabouts
from story.cast import Cast, Character
from story.plan import Plan, Time, Weather

MOST_THINGS = 4
_SLUG = re.compile(r"(?:\d+[a-z]?\.?\s+)?((?:int|ext)(?:\.?/(?:int|ext))?|est|i/e)[.: ]+")
_HEADING_PARTS = re.compile(r"--+|[–—:.,(\[]| - ")


class Setting(NamedTuple):
    place: str
    likely_place: str
    time: Time
    weather: Weather


def happening(text: str, cast: Cast) -> list[list[Token]]:
    """Each sentence's tokens, up to where it turns to wishes or likenesses."""
    result = []
    for sentence in sentences(text):
        tokens = tokenize(sentence, cast)
        result.append(tokens[: next((i for i in range(len(tokens)) if _turns_away(tokens, i)), len(tokens))])
    return result


def _turns_away(tokens: list[Token], index: int) -> bool:
    token = tokens[index]
    wishing = token.within("wishing") and (token.is_finite_verb or at(tokens, index + 1).word in ("to", "of"))
    return (
        wishing
        or token.word in ("never", "about")
        or (token.word == "like" and at(tokens, index + 1).indefinite)
    )


def read_setting(told: str, said: str, cast: Cast, present: Sequence[Character], previous: Plan) -> Setting:
    """Whatever the words leave unsaid carries over from the page before."""
    page = Account.of(told, said, cast)
    place, likely = whereabouts(page, present, previous)
    before, now = kind_of_place(previous.place), kind_of_place(place)
    new_day = page.tells(signs()["new_day"])
    daytime = new_day or (now != before and now in signs()["by_day"])
    # A night lasts until something ends it, but dusk only as long as the talk that began in it.
    talking = bool(page.said) and now == before
    lasts = previous.time == "night" or (previous.time == "dusk" and talking)
    time = _time(page) or (previous.time if lasts and not daytime else "day")
    lingering = "clear" if new_day or previous.weather in ("wind", "cloudy") else previous.weather
    weather = _weather(page) or lingering
    # A gust or a cloud does not end the rain.
    if weather in ("wind", "cloudy") and lingering != "clear":
        weather = lingering
    return Setting(place, likely, time, weather)


def headed_place(heading: str) -> str:
    """Where a script's heading sets its scene: `outside the kitchen` for “EXT. KITCHEN - DAY”."""
    if not is_scene_heading(heading):
        return ""
    slug = _SLUG.match(heading := plain(heading).lower())
    parts = [" ".join(part.split()) for part in _HEADING_PARTS.split(heading[slug.end() if slug else 0 :])]
    # Only a screenplay's is sure to name a place.
    place = next(filter(kind_of_place, parts if slug else parts[1:]), parts[0] if slug else "")
    place, kind = place.removeprefix("the ").removeprefix("a "), kind_of_place(place)
    side = slug[1] if slug and kind else ""
    if side == "ext" and is_indoors(kind):
        return f"outside the {place}"
    return f"inside the {place}" if side == "int" and not is_indoors(kind) else place


def _time(page: Account) -> Time | None:
    for clause in reversed(page.told):
        if hour := next((hour for hour, ways in signs()["hours"].items() if has(clause, ways)), None):
            return hour
        # In "the evening of that day", the day is only the date.
        hours = [hour for token in clause if (hour := lexicon.heading_for("time", token.forms))]
        if has(clause, signs()["habitually"]):
            hours = [hour for hour in hours if hour != "dusk"]
        if hours:
            return hours[0] if hours[0] in ("dawn", "dusk") and hours[-1] == "day" else hours[-1]
    greetings: dict[Time, list[str]] = {
        "night": ["good night", "goodnight"],
        "day": ["good morning", "wake up"],
    }
    return next((hour for hour, ways in greetings.items() if any(has(c, ways) for c in page.said)), None)


def _weather(page: Account) -> Weather | None:
    found: list[Weather] = []
    for tokens in (*(clause for clause in page.said if has(clause, signs()["weather_talk"])), *page.told):
        for index, token in enumerate(tokens):
            # Clocks and ropes are wound.
            winding = token.word == "wound" or (
                "wind" in token.forms and at(tokens, index + 1).word in (*DETERMINERS, "up")
            )
            # This is all that is left of "the rain did not come".
            bare = index == 1 and tokens[0].word == "the" and all(each.can_be("AUX") for each in tokens[2:])
            if not (winding or bare) and (weather := lexicon.heading_for("weather", token.forms)):
                over = any(t.within("stopping") for t in tokens[max(0, index - 1) : index + 3])
                denied = at(tokens, index - 2).word == "after" or at(tokens, index - 1).word in (
                    "no",
                    "without",
                )
                found.append("clear" if over or denied else weather)
    if found and found[-1] == "clear":
        return "clear"
    order: tuple[Weather, ...] = ("storm", "snow", "rain", "fog", "wind", "cloudy")
    return next((weather for weather in order if weather in found), None)
