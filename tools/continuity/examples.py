"""Runs stories through the studio, and labels each pair of passages that the meter would weigh."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from stories import Slip

from evaluators.continuity.pairing import pairs
from evaluators.continuity.proposing import Suspect
from evaluators.continuity.statement import Statement
from pipelines.models.contracts import Meaning
from studio.api import Studio
from studio.continuity import gathered
from studio.library.job_rows import Order


@dataclass
class Page:
    story: str
    number: int
    passages: int
    suspects: list[Suspect]
    # The page that each earlier statement is on.
    numbers: dict[str, int]
    slips: list[Slip]

    def error_of(self, suspect: Suspect) -> Slip | None:
        """One between its two pages, as the benchmark counts."""
        earlier = self.numbers[suspect.pair.earlier.page]
        return next((slip for slip in self.slips if slip.wrong and slip.earlier_page == earlier), None)

    def quoting(self, slip: Slip) -> Suspect | None:
        """The pair of the two passages that it marks."""
        later = most_like(slip.quote, (each.pair.later for each in self.suspects))
        on_pages = {
            each.pair.earlier: each
            for each in self.suspects
            if each.pair.later is later and self.numbers[each.pair.earlier.page] == slip.earlier_page
        }
        earlier = most_like(slip.earlier_quote, on_pages)
        return on_pages[earlier] if earlier else None


def pages(studio: Studio, meaning: Meaning, story: str, name: str, slips: Sequence[Slip]) -> Iterator[Page]:
    studio.jobs.run(story, Order(parts=("events",)), lambda _: None)
    book = studio.open(story)
    numbers = {"": 0} | {sheet.id: sheet.number for sheet in book}
    for sheet in book:
        if not isinstance(found := gathered(sheet), str):
            case = found.case(studio.library)
            suspects = [Suspect(pair, pair.signs()) for pair in pairs(meaning, case.earlier, case.page)]
            here = [slip for slip in slips if slip.page == sheet.number]
            yield Page(name, sheet.number, len(case.page), suspects, numbers, here)


def most_like(quote: str, among: Iterable[Statement]) -> Statement | None:
    """A quotation may run over two passages, so this is the one that has most of it."""
    shares = {each: share(quote, each) for each in dict.fromkeys(among)}
    return max((each for each in shares if shares[each] > 0.4), key=shares.__getitem__, default=None)


def share(quote: str, statement: Statement) -> float:
    """Of the quotation's words, in one run."""
    wanted, there = (re.findall(r"\w+", text.lower()) for text in (quote, statement.passage.quote))
    return SequenceMatcher(None, wanted, there, autojunk=False).find_longest_match().size / max(
        len(wanted), 1
    )
