"""Brings files into a story that exists: its bible, new episodes, and new versions of old ones."""

from contextlib import nullcontext
from dataclasses import replace

from story.errors import NextleafError
from story.history import Change
from studio.book import Book
from studio.episodes import Run
from studio.manuscripts.bibles import bible_patches
from studio.manuscripts.manuscript import Chapter, excerpt
from studio.manuscripts.reading import Reader
from studio.manuscripts.shelving import Arrival, shelve
from studio.manuscripts.sources import Source, about
from studio.manuscripts.versions import Versions, paged_as_before


def add_sources(
    book: Book, sources: list[Source], replacing: Run | None = None, at_end: bool = False
) -> None:
    """Bibles go first, so that the episodes are read knowing the cast."""
    library, story = book.library, book.story.id
    manuscripts = [source for source in sources if not source.bible]
    with library.database.transaction() if len(manuscripts) < len(sources) else nullcontext():
        for source in sources:
            if source.bible and (
                patches := bible_patches(
                    Book(library, story), source.bible, source.manuscript, source.name, source.notes
                )
            ):
                library.history.commit(
                    story, Change(label=f"import {source.file_name}", patches=tuple(patches))
                )
        if manuscripts:
            _add_episodes(Book(library, story), manuscripts, replacing, at_end)


def _add_episodes(book: Book, sources: list[Source], replacing: Run | None, at_end: bool) -> None:
    previous, versions = book.revision_before(len(book)), Versions(book, [] if at_end else book.episodes)
    reader, arrivals = Reader(book.story, book.cast, previous.plan if previous else None), list[Arrival]()
    for source in sources:
        chapters, earlier = _matched(book, source, versions, replacing)
        start = len(reader.episodes)
        with about(source.file_name):
            source.notes.extend(reader.read(replace(source.manuscript, episodes=tuple(chapters))))
        later = versions.successor(source.name)
        arrivals += [
            Arrival(episode, source.name, source.notes, run.id if run else None, later.id if later else None)
            for episode, run in zip(reader.episodes[start:], earlier, strict=True)
        ]
    label = f"import {sources[0].file_name if len(sources) == 1 else f'{len(sources)} files'}"
    places = shelve(
        book.library, reader, arrivals, label, None if len(book) else sources[0].manuscript.stated
    )
    for source in sources:
        added = [
            places[at] for at, each in enumerate(arrivals) if each.notes is source.notes and not each.revises
        ]
        if added:
            numbers = f"s {added[0]} to {added[-1]}" if len(added) > 1 else f" {added[0]}"
            source.notes.append(f"It adds episode{numbers}.")


def _matched(
    book: Book, source: Source, versions: Versions, replacing: Run | None
) -> tuple[list[Chapter], list[Run | None]]:
    """Its chapters, and the episode that each revises."""
    manuscript, (first, *rest), notes = source.manuscript, source.manuscript.episodes, source.notes
    if replacing and rest:
        raise NextleafError(
            f"“{source.file_name}” has {len(rest) + 1} chapters, so it cannot replace one episode."
        )
    file_title = source.name.replace("_", " ")
    chapters = [replace(first, title=first.title or manuscript.title), *rest]
    earlier = [replacing or versions.earlier(chapter, source.name) for chapter in chapters]
    for index, (chapter, run) in enumerate(zip(chapters, earlier, strict=True)):
        if run and not manuscript.paged:
            chapters[index] = paged_as_before(chapter, [s.revision.text for s in book.sheets_of([run])])
        elif not run and (namesake := versions.namesake(chapter)):
            notes.append(
                f"{excerpt(chapter.title)} has little in common with episode {namesake.number}. "
                f"To replace that one, undo and import it with `--episode {namesake.number}`."
            )
    own_title = manuscript.title not in (book.story.title, file_title, first.title)
    # A story in one part has the title that its file had, and its episode has none.
    if earlier[0] and not first.title and not (own_title and earlier[0].title):
        chapters[0] = replace(chapters[0], title="")
    if own_title and chapters[0].title != manuscript.title:
        notes.append(f"Its title, {excerpt(manuscript.title)}, is not used. The imprint has the story’s.")
    if rest and any(earlier):
        notes += [f"{run.name} is no longer in it, and was kept." for run in versions.left_over(source.name)]
    return chapters, earlier
