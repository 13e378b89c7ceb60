"""Gives each line of dialogue its speaker and delivery."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, islice

from pipelines.bundled import asset
from pipelines.reading.casing import recased
from pipelines.reading.clauses import NOBODY, Mention
from pipelines.reading.conversation import Conversation
from pipelines.reading.delivery import delivery_of
from pipelines.reading.lines import cut_into_lines
from pipelines.reading.names import key_of
from pipelines.reading.narrator import with_narrator
from pipelines.reading.newcomers import Names, character_called, names_in
from pipelines.reading.roll import Roll
from pipelines.reading.script import is_direction, label_of
from pipelines.reading.signs import signs
from pipelines.reading.tokens import Token, tokenize
from pipelines.reading.turn_taking import likeliest
from story.cast import Cast, Character
from story.page import Delivery, Line
from story.story import Form, Story

_ASIDE = re.compile(r"[(\[][^)\]]*[)\]]")

# Each page's lines, by chapter.
Chapters = Sequence[Sequence[Sequence[Line]]]


def read_lines(
    text: str, story: Story, cast: Cast, present: Sequence[Character] = ()
) -> tuple[list[Line], list[Character]]:
    """The text as lines with speakers, and the characters that it brings in. `present` were on the page before."""
    pages, newcomers = read_pages([[cut_into_lines(text, story.form, cast)]], story, cast, present)
    return pages[0], newcomers


def read_pages(
    chapters: Chapters, story: Story, cast: Cast, present: Sequence[Character] = ()
) -> tuple[list[list[Line]], list[Character]]:
    """The same for many pages at once, since a name or a conversation runs over many."""
    pages = [page for chapter in chapters for page in chapter]
    labelled = _labelled(speakers_labelled(line for page in pages for line in page), cast)
    lines = [line for page in pages for line in _scripted(page, labelled, story.form)]
    # To the rules, the end of a page is the end of a paragraph.
    ends = set(accumulate(map(len, pages)))
    prose = [line.but(text=f"{line.text}\n") if at in ends else line for at, line in enumerate(lines, 1)]
    prose = recased(prose) if story.tongue == "en" and not labelled else prose
    newcomers = {who.id: who for who in labelled.values() if not cast.get(who.id)}
    names = names_in(
        [line for line in prose if line.kind != "cue"], cast.joined(newcomers.values()), story.tongue
    )
    # A script's MARA is the Mara Voss of its narration.
    newcomers = {
        key: who.also_called((names.everyone.get(key) or who).aliases) for key, who in newcomers.items()
    }
    newcomers |= {who.id: who for who in names.taking_part}
    if any(line.kind == "dialogue" and not line.speaker for line in lines):
        starts = set(accumulate(sum(map(len, chapter)) for chapter in chapters))
        talk = Conversation(prose, starts, names.everyone, story.tongue == "en")
        for index, who, doubtful in _speakers(talk, names, present, story.tongue == "en"):
            if not lines[index].speaker:
                delivery = talk.deliveries.get(index, Delivery())
                lines[index] = lines[index].but(speaker=who and who.id, delivery=delivery, doubtful=doubtful)
                newcomers |= {who.id: who} if who and not cast.get(who.id) else {}
    in_order = iter(lines)
    return [list(islice(in_order, len(page))) for page in pages], list(newcomers.values())


def speakers_labelled(lines: Iterable[Line]) -> list[str]:
    return list(dict.fromkeys(label_of(line) for line in lines if line.kind == "dialogue" and line.label))


def _labelled(labels: list[str], cast: Cast) -> dict[str, Character]:
    found: dict[str, Character] = {}
    new: dict[str, Character] = {}
    for label in labels:
        stranger = character_called(label)
        found[label] = cast.named(label) or new.setdefault(key_of(stranger.name), stranger)
    return found


def _scripted(lines: Sequence[Line], labelled: dict[str, Character], form: Form) -> Iterator[Line]:
    """What a script's labels and directions settle."""
    # The speech in a drama that a paragraph with no label goes on from.
    speech: Line | None = None
    for line in lines:
        if line.label or (line.kind != "dialogue" and not is_direction(line.text)):
            speech = None
        if line.kind == "dialogue" and speech:
            speech = line = line.but(speaker=speech.speaker, delivery=_going_on(speech.delivery, line))
        elif line.label and line.kind != "cue":
            speaker = labelled[label_of(line)].id if line.kind == "dialogue" else None
            line = line.but(speaker=speaker, delivery=delivery_of(direction_of(line), direction=True))
            speech = line if speaker and form == "drama" else None
        yield line


def _speakers(
    talk: Conversation, names: Names, present: Sequence[Character], english: bool
) -> Iterator[tuple[int, Character | None, bool]]:
    """For each quotation, its line's index, who says it, and whether that is in doubt."""
    cast = with_narrator(talk, names.everyone, names.untold)
    roll = Roll(cast, names.roles, talk.turns)
    answers = likeliest(talk.turns, signs(talk, roll, [who.id for who in present if who.id in roll]))
    strangers: dict[str, Character] = {}
    for turn, (key, chance) in zip(talk.turns, answers, strict=True):
        if key in roll.unnamed and key not in strangers:
            strangers[key] = _stranger(roll.unnamed[key])
        # The chances were measured on English only.
        sure = english and key != NOBODY and chance >= asset("lexicon/speakers.yaml")["sure"]
        doubtful = not turn.named and not sure
        yield from ((index, cast.get(key) or strangers.get(key), doubtful) for index in turn.lines)


def _stranger(noun: Mention) -> Character:
    return character_called(noun.who, noun.who.split()[-1], noun.sex, noun.look)


def _going_on(before: Delivery, line: Line) -> Delivery:
    own = delivery_of(direction_of(line), direction=True)
    if own == Delivery():
        return before
    # A whisper ends with a new direction, but a caller who starts to shout is still on the telephone.
    stays = own.treatment == "none" and before.treatment != "whisper"
    return own.but(treatment=before.treatment) if stays else own


def direction_of(line: Line) -> list[Token]:
    """What stands in brackets before a script line's words."""
    leading = _ASIDE.match(line.words)
    return tokenize(" ".join([*_ASIDE.findall(line.text[: line.label]), leading[0] if leading else ""]))
