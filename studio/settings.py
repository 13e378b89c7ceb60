"""Where the library is, and which models serve it."""

import os
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from pipelines.models.catalogue import load_catalogue, with_lora
from pipelines.models.machine import this_machine
from pipelines.models.spec import Lineup
from story.errors import NextleafError


@dataclass(frozen=True)
class Settings:
    home: Path
    catalogue: Path
    sounds: Path
    profile: str | None
    writer: str | None
    lora: str | None = None

    @classmethod
    def of(
        cls,
        home: Path | str | None = None,
        profile: str | None = None,
        writer: str | None = None,
        lora: Path | str | None = None,
    ) -> "Settings":
        """What is not given comes from the environment, and then from the machine."""
        folder = (
            home or os.environ.get("NEXTLEAF_HOME") or platformdirs.user_data_dir("nextleaf", appauthor=False)
        )
        server = "server" if os.environ.get("NEXTLEAF_SERVER_URL") else None
        folder = Path(folder).expanduser().resolve()
        lora = lora or os.environ.get("NEXTLEAF_LORA")
        return cls(
            home=folder,
            catalogue=folder / "models.yaml",
            sounds=Path(os.environ.get("NEXTLEAF_SOUNDS") or folder / "sounds").expanduser().resolve(),
            profile=profile or os.environ.get("NEXTLEAF_PROFILE") or None,
            writer=writer or os.environ.get("NEXTLEAF_WRITER") or server,
            lora=str(Path(lora).expanduser().resolve()) if lora else None,
        )

    def fault(self) -> str | None:
        """What is wrong with the author's models.yaml."""
        try:
            load_catalogue(self.catalogue, os.environ)
        except NextleafError as error:
            return str(error)
        return None

    def lineup(self) -> Lineup:
        """Read afresh each time, so that an edit to the author's models.yaml needs no restart."""
        catalogue = load_catalogue(self.catalogue, os.environ)
        lineup = catalogue.lineup(self.profile or this_machine().profile, self.writer, _memory_limit())
        return with_lora(lineup, self.lora) if self.lora else lineup


def _memory_limit() -> float | None:
    typed = os.environ.get("NEXTLEAF_MEMORY_GB")
    try:
        if not typed or float(typed) > 0:
            return float(typed) if typed else None
    except ValueError:
        pass
    raise NextleafError(f"NEXTLEAF_MEMORY_GB is “{typed}”. Set it to a number of gigabytes, such as 6.")
