"""The one owner of loaded models."""

import importlib
import logging
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from pipelines.languages import language_name
from pipelines.models import memory
from pipelines.models.contracts import Backend, Unavailable
from pipelines.models.download import fetch
from pipelines.models.progress import PassedOver, Progress, Report
from pipelines.models.spec import BACKENDS, Lineup, ModelSpec, Role
from story.errors import Cancelled, NextleafError
from story.take import Provenance

B = TypeVar("B", bound=Backend)
log = logging.getLogger(__name__)


class NoModel(NextleafError):
    """Nothing in a role's list can serve."""


@dataclass(frozen=True)
class Serving(Generic[B]):
    backend: B
    spec: ModelSpec
    made: Provenance


@dataclass(frozen=True)
class _Resident:
    backend: Backend
    spec: ModelSpec
    revision: str
    needs: dict[memory.Pool, float]

    def holds(self, pool: memory.Pool) -> float:
        """Between jobs, when an offloaded model has left the card."""
        return 0 if pool == "card" and self.spec.settings.get("offload") else self.needs.get(pool, 0)


class ModelHost:
    """Loads models on demand, and unloads the least recently used to stay within memory."""

    def __init__(self, lineup: Lineup, report: Report = lambda _: None) -> None:
        self._residents: dict[str, _Resident] = {}
        self.begin(lineup, report)

    def begin(self, lineup: Lineup, report: Report) -> None:
        """Start a step. Loaded models stay."""
        self.lineup, self.report = lineup, report
        self._passed_over = dict(lineup.passed_over)
        self.last_used: ModelSpec | None = None

    @property
    def loaded(self) -> list[str]:
        return [resident.spec.name for resident in self._residents.values()]

    def serve(self, role: Role, language: str | None = None) -> Serving[Any]:
        """The first model in the role's list that can be had. It says which it stands in for."""
        choices = [spec for spec in self.lineup.choices(role) if spec.covers(language)]
        if not choices:
            lacking = (
                f" for {language_name(language)}" if language and self.lineup.lacks(role, language) else ""
            )
            raise NoModel(
                f"The {self.lineup.profile} profile has no {role} model{lacking}. "
                "Add one to the library’s models.yaml."
            )
        reasons: list[str] = []
        for spec in choices:
            try:
                return self._serving(spec, "; ".join(reasons) or None)
            except Unavailable as error:
                reasons.append(f"{spec.name}: {error}")
        raise NoModel(f"No {role} model can serve. {'; '.join(reasons)}.")

    def entry(self, name: str) -> ModelSpec:
        if name not in self.lineup.models:
            raise NoModel(f"{name} is no longer in the catalogue. Add it to the library’s models.yaml.")
        return self.lineup.models[name]

    def pinned(self, name: str) -> Serving[Any]:
        """This model and no other."""
        try:
            return self._serving(self.entry(name), None)
        except Unavailable as error:
            raise NoModel(f"{name} cannot serve: {error}.") from None

    def unload_all(self, but: ModelSpec | None = None) -> bool:
        """Whether there was any to unload."""
        leaving = [key for key in self._residents if not (but and key == but.key)]
        for key in leaving:
            del self._residents[key]
        memory.reclaim()
        return bool(leaving)

    def _serving(self, spec: ModelSpec, stand_in: str | None) -> Serving[Any]:
        if spec.key in self._passed_over:
            raise Unavailable(self._passed_over[spec.key])
        if spec.terms and spec.terms not in self.lineup.accepted:
            raise Unavailable("its licence has not been accepted; read it on the studio’s Models tab")
        try:
            resident = self._residents.pop(spec.key, None) or self._load(spec)
        except Unavailable as error:
            self._passed_over[spec.key] = str(error)
            self.report(PassedOver(key=spec.key, reason=str(error), definite=error.definite))
            raise
        if resident.holds("card") < resident.needs.get("card", 0):
            self._make_room("card", resident.needs["card"])
        self._residents[spec.key] = resident
        self.last_used = spec
        made = Provenance(
            model=spec.name, revision=resident.revision, settings=spec.settings, stand_in=stand_in
        )
        return Serving(resident.backend, spec, made)

    def _load(self, spec: ModelSpec) -> _Resident:
        device = memory.device_for(spec)
        needs = memory.needs(spec, device)
        for pool, need in needs.items():
            most, _ = memory.room(pool, self.lineup.memory_gb)
            if need > most:
                raise Unavailable(
                    f"it needs {need:g} GB of memory ({pool}), and there is room for {most:.1f}"
                )
        folder, revision = fetch(spec, self.report)
        for pool, need in needs.items():
            self._make_room(pool, need)
        self.report(Progress(label=f"Loading {spec.name}"))
        try:
            return _Resident(_backend_class(spec)(spec, folder, device), spec, revision, needs)
        except (Cancelled, Unavailable):
            raise
        except Exception as error:
            log.exception("Loading %s failed", spec.name)
            ran_out = memory.ran_out(error)
            reason = "it ran out of memory" if ran_out else f"it failed ({brief(error)})"
        if ran_out and self._residents:
            self.unload_all()
            return self._load(spec)
        memory.reclaim()
        raise Unavailable(f"{reason} while loading")

    def _make_room(self, pool: memory.Pool, need: float) -> None:
        _, budget = memory.room(pool, self.lineup.memory_gb)
        sharing = {key: held for key, resident in self._residents.items() if (held := resident.holds(pool))}
        while sharing and sum(sharing.values()) + need > budget:
            oldest = next(iter(sharing))
            del sharing[oldest], self._residents[oldest]
            memory.reclaim()


def _backend_class(spec: ModelSpec) -> type[Backend]:
    built_in = BACKENDS.get(spec.backend)
    module, name = (f"pipelines.models.backends.{built_in[1]}" if built_in else spec.backend).split(":")
    return getattr(importlib.import_module(module), name)


def brief(error: BaseException) -> str:
    first_line = next(iter(str(error).strip().splitlines()), "")
    return f"{type(error).__name__}: {first_line[:200]}".rstrip(": .")
