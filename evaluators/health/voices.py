"""Does each character speak as they did before?"""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from statistics import fmean

from evaluators.health.episode import Episode, Said
from evaluators.health.formulas import cosine
from evaluators.health.measure import Drift, Measure, unjudged
from evaluators.health.past import Past
from evaluators.health.words import HABITS, listed, subject
from story.wording import counted

_FEATURES = 40
# In words and habits: what is needed to judge a voice, and to know one well enough to call it out.
HEARD, KNOWN = 60, 400
# A few lines are unlike anything by chance, so they are eked out with this many words of the usual kind.
_EKED_OUT = 150
# One less the cosine, for a voice that is very well known.
_UNLIKE = 0.0185
_I = ("i", "i'")

Centroid = dict[str, float]


def voice_consistency(episode: Episode, past: Past, reference: Episode | None = None) -> Measure:
    usual = reference.voices if reference else past.voices
    alike = {
        who: _likeness(*_centroids(voice, usual[who], episode))
        for who, voice in episode.voices.items()
        if who in usual and min(voice.total(), usual[who].total()) >= HEARD
    }
    if not alike:
        return unjudged(f"Nobody says enough both here and {'in the reference' if reference else 'earlier'}.")
    each = (
        f"{who} {alike[who]:.3f}{' (little to go on)' * (usual[who].total() < KNOWN)}"
        for who in sorted(alike, key=alike.__getitem__)
    )
    weights = [min(episode.voices[who].total(), usual[who].total()) for who in alike]
    return Measure(value=fmean(alike.values(), weights), evidence=f"{', '.join(each)}.")


def changed_voices(episode: Episode, past: Past) -> Iterator[Drift]:
    for who, voice in episode.voices.items():
        usual = past.voices.get(who, Counter())
        if voice.total() < HEARD or usual.total() < KNOWN:
            continue
        now, before = _centroids(voice, usual, episode)
        if 1 - _likeness(now, before) <= _UNLIKE * (1 + KNOWN / usual.total()):
            continue
        moves = {word: now[word] - before[word] for word in now if word}
        changes = (_change(word, voice, usual) for word in sorted(moves, key=lambda w: -abs(moves[w]))[:3])
        earlier = [line for each in past.episodes for line in each.speeches.get(who, ())]
        yield Drift(
            why=f"{who}’s way of speaking in {episode.name} is unlike that of the "
            f"{counted(len(earlier), 'line')} before. In every 100 words it has {', '.join(changes)}.",
            quotes=(
                telling_line(episode.speeches[who], moves).quoted(f"{who}, here"),
                telling_line(earlier[-200:], {w: -move for w, move in moves.items()}).quoted(
                    f"{who}, before"
                ),
            ),
            about=(who,),
        )


def telling_line(lines: Iterable[tuple[Said, list[str]]], weights: dict[str, float]) -> Said:
    """The one that shows most of what has weight, for its length."""
    return max(lines, key=lambda line: sum(weights.get(w, 0) for w in line[1]) / (len(line[1]) + 40))[0]


def _change(word: str, voice: Counter[str], usual: Counter[str]) -> str:
    now, before = (
        100 * each[word] / (each.total() - sum(each[h] for h in HABITS)) for each in (voice, usual)
    )
    name = word.lower() if word in HABITS else f"“{word.capitalize() if word[:2] in _I else word}”"
    less = "fewer" if word in HABITS else "less"
    return f"{'more' if now > before else less} {name} ({now:.1f}, from {before:.1f})"


def _likeness(now: Centroid, before: Centroid) -> float:
    return cosine(list(now.values()), list(before.values()))


def _centroids(voice: Counter[str], usual: Counter[str], episode: Episode) -> tuple[Centroid, Centroid]:
    """The roots of the rates of the commonest words and habits, and under "" of all the rest."""
    said, known = voice.total(), usual.total()

    def is_style(word: str) -> bool:
        """What is talked about changes with every scene. A catchphrase is style."""
        if episode.language != "en" or word in HABITS:
            return True
        return word not in listed("situation") and (not subject(word) or usual[word] >= max(8, known / 100))

    common = {word for word, _ in (*usual.most_common(100), *voice.most_common(100))} - episode.names
    ranked = sorted(common, key=lambda word: (-usual[word] - voice[word], word))
    before = {word: usual[word] / known for word in islice(filter(is_style, ranked), _FEATURES)}
    now = {word: (voice[word] + _EKED_OUT * rate) / (said + _EKED_OUT) for word, rate in before.items()}
    return _roots(now), _roots(before)


def _roots(rates: dict[str, float]) -> Centroid:
    return {word: math.sqrt(rate) for word, rate in {**rates, "": max(0, 1 - sum(rates.values()))}.items()}
