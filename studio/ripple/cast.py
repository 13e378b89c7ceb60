"""What a change to a character, a sheet, the style, a voice or a pronunciation leaves behind."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from pipelines.reading.tokens import tokenize
from story.cast import NARRATOR, Character
from story.history import Put
from story.look import Look, Subject
from story.page import Line
from story.plan import Plan
from story.sound import Pronunciation
from story.value import Value, digest
from story.world.values import plain
from studio.book import Book
from studio.looks.listing import name_of
from studio.looks.settled import subjects
from studio.ripple.leaning import calls
from studio.ripple.past import Step
from studio.ripple.stale import Stale
from studio.sheet import Sheet


class _Mended(Value):
    """Every take was made again, and takes are never lost, so the story need not be searched again."""


def _puts(steps: Sequence[Step], *kinds: str) -> Iterator[tuple[Step, Put]]:
    """The author's own. Someone who arrives or is filled in with a page changes nothing before it."""
    for step in steps:
        puts = [patch for patch in step.change.patches if isinstance(patch, Put)]
        for put in puts if len(puts) == len(step.change.patches) else ():
            if put.kind in kinds and (put.before or put.kind != "character"):
                yield step, put


def _sheets(book: Book, step: Step) -> Iterator[Sheet]:
    return (book.sheet(slot.page) for slot in step.after.pages if slot.page in book.positions)


def old_descriptions(book: Book, steps: Sequence[Step]) -> Iterator[Stale]:
    """The lines that say a word of someone's kind or look which another has replaced."""
    for step, put in _puts(steps, "character"):
        if not (put.after and (who := book.cast.get(put.key))):
            continue
        old = Character.model_validate(put.before)
        then, now = ({t.word for t in tokenize(f"{c.look} {c.kind}") if t.is_content} for c in (old, who))
        for word in sorted(then - now) if now - then else ():
            why = f"{who.name} is now {who.description}; this line says {word}"
            for sheet in (sheet for sheet in _sheets(book, step) if word in plain(sheet.revision.text)):
                lines = (line for line in sheet.revision.lines if calls(line, sheet, old, word))
                yield from (Stale.on(sheet, "line", why, line) for line in lines)


def old_takes(book: Book, steps: Sequence[Step], most: int) -> Iterator[Stale]:
    """Those whose request is out of date. At most so many for each change."""
    puts = {
        digest("ripple mended", book.story.id, step.id, put): (step, put)
        for step, put in _puts(steps, "character", "casting", "pronunciation", "look", "style")
    }
    mended = book.library.cache.get(list(puts))
    for key, (step, put) in puts.items():
        if key not in mended:
            yield from (found := list(islice(_takes(book, _sheets(book, step), put), most)))
            # A later change may be all that hides them, and may be undone.
            if not found and not _overtaken(put, steps, step):
                book.library.cache.put({key: _Mended()})


def _overtaken(put: Put, steps: Sequence[Step], step: Step) -> bool:
    return any(later.id > step.id and other.key == put.key for later, other in _puts(steps, put.kind))


def _takes(book: Book, sheets: Iterator[Sheet], put: Put) -> Iterator[Stale]:
    if put.kind == "pronunciation":
        word = Pronunciation.model_validate(put.after or put.before).word
        why = f"“{word}” is now said another way"
        return _stale(sheets, why, lambda line: plain(word) in plain(line.words))
    if put.kind == "style":
        return _stale(sheets, "the style has changed", drawn=lambda _: True)
    if put.kind == "look":
        look = Look.model_validate(put.after or put.before)
        subject = Subject(look.of, book.cast.redirects.get(look.key, look.key))
        return _stale(sheets, f"the sheet for {name_of(book, subject)} has changed", drawn=_showing(subject))
    if put.kind == "casting":
        speaker = None if put.key == NARRATOR else put.key
        why = f"{book.cast.name_of(speaker) or 'the narrator'} has another voice now"
        return _stale(sheets, why, lambda line: line.speaker == speaker)
    old, who = Character.model_validate(put.before), book.cast.get(put.key)
    if not who or who.id != old.id:
        why = f"{old.name} is now {who.name if who else 'out of the cast'}"
    elif who.description != old.description:
        why = f"{who.name} is now {who.description or 'without a look'}"
    elif who.sex != old.sex:
        why = f"{who.name}’s sex is now {who.sex}"
    else:
        return iter(())
    known_as, same_voice = (who or old).id, who and (who.id, who.sex) == (old.id, old.sex)
    drawn = _showing(Subject("character", known_as))
    return _stale(sheets, why, lambda line: line.speaker == known_as and not same_voice, drawn)


def _showing(subject: Subject) -> Callable[[Plan], bool]:
    return lambda plan: subject in subjects(plan)


def _stale(
    sheets: Iterator[Sheet],
    why: str,
    spoken: Callable[[Line], bool] = lambda _: False,
    drawn: Callable[[Plan], bool] = lambda _: False,
) -> Iterator[Stale]:
    """A page's voices are listed once, at the first line."""
    for sheet in sheets:
        if (
            drawn(sheet.revision.plan)
            and sheet.picture
            and sheet.picture.stale
            and not sheet.picture.take.sketch
        ):
            yield Stale.on(sheet, "picture", why)
        for line in filter(spoken, sheet.revision.lines):
            if (take := sheet.track.speech.get(line.id)) and take.stale:
                yield Stale.on(sheet, "voice", why, line)
                break
