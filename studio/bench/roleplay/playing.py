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
from studio.story_file.unsharing import as_it_stands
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
            return as_it_stands(Book(studio.library, story)).but(takes=())

    return folder.once("story.json", Contents, frozen)


def played(
    studio: Studio, folder: RunFolder, start: Contents, lineup: Lineup, play: Play, run: int
) -> EpisodeLog:
    """An episode that the writer's own replies ended is a result. Any other failure raises, and can be resumed."""
    name = f"{digest(lineup.choices('writer')[0].key)[:12]}-{run + 1}"
    home, story = folder.path / "copies" / name, start.story.id

    def episode() -> EpisodeLog:
        # The copy's own profile is never used, and this one needs no entry in its folder.
        with Studio(home, "tiny", "smollm2-135m", studio.on_progress) as copy:
            if not copy.stories():
                rows.store(copy.library, start)
            for terms in studio.library.results.accepted():
                copy.library.results.accept(terms)
            # A stop may have come between its last step and the storing of its log.
            if copy.library.assignments.of(story) or len(copy.open(story)) == len(start.slots):
                seed = (play.seed + run * _SEEDS_APART) % len(SEEDS)
                with closing(Worker(studio.library.home)) as worker:
                    _write(copy, story, Jobs(copy.library, worker, lambda: lineup), play.but(seed=seed))
            return _last_log(copy.open(story)).but(name=f"Run {run + 1}")

    log = folder.once(f"episodes/{name}.json", EpisodeLog, episode)
    shutil.rmtree(home, ignore_errors=True)
    return log


def _write(copy: Studio, story: str, jobs: Jobs, play: Play) -> None:
    task = assigning.episode(copy, story, play.direction, play.scenes, "room", play.seed, False)
    try:
        jobs.run(story, assigning.order_for(task).but(parts=("events",)), copy.on_progress)
    except NextleafError:
        if not _last_log(book := copy.open(story)).ended_by:
            # By now the scene has been tried in other ways, and no longer has the seed that its rivals had.
            for draft in book.drafts:
                copy.library.pages.save_draft(draft.but(open=False))
            raise


def _last_log(book: Book) -> EpisodeLog:
    return log_of(book, episodes_of(book)[-1])
