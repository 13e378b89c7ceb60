"""Does the episode tell what it was meant to tell?"""

import math
from collections import Counter

from evaluators.health.episode import Episode
from evaluators.health.formulas import f1
from evaluators.health.measure import Measure, Quote, unjudged
from evaluators.health.past import Past
from evaluators.health.themes import sentence_on
from evaluators.health.words import subject, tally
from story.wording import counted

_BEATS, _SHORTEST, _KEY_WORDS = 14, 40, 8
# Of a beat's key words: the part that must come together in the other telling.
_TOLD = 0.5


def plot_beats(episode: Episode, past: Past, reference: Episode | None = None) -> Measure:
    if not reference:
        return _as_directed(episode)
    written, wanted = _beats(episode), _beats(reference)
    if not written or not wanted:
        return unjudged("There are too few words here or in the reference to make a beat.")
    missing, extra = _untold(wanted, episode), _untold(written, reference)
    told, expected = len(wanted) - len(missing), len(written) - len(extra)
    quotes = [
        *(sentence_on(reference, wanted[at], at).quoted("Only in the reference") for at in missing[:2]),
        *(sentence_on(episode, written[at], at).quoted("Only here") for at in extra[:2]),
    ]
    return Measure(
        value=f1(expected / len(written), told / len(wanted)),
        evidence=f"It tells {told} of the reference’s {counted(len(wanted), 'beat')}, "
        f"and the reference tells {expected} of its {len(written)}.",
        quotes=tuple(quotes),
    )


def _as_directed(episode: Episode) -> Measure:
    """Each direction is a beat and its page is one, so precision and recall are the same."""
    directed = [page for page in episode.pages if page.direction.strip()]
    if not directed:
        return unjudged("It needs a reference: another story to compare with, or directions to the writer.")
    if any(page.as_directed is None for page in directed):
        return unjudged("The direction meter has not judged every page that has a direction.")
    missed = [
        Quote.of(page.direction, page.id, None, "Asked for, not told")
        for page in directed
        if not page.as_directed
    ]
    told = len(directed) - len(missed)
    evidence = f"It tells {told} of the {counted(len(directed), 'direction')} that you gave."
    return Measure(value=told / len(directed), evidence=evidence, quotes=tuple(missed[:4]))


def _subjects(episode: Episode, stretch: range) -> Counter[str]:
    return tally(subject, episode.words[stretch.start : stretch.stop], frozenset())


def _beats(episode: Episode) -> dict[range, list[str]]:
    """Each stretch, with the names and words that set it apart from the others."""
    stretches = {stretch: _subjects(episode, stretch) for stretch in episode.stretches(_BEATS, _SHORTEST)}
    spread = Counter(word for subjects in stretches.values() for word in subjects)
    return {
        stretch: sorted(counts, key=lambda w: -counts[w] * math.log(1 + len(stretches) / spread[w]))[
            :_KEY_WORDS
        ]
        for stretch, counts in stretches.items()
        if counts
    }


def _untold(beats: dict[range, list[str]], episode: Episode) -> list[range]:
    """Two stretches at a time are searched, since two tellings do not break at the same places."""
    parts = [set(_subjects(episode, stretch)) for stretch in episode.stretches(_BEATS, _SHORTEST)]
    windows = [set[str]().union(*parts[index : index + 2]) for index in range(len(parts))]
    return [
        stretch
        for stretch, words in beats.items()
        if all(len(window.intersection(words)) < _TOLD * len(words) for window in windows)
    ]
