"""Does each character speak as they did before?"""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from statistics import fmean

from evaluators.health.episode import Episode, Said
from evaluators.health.formulas import cosine
from evaluators.health.measure import Drift, Measure, counted, unjudged
from evaluators.health.past import Past
from evaluators.health.words import HABITS

_FEATURES = 60
# In words and habits: what is needed to judge a voice, and to know one well enough to call it out.
HEARD, KNOWN = 60, 400
# A few lines are unlike anything by chance, so they are eked out with this many words of the usual kind.
_EKED_OUT = 100
_UNLIKE = 0.975


def voice_consistency(episode: Episode, past: Past, reference: Episode | None = None) -> Measure:
    usual = reference.voices if reference else past.voices
    alike = {
        who: _likeness(voice, usual[who], episode.names)
        for who, voice in episode.voices.items()
        if who in usual and min(voice.total(), usual[who].total()) >= HEARD
    }
    if not alike:
        return unjudged(f"Nobody says enough both here and {'in the reference' if reference else 'earlier'}.")
    each = ", ".join(f"{who} {alike[who]:.3f}" for who in sorted(alike, key=alike.__getitem__))
    return Measure(value=fmean(alike.values()), evidence=f"{each}.")


def changed_voices(episode: Episode, past: Past) -> Iterator[Drift]:
    for who, voice in episode.voices.items():
        usual = past.voices.get(who, Counter())
        if (
            voice.total() < HEARD
            or usual.total() < KNOWN
            or _likeness(voice, usual, episode.names) >= _UNLIKE
        ):
            continue
        now, before = _centroids(voice, usual, episode.names)
        moves = {word: now[word] - before[word] for word in now if word}
        changes = [
            f"{word.lower() if word in HABITS else f'“{word}”'} {_rate(voice, word)}, against {_rate(usual, word)}"
            for word in sorted(moves, key=lambda word: -abs(moves[word]))[:3]
        ]
        earlier = [each.speeches[who] for each in past.episodes if who in each.speeches]
        quotes = (
            telling_line(episode.speeches[who], moves).quoted(f"{who}, here"),
            telling_line(
                (line for lines in earlier[-12:] for line in lines),
                {word: -move for word, move in moves.items()},
            ).quoted(f"{who}, before"),
        )
        why = (
            f"{who}’s way of speaking in {episode.name} is unlike that of their "
            f"{counted(sum(map(len, earlier)), 'earlier line')}. In every 100 words: {'; '.join(changes)}."
        )
        yield Drift(why=why, quotes=quotes, about=(who,))


def telling_line(lines: Iterable[tuple[Said, list[str]]], weights: dict[str, float]) -> Said:
    """The one that shows most of what has weight, for its length."""
    return max(lines, key=lambda line: sum(weights.get(word, 0) for word in line[1]) / (len(line[1]) + 15))[0]


def _rate(voice: Counter[str], word: str) -> str:
    return f"{100 * voice[word] / (voice.total() - sum(voice[habit] for habit in HABITS)):.1f}"


def _likeness(voice: Counter[str], usual: Counter[str], names: frozenset[str]) -> float:
    now, before = _centroids(voice, usual, names)
    return cosine(list(now.values()), list(before.values()))


def _centroids(
    voice: Counter[str], usual: Counter[str], names: frozenset[str]
) -> tuple[dict[str, float], dict[str, float]]:
    """The roots of the rates of the commonest words and habits, and under "" of all the rest."""
    common = {word for word, _ in (*usual.most_common(_FEATURES), *voice.most_common(_FEATURES))} - names
    features = sorted(common, key=lambda word: (-usual[word] - voice[word], word))[:_FEATURES]
    said, known = voice.total(), usual.total()
    before = {word: usual[word] / known for word in features}
    now = {word: (voice[word] + _EKED_OUT * before[word]) / (said + _EKED_OUT) for word in features}
    return _roots(now), _roots(before)


def _roots(rates: dict[str, float]) -> dict[str, float]:
    return {word: math.sqrt(rate) for word, rate in {**rates, "": max(0, 1 - sum(rates.values()))}.items()}
