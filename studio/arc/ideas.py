"""What might come after the last page, or after the draft that follows it."""

from functools import cached_property

from pipelines.writing.ideas import ideas
from story.cast import Cast
from story.fact import DEAD, LIFE, Entity
from story.value import Value, digest
from studio.arc.purpose import Agenda
from studio.book import Book
from studio.sheet import Sheet

_MOST_THREADS, _TURNS = 3, 4


class Offered(Value):
    ideas: list[str]
    # A writer's name, or `rules`.
    by: str = "rules"


class Prospect:
    """With `horizon`, only so many pages are folded, and nothing that needs the rest is offered."""

    def __init__(self, book: Book, draft: Sheet | None = None, horizon: int | None = None) -> None:
        self.book, self.draft = book, draft
        self.index = draft.index if draft else len(book)
        self._horizon = self.index if horizon is None else min(horizon, self.index)
        self.last = draft or next(iter(book.before(self.index, 1)), None)

    @cached_property
    def agenda(self) -> Agenda | None:
        if self.draft and self.draft.draft:
            return Agenda.of(self.book, self.draft.draft)
        return Agenda(self.book, self.index) if self._horizon == self.index else None

    @cached_property
    def planned(self) -> list[str]:
        if not (agenda := self.agenda):
            return []
        course, own = self.draft and self.draft.revision.course, agenda.own
        number = agenda.number + bool(self.draft)
        outline = (course and course.replanned) or (own.outline if own and not own.turned else None)
        met = {mark.what for mark in course.met} if course else set()
        pins = [
            *agenda.musts,
            *(e.pin for e in agenda.unmet if (e.key, e.pin.at) == (agenda.episode, number)),
        ]
        step = outline.step(number) if outline else None
        aims = [step.aim] if step and step.source != "rule" else []
        hints = [] if self.draft else [plant.hint for plant in agenda.to_plant]
        return list(dict.fromkeys([*(pin.text for pin in pins if pin.text not in met), *aims, *hints]))

    @cached_property
    def pay_offs(self) -> list[str]:
        """What is due, and then the threads in turn, so that the oldest is not offered for ever."""
        if not (agenda := self.agenda):
            return []
        course, waiting = self.draft and self.draft.revision.course, agenda.waiting
        paid, turn = (
            {mark.what for mark in course.paid} if course else set(),
            self.index % max(1, len(waiting)),
        )
        threads = dict.fromkeys((*agenda.due, *waiting[turn:], *waiting[:turn]))
        return [each.pay_off for each in threads if each.thread not in paid][:_MOST_THREADS]

    @cached_property
    def key(self) -> str:
        before = self.book.chronicle.standing.links[: self.index]
        return digest("ideas", self.book.story, before, self.last and self.last.revision.id, self.planned)

    def offered(self) -> Offered:
        """A writer's, if one has thought of some for the story as it now stands."""
        if body := self.book.library.cache.get([self.key]).get(self.key):
            return Offered.model_validate_json(body)
        return Offered(ideas=self._by_rule(0))

    def directions(self) -> list[str]:
        """More than the desk offers, for trying models on."""
        stock = (idea for turn in range(_TURNS) for idea in self._by_rule(turn))
        return list(dict.fromkeys((*self.offered().ideas, *stock)))

    def _by_rule(self, turn: int) -> list[str]:
        book, world = self.book, self.book.world_before(self._horizon)
        cast = self.draft.cast if self.draft else book.cast
        living = Cast(who for who in cast if world.value(Entity(who=who.id), LIFE) != DEAD)
        plan, pages = self.last.revision.plan if self.last else None, self.index + bool(self.draft)
        return ideas(book.story, living, plan, pages + turn, self.planned, self.pay_offs)
