"""Commands of the Models tab. None needs a story."""

import base64
from typing import Any

from story.errors import NextleafError
from studio.catalogue import wording
from studio.catalogue.kinds.server import check_page_key
from studio.catalogue.offer import Wish, amount
from studio.catalogue.sources import OnServer, Place, located
from studio.doctor import machine_report
from studio.ui.commands.base import CommandSet, command

_MEDIA = {".png": ("picture", "image/png"), ".flac": ("sound", "audio/flac")}


class ModelCommands(CommandSet):
    @command
    def models(self, story: str | None) -> Any:
        models, errand = self._studio.models, self._studio.models.errand
        # Before the rest is read, so that work which ends meanwhile is looked at once more.
        busy = errand and errand.running and {"model": errand.model, **errand.progress.model_dump()}
        try:
            rows, tests, lineup = models.all(), models.last_tests(), self._studio.settings.lineup()
        except NextleafError as error:
            return {"fault": str(error), "busy": busy}
        return {
            "machine": machine_report(lineup),
            "profile": lineup.profile,
            "file": str(self._studio.settings.catalogue),
            "on_disk": amount(models.bytes_on_disk()),
            "shared": self._shared,
            "rows": [
                row.model_dump()
                | {"standing": row.standing, "gives": wording.gives(row), "selling": wording.licence(row)}
                | {"group": wording.group(row), "duty": wording.duty(row)}
                | {"tested": (test := tests.get(row.name)) and {"at": test.at, "works": test.works}}
                for row in rows
            ],
            "busy": busy,
            "failed": errand and errand.fault and {"model": errand.model, "fault": errand.fault},
        }

    @command
    def examine_model(self, story: str | None, source: str, wish: Wish) -> Any:
        offer = self._studio.models.examine(self._place(source, wish), **dict(wish))
        row = self._studio.models.listed(offer)
        return offer.model_dump(include={"name", "picked", "notes"}) | {
            "choices": [[each.name, each.label] for each in offer.choices],
            "facts": wording.facts(row),
            "licence": row.licence,
            "commercial": row.commercial,
        }

    @command
    def model_place(self, story: str | None, source: str) -> Any:
        """Whether it is a server, so that its key can be asked for before it is contacted."""
        return {"server": isinstance(located(source, hub_only=self._shared), OnServer)}

    @command
    def add_model(self, story: str | None, source: str, wish: Wish) -> Any:
        return {"added": self._studio.models.add(self._place(source, wish), **dict(wish)).name}

    @command
    def start_model(self, story: str | None, model: str, test: bool) -> None:
        self._studio.models.start(model, test=test)

    @command
    def cancel_model(self, story: str | None) -> None:
        self._studio.models.cancel()

    @command
    def model_test(self, story: str | None, model: str) -> Any:
        samples = []
        for sample in test.samples if (test := self._studio.models.last_tests().get(model)) else ():
            shown = sample.model_dump(include={"role", "asked", "words", "fault"}) | {
                "cost": wording.costs(sample.cost)
            }
            if sample.file and sample.file.is_file():
                field, kind = _MEDIA[sample.file.suffix]
                shown[field] = f"data:{kind};base64,{base64.b64encode(sample.file.read_bytes()).decode()}"
            samples.append(shown)
        return {"samples": samples}

    @command
    def use_model(self, story: str | None, model: str, undo: bool = False) -> Any:
        return {"notes": (self._studio.models.stop_using if undo else self._studio.models.use)(model)}

    @command
    def remove_models(
        self, story: str | None, models: list[str], entry: bool, files: bool, confirmed: bool = False
    ) -> Any:
        if self._shared:
            raise NextleafError(
                "Other machines can reach this studio, so nothing is removed from here. "
                "Run `nextleaf models remove` on the studio’s own machine."
            )
        do = self._studio.models.remove if confirmed else self._studio.models.removal
        plan = do(*models, entry=entry, files=files)
        return {
            "said": wording.consequences(plan),
            "kept_for": plan.kept_for,
            "anything": bool(plan.entries or plan.files),
            "freed": plan.files and amount(plan.bytes_freed),
        }

    def _place(self, source: str, wish: Wish) -> Place:
        place = located(source, hub_only=self._shared)
        if isinstance(place, OnServer) and wish.key_env:
            check_page_key(wish.key_env, place.url, self._studio.settings.lineup().models.values())
        return place
