"""Finds the episode that an imported chapter is a new version of."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from story.story import Episode
from studio.book import Book
from studio.episodes import Run
from studio.manuscripts.manuscript import WORD, Chapter, Page

# Shares of three-word phrases. A name alone is no proof: next week's script may be script.txt too.
_SHARED_IF_NAMED, _SHARED_IF_NOT = 0.25, 0.6
# Fewer than this in common may be only a show's formula.
_FEWEST_PHRASES = 50
_OPENING = 60


class Versions:
    def __init__(self, book: Book, episodes: Sequence[Run]) -> None:
        self._book, self._taken = book, set[Run]()
        self._sizes: dict[Run, int] = {}
        self._holding: defaultdict[int, list[Run]] = defaultdict(list)
        for run in episodes:
            phrases = _phrases([sheet.revision.text for sheet in book.sheets_of([run])])
            self._sizes[run] = len(phrases)
            for phrase in phrases:
                self._holding[phrase].append(run)

    def earlier(self, chapter: Chapter, source: str) -> Run | None:
        """No episode is given twice."""
        phrases = _phrases([page.text for page in chapter.pages])
        shared = Counter(run for phrase in phrases for run in self._holding.get(phrase, ()))
        for run, count in shared.most_common():
            old = self._book.episode_entries.get(run.id, Episode())
            titles = [old.title] if old.title else [old.source, self._book.story.title]
            same_file = _plain(old.source) == _plain(source)
            renumbered = _numbers_differ(titles[-1], chapter.title) or _numbers_differ(old.source, source)
            # "ep2 final" is ep2.
            versioned = bool(old.source) and all(
                a == b for a, b in zip(_plain(old.source), _plain(source), strict=False)
            )
            named = not renumbered and (versioned or _plain(chapter.title) in map(_plain, titles))
            smaller, larger = sorted((len(phrases), self._sizes[run]))
            alike = count >= max(_SHARED_IF_NOT * larger, _FEWEST_PHRASES) and (same_file or not renumbered)
            if run not in self._taken and (alike or (named and count >= _SHARED_IF_NAMED * smaller)):
                self._taken.add(run)
                return run
        return None

    def namesake(self, chapter: Chapter) -> Run | None:
        return next((run for run in self._sizes if _plain(run.title) == _plain(chapter.title)), None)

    def successor(self, source: str) -> Run | None:
        """For ep2, which comes late, the episode from ep3. None if there is an ep2 already, as in a second season."""
        entries = self._book.episode_entries
        shape, numbers = _numbered(source)
        peers = {run: _numbered(entries[run.id].source) for run in self._sizes if run.id in entries}
        series = {run: own for run, (other, own) in peers.items() if other == shape}
        later = (run for run, own in series.items() if own > numbers)
        return next(later, None) if numbers and numbers not in series.values() else None

    def left_over(self, source: str) -> list[Run]:
        """Episodes that came from a file of this name, and that nothing has revised."""
        sources = {key: _plain(entry.source) for key, entry in self._book.episode_entries.items()}
        return [
            run for run in self._sizes if run not in self._taken and sources.get(run.id) == _plain(source)
        ]


def paged_as_before(chapter: Chapter, before: Sequence[str]) -> Chapter:
    """Cut where these pages began, so that a new paragraph does not move every later picture."""
    openings = {text.lstrip()[:_OPENING].partition("\n")[0] for text in before}
    return replace(chapter, pages=tuple(piece for page in chapter.pages for piece in _cut(page, openings)))


def _cut(page: Page, openings: set[str]) -> Iterator[Page]:
    text = page.text
    found = (text.find(opening) for opening in openings if text.count(opening) == 1)
    cuts = sorted({0, len(text), *(at for at in found if text[at - 1 : at].isspace())})
    yield from (
        [page]
        if len(cuts) < 3
        else (Page(text[a:b].strip(), () if a else page.pictures) for a, b in pairwise(cuts))
    )


def _phrases(texts: Sequence[str]) -> set[int]:
    words = WORD.findall(" ".join(texts).casefold())
    return {hash(tuple(words[at : at + 3])) for at in range(max(len(words) - 2, bool(words)))}


def _plain(name: str) -> list[str]:
    return WORD.findall(name.casefold())


def _numbered(name: str) -> tuple[str, list[int]]:
    """What stands before a name's first number, and its numbers."""
    return "".join(_plain(re.split(r"\d", name)[0])), [int(number) for number in re.findall(r"\d{1,9}", name)]


def _numbers_differ(one: str, other: str) -> bool:
    """`s1e2` and `s1e3` do. `ep2` and `ep2 draft 3` do not."""
    pairs = zip(re.findall(r"[1-9]\d*", one), re.findall(r"[1-9]\d*", other), strict=False)
    return any(first != second for first, second in pairs)
