"""The world as of one page, to look through, in the author's words."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from story import fact as facts
from story.cast import Cast
from story.errors import NextleafError
from story.fact import Fact
from story.wording import statement, subject
from story.world.values import plain
from studio.almanac.sections import Entry, Section, Sections
from studio.book import Book

_MOST_NAMED = 5


class Almanac:
    """`page` counts from 1. 0 is the start, and None the end."""

    def __init__(self, book: Book, page: int | None = None) -> None:
        if page is not None and not 0 <= page <= len(book):
            raise NextleafError(f"There is no page {page}. Give one from 0, the start, to {len(book)}.")
        self.book, self.cast, self.page = book, book.cast, len(book) if page is None else page
        self.world = book.world_before(self.page)

    def heading(self) -> dict[str, Any]:
        book, episode = self.book, self.book.episode_of(max(self.page - 1, 0))
        read = book.library.pages.reading_hashes([slot.revision for slot in book.slots])
        unread = [slot.page for slot, reading in zip(book.slots, read, strict=True) if not reading]
        return {
            "id": book.story.id,
            "title": book.story.title,
            "page": self.page,
            "episode": episode.name if episode and self.page and len(book.episodes) > 1 else None,
            "clock": {unit: fact.value for unit, fact in self.world.clock().items()},
            "unread": len(unread),
            "problem": book.library.results.problems(unread[0]).get("events") if unread else None,
        }

    def sections(self, wanted: str = "") -> dict[Section, list[Entry]]:
        """With only what has each of the `wanted` words."""
        sections = Sections(self.book, self.page, self.world).all()
        # A word may be typed in part, but Bo is not Bob.
        end = "(?![a-z0-9])" if self.cast.named(wanted) else ""
        words = [re.compile(f"(?<![a-z]){re.escape(word)}{end}") for word in plain(wanted).split()]
        return {name: _having(words, entries) for name, entries in sections.items()}

    def told(self, entry: Entry) -> dict[str, Any]:
        """As plain data."""
        rows = [{"label": r.label, "text": r.text, **fact_summary(r.fact, self.book)} for r in entry.rows]
        return {"name": entry.name, "note": entry.note, **entry.further, "facts": rows}

    def find(self, typed: str) -> Fact:
        """The one fact that has this key, or these words."""
        said = {fact: statement(fact, self.cast) for fact in self.world.facts()}
        words = _words(typed)

        def having(text: Callable[[Fact], str]) -> list[Fact]:
            return [fact for fact in said if words and _roots(words) <= _roots(_words(text(fact)))]

        found = (
            [fact for fact, text in said.items() if _words(text) == words or fact.key == typed]
            or [fact for fact, text in said.items() if words and set(words) <= set(_words(text))]
            or having(said.__getitem__)
            or having(lambda fact: f"{said[fact]} {fact.attribute} {fact.quote}")
        )
        if not found:
            raise NextleafError(f"No fact has the words “{typed[:60]}”. `nextleaf world` lists them.")
        if len(found) > 1:
            some = "; ".join(f"{said[fact][:80]} ({fact.key})" for fact in found[:_MOST_NAMED])
            raise NextleafError(f"{len(found)} facts have those words. Give more words, or a key: {some}.")
        return found[0]


def fact_summary(fact: Fact, book: Book, cast: Cast | None = None) -> dict[str, Any]:
    """`cast` is a draft's, where it is a draft's fact."""
    cast = cast or book.cast
    return {
        "key": fact.key,
        "says": statement(fact, cast),
        "subject": subject(fact.entity, cast),
        "attribute": fact.attribute,
        "value": (cast.name_of(fact.value) or "") if fact.attribute == facts.HOLDER else fact.value,
        "page": book.number_of(fact.page),
        "page_id": fact.page or None,
        "line": fact.line or None,
        "quote": fact.quote or None,
        "pinned": fact.pinned,
    }


def _words(text: str) -> list[str]:
    return re.findall(r"[^\s→:,.]+", plain(text))


def _roots(words: list[str]) -> set[str]:
    """“Finn coins” names “Finn’s coin”."""
    return {word.strip('“”"!?').removesuffix("'s").removesuffix("s") for word in words}


def _having(words: list[re.Pattern[str]], entries: Iterable[Entry]) -> list[Entry]:
    """Those whose names have the words come first. Another keeps only the rows that have what its name lacks."""
    named, others = [], []
    for entry in entries:
        title = plain(" ".join((entry.name, entry.note, *entry.further.get("aliases", ())))) if words else ""
        if not (lacking := [word for word in words if not word.search(title)]):
            named.append(entry)
        elif rows := [row for row in entry.rows if all(word.search(plain(row.text)) for word in lacking)]:
            others.append(entry._replace(rows=rows))
    return named + others
