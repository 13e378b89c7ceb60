"""Gives a model a process to itself, and measures what its work costs."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from pipelines.models import memory
from pipelines.models.calls import Call, total
from pipelines.models.host import ModelHost
from pipelines.models.machine import GB
from pipelines.models.spec import Lineup, Role
from story.errors import NextleafError
from story.take import Provenance
from studio.compare.values import Cost
from studio.library import Library
from studio.work.shift import Shift
from studio.work.worker import Worker

_SAMPLE_SECONDS = 0.02


@dataclass
class Tally:
    """It is filled in as the work ends, however that is."""

    cost: Cost = field(default_factory=Cost)
    calls: list[Call] = field(default_factory=list)


class Turn:
    def __init__(self, outer: Shift, worker: Worker, lineup: Lineup, library: Library | None) -> None:
        self._worker, self._calls = worker, list[Call]()
        self.shift = outer.apart(worker, lineup, library, self._calls.append)
        self._loading: dict[str, float] = {}

    def load(self, role: Role, language: str | None = None, model: str | None = None) -> Provenance:
        """The model that serves the role, or this one. Its first loading is timed, and its download is not."""
        made, seconds = self.shift.run(_load, role, language, model)
        self._loading.setdefault(made.model, seconds)
        return made

    @contextmanager
    def costing(self, *roles: Role) -> Iterator[Tally]:
        """Of the calls within to models of these roles. A result that was found again made none, and has no time."""
        tally, done, held = Tally(), threading.Event(), [self._worker.memory()]
        self._calls.clear()

        def watch() -> None:
            while not done.wait(_SAMPLE_SECONDS):
                held[0] = max(held[0], self._worker.memory())

        threading.Thread(target=watch, daemon=True).start()
        try:
            yield tally
        finally:
            done.set()
            tally.calls = [call for call in self._calls if call.role in roles]
            if tally.calls:
                tally.cost = self._cost(tally.calls, max(held[0], self._worker.memory()))

    def _cost(self, calls: list[Call], held: int) -> Cost:
        models = {call.model for call in calls}
        local = not all(self.shift.lineup.models[name].remote for name in models)
        card = None
        with suppress(NextleafError):
            card = self.shift.run(_card_peak) if local and self._worker.memory() else None
        return Cost(
            seconds=sum(call.seconds for call in calls),
            loading_seconds=total([self._loading.get(name) for name in models]) if local else None,
            prompt_tokens=total([call.prompt_tokens for call in calls]),
            reply_tokens=total([call.reply_tokens for call in calls]),
            memory_gb=held / GB if local and held else None,
            card_gb=card,
        )


@contextmanager
def taking_turn(outer: Shift, lineup: Lineup, library: Library | None = None) -> Iterator[Turn]:
    """Whatever else holds the library's models gives way, so line-ups need never fit in memory together."""
    worker = Worker(outer.library.home)
    try:
        yield Turn(outer, worker, lineup, library)
    finally:
        worker.close()


def _load(host: ModelHost, role: Role, language: str | None, model: str | None) -> tuple[Provenance, float]:
    made = (host.pinned(model) if model else host.serve(role, language)).made
    return made, host.loading_seconds[made.model]


def _card_peak(_: ModelHost) -> float | None:
    return memory.card_peak()
