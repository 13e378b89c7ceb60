"""Reads a plan from words, with no model."""

from collections.abc import Sequence
from itertools import zip_longest

from pipelines.reading import setting
from pipelines.reading.place_names import kind_of_place, known
from pipelines.reading.presence import Presence
from pipelines.reading.sights import find_things
from story.cast import Cast
from story.page import Line
from story.plan import Plan

_SCENE_LENGTH = 400
MOST_PARTS = 6
# The words that it takes to say who spoke.
_TAG = 2


def sound_of(place: str, weather: str) -> str:
    if weather in ("rain", "storm", "wind"):
        return weather
    return known(kind_of_place(place)).get("sound", "")


def plan_from_text(text: str, cast: Cast, previous: Plan | None) -> Plan:
    """Whatever the text leaves unsaid carries over from the page before."""
    presence = Presence(cast, previous or Plan())
    presence.told(text)
    return _plan(text, cast, previous or Plan(), presence)


def _plan(text: str, cast: Cast, previous: Plan, presence: Presence, said: str = "") -> Plan:
    passage = setting.happening(text, cast)
    parts, others = presence.found()
    things = find_things(passage) or find_things(setting.happening(said, cast), spoken=True)
    there = [who for part in parts if part.visible and (who := cast.get(part.character))]
    place, likely_place, time, weather = setting.read_setting(
        "" if text == said else text, said, cast, there, previous
    )
    return Plan(
        parts=tuple(parts[:MOST_PARTS]),
        place=place,
        likely_place=likely_place,
        time=time,
        weather=weather,
        things=(*things[: setting.MOST_THINGS], *others[: setting.MOST_THINGS]),
        scene=" ".join(text.split())[:_SCENE_LENGTH],
        ambient_sound=sound_of(place, weather),
        source="words",
    )


def plan_from_lines(lines: Sequence[Line], cast: Cast, previous: Plan | None) -> Plan:
    """What is told sets the scene. What is said adds its speaker, its hearer and what it points at."""
    told = " ".join(line.words for line in lines if line.kind != "dialogue")
    said = " ".join(line.words for line in lines if line.kind == "dialogue")
    presence = Presence(cast, previous or Plan())
    for line, after in zip_longest(lines, lines[1:]):
        if line.kind == "dialogue":
            presence.said(line, after.words if after and after.kind == "narration" else "")
        else:
            presence.told(line.words, tagging=bool(said))
    plan = _plan(told or said, cast, previous or Plan(), presence, said)
    if lines and lines[0].kind == "cue" and (place := setting.headed_place(lines[0].text)):
        plan = plan.but(place=place, likely_place=place, ambient_sound=sound_of(place, plan.weather))
    # "Said Mum" tells no scene, and two such pages would have one picture between them. Nor can it open one.
    opens_with_tag = bool(said) and told[:1].islower()
    if opens_with_tag or len(told.split()) <= _TAG * sum(line.kind == "dialogue" for line in lines):
        plan = plan.but(scene=" ".join(word for line in lines for word in line.words.split())[:_SCENE_LENGTH])
    # An author who writes cues gets no sound that they did not ask for.
    if any(line.kind == "cue" and line.label for line in lines):
        plan = plan.but(ambient_sound="")
    elif previous and (plan.place, plan.weather) == (previous.place, previous.weather):
        plan = plan.but(ambient_sound=previous.ambient_sound)
    return plan
