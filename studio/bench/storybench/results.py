"""What a run comes to: each system's totals, failures and cost, the controls, and what must be said of them."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from statistics import fmean
from typing import Any

from evaluators.storybench.fitness import Fitness
from evaluators.storybench.totals import Figure, Panel, Totals, lead, totals
from evaluators.storybench.values import TITLES, Scored
from pipelines.models.spec import MAKERS, Maker
from pipelines.transitions.words import NARRATORS_NAME
from story.transition import FAILURES, Failure
from story.wording import counted
from studio.bench.figures import Figures, rounded
from studio.bench.storybench.controls import OTHER, TRUE
from studio.bench.storybench.corpus import Corpus
from studio.bench.storybench.outputs import Record, SystemFolder
from studio.bench.storybench.overlap import WORDING
from studio.compare.values import Cost

FAILURE_TITLES: dict[Failure, str] = {
    "plan": "Broken plan",
    "text": "Missing text",
    "image": "Missing picture",
    "speech": "Missing speech",
}
_DIGITS = 4
_OVER_ALL: dict[str, Callable[[list[Any]], Any]] = {
    "seconds": fmean,
    **dict.fromkeys(("prompt_tokens", "reply_tokens"), lambda counts: round(fmean(counts))),
    "unusable": sum,
}


@dataclass(frozen=True)
class System:
    label: str
    # None for outputs that were brought.
    kind: str | None
    folder: SystemFolder
    # Of the transitions that it has been through in full.
    records: dict[int, dict[Maker, Record]]

    @classmethod
    def of(cls, label: str, kind: str | None, folder: SystemFolder, numbers: Sequence[int]) -> "System":
        found = {
            number: {role: record for role in MAKERS if (record := folder.record(role, number))}
            for number in numbers
        }
        return cls(
            label, kind, folder, {number: each for number, each in found.items() if len(each) == len(MAKERS)}
        )

    def models(self, *roles: Maker) -> list[str]:
        made = (each[role].by for role in roles or MAKERS for each in self.records.values())
        return list(dict.fromkeys(by.model for by in made if by))

    @property
    def failures(self) -> dict[Failure, int | None]:
        """A broken plan takes all three outputs with it, and is counted once. A brought system's plans are not known."""
        counts = Counter(
            kind
            for each in self.records.values()
            for kind in {k for one in each.values() for k in one.failures}
        )
        return {kind: counts[kind] if self.kind or kind != "plan" else None for kind in FAILURES}

    def cost(self, role: Maker) -> Cost:
        """Time and tokens are means for one transition, and unusable replies a sum. The rest is the most seen."""
        costs = [dict(each[role].cost) for each in self.records.values()]
        known = {name: [each[name] for each in costs if each[name] is not None] for name in Cost.model_fields}
        return Cost(**{name: _OVER_ALL.get(name, max)(each) for name, each in known.items() if each})

    def notes(self, transitions: int) -> Iterator[str]:
        if len(self.records) < transitions:
            yield f"It is scored on {len(self.records)} of the {transitions} transitions. The rest are not made yet."
        made = [record.by for each in self.records.values() for record in each.values() if record.by]
        yield from dict.fromkeys(f"{by.model} stands in for {by.stand_in}." for by in made if by.stand_in)
        if led := sum(bool((words := each["writer"].words) and words.led) for each in self.records.values()):
            yield f"In {counted(led, 'transition')}, its writer’s own reply was unusable, and it was led as a small one is."


