"""Drafts: starting, trying again, keeping and discarding."""

import secrets
import time
from collections.abc import Sequence

from pipelines.reading.tokens import mentioned
from pipelines.writing.page import own_page
from story.cast import Cast, Character
from story.history import Change, Put, Slot, Splice
from story.limits import CHARACTERS, SEEDS, check_seed, checked
from story.page import Draft
from story.scene import Manner, check_manner
from studio.book import Book
from studio.library import Library


def start(
    library: Library,
    story: str,
    direction: str = "",
    *,
    words: str | None = None,
    seed: int | None = None,
    before: str | None = None,
    manner: Manner = "quick",
    episode: str | None = None,
    assignment: str | None = None,
) -> Draft:
    """A draft for the writer to fill or, given `words`, one that has them already."""
    check_seed(seed)
    book = Book(library, story)
    draft = Draft(
        story=book.story.id,
        direction=checked("direction", direction).strip(),
        seed=secrets.choice(SEEDS) if seed is None else seed,
        before=before and book.sheet(before).id,
        manner=check_manner(manner) if words is None else "quick",
        episode=episode,
        assignment=assignment,
    )
    written = None
    if words is not None:
        previous = book.revision_before(book.place_of(draft))
        checked("page", words, required=True)
        written = own_page(book.story, words, draft.direction, book.cast, previous.plan if previous else None)
        draft = draft.but(revision=written.revision.id, newcomers=written.newcomers, authored=True)
    with library.database.transaction():
        if written:
            library.pages.add_revision(book.story.id, written.revision)
        library.pages.save_draft(draft)
    return draft


def again(library: Library, story: str, page: str, manner: Manner = "quick") -> Draft:
    """Another try by the writer at a draft, or at a kept page. What was there stays on offer."""
    book = Book(library, story)
    earlier, sheet = book.draft(page), book.find(page)
    direction = earlier.direction if earlier else book.sheet(page).revision.direction
    if not direction and sheet and not (earlier and sheet.revision.writer):
        # With no direction to go on, the words themselves say what happens.
        direction = " ".join(sheet.revision.text.split())[: CHARACTERS["direction"]]
    draft = Draft(
        story=book.story.id,
        direction=direction,
        seed=secrets.choice(SEEDS),
        replaces=page,
        attempt_at=page,
        manner=manner,
    )
    if earlier:
        draft = draft.but(
            attempt_at=earlier.attempt_at,
            before=earlier.before,
            replaces=earlier.replaces,
            episode=earlier.episode,
        )
    library.pages.save_draft(draft)
    return draft


def discard(library: Library, story: str, page: str, *, back_on_undo: bool = False) -> None:
    with library.database.transaction():
        if draft := Book(library, story).draft(page):
            library.pages.save_draft(draft.but(open=False, discarded=time.time() if back_on_undo else None))
            if task := library.assignments.get(draft.assignment):
                # Or the same page would be written again, word for word.
                library.assignments.save(task.but(seed=secrets.choice(SEEDS)))


def keep(
    library: Library,
    story: str,
    page: str,
    *,
    back_on_undo: bool = True,
    deed: str = "keep",
    also: Sequence[Put] = (),
) -> None:
    """`also` goes into the same change, but for a choice of picture where the page inherits a locked one."""
    with library.database.transaction():
        book = Book(library, story)
        sheet = book.sheet(page)
        if not (draft := sheet.draft):
            return
        # Another draft may have brought in the same character meanwhile.
        twins = {
            who.id: twin.id
            for who in draft.newcomers
            if (twin := book.cast.named(who.name)) and twin.id != who.id
        }
        revision = sheet.revision.redirected(twins).revised() if twins else sheet.revision
        if twins:
            library.pages.add_revision(book.story.id, revision)
        # Someone whom the author has since edited out of the page does not join the cast.
        staying = {who.id for who in (*book.cast, *mentioned(revision.text, sheet.cast))}
        staying |= {part.character for part in revision.plan.parts} | {
            line.speaker or "" for line in revision.lines
        }
        replaced = book.slots[sheet.index : sheet.index + (draft.replaces in book.positions)]
        patches: tuple[Splice | Put, ...] = (
            *arrivals(
                book.cast, [who for who in draft.newcomers if who.id not in twins and who.id in staying]
            ),
            *([Put.of("choice", page, book.choices.get(page), sheet.choice)] if sheet.choice else []),
            *(put for put in also if not (sheet.choice and put.key == page)),
            Splice(
                at=sheet.index,
                removed=tuple(replaced),
                added=(Slot(page=page, revision=revision.id, episode=book.episode_for(draft)),),
            ),
        )
        change = Change(
            label=f"{deed} page {sheet.number}", patches=patches, draft=page if back_on_undo else None
        )
        library.history.commit(book.story.id, change)
        for other in book.drafts:
            if other.page == page or (other.attempt_at == draft.attempt_at and not other.authored):
                library.pages.save_draft(other.but(open=False))


def arrivals(cast: Cast, newcomers: list[Character]) -> list[Put]:
    """The patches that bring characters into the cast, or fill in their blanks."""
    changed = [(cast.get(who.id), who) for who in cast.joined(newcomers) if who != cast.get(who.id)]
    return [Put.of("character", new.id, old, new) for old, new in changed]
