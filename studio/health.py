"""A story's health: its episodes as the metrics take them, and their report as plain data."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, pairwise
from typing import Any

from evaluators.health import METRICS, health
from evaluators.health.episode import Episode, Page, Said
from evaluators.health.measure import Quote
from evaluators.health.words import words_of
from evaluators.scale import PASS
from pipelines.languages import language_name
from pipelines.reading import lexicon
from story.cast import Cast
from story.errors import NextleafError
from story.page import Line
from studio.book import Book
from studio.meters import stored_score
from studio.sheet import Sheet

# In words. The runs keep their size as a story grows, so that what was said of one stays true.
_SHORT_RUN, _LONG_RUN, _LONG_STORY = 400, 2_000, 16_000
_FEWEST_FOR_DRIFT = 5
_TO_THE_ACTOR = re.compile(r"\([^()]*\)|\[[^][]*\]")


def report(book: Book, against: Book | None = None) -> dict[str, Any]:
    """What the Health tab and `nextleaf health --json` show. A measure's value is None where it is unjudged."""
    episodes = with_judgements(episodes_of(book), book)
    measures, call_outs = health(episodes, None if against is None else _references(against, book, episodes))

    def quoted(quotes: Sequence[Quote]) -> list[dict[str, Any]]:
        return [{**quote.model_dump(), "number": book.number_of(quote.page)} for quote in quotes]

    return {
        "id": book.story.id,
        "title": book.story.title,
        "against": None if against is None else {"id": against.story.id, "title": against.story.title},
        "note": _note(book, len(episodes)),
        "metrics": {
            name: {"title": metric.title, "unit": metric.unit, "better": metric.better, "scale": metric.scale}
            for name, metric in METRICS.items()
        },
        "episodes": [
            {
                "number": number,
                "name": book.episodes[number - 1].name
                if len(book.episodes) > 1
                else episode.name.capitalize(),
                "short": episode.name,
                "page": episode.pages[0].id,
                "pages": [book.number_of(episode.pages[end].id) for end in (0, -1)],
                "unchecked": sum(not page.checked for page in episode.pages),
                "measures": {
                    name: {
                        "value": None if measure.value is None else round(measure.value, 4),
                        "evidence": measure.evidence,
                        "quotes": quoted(measure.quotes),
                    }
                    for name, measure in own.items()
                },
            }
            for number, (episode, own) in enumerate(zip(episodes, measures, strict=True), 1)
        ],
        "drift": [
            {"episode": index + 1, "metric": metric, "why": drift.why, "quotes": quoted(drift.quotes)}
            for index, metric, drift in call_outs
        ],
    }


def episodes_of(book: Book, cast: Cast | None = None) -> list[Episode]:
    """Their words alone. With another story's `cast`, speakers go by the names that they have there."""
    whole = episode_of(book, range(len(book)), cast)
    pages = whole.pages
    if len(book.episodes) > 1:
        runs = {f"episode {run.number}": run.pages for run in book.episodes}
    else:
        unit = "scene" if book.story.form == "drama" else "page"
        runs = {
            f"{unit}s {run.start + 1}–{run.stop}" if len(run) > 1 else f"{unit} {run.stop}": run
            for run in _runs(pages)
        }
    return [replace(whole, name=name, pages=pages[run.start : run.stop]) for name, run in runs.items()]


def episode_of(book: Book, places: range, cast: Cast | None = None) -> Episode:
    """The pages in these places, as one episode with no name."""
    called = {
        who.id: next(filter(None, map(cast.named, who.names)), who).name if cast else who.name
        for who in book.cast
    }
    names = frozenset(word for who in book.cast for name in who.names for word in words_of(name))
    # "Guardian of the Gates" does not make a name of "the".
    names -= lexicon.listed("function")
    pages = tuple(
        Page(sheet.id, tuple(_said(sheet.id, line, called) for line in sheet.revision.lines))
        for sheet in map(book.__getitem__, places)
    )
    return Episode("", pages, book.story.tongue, names)


