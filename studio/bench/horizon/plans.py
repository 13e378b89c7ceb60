"""The scene plan of a true episode: what happens in it, and not its wording."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from evaluators.health.words import subject, thing, words_of
from pipelines.bundled import asset
from pipelines.languages import language_name
from pipelines.models.contracts import Question
from pipelines.models.host import ModelHost
from pipelines.models.progress import Progress
from pipelines.reading.newcomers import character_called
from pipelines.reading.phrases import phrases
from pipelines.reading.tokens import UNSPACED, says, sentences, tokenize
from pipelines.usage import usage_of
from pipelines.writing.asking import Answer, ask
from pipelines.writing.prompts import conversation, fill
from pipelines.writing.recapping import spread
from pipelines.writing.schemas import TEXT, record, several
from story.cast import FIRST_PERSON, Cast
from story.value import Value
from studio.bench.horizon.cases import SHORTEST
from studio.bench.horizon.serial import Text

RULES = "rules"
_NAMES, _DEEDS, _THINGS = 2, 3, 5
# In characters: the most that a planner is shown, and that it may write.
_SHOWN, _LONGEST = 9_000, 700
# So many words in a row are a copy. Where words have no spaces, each character counts as one.
_COPIED, _COPIED_UNSPACED = 5, 12
_DOERS = ("i", "we", "you", "he", "she", "they")


class ScenePlan(Value):
    direction: str
    # The true scene's length.
    words: int
    by: str = RULES


class EpisodePlan(Value):
    scenes: tuple[ScenePlan, ...]


def scenes_of(episode: Text, most: int) -> list[str]:
    """Runs of pages of about one length. An episode of one page is cut between its rows."""
    pieces = [text for text, _ in episode.pages]
    if len(pieces) == 1:
        most = min(most, max(1, len(words_of(pieces[0])) // SHORTEST))
        pieces = [row for row in pieces[0].splitlines() if row.strip()]
    elif len(pieces) <= most:
        return pieces
    total, start, places = sum(map(len, pieces)), 0, []
    for piece in pieces:
        places.append(int((start + len(piece) / 2) * most / total))
        start += len(piece)
    runs = groupby(zip(places, pieces, strict=True), lambda each: each[0])
    return ["\n\n".join(piece for _, piece in run) for _, run in runs]


def by_rule(scenes: Sequence[str], cast: Cast, tongue: str) -> list[ScenePlan]:
    """Who is in each scene, and the few words that most set it apart from the others, in no order of the scene's."""
    names = frozenset(word for who in cast for name in who.names for word in words_of(name))
    every = [words_of(scene) for scene in scenes]

    def telling(counts: list[Counter[str]], most: int) -> list[list[str]]:
        among = Counter(word for each in counts for word in each)
        return [
            sorted(each, key=lambda w: (-each[w] * math.log(1 + len(counts) / among[w]), -len(w), w))[:most]
            for each in counts
        ]

    people = [_people(scene, cast) for scene in scenes]
    if tongue == "en":
        deeds = telling([Counter(_deeds(scene, cast)) for scene in scenes], _DEEDS)
        things = telling([Counter(_things(scene, cast)) for scene in scenes], _THINGS)
        directions = [
            fill(
                asset("prompts/scene_plan.yaml")["by_rule"],
                who=who,
                deeds=done,
                things=[f"the {n}" for n in nouns],
            )
            for who, done, nouns in zip(people, deeds, things, strict=True)
        ]
    else:
        # With no dictionary, length is the best sign that a word means something.
        counts = [
            Counter({w: n * len(w) ** 2 for w, n in Counter(words).items() if w not in names})
            for words in every
        ]
        keys = telling(counts, _DEEDS + _THINGS)
        directions = [", ".join([*who, *words]) for who, words in zip(people, keys, strict=True)]
    return [
        ScenePlan(direction=" ".join(direction.split())[:_LONGEST], words=len(words))
        for direction, words in zip(directions, every, strict=True)
    ]


def _people(scene: str, cast: Cast) -> list[str]:
    """As this scene calls them, since the cast may have them by a name that only a later episode reveals."""
    called: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for token in tokenize(scene, cast):
        if token.character and token.text != FIRST_PERSON:
            called[token.character.id][character_called(token.text).name] += 1
    chief = sorted(called.values(), key=lambda names: -names.total())[:_NAMES]
    return [names.most_common(1)[0][0] for names in chief]


def _deeds(scene: str, cast: Cast) -> Iterator[str]:
    for before, token in pairwise(tokenize(scene, cast)):
        led = before.character or before.word.partition("'")[0] in _DOERS
        led = led or (before.word == "to" and not token.can_be("NOUN"))
        if led and not before.possessive and token.can_be("VERB") and token.text.islower():
            yield from filter(None, ["" if says(token.word) else subject(token.word)])


def _things(scene: str, cast: Cast) -> Iterator[str]:
    tokens = tokenize(scene, cast)
    common = {token.word for token in tokens if token.text.islower() and token.can_be("NOUN")}
    heads = (tokens[phrase.end - 1].word for phrase in phrases(tokens))
    return filter(None, (thing(word) for word in heads if word in common))


def copies(plan: str, scene: str) -> bool:
    """Names do not count, since "the Wicked Witch of the West" has no other wording."""
    length = _COPIED_UNSPACED if re.search(f"[{UNSPACED}]", plan) else _COPIED

    def runs(text: str) -> set[tuple[str, ...]]:
        words = words_of(" ".join(word for word in text.split() if not word.istitle()))
        return {tuple(words[at : at + length]) for at in range(len(words) - length + 1)}

    return not runs(plan).isdisjoint(runs(scene))


def by_planner(host: ModelHost, scene: str, language: str, seed: int) -> ScenePlan:
    """The planner sees this scene and nothing else."""
    writer, told = host.serve("writer", language.partition("-")[0]), sentences(scene)
    shown = "".join(told[at] for at in spread(len(told), max(2, len(told) * _SHOWN // len(scene))))
    messages = conversation("scene_plan", scene=shown[: 2 * _SHOWN], language=language_name(language))

    def direction(answer: Answer) -> str:
        return " ".join(" ".join(answer["plan"]).replace("\0", "").split())

    def fault(answer: Answer) -> str | None:
        if not 0 < len(direction(answer)) <= _LONGEST:
            return "was empty or too long for a plan"
        return "copied the scene" if copies(direction(answer), scene) else None

    question = Question(
        messages, record({"plan": several(TEXT, 1, 4)}), 200 * usage_of(language).tokens, seed
    )
    answer = ask(writer, question, lambda _: host.report(Progress(label="Planning")), fault)
    return ScenePlan(direction=direction(answer), words=len(words_of(scene)), by=writer.spec.name)
