"""What the desk shows of the world and of continuity: a window of each."""

from itertools import groupby

from story.fact import PLACE, Entity
from story.world import World
from studio.almanac import Almanac, fact_summary
from studio.almanac.sections import Section
from studio.book import Book
from studio.findings import Findings
from studio.sheet import Sheet
from studio.ui.sound_views import Data


def world_view(almanac: Almanac, wanted: str, section: Section, most: int) -> Data:
    sections = almanac.sections(wanted)
    return {
        **almanac.heading(),
        "counts": {name: len(entries) for name, entries in sections.items()}
        | {"rules": sum(len(entry.rows) for entry in sections["rules"])},
        "section": section,
        "more": len(sections[section][most:]),
        "entries": [almanac.told(entry) for entry in sections[section][:most]],
    }


def history_view(book: Book, entity: Entity, most: int) -> Data:
    """The last `most` pages that changed it."""
    pages = [list(facts) for _, facts in groupby(book.history_of(entity), lambda fact: fact.page)]
    return {
        "earlier": len(pages[:-most]),
        "pages": [[fact_summary(fact, book) for fact in facts] for facts in pages[-most:]],
    }


def changes_view(sheet: Sheet) -> list[Data]:
    """How the page leaves things, and not each step on the way. Comings and goings are last."""
    left = World()
    for fact in sheet.effects.facts:
        left.put(fact)
    ranked = sorted(left.facts(), key=lambda fact: fact.attribute == PLACE)
    return [fact_summary(fact, sheet.book, sheet.cast) for fact in ranked]


def findings_view(book: Book, page: str | None, about: str | None, most: int) -> Data:
    """`page` is the one on show, whose episode is the current one."""
    sheet = book.find(page or "")
    current = book.episode_of(sheet.index if sheet else len(book))
    findings = Findings(book, [current] if current else [])
    groups = findings.groups(about) or findings.groups()
    return {
        **findings.heading(),
        "episode": current.name if current and len(book.episodes) > 1 else None,
        "lapsed": findings.lapsed,
        "groups": [findings.told(group) for group in groups[:most]],
        "more": len(groups[most:]),
    }
