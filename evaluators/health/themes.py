"""Is the story still about what it was about?"""

import math
from collections import Counter
from collections.abc import Iterator
from statistics import median

from evaluators.health.episode import Episode, Said
from evaluators.health.formulas import divergence
from evaluators.health.measure import Drift, Measure, in_quotes, unjudged
from evaluators.health.past import ENOUGH_SUBJECTS, Past, leading_of
from evaluators.health.words import subject, words_of

_RECENT, _FEWEST_EARLIER = 12, 3
# Of the part that the leading subjects have had lately.
_FADED = 0.6


def theme_recurrence(episode: Episode, past: Past, reference: Episode | None = None) -> Measure:
    now, usual = episode.subjects, reference.subjects if reference else past.subjects
    if min(now.total(), usual.total()) < ENOUGH_SUBJECTS:
        return unjudged(f"There are too few words here or {'in the reference' if reference else 'before'}.")
    leading = leading_of(usual) if reference else past.leading
    seen, expected = ([counts[word] for word in leading] for counts in (now, usual))
    bits = divergence([*seen, now.total() - sum(seen)], [*expected, max(1, usual.total() - sum(expected))])
    # What a sample of this size differs by through chance alone. Without it, short episodes would stand out.
    chance = len(leading) / (2 * math.log(2) * now.total())
    more, less = _shifts(now, usual, leading)
    evidence = f"More of {in_quotes(more) or 'nothing'}. Less of {in_quotes(less) or 'nothing'}."
    return Measure(value=max(0, bits - chance), evidence=evidence)


def changed_subject(episode: Episode, past: Past) -> Iterator[Drift]:
    """A new scene brings new subjects in any story. What tells is that the old ones go."""
    total = episode.subjects.total()
    if len(past.reaches) < _FEWEST_EARLIER or total < ENOUGH_SUBJECTS:
        return
    usual, reach = median(past.reaches[-_RECENT:]), past.reach(episode)
    if reach < _FADED * usual and (usual - reach) * total > 3.5 * math.sqrt(usual * total):
        more, less = _shifts(episode.subjects, past.subjects, past.leading)
        why = (
            f"The story’s usual subjects, such as {in_quotes(less)}, come up {reach / usual:.0%} as often in "
            f"{episode.name} as they have lately. It dwells on {in_quotes(more) or 'nothing else'}."
        )
        before = max(
            past.episodes[-_RECENT:], key=lambda earlier: sum(earlier.subjects[word] for word in less)
        )
        quotes = (sentence_on(episode, more).quoted("Here"), sentence_on(before, less).quoted("Before"))
        yield Drift(why=why, quotes=quotes)


def sentence_on(episode: Episode, subjects: list[str], within: range | None = None) -> Said:
    def bearing(sentence: Said) -> float:
        words = words_of(sentence.text)
        return len({*map(subject, words)}.intersection(subjects)) / (abs(len(words) - 20) + 30)

    return max(episode.sentences(within), key=bearing)


def _shifts(now: Counter[str], usual: Counter[str], leading: list[str]) -> tuple[list[str], list[str]]:
    """The subjects that have grown most, and those that have shrunk most."""
    scale = now.total() / usual.total()
    words = dict.fromkeys([*leading_of(now), *leading])
    moves = {word: math.sqrt(now[word]) - math.sqrt(usual[word] * scale) for word in words}
    ranked = sorted(moves, key=moves.__getitem__)
    return [w for w in ranked[::-1][:4] if moves[w] > 0], [w for w in ranked[:4] if moves[w] < 0]
