"""Runs the traces. One counts only if every one of its variables is right."""

import time
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from pathlib import Path

from pipelines.bundled import asset
from pipelines.models.progress import Progress
from story.cast import Cast, Character
from story.errors import NextleafError
from story.fact import COUNT, HOLDER, PLACE, Entity
from story.world import World
from studio.api import Studio
from studio.bench.figures import Figures
from studio.bench.state import babi
from studio.bench.state.asking import ask_writer
from studio.bench.state.reading import read_story, readers
from studio.bench.state.telling import LEVELS, Page, Telling
from studio.bench.state.trace import Trace, Variable, Words

# For each part and each number of assignments, how many traces are told at every level.
_TRACES = {
    "ledger": {8: 12, 64: 12, 256: 12, 4_000: 3, 64_000: 1},
    "prose": {8: 6, 64: 6, 256: 3},
    "writer": {8: 4, 64: 2, 4_000: 1},
}
PARTS = tuple(_TRACES)
_VARIABLES = (16, 8, 4, 2)
_FILLER = (0.5, 0.0, 0.9)
_QUESTIONS = {
    "room": "Where is {who}?",
    "count": "How many {thing}s has {who}?",
    "colour": "What colour is {who}'s {thing}?",
    "thing": "Who has the {thing}, or where does it lie?",
}
# Whether each variable is right, or None if the story could not be put to the writer.
Attempt = Callable[[list[Page]], list[bool] | None]


def state(
    studio: Studio,
    parts: Collection[str] = PARTS,
    lengths: Sequence[int] = (),
    wordings: str = "first",
    folder: Path | None = None,
    seed: int = 0,
) -> Figures:
    # A fault in the folder is told before the long work.
    questions = babi.load(folder) if folder else []
    words = asset("bench/state.yaml")[wordings]
    read_by: set[str] = set()

    def rows(part: str, attempt: Attempt) -> Figures:
        started, found = time.monotonic(), []
        for length in lengths or _TRACES[part]:
            studio.on_progress(Progress(label=f"{part.capitalize()}: {length:,} assignments"))
            numbers = range(_TRACES[part].get(length, 1))
            traces = [Trace(words, _VARIABLES[n % 4], length, seed + length + n) for n in numbers]
            found += [{"assignments": length, **row} for row in _rows(traces, attempt, part != "ledger")]
        return {"seconds": round(time.monotonic() - started), "rows": found}

    def from_prose(pages: list[Page]) -> list[bool]:
        book = read_story(studio, (page.text for page in pages))
        read_by.update(readers(book))
        return _marks(book.world_before(len(book)), book.cast, pages[-1])

    figures: Figures = {"wordings": wordings}
    if "ledger" in parts:
        figures["ledger"] = rows("ledger", partial(_from_events, words))
    if "prose" in parts:
        figures["prose"] = rows("prose", from_prose) | {"read_by": sorted(read_by)}
    if folder:
        figures["babi"] = babi.answer_all(studio, questions)
    if "writer" in parts:
        try:
            model = studio.shift().serving("writer", "en").model
            figures["writer"] = rows("writer", partial(_by_writer, studio, words)) | {"model": model}
        except NextleafError as error:
            # The other parts need no writer, and their figures stand.
            figures["writer"] = {"unjudged": str(error)}
    return figures


def _rows(traces: list[Trace], attempt: Attempt, padded: bool) -> Iterator[Figures]:
    for level in LEVELS:
        row: Counter[str] = Counter(traces=0, right=0)
        for number, trace in enumerate(traces):
            marks = attempt(list(Telling(trace, level, _FILLER[number % 3] * padded, number).pages()))
            if marks is None:
                row.update(past_its_context=1)
            else:
                row.update(traces=1, right=int(all(marks)), variables=len(marks), variables_right=sum(marks))
        yield {"level": level, **row}


def _from_events(words: Words, pages: list[Page]) -> list[bool]:
    """A variable is right only if it is so after every page, and nothing was refused."""
    cast = Cast(Character(id=name, name=name) for name in words["women"] + words["men"])
    world, right = World(), dict.fromkeys(pages[-1].truth, True)
    for number, page in enumerate(pages):
        refused = world.read(str(number), page.events)
        for variable, mark in zip(page.truth, _marks(world, cast, page), strict=True):
            right[variable] &= mark and not refused
    return list(right.values())


def _marks(world: World, cast: Cast, page: Page) -> list[bool]:
    ids = {name: who.id for who in cast for name in who.names}
    return [_value(world, cast, ids.get(each.who, ""), each) == value for each, value in page.truth.items()]


def _value(world: World, cast: Cast, who: str, variable: Variable) -> str | None:
    if variable.kind == "thing":
        thing = world.thing(variable.thing)
        return cast.name_of(world.value(thing, HOLDER)) or world.place_of(thing)
    attribute = {"room": PLACE, "count": COUNT, "colour": "colour"}[variable.kind]
    entity = world.thing(variable.thing, who) if variable.thing else Entity(who=who)
    return world.value(entity, attribute) if who else None


def _by_writer(studio: Studio, words: Words, pages: list[Page]) -> list[bool] | None:
    truth = pages[-1].truth
    most = max([int(value) for value in truth.values() if value.isdigit()], default=0)
    options = {
        "room": words["rooms"],
        "count": [str(number) for number in range(max(most + 1, 100))],
        "colour": words["colours"],
        "thing": [each.who for each in truth if each.kind == "room"] + words["rooms"],
    }
    asked = {_QUESTIONS[each.kind].format(**each._asdict()): each for each in truth}
    story = "\n\n".join(page.text for page in pages)
    answer = studio.shift().run(ask_writer, story, {text: options[each.kind] for text, each in asked.items()})
    return None if answer is None else [answer.get(text) == truth[each] for text, each in asked.items()]
