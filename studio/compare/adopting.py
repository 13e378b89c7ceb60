"""Makes one line-up's page a page of the story, as one change."""

from collections.abc import Iterator

from pipelines.models.spec import Lineup
from pipelines.sound.casting import choose_voice
from story.cast import NARRATOR, Casting
from story.errors import NextleafError
from story.history import Put
from story.take import Choice
from story.value import new_id
from story.wording import counted
from studio import drafting
from studio.book import Book
from studio.compare.columns import Column, Outcome
from studio.compare.copies import has_its_files
from studio.compare.values import NOUNS, Adoption, Part
from studio.library import Library
from studio.story_file.copying import renamed


def adopt(
    library: Library, models: Lineup, comparison: str, trial: int, lineup: int, recast: bool
) -> tuple[str, list[str]]:
    """The page's id, and what the author should know. It replaces a page that was adopted from the same trial."""
    with library.database.transaction():
        outcome = Outcome(library, comparison)
        asked, column = outcome.comparison, outcome.column(trial, lineup)
        book = Book(library, asked.story)
        earlier = next((each for each in asked.adopted if each.trial == trial and book.find(each.page)), None)
        if earlier and earlier.lineup == lineup and not recast:
            raise NextleafError(f"It is page {book.number_of(earlier.page)} already.")
        page, parts = _laid(book, comparison, column, earlier)
        puts = [*_chosen(parts), *_voices(book, models, column, parts.get("speech", Part()), recast)]
        drafting.keep(library, asked.story, page, back_on_undo=False, deed="adopt", also=puts)
        library.comparisons.save(
            asked.but(adopted=(*asked.adopted, Adoption(trial=trial, lineup=lineup, page=page)))
        )
    notes = []
    if earlier:
        notes.append(f"It takes the place of page {book.number_of(earlier.page)}. Undo brings that back.")
    elif asked.last != (book.slots[-1].revision if book.slots else None):
        notes.append(
            f"It was written to follow {counted(asked.pages, 'page')}, and the story has changed since. "
            "See that it still fits."
        )
    for role in column.failures:
        notes.append(f"{column.contender.label} made no {NOUNS[role]}, so that is left to your own profile.")
    if any(put.kind == "choice" and isinstance(put.after, dict) and put.after["locked"] for put in puts):
        kept = "cloned voices" if recast else "voices"
        notes.append(
            f"Its voices are not the story’s, so its lines are locked. Other pages keep their {kept}."
        )
    if any(put.kind == "casting" and put.key in book.castings for put in puts):
        notes.append("The story has these voices now. Render it to voice the other pages again.")
    elif any(put.kind == "casting" for put in puts):
        notes.append("Whoever had no voice yet keeps the one that they have on this page.")
    return page, notes


def _laid(
    book: Book, comparison: str, column: Column, earlier: Adoption | None
) -> tuple[str, dict[str, Part]]:
    """As a draft, under ids of its own, since the same words may be adopted again."""
    library, story, words = book.library, book.story.id, column.parts.get("writer")
    if not (words and words.draft and words.revision):
        raise NextleafError(f"{column.contender.label} has no words to adopt.")
    if not column.is_made:
        raise NextleafError("That page is not finished. Let the comparison go on first.")
    if not all(has_its_files(library, part) for part in column.parts.values()):
        raise NextleafError(
            f"A file of its picture or sound is gone or damaged. `nextleaf comparison resume {comparison}` makes it again."
        )
    ids = [words.draft.page, words.revision.id, *(line.id for line in words.revision.lines)]
    ids += [take.id for part in column.parts.values() for take in part.takes]
    names = {old: new_id() for old in ids}
    parts: dict[str, Part] = {role: renamed(part, names) for role, part in column.parts.items()}
    page, revision = names[words.draft.page], renamed(words.revision, names)
    replaced = book.find(earlier.page) if earlier else None
    if replaced:
        revision = revision.but(absorbed=(*replaced.revision.absorbed, replaced.id))
    library.pages.add_revision(story, revision)
    if reading := parts["writer"].reading:
        library.pages.set_reading(revision.id, reading)
    library.pages.save_draft(renamed(words.draft, names).but(replaces=replaced and replaced.id))
    for entry in library.calls.of_page(comparison, words.draft.page, words=True):
        library.calls.add(story, page, entry.call)
    for part in parts.values():
        for take in part.takes:
            # The story keeps any character sheet that it has.
            if take.kind != "mix" and take.request not in book.looks.drawn:
                library.results.add_take(story, take)
        for cue, effect in part.effects.items():
            if not library.results.effect(story, cue):
                library.results.set_effect(story, cue, effect)
    return page, parts


def _chosen(parts: dict[str, Part]) -> Iterator[Put]:
    """So that no automatic retake draws over the picture that won."""
    drawn = parts["picture"]
    for take in drawn.takes[-1:]:
        choice = Choice(take=take.id, newest=take.id, request=take.request, looks=take.looks)
        yield Put.of("choice", take.owner, None, choice)


def _voices(book: Book, models: Lineup, column: Column, sound: Part, recast: bool) -> Iterator[Put]:
    named, others = "speech" in column.contender.named, False
    for speaker, casting in sound.castings.items():
        has = book.castings.get(speaker)
        if not (has or named):
            book.library.results.set_casting(book.story.id, book.casting_key(speaker), casting)
        elif not has or (recast and has.voice != casting.voice and not has.voice.clip):
            yield Put.of("casting", speaker, book.recastings.get(speaker), casting)
        else:
            others |= has.voice != casting.voice
    if others:
        for take in (take for take in sound.takes if take.kind == "speech"):
            choice = Choice(take=take.id, newest=take.id, request=take.request, locked=True)
            yield Put.of("choice", take.owner, None, choice)
    if recast and named and sound.castings:
        yield from _the_rest(book, models, column.contender.models["speech"][0], sound.castings)


def _the_rest(book: Book, models: Lineup, engine: str, heard: dict[str, Casting]) -> Iterator[Put]:
    """Those who do not speak on the page. A cloned voice stays."""
    if not (spec := models.models.get(engine)):
        raise NextleafError(f"{engine} is no longer in the catalogue. Add it again on the Models tab.")
    taken = [casting.voice for casting in heard.values()]
    for speaker, has in book.castings.items():
        who = book.cast.get(speaker)
        stays = speaker in heard or has.voice.clip or has.voice.model == engine
        if not stays and (speaker == NARRATOR or (who and who != book.cast.teller)):
            voice = choose_voice(spec, who and who.but(sex=has.sex), book.story.tongue, (), taken)
            taken.append(voice)
            yield Put.of("casting", speaker, book.recastings.get(speaker), Casting(voice=voice, sex=has.sex))
