"""A run's report."""

from collections.abc import Iterator
from statistics import fmean

from evaluators.storybench.totals import Figure
from evaluators.storybench.values import AUTOMATIC, PARTS, TITLES, Scored
from pipelines.models.spec import MAKERS
from story.transition import FAILURES, MODALITIES, Speech
from story.wording import counted
from studio.bench.figures import Figures
from studio.bench.storybench.controls import OTHER, TRUE
from studio.bench.storybench.overlap import WORDING
from studio.bench.storybench.results import FAILURE_TITLES, Results, System
from studio.report import Block, Cell, Facts, IntervalPlot, Note, Panel, Report, Section, SideBySide, Table

_MODALITIES = {"text": "text", "image": "picture", "speech": "speech"}
# Resampling fewer books than this gives intervals that are far too narrow.
_FEWEST_CASES = 5
_COSTS = {
    "seconds": "Seconds a transition",
    "loading_seconds": "Loading, s",
    "prompt_tokens": "Tokens in",
    "reply_tokens": "Tokens out",
    "unusable": "Unusable replies",
    "memory_gb": "Peak memory, GB",
    "card_gb": "On the card, GB",
}


def report_of(results: Results, figures: Figures) -> Report:
    entries = results.corpus.entries.values()
    books = counted(len({entry.book for entry in entries}), "book")
    sections: dict[str, Iterator[Block]] = {
        "Totals": _totals(results),
        "The seven parts": _parts(results),
        "Failures and cost": _work(results),
        "Controls": _controls(results),
        "The transitions": _transitions(results),
        "Page by page": (_side_by_side(results, number) for number in results.corpus.entries),
    }
    return Report(
        "The next page, by Omni-StoryBench’s protocol",
        f"{counted(len(entries), 'transition')} from {books} in “{results.source}”, with seed {results.seed}",
        [Section(title, shown) for title, blocks in sections.items() if (shown := list(blocks))],
        figures,
    )


def _totals(results: Results) -> Iterator[Block]:
    totals, kinds = results.totals, {system.label: system.kind or "brought" for system in results.systems}
    yield from sorted(_verdicts(results), key=lambda note: note.tone)
    yield from (Note(each, "warning") for each in results.warnings)
    yield Table(
        "Total, out of 10",
        (
            "System",
            "Kind",
            "Transitions",
            "Over valid outputs",
            "Zero-filled",
            "Valid outputs’ parts",
            "Weakest modality",
        ),
        [
            (
                label,
                kinds.get(label, "control"),
                len(results.scored[label]),
                each.total.valid,
                each.total.zero_filled,
                each.parts_counted,
                _MODALITIES.get(each.weakest or "", "none") if label in kinds else "",
            )
            for label, each in totals.items()
        ],
        "The mean of ten times each automatic score and of each rubric. Zero-filled counts a missing output as 0. "
        "Intervals are 95%, from resampling whole books, or a single book’s transitions.",
    )
    yield from _caveats(results)
    filled = {label: each.total.zero_filled for label, each in totals.items()}
    yield IntervalPlot("Zero-filled total", "Total", "System", filled, scale=(0, 10))
    if results.differences:
        yield Table(
            "Paired differences in the total",
            ("System", "Less", "Over valid outputs", "Zero-filled"),
            [(*pair, gap.valid, gap.zero_filled) for pair, gap in results.differences.items()],
            "On the transitions and the parts that both have. An interval that holds 0 leaves the order open.",
            keys=2,
        )


def _caveats(results: Results) -> Iterator[Note]:
    """One note for all that is true of the same systems."""
    notes = {system.label: results.notes_on(system) for system in results.systems}
    groups: dict[tuple[str, ...], list[str]] = {}
    for note in dict.fromkeys(note for each in notes.values() for note in each):
        groups.setdefault(tuple(label for label, each in notes.items() if note in each), []).append(note)
    for labels, said in groups.items():
        yield Note("\n".join([f"Of {', '.join(labels)}:"] * (len(labels) < len(notes)) + said), "warning")


def _verdicts(results: Results) -> Iterator[Note]:
    for (one, other), figure in results.differences.items():
        if not (gap := figure.zero_filled):
            continue
        clear, by = gap.excludes_zero and gap.cases >= _FEWEST_CASES, f"by {abs(gap.value):.2f}"
        if other != OTHER:
            ahead, behind = (one, other) if gap.value > 0 else (other, one)
            unclear = f"These transitions do not tell {one} and {other} apart"
            said = f"{ahead} is ahead of {behind} {by}" if clear else unclear
            yield Note(f"{said} in the zero-filled total.", "verdict")
        elif not (clear and gap.value > 0):
            who = "The true next page" if one == TRUE else one
            yield Note(
                f"{who} is not shown to score above another book’s page in the zero-filled total.", "warning"
            )
        elif one == TRUE:
            yield Note(f"As it should, the true next page scores above another book’s, {by}.", "verdict")


def _parts(results: Results) -> Iterator[Block]:
    def table(title: str, field: str, note: str = "") -> Table:
        rows = [
            (TITLES[part], *(getattr(each.parts[part], field) for each in results.totals.values()))
            for part in PARTS
        ]
        return Table(
            title, ("Part", *results.totals), rows, note, digits=3, view="open" if note else "folded"
        )

    valid, filled = Figure.model_fields
    yield table(
        "Parts, over valid outputs", valid, "The first three are out of 1, and the rubrics out of 10."
    )
    yield table("Parts, zero-filled", filled)
    yield Table(
        "Modalities, out of 10",
        ("System", *(_MODALITIES[each].title() for each in MODALITIES)),
        [(label, *map(each.modalities.get, MODALITIES)) for label, each in results.totals.items()],
        "The lowest is the weakest. Each automatic score has a floor of its own, so read them beside the controls’.",
    )
    yield Table(
        "Every score",
        ("System", "Transition", "Part", "Judge", "Score"),
        [
            (label, str(number), TITLES[part], judge or "", value)
            for label, cases in results.scored.items()
            for number, case in cases.items()
            for part in PARTS
            for judge in ([None] if part in AUTOMATIC else results.judges)
            if (value := case.value(part, judge)) is not None
        ],
        keys=4,
        view="hidden",
    )


