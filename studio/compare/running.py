"""Makes whatever a comparison lacks, model by model, so that each is loaded once."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import product

from story.errors import NextleafError
from studio.compare import parts
from studio.compare.contenders import entry_stamp, lineup_of
from studio.compare.copies import Copy, claimed, has_its_files, working_copy
from studio.compare.judging import judge
from studio.compare.turn import Turn, taking_turn
from studio.compare.values import NOUNS, Comparison, Maker, Part
from studio.work.shift import Shift


def carry_out(shift: Shift, comparison: str) -> Iterator[None]:
    """It yields after each part, so that a more urgent job can go in between."""
    library = shift.library
    with claimed(library, comparison):
        asked = library.comparisons.get(comparison)
        with working_copy(library, asked) as copy:
            yield from _Run(shift, asked, copy).steps()


class _Run:
    def __init__(self, shift: Shift, asked: Comparison, copy: Copy) -> None:
        self._shift, self._asked, self._copy = shift, asked, copy
        self._rows = shift.library.comparisons
        stored = self._rows.parts(asked.id)
        self._parts = {key: part for key, part in stored.items() if _stands(part, shift)}
        # The studio's own judges and readers, in its own process.
        self._own = shift.apart(library=copy.library)

    def steps(self) -> Iterator[None]:
        yield from self._make("writer")
        yield from self._read()
        yield from self._make("speech")
        yield from self._make("picture")
        yield from judge(self._own, self._copy, self._shift.library, self._asked, self._say)

    def _make(self, role: Maker) -> Iterator[None]:
        asked = self._asked
        cells = list(product(range(len(asked.trials)), range(len(asked.contenders))))
        for maker, contender in {each.maker(role): each for each in asked.contenders}.items():
            own = {
                asked.key(trial, lineup, role): (trial, lineup)
                for trial, lineup in reversed(cells)
                if asked.contenders[lineup].maker(role) == maker
            }
            due = sorted(
                cell for key, cell in own.items() if key not in self._parts and self._can(role, *cell)
            )
            if not due:
                continue
            with taking_turn(
                self._shift, lineup_of(self._shift.lineup, contender), self._copy.library
            ) as turn:
                for trial, lineup in due:
                    self._say(NOUNS[role].capitalize(), trial, lineup if role in asked.varied else None)
                    earlier = [self._parts[key] for key in own if key in self._parts]
                    with turn.shift.on(None, asked.id):
                        part = self._part(turn, role, trial, lineup, earlier)
                    entries = {by.model: entry_stamp(turn.shift.lineup.models[by.model]) for by in part.by}
                    self._store(asked.key(trial, lineup, role), part.but(entries=entries))
                    yield

    def _can(self, role: Maker, trial: int, lineup: int) -> bool:
        return role == "writer" or not self._words(trial, lineup).failure

    def _words(self, trial: int, lineup: int) -> Part:
        return self._parts[self._asked.key(trial, lineup, "writer")]

    def _part(self, turn: Turn, role: Maker, trial: int, lineup: int, earlier: list[Part]) -> Part:
        step, contender = self._asked.trials[trial], self._asked.contenders[lineup]
        listed = contender.models[role]
        if listed and not turn.shift.lineup.choices(role) and (role != "writer" or step.words is None):
            why = f"{listed[0]} is no longer in the catalogue. Add it again on the Models tab."
            return Part(failure=why, unavailable=True)
        if role == "writer":
            return parts.words(turn, self._copy, step)
        if role == "picture":
            return parts.picture(turn, self._copy, step, self._words(trial, lineup), earlier)
        if role in contender.named and not listed:
            return Part(failure=f"{contender.label} has no speech model.", unavailable=True)
        engine = listed[0] if role in contender.named else None
        return parts.sound(turn, self._copy, self._words(trial, lineup), engine)

    def _read(self) -> Iterator[None]:
        for key, part in list(self._parts.items()):
            if part.revision and not part.reading:
                self._shift.context = ""
                # The page is then unread, as any may be, and the next run tries again.
                with suppress(NextleafError):
                    self._store(key, parts.read(self._own, self._copy, part))
                yield

    def _store(self, key: str, part: Part) -> None:
        self._parts[key] = part
        self._rows.set_part(self._asked.id, key, part)

    def _say(self, doing: str, trial: int, lineup: int | None) -> None:
        count = len(self._asked.trials)
        step = f", step {trial + 1} of {count}" if count > 1 else ""
        whose = "" if lineup is None else f" ({self._asked.contenders[lineup].label})"
        self._shift.context = f"{doing}{step}{whose}: "


def _stands(part: Part, shift: Shift) -> bool:
    """A model's own failure does, or trying again would hide it."""
    return not part.unavailable and has_its_files(shift.library, part)
