"""Fits the continuity meter's weights, and writes `assets/continuity.json`.

    python tools/continuity/fit.py [MANUSCRIPT...]

It learns from `development.jsonl`, and from manuscripts that have no errors, which teach it what long prose
looks like. docs/continuity.md names those that the present weights had. It takes about an hour on two cores.
"""

import json
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, get_args

import numpy as np
from scipy import optimize, sparse, special

from evaluators.continuity.pairing import pairs
from evaluators.continuity.weighing import (
    CONFIRMED,
    VERIFIED,
    Suspect,
    Weights,
    heard,
    heard_again,
    shortlist,
)
from pipelines.bundled import bundled
from pipelines.models.contracts import Entailment, Meaning
from pipelines.models.host import ModelHost
from story.score import Subject
from studio.api import Studio
from studio.bench.continuity import Error, labelled, shelved
from studio.continuity import gathered
from studio.library.job_rows import Order

FOLDS = 5
# How far each kind of sign may be trusted: the spread of the prior on its weight. 0 leaves it out.
Trust = Callable[[str], float]


class Example(NamedTuple):
    suspect: Suspect
    story: int
    page: int
    passages: int
    # The type of the error between its two pages, if there is one, and whether it quotes that error.
    error: str
    quoted: bool


def examples(
    studio: Studio, meaning: Meaning, story: str, number: int, errors: Sequence[Error]
) -> Iterator[Example]:
    studio.jobs.run(story, Order(parts=("events",)), lambda _: None)
    book = studio.open(story)
    for sheet in book:
        if isinstance(found := gathered(sheet), str):
            continue
        case = found.case(studio.library)
        for pair in pairs(meaning, case.earlier, case.page):
            pages = sheet.number, book.number_of(pair.earlier.page)
            error = next((each for each in errors if (each.page, each.earlier_page) == pages), None)
            quoted = (
                error
                and _quotes(pair.earlier.in_context, error.earlier_quote)
                and _quotes(pair.later.text, error.quote)
            )
            yield Example(
                Suspect(pair, pair.signs()),
                number,
                sheet.number,
                len(case.page),
                error.type if error else "",
                bool(quoted),
            )


def _quotes(passage: str, label: str) -> bool:
    """Three words in a row are enough, since a label may span two passages."""
    words = label.lower().split()
    runs = (" ".join(words[at : at + 3]).strip('".,') for at in range(max(1, len(words) - 2)))
    return any(run in passage.lower() for run in runs)


def fitted(every: Sequence[Example], wanted: Sequence[bool], trust: Trust) -> tuple[Weights, list[Example]]:
    """Logistic weights, and the examples weighed by folds that have not seen their stories."""
    names = sorted({sign for each in every for sign in each.suspect.signs if trust(sign)})
    columns = {name: at for at, name in enumerate(names)}
    cells = [
        (size, row, columns[sign])
        for row, each in enumerate(every)
        for sign, size in each.suspect.signs.items()
        if sign in columns
    ]
    sizes, rows, places = zip(*cells, strict=True)
    table = sparse.csr_array((sizes, (rows, places)), shape=(len(every), len(names)))
    # A state's numbers have no scale of their own.
    deviation = np.sqrt((table * table).mean(axis=0) - table.mean(axis=0) ** 2)
    spread = np.array(
        [trust(name) / (deviation[at] if name.startswith("state") else 1) for at, name in enumerate(names)]
    )
    truth, folds = np.array(wanted), np.array([each.story % FOLDS for each in every])
    # Other passages of an error's two pages are neither right nor wrong.
    usable = np.array([each.quoted or not each.error for each in every])
    odds = np.zeros(len(every))
    for fold in range(FOLDS):
        seen = usable & (folds != fold)
        weights, intercept = _logistic(table[seen], truth[seen], spread)
        odds[folds == fold] = table[folds == fold] @ weights + intercept
    weights, intercept = _logistic(table[usable], truth[usable], spread)
    rounded = {
        name: float(f"{size:.3g}") for name, size in zip(("", *names), (intercept, *weights), strict=True)
    }
    return rounded, [
        each._replace(suspect=each.suspect._replace(odds=o))
        for each, o in zip(every, odds.tolist(), strict=True)
    ]


