"""Runs jobs: here and now for a command, or in the background for the studio."""

import logging
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from pipelines.models.host import brief
from pipelines.models.progress import Progress
from pipelines.models.spec import Lineup
from story.errors import Cancelled, NextleafError
from studio.compare.running import carry_out
from studio.library import Library
from studio.library.job_rows import Job, Order
from studio.work.orchestrator import Orchestrator
from studio.work.shift import OnProgress, Shift
from studio.work.worker import Worker

# Words that the author is waiting for, then the page on the desk, then a comparison, then the rest of the story.
_WORDS, _PAGE, _COMPARISON, _STORY = 3, 2, 1, 0
_IDLE_SECONDS = 1
log = logging.getLogger(__name__)


class Jobs:
    def __init__(self, library: Library, worker: Worker, lineup: Callable[[], Lineup]) -> None:
        self._library, self._rows, self._worker, self._lineup = library, library.jobs, worker, lineup
        self._wake, self._closing = threading.Event(), threading.Event()
        self._thread: threading.Thread | None = None

    def run(self, story: str, order: Order, on_progress: OnProgress) -> list[str]:
        """Do it now. Returns a message for each thing that could not be made."""
        with self.attended(story, order, on_progress) as shift:
            steps, problems = _work(shift, story, order)
            for _ in steps:
                pass
            return problems

    @contextmanager
    def attended(self, story: str, order: Order, on_progress: OnProgress) -> Iterator[Shift]:
        """For work that the caller waits for. It has a row, so the desk shows it and can stop it."""
        job = self._rows.add(story, order, _WORDS, resumes=False)
        try:
            yield self._shift(job, story, order, on_progress)
            self._rows.end(job, "done")
        finally:
            self._rows.end(job, "cancelled")

    def submit(self, story: str, order: Order) -> int:
        """Have it done in the background, once `start` has been called."""
        draft = self._library.pages.draft(order.page or "")
        waiting = _COMPARISON if order.comparison else _STORY
        priority = _WORDS if draft and not draft.revision else _PAGE if order.page else waiting
        job = self._rows.add(story, order, priority, resumes=True)
        self._wake.set()
        return job

    def order(self, story: str, order: Order, on_progress: OnProgress, *, wait: bool) -> list[str]:
        """Now if the caller will `wait`, and otherwise in the background."""
        if wait:
            return self.run(story, order, on_progress)
        self.submit(story, order)
        return []

    def cancel(self, story: str, page: str | None = None) -> None:
        """Stop the story's jobs, or only those for one page."""
        draft = self._library.pages.draft(page or "")
        for job in self._rows.active(story):
            if page in (None, job.order.page) or (draft and draft.open and job.order.writes(draft)):
                self._rows.end(job.id, "cancelled")

    def start(self) -> None:
        self._thread = threading.Thread(target=self._serve, name="jobs", daemon=True)
        self._thread.start()

    def close(self) -> None:
        """Unfinished jobs stay active, and resume when the studio next starts."""
        self._closing.set()
        self._wake.set()
        if self._thread:
            self._thread.join()

    def _shift(self, job: int, story: str, order: Order, on_progress: OnProgress = lambda _: None) -> Shift:
        def report(progress: Progress) -> None:
            self._rows.report(job, progress)
            on_progress(progress)

        def cancelled() -> bool:
            return self._closing.is_set() or not self._rows.is_active(job)

        return Shift(self._library, self._worker, self._lineup(), report, cancelled, story, order.page)

    def _serve(self) -> None:
        running: dict[int, Iterator[None]] = {}
        while not self._closing.is_set():
            self._wake.clear()
            try:
                self._rows.adopt_orphans()
                queue = self._rows.queue()
                running = {job.id: running[job.id] for job in queue if job.id in running}
                if queue:
                    self._advance(queue[0], running)
                    continue
            except sqlite3.Error:
                log.exception("The library could not be written")
            self._wake.wait(_IDLE_SECONDS)

    def _advance(self, job: Job, running: dict[int, Iterator[None]]) -> None:
        try:
            if job.id not in running:
                shift = self._shift(job.id, job.story, job.order)
                running[job.id], _ = _work(shift, job.story, job.order)
            next(running[job.id])
            if job.order.page:
                self._rows.set_priority(job.id, _PAGE)
        except StopIteration:
            self._rows.end(job.id, "done")
        except Cancelled:
            pass
        except NextleafError as error:
            self._rows.end(job.id, "failed", str(error))
        except Exception as error:
            log.exception("A job failed")
            self._rows.end(job.id, "failed", f"The work stopped ({brief(error)}). What was made is kept.")


def _work(shift: Shift, story: str, order: Order) -> tuple[Iterator[None], list[str]]:
    """Its steps, and the list in which they note what could not be made. A comparison keeps its failures itself."""
    if order.comparison:
        return carry_out(shift, order.comparison), []
    orchestrator = Orchestrator(shift, story, order)
    return orchestrator.steps(), orchestrator.problems