def _said(page: str, line: Line, called: dict[str, str]) -> Said:
    if line.kind != "dialogue" or line.doubtful:
        return Said(page, line.id, line.words)
    words = _TO_THE_ACTOR.sub("", line.words) if line.scripted else line.words
    return Said(page, line.id, words, called.get(line.speaker or "", ""))


def _ends(pages: Sequence[Page]) -> list[int]:
    """The number of words up to the end of each."""
    return list(accumulate(sum(len(words_of(line.text)) for line in page.lines) for page in pages))


def _runs(pages: Sequence[Page]) -> list[range]:
    if not (ends := _ends(pages)):
        return []
    size, cuts, start = _LONG_RUN if ends[-1] >= _LONG_STORY else _SHORT_RUN, [0], 0
    for index, end in enumerate(ends, 1):
        if end - start >= size and ends[-1] - end >= size / 2:
            cuts.append(index)
            start = end
    return [range(*pair) for pair in pairwise([*cuts, len(pages)])]


def with_judgements(episodes: Sequence[Episode], book: Book) -> list[Episode]:
    """With what the ledger and the meters have on each page. Nothing is read or judged here."""
    world = book.world_before(len(book))
    opens, closes = defaultdict(list), defaultdict(list)
    for opening, pay_off in world.threads() if len(book) else ():
        opens[opening.page or book[0].id].append(opening)
        if pay_off:
            closes[pay_off.page or book[0].id].append(opening)
    first_rule = min((book.positions.get(rule.page, 0) for rule in world.rules()), default=len(book))

    def judged(page: Page) -> Page:
        sheet = book.sheet(page.id)
        continuity = stored_score(sheet, "continuity") if sheet.reading else None
        return replace(
            page,
            direction=sheet.revision.direction,
            as_directed=_as_directed(sheet),
            read=bool(sheet.reading and sheet.reading.reader),
            opens=tuple(opens[page.id]),
            closes=tuple(closes[page.id]),
            ruled=sheet.index >= first_rule,
            checked=continuity is not None,
            findings=continuity.findings if continuity and continuity.value is not None else None,
        )

    return [replace(episode, pages=tuple(map(judged, episode.pages))) for episode in episodes]


def _as_directed(sheet: Sheet) -> bool | None:
    score = stored_score(sheet, "direction") if sheet.revision.direction.strip() else None
    return None if score is None or score.value is None else score.value >= PASS


def _references(against: Book, book: Book, episodes: Sequence[Episode]) -> list[Episode]:
    if against.story.tongue != book.story.tongue:
        raise NextleafError(
            f"“{against.story.title}” is in {language_name(against.story.tongue)}. "
            f"Choose a reference in {language_name(book.story.tongue)}, as this story is."
        )
    if not len(against):
        raise NextleafError(f"“{against.story.title}” has no pages yet. Choose another reference.")
    theirs = episodes_of(against, book.cast)
    if len(book.episodes) > 1 or not episodes:
        if len(against.episodes) > 1:
            return theirs
        return [replace(theirs[0], pages=tuple(page for run in theirs for page in run.pages))]
    # The story is one episode cut into runs, so the reference's first is cut at the same places.
    pages = [page for run in theirs for page in run.pages][: len(against.episodes[0].pages)]
    lines = [line for page in pages for line in page.lines]
    ends = list(accumulate(len(words_of(line.text)) for line in lines))
    own = list(accumulate(len(episode.words) for episode in episodes))
    cuts = [bisect_left(ends, ends[-1] * end / max(own[-1], 1)) + 1 for end in own[:-1]]
    return [
        replace(theirs[0], pages=(Page("", tuple(lines[start:end])),))
        for start, end in pairwise([0, *cuts, len(lines)])
    ]


def _note(book: Book, parts: int) -> str:
    if not parts:
        return "The story has no pages yet."
    cut = "The story is one episode, so it is cut into runs of pages. " * (
        len(book.episodes) == 1 and parts > 1
    )
    if parts >= _FEWEST_FOR_DRIFT:
        return cut.strip()
    return (
        f"{cut}It is too short for most drift to show. That takes {_FEWEST_FOR_DRIFT} episodes, "
        f"or one of about {_FEWEST_FOR_DRIFT * _SHORT_RUN:,} words."
    )
