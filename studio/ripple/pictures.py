"""Pictures that a changed fact leaves behind: whether they have been redrawn, and a plan that puts them right."""

import re
from collections.abc import Iterator, Sequence

from pipelines.pictures.traits import takes_away
from pipelines.reading.lexicon import singular
from pipelines.reading.tokens import sentences
from story import fact as facts
from story.plan import Plan
from story.value import Value, digest
from studio.book import Book
from studio.editing.base import Edits
from studio.ripple.leaning import tells
from studio.ripple.shifts import Shift, said
from studio.ripple.stale import Stale
from studio.ripple.waves import Wave
from studio.sheet import Sheet


class _Shown(Value):
    """By page, the take that it showed when a change's ripple was first seen."""

    takes: dict[str, str | None]


def stale_picture(sheet: Sheet, shift: Shift, why: str) -> Stale:
    who = next((each for each in sheet.appearance.characters if each.subject.key == shift.owner), None)
    if who and (was := shift.was) and was.value.casefold() in re.findall(r"\w+", who.look.casefold()):
        why += f". {who.name}’s look still says {was.value}, so change that first"
    return Stale.on(sheet, "picture", why)


def not_redrawn(book: Book, pictures: Sequence[tuple[Stale, Shift]]) -> Iterator[Stale]:
    """Who is there, and with what, is in the plan and goes stale with no fact. So another take is what mends it."""
    showing = {stale.page: book.sheet(stale.page).picture for stale, _ in pictures}
    shown = {page: picture.take.id if picture else None for page, picture in showing.items()}
    for step in sorted({shift.step for _, shift in pictures}):
        own = [stale for stale, shift in pictures if shift.step == step]
        stored = book.library.cache.get([key := digest("ripple pictures", book.story.id, step)])
        known = _Shown.model_validate_json(stored[key]).takes if stored else {}
        if (first := {stale.page: shown[stale.page] for stale in own} | known) != known:
            book.library.cache.put({key: _Shown(takes=first)})
        yield from (stale for stale in own if first[stale.page] and first[stale.page] == shown[stale.page])


def restyled(waves: Sequence[Wave]) -> list[str]:
    """The pages on which a change may have taken something from a look, or given it back."""
    told = (w for w in waves if any(map(takes_away, (*w.gained, *(lost.fact for lost in w.lost)))))
    return list(dict.fromkeys(page for wave in told for page in wave.pages))


def outgrown(book: Book, pages: Sequence[str]) -> Iterator[Stale]:
    for sheet in filter(None, map(book.find, pages)):
        if sheet.picture and sheet.picture.stale and sheet.is_outgrown(sheet.picture.take):
            changed = [
                f"{each.name} is now {each.words}" for each in sheet.appearance.characters if each.traits
            ]
            yield Stale.on(sheet, "picture", "; ".join(changed) or "the story has changed a look in it")


class Replanning(Edits):
    def replan(self, page: str, shifts: Sequence[Shift]) -> None:
        """Or another take would only show the same again."""
        with self._editing(page) as sheet:
            plan = sheet.revision.plan
            for shift in shifts:
                plan = _following(sheet, plan, shift)
            if plan != sheet.revision.plan:
                self._revise(sheet, sheet.revision.revised(plan=plan), "replan")


def _following(sheet: Sheet, plan: Plan, shift: Shift) -> Plan:
    was, now, entity = shift.was, shift.now, shift.fact.entity
    noun = singular(entity.thing.rpartition(" ")[2])
    same = [thing for thing in plan.things if noun and singular(thing.rpartition(" ")[2]) == noun]
    if not (was and now) or was.attribute in (facts.HOLDER, facts.LIFE, facts.EXISTENCE):
        gone = "" if entity.thing else entity.who
        parts = [part.but(visible=part.visible and part.character != gone) for part in plan.parts]
        return plan.but(parts=parts, things=[thing for thing in plan.things if thing not in same])
    if was.attribute == facts.PLACE:
        return plan.but(place=now.value)

    def mended(text: str) -> str:
        return re.sub(rf"\b{re.escape(was.value)}\b", lambda _: now.value, text, flags=re.IGNORECASE)

    scene = "".join(mended(s) if tells(sheet, s, shift, was) else s for s in sentences(plan.scene))
    sentence = said(sheet.book, now, shift.owner)
    if not any(tells(sheet, each, shift, now) for each in sentences(scene)) and sentence[1:] not in scene:
        scene = f"{sentence[:1].upper()}{sentence[1:]}. {scene}".strip()
    return plan.but(scene=scene, things=[mended(thing) if thing in same else thing for thing in plan.things])
