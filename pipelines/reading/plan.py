"""Reads a plan from words, with no model."""

from collections.abc import Sequence

from pipelines.reading import setting
from pipelines.reading.delivery import feeling
from pipelines.reading.place_names import kind_of_place, known
from pipelines.reading.tokens import mentioned, tokenize
from story.cast import Cast
from story.page import Line
from story.plan import Part, Plan

_GROUP = {"they", "them", "everyone", "everybody", "together", "both", "friends"}
_SCENE_LENGTH = 400
MOST_PARTS = 6


def sound_of(place: str, weather: str) -> str:
    if weather in ("rain", "storm", "wind"):
        return weather
    return known(kind_of_place(place)).get("sound", "")


def plan_from_text(
    text: str, cast: Cast, previous: Plan | None, speakers: Sequence[str] = (), said: str = ""
) -> Plan:
    """Whatever the text leaves unsaid carries over from the page before."""
    previous = previous or Plan()
    passage = setting.happening(text, cast)
    tokens = [token for sentence in passage for token in sentence]
    before = [part.character for part in previous.parts if part.visible and cast.get(part.character)]
    present = [*(character.id for character in mentioned(text, cast)), *speakers]
    if not present or (_GROUP & {token.word for token in tokens} and len(set(present)) < 2):
        present += before or [character.id for character in cast][:2]
    dead = _absent(text, cast)
    mood = feeling(tokens)
    there = [who for who in map(cast.get, present) if who]
    place, likely_place, time, weather = setting.read_setting(
        "" if text == said else text, said, cast, there, previous
    )
    return Plan(
        parts=tuple(
            Part(character=who, emotion=mood, visible=who not in dead) for who in dict.fromkeys(present)
        )[:MOST_PARTS],
        place=place,
        likely_place=likely_place,
        time=time,
        weather=weather,
        things=tuple(setting.find_things(passage)),
        scene=" ".join(text.split())[:_SCENE_LENGTH],
        ambient_sound=sound_of(place, weather),
        source="words",
    )


def _absent(text: str, cast: Cast) -> set[str]:
    """Those who are only missed, remembered or dreamt of."""
    tokens = tokenize(text, cast)
    thought_of: set[str] = set()
    seen: set[str] = set()
    for index, token in enumerate(tokens):
        if token.character:
            leading = frozenset().union(*(t.forms for t in tokens[max(0, index - 2) : index]))
            (thought_of if leading & {"miss", "remember", "dream", "about"} else seen).add(token.character.id)
    return thought_of - seen


def plan_from_lines(lines: Sequence[Line], cast: Cast, previous: Plan | None) -> Plan:
    """What is told sets the scene. What is said only adds its speaker, and things when nothing is told."""
    told = " ".join(line.words for line in lines if line.kind != "dialogue")
    feelings = {line.speaker: line.delivery.emotion for line in lines if line.speaker}
    said = " ".join(line.words for line in lines if line.kind == "dialogue")
    plan = plan_from_text(told or said, cast, previous, list(feelings), said)
    felt = {who: emotion for who, emotion in feelings.items() if emotion != "neutral"}
    # An author who writes cues gets no sound that they did not ask for.
    if any(line.kind == "cue" and line.label for line in lines):
        plan = plan.but(ambient_sound="")
    elif previous and (plan.place, plan.weather) == (previous.place, previous.weather):
        plan = plan.but(ambient_sound=previous.ambient_sound)
    return plan.but(parts=[part.but(emotion=felt.get(part.character, part.emotion)) for part in plan.parts])
