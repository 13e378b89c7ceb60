"""Has a writer play a fresh episode in a copy of the story, which stays in the run's folder until it is done."""

import shutil
from contextlib import closing

from evaluators.roleplay.log import EpisodeLog
from pipelines.models.spec import Lineup
from story.errors import NextleafError
from story.limits import SEEDS
from story.value import Value, digest
from studio import assigning
from studio.api import Studio
from studio.bench.roleplay.logs import episodes_of, log_of
from studio.bench.run_folder import RunFolder
from studio.book import Book
from studio.story_file import rows
from studio.story_file.contents import Contents
from studio.story_file.unsharing import self_contained
from studio.work.jobs import Jobs
from studio.work.worker import Worker

# So that no two runs share a scene's seed.
_SEEDS_APART = 1000


class Play(Value):
    """What every line-up is asked for."""

    direction: str = ""
    scenes: int = 3
    seed: int = 0


def start_of(studio: Studio, story: str, folder: RunFolder) -> Contents:
    """The story as the first command found it, so that a line-up that comes later starts from there too."""

    def frozen() -> Contents:
        with studio.library.database.transaction(writing=False):
            whole = self_contained(Book(studio.library, story), rows.gathered(studio.library, story))
        return whole.but(drafts=(), history=(), head=None, takes=(), problems=())

    return folder.once("story.json", Contents, frozen)


def played(
    studio: Studio, folder: RunFolder, start: Contents, lineup: Lineup, play: Play, run: int
) -> EpisodeLog:
    """An episode that the writer's own replies ended is a result. Any other failure raises, and can be resumed."""
    name = f"{digest(lineup.choices('writer')[0].key)[:12]}-{run + 1}"
    home, story = folder.path / "copies" / name, start.story.id

    def episode() -> EpisodeLog:
        # The copy's own profile is never used, and this one needs no entry in its folder.
        with (
            Studio(home, "tiny", "smollm2-135m", studio.on_progress) as copy,
            closing(Worker(studio.library.home)) as worker,
        ):
            library = copy.library
            if not copy.stories():
                rows.store(library, start)
            for terms in studio.library.results.accepted():
                library.results.accept(terms)
            begun = episodes_of(copy.open(story))[-1:]
            # A stop may have come between its last step and the storing of its log.
            if library.assignments.of(story) or not (begun and begun[0].pages.stop > len(start.slots)):
                seed = (play.seed + run * _SEEDS_APART) % len(SEEDS)
                task = assigning.episode(copy, story, play.direction, play.scenes, "room", seed, False)
                order = assigning.order_for(task).but(parts=("events",))
                try:
                    Jobs(library, worker, lambda: lineup).run(story, order, studio.on_progress)
                except NextleafError:
                    book = copy.open(story)
                    if not any(
                        log_of(book, each).ended_by for each in episodes_of(book) if each.id == task.episode
                    ):
                        raise
            book = copy.open(story)
            return log_of(book, episodes_of(book)[-1]).but(name=f"Run {run + 1}")

    log = folder.once(f"episodes/{name}.json", EpisodeLog, episode)
    shutil.rmtree(home, ignore_errors=True)
    return log
