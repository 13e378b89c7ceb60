"""Pictures whose contents are known: labelled pages of books, and the storyboard's."""

import io
import random
from pathlib import Path
from typing import Literal, NamedTuple

from PIL import Image
from pydantic import Field, TypeAdapter, ValidationError

from evaluators.promises import sought_as
from pipelines.bundled import asset
from pipelines.models.contracts import Figure, PictureRequest
from pipelines.pictures.drawing import draw
from story.cast import Character
from story.errors import NextleafError
from story.plan import Emotion, Part, Plan
from story.value import Value, explain
from studio.looks.references import SKETCHER
from studio.work.shift import Shift

_PAGES_EACH = 4


class Labels(Value):
    """What a picture shows. `who` is complete; the rest need not be."""

    who: tuple[str, ...] = ()
    things: tuple[str, ...] = ()
    where: str = ""
    doing: str = ""
    count: int | None = Field(default=None, ge=0)
    mood: Literal["happy", "unhappy", ""] = ""
    # The kinds of the main characters who are in it, by name.
    names: dict[str, str] = Field(default_factory=dict)
    # For those whose sheet is cut from this picture: left, top, right and bottom, from 0 to 1.
    sheets: dict[str, tuple[float, float, float, float]] = Field(default_factory=dict)


class Specimen(NamedTuple):
    book: str
    picture: bytes
    labels: Labels

    def sheet(self, name: str) -> bytes:
        picture, file = Image.open(io.BytesIO(self.picture)), io.BytesIO()
        left, top, right, bottom = (
            round(at * size) for at, size in zip(self.labels.sheets[name], picture.size * 2, strict=True)
        )
        picture.convert("RGB").crop((left, top, max(right, left + 1), max(bottom, top + 1))).save(file, "PNG")
        return file.getvalue()


def labelled(folder: Path, file: Path) -> list[Specimen]:
    try:
        labels = TypeAdapter(dict[str, Labels]).validate_json(file.read_bytes())
    except ValidationError as error:
        raise NextleafError(f"{file} cannot be read: {explain(error)}.") from None
    paths = {folder / name: each for name, each in labels.items() if (folder / name).is_file()}
    if not paths:
        raise NextleafError(f"{file} labels no picture in {folder}. Name each as BOOK/FILE.")
    return [Specimen(path.parent.name, path.read_bytes(), each) for path, each in paths.items()]


def drawn(shift: Shift, chance: random.Random) -> list[Specimen]:
    """A few pages for each of some heroes. Every kind has two, in different colours."""
    stock, found = asset("bench/pictures.yaml"), list[Specimen]()
    for kind in chance.sample(stock["kinds"], 6):
        for colour in chance.sample(stock["colours"], 2):
            look = f"in a {colour} shirt" if kind in ("girl", "boy", "woman", "man") else colour
            hero = Character(id=f"{colour} {kind}", name=f"{colour} {kind}", kind=kind, look=look)
            found += [_page(shift, hero, chance) for _ in range(_PAGES_EACH)]
    return found


def _page(shift: Shift, hero: Character, chance: random.Random) -> Specimen:
    stock = asset("bench/pictures.yaml")
    kinds = chance.sample([kind for kind in stock["kinds"] if kind != hero.kind], chance.randrange(3))
    cast = [hero, *(Character(id=kind, name=kind, kind=kind) for kind in kinds)]
    emotions: tuple[Emotion, ...] = ("happy", "happy", "sad", "angry")
    emotion, place, things = (
        chance.choice(emotions),
        chance.choice(stock["places"]),
        chance.sample(stock["things"], 2),
    )
    plan = Plan(
        parts=tuple(Part(character=who.id, emotion=emotion) for who in cast),
        place=place,
        things=tuple(things),
    )
    request = PictureRequest(plan=plan, figures=tuple(Figure(character=who, emotion=emotion) for who in cast))
    png, _ = shift.run(draw, shift.pinned(SKETCHER).but(seed=chance.randrange(1000)), request)
    shows = {"who": [sought_as(who) for who in cast], "things": things, "where": place, "count": len(cast)}
    return Specimen(
        hero.name,
        png,
        Labels.model_validate(shows | {"names": {hero.name: hero.kind}}),
    )
