"""The author's word on the world: its facts, its dreams and flashbacks, and what stands unchecked."""

from collections.abc import Callable, Collection, Sequence
from typing import get_args

from story.cast import Cast
from story.correction import Acceptance, Correction, Frame, Scene, claim, seal, stating
from story.errors import NextleafError
from story.event import Event
from story.fact import HOLDER, INSIDE, PAY_OFF, Entity, Fact, Given
from story.history import Put
from story.value import new_id
from story.world import World
from studio.book import Book
from studio.editing.base import Edits
from studio.editing.typed_facts import checked_fact, checked_value


class FactEdits(Edits):
    """A `key` is a `Fact.key`."""

    def add_fact(
        self, page: str | None, entity: Entity, attribute: str, value: str, other: Entity | None = None
    ) -> None:
        """It is so from the end of this page on or, with None, from the start.

        It replaces what it differs from, and is pinned if that was.
        """
        typed = Fact(entity=entity, attribute=attribute, value=value, other=other, page="", quote="")
        self.add_facts(page, [typed])

    def add_facts(self, page: str | None, typed: Sequence[Fact]) -> None:
        """As one change, so that one undo takes back all that a sentence said."""
        with self._opened() as book:
            sheet = book.sheet(page) if page else None
            facts = [checked_fact(claim(fact), (sheet or book).cast) for fact in typed]
            world = book.world_before(sheet.index + (not sheet.draft) if sheet else 0)
            if not (sheet and sheet.draft):
                facts = [fact for fact in facts if fact not in map(claim, world.about(fact.entity))]
            if not facts:
                raise NextleafError("That is so already.")
            for fact in facts:
                if fact.attribute == PAY_OFF and all(t.opening.value != fact.value for t in world.threads()):
                    raise NextleafError("No thread with those words is open on that page.")
            pins = [fact for fact in facts if any(rival.pinned for rival in world.rivals(fact))]
            if sheet:
                lines = tuple(line.id for line in sheet.revision.lines)
                added = Correction(
                    stated=tuple(map(stating, facts)), page=sheet.id, lines=lines, pins=tuple(pins)
                )
                self._put(f"add a fact to page {sheet.number}", "correction", new_id(), None, added)
            else:
                given = (Given(fact=fact.but(pinned=fact in pins), source="") for fact in facts)
                puts = [Put.of("fact", new_id(), None, each) for each in given]
                self._commit("add a fact", *_displaced(book, facts), *puts)

    def correct_fact(self, key: str, value: str) -> None:
        """A holder is a character's id or name."""

        def correct(fact: Fact, cast: Cast) -> Fact:
            other = None if fact.attribute in (HOLDER, INSIDE) and value != fact.value else fact.other
            new = checked_value(fact.but(value=value, other=other), cast)
            return fact.but(value=new.value, other=new.other)

        self._amend("correct a fact", key, correct)

    def remove_fact(self, key: str) -> None:
        """The world is then as if its sentence had not said it."""
        self._amend("remove a fact", key, lambda fact, cast: None)

    def pin_fact(self, key: str, pinned: bool = True) -> None:
        """A pinned fact is always recalled, and a page that changes it is a finding."""
        self._amend(f"{'pin' if pinned else 'unpin'} a fact", key, lambda fact, cast: fact.but(pinned=pinned))

    def mark_scene(self, page: str, frame: Frame | None) -> None:
        """As a flashback or a dream or, with None, as neither."""
        if frame not in (*get_args(Frame), None):
            raise NextleafError("A scene can be marked as a flashback or as a dream.")
        with self._editing(page) as sheet:
            lines = tuple(line.id for line in sheet.revision.lines)
            if any(sheet.frames.get(line) != frame for line in lines):
                scene = Scene(frame=frame, page=page, lines=lines, absorbed=sheet.revision.absorbed)
                label = f"mark page {sheet.number} as a {frame}" if frame else f"unmark page {sheet.number}"
                self._put(label, "scene", new_id(), None, scene)

    def accept_as_it_stands(self, episodes: Collection[str] | None = None) -> None:
        """By id, or all. Their present lines raise nothing, and all that those say enters the world."""
        with self._opened() as book:
            runs = [run for run in book.episodes if episodes is None or run.id in episodes]
            if set(episodes or ()) - {run.id for run in runs}:
                raise NextleafError("That episode is no longer in the story.")
            if not runs:
                raise NextleafError("There are no pages to accept.")
            sheets = book.sheets_of(runs)
            if new := [seal(line) for s in sheets for line in s.revision.lines if line.id not in s.settled]:
                what = f"episode {runs[0].number}" if len(runs) == 1 else f"{len(runs)} episodes"
                label = f"accept {'the story' if episodes is None else what} as written"
                self._put(label, "acceptance", new_id(), None, Acceptance(lines=tuple(new)))

    def _amend(self, label: str, key: str, change: Callable[[Fact, Cast], Fact | None]) -> None:
        with self._opened() as book:
            for entry, given in book.given.items():
                if key in (entry, given.fact.key):
                    if not (fact := change(given.fact, book.cast)):
                        self._commit(label, *_struck(entry, given))
                    elif fact != given.fact:
                        # It is the author's now, so the next version of the bible leaves it be.
                        self._put(label, "fact", entry, given, Given(fact=fact, source=""))
                    return
            old = _fact(book, key)
            if (new := change(old, book.sheet(old.page).cast)) != old:
                self._commit(label, *_overruled(book, old, new))


