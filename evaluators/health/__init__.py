"""NarrativeWorldBench's nine metrics, and drift from a story's own earlier pages. docs/health.md defines them."""

from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple

from evaluators.health import arc, beats, ledger, motifs, speakers, themes, voices
from evaluators.health.episode import Episode
from evaluators.health.measure import Drift, Measure, unjudged
from evaluators.health.past import Past
from pipelines.languages import language_name

# Written with no spaces, and with too few letters for each to stand as a word.
_UNCUT = ("th", "lo", "km", "my", "bo")


class Metric(NamedTuple):
    measure: Callable[[Episode, Past, Episode | None], Measure]
    title: str
    # What the number is.
    unit: str
    reads: Literal["English", "speech", "ledger"]
    better: Literal["higher", "lower"] = "higher"
    # The least that its plot spans, so that noise does not look like a swing.
    scale: tuple[float, float] = (0, 1)


METRICS = {
    "beats": Metric(beats.plot_beats, "The plot is as planned", "Plot-beat F1", "English"),
    "voices": Metric(
        voices.voice_consistency, "Characters sound like themselves", "Cosine", "speech", scale=(0.97, 1)
    ),
    "speakers": Metric(speakers.speaker_identification, "Speakers can be told apart", "F1", "speech"),
    "themes": Metric(
        themes.theme_recurrence, "Straying from the themes", "KL divergence", "English", "lower", (0, 0.2)
    ),
    "arc": Metric(
        arc.emotional_arc, "Change in the emotional arc", "Warped distance", "English", "lower", (0, 0.6)
    ),
    "motifs": Metric(motifs.motif_persistence, "Motifs live on", "Overlap of lifetimes", "English"),
    "rules": Metric(ledger.broken_rules, "Rules of the world broken", "Share of pages", "ledger", "lower"),
    "order": Metric(ledger.order_violations, "Events out of order", "Share of pages", "ledger", "lower"),
    "threads": Metric(ledger.pay_offs, "Threads paid off", "Share of those so far", "ledger"),
}


class CallOut(NamedTuple):
    # Its place among the episodes, from 0.
    episode: int
    metric: str
    drift: Drift


def judge(episode: Episode, past: Past, reference: Episode | None = None) -> dict[str, Measure]:
    """An episode against the true one or, with none, against the episodes before it."""
    return {
        name: metric.measure(episode, past, reference)
        if _covers(metric, episode.language) or (name == "beats" and not reference)
        else unjudged(f"This is not measured in {language_name(episode.language)}.")
        for name, metric in METRICS.items()
    }


def health(
    episodes: Sequence[Episode], references: Sequence[Episode] | None = None
) -> tuple[list[dict[str, Measure]], list[CallOut]]:
    """Each episode's measures, and the drift, which is from the story's own pages whatever the references."""
    past, measures, found = Past(), [], []
    for index, episode in enumerate(episodes):
        reference = references[index] if references and index < len(references) else None
        measures.append(judge(episode, past, reference))
        if references is not None and not reference:
            # One plot must not mix two kinds of reference.
            compared = (name for name, metric in METRICS.items() if metric.reads != "ledger")
            measures[-1] |= dict.fromkeys(compared, unjudged("The reference ends before this."))
        found += [CallOut(index, name, drift) for name, drift in drift_in(episode, past)]
        past.add(episode)
    found += [CallOut(index, "motifs", drift) for index, drift in motifs.dropped_motifs(past)]
    found += [CallOut(index, "threads", drift) for index, drift in ledger.overdue_threads(past)]
    return measures, sorted(found, key=lambda each: each.episode)


def drift_in(episode: Episode, past: Past) -> Iterator[tuple[str, Drift]]:
    # Each is a generator, and does nothing until it is asked.
    searches = {
        "voices": voices.changed_voices(episode, past),
        "speakers": speakers.swapped_speakers(episode, past),
        "themes": themes.changed_subject(episode, past),
        "arc": arc.changed_mood(episode, past),
        "rules": ledger.more_faults(episode, past, "rule"),
        "order": ledger.more_faults(episode, past, "time"),
    }
    for name, search in searches.items():
        if _covers(METRICS[name], episode.language):
            yield from ((name, drift) for drift in search)


def _covers(metric: Metric, language: str) -> bool:
    return {"English": language == "en", "speech": language not in _UNCUT, "ledger": True}[metric.reads]
