"""A comparison as a report to share. Of the story it holds the title, the compared pages and their evidence."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from itertools import combinations

from pipelines.models.spec import ModelSpec
from story.take import Provenance
from story.wording import counted
from studio.compare.columns import Outcome
from studio.compare.leaderboard import Leaderboard, leaderboard
from studio.compare.panels import Panels
from studio.compare.summary import SCALES, Measure, Summary, summary
from studio.compare.values import MAKERS, NOUNS, Comparison
from studio.report import Block, Cell, Facts, IntervalPlot, Note, Report, Section, Table

_ASKS = {
    "direction": "Did the page do what was asked?",
    "picture": "Does the picture show what the words tell?",
    "voice": "Were these words spoken, by this character, in this manner?",
    "look": "Do the characters and the style look as they did before?",
    "continuity": "Does the page agree with the story so far?",
}
_SOURCE = ("Model", "Source", "Revision", "Licence")


def report_of(outcome: Outcome, catalogue: Mapping[str, ModelSpec]) -> Report:
    asked, found = outcome.comparison, summary(outcome)
    votes = leaderboard(outcome.library, asked.id)
    voted = (f"{board.verdict[:-1]} ({counted(board.votes, 'blind vote')})." for board in votes.boards)
    verdict = [Note(sentence, "verdict") for sentence in (*found.verdict, *voted)]
    first, *rest = Panels(outcome).steps()
    made: list[Block] = [
        _makers(outcome, found, catalogue),
        _judges(outcome, catalogue),
        *_credits(outcome, catalogue),
    ]
    *others, last = (each.label for each in asked.contenders)
    return Report(
        f"{', '.join(others)} {'and' if others[1:] else 'against'} {last}",
        f"Page {asked.pages + 1} of “{asked.title}”, made by {len(asked.contenders)} line-ups in {counted(found.trials, 'step')}",
        [
            Section("Verdict", [*verdict, *(Note(flag, "warning") for flag in found.flags)]),
            Section("Side by side", [first]),
            Section("Scores", list(_scores(found))),
            Section("Time and memory", list(_costs(outcome, found))),
            Section("Votes", list(_votes(votes))),
            Section("How it was made", [_facts(asked), *made, _steps(asked, found)]),
            # They come last, so as not to bury the figures.
            Section("The other steps", rest),
        ],
        {"summary": found, "votes": votes},
    )


def _scores(found: Summary) -> Iterator[Block]:
    measures = [each for each in found.measures if each.kind in SCALES]
    if not measures:
        yield Note("Nothing was judged. The evidence under each page says why.")
        return
    yield Note(
        "The meters run from 0 to 1, and higher is better. They do not say whether a page is a good read."
    )
    yield _means("Mean scores", found, measures, plotted=found.trials > 1)
    if found.trials == 1:
        return
    for measure in measures:
        yield _plot(found, measure)
    labels = [each.label for each in found.lineups]
    for first, second in combinations(range(len(labels)), 2):
        gaps = {
            measure.title: gap.difference
            for measure in measures
            for gap in measure.gaps
            if measure.kind == "meter" and (gap.first, gap.second) == (first, second)
        }
        if gaps:
            note = f"Step by step. Right of the dashed line, {labels[second]} is ahead; a range that meets it may be luck."
            title = f"{labels[second]} less {labels[first]}"
            yield IntervalPlot(title, "Difference", "Meter", gaps, note, mark=0, repeats=True)
    yield _differences("Paired differences in scores", found, measures)


def _costs(outcome: Outcome, found: Summary) -> Iterator[Block]:
    measures = [each for each in found.measures if each.kind not in SCALES]
    if measures:
        yield _means("Mean costs of a step", found, measures)
    if measures and found.trials > 1:
        yield from (_plot(found, each) for each in measures if each.name.endswith("_seconds"))
        yield _differences("Paired differences in costs", found, measures)
    rows = [
        (
            each.label,
            NOUNS[role].capitalize(),
            *(
                counts[role]
                for counts in (
                    each.loading_seconds,
                    each.memory_gb,
                    each.card_gb,
                    each.failures,
                    each.unavailable,
                )
            ),
        )
        for role in MAKERS
        for each in found.lineups
        if role in outcome.comparison.varied or each.failures[role] or each.unavailable[role]
    ]
    yield Table(
        "Loading, memory and failures",
        (
            "Line-up",
            "Part",
            "Seconds to load",
            "Peak memory, GB",
            "Peak on the card, GB",
            "Failures",
            "Not run",
        ),
        rows,
        "Each model had a process to itself, and its loading is timed apart from its work. "
        "A server’s memory is not known, and a result that was found again has no time.",
        keys=2,
    )


def _means(title: str, found: Summary, measures: Sequence[Measure], plotted: bool = False) -> Table:
    rows = [
        (each.label, *(measure.means[at] for measure in measures)) for at, each in enumerate(found.lineups)
    ]
    columns, digits = (
        ("Line-up", *(each.title for each in measures)),
        (0, *(each.digits for each in measures)),
    )
    return Table(title, columns, rows, digits=digits, view="hidden" if plotted else "open")


def _differences(title: str, found: Summary, measures: Sequence[Measure]) -> Table:
    gaps = [{(gap.first, gap.second): gap.difference for gap in each.gaps} for each in measures]
    rows = [
        (
            found.lineups[second].label,
            found.lineups[first].label,
            *(each.get((first, second)) for each in gaps),
        )
        for first, second in combinations(range(len(found.lineups)), 2)
    ]
    note = "Over the steps that both have. The intervals are Student’s, and each is taken alone."
    columns = ("Line-up", "Less", *(each.title for each in measures))
    return Table(title, columns, rows, note, 2, (0, 0, *(each.digits for each in measures)), "folded")


def _plot(found: Summary, measure: Measure) -> IntervalPlot:
    means = {each.label: mean for each, mean in zip(found.lineups, measure.means, strict=True)}
    counts = {label: mean.cases if mean else 0 for label, mean in means.items()}
    uneven = ", ".join(f"{count} for {label}" for label, count in counts.items())
    over = (
        f"Steps: {uneven}."
        if len(set(counts.values())) > 1
        else f"Over {counted(max(counts.values()), 'step')}."
    )
    note = f"{_ASKS.get(measure.name, '')} {over}".strip()
    scale = SCALES.get(measure.kind, (0, 0))
    return IntervalPlot(measure.title, measure.title, "Line-up", means, note, scale, repeats=True)


def _votes(votes: Leaderboard) -> Iterator[Block]:
    for board in votes.boards:
        rows = [(s.name, s.ballots, s.wins, s.ties, s.preferred, s.strength) for s in board.standings]
        yield Table(
            f"Blind votes on {board.title.lower()}",
            ("Models", "Ballots", "Won", "Tied", "Preferred", "Strength"),
            rows,
            "Names were hidden, and the order balanced. A tie is split. "
            "Strength is Bradley-Terry about 1000, where 400 points are odds of ten to one.",
            digits=(0, 0, 0, 0, 2, 0),
        )
        shares = {each.name: each.preferred for each in board.standings}
        note, chance = "The dashed line is chance.", sum(s.chance for s in board.standings) / len(shares)
        yield IntervalPlot(
            "Preferred", "Share of ballots won", "Models", shares, note, (0, 1), chance, repeats=True
        )
    for each in votes.positions:
        shares = {f"{at + 1} of {each.pages}": share for at, share in enumerate(each.shares)}
        note = "Counted from the left. A range that misses the dashed line suggests that position swayed the votes."
        yield IntervalPlot(
            "Wins by position", "Share of wins", "Position", shares, note, (0, 1), 1 / each.pages
        )
    if votes.not_blind:
        yield Note(f"Left out, since the names had been seen: {counted(votes.not_blind, 'vote')}.")


def _facts(asked: Comparison) -> Facts:
    machine, seeds = asked.machine, list(dict.fromkeys(each.seed for each in asked.trials))
    card = f"{machine.gpu}, {machine.gpu_memory_gb:.0f} GB" if machine.gpu else None
    directions = counted(len({each.direction for each in asked.trials}), "direction")
    given = directions if asked.trials[0].words is None else "The author’s own words"
    return Facts(
        {
            "Asked": f"{given} and {counted(len(seeds), 'seed')}, each from the same state of the story",
            "What varied": f"The {' and the '.join(NOUNS[role] for role in asked.varied)}",
            "Started": date.fromtimestamp(asked.at).isoformat(),
            "Machine": f"{machine.system}, {counted(machine.cores, 'core')}, {machine.memory_gb:.0f} GB of memory",
            "GPU": card or ("Apple silicon" if machine.apple_silicon else "None"),
        }
    )


def _makers(outcome: Outcome, found: Summary, catalogue: Mapping[str, ModelSpec]) -> Table:
    rows: dict[tuple[str, ...], None] = {}
    for standing, columns in zip(found.lineups, zip(*outcome.rows, strict=True), strict=True):
        for role in MAKERS:
            made = [by for column in columns if role in column.parts for by in column.parts[role].by]
            for each in made or [Provenance(model=name) for name in columns[0].models(role)]:
                rows[standing.label, NOUNS[role].capitalize(), standing.system, *_source(each, catalogue)] = (
                    None
                )
    return Table("Models", ("Line-up", "Part", "Kind of system", *_SOURCE), list(rows), keys=2)


def _judges(outcome: Outcome, catalogue: Mapping[str, ModelSpec]) -> Table:
    rows: dict[tuple[str, ...], None] = {}
    for column in (column for row in outcome.rows for column in row):
        judges = [(meter.capitalize(), score.judge) for meter, score in column.scores.items()]
        judges += [("Marks", marks.judge) for marks in column.marks.values()]
        rows |= {(task, *_source(judge, catalogue)): None for task, judge in judges if judge}
        listed = {judge.model for _, judge in judges if judge}
        readers = (name for name in column.verdicts.judges if name not in listed) if column.verdicts else ()
        rows |= {("Events", *_source(Provenance(model=name), catalogue)): None for name in readers}
    return Table("Judges", ("Of", *_SOURCE), list(rows))


def _credits(outcome: Outcome, catalogue: Mapping[str, ModelSpec]) -> list[Note]:
    """Some licences ask for them wherever a picture or a sound is shared."""
    parts = [part for row in outcome.rows for column in row for part in column.parts.values()]
    models = (catalogue[by.model].credit for part in parts for by in part.by if by.model in catalogue)
    sounds = (effect.sound for part in parts for effect in part.effects.values())
    credits = [*models, *(f"{sound.name}: {sound.credit}" for sound in sounds if sound and sound.credit)]
    return [Note(f"{credit}.") for credit in dict.fromkeys(credits) if credit]


def _source(made: Provenance, catalogue: Mapping[str, ModelSpec]) -> tuple[str, str, str, str]:
    """Never its settings, which hold a server's address or a folder."""
    name = f"{made.model} with {made.lora}" if made.lora else made.model
    # A commit is known by its start.
    revision = (made.revision[:12] if made.revision.isalnum() else made.revision) or "–"
    if not (spec := catalogue.get(made.model)):
        return name, "No longer in the catalogue", revision, "unknown"
    served = spec.remote and f"{spec.settings.get('model') or 'A model'} on a server"
    source = served or (
        "A local folder" if spec.folder else spec.hub or ("A download" if spec.archive else "Built in")
    )
    unsold = ", non-commercial" * (not spec.commercial and spec.licence != "unknown")
    return name, source, revision, f"{spec.licence}{unsold}"


def _steps(asked: Comparison, found: Summary) -> Table:
    rows: list[Sequence[Cell]] = [
        (each.label, at + 1, trial.direction, trial.seed, *(m.values[lineup][at] for m in found.measures))
        for at, trial in enumerate(asked.trials)
        for lineup, each in enumerate(found.lineups)
    ]
    columns = ("Line-up", "Step", "Direction asked", "Seed", *(each.title for each in found.measures))
    return Table("Each step", columns, rows, keys=4, view="hidden")
