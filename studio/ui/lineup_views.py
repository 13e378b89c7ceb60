"""What a comparison can be set up from: models, profiles, directions, and line-ups to start with."""

import os
from collections.abc import Iterator

from evaluators.rubric import MOST_JUDGES
from pipelines.models.catalogue import load_catalogue
from pipelines.models.spec import MAKERS, ROLES, Lineup, Maker, ModelSpec, Role
from studio.api import Studio
from studio.arc.ideas import Prospect
from studio.catalogue.listing import Listed
from studio.compare.values import MOST_TRIALS
from studio.ui.sound_views import Data

_TITLES: dict[Maker, str] = {"writer": "Two writers", "picture": "Two picture models", "speech": "Two voices"}


def choices_view(studio: Studio, story: str) -> Data:
    book, own = studio.open(story), studio.settings.lineup()
    catalogue, language = load_catalogue(studio.settings.catalogue, os.environ), book.story.tongue
    rows = {row.name: row for row in studio.models.all()}
    ranked = sorted(rows.values(), key=lambda row: (bool(_hindrance(row)), not row.installed))
    able = {
        role: [row for row in ranked if role in row.roles and _suits(own.models[row.name], role, language)]
        for role in MAKERS
    }
    usable = own.but(
        roles={role: tuple(n for n in names if not _hindrance(rows[n])) for role, names in own.roles.items()}
    )
    firsts = {role: name for role in ROLES if (name := _first(usable, role, language))}
    return {
        "profile": own.profile,
        # A profile that is named is held to its first choices. The studio's own falls back, as for any page.
        "profiles": {"": {role: firsts.get(role) for role in MAKERS}}
        | {
            name: {role: _first(lineup, role, language) for role in MAKERS}
            for name, lineup in ((name, catalogue.lineup(name)) for name in catalogue.profiles)
        },
        "voices": sorted({voice.model for voice in book.voices_besides("").values()}),
        "models": {role: list(map(_entry, each)) for role, each in able.items()},
        "judges": list(map(_entry, able["writer"])),
        "meters_to_download": sum(
            rows[name].bytes_to_download for role, name in firsts.items() if role not in MAKERS
        ),
        "most_judges": MOST_JUDGES,
        "most_steps": MOST_TRIALS,
        "suggestions": [
            {"title": _TITLES[role], "lineups": [{role: spec.name} for spec in pair]}
            for role, pair in sorted(
                _pairs(own, able), key=lambda each: not all(rows[spec.name].installed for spec in each[1])
            )
        ],
        "directions": Prospect(book).directions(),
    }


def _hindrance(row: Listed) -> str | None:
    return row.obstacle or (row.terms and "its licence is still to be accepted, on the Models tab")


def _entry(row: Listed) -> Data:
    hindrance = _hindrance(row)
    standing = "Installed" if row.installed and row.place != "server" else row.standing
    return {
        "name": row.name,
        "standing": "Cannot run here" if hindrance else standing,
        "hindrance": hindrance,
        "to_download": 0 if hindrance else row.bytes_to_download,
        "gives": row.roles,
    }


def _suits(spec: ModelSpec, role: Role, language: str) -> bool:
    """A writer plans a picture in English, whatever the story is in."""
    return spec.covers("en" if role == "picture" else language, role)


def _first(lineup: Lineup, role: Role, language: str) -> str | None:
    return next((spec.name for spec in lineup.choices(role) if _suits(spec, role, language)), None)


def _pairs(own: Lineup, able: dict[Maker, list[Listed]]) -> Iterator[tuple[Maker, list[ModelSpec]]]:
    """Those that are installed come first. Only the profile's are worth a download, since they suit the machine."""
    for role, rows in able.items():
        wanted = (row for row in rows if not _hindrance(row) and (row.installed or role in row.listed))
        specs = [own.models[row.name] for row in wanted]
        if rival := next((spec for spec in specs if not spec.shares_weights(specs[0])), None):
            yield role, [specs[0], rival]
