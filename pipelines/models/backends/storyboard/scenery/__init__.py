"""The place, the light and the weather."""

import re
from random import Random
from typing import Any

from pipelines.bundled import asset
from pipelines.models.backends.storyboard.scenery.collage import Collage, marks_in
from pipelines.models.backends.storyboard.scenery.light import Light, palette
from pipelines.models.backends.storyboard.scenery.scene import Scene, Spot
from pipelines.models.contracts import PictureRequest
from pipelines.reading import lexicon
from pipelines.reading.place_names import kind_of_place, known
from pipelines.reading.whereabouts import habitat, hinted

__all__ = ["Scene", "Spot", "scene_for"]
_OWNER = re.compile(r"(\w+)['’]s\b")
_STANDING = ("medium", "far", "near", "left", "right")


def scene_for(request: PictureRequest, seed: int) -> Scene:
    """The seed moves the sun, the clouds and the rain. The place itself is the same on every page."""
    plan = request.plan
    name = _backdrop_for(request)
    backdrop = asset("scenery/backdrops.yaml")[name]
    falling = backdrop.get("light", "open")
    light = Light(plan.time, plan.weather, falling)
    sky = "clear" if plan.weather in ("clear", "wind") else "grey"
    collage = Collage(light, frozenset({plan.time, plan.weather, sky}), seed)
    own = _own_paper(backdrop, plan.place or plan.likely_place, request.looks.get(plan.place, ""))
    heavens, weather = (collage.paste(name) if falling == "open" else "" for name in ("heavens", "falling"))
    # A jar on a shelf is not the story's jar, but a tree will do for its tree.
    pasted = {mark.words[0] for mark in marks_in(backdrop["behind"])} & asset("lexicon/things.yaml")[
        "large"
    ].keys()
    if plan.time == "night" and sky == "clear":
        pasted |= {"moon", "star"}
    return Scene(
        behind=heavens + collage.paste(backdrop["behind"], own) + collage.paste("fibres"),
        front=collage.paste(backdrop.get("front", ""), own),
        overhead=weather,
        lit=light.on,
        indoors=falling == "room",
        spots={spot: Spot(*where) for spot, where in backdrop.get("spots", {}).items()},
        shows=frozenset({name, *pasted, *backdrop.get("shows", "").split()}),
        **{key: backdrop[key] for key in _STANDING if key in backdrop},
    )


def _backdrop_for(request: PictureRequest) -> str:
    plan, present = request.plan, [figure.character for figure in request.figures]
    look = request.looks.get(plan.place, "")
    hints = hinted(map(lexicon.forms, re.findall(r"\w+", f"{plan.place} {look}".lower())))
    home = habitat(present)
    names = (plan.place, look, *hints, plan.likely_place, home)
    kind = next(filter(None, map(kind_of_place, names)), "meadow")
    return known(kind).get("below", kind) if home == "underwater" else kind


def _own_paper(backdrop: dict[str, Any], place: str, look: str) -> str:
    """The colour of a yellow house, or else one that tells Pia's house from Bo's."""
    if "owned" not in backdrop:
        return ""
    words = re.findall(r"\w+", f"{place} {look}".lower())
    for index, word in enumerate(words):
        # A red rug does not make a red room.
        colour, painted = lexicon.colour(word), words[index + 1 : index + 3]
        if colour and any(after in ("wall", "walls") or kind_of_place(after) for after in painted):
            return palette()["nearest"].get(colour, "")
    owner = _OWNER.search(place.lower())
    return Random(owner[1]).choice(backdrop["owned"][1:]) if owner else ""
