"""What a change to a character, a voice or a pronunciation leaves behind."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from pipelines.reading.tokens import tokenize
from story.cast import NARRATOR, Character
from story.history import Put
from story.page import Line
from story.sound import Pronunciation
from story.value import Value, digest
from story.world.values import plain
from studio.book import Book
from studio.ripple.leaning import calls
from studio.ripple.past import Step
from studio.ripple.stale import Stale
from studio.sheet import Sheet


class _Mended(Value):
    """Nothing was left, so the story need not be searched again."""


def recast(book: Book, steps: Sequence[Step], most: int) -> Iterator[Stale]:
    """At most so many for each change. Someone who arrives with a page changes nothing before it."""
    puts = {
        digest("ripple mended", book.story.id, step.id, patch): (patch, step)
        for step in steps
        for patch in step.change.patches
        if isinstance(patch, Put) and _bears(patch, step)
    }
    mended = book.library.cache.get(list(puts))
    for key, (put, step) in puts.items():
        if key not in mended:
            yield from (found := list(islice(_after(book, put, step), most)))
            # Undo would bring back a mended line, but never an old take.
            if not found and not _dropped(book, put):
                book.library.cache.put({key: _Mended()})


def _bears(put: Put, step: Step) -> bool:
    by_hand = all(isinstance(patch, Put) for patch in step.change.patches)
    return put.kind in ("casting", "pronunciation") or (
        put.kind == "character" and by_hand and bool(put.before)
    )


def _after(book: Book, put: Put, step: Step) -> Iterator[Stale]:
    sheets = [book.sheet(slot.page) for slot in step.after.pages if slot.page in book.positions]
    if put.kind == "pronunciation":
        word = Pronunciation.model_validate(put.after or put.before).word
        yield from _voices(
            sheets, f"“{word}” is now said another way", lambda line: plain(word) in plain(line.words)
        )
    elif put.kind == "casting":
        speaker, name = None if put.key == NARRATOR else put.key, book.cast.name_of(put.key) or "the narrator"
        yield from _voices(sheets, f"{name} has another voice now", lambda line: line.speaker == speaker)
    else:
        yield from _character(book, sheets, put)


def _character(book: Book, sheets: Sequence[Sheet], put: Put) -> Iterator[Stale]:
    old, who = Character.model_validate(put.before), book.cast.get(put.key)
    if who and (who.id, who.kind, who.look, who.sex) == (old.id, old.kind, old.look, old.sex):
        return
    if not who or who.id != old.id:
        why = f"{old.name} is now {who.name if who else 'out of the cast'}"
    else:
        why = f"{who.name} is now {who.sex if who.description == old.description else who.description or 'undescribed'}"
    dropped, ids = _dropped(book, put), {old.id, who.id if who else old.id}
    for sheet in sheets:
        for word in (word for word in dropped if word in plain(sheet.revision.text)):
            lines = (line for line in sheet.revision.lines if calls(line, sheet, old, word))
            yield from (Stale.on(sheet, "line", f"{why}; this line says {word}", line) for line in lines)
        seen = any(part.visible and part.character in ids for part in sheet.revision.plan.parts)
        if seen and sheet.picture and sheet.picture.stale and not sheet.picture.take.sketch:
            yield Stale.on(sheet, "picture", why)
        yield from _voices([sheet], why, lambda line: line.speaker in ids)


def _dropped(book: Book, put: Put) -> list[str]:
    """The words of someone's kind and look that others have replaced."""
    if put.kind != "character" or not put.after or not (who := book.cast.get(put.key)):
        return []
    old = Character.model_validate(put.before)
    then, now = ([t.word for t in tokenize(f"{c.look} {c.kind}") if t.is_content] for c in (old, who))
    return [word for word in then if word not in now] if set(now) - set(then) else []


def _voices(sheets: Sequence[Sheet], why: str, concerns: Callable[[Line], bool]) -> Iterator[Stale]:
    """One for each page, at its first line."""
    for sheet in sheets:
        lines = filter(concerns, sheet.revision.lines)
        if line := next(
            (line for line in lines if (take := sheet.track.speech.get(line.id)) and take.stale), None
        ):
            yield Stale.on(sheet, "voice", why, line)