@dataclass(frozen=True)
class Results:
    source: str
    seed: int
    corpus: Corpus
    systems: list[System]
    # By the label of a system or a control, and then by transition.
    scored: dict[str, dict[int, Scored]]
    # With each, the systems that it is a part of.
    judges: dict[str, list[str]]
    tested: list[Fitness]
    panel: Panel
    # What this run could not do.
    faults: list[str]

    @cached_property
    def totals(self) -> dict[str, Totals]:
        return {
            label: totals(list(cases.values()), self.panel) for label, cases in self.scored.items() if cases
        }

    @property
    def controls(self) -> list[str]:
        return [label for label in (TRUE, OTHER) if label in self.totals]

    @cached_property
    def differences(self) -> dict[tuple[str, str], Figure]:
        """The first less the second, on the transitions that both have."""
        labels = [system.label for system in self.systems]
        found = {}
        for one, other in (*combinations(labels, 2), *((label, OTHER) for label in (*labels, TRUE))):
            if both := [number for number in self.scored[one] if number in self.scored[other]]:
                second, first = ([self.scored[label][number] for number in both] for label in (other, one))
                found[one, other] = lead(second, first, self.panel)
        return found

    def notes_on(self, system: System) -> list[str]:
        """Whatever must be read with its total."""
        own = [
            f"{judge} is both a judge and a part of this line-up, and may favour its own work."
            for judge, labels in self.judges.items()
            if system.label in labels and any(judge in each for each in self.panel.values())
        ]
        caveats = self.totals[system.label].caveats if system.label in self.totals else ()
        return [*system.notes(len(self.corpus.entries)), *own, *caveats]

    @property
    def warnings(self) -> list[str]:
        said = list(self.faults)
        for judge in self.judges:
            for verdict, why in (
                ("unfit", "is unfit"),
                ("untested", "could not be tested on enough controls"),
            ):
                if parts := [
                    each.part for each in self.tested if (each.judge, each.verdict) == (judge, verdict)
                ]:
                    said.append(f"{judge} {why}, and is left out of these rubrics: {', '.join(parts)}.")
        said += [
            f"{TITLES[each.part]}: this score does not tell the true page from another book’s here. {each.why} "
            "The protocol has it in the total all the same."
            for each in self.tested
            if not each.judge and each.verdict == "unfit"
        ]
        return said

    def summary(self) -> Iterator[str]:
        """For the terminal."""
        failures = {system.label: system.failures for system in self.systems}
        for label, each in self.totals.items():
            valid, filled = (f"{total.value:.2f}" if total else "none" for _, total in each.total)
            failed = [f"{FAILURE_TITLES[kind]}: {n}." for kind, n in failures.get(label, {}).items() if n]
            said = f"{label}: {valid} over valid outputs ({each.parts_counted}), and {filled} zero-filled."
            yield " ".join([said, *failed])
        yield from self.warnings

    @cached_property
    def overlap(self) -> dict[str, float | None]:
        overlaps = [entry.overlap for entry in self.corpus.entries.values()]
        shares = {
            name: [value for each in overlaps if (value := getattr(each, name)) is not None]
            for name in ("condition", "current_page")
        }
        return {
            **{name: fmean(each) if each else None for name, each in shares.items()},
            "longest_run": max(each.longest_run for each in overlaps),
            "with_wording": sum(each.longest_run >= WORDING for each in overlaps),
        }

    @property
    def derivation(self) -> list[str]:
        contents = self.corpus.contents
        if not contents.built:
            return list(contents.notes)
        whole, planned = len(contents.entries), sum(entry.planned for entry in contents.entries)
        by = f"{contents.planner} ({planned} of {whole}) and rules (the rest)" if planned else "rules"
        by = str(contents.planner) if planned == whole else by
        said = [
            "These transitions were built from picture books, so the figures cannot be set beside the paper’s.",
            f"The conditions, true lines and labels were derived from the true pages’ words by {by}. The metadata is "
            "read from each book. Nobody has checked any of them, and the books have no audio.",
        ]
        if contents.planner and not planned:
            said.append(f"{contents.planner} gave no usable plan.")
        if silent := sum(entry.speaker == NARRATORS_NAME for entry in contents.entries):
            said.append(
                f"On {silent} of the {whole} true pages no speaker was found. There the true line is the first "
                "sentence, read by a narrator: neutral, at normal speed and pitch, and of either gender."
            )
        return [*said, *contents.notes]

    def figures(self) -> Figures:
        entries = self.corpus.entries.values()
        figures = {
            "source": self.source,
            "seed": self.seed,
            "transitions": len(entries),
            "books": len({entry.book for entry in entries}),
            "overlap": self.overlap,
            "systems": {system.label: self._system(system) for system in self.systems},
            "controls": {label: self._totals(label) for label in self.controls},
            "differences": [
                {"of": one, "less": other, **dict(gap)} for (one, other), gap in self.differences.items()
            ],
            "judges": {
                judge: {
                    "contestant_in": labels,
                    "counts_for": [part for part, each in self.panel.items() if judge in each],
                }
                for judge, labels in self.judges.items()
            },
            "fitness": [{**dict(each), "verdict": each.verdict} for each in self.tested],
            "notes": [*self.warnings, *self.derivation],
        }
        return rounded(figures, _DIGITS)

    def _system(self, system: System) -> dict[str, Any]:
        return {
            "kind": system.kind,
            "models": {role: system.models(role) for role in MAKERS},
            **self._totals(system.label),
            "failures": system.failures,
            "cost": {role: system.cost(role) for role in MAKERS},
            "notes": self.notes_on(system),
        }

    def _totals(self, label: str) -> dict[str, Any]:
        found = dict(self.totals.get(label, {"total": None}))
        return {"transitions": len(self.scored[label]), "notes": found.pop("caveats", ()), **found}
