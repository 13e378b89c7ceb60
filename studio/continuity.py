"""Gathers what the continuity meter is to judge on a page."""

from itertools import groupby

from evaluators.continuity import ContinuityCase, LedgerCase
from pipelines.reading.bearing import excerpt
from pipelines.reading.events.page import is_relayed
from story.passage import Excerpt, Passage
from story.value import Value, digest
from studio.library import Library
from studio.recollection import Recollection
from studio.sheet import Sheet

# Raise this when what is gathered, or how it is judged, changes.
_METHOD = 2


class Source(Value):
    """Some of a page's passages, by their places on it."""

    page: str
    revision: str
    chosen: tuple[int, ...]
    # The lines that the author has said are right as they stand.
    accepted: tuple[str, ...] = ()


class Gathered(LedgerCase):
    """A case with its passages left in the library. One is kept for every page, and hashed to find its score."""

    own: Source
    earlier: tuple[Source, ...]
    notes: tuple[Excerpt, ...]
    # Of the chosen passages, since a page can be read again.
    words: str
    overruled: tuple[str, ...]
    method: int

    def case(self, library: Library) -> ContinuityCase:
        def excerpts(source: Source) -> list[Excerpt]:
            reading = library.pages.reading(source.revision)
            passages = reading.passages if reading else ()
            found = (excerpt(source.page, passages, at) for at in source.chosen if at < len(passages))
            return [each.but(accepted=each.passage.line in source.accepted) for each in found]

        earlier = [*self.notes, *(each for source in self.earlier for each in excerpts(source))]
        return ContinuityCase(
            page=tuple(excerpts(self.own)),
            earlier=tuple(map(self._marked, earlier)),
            **{name: getattr(self, name) for name in LedgerCase.model_fields},
        )

    def _marked(self, each: Excerpt) -> Excerpt:
        """What is overruled must not come back as the context of the passage after it."""
        before = None if each.before and overruling(each.before) in self.overruled else each.before
        return each.but(before=before, overruled=overruling(each.passage) in self.overruled)


def overruling(passage: Passage) -> str:
    """After a page's id, the key by which the author says that the passage no longer holds from there on."""
    return digest(passage.quote)[:16]


def gathered(sheet: Sheet) -> Gathered | str:
    """Or why there is nothing to judge."""
    if not sheet.reading:
        return "The page has not been read into the world yet."
    if sheet.frame:
        return f"The scene is marked as a {sheet.frame}, so it is not held against the story."
    if sheet.accepted:
        return "The page was accepted as it stands."
    return sheet.book.remembered(sheet, Gathered, lambda: _gather(sheet), _METHOD)


def _gather(sheet: Sheet) -> Gathered:
    book, reading = sheet.book, sheet.reading
    assert reading
    relayed = (line.id for line in sheet.revision.lines if is_relayed(line))
    left_out, past = {*sheet.frames, *_accepted(sheet), *relayed}, Recollection(book, sheet.index)
    own = {at: passage for at, passage in enumerate(reading.passages) if passage.line not in left_out}
    wanted = list(own.values()) if book.story.tongue == "en" else []
    places = sorted({*past.bearing_on(wanted), *past.latest()}) if wanted else []
    notes = [Excerpt(page=page, passage=passage) for page, passage in past.notes_on(wanted)]
    passages = [*(note.passage for note in notes), *(past.passages(page)[at] for page, at in places)]
    befores = (past.passages(page)[at - 1] for page, at in places if at)
    _, clashes, unread = sheet.effects
    involved = {
        who
        for clash in clashes
        for fact in filter(None, (clash.fact, clash.instead))
        for who in (clash.event.who, fact.entity.who, fact.value, fact.other and fact.other.who)
    }
    return Gathered(
        own=Source(page=sheet.id, revision=sheet.revision.id, chosen=tuple(own)),
        earlier=tuple(
            Source(
                page=book[page].id,
                revision=book[page].revision.id,
                chosen=tuple(at for _, at in run),
                accepted=tuple(sorted(_accepted(book[page]))),
            )
            for page, run in groupby(places, key=lambda place: place[0])
        ),
        notes=tuple(notes),
        words=digest([(each.quote, each.speaker, sorted(each.topics)) for each in (*wanted, *passages)]),
        overruled=tuple(sorted(_overruled(sheet).intersection(map(overruling, (*passages, *befores))))),
        clashes=tuple(clashes),
        cast=tuple(who for who in sheet.cast if who.id in involved),
        events=len(sheet.events),
        understood=reading.reader is not None,
        language=book.story.tongue,
        unread=unread,
        method=_METHOD,
    )


def _accepted(sheet: Sheet) -> set[str]:
    intended = sheet.book.intended
    return {
        *sheet.settled,
        *(event.line for event in (sheet.events if intended else ()) if event.key in intended),
    }


def _overruled(sheet: Sheet) -> set[str]:
    positions = sheet.book.positions
    marks = (key.split() for key in sheet.book.intended if " " in key)
    return {key for page, key in marks if page == sheet.id or positions.get(page, sheet.index) < sheet.index}
