"""Has one fixed set of judges, the studio's own, judge every line-up's page."""

from collections.abc import Callable, Iterator

from evaluators.rubric import Marks, PageCase, competes, mark_page
from pipelines.writing.brief import RECENT_PAGES
from story.errors import NextleafError
from story.score import METERS, Meter, Score
from studio.compare.columns import Column, Outcome
from studio.compare.copies import Copy
from studio.compare.values import MAKERS, Comparison, Verdicts
from studio.library import Library
from studio.meters import scores
from studio.work.missing import missing
from studio.work.shift import Shift


def judge(
    shift: Shift, copy: Copy, library: Library, asked: Comparison, say: Callable[[str, int, int], None]
) -> Iterator[None]:
    """The shift works on the copy, and the verdicts go into the library."""

    def pages() -> Iterator[tuple[int, int, Column]]:
        for trial, row in enumerate(Outcome(library, asked.id).rows[: len(asked.trials)]):
            yield from ((trial, at, column) for at, column in enumerate(row) if column.text is not None)

    def store(trial: int, lineup: int, verdicts: Verdicts) -> None:
        library.comparisons.set_verdicts(asked.id, trial, lineup, _flagged(shift, entrants, verdicts))

    entrants = _entrants(Outcome(library, asked.id))
    for trial, lineup, column in pages():
        if not (column.verdicts and column.verdicts.whole):
            say("Meters", trial, lineup)
            store(trial, lineup, _metered(shift, copy, column))
            yield
    for name in asked.judges:
        marked = dict[PageCase, Marks]()
        for trial, lineup, column in pages():
            if not (verdicts := column.verdicts) or name in verdicts.marks:
                continue
            say("Marks", trial, lineup)
            absent = {other: why for other, why in verdicts.absent.items() if other != name}
            try:
                if (case := _case(copy, column)) not in marked:
                    marked[case] = shift.run(mark_page, name, case)
                verdicts = verdicts.but(
                    marks=verdicts.marks | {name: marked[case]}, judges=(*verdicts.judges, name)
                )
            except NextleafError as error:
                absent[name] = str(error)
            store(trial, lineup, verdicts.but(absent=absent))
            yield


def _metered(shift: Shift, copy: Copy, column: Column) -> Verdicts:
    copy.clear()
    sheet, faults = copy.lay(*(column.parts[role] for role in MAKERS)), dict[Meter, Score]()
    for meter in METERS:
        try:
            for task in missing(sheet, "check", [meter]):
                task.run(shift)
        except NextleafError as error:
            faults[meter] = Score.unjudged(meter, str(error))
    found = scores(copy.book().sheet(sheet.id)) | faults
    marks = column.verdicts.marks if column.verdicts else {}
    judges = [*(score.judge.model for score in found.values() if score.judge), *marks]
    # What a capable writer read of the page goes into the continuity meter.
    if sheet.reading and sheet.reading.reader in shift.lineup.models:
        judges.append(sheet.reading.reader)
    whole = bool(sheet.reading) and not faults
    return Verdicts(scores=found, basis=column.basis, whole=whole, marks=marks, judges=tuple(judges))


def _case(copy: Copy, column: Column) -> PageCase:
    book = copy.book()
    return PageCase(
        text=column.text or "",
        direction=column.trial.direction,
        premise=book.story.premise,
        earlier=tuple(sheet.revision.text for sheet in book.before(len(book), RECENT_PAGES)),
        language=book.story.tongue,
    )


def _entrants(outcome: Outcome) -> dict[str, set[str]]:
    """By line-up, its models among what varies. One that makes a part for everyone favours nobody."""
    return {
        columns[0].contender.label: {
            name for column in columns for role in outcome.comparison.varied for name in column.models(role)
        }
        for columns in zip(*outcome.rows, strict=True)
    }


def _flagged(shift: Shift, entrants: dict[str, set[str]], verdicts: Verdicts) -> Verdicts:
    judges = tuple(dict.fromkeys(verdicts.judges))
    competing = [
        (name, label)
        for name in judges
        for label, models in entrants.items()
        if competes(shift.lineup, name, models)
    ]
    return verdicts.but(judges=judges, competing=competing)
