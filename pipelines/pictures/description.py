"""Composes a picture's description from what it was asked to show."""

from collections.abc import Sequence

from pipelines.bundled import asset
from pipelines.reading.lexicon import singular
from story.cast import Cast
from story.description import Depicted, Depiction

_WORDS = "lexicon/description.yaml"


def composed(depiction: Depiction, cast: Cast) -> str:
    """In English. Looks are those that were drawn, and names are those of today's `cast`."""
    words, plan, figures = asset(_WORDS), depiction.plan, depiction.figures
    names = [cast.name_of(seen.character.id) or seen.character.name for seen in figures]
    held = {word for seen in figures for thing in seen.holding for word in thing.split()}
    things = [_one(thing) for thing in plan.things if thing.rpartition(" ")[2] not in held]
    who = _listed([_introduced(name, seen) for name, seen in zip(names, figures, strict=True)])
    setting = " ".join(filter(None, (_at(plan.place.strip()), words["time"][plan.time])))
    opening = f"{who or _listed(things) or 'A scene'} {setting}" if setting else who or _listed(things)
    sentences = (
        opening,
        plan.scene,
        *_moods(names, figures),
        *(
            f"{name} holds {_listed(list(map(_one, seen.holding)))}"
            for name, seen in zip(names, figures, strict=True)
            if seen.holding
        ),
        f"Nearby: {_listed(things)}" if who and things else "",
        words["weather"][plan.weather],
    )
    return " ".join(map(_sentence, filter(None, sentences)))


def _introduced(name: str, seen: Depicted) -> str:
    look = seen.character.description
    # "Goat (a goat)" would say nothing twice.
    if not look or look.partition(" ")[2].casefold() == name.casefold().removeprefix("the "):
        return name
    return f"{name} ({look})"


def _moods(names: Sequence[str], figures: Sequence[Depicted]) -> list[str]:
    sharing: dict[str, list[str]] = {}
    for name, seen in zip(names, figures, strict=True):
        if seen.emotion != "neutral":
            sharing.setdefault(seen.emotion, []).append(name)
    return [f"{_listed(who)} look{'s' * (len(who) == 1)} {emotion}" for emotion, who in sharing.items()]


def _at(place: str) -> str:
    words, said = asset(_WORDS), place.casefold().split()
    if not said or said[0] in words["prepositions"]:
        return words["whole"].get(place.casefold(), place[:1].lower() + place[1:])
    if place.casefold() in words["whole"]:
        return words["whole"][place.casefold()]
    lead = next((lead for lead, places in words["places"].items() if singular(said[-1]) in places), "in")
    return f"{lead} {_one(place)}"


def _one(noun: str) -> str:
    """With the article that it needs."""
    words, said = asset(_WORDS), noun.split()
    if not said or not noun[0].islower() or said[0] in words["determiners"]:
        return noun
    head = said[said.index("of") - 1 if "of" in said else -1]
    if singular(head) != head or head in words["uncounted"]:
        return noun
    return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"


def _listed(items: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))


def _sentence(text: str) -> str:
    return text[0].upper() + text[1:] + "." * (text[-1] not in '.!?…”"')
