"""Puts what was read into its story, as one change."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from pipelines.pictures.request import request_hash
from pipelines.reading.events.scenes import headed_frame
from story.cast import Cast
from story.correction import Scene
from story.description import Description
from story.history import Change, Put, Slot, Splice
from story.limits import CHARACTERS
from story.page import Revision
from story.story import Episode, Imprint
from story.take import AUTHOR, Choice, Provenance, Take
from story.value import new_id
from studio.book import Book
from studio.drafting import arrivals as joining
from studio.episodes import Run
from studio.library import Library
from studio.manuscripts.manuscript import Picture, Stated, excerpt
from studio.manuscripts.reading import ReadEpisode, Reader
from studio.manuscripts.revising import revised
from studio.sheet import Sheet

_OWN = Provenance(model=AUTHOR)


class Arrival(NamedTuple):
    episode: ReadEpisode
    source: str
    # Its file's notes, which shelving adds to.
    notes: list[str]
    # The id of the episode that it is a new version of, or else of one that it goes before.
    revises: str | None = None
    before: str | None = None


def shelve(
    library: Library, read: Reader, arrivals: Sequence[Arrival], label: str, stated: Stated | None
) -> list[int]:
    """What is `stated` gives the story its imprint, if it has none. Returns each arrival's episode number."""
    with library.database.transaction():
        book = Book(library, read.story.id)
        # The author may have brought in the same character meanwhile.
        twins = {who.id: twin.id for who in read.newcomers if (twin := book.cast.named(who.name))}
        newcomers = [who for who in read.newcomers if who.id not in twins]
        shelf = _Shelf(book, book.cast.joined(newcomers), twins)
        for _, of_one_file in groupby(arrivals, lambda arrival: id(arrival.notes)):
            shelf.add(list(of_one_file))
        if all(arrival.revises for arrival in arrivals):
            # Someone whom the author has taken out of the cast stays out.
            newcomers = [who for who in newcomers if who.id in shelf.in_play]
        patches: tuple[Splice | Put, ...] = (
            *joining(book.cast, newcomers),
            *_imprint(book, stated),
            *shelf.puts,
            *shelf.splices(),
        )
        if patches:
            library.history.commit(book.story.id, Change(label=label, patches=patches))
        numbers = {run.id: run.number for run in Book(library, book.story.id).episodes}
        return [numbers[key] for key in shelf.keys]


def _imprint(book: Book, stated: Stated | None) -> Iterator[Put]:
    given = stated and (stated.author or stated.illustrator or stated.cover or stated.rights)
    if stated and given and not book.entries("imprint", Imprint):
        cover = book.library.media.add(stated.cover, "png") if stated.cover else None
        rights = stated.rights[: CHARACTERS["imprint"]]
        imprint = Imprint(author=stated.author, illustrator=stated.illustrator, rights=rights, cover=cover)
        yield Put.of("imprint", "", None, imprint)


class _Shelf:
    def __init__(self, book: Book, cast: Cast, twins: dict[str, str]) -> None:
        self._book, self._cast, self._twins = book, cast, twins
        self._runs = {run.id: run for run in book.episodes}
        # What takes the place of each run of pages. An empty run is a place between pages.
        self._slots: dict[tuple[int, int], list[Slot]] = {}
        self.puts: list[Put] = []
        self.keys: list[str] = []
        self.in_play: set[str | None] = set()

    def add(self, arrivals: list[Arrival]) -> None:
        """A new chapter in a revised file goes beside its neighbours there."""
        runs = [self._runs.get(arrival.revises or "") for arrival in arrivals]
        at = next(
            (run.pages.start for run in (*runs, self._runs.get(arrivals[0].before or "")) if run),
            len(self._book),
        )
        for arrival, run in zip(arrivals, runs, strict=True):
            place = (run.pages.start, at := run.pages.stop) if run else (at, at)
            slots = self._episode(arrival, run)
            self._slots.setdefault(place, []).extend(slots)

    def splices(self) -> Iterator[Splice]:
        """From the end, so that none moves the place of the next."""
        for (start, stop), added in sorted(self._slots.items(), reverse=True):
            if (removed := self._book.slots[start:stop]) != added:
                yield Splice(at=start, removed=tuple(removed), added=tuple(added))

    def _episode(self, arrival: Arrival, run: Run | None) -> list[Slot]:
        book, read = self._book, arrival.episode
        key = run.id if run else new_id() if book.slots or self._slots else book.story.id
        self.keys.append(key)
        old = book.episode_entries.get(key)
        entry = Episode(title=read.title or (run.title if run else ""), source=arrival.source)
        self.puts += [Put.of("episode", key, old, entry)] * (entry != old)
        revisions = [page.revision.redirected(self._twins) for page in read.pages]
        pages: list[tuple[Sheet | None, Revision]] = [(None, revision) for revision in revisions]
        if run:
            pages, kept, added, removed = revised(book.sheets_of([run]), revisions, self._cast)
            renamed = f" It is now called {excerpt(entry.title)}." * (entry.title != run.title)
            changes = f"Lines kept with their takes: {kept}. New: {added}. Gone: {removed}."
            arrival.notes.append(
                f"It revises episode {run.number}. {changes if added or removed else 'No line changed.'}{renamed}"
            )
        slots = []
        for (sheet, revision), page in zip(pages, read.pages, strict=True):
            if not sheet or revision.id != sheet.revision.id:
                book.library.pages.add_revision(book.story.id, revision)
            slots.append(
                slot := Slot(page=sheet.id if sheet else new_id(), revision=revision.id, episode=key)
            )
            self.in_play |= {line.speaker for line in revision.lines} | {
                p.character for p in revision.plan.parts
            }
            self._pictures(slot.page, sheet, revision, page.pictures)
            # An old page keeps the mark that the author has given it.
            if not sheet and (frame := headed_frame(revision)):
                scene = Scene(frame=frame, page=slot.page, lines=tuple(line.id for line in revision.lines))
                self.puts.append(Put.of("scene", new_id(), None, scene))
                arrival.notes.append(f"{excerpt(revision.lines[0].text.strip())} is marked as a {frame}.")
        return slots

    def _pictures(
        self, page: str, sheet: Sheet | None, revision: Revision, pictures: Sequence[Picture]
    ) -> None:
        """Locked, so that render never draws over the author's own. One that the page has already stays as it is."""
        book, had = self._book, {take.media: take for take in sheet.pictures} if sheet else {}
        takes = []
        for picture in pictures:
            if not (take := had.get(media := book.library.media.add(picture.png or b"", "png"))):
                request = request_hash(book.story, revision.plan, self._cast)
                takes.append(
                    take := Take(kind="picture", owner=page, request=request, media=media, made=_OWN)
                )
                book.library.results.add_take(book.story.id, take)
            self._describe(take, picture.description[: CHARACTERS["description"]])
        if takes:
            choice = Choice(take=takes[0].id, newest=takes[-1].id, request=takes[0].request, locked=True)
            self.puts.append(Put.of("choice", page, book.choices.get(page), choice))

    def _describe(self, take: Take, text: str) -> None:
        """What the author has typed in the studio stands."""
        old = self._book.descriptions.get(take.id)
        new = Description(text=text, by="manuscript", language=self._book.story.language)
        if text and new != old and not (old and old.text and old.by == "author"):
            self.puts.append(Put.of("description", take.id, old, new))
