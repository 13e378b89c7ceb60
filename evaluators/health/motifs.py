"""Do the things that the story keeps coming back to live on?"""

from collections import defaultdict
from collections.abc import Iterator
from statistics import fmean

from evaluators.health.episode import Episode
from evaluators.health.formulas import Span, overlap
from evaluators.health.measure import Drift, Measure, Quote, in_quotes, unjudged
from evaluators.health.past import Past
from evaluators.health.words import thing, words_of

_MOTIFS, _RECURS, _WINDOW = 12, 3, 4
# One that can be called dropped was in this many episodes, this part of them all, and this often in each.
_ESTABLISHED, _STEADY, _DWELT_ON = 4, 0.6, 2
# The chance of so long a silence, had it gone on at its old rate.
_UNLIKELY = 0.002


def motif_persistence(episode: Episode, past: Past, reference: Episode | None = None) -> Measure:
    if reference:
        motifs = [noun for noun, count in reference.sure_things.most_common(_MOTIFS) if count > 1]
        expected, lived = _within(reference, motifs), _within(episode, motifs)
    else:
        expected, lived = _lately(episode, past)
    if not expected:
        where = "in the reference" if reference else f"in {_RECURS} earlier parts of the story"
        return unjudged(f"No thing recurs {where}, so there is no motif to follow.")
    here, absent = ([noun for noun in expected if (noun in episode.things) == side] for side in (True, False))
    evidence = f"Here: {in_quotes(here) or 'none'}. Not here: {in_quotes(absent) or 'none'}."
    return Measure(value=overlap(lived, expected), evidence=evidence)


def dropped_motifs(story: Past) -> Iterator[tuple[int, Drift]]:
    """Each with the place of the first episode that lacks it. One that has come back since is no loss."""
    lengths = [len(episode.words) for episode in story.episodes]
    dropped = defaultdict(list)
    for noun, places in story.sightings.items():
        until, seen = places[-1] + 1, len(places)
        if seen >= max(_ESTABLISHED, _STEADY * until) and story.sure_things[noun] >= _DWELT_ON * seen:
            silence = sum(lengths[until:]) / fmean(lengths[:until])
            if _is_thing(noun, story) and (1 - seen / (until + 1)) ** silence < _UNLIKELY:
                dropped[until].append(noun)
    for until, nouns in dropped.items():
        last = story.episodes[until - 1]
        parts = "episodes" if last.name.startswith("episode") else "runs of pages"
        seen = min(len(story.sightings[noun]) for noun in nouns)
        why = (
            f"{in_quotes(nouns)} {'each came up in at least' if nouns[1:] else 'came up in'} {seen} of the "
            f"first {until} {parts}, and in none of the {len(story) - until} since {last.name}."
        )
        quotes = tuple(_last_word(last, noun) for noun in nouns)
        yield until, Drift(why=why[:2].upper() + why[2:], quotes=quotes, about=tuple(nouns))


def _is_thing(noun: str, past: Past) -> bool:
    return 2 * past.sure_things[noun] >= past.things[noun]


def _lately(episode: Episode, past: Past) -> tuple[dict[str, Span], dict[str, Span]]:
    """Over the last few episodes: each motif's lifetime if it went on to this one, and as it is."""
    recurring = [
        noun
        for noun, _ in past.sure_things.most_common(5 * _MOTIFS)
        if len(past.sightings[noun]) >= max(_RECURS, len(past) / 3) and _is_thing(noun, past)
    ]
    expected: dict[str, Span] = {}
    lived: dict[str, Span] = {}
    end = len(past) + 1
    for noun in recurring[:_MOTIFS]:
        places = past.sightings[noun]
        start = max(places[0], end - _WINDOW)
        expected[noun] = (start, end)
        lived[noun] = (start, end if noun in episode.things else max(start, places[-1] + 1))
    return expected, lived


def _within(episode: Episode, motifs: list[str]) -> dict[str, Span]:
    """From the tenth of the episode that first names each, through that which last does."""
    tenths = defaultdict(list)
    for index, word in enumerate(episode.words):
        tenths[thing(word)].append(10 * index // len(episode.words))
    return {noun: (tenths[noun][0], tenths[noun][-1] + 1) for noun in motifs if noun in tenths}


def _last_word(episode: Episode, noun: str) -> Quote:
    naming = [sentence for sentence in episode.sentences() if noun in map(thing, words_of(sentence.text))]
    return naming[-1].quoted(f"The last “{noun}”")
