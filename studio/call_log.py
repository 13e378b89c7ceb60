"""A story's model calls, as plain data."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from pipelines.models.calls import Call
from story.errors import NextleafError
from studio.book import Book
from studio.cover import COVER
from studio.library.calls import Entry

Data = dict[str, Any]


class CallLog:
    """Each list is oldest first. It has each call's prompt and reply only if it is to be `full`."""

    def __init__(self, book: Book) -> None:
        self._book, self._calls, self._story = book, book.library.calls, book.story.id

    def of_page(self, page: str, *, full: bool = False) -> Data:
        """`page` is an id. A page has the calls of those that it replaced or was merged with, too."""
        sheet = self._book.cover if page == COVER else self._book.find(page)
        pages = (*sheet.revision.absorbed, sheet.id) if sheet else (page,)
        entries = [entry for each in pages for entry in self._calls.of_page(self._story, each, words=full)]
        return self._listed(sorted(entries, key=lambda entry: entry.id), full)

    def of_no_page(self, *, full: bool = False) -> Data:
        """Outlines, sheets and auditions."""
        return self._listed(self._calls.of_page(self._story, None, words=full), full)

    def all(self, *, full: bool = False) -> Data:
        """Those of discarded drafts and deleted pages too."""
        return self._listed(self._calls.of_story(self._story, words=full), full)

    def call(self, id: int) -> Data:
        if not (entry := self._calls.one(self._story, id) if 0 < id < 2**63 else None):
            raise NextleafError(f"This story’s log has no call {id}. `nextleaf log` lists them.")
        return self._summary(entry, full=True)

    def clear(self) -> int:
        """Returns how many entries there were. This cannot be undone."""
        return self._calls.clear(self._story)

    def _listed(self, entries: Sequence[Entry], full: bool) -> Data:
        tasks: defaultdict[str, list[Call]] = defaultdict(list)
        for entry in entries:
            tasks[entry.call.task].append(entry.call)
        return {
            "total": cost([entry.call for entry in entries]),
            "tasks": {task: cost(calls) for task, calls in tasks.items()},
            "calls": [self._summary(entry, full) for entry in entries],
        }

    def _summary(self, entry: Entry, full: bool) -> Data:
        call = entry.call
        words = {
            "prompt": [{"role": each.role, "text": each.text} for each in call.prompt],
            "reply": call.reply,
        }
        return {
            "id": entry.id,
            "page": entry.page,
            "number": self._book.number_of(entry.page),
            **call.model_dump(exclude={"prompt", "reply", "shape", "card_gb"}),
            **({} if not full else words if entry.whole else dict.fromkeys(words)),
        }


def cost(calls: Sequence[Call]) -> Data:
    """`uncounted` is how many of a writer's calls have none, and so are not in the sums."""
    return {
        "calls": sum(call.count for call in calls),
        "seconds": sum(call.seconds for call in calls),
        "prompt_tokens": _known(call.prompt_tokens for call in calls),
        "reply_tokens": _known(call.reply_tokens for call in calls),
        "uncounted": sum(call.role == "writer" and call.reply_tokens is None for call in calls),
    }


def _known(counts: Iterable[int | None]) -> int | None:
    known = [count for count in counts if count is not None]
    return sum(known) if known else None
