"""The later lines and pictures that lean on a fact which changed or went, up to where it is next set."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from story import fact as facts
from story.fact import Fact
from story.page import Line
from story.world.records import WHEREABOUTS
from story.world.values import agree, plain
from studio.book import Book
from studio.ripple.leaning import leans, might_lean, shows, tells
from studio.ripple.pictures import stale_picture
from studio.ripple.shifts import Shift, shifts, topic, why
from studio.ripple.stale import Stale
from studio.ripple.waves import Wave
from studio.sheet import Sheet

# Later values of these are reckoned from earlier ones, so a change reaches past where they are next set.
_RECKONED = (facts.COUNT, *facts.CLOCK)


def left_behind(book: Book, waves: Sequence[Wave]) -> tuple[list[Stale], list[tuple[Stale, Shift]]]:
    """Lines, and pictures. A picture here may have been redrawn since."""
    starting: dict[int, list[Shift]] = defaultdict(list)
    undrawn, put_back = set[Shift](), set[object]()
    for wave in waves:
        standing = list(shifts(book, wave))
        # Yellow, blue, and yellow again leaves the pictures right.
        undrawn.update(shift for shift in standing if topic(shift.fact) in put_back)
        put_back |= {topic(lost.fact) for lost in wave.lost} - {topic(shift.fact) for shift in standing}
        for shift in standing:
            starting[shift.pages.start].append(shift)
    lines, live, reckoned = list[Stale](), list[Shift](), list[Shift]()
    pictures = [pair for each in starting.values() for shift in each for pair in _at_source(book, shift)]
    for index in range(min(starting, default=len(book)), len(book)):
        live = [shift for shift in (*live, *starting[index]) if index in shift.pages]
        reckoned += (shift for shift in starting[index] if shift.fact.attribute in _RECKONED)
        reckoned = [shift for shift in reckoned if index in shift.pages]
        if not (live or reckoned):
            continue
        sheet = book[index]
        lines += _lines(sheet, live, reckoned)
        live = [shift for shift in live if not _setting(sheet, shift)]
        pictures += ((sheet, shift) for shift in live if shows(sheet, shift) and not sheet.frame)
    return lines, [
        (stale_picture(sheet, shift, why(book, shift)), shift)
        for sheet, shift in pictures
        if shift not in undrawn
    ]


def _at_source(book: Book, shift: Shift) -> Iterator[tuple[Sheet, Shift]]:
    """One changed word leaves a page's plan as it was, so the edited page's own picture may be stale too."""
    if shift.was and shift.now and shift.rewritten:
        sheet = book.find(shift.now.page)
        if sheet and shows(sheet, shift) and tells(sheet, sheet.revision.plan.scene, shift, shift.was):
            yield sheet, shift


def _setting(sheet: Sheet, shift: Shift) -> Fact | None:
    """The fact by which this page settles the matter anew. Saying the old thing again does not."""
    for fact in filter(shift.is_about, sheet.effects.facts):
        again = (
            shift.was
            and shift.now
            and fact.attribute not in WHEREABOUTS
            and agree(fact.value, shift.was.value)
        )
        meant = fact.event in sheet.book.intended or fact.line in sheet.settled
        if (
            not again
            or meant
            or all(event.kind != "add" for event in sheet.events if event.key == fact.event)
        ):
            return fact
    # Giving away what one no longer has is refused, but the pages after it go on from there.
    refused = (clash for clash in sheet.effects.clashes if clash.event.kind in ("give", "drop"))
    return next(
        (c.fact.but(line=c.event.line, value=c.event.to) for c in refused if shift.is_about(c.fact)), None
    )


def _lines(sheet: Sheet, live: Sequence[Shift], reckoned: Sequence[Shift]) -> Iterator[Stale]:
    book, lines, reasons = sheet.book, sheet.revision.lines, dict[str, str]()
    for clash in sheet.effects.clashes:
        for shift in (*live, *reckoned):
            if shift.is_about(clash.fact) and (shift.gained or shift.was):
                said = clash.instead if clash.about not in ("life", "possession") else None
                reasons.setdefault(clash.event.line, _reason(book, shift, said))
    text = plain(sheet.revision.text)
    for shift in live:
        was, who = shift.was, book.cast.get(shift.owner)
        if was and might_lean(text, was, [plain(name) for name in who.names] if who else []):
            for line in _before(lines, _setting(sheet, shift), was):
                if line.id not in sheet.frames and line.kind != "cue" and leans(sheet, line, shift, was):
                    quiet = not shift.now or was.attribute in (*WHEREABOUTS, facts.LIFE, facts.EXISTENCE)
                    reasons.setdefault(line.id, _reason(book, shift, None if quiet else was))
    yield from (Stale.on(sheet, "line", reasons[line.id], line) for line in lines if line.id in reasons)


def _before(lines: Sequence[Line], setting: Fact | None, was: Fact) -> Sequence[Line]:
    """Up to the line that sets it. That one may lean on it too: "Bo gave Pia the key"."""
    if not setting:
        return lines
    at = next((at for at, line in enumerate(lines) if line.id == setting.line), len(lines))
    goes_on = not agree(setting.value, was.value) and was.attribute != facts.PLACE
    # A grave is read as a death, but only looks back on one.
    return lines[: at + (goes_on or was.attribute == facts.LIFE)]


def _reason(book: Book, shift: Shift, said: Fact | None) -> str:
    plainly = said and not said.attribute.startswith(facts.CAN)
    return why(book, shift) + (f"; this line says {said.value}" if said and plainly else "")
