"""Can the speakers be told apart by their words alone?"""

import math
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import combinations

from evaluators.health.episode import Episode
from evaluators.health.formulas import macro_f1
from evaluators.health.measure import Drift, Measure, unjudged
from evaluators.health.past import Past
from evaluators.health.voices import HEARD, KNOWN, telling_line
from story.wording import counted

# A speaker is taken to talk like everyone until about this many of their words have been heard.
_LIKE_EVERYONE = 1000
_SHORTEST_LINE, _FEWEST_LINES = 5, 6
_SWAPPED = 20

Odds = dict[str, dict[str, float]]


def speaker_identification(episode: Episode, past: Past, reference: Episode | None = None) -> Measure:
    voices, speech = (
        (reference.voices, sum(reference.voices.values(), Counter[str]()))
        if reference
        else (past.voices, past.speech)
    )
    odds = _odds(episode, voices, speech, HEARD)
    lines = [(who, *line) for who in odds for line in episode.speeches[who] if len(line[1]) >= _SHORTEST_LINE]
    speakers = len({who for who, _, _ in lines})
    if speakers < 2 or len(lines) < _FEWEST_LINES:
        where = "in the reference" if reference else "earlier"
        return unjudged(f"It takes {_FEWEST_LINES} lines here, from at least two who also speak {where}.")
    pairs = [
        (who, max(odds, key=lambda guess: sum(map(odds[guess].__getitem__, words))))
        for who, _, words in lines
    ]
    right = sum(who == guess for who, guess in pairs)
    evidence = (
        f"Going by their words, {right} of {counted(len(pairs), 'line')} get the right one of {len(odds)} "
        f"speakers. Chance would give {len(pairs) / len(odds):.0f}."
    )
    return Measure(value=macro_f1(pairs), evidence=evidence)


def swapped_speakers(episode: Episode, past: Past) -> Iterator[Drift]:
    """What the scene is about moves two speakers alike, and so cancels out of the sum of their leanings."""
    odds = _odds(episode, past.voices, past.speech, KNOWN)
    speakers = [who for who in odds if episode.voices[who].total() >= HEARD]
    for one, other in combinations(speakers, 2):
        towards = {
            one: {word: odds[other][word] - odds[one][word] for word in episode.voices[one]},
            other: {word: odds[one][word] - odds[other][word] for word in episode.voices[other]},
        }
        leanings = [
            sum(towards[who][word] * count for word, count in episode.voices[who].items())
            / episode.voices[who].total()
            for who in towards
        ]
        fewer = min(episode.voices[who].total() for who in towards)
        if sum(leanings) * fewer > _SWAPPED:
            yield Drift(
                why=f"In {episode.name}, what {one} and {other} say fits their earlier lines far better "
                "the other way round. Have they changed places?",
                quotes=tuple(
                    telling_line(episode.speeches[who], towards[who]).quoted(f"{who}, sounding like {like}")
                    for who, like in ((one, other), (other, one))
                ),
                about=(one, other),
            )


def _odds(episode: Episode, voices: Mapping[str, Counter[str]], speech: Counter[str], least: int) -> Odds:
    """For each known speaker here, the log of how much likelier each word is from them than from anyone."""
    words, total, odds = set[str]().union(*episode.voices.values()), speech.total(), {}
    for who in episode.voices:
        if who in voices and (heard := voices[who].total()) >= least:
            own = voices[who]
            odds[who] = {
                word: math.log((own[word] * total / speech[word] + _LIKE_EVERYONE) / (heard + _LIKE_EVERYONE))
                if speech[word] > 1
                else 0.0
                for word in words
            }
    return odds