def _logistic(table: sparse.csr_array, truth: np.ndarray, spread: np.ndarray) -> tuple[np.ndarray, float]:
    means = table.mean(axis=0)

    def loss(guess: np.ndarray) -> tuple[float, np.ndarray]:
        scaled = guess[1:] * spread
        odds = table @ scaled - means @ scaled + guess[0]
        miss = special.expit(odds) - truth
        slope = (miss @ table - miss.sum() * means) * spread + guess[1:]
        return np.logaddexp(0, odds).sum() - odds @ truth + guess[1:] @ guess[1:] / 2, np.r_[
            miss.sum(), slope
        ]

    best = optimize.minimize(loss, np.zeros(len(spread) + 1), jac=True, method="L-BFGS-B").x
    return best[1:] * spread, best[0] - means @ (best[1:] * spread)


def _trusting(cues: float, verdicts: float = 0, states: float = 0) -> Trust:
    return lambda sign: {"heard": verdicts, "state": states}.get(sign.partition(":")[0], cues)


def _round(every: Sequence[Example], trust: Trust) -> tuple[Weights, list[Example]]:
    return fitted(every, [each.quoted for each in every], trust)


def _shortlisted(every: Sequence[Example]) -> list[Example]:
    pages: dict[tuple[int, int], dict[int, Example]] = {}
    for each in every:
        pages.setdefault((each.story, each.page), {})[id(each.suspect)] = each
    return [
        page[id(suspect)]
        for page in pages.values()
        for suspect in shortlist([each.suspect for each in page.values()], next(iter(page.values())).passages)
    ]


def _with(every: Sequence[Example], suspects: Sequence[Suspect]) -> list[Example]:
    return [each._replace(suspect=suspect) for each, suspect in zip(every, suspects, strict=True)]


def scales(
    every: Sequence[Example], judge: Entailment, hub: str | None
) -> tuple[dict[str, object], list[Example]]:
    propose, weighed = _round(every, _trusting(cues=1))
    listed = _shortlisted(weighed)
    verify, weighed = _round(_with(listed, heard(judge, [each.suspect for each in listed])), _trusting(0, 1))
    listed = [each for each in weighed if each.suspect.odds > VERIFIED]
    listed = _with(listed, heard_again(judge, [each.suspect for each in listed]))
    confirm, _ = _round(listed, _trusting(0, 1))
    confirm_by_state, weighed = _round(listed, _trusting(0.15, 2, 0.035))
    right = [each for each in every if each.quoted]
    about = {}
    for subject in get_args(Subject):
        weights, _ = fitted(right, [each.error == subject for each in right], _trusting(cues=0.7))
        about[subject] = {sign: size for sign, size in weights.items() if abs(size) > 0.15}
    found = {"propose": propose, "verify": verify, "confirm": confirm, "about": about}
    return {**found, "judge": hub, "confirm_by_state": confirm_by_state}, weighed


def main(manuscripts: Sequence[str]) -> None:
    stories = labelled(Path(__file__).with_name("development.jsonl"))
    with tempfile.TemporaryDirectory() as home, Studio(home, "tiny") as studio:
        host = ModelHost(studio.settings.lineup())
        known = [(shelved(studio, each.pages), each.errors) for each in stories]
        known += [(each.story, []) for each in studio.import_files(manuscripts)] if manuscripts else []
        meaning = host.serve("meaning").backend
        every = [
            each
            for at, (story, errors) in enumerate(known)
            for each in examples(studio, meaning, story, at, errors)
        ]
        judge = host.serve("entailment", "en")
        found, weighed = scales(every, judge.backend, judge.spec.hub)
    rows = (f"{json.dumps(name)}: {json.dumps(weights)}" for name, weights in found.items())
    bundled("assets/continuity.json").write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")
    raised = {
        (e.story, e.page, e.suspect.pair.earlier.page): e.error for e in weighed if e.suspect.odds > CONFIRMED
    }
    right, errors = sum(map(bool, raised.values())), sum(len(each.errors) for each in stories)
    print(
        f"Across folds, and without the ledger: {right} of {errors} errors found, in {len(raised)} findings."
    )


if __name__ == "__main__":
    main(sys.argv[1:])
