"""Finds what the story has said before about some passages: for the continuity meter, and for the writer."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property, lru_cache

from pipelines.reading.bearing import Place, bearing, latest, sought
from pipelines.reading.passages import passages_of_note
from story.cast import Cast
from story.fact import NOTE, RULE, Fact
from story.passage import Passage
from studio.book import Book


class Recollection:
    """Of the pages before `index`. A dream or a flashback says nothing of how things stand."""

    def __init__(self, book: Book, index: int) -> None:
        self._book, self._index = book, index

    def passages(self, page: int) -> Sequence[Passage]:
        reading = self._book[page].reading
        return reading.passages if reading else ()

    def bearing_on(self, wanted: Sequence[Passage]) -> Counter[Place]:
        where = self._book.library.mentions.pages(self._book.story.id, sought(wanted), self._index)
        found = bearing(wanted, where, self.passages)
        return Counter({place: match for place, match in found.items() if self._is_real(place)})

    def latest(self) -> list[Place]:
        return list(filter(self._is_real, latest(self._index, self.passages)))

    def notes_on(self, wanted: Sequence[Passage]) -> list[tuple[str, Passage]]:
        """Among the bible's rows and the author's own rules, each with its page if it has one."""
        if not wanted:
            return []
        keys, where = sought(wanted), dict[str, list[int]]()
        for at, (_, note) in enumerate(self._notes):
            for key in note.found_by & keys:
                where.setdefault(key, []).append(at)
        return [self._notes[at] for at, _ in sorted(bearing(wanted, where, lambda at: [self._notes[at][1]]))]

    @cached_property
    def _notes(self) -> list[tuple[str, Passage]]:
        book = self._book
        added = [rule for rule in book.world_before(self._index).rules() if rule.page and not rule.line]
        facts = [*(given.fact for given in book.given.values()), *added]
        return [
            (fact.page, passage)
            for fact in facts
            if fact.attribute in (NOTE, RULE)
            for passage in _passages_of(fact, book.cast)
        ]

    def _is_real(self, place: Place) -> bool:
        return self.passages(place[0])[place[1]].line not in self._book[place[0]].frames


@lru_cache(maxsize=5_000)
def _passages_of(fact: Fact, cast: Cast) -> list[Passage]:
    return passages_of_note(fact.value, cast.get(fact.entity.who), cast)
