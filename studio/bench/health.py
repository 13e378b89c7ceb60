"""Plants drift in real serials, and counts what is called out there and in the unaltered ones."""

import json
import random
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import click

from evaluators.health import drift_in, health
from evaluators.health.beats import plot_beats
from evaluators.health.episode import Episode, Said
from evaluators.health.motifs import dropped_motifs
from evaluators.health.past import Past
from evaluators.health.words import thing, words_of
from pipelines.bundled import asset
from story.errors import NextleafError
from studio.api import Studio
from studio.bench.figures import Figures
from studio.health import episodes_of

# Nothing is planted before there is a story to drift from.
_FIRST = 5
# In words: what a speaker must say in the episode, and have said before it, to be tampered with.
_SAYS, _SAID = 80, 400
_MOTIFS = 3


class Plant(NamedTuple):
    kind: str
    episode: Episode
    # A call-out is right if it is of one of these metrics, and names one of `about` where there are any.
    metrics: tuple[str, ...]
    about: tuple[str, ...] = ()


def _rewritten(episode: Episode, change: Callable[[Said], Said]) -> Episode:
    pages = (replace(page, lines=tuple(map(change, page.lines))) for page in episode.pages)
    return replace(episode, pages=tuple(pages))


def _plants(
    episode: Episode, past: Past, others: Sequence[Episode], chance: random.Random
) -> Iterator[Plant]:
    by_size = sorted(episode.voices, key=lambda who: -episode.voices[who].total())
    speakers = [
        who for who in by_size if episode.voices[who].total() >= _SAYS and past.voices[who].total() >= _SAID
    ]
    if others:
        # Its own cast's names stay out of its subjects, or they alone would give it away.
        yield Plant("another book’s chapter", chance.choice(others), ("themes", "arc"))
    if len(speakers) > 1:
        swap = {speakers[0]: speakers[1], speakers[1]: speakers[0]}
        swapped = _rewritten(
            episode, lambda line: line._replace(speaker=swap.get(line.speaker, line.speaker))
        )
        yield Plant("two speakers swapped", swapped, ("speakers", "voices"), tuple(swap))
    if speakers:
        who = speakers[0]
        count = len(episode.speeches[who])
        if strangers := [
            lines for other in others for lines in other.speeches.values() if len(lines) >= count
        ]:
            theirs = (line.text for line, _ in chance.choice(strangers))
            lent = _rewritten(episode, lambda s: s._replace(text=next(theirs, "")) if s.speaker == who else s)
            yield Plant("a speaker given another book’s lines", lent, ("voices",), (who,))
        curt = _rewritten(episode, lambda s: s._replace(text=_curt(s.text)) if s.speaker == who else s)
        yield Plant("a speaker turned curt", curt, ("voices",), (who,))
    grim = asset("bench/health.yaml")["grim"]

    def darken(line: Said) -> Said:
        added = [chance.choice(grim) for _ in line.text.split() if chance.random() < 1 / 50]
        return line if line.speaker else line._replace(text=" ".join([line.text, *added]))

    yield Plant("grim sentences in the narration", _rewritten(episode, darken), ("arc",))


def _curt(text: str) -> str:
    """Each clause becomes a sentence, of six words at most."""
    return " ".join(f"{' '.join(clause.split()[:6])}." for clause in re.findall(r"\w[^,;:.!?—]*", text))


def _without(noun: str, episode: Episode) -> Episode:
    def cut(word: re.Match[str]) -> str:
        return "thing" if noun in map(thing, words_of(word[0])) else word[0]

    return _rewritten(episode, lambda line: line._replace(text=re.sub(r"\w+", cut, line.text)))


def _dropping(episodes: Sequence[Episode]) -> Iterator[bool]:
    """Each of the most named things that last the whole book is taken out of its last third."""
    cut = 2 * len(episodes) // 3
    early = sum((episode.sure_things for episode in episodes[:cut]), Counter[str]())
    lasting = [noun for noun, _ in early.most_common() if any(noun in each.things for each in episodes[-3:])]
    for noun in lasting[:_MOTIFS] if cut >= _FIRST else ():
        story = Past([*episodes[:cut], *(_without(noun, episode) for episode in episodes[cut:])])
        yield any(noun in drift.about for _, drift in dropped_motifs(story))


def _retellings(episode: Episode, other: Episode, chance: random.Random) -> dict[str, Episode]:
    half = len(episode.pages) // 2
    kept = tuple(sentence for sentence in episode.sentences() if chance.random() < 0.6)
    return {
        "two fifths of its sentences cut": replace(episode, pages=(replace(episode.pages[0], lines=kept),)),
        "its second half from another episode": replace(
            episode, pages=(*episode.pages[:half], *other.pages[: len(episode.pages) - half])
        ),
        "another episode": other,
    }


def planted_drift(studio: Studio, files: Sequence[Path], seed: int) -> Figures:
    serials = {
        book.story.id: (book.story.title, episodes_of(book))
        for book in (studio.open(each.story) for each in studio.import_files(files))
    }
    if short := [title for title, episodes in serials.values() if len(episodes) <= _FIRST]:
        raise NextleafError(
            f"“{short[0]}” is too short to plant drift in. Give books of over {_FIRST} chapters."
        )
    return figures(list(serials.values()), random.Random(seed))


def figures(serials: Sequence[tuple[str, list[Episode]]], chance: random.Random) -> Figures:
    caught: dict[str, list[bool]] = {}
    beats: dict[str, list[float]] = {}
    unaltered = []
    for title, episodes in serials:
        others = [each for _, theirs in serials if theirs is not episodes for each in theirs]
        past, found = Past(episodes[:_FIRST]), health(episodes)[1]
        for index, episode in enumerate(episodes[_FIRST:], _FIRST):
            for plant in _plants(episode, past, others, chance):
                caught.setdefault(plant.kind, []).append(
                    any(
                        metric in plant.metrics and (not plant.about or {*plant.about} & {*drift.about})
                        for metric, drift in drift_in(plant.episode, past)
                    )
                )
            for kind, told in _retellings(episode, chance.choice(episodes[:index]), chance).items():
                if episode.language == "en" and (value := plot_beats(told, past, episode).value) is not None:
                    beats.setdefault(kind, []).append(value)
            past.add(episode)
        caught.setdefault("a motif dropped", []).extend(_dropping(episodes))
        whys = [each.drift.why for each in found]
        counts = Counter(each.metric for each in found)
        unaltered.append({"title": title, "episodes": len(episodes), "call_outs": dict(counts), "said": whys})
    return {
        "planted": {kind: {"planted": len(hits), "called_out": sum(hits)} for kind, hits in caught.items()},
        "plot_beats": {
            kind: {"episodes": len(f1s), "mean_f1": round(fmean(f1s), 2)} for kind, f1s in beats.items()
        },
        "unaltered": unaltered,
    }


@click.command("health")
@click.argument(
    "files",
    metavar="FILE...",
    nargs=-1,
    required=True,
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
)
@click.option("--seed", type=click.IntRange(0, 2**30), default=0)
def health_command(files: tuple[Path, ...], seed: int) -> None:
    """Drift that is planted in novels or serials, and false call-outs on them as they are."""
    with click.get_current_context().obj().scratch() as studio:
        click.echo(json.dumps(planted_drift(studio, files, seed), indent=2))
