"""Asks the writer about each piece of a page, and adds what it finds to what the rules found."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import takewhile

from pipelines.languages import language_name
from pipelines.models.contracts import Question, Writer
from pipelines.models.download import downloaded
from pipelines.models.host import ModelHost, NoModel, Serving
from pipelines.models.progress import Progress
from pipelines.reading.events import events_by_rule, speaking_events
from pipelines.writing.asking import Answer, ask
from pipelines.writing.events import deeds, facts
from pipelines.writing.events.piece import Piece, pieces
from pipelines.writing.prompts import conversation
from pipelines.writing.schemas import Schema, choice, record
from story.cast import Cast, Character
from story.errors import NextleafError
from story.event import Event, Reading
from story.fact import COUNT, HOLDER, INSIDE, PLACE
from story.page import Line, Revision
from story.story import Story

_TOKENS, _TOKENS_A_SENTENCE = 400, 120
_HANDLING = ("take", "give", "drop", "put", "destroy", "increase")


def read_events(
    host: ModelHost, story: Story, characters: tuple[Character, ...], revision: Revision
) -> Reading:
    cast, english = Cast(characters), story.tongue == "en"
    events = events_by_rule(revision.lines, cast) if english else speaking_events(revision.lines)
    by_rule = Reading(events=tuple(events), reader="rules" if english else None)
    parts = pieces(story, cast, revision)
    if not parts or not (writer := _capable_writer(host, story.tongue)):
        return by_rule
    try:
        answers = [_proposed(host, writer, story, piece) for piece in parts]
    except NextleafError:
        return by_rule
    proposed = [event for found, _ in answers for event in found]
    # Rules cannot tell that "Costel grumbled from every page of his notebook" needs no living Costel.
    unreal = {sentence for _, sentences in answers for sentence in sentences}
    events = [event for event in events if event.kind != "act" or event.quote not in unreal]
    return Reading(events=_merged(events, proposed, revision.lines), reader=writer.spec.name)


def _capable_writer(host: ModelHost, language: str) -> Serving[Writer] | None:
    """A small writer is never loaded for this, nor one that the profile puts after it."""
    choices = (spec for spec in host.lineup.choices("writer") if spec.covers(language))
    for spec in takewhile(lambda spec: spec.capable, choices):
        # Rules can read English, so it is never the cause of a download of gigabytes.
        if language == "en" and (spec.hub or spec.archive) and not (spec.folder or downloaded(spec)):
            continue
        with suppress(NoModel):
            return host.pinned(spec.name)
    return None


def _proposed(
    host: ModelHost, writer: Serving[Writer], story: Story, piece: Piece
) -> tuple[list[Event], list[str]]:
    """The events that pass their checks, and the sentences in which nothing really happens."""

    def answer(prompt: str, schema: Schema, **values: object) -> Answer:
        messages = conversation(prompt, piece=piece, language=language_name(story.language), **values)
        # Other scripts take several tokens a word.
        budget = (_TOKENS + _TOKENS_A_SENTENCE * len(piece.sentences)) * (1 if piece.english else 2)
        progress = Progress(label="Noting what changed")
        return ask(writer, Question(messages, schema, budget), lambda _: host.report(progress), attempts=2)

    def is_dead(event: Event) -> bool:
        name = next(name for name, who in piece.people.items() if who.id == event.who)
        last = next(sentence for sentence in piece.sentences.values() if sentence.text == event.quote)
        schema = record({"dead": choice(["no", "yes"])})
        return answer("death", schema, who=name, sentences=[*last.before, last])["dead"] == "yes"

    events: list[Event] = []
    unreal: list[int] = []
    if piece.narrated:
        told = answer("events", deeds.schema(piece))
        events = [event for event in deeds.checked(piece, told) if event.kind != "die" or is_dead(event)]
        unreal = told["unreal"]
    events += facts.checked(piece, answer("facts", facts.schema(piece)), unreal)
    return events, [piece.sentences[number].text for number in unreal]


def _merged(by_rule: Sequence[Event], proposed: Sequence[Event], lines: Sequence[Line]) -> tuple[Event, ...]:
    """Where both read one matter in a line, the rules stand: counted twice, three coins would be six."""
    read = {_matter(event) for event in by_rule}
    added, counted = [], set[tuple[str, ...]]()
    for event in dict.fromkeys(proposed):
        # Nor are Wren's gift of three and Otto's taking of them two gifts.
        numbered = event.attribute == COUNT or (event.kind in _HANDLING and event.value)
        shares = {(*_matter(event), who) for who in (event.who, event.to) if who and numbered}
        if _matter(event) not in read and not shares & counted:
            added.append(event)
            counted |= shares
    order = {line.id: index for index, line in enumerate(lines)}
    return tuple(sorted([*by_rule, *added], key=lambda event: order[event.line]))


def _matter(event: Event) -> tuple[str, ...]:
    moved = event.kind == "move" or event.attribute in (PLACE, HOLDER, INSIDE)
    if event.kind in _HANDLING or event.attribute == COUNT or (moved and event.thing):
        return (event.line, event.thing)
    if event.kind == "swap":
        return (event.line, event.kind)
    if moved:
        return (event.line, PLACE, event.who)
    if event.kind in ("describe", "add", "change", "copy", "time"):
        return (event.line, event.attribute, event.thing or event.who)
    return (event.line, event.kind, event.who if event.kind in ("act", "die", "learn") else "")