def _fact(book: Book, key: str) -> Fact:
    """As it is at the end of the story, where it may have been pinned."""
    drafted = (fact for draft in book.drafts if (s := book.find(draft.page)) for fact in s.effects.facts)
    for facts in (book.world_before(len(book)).facts(), drafted, book.chronicle.facts_ever()):
        if found := next((fact for fact in facts if fact.key == key), None):
            return found
    raise NextleafError("That fact is no longer in the story.")


def _overruled(book: Book, old: Fact, new: Fact | None) -> list[Put]:
    sheet, ids = book.sheet(old.page), book.cast.redirects
    told = [
        each for each in sheet.account.told if each.event.key == old.event and each.event.quote == old.quote
    ]
    # An event's key leaves out its attribute, and whom it is to.
    event, key = max(told, key=lambda t: (t.event.attribute == old.attribute, _is_to(t.event, old)))
    stored = book.chronicle.standing.corrections
    merged = {entry: each.redirected(ids) for entry, each in stored.items() if entry == key or each.pins}
    # A pin may have passed to this fact from a later page that says the same.
    changed = {
        entry: each.but(pins=[pin for pin in each.pins if pin != claim(old)])
        for entry, each in merged.items()
        if entry == key or (old.pinned and claim(old) in each.pins)
    }
    mine = changed.get(key) or Correction(read=event, stated=(event,))
    at = next(at for at, each in enumerate(mine.stated) if each.but(quote=event.quote) == event)
    if not new:
        stated: tuple[Event, ...] = ()
    elif claim(new) == claim(old):
        stated = (event,)
    else:
        # A swap has set another fact too, which stands.
        besides = sum(fact.event == old.event for fact in sheet.effects.facts) > len(told)
        restated = stating(new).but(new=event.new and not besides)
        stated = (*[event] * besides, restated.but(kind="add") if event.kind == "add" else restated)
    changed[key or new_id()] = mine.but(
        stated=(*mine.stated[:at], *stated, *mine.stated[at + 1 :]),
        pins=(*mine.pins, claim(new)) if new and new.pinned else mine.pins,
    )
    return [Put.of("correction", entry, stored.get(entry), each) for entry, each in changed.items()]


def _is_to(event: Event, fact: Fact) -> bool:
    return event.to in (fact.value, fact.other and fact.other.who)


def _displaced(book: Book, facts: Sequence[Fact]) -> list[Put]:
    """Removes the given facts that cannot be so beside these."""
    world = World(given.fact for given in book.given.values())
    before = set(world.facts())
    for fact in facts:
        world.put(fact)
    gone = before - set(world.facts())
    return [put for key, given in book.given.items() if given.fact in gone for put in _struck(key, given)]


def _struck(key: str, given: Given) -> list[Put]:
    """An empty correction under its key keeps the next version of a bible from bringing it back."""
    return [Put.of("fact", key, None, given).inverse(), Put.of("correction", key, None, Correction())]
