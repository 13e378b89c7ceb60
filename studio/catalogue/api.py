"""The catalogue in the Python API: `studio.models`."""

import os
import threading
from difflib import get_close_matches
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic import ValidationError

from pipelines.models.catalogue import load_catalogue
from pipelines.models.spec import MAKERS, ModelSpec
from story.errors import NextleafError
from story.value import explain
from studio.catalogue import removal, trying
from studio.catalogue.errand import Errand
from studio.catalogue.examining import examined
from studio.catalogue.listing import Listed, files_of, listing, size_of
from studio.catalogue.offer import Offer, Wish, some_of
from studio.catalogue.own_file import OwnFile, editing
from studio.catalogue.removal import Removal
from studio.catalogue.sources import OnHub, OnServer, Place, located

if TYPE_CHECKING:
    from studio.api import Studio


class Models:
    def __init__(self, studio: "Studio") -> None:
        self._studio, self._starting = studio, threading.Lock()
        # The latest that was started in the background.
        self.errand: Errand | None = None

    @property
    def _file(self) -> Path:
        return self._studio.settings.catalogue

    def all(self) -> list[Listed]:
        own, lineup = OwnFile(self._file), self._studio.settings.lineup()
        first = own.section("first").get(lineup.profile, ())
        return listing(lineup, self._studio.library.results, removal.added(own), first)

    def get(self, name: str) -> Listed:
        name = self._spec(name).name
        return next(row for row in self.all() if row.name == name)

    def bytes_on_disk(self) -> int:
        """A file that several models share counts once."""
        return size_of(
            file for spec in self._studio.settings.lineup().models.values() for file in files_of(spec)
        )

    def examine(self, source: str | Place, **wishes: Any) -> Offer:
        """The entry that `add` would write. `source` is a hub name or address, a folder or file, or a server.

        Wishes are `name`, `pick`, `licence` and `commercial`; for a server, the rest of `Wish`.
        """
        try:
            wish = Wish(**wishes)
        except ValidationError as error:
            raise NextleafError(f"That cannot be added: {explain(error)}.") from None
        place = source if isinstance(source, OnHub | OnServer) else located(str(source))
        return examined(place, wish, OwnFile(self._file).catalogue)

    def add(self, source: str | Place, **wishes: Any) -> Offer:
        """To the library's models.yaml. Nothing is downloaded yet, and no profile changes."""
        offer = self.examine(source, **wishes)
        if offer.choices and not offer.picked:
            raise NextleafError(
                f"There are several. Pick one of {some_of([each.name for each in offer.choices])}."
            )
        with editing(self._file) as own:
            if offer.name in own.catalogue.models:
                raise NextleafError(f"“{offer.name}” has just been added.")
            if twin := next(
                (name for name, entry in own.section("models").items() if entry == offer.entry), None
            ):
                raise NextleafError(f"That model is in the catalogue already, as {twin}.")
            own.put(("models", offer.name), offer.entry)
        return offer

    def listed(self, offer: Offer) -> Listed:
        """As it would be listed, once added."""
        own, lineup = OwnFile(self._file), self._studio.settings.lineup()
        own.put(("models", offer.name), offer.entry)
        spec = load_catalogue(self._file, os.environ, own.edited).models[offer.name]
        alone = lineup.but(roles={}, models={spec.name: spec})
        return listing(alone, self._studio.library.results, {spec.name}, ())[0]

    def download(self, name: str) -> Listed:
        trying.download(self._studio.shift(), self._spec(name))
        return self.get(name)

    def test(self, name: str) -> trying.Tested:
        """One small real call in each of its roles, after downloading it if need be. A failure is in the result."""
        return trying.tested(self._studio.shift(), self._spec(name))

    def start(self, name: str, *, test: bool = True) -> None:
        """Test it, or only download it, in the background. `errand` says how that goes."""
        spec, work = self._spec(name), trying.tested if test else trying.download
        with self._starting:
            self._check_idle()
            self.errand = Errand(
                spec.name, lambda it: work(self._studio.shift(it.report, it.cancelled.is_set), spec)
            )

    def last_tests(self) -> dict[str, trying.Tested]:
        specs = self._studio.settings.lineup().models.values()
        return {s.name: test for s in specs if (test := trying.last_test(self._studio.settings.home, s))}

    def cancel(self) -> None:
        """Stop what `start` began."""
        if self.errand:
            self.errand.cancel()

    def use(self, name: str) -> list[str]:
        """Put it first in the studio's profile, in each of its roles. Returns notes on what follows from that."""
        spec, profile = self._spec(name), self._studio.settings.lineup().profile
        with editing(self._file) as own:
            if spec.name not in load_catalogue(self._file).models:
                raise NextleafError(
                    f"{spec.name} comes from the environment, and serves for as long as that names it."
                )
            others = [each for each in own.section("first").get(profile, ()) if each != spec.name]
            own.put(("first", profile), [spec.name, *others])
        lineup, row = self._studio.settings.lineup(), self.get(spec.name)
        overruled = [lineup.roles[role][0] for role in spec.roles if lineup.roles[role][0] != spec.name]
        notes = (
            f"{spec.name} is now first in the {profile} profile.",
            overruled and f"But the environment names {overruled[0]}, which serves for as long as it does.",
            row.obstacle and f"For now the next serves in its place: {row.obstacle}.",
            row.terms and "Its licence is still to be accepted, on the Models tab.",
            "speech" in spec.roles and "Voices that are cast keep their engine until you recast them.",
            spec.role not in MAKERS
            and "Scores from here on are its own, and may not compare with earlier ones.",
            row.gives
            and not spec.commercial
            and "What it makes is not cleared for sale, and exports will say so.",
        )
        return [note for note in notes if isinstance(note, str)]

    def stop_using(self, name: str) -> list[str]:
        """Undo `use`: it goes back to its place in the profile, if it had one."""
        name, profile = self._spec(name).name, self._studio.settings.lineup().profile
        with editing(self._file) as own:
            if name not in own.section("first").get(profile, ()):
                raise NextleafError(f"You have not put {name} first in the {profile} profile.")
            removal.unlist(own, ("first", profile), name)
        roles = self._studio.settings.lineup().roles
        heads = dict.fromkeys(head for role in self._spec(name).roles for head in roles.get(role, ())[:1])
        return [f"{head} is first in the {profile} profile." for head in heads]

    def removal(self, *names: str, entry: bool = True, files: bool = True) -> Removal:
        """What `remove` would do. It raises if that would be refused."""
        return self._planned(OwnFile(self._file), names, entry, files)

    def remove(self, *names: str, entry: bool = True, files: bool = True) -> Removal:
        """The entries that are the author's, and the downloaded files that no other installed model needs."""
        self._check_idle()
        with editing(self._file) as own:
            plan = self._planned(own, names, entry, files)
            # Before the entry goes, so that a file that is in use can be tried again.
            removal.delete_files(plan.files)
            for name in plan.entries:
                trying.forget_test(self._studio.settings.home, own.catalogue.models[name])
        return plan

    def _planned(self, own: OwnFile, names: tuple[str, ...], entry: bool, files: bool) -> Removal:
        specs = {(found := self._spec(name).name): own.catalogue.models[found] for name in names}
        plan = removal.planned(own, self._studio.library, list(specs.values()), entry, files)
        if self._studio.settings.writer in plan.entries:
            raise NextleafError(f"NEXTLEAF_WRITER names {self._studio.settings.writer}. Unset it first.")
        removal.drop_entries(own, plan.entries)
        load_catalogue(self._file, os.environ, own.edited)
        return plan

    def _spec(self, name: str) -> ModelSpec:
        models = self._studio.settings.lineup().models
        if spec := models.get(name) or {key.casefold(): each for key, each in models.items()}.get(
            name.casefold()
        ):
            return spec
        near = "".join(f" Did you mean {each}?" for each in get_close_matches(name[:60], models, 1))
        raise NextleafError(f"There is no model “{name[:60]}”.{near} `nextleaf models` lists them.")

    def _check_idle(self) -> None:
        if self.errand and self.errand.running:
            raise NextleafError(
                f"{self.errand.model} is being downloaded or tested. Wait for it, or cancel it."
            )
