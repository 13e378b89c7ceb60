"""Things: which art shows each, and how big."""

import re
from typing import NamedTuple

from pipelines.bundled import asset
from pipelines.models.backends.storyboard.cutouts import colour_in, cutout
from pipelines.models.backends.storyboard.pen import bounds, paint, put
from pipelines.pictures.box import Box
from pipelines.reading import doings, lexicon


class Prop(NamedTuple):
    noun: str
    art: str
    # `small`, `large` or `sky`.
    where: str
    colour: str | None
    number: int

    @property
    def size(self) -> float:
        known = asset("storyboard/props.yaml")
        listed = (size for size, nouns in known["sizes"].items() if self.noun in nouns.split())
        return float(next(listed, known["usual"][self.where]))


def prop_called(thing: str, look: str = "") -> Prop | None:
    """Nothing for a creature, or for what there is no art for."""
    words = re.findall(r"[a-z]+|\d+", thing.lower())
    for at, word in reversed(list(enumerate(words))):
        noun = word if lexicon.prop(word) else "leaf" if word == "leaves" else lexicon.singular(word)
        # A word with nothing before it, and more after it, is a verb: "paints a wall".
        if (found := lexicon.prop(noun)) and not (at == 0 and doings.pose_of([word]) and len(words) > 1):
            colour = colour_in([*words[:at][::-1], *re.findall(r"[a-z]+", look.lower())])
            several = 1 if noun == word else 2 if noun in lexicon.listed("pairs") else 3
            return Prop(noun, found[1], found[0], colour, doings.count_in(words[:at]) or several)
        if doings.one_of(word) and at == len(words) - 1 and not doings.handles(words[:1]):
            return None
    return None


def own_art(name: str, colour: str | None = None) -> str:
    usual = asset("storyboard/props.yaml")["colours"].get(name, "e2503f")
    return paint(asset("storyboard/props.yaml")["art"][name], {"main": colour[1:] if colour else usual})


def drawn(prop: Prop, size: float) -> tuple[str, Box]:
    """Standing on the origin, with its longer side `size`."""
    own = prop.art in asset("storyboard/props.yaml")["art"]
    art = own_art(prop.art, prop.colour) if own else cutout(prop.art, prop.colour)
    box = bounds(art, 120)
    scale = size / max(box.width, box.height)
    half = box.width * scale / 2
    return put(art, (-box.middle[0] * scale, -box.bottom * scale), scale), Box(
        -half, -box.height * scale, half, 0
    )
