"""The metrics that come from the ledger and the continuity meter: rules, the order of events, and threads."""

from collections.abc import Iterator

from evaluators.health.episode import Episode
from evaluators.health.measure import Drift, Measure, Quote, unjudged
from evaluators.health.past import Past
from pipelines.languages import language_name
from story.fact import Fact
from story.score import Finding, Subject
from story.wording import counted

_RECENT = 12
_FEWEST_PAID, _SHORTEST_WAIT = 3, 4
_FAULTS = {"rule": "a rule of the world is broken", "time": "events are out of order"}


def broken_rules(episode: Episode, past: Past, reference: Episode | None = None) -> Measure:
    if _checked(episode) and not episode.pages[-1].ruled and not _findings(episode, "rule"):
        return unjudged("The world has no rule so far. Add one under Cast & world.")
    return _rate(episode, "rule")


def order_violations(episode: Episode, past: Past, reference: Episode | None = None) -> Measure:
    return _rate(episode, "time")


def more_faults(episode: Episode, past: Past, about: Subject) -> Iterator[Drift]:
    """More of its pages are at fault than in any checked episode of late."""
    earlier = [each for each in past.episodes[-_RECENT:] if _checked(each)]
    if not earlier or not _checked(episode):
        return
    found, most = _findings(episode, about), max(len(_findings(each, about)) for each in earlier)
    if len(found) > most:
        why = (
            f"In {episode.name}, {_FAULTS[about]} on {counted(len(found), 'page')}, against "
            f"{f'at most {most}' if most else 'none'} in the {len(earlier)} checked before. {next(iter(found.values())).why}"
        )
        yield Drift(why=why, quotes=_quotes(found))


def pay_offs(episode: Episode, past: Past, reference: Episode | None = None) -> Measure:
    if past.unread or not all(page.read for page in episode.pages):
        return _unread(episode, "Not every page up to here has been read into the world.")
    opened = [*past.opened, *(fact for page in episode.pages for fact in page.opens)]
    if not opened:
        return unjudged("No promise, quest or question has been raised so far.")
    closed = {*past.closed, *(fact for page in episode.pages for fact in page.closes)}
    waiting = [fact for fact in opened if fact not in closed]
    paid = len(opened) - len(waiting)
    return Measure(
        value=paid / len(opened),
        evidence=f"Paid off by now: {paid} of {counted(len(opened), 'thread')}.",
        quotes=tuple(_opening(fact, "Still open") for fact in waiting[:3]),
    )


def overdue_threads(story: Past) -> Iterator[tuple[int, Drift]]:
    """Those still open after twice the longest wait for a pay-off, at the last episode."""
    waits = [place - story.opened[fact] for fact, place in story.closed.items()]
    if story.unread or len(waits) < _FEWEST_PAID:
        return
    patience, last = max(_SHORTEST_WAIT, 2 * max(waits)), len(story) - 1
    late = [
        fact for fact, place in story.opened.items() if fact not in story.closed and last - place > patience
    ]
    if late:
        why = (
            f"Open for more than twice as long as any of the {len(waits)} that were paid off: "
            f"{counted(len(late), 'thread')}, the oldest since {story.episodes[story.opened[late[0]]].name}."
        )
        yield last, Drift(why=why, quotes=tuple(_opening(fact, "Still open") for fact in late[:4]))


def _unread(episode: Episode, why: str) -> Measure:
    needs = f" Only a capable writer can read {language_name(episode.language)}."
    return unjudged(why + needs * (episode.language != "en"))


def _opening(fact: Fact, label: str) -> Quote:
    return Quote.of(fact.quote or fact.value, fact.page, fact.line, label)


def _checked(episode: Episode) -> bool:
    return all(page.findings is not None for page in episode.pages)


def _findings(episode: Episode, about: Subject) -> dict[str, Finding]:
    """One for each page that has any."""
    return {
        page.id: finding
        for page in episode.pages
        for finding in page.findings or ()
        if finding.about == about
    }


def _quotes(found: dict[str, Finding]) -> tuple[Quote, ...]:
    quotes = (
        quote
        for page, finding in list(found.items())[:2]
        for quote in (
            Quote.of(finding.quote, page, finding.line, "Here"),
            Quote.of(finding.earlier_quote or "", finding.earlier_page, None, "Before"),
        )
    )
    return tuple(quote for quote in quotes if quote.text)


def _rate(episode: Episode, about: Subject) -> Measure:
    if not _checked(episode):
        return _unread(episode, "The continuity meter has not judged every page here.")
    found, pages = _findings(episode, about), len(episode.pages)
    evidence = f"Pages on which {_FAULTS[about]}: {len(found)} of {pages}."
    return Measure(value=len(found) / pages, evidence=evidence, quotes=_quotes(found))
