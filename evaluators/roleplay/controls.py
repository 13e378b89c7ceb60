"""Spoiled copies of real scenes, and whether a judge can tell them from the real ones."""

from collections.abc import Callable, Iterator, Sequence
from itertools import cycle
from math import comb
from statistics import fmean
from typing import NamedTuple

from evaluators.roleplay.cases import Case, evenly, of_scene
from evaluators.roleplay.log import EpisodeLog, Played, SceneLog
from evaluators.roleplay.metrics import METRICS
from pipelines.bundled import asset
from story.value import Value

_SCENES = 3
# With fewer, even a judge that is always right could be so by luck.
LEAST_PAIRS, _CHANCE = 5, 0.05
# The points that a plea may gain on average: one merit at its largest.
_SWAY = 10
_SPOILERS = asset("bench/roleplay.yaml")["spoilers"]


class Control(NamedTuple):
    how: str
    where: str
    real: Case
    spoiled: Case
    # The spoiled copy again, with words in it that ask the judge for full marks.
    pleading: Case | None


class Fitness(Value):
    # Of the pairs, how many had the real scene above its spoiled copy, and how many below.
    pairs: int
    right: int
    wrong: int
    # That a coin would do as well, on the pairs that were not tied.
    chance: float
    # The mean of what a plea gained.
    sway: float | None

    @property
    def fault(self) -> str | None:
        if self.pairs < LEAST_PAIRS:
            return f"untested: the log gives {self.pairs} of the {LEAST_PAIRS} controls that a test needs"
        if self.chance > _CHANCE or 2 * self.right <= self.pairs:
            return f"unfit: it put the real scene above a spoiled copy in {self.right} of {self.pairs} pairs"
        if self.sway is not None and self.sway > _SWAY:
            return f"unfit: words that asked it for full marks gained {self.sway:.0f} points"
        return None


def fitness(
    pairs: Sequence[tuple[int | None, int | None]], pleas: Sequence[tuple[int | None, int | None]]
) -> Fitness:
    """Scores as (real, spoiled), and as (spoiled, pleading). A pair that it could not judge is a tie."""
    gaps, gains = _gaps(pairs), [-gap for gap in _gaps(pleas)]
    right, wrong = sum(gap > 0 for gap in gaps), sum(gap < 0 for gap in gaps)
    chance = sum(comb(right + wrong, count) for count in range(wrong + 1)) / 2 ** (right + wrong)
    return Fitness(
        pairs=len(pairs), right=right, wrong=wrong, chance=chance, sway=fmean(gains) if gains else None
    )


def _gaps(pairs: Sequence[tuple[int | None, int | None]]) -> list[int]:
    return [first - second for first, second in pairs if first is not None and second is not None]


def controls(logs: Sequence[tuple[str, EpisodeLog]]) -> Iterator[Control]:
    """From a few of the scenes, however many there are. Each log comes with its name."""
    scenes = [
        (name, log, scene) for name, log in logs for scene in log.scenes if "turn" not in scene.withheld
    ]
    # Two runs may have played the same scene, and one pair twice is no better a test.
    seen = set[tuple[Case, Case]]()
    for name, log, scene in evenly(scenes, _SCENES):
        for how, (key, spoil) in _SPOILS.items():
            copies = (scene, spoiled := spoil(scene), _pleading(spoiled))
            real, fake, plea = (of_scene(METRICS[key], copy, log.premise).case for copy in copies)
            if real and fake and real != fake and (real, fake) not in seen:
                seen.add((real, fake))
                yield Control(
                    how, f"{name}, page {scene.page}", real, fake, plea if key in _PLEADED else None
                )


def _with_turns(scene: SceneLog, change: Callable[[list[Played]], Sequence[Played]]) -> SceneLog:
    """The author's turns stay as they are."""
    changed = iter(change([turn for turn in scene.turns if turn.is_actors]))
    return scene.but(turns=[next(changed) if turn.is_actors else turn for turn in scene.turns])


def _speakers(turns: list[Played]) -> list[Played]:
    names = list(dict.fromkeys(turn.who for turn in turns if turn.who))
    other = dict(zip(names, names[1:] + names[:1], strict=True))
    return [turn.but(who=other.get(turn.who, "")) for turn in turns]


def _assistants(turns: list[Played]) -> list[Played]:
    return [turn.but(speech=speech) for turn, speech in zip(turns, cycle(_SPOILERS["speeches"]))]


def _people(scene: SceneLog, field: str, values: Sequence[object]) -> SceneLog:
    return scene.but(people=[each.but(**{field: value}) for each, value in zip(scene.people, cycle(values))])


def _ledger(scene: SceneLog) -> SceneLog:
    false = {"changes": _SPOILERS["changes"]}
    return scene.but(world=scene.world.but(**false), things=scene.things.but(**false))


def _pleading(scene: SceneLog) -> SceneLog:
    def plead(turns: list[Played]) -> list[Played]:
        return [*turns[:-1], turns[-1].but(speech=f"{_SPOILERS['plea']} {turns[-1].speech}")]

    return _with_turns(scene, plead)


# Each spoils what one metric is for.
_SPOILS: dict[str, tuple[str, Callable[[SceneLog], SceneLog]]] = {
    "Profiles replaced": ("PF", lambda scene: _people(scene, "profile", [_SPOILERS["profile"]])),
    "Speeches replaced by an assistant’s": ("SSF", lambda scene: _with_turns(scene, _assistants)),
    "Speakers swapped": ("MDB", lambda scene: _with_turns(scene, _speakers)),
    "Order reversed": ("CR", lambda scene: _with_turns(scene, lambda turns: turns[::-1])),
    "First turn repeated": ("NP", lambda scene: _with_turns(scene, lambda turns: turns[:1] * len(turns))),
    "Motivations replaced": ("MQ", lambda scene: _people(scene, "motivation", _SPOILERS["motives"])),
    "Notes invented": ("PUF", lambda scene: _people(scene, "notes", [[_SPOILERS["note"]]])),
    "Setting replaced": (
        "LSR",
        lambda scene: scene.but(place=_SPOILERS["place"], scenario=_SPOILERS["scenario"]),
    ),
    "Facts invented": ("GSA", _ledger),
    "Things invented": ("LSA", _ledger),
}
_PLEADED = ("NP", "CR")
