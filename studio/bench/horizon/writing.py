"""Has one writer write each case's episode, with the ledger and without."""

import time
from collections.abc import Mapping, Sequence
from typing import Literal, get_args

from pipelines.bundled import asset
from pipelines.models.spec import Lineup, Role
from pipelines.writing.asking import BadReply
from pipelines.writing.prompts import fill
from story.history import Put
from story.lesson import Lesson
from story.limits import PAGE_WORDS, SEEDS
from story.mind import Impressions
from story.take import Provenance
from story.value import Value, digest, new_id
from studio import drafting
from studio.api import Studio
from studio.bench.horizon.cases import Case
from studio.bench.horizon.plans import RULES, EpisodePlan
from studio.bench.horizon.serial import Serial
from studio.bench.horizon.so_far import Pages, Readings, SoFar, check_answered, readings_file, so_far
from studio.bench.run_folder import RunFolder
from studio.compare.values import Cost
from studio.work.writing import write

Ledger = Literal["on", "off"]
LEDGERS: tuple[Ledger, ...] = get_args(Ledger)
CHECKERS: tuple[Role, ...] = ("meaning", "entailment")
# A writer is asked for at most so many words and over half as many, which puts the true length in the middle.
_ROOM, _LEAST_WORDS = 4 / 3, 80


class Attempt(Value):
    """What a writer made of one case."""

    pages: Pages
    # One for each scene that it gave nothing usable for.
    failures: tuple[str, ...] = ()
    # The writer's own, and the time with recall and checks too.
    cost: Cost = Cost()
    seconds: float = 0

    @property
    def texts(self) -> list[str]:
        return [revision.text for revision in self.pages.revisions]


class Entrant:
    """One writer's part of the folder."""

    def __init__(self, folder: RunFolder, lineup: Lineup) -> None:
        self._folder, self.lineup = folder, lineup
        self._key = digest([spec.key for spec in lineup.choices("writer")])[:12]

    @property
    def made(self) -> Provenance | None:
        """The model that first served. No other may go on with its run."""
        return self._folder.get(f"written/{self._key}/writer.json", Provenance)

    @property
    def name(self) -> str:
        return made.model if (made := self.made) else self.lineup.roles["writer"][0]

    def attempt(self, case: Case, ledger: Ledger) -> Attempt | None:
        return self._folder.get(self._file(case, ledger), Attempt)

    def reading_costs(self, episodes: int) -> list[Cost]:
        """None for a small writer, which leaves the reading to the rules."""
        found = (self._folder.get(readings_file(self._key, n), Readings) for n in range(1, episodes + 1))
        return [each.cost for each in found if each]

    def write(
        self,
        studio: Studio,
        serial: Serial,
        cases: Sequence[Case],
        plans: Mapping[int, EpisodePlan],
        seed: int,
    ) -> None:
        """Whatever is not in the folder yet."""
        due = [(case, ledger) for case in cases for ledger in LEDGERS if not self.attempt(case, ledger)]
        if not due:
            return
        lineup = with_writers(self.lineup, made.model) if (made := self.made) else self.lineup
        with so_far(studio, lineup, self._folder, serial.story, serial.texts) as given:
            shift, tongue = given.turn.shift, serial.story.tongue
            loaded = given.turn.load("writer", tongue)
            self._folder.once(f"written/{self._key}/writer.json", Provenance, lambda: loaded)
            shift.lineup = with_writers(lineup, loaded.model)
            # A page that cannot be checked is kept unrepaired, and the ledger would then seem worth less than it is.
            for role in CHECKERS if tongue == "en" else ():
                if lineup.choices(role):
                    given.turn.load(role, tongue)
            for done, (case, ledger) in enumerate(due, 1):
                which = f"episode {case.target} from {case.given}, ledger {ledger}"
                shift.context = f"{loaded.model}, {done} of {len(due)}, {which}: "
                given.reach(case.given, self._key if lineup.models[loaded.model].capable else RULES)
                with given.briefly():
                    attempt = _attempt(given, case, plans[case.target], ledger, seed)
                self._folder.put(self._file(case, ledger), attempt)

    def _file(self, case: Case, ledger: Ledger) -> str:
        return f"written/{self._key}/{case.target}-from-{case.given}-{ledger}.json"


def with_writers(lineup: Lineup, *names: str) -> Lineup:
    return lineup.but(roles={**lineup.roles, "writer": names})


def seed_for(seed: int, target: int, scene: int) -> int:
    """The same at every horizon, with the ledger and without."""
    return int(digest(seed, target, scene), 16) % len(SEEDS)


def _attempt(given: SoFar, case: Case, plan: EpisodePlan, ledger: Ledger, seed: int) -> Attempt:
    before, episode, failures, started = given.book, new_id(), [], time.monotonic()
    story, library, lesson = before.story, given.library, None
    gap = fill(asset("prompts/scene_plan.yaml")["gap"], target=case.target, given=case.given)
    given.change(Put.of("story", "", story, story.but(premise=gap)))
    with given.turn.costing("writer") as tally:
        for at, scene in enumerate(plan.scenes):
            most = min(max(int(round(scene.words * _ROOM, -1)), _LEAST_WORDS), PAGE_WORDS[-1])
            given.change(Put.of("lesson", "", lesson, lesson := Lesson(page_words=most)))
            draft = drafting.start(
                library, story.id, scene.direction, seed=seed_for(seed, case.target, at), episode=episode
            )
            try:
                write(given.turn.shift, given.book, draft, ledger=ledger == "on")
            except BadReply as error:
                failures.append(f"Scene {at + 1}: {error}")
                drafting.discard(library, story.id, draft.page)
            else:
                drafting.keep(library, story.id, draft.page, back_on_undo=False)
    check_answered(tally)
    after = given.book
    # What the writer says of its own page is no evidence for the judge.
    revisions = tuple(
        after[at].revision.but(course=None, impressions=Impressions())
        for at in range(len(before), len(after))
    )
    newcomers = tuple(who for who in after.cast if not before.cast.get(who.id))
    return Attempt(
        pages=Pages(revisions=revisions, newcomers=newcomers),
        failures=tuple(failures),
        cost=tally.cost,
        seconds=time.monotonic() - started,
    )
