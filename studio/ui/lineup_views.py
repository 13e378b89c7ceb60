"""What a comparison can be set up from: models, profiles, directions, and line-ups to start with."""

import os
from collections.abc import Iterator

from evaluators.rubric import MOST_JUDGES
from pipelines.models.catalogue import load_catalogue
from pipelines.models.download import is_here
from pipelines.models.spec import MAKERS, Lineup, Maker, ModelSpec
from studio.api import Studio
from studio.arc.ideas import Prospect
from studio.compare.values import MOST_TRIALS
from studio.doctor import standing
from studio.ui.sound_views import Data

_TITLES: dict[Maker, str] = {"writer": "Two writers", "picture": "Two picture models", "speech": "Two voices"}


def choices_view(studio: Studio, story: str) -> Data:
    book, own, results = studio.open(story), studio.settings.lineup(), studio.library.results
    catalogue, language = load_catalogue(studio.settings.catalogue, os.environ), book.story.tongue
    entries = {
        spec.name: {
            "name": spec.name,
            "standing": standing(spec, results),
            "to_download": 0 if is_here(spec) else spec.size_gb,
            "gives": spec.roles,
        }
        for spec in own.models.values()
        if spec.role in MAKERS
    }
    able = {
        role: [spec for spec in own.models.values() if role in spec.roles and spec.covers(language, role)]
        for role in MAKERS
    }
    for specs in able.values():
        specs.sort(key=lambda spec: not is_here(spec))
    refused = results.refusals()
    usable = {
        role: [s for s in specs if s.key not in refused and not s.terms] for role, specs in able.items()
    }
    judging = [spec for role in own.roles if role not in MAKERS for spec in own.choices(role)[:1]]
    profiles = {"": own} | {name: catalogue.lineup(name) for name in catalogue.profiles}
    return {
        "profile": own.profile,
        "profiles": {name: _firsts(lineup, language) for name, lineup in profiles.items()},
        "models": {role: [entries[spec.name] for spec in specs] for role, specs in able.items()},
        "judges": [entries[spec.name] for spec in able["writer"]],
        "meters_to_download": sum(spec.size_gb for spec in judging if not is_here(spec)),
        "most_judges": MOST_JUDGES,
        "most_steps": MOST_TRIALS,
        "suggestions": [
            {"title": _TITLES[role], "lineups": [{role: spec.name} for spec in pair]}
            for role, pair in sorted(_pairs(own, usable), key=lambda each: not all(map(is_here, each[1])))
        ],
        "directions": Prospect(book).directions(),
    }


def _firsts(lineup: Lineup, language: str) -> dict[Maker, str | None]:
    return {
        role: next((spec.name for spec in lineup.choices(role) if spec.covers(language, role)), None)
        for role in MAKERS
    }


def _pairs(own: Lineup, usable: dict[Maker, list[ModelSpec]]) -> Iterator[tuple[Maker, list[ModelSpec]]]:
    """Those that are here come first. Only the profile's are worth a download, since they suit the machine."""
    for role, specs in usable.items():
        listed = [spec for spec in own.choices(role) if spec in specs]
        others = [spec for spec in specs if is_here(spec) and spec.device != "cuda"]
        ranked = sorted((*listed, *others), key=lambda spec: not is_here(spec))
        if rival := next((spec for spec in ranked if not spec.shares_weights(ranked[0])), None):
            yield role, [ranked[0], rival]
