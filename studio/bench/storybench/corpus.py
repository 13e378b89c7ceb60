"""A run's transitions, in its folder. What systems are given lies apart from the truth, and is read apart."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from pipelines.models.progress import Progress
from pipelines.transitions.briefing import cast_of
from story.errors import NextleafError
from story.transition import Given, Transition, Truth
from story.value import Value
from studio.bench.run_folder import RunFolder
from studio.bench.storybench.overlap import Overlap, overlap
from studio.bench.storybench.planner import Planned, replan
from studio.bench.storybench.source import Sample
from studio.library.database import V
from studio.work.shift import Shift

CONTENTS = "transitions.json"


class Entry(Value):
    number: int
    id: str
    book: str
    language: str
    speaker: str
    overlap: Overlap
    # The planner's condition took the place of the rules'.
    planned: bool = False


class Contents(Value):
    built: bool
    planner: str | None
    notes: tuple[str, ...]
    entries: tuple[Entry, ...]
    # Of the source, when it was read.
    stamp: str | None = None


@dataclass(frozen=True)
class Givens:
    """All that making is handed. Its folder has nothing of the truth in it."""

    folder: RunFolder
    # By number.
    languages: dict[int, str]

    def __getitem__(self, number: int) -> Given:
        return _stored(self.folder, f"{number}/given.json", Given, f"{number}/current.png")


class Corpus:
    def __init__(self, run: RunFolder, contents: Contents) -> None:
        self.contents, self._truths = contents, RunFolder(run.path / "truth")
        self.entries = {entry.number: entry for entry in contents.entries}
        languages = {number: entry.language for number, entry in self.entries.items()}
        self.givens = Givens(RunFolder(run.path / "given"), languages)

    def truth(self, number: int) -> Truth:
        return _stored(self._truths, f"{number}/truth.json", Truth, f"{number}/next.png")

    def pictures(self, number: int) -> tuple[Path, Path]:
        return self.givens.folder.path / f"{number}/current.png", self._truths.path / f"{number}/next.png"

    def __getitem__(self, number: int) -> Transition:
        entry = self.entries[number]
        return Transition(id=entry.id, book=entry.book, given=self.givens[number], truth=self.truth(number))


def store(run: RunFolder, sample: Sample, shift: Shift, planner: str | None) -> Contents:
    entries: list[Entry] = []
    for number, transition in sample.transitions():
        shift.say(Progress(label="Setting out the transitions", done=len(entries), total=sample.size))
        given, truth = transition.given, transition.truth
        planned = Planned()
        if planner:
            planned = run.once(
                f"truth/{number}/planned.json", Planned, partial(shift.run, replan, planner, transition)
            )
        given = given.but(condition=planned.condition or given.condition)
        truth = truth.but(speech=planned.speech or truth.speech)
        run.put(f"given/{number}/given.json", given.but(picture=b""))
        run.write(f"given/{number}/current.png", given.picture)
        run.put(f"truth/{number}/truth.json", truth.but(picture=b""))
        run.write(f"truth/{number}/next.png", truth.picture)
        entries.append(
            Entry(
                number=number,
                id=transition.id,
                book=transition.book,
                language=given.language,
                speaker=truth.speech.speaker,
                overlap=overlap(given.condition, given.text, truth.text, cast_of(given)),
                planned=bool(planned.condition),
            )
        )
    return Contents(built=sample.built, planner=planner, notes=tuple(sample.notes), entries=tuple(entries))


def _stored(folder: RunFolder, name: str, kind: type[V], picture: str) -> V:
    if (value := folder.get(name, kind)) is None or not (folder.path / picture).is_file():
        raise NextleafError(
            f"A file is missing from {(folder.path / name).parent}. Delete the run’s {CONTENTS}, and run again."
        )
    return value.but(picture=(folder.path / picture).read_bytes())
