"""What someone who is choosing models does."""

from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

from evaluators.rubric import checked_judges
from pipelines.models.spec import Lineup
from story.errors import NextleafError
from story.limits import check_seed, checked
from story.scene import Manner, check_manner
from story.value import digest
from studio.book import Book
from studio.compare import adopting
from studio.compare.columns import Outcome
from studio.compare.contenders import contenders, entry_stamp
from studio.compare.copies import check_frozen, claimed, freeze, is_frozen, sweep
from studio.compare.download import remove_downloads
from studio.compare.reporting import report_of
from studio.compare.values import LINEUPS, MOST_TRIALS, Comparison, Trial
from studio.compare.votes import names_seen
from studio.library.job_rows import Order
from studio.report import check_report, write_report

if TYPE_CHECKING:
    from studio.api import Studio


class Comparing:
    """`comparison` is an id. Trials and line-ups count from 0. With `wait=False`, the work goes on in the background."""

    def __init__(self, studio: "Studio") -> None:
        self._studio, self._library, self._rows = studio, studio.library, studio.library.comparisons

    def start(
        self,
        story: str,
        directions: str | Sequence[str],
        lineups: Sequence[str],
        *,
        words: str | None = None,
        seeds: Sequence[int] = (0,),
        manner: Manner = "quick",
        judges: Sequence[str] = (),
        blind: bool = False,
        wait: bool = True,
    ) -> str:
        """Each direction with each seed. The same call on the same story goes on with the same comparison."""
        if isinstance(lineups, str) or len(lineups) not in LINEUPS:
            raise NextleafError(f"Name {LINEUPS[0]} to {LINEUPS[-1]} line-ups to compare.")
        library, own = self._library, self._studio.settings.lineup()
        trials = _trials(directions, seeds, words, manner)
        sweep(library)
        with ExitStack() as held:
            with library.database.transaction(writing=False):
                book = Book(library, story)
                tongue = book.story.tongue
                fresh = Comparison(
                    story=book.story.id,
                    title=book.story.title,
                    pages=len(book),
                    last=book.slots[-1].revision if book.slots else None,
                    unread=library.pages.unread(book.story.id),
                    contenders=tuple(
                        contenders(self._studio.settings, lineups, tongue, "en" if words is None else tongue)
                    ),
                    trials=trials,
                    judges=checked_judges(own, judges),
                )
                if words is not None:
                    _check_without_writer(fresh)
                asked = _asked(book, fresh, own)
                comparison = next(iter(self._rows.asked(asked)), fresh)
                if not is_frozen(library, comparison.id):
                    held.enter_context(claimed(library, comparison.id))
                    freeze(book, comparison.id)
            self._rows.save(comparison.but(judges=fresh.judges or comparison.judges, blind=blind), asked)
        self.resume(comparison.id, wait=wait)
        return comparison.id

    def repeat(
        self, comparison: str, directions: Sequence[str] = (), seeds: Sequence[int] = (), *, wait: bool = True
    ) -> None:
        """Adds each direction with each seed, from the same story state. Either, if not given, is as before."""
        with self._library.database.transaction():
            asked = self._rows.get(comparison)
            check_frozen(self._library, asked.id)
            first, seeds = asked.trials[0], seeds or [each.seed for each in asked.trials]
            if first.words is not None and any(each.strip() != first.direction for each in directions):
                raise NextleafError("This comparison is of your own words. Repeat it with other seeds alone.")
            directions = directions or [each.direction for each in asked.trials]
            more = _trials(directions, seeds, first.words, first.manner)
            trials = tuple(dict.fromkeys((*asked.trials, *more)))
            _check_count(len(trials))
            self._rows.save(asked.but(trials=trials))
        self.resume(comparison, wait=wait)

    def stop(self, comparison: str) -> None:
        """What was made is kept, and the story's other work goes on."""
        for job in self._library.jobs.active(self._rows.get(comparison).story):
            if job.order.comparison == comparison:
                self._library.jobs.end(job.id, "cancelled")

    def hide_names(self, comparison: str, hide: bool = True) -> None:
        """On the Compare tab, for each step until it has been voted on."""
        with self._library.database.transaction():
            self._rows.save(self._rows.get(comparison).but(blind=hide))

    def resume(self, comparison: str, *, wait: bool = True) -> None:
        """Make and judge what it lacks. A model that could not be had is tried again."""
        asked = self._rows.get(comparison)
        order = Order(kind="compare", comparison=asked.id, parts=())
        self._studio.jobs.order(asked.story, order, self._studio.on_progress, wait=wait)

    def rejudge(self, comparison: str, judges: Sequence[str] | None = None, *, wait: bool = True) -> None:
        """By the studio's present meters, and by these `judges` if given. Nothing is made again."""
        asked = self._rows.get(comparison)
        check_frozen(self._library, asked.id)
        chosen = asked.judges if judges is None else checked_judges(self._studio.settings.lineup(), judges)
        with claimed(self._library, asked.id), self._library.database.transaction():
            self._rows.save(self._rows.get(comparison).but(judges=chosen))
            self._rows.forget_verdicts(asked.id)
        self.resume(comparison, wait=wait)

    def open(self, comparison: str) -> Outcome:
        return Outcome(self._library, comparison)

    def of(self, story: str | None = None) -> list[Comparison]:
        """A story's, or the library's. The newest first."""
        return self._rows.of(story and self._library.stories.find(story).id)

    def report(self, comparison: str, path: Path | str, *, overwrite: bool = False) -> list[Path]:
        """Returns the paths of the page, its CSV and its JSON. It names the models, so later votes are not blind."""
        check_report(path, overwrite=overwrite)
        outcome = self.open(comparison)
        report = report_of(outcome, self._studio.settings.lineup().models)
        paths = write_report(report, path, overwrite=overwrite)
        names_seen(outcome)
        return paths

    def adopt(
        self, comparison: str, trial: int, lineup: int, *, recast: bool = False, wait: bool = True
    ) -> list[str]:
        """Its page becomes the story's next. With `recast`, its voices become the story's too. Returns notes."""
        studio = self._studio
        page, notes = adopting.adopt(
            self._library, studio.settings.lineup(), comparison, trial, lineup, recast
        )
        names_seen(self.open(comparison), [trial])
        order = Order(page=page, parts=("voice", "picture", "events", "check"))
        problems = studio.jobs.order(self._rows.get(comparison).story, order, studio.on_progress, wait=wait)
        return [*notes, *(f"Not made: {problem}" for problem in problems)]

    def remove(self, comparison: str) -> None:
        """Pages that were adopted from it stay, and so do its votes."""
        asked = self._rows.get(comparison)
        with claimed(self._library, asked.id):
            self.stop(asked.id)
            remove_downloads(self._library, asked.story, asked.id)
            self._rows.remove(asked.id)
            self._library.calls.clear(asked.id)
        sweep(self._library)