def _work(results: Results) -> Iterator[Block]:
    yield Table(
        "Failures",
        ("System", "Transitions", *(FAILURE_TITLES[each] for each in FAILURES)),
        [(system.label, len(system.records), *system.failures.values()) for system in results.systems],
        "A broken plan leaves no text, picture or speech, and is counted only as a broken plan.",
    )
    rows: list[tuple[Cell, ...]] = [
        (system.label, role, ", ".join(system.models(role)), *map(dict(system.cost(role)).get, _COSTS))
        for system in results.systems
        for role in MAKERS
        if system.models(role)
    ]
    if rows:
        note = "What two line-ups share was made once, and both show what it cost then."
        yield Table("Cost", ("System", "Role", "Model", *_COSTS.values()), rows, note, keys=2)


def _controls(results: Results) -> Iterator[Block]:
    for judge, labels in results.judges.items():
        if labels:
            yield Note(f"The judge {judge} is also a contestant, in {' and '.join(labels)}.", "warning")
    if results.controls:
        yield Table(
            "The true next page against another book’s",
            ("Part", "Judge", "Verdict", "True page", "Other book", "Higher", "Level", "Lower", "p"),
            [
                (
                    *(
                        TITLES[each.part],
                        each.judge or "automatic",
                        each.verdict,
                        each.true_mean,
                        each.other_mean,
                    ),
                    *(each.wins, each.ties, each.losses, each.p if each.pairs else None),
                )
                for each in results.tested
            ],
            "A judge counts for a rubric if it puts the true page higher in at least half of the pairs, and more often "
            "than chance would. Its mark for agreeing with the true page is left out here, since the true page wins that "
            "by being itself. It is asked no further once it cannot pass.",
            keys=2,
            digits=3,
        )


def _transitions(results: Results) -> Iterator[Block]:
    yield from map(Note, results.derivation)
    overlap = results.overlap
    yield Facts(
        {
            "Share of the true page’s content words in the condition": overlap["condition"],
            "Share of them on the current page anyway": overlap["current_page"],
            "Most words in a row that a condition shares with its true page": overlap["longest_run"],
            f"Conditions that share {WORDING} or more in a row": overlap["with_wording"],
        }
    )


def _side_by_side(results: Results, number: int) -> SideBySide:
    corpus = results.corpus
    given, truth, (current, following) = corpus.givens[number], corpus.truth(number), corpus.pictures(number)
    parts = [
        f"{each.name}: {', '.join(filter(None, (each.emotion, each.visibility, each.action, each.speech_intent)))}"
        for each in given.condition.characters
    ]
    condition = [f"Scene: {given.condition.scene}", *parts]
    panels = [
        Panel(
            "Current page", given.text, current, language=given.language, evidence={"Condition": condition}
        ),
        Panel("True next page", truth.text, following, language=given.language, notes=[_line(truth.speech)]),
        *(
            _panel(results, system, number, given.language)
            for system in results.systems
            if number in system.records
        ),
    ]
    title = f"{number}: {corpus.entries[number].id}"
    return SideBySide(title, panels, f"The condition: {given.condition.text_instruction}")


def _panel(results: Results, system: System, number: int, language: str) -> Panel:
    outputs, scored = system.folder.outputs(number), results.scored[system.label][number]
    words = system.records[number]["writer"].words
    return Panel(
        system.label,
        outputs.text,
        system.folder.file("picture", number) if outputs.picture else None,
        system.folder.file("speech", number) if outputs.speech else None,
        language=language,
        failures=[f"{FAILURE_TITLES[kind]}. {why}" for kind, why in outputs.failures.items()],
        notes=[_line(words.speech)] if words and words.speech else [],
        facts=_scores(results, scored),
        evidence=_evidence(results, scored),
    )


def _scores(results: Results, scored: Scored) -> dict[str, Cell]:
    """A rubric is shown if a judge counts for it."""
    found: dict[str, Cell] = {TITLES[part]: scored.value(part) for part in AUTOMATIC}
    for rubric, judges in results.panel.items():
        if judges:
            means = [mean for judge in judges if (mean := scored.value(rubric, judge)) is not None]
            found[TITLES[rubric]] = fmean(means) if means else None
    return found


def _evidence(results: Results, scored: Scored) -> dict[str, list[str]]:
    found = {
        "Automatic scores": [f"{TITLES[part]}. {each.evidence}" for part, each in scored.measures.items()]
    }
    for judge, rubrics in scored.marks.items():
        for rubric, marks in rubrics.items():
            said = [f"{name.title()}: {mark.value}. {mark.reason}" for name, mark in marks.marks.items()]
            if judge in results.panel[rubric]:
                found[f"{TITLES[rubric]}, by {judge}"] = said or [f"Could not judge. {marks.unjudged}"]
    return {title: said for title, said in found.items() if said}


def _line(speech: Speech) -> str:
    labels = ", ".join(f"{name} {value}" for name, value in speech.labels if value)
    return f"{speech.speaker}: “{speech.utterance}” ({labels})"
