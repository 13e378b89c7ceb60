"""Chooses what the inference model is taught: errors, their innocent twins, and what only looks like an error."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from examples import Page, most_like, share
from stories import Slip

from evaluators.continuity.proposing import Doubt, doubts, shortlist
from evaluators.continuity.signs import Pair
from evaluators.continuity.verifying import story_so_far


class Lesson(NamedTuple):
    earlier: str
    later: str
    contradicts: bool


def lessons(pages: Sequence[Page], chance: Random) -> Iterator[Lesson]:
    """A question with the story so far costs three times as much as one about two passages alone."""
    flawed = {page.story for page in pages if page.slips}
    for page in pages:
        every = {doubt[0].pair.later: doubt for doubt in doubts(page.suspects)}
        for slip in page.slips:
            if marked := page.quoting(slip):
                yield from _of_slip(page, slip, marked.pair, every[marked.pair.later], chance)
        if all(slip.wrong for slip in page.slips):
            yield from _of_the_rest(page, 0.6 if page.story in flawed else 0.95, chance)


def _of_the_rest(page: Page, often: float, chance: Random) -> Iterator[Lesson]:
    """The more like an error a passage looks, the likelier it is to be chosen."""
    for doubt in shortlist(page.suspects, page.passages):
        pairs = [each.pair for each in doubt]
        innocent = not any(share(slip.quote, pairs[0].later) > 0.25 for slip in page.slips)
        if innocent and chance.random() < often + doubt[0].odds / 7:
            yield _in_story(pairs, False) if chance.random() < 0.75 else _alone(pairs[0], False)


def _of_slip(page: Page, slip: Slip, pair: Pair, doubt: Doubt, chance: Random) -> Iterator[Lesson]:
    others = [each.pair for each in doubt if each.pair is not pair][:2]
    if slip.explanation:
        if explanation := most_like(slip.explanation, pair.between):
            yield Lesson(story_so_far([pair, *others], [explanation]), pair.later.text, False)
        return
    yield _in_story([pair, *others], slip.wrong) if chance.random() < 0.6 else _alone(pair, slip.wrong)
    # Or it would learn what an error sounds like, and not which passage it contradicts.
    elsewhere = [each for each in others if page.numbers[each.earlier.page] != slip.earlier_page]
    if slip.wrong and elsewhere and chance.random() < 0.3:
        yield _alone(elsewhere[0], False)


def _in_story(pairs: Sequence[Pair], contradicts: bool) -> Lesson:
    return Lesson(story_so_far(pairs), pairs[0].later.text, contradicts)


def _alone(pair: Pair, contradicts: bool) -> Lesson:
    return Lesson(pair.earlier.in_context, pair.later.text, contradicts)
