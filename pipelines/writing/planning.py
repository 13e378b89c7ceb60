"""Direction → plan."""

from itertools import takewhile
from typing import Any, get_args

from pipelines.bundled import asset
from pipelines.reading import lexicon
from pipelines.reading.newcomers import character_called
from pipelines.reading.phrases import phrase_at
from pipelines.reading.place_names import named_by
from pipelines.reading.plan import MOST_PARTS, plan_from_text, sound_of
from pipelines.reading.setting import MOST_THINGS
from pipelines.reading.tokens import at, named, sentences, tokenize
from pipelines.reading.whereabouts import habitat
from pipelines.writing.asking import Answer, BadReply
from pipelines.writing.brief import Brief
from pipelines.writing.interview import Interview
from pipelines.writing.schemas import TEXT, choice, record, several
from pipelines.writing.shapes import chief
from story.cast import NARRATOR, Cast, Character, Sex
from story.limits import CHARACTERS
from story.plan import Emotion, Part, Plan, Time, Weather

_EMOTION = choice(get_args(Emotion))
# A small writer guesses moods at random, so a dark one must come from the words.
_MILD = choice(("neutral", "happy", "surprised"))


def free_plan(interview: Interview, cast: Cast) -> tuple[Plan, list[Character]]:
    """A capable writer's own plan, and anyone new in it."""
    brief = interview.brief
    part = {
        "name": choice(who.name for who in brief.in_mind),
        "action": TEXT,
        "emotion": _EMOTION,
        "speech_intent": TEXT,
        "visible": {"type": "boolean"},
    }
    fields = {
        "instruction": TEXT,
        **({"characters": several(record(part), 0, MOST_PARTS)} if brief.in_mind else {}),
        "new_characters": several(record({"name": TEXT, "kind": TEXT}), 0, 2),
        "place": TEXT,
        "time": choice(get_args(Time)),
        "weather": choice(get_args(Weather)),
        "things": several(TEXT, 0, MOST_THINGS),
        "scene": TEXT,
        "ambient_sound": TEXT,
    }

    def fault(answer: Answer) -> str | None:
        return _plan_fault(answer) or interview.borrowing(entry["name"] for entry in answer["new_characters"])

    answer = interview.ask("plan", fields, label="Planning", max_tokens=600, check=fault, attempts=2)
    parts = {}
    for entry in answer.get("characters", ()):
        if who := cast.named(entry.pop("name")):
            parts[who.id] = Part(character=who.id, **entry)
    newcomers: list[Character] = []
    for entry in answer["new_characters"]:
        known = cast.joined(newcomers).named(entry["name"])
        if not known and entry["name"].strip().lower() not in ("", "none", NARRATOR):
            known = character_called(entry["name"], entry["kind"].strip().lower())
            newcomers.append(known)
        if known:
            parts.setdefault(known.id, Part(character=known.id))
    for who in () if brief.serial else named(brief.direction, cast):
        parts.setdefault(who.id, Part(character=who.id))
    setting = {field: answer[field] for field in fields if field in Plan.model_fields}
    return Plan(parts=tuple(parts.values()), **setting), newcomers


def _plan_fault(answer: Answer) -> str | None:
    if not answer["scene"].strip():
        return "planned no scene"
    names = [entry["name"] for entry in answer["new_characters"]]
    odd = any(len(name.split()) > 4 or any(c in name for c in '"“”:<>{}\\\n') for name in names)
    short = [
        answer["place"],
        *answer["things"],
        *names,
        *(entry["kind"] for entry in answer["new_characters"]),
    ]
    return "had a passage where a name belongs" if odd or max(map(len, short)) > CHARACTERS["name"] else None


def guided_plan(interview: Interview, cast: Cast) -> Plan:
    """The rules read the direction, and a small writer chooses only what they leave open."""
    brief = interview.brief
    plan = plan_from_text(brief.direction, cast, brief.previous)
    # A place that the direction names without putting anyone there is only wished for.
    wished = {lexicon.places().get(token.word) for token in tokenize(brief.direction)}
    if brief.story.form == "book" and brief.purpose.verb == chief(["finale"])["verb"]:
        # On this page they get their wish, and so get there.
        sought = (lexicon.places().get(token.word) for token in tokenize(brief.story.premise))
        plan = plan.but(place=[plan.place, *(place for place in sought if place and place in wished)][-1])
    # A guess stays somewhere ordinary, and animals by themselves stay out of doors.
    kinds = [lexicon.creature(who.kind) or {} for who in plan.characters(cast)]
    outdoors = kinds and all("art" in kind for kind in kinds)
    known = asset("lexicon/places.yaml").items()
    ordinary = [
        name for name, place in known if place.get("ordinary") and not (outdoors and "outside" in place)
    ]
    # A hippo has a place of its own.
    suitable = [home] if (home := habitat(plan.characters(cast))) and outdoors else ordinary
    places = [name for name in suitable if name not in wished] or ["meadow"]
    place = plan.place or ("" if brief.previous else _opening_place(brief))
    fields = {"place": choice([place] if place else places), "mood": _MILD}
    answer = interview.ask("guided_plan", fields, label="Planning", max_tokens=40)
    parts = [p.but(emotion=answer["mood"]) if p.emotion == "neutral" else p for p in plan.parts]
    return plan.but(
        parts=parts,
        place=answer["place"],
        instruction=brief.direction,
        ambient_sound=sound_of(answer["place"], plan.weather),
        source="writer",
    )


def _opening_place(brief: Brief) -> str:
    """A story about a lighthouse or a ship starts there, unless that is only where someone wants to go."""
    for sentence in sentences(f"{brief.direction}\n\n{brief.story.premise}"):
        tokens = list(takewhile(lambda token: not token.within("wishing"), tokenize(sentence)))
        for index, token in enumerate(tokens):
            led = at(tokens, index - 1).word in ("to", "for", "from", "towards")
            phrase = phrase_at(tokens, index) if token.word in ("a", "an", "the") and not led else None
            if phrase and (name := named_by([phrase.noun])[0]):
                return name
    return ""


def designed(interview: Interview, who: Character) -> Character:
    """The character with a look that every picture can share. Without one, the page still goes ahead."""
    fields: dict[str, Any] = {"kind": TEXT, "sex": choice(get_args(Sex)), "look": TEXT}

    def fault(answer: Answer) -> str | None:
        long = len(answer["kind"].split()) > 2 or len(answer["look"].split()) > 30
        return "told a story instead" if long or named(answer["look"], Cast([who.but(kind="")])) else None

    try:
        answer = interview.ask(
            "look", fields, label=f"Imagining {who.name}", max_tokens=100, check=fault, attempts=2, who=who
        )
    except BadReply:
        return who
    look = answer["look"].strip().rstrip(".")
    return who.but(
        kind=who.kind or answer["kind"].strip().lower(),
        sex=answer["sex"] if who.sex == "unknown" else who.sex,
        look=look if who.look.lower() in look.lower() else f"{who.look}, {look}",
    )
