"""Tells a series bible from a story, and brings its cast and facts in."""

import re
from collections import Counter
from collections.abc import Iterator

from pipelines.reading import lexicon
from pipelines.reading.bible import Bible, read_bible
from pipelines.reading.profiles import Row
from story.cast import Cast, Character
from story.fact import CAN, NOTE, RULE, Entity, Fact, Given
from story.history import Put
from story.limits import CHARACTERS
from studio.book import Book
from studio.manuscripts.manuscript import Heading, Manuscript, Picture, excerpt, text_of

_CALLED_ONE = re.compile(r"(?i)\b(?:series|show|story|season|character|world|production)[ -]?bible\b")
_BIBLE = re.compile(r"(?i)\bbible\b")
_NAMES_ONE = re.compile(r"(?i)[^.!?:]{0,80}\bbible")
_LAW = re.compile(
    r"(?i)^(?:rule|law)s?\b|\b(?:never|always|cannot|can[’']t|must|nobody|no[ -]one|only|forbidden|may not)\b"
)
_ABILITY = re.compile(r"(?i)(?:^|: )(?:s?he |they )?can(not| not|[’']t)? ([a-z]+)\.?$")


def bible_in(manuscript: Manuscript, source: str, stated: bool | None) -> Bible | None:
    """Unless it is `stated`, one that calls itself a bible, or has only a bible's sections, is one."""
    names = f"{manuscript.title} {source} {_opening(manuscript)}"
    if stated is False or not (stated or _BIBLE.search(names) or manuscript.form == "book"):
        return None
    rows = [
        Row(row.strip(), block.level if isinstance(block, Heading) else None)
        for block in manuscript.blocks
        if isinstance(block, Heading | str)
        for row in (block.text if isinstance(block, Heading) else block).splitlines()
        if row.strip()
    ]
    bible = read_bible(rows)
    if rows and rows[0].text in (manuscript.title, _opening(manuscript)) and bible.sections[:1] != ["cast"]:
        bible = read_bible(rows[1:])
    laid_out = {"cast", "world"} <= set(bible.sections) and None not in bible.sections
    told = (bible.cast and _BIBLE.search(names)) or _CALLED_ONE.search(names)
    return (
        bible
        if stated or told or (laid_out and manuscript.form == "book" and not any(map(_is_chapter, rows)))
        else None
    )


def _is_chapter(row: Row) -> bool:
    return bool(re.match(r"(?i)(?:chapter|scene|act) ", row.text))


def story_title(manuscript: Manuscript) -> str:
    """`Saltmarsh`, for `Saltmarsh: series bible`."""
    named = next((name for name in (_opening(manuscript), manuscript.title) if _BIBLE.search(name)), "")
    return _BIBLE.sub("", _CALLED_ONE.sub("", named)).strip(" :-–—()") or manuscript.title


def _opening(manuscript: Manuscript) -> str:
    """Its first row, if that is like `Saltmarsh bible`."""
    row = next(filter(None, map(text_of, manuscript.blocks)), "").partition("\n")[0]
    return row if _NAMES_ONE.fullmatch(row) else ""


def bible_patches(
    book: Book, bible: Bible, manuscript: Manuscript, source: str, notes: list[str]
) -> list[Put]:
    """It fills blanks in the cast, and replaces the facts that a bible of the same name gave before."""
    cast, ids = book.cast, dict[str, str]()
    first_names = Counter(name for who in bible.cast for name in _short_names(who))
    for who in bible.cast:
        who = who.also_called(name for name in _short_names(who) if first_names[name] == 1)
        known = next(filter(None, map(cast.named, who.names)), None)
        free = [name for name in who.names if not cast.named(name)]
        now = (known.filled(who) if known else who.but(aliases=())).also_called(free)
        cast, ids[who.id] = Cast([*cast, now]), now.id
    facts = [fact.but(entity=fact.entity.but(who=ids.get(fact.entity.who, ""))) for fact in bible.facts]
    # Someone who speaks in the story is not dead from its first page.
    speakers = {line.speaker for sheet in book for line in sheet.revision.lines}
    facts = [fact for fact in facts if fact.attribute != "life" or fact.entity.who not in speakers]
    puts = [Put.of("character", who.id, old, who) for who in cast if who != (old := book.cast.get(who.id))]
    if bible.premise and not book.story.premise and len(bible.premise) <= CHARACTERS["premise"]:
        puts.append(Put.of("story", "", book.story, book.story.but(premise=bible.premise)))
    elif bible.premise and bible.premise != book.story.premise:
        facts += [
            Fact(entity=Entity(), attribute=NOTE, value=row, page="", quote=row)
            for row in bible.premise.splitlines()
        ]
    given = {key: Given(fact=meant, source=source) for fact in facts for key, meant in _meanings(fact)}
    had = book.given.keys() | book.chronicle.standing.corrections.keys()
    gone = {key: old for key, old in book.given.items() if old.source == source and key not in given}
    puts += [Put.of("fact", key, None, old).inverse() for key, old in gone.items()]
    puts += [Put.of("fact", key, None, new) for key, new in given.items() if key not in had]
    notes.append(
        f"It was read as a series bible. Characters: {len(bible.cast)}. Facts: {len(given)}. "
        "`import --no-bible` reads it as a story."
    )
    notes += [
        f"A fact that it no longer states was removed: {excerpt(old.fact.quote)}." for old in gone.values()
    ]
    if any(isinstance(block, Picture) for block in manuscript.blocks):
        notes.append("Its pictures were left out.")
    return puts


def _meanings(fact: Fact) -> Iterator[tuple[str, Fact]]:
    """With their keys. A rule has that of its note, which is what an older library holds."""
    noted = fact.attribute == NOTE
    yield (
        fact.key,
        fact.but(attribute=RULE) if noted and not fact.entity.who and _LAW.search(fact.value) else fact,
    )
    if noted and fact.entity.who and (able := _ABILITY.search(fact.value)):
        ability = fact.but(attribute=CAN + able[2].lower(), value="no" if able[1] else "yes")
        yield ability.key, ability


def _short_names(who: Character) -> list[str]:
    """A script calls Mara Voss MARA, or VOSS. Mara’s Mum is neither."""
    words = [] if re.search(r"['’]s\b", who.name) or " " not in who.name else who.name.split()
    shared = lexicon.listed("titles") | {"old", "young", "little", "big"}
    return [
        word
        for word in words
        if len(word) > 2 and word[0].isupper() and word.rstrip(".").lower() not in shared
    ]
