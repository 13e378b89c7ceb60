"""How each model in the catalogue stands on this machine. Nothing is loaded, fetched or contacted."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Literal, get_args

from pipelines.models import memory
from pipelines.models.download import downloaded, fetched_files, left_by_another_program
from pipelines.models.extras import missing_extra
from pipelines.models.machine import this_machine
from pipelines.models.spec import Lineup, ModelSpec, Role
from story.value import Value
from studio.catalogue.offer import Modality, amount
from studio.library.results import Results

MODALITIES: dict[Role, Modality] = {"writer": "words", "picture": "picture", "speech": "speech"}


class Listed(Value):
    name: str
    roles: tuple[Role, ...]
    gives: tuple[Modality, ...]
    sees: bool
    backend: str
    place: Literal["hub", "folder", "server", "built in"]
    # Its hub name, folder or address.
    source: str
    installed: bool
    bytes_on_disk: int
    bytes_to_download: int
    memory_gb: float
    licence: str
    commercial: bool
    # Where to read a licence that is still to be accepted.
    terms: str | None
    # Why it cannot serve, as far as is known without loading it.
    obstacle: str | None
    refused: bool
    # The roles in which the profile lists it, and those in which it is the first that can be had.
    listed: tuple[Role, ...]
    serves: tuple[Role, ...]
    # The author added it, and has put it first.
    own: bool
    first: bool

    @property
    def standing(self) -> str:
        if self.place in ("server", "built in"):
            return "On your server" if self.place == "server" else "Needs no download"
        if self.installed or self.place == "folder":
            return f"Installed, {amount(self.bytes_on_disk)}" if self.installed else "Not found"
        return f"{amount(self.bytes_to_download)} to download" if self.bytes_to_download else "Not downloaded"


def files_of(spec: ModelSpec) -> list[Path]:
    """Those that are on this machine, wherever they came from."""
    found = []
    for each in pieces(spec):
        found += fetched_files(each)
        if folder := _found_in(each):
            patterns = (*each.needed_files, *each.optional_files)
            found += [file for pattern in patterns for file in _matching(folder, pattern)]
    return found


def is_installed(spec: ModelSpec) -> bool:
    wanted = (each for each in pieces(spec) if each.hub or each.archive)
    return all(downloaded(each) or _found_in(each) for each in wanted) and not _lacking(spec)


def pieces(spec: ModelSpec) -> tuple[ModelSpec, ...]:
    return spec, *map(spec.part, spec.parts.values())


def _found_in(spec: ModelSpec) -> Path | None:
    """Where its files are, if Nextleaf did not bring them."""
    if spec.folder:
        return Path(spec.folder)
    with suppress(ValueError):
        return left_by_another_program(spec, spec.hub) if spec.hub and not fetched_files(spec) else None
    return None


def _matching(folder: Path, pattern: str) -> list[Path]:
    # Piper opens its files by name, which may be absolute, or hold what a pattern would take for a sign.
    named = folder / pattern
    found = [named] if named.exists() or Path(pattern).anchor else folder.glob(pattern)
    return [file for file in found if file.is_file()]


def size_of(files: Iterable[Path]) -> int:
    return sum(file.stat().st_size for file in {file.resolve() for file in files})


def listing(lineup: Lineup, results: Results, own: set[str], first: Iterable[str]) -> list[Listed]:
    """By role, and within that in the profile's order."""
    refusals, accepted = results.refusals(), results.accepted()
    terms = {name: spec.terms for name, spec in lineup.models.items() if spec.terms not in accepted}
    obstacles = {
        name: refusals.get(spec.key) or obstacle(spec, lineup) for name, spec in lineup.models.items()
    }
    serving: dict[tuple[Role, object], str] = {}
    for role in get_args(Role):
        for spec in lineup.choices(role):
            if not (obstacles[spec.name] or terms.get(spec.name)):
                # Listeners that tell different things serve side by side.
                serving.setdefault((role, spec.settings.get("tells")), spec.name)

    def listed(spec: ModelSpec) -> Listed:
        fetched = not spec.folder and (spec.hub or spec.archive)
        installed, held = is_installed(spec), size_of(files_of(spec))
        server = spec.remote and " at ".join(filter(None, (spec.settings.get("model"), spec.settings["url"])))
        return Listed(
            **spec.model_dump(include={"name", "sees", "backend", "memory_gb", "licence", "commercial"}),
            roles=spec.roles,
            gives=tuple(MODALITIES[role] for role in spec.roles if role in MODALITIES),
            place="server" if server else "folder" if spec.folder else "hub" if fetched else "built in",
            source=server or _path(spec) or fetched or "",
            installed=installed,
            bytes_on_disk=held,
            bytes_to_download=0 if installed or spec.folder else max(0, round(spec.size_gb * 1e9) - held),
            terms=terms.get(spec.name),
            obstacle=obstacles[spec.name],
            refused=spec.key in refusals,
            listed=tuple(role for role, names in lineup.roles.items() if spec.name in names),
            serves=tuple(role for (role, _), name in serving.items() if name == spec.name),
            own=spec.name in own,
            first=spec.name in first,
        )

    def order(spec: ModelSpec) -> tuple[int, int, bool]:
        names = lineup.roles.get(spec.role, ())
        return get_args(Role).index(spec.role), (*names, spec.name).index(spec.name), spec.name not in own

    return [listed(spec) for spec in sorted(lineup.models.values(), key=order)]


def _path(spec: ModelSpec) -> str | None:
    return str(Path(spec.folder, *spec.files[: spec.backend == "llama.cpp"])) if spec.folder else None


def _lacking(spec: ModelSpec) -> str | None:
    if not spec.folder:
        return None
    if not (folder := Path(spec.folder)).is_dir():
        return "its folder does not exist"
    # An entry that gives no files is not held to the usual ones, since its backend may want others.
    needed = spec.needed_files if "files" in spec.model_fields_set else ()
    return next(
        (f"its folder has no {pattern}" for pattern in needed if not _matching(folder, pattern)), None
    )


def obstacle(spec: ModelSpec, lineup: Lineup) -> str | None:
    """Why it cannot run on this machine, as far as is known without loading it."""
    machine = this_machine()
    if spec.device == "cuda" and not machine.gpu:
        return "it needs an NVIDIA card"
    on_card = machine.gpu and spec.device in ("cuda", "best")
    room = machine.gpu_memory_gb if on_card else memory.room("main", lineup.memory_gb)[0]
    if spec.memory_gb > max(room, machine.gpu_memory_gb * (spec.device == "any")):
        return f"it needs {spec.memory_gb:g} GB of memory, and there is room for {room:.1f}"
    return missing_extra(spec) or _lacking(spec)
