"""Turns what the author names, such as `gpu-12` or `smollm2-135m+piper`, into line-ups."""

import os
import re
from collections.abc import Sequence
from difflib import get_close_matches
from pathlib import Path

from pipelines.models.catalogue import Catalogue, load_catalogue
from pipelines.models.spec import Lineup, ModelSpec
from story.errors import NextleafError
from story.value import digest
from studio.compare.values import MAKERS, Contender, Maker
from studio.settings import Settings

_LONGEST = 300


def contenders(
    settings: Settings, asked: Sequence[str], language: str = "en", plan_language: str = "en"
) -> list[Contender]:
    """A model that is named serves alone, and so does a profile's first wherever the line-ups differ.

    What is left is the same for all, and is served as it would be for a page of the story.
    Pictures are drawn from a plan, and a writer's is in English whatever the story is in.
    """
    catalogue, own = load_catalogue(settings.catalogue, os.environ), settings.lineup()
    parsed = [_parsed(catalogue, typed) for typed in asked]
    bases = [catalogue.lineup(profile) if profile else own for _, profile, _ in parsed]
    models: list[dict[Maker, tuple[str, ...]]] = [{} for _ in parsed]
    for role in MAKERS:
        tongue = plan_language if role == "picture" else language
        lists = [
            (named[role],) if role in named else _covering(base, role, tongue)
            for base, (_, _, named) in zip(bases, parsed, strict=True)
        ]
        differ = len({each[:1] for each in lists}) > 1
        for chosen, listed, (_, profile, _) in zip(models, lists, parsed, strict=True):
            chosen[role] = (listed[:1] if profile else listed) if differ else min(lists, key=len)
    found = [
        Contender(label=label, models=chosen, named=_named(chosen, models, profile, named))
        for chosen, (label, profile, named) in zip(models, parsed, strict=True)
    ]
    for at, one in enumerate(found):
        if twin := next((other for other in found[:at] if _firsts(other) == _firsts(one)), None):
            raise NextleafError(
                f"“{twin.label}” and “{one.label}” use the same models. Name line-ups that differ."
            )
    return found


def lineup_of(own: Lineup, contender: Contender) -> Lineup:
    """Those of its makers that are still in the catalogue, with the studio's `own` judges and readers."""
    left: dict[str, tuple[str, ...]] = {
        role: tuple(filter(own.models.__contains__, names)) for role, names in contender.models.items()
    }
    return own.listing(**left)


def entry_stamp(spec: ModelSpec) -> str:
    """Changes with the entry, and when weights of the author's own are trained again in the same place."""
    places = [Path(place) for place in (spec.lora, spec.folder) if place]
    files = sorted(file for place in places for file in (place, *place.glob("*")) if file.is_file())
    return digest(spec, [(file.name, (held := file.stat()).st_size, held.st_mtime) for file in files])[:16]


def _parsed(catalogue: Catalogue, typed: str) -> tuple[str, str | None, dict[Maker, str]]:
    """Its label, its profile, and its models by role."""
    if len(typed) > _LONGEST:
        raise NextleafError(f"A line-up has {_LONGEST} characters at most.")
    whole = typed.strip() in (*catalogue.profiles, *catalogue.models)
    pieces = [typed.strip()] if whole else [piece.strip() for piece in re.split("[+,]", typed)]
    names = [_known(catalogue, piece) for piece in pieces]
    if len(profiles := [name for name in names if name in catalogue.profiles]) > 1:
        raise NextleafError(f"“{typed}” names two profiles. A line-up starts from one.")
    named: dict[Maker, str] = {}
    # A model that gives several modalities leaves to an expert any that one is named for.
    specs = [catalogue.models[name] for name in names if name not in profiles]
    for spec in sorted(specs, key=lambda spec: -len(spec.roles)):
        if spec.role not in MAKERS:
            raise NextleafError(
                f"{spec.name} is a judge or a reader, and those are the same for every line-up. "
                "Name a writer, a picture model, a voice or a profile."
            )
        if (rival := named.get(spec.role)) and catalogue.models[rival].roles == spec.roles:
            raise NextleafError(f"“{typed}” has two {spec.role} models. Give each a line-up of its own.")
        named |= {role: spec.name for role in MAKERS if role in spec.roles}
    return "+".join(names), next(iter(profiles), None), named


def _known(catalogue: Catalogue, typed: str) -> str:
    names = [*catalogue.profiles, *catalogue.models]
    if found := typed if typed in names else {name.casefold(): name for name in names}.get(typed.casefold()):
        return found
    if "://" in typed:
        raise NextleafError("A server is compared by its name. Add it first, with `nextleaf models add`.")
    near = "".join(f" Did you mean {name}?" for name in get_close_matches(typed.casefold(), names, 1))
    raise NextleafError(f"There is no profile or model “{typed[:60]}”.{near} `nextleaf models` lists them.")


def _covering(lineup: Lineup, role: Maker, language: str) -> tuple[str, ...]:
    """With none for the language, all of them: the column then says what is lacking."""
    specs = lineup.choices(role)
    return tuple(spec.name for spec in [spec for spec in specs if spec.covers(language, role)] or specs)


def _named(
    chosen: dict[Maker, tuple[str, ...]],
    everyone: Sequence[dict[Maker, tuple[str, ...]]],
    profile: str | None,
    named: dict[Maker, str],
) -> tuple[Maker, ...]:
    def is_named(role: Maker) -> bool:
        differs = any(other[role] != chosen[role] for other in everyone)
        return role in named or bool(profile and differs)

    return tuple(filter(is_named, MAKERS))


def _firsts(contender: Contender) -> list[tuple[str, ...]]:
    return [names[:1] for names in contender.models.values()]