def _asked(book: Book, comparison: Comparison, own: Lineup) -> str:
    """A hash of all that its pages depend on. Readings, voices and pictures come without a change to the story."""
    names = [name for each in comparison.contenders for names in each.models.values() for name in names]
    seen = [sheet.picture and sheet.picture.take.media for sheet in book.before(len(book), 1)]
    state = book.library.stories.stamp(book.story.id), comparison.unread, book.castings, seen
    entries = [entry_stamp(own.models[name]) for name in names]
    return digest(state, comparison.contenders, entries, comparison.trials)


def _trials(
    directions: str | Sequence[str], seeds: Sequence[int], words: str | None, manner: Manner
) -> tuple[Trial, ...]:
    typed = [directions] if isinstance(directions, str) else directions or [""]
    typed = list(dict.fromkeys(checked("direction", each).strip() for each in typed))
    if words is not None and len(typed) > 1:
        raise NextleafError("Your own words go with one direction at most.")
    if not seeds:
        raise NextleafError("Give at least one seed.")
    _check_count(len(typed) * len(set(seeds[: MOST_TRIALS**2])))
    for seed in (seeds := list(dict.fromkeys(seeds))):
        check_seed(seed)
    words = words if words is None else checked("page", words, required=True)
    manner = check_manner(manner) if words is None else "quick"
    return tuple(
        Trial(direction=each, words=words, seed=seed, manner=manner) for seed in seeds for each in typed
    )


def _check_count(trials: int) -> None:
    if trials > MOST_TRIALS:
        raise NextleafError(f"A comparison has {MOST_TRIALS} steps at most. Give fewer directions or seeds.")


def _check_without_writer(comparison: Comparison) -> None:
    media = [(each.maker("picture"), each.maker("speech")) for each in comparison.contenders]
    if len(set(media)) < len(media):
        raise NextleafError(
            "With your own words no writer is used, so the line-ups must differ in their pictures or voices."
        )
