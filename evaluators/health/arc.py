"""Do the episode's feelings rise and fall as the story's do?"""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby
from statistics import median

from evaluators.health.episode import Episode, Said
from evaluators.health.formulas import deviations, warped_distance
from evaluators.health.measure import Drift, Measure, unjudged
from evaluators.health.past import Past
from evaluators.health.words import Feeling, feelings_in, words_of
from story.wording import counted

_FEWEST_SCENES, _FEWEST_FEELINGS = 3, 6
_RECENT, _FEWEST_EARLIER = 12, 4
# So many neutral words are counted in, so that one word does not make a scene joyful.
_CALM = 3
_FAR = 2.9


def emotional_arc(episode: Episode, past: Past, reference: Episode | None = None) -> Measure:
    if not (arc := _arc(episode)):
        return unjudged("There are too few words of feeling here to make an arc.")
    others = [
        each for other in ([reference] if reference else past.episodes[-_RECENT:]) if (each := _arc(other))
    ]
    if not others:
        return unjudged(
            "The reference has no arc." if reference else "There is no earlier arc to compare with."
        )
    moods = " → ".join(mood for mood, _ in groupby(map(_named, arc)))
    against = "the reference" if reference else counted(len(others), "earlier arc")
    distance = median(warped_distance(arc, other) for other in others)
    return Measure(value=distance, evidence=f"Its mood: {moods}. Set against {against}.")


def changed_mood(episode: Episode, past: Past) -> Iterator[Drift]:
    """How thick the grim words lie tells a change of mood better than the mean of all feelings does."""
    usual = [_gloom(each) for each in past.episodes[-_RECENT:] if _arc(each)]
    if not _arc(episode) or len(usual) < _FEWEST_EARLIER:
        return
    gloom = _gloom(episode)
    # Episodes differ a little anyway, and short ones more.
    least_spread = math.sqrt(0.01 + 20 / len(episode.words))
    far = deviations(math.sqrt(gloom), list(map(math.sqrt, usual)), least_spread)
    if abs(far) > _FAR and not min(usual) <= gloom <= max(usual):
        why = (
            f"The mood of {episode.name} is far {'darker' if far > 0 else 'lighter'} than in any of the "
            f"{len(usual)} before. In every 100 words it has {gloom:.1f} of fear, grief or anger, "
            f"against the usual {median(usual):.1f}."
        )
        yield Drift(why=why, quotes=(_strongest(episode, -far).quoted("Here"),))


def _mean(feelings: Sequence[Feeling]) -> Feeling:
    count = len(feelings) + _CALM
    return sum(valence for valence, _ in feelings) / count, sum(arousal for _, arousal in feelings) / count


def _gloom(episode: Episode) -> float:
    """Grim words in a hundred, each counting by how grim it is."""
    return (
        100 * sum(max(0, -valence) for scene in episode.feelings for valence, _ in scene) / len(episode.words)
    )


def _arc(episode: Episode) -> list[Feeling]:
    scenes = episode.feelings
    enough = len(scenes) >= _FEWEST_SCENES and sum(map(len, scenes)) >= _FEWEST_FEELINGS
    return [_mean(scene) for scene in scenes] if enough else []


def _named(feeling: Feeling) -> str:
    valence, arousal = feeling
    names = (
        ("sad", "tense")
        if valence < -0.15
        else ("content", "glad")
        if valence > 0.15
        else ("even", "stirred")
    )
    return names[arousal > 0.2]


def _strongest(episode: Episode, direction: float) -> Said:
    def strength(sentence: Said) -> float:
        words = words_of(sentence.text)
        return (
            direction * sum(valence for valence, _ in feelings_in(words, episode.names)) / (len(words) + 30)
        )

    return max(episode.sentences(), key=strength)
