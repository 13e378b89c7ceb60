"""Edits to the cast: who they are, and what they sound like."""

from typing import Any

from story.cast import NARRATOR, Casting
from story.correction import redirected
from story.errors import NextleafError
from story.history import Put
from story.limits import checked
from studio.book import Book
from studio.editing.base import Edits, explained, member


class CastEdits(Edits):
    def set_character(self, character: str, **fields: Any) -> None:
        """Change a character's name, aliases, kind, sex or look. An old name stays as an alias."""
        with self._library.database.transaction():
            cast = Book(self._library, self._story).cast
            old = member(cast, character)
            name = " ".join(checked("name", fields.pop("name", old.name), required=True).split())
            aliases = [
                " ".join(checked("name", alias).split()) for alias in fields.pop("aliases", old.aliases)
            ]
            for called in (name, *aliases):
                if called not in old.names and (other := cast.named(called)) and other.id != old.id:
                    raise NextleafError(
                        f"{other.name} already has the name {called}. If they are one person, merge them."
                    )
            for field in {"kind", "look"} & set(fields):
                fields[field] = checked("description", fields[field]).strip()
            with explained():
                new = old.but(**fields, name=name, aliases=()).also_called(filter(None, (old.name, *aliases)))
            self._put(f"change {old.name}", "character", old.id, old, new)

    def remove_character(self, character: str) -> None:
        """Take someone out of the cast. No word changes: the narrator reads their lines, and they are not drawn."""
        with self._library.database.transaction():
            old = member(Book(self._library, self._story).cast, character)
            self._commit(f"remove {old.name}", Put.of("character", old.id, None, old).inverse())

    def merge_characters(self, character: str, into: str) -> None:
        """They are one person, on every page. No word changes, and `into` keeps their name, look and voice."""
        with self._opened() as book:
            gone, kept = member(book.cast, character), member(book.cast, into)
            if gone == kept:
                raise NextleafError(f"Those are both {kept.name}. Choose two characters.")
            both = kept.filled(gone).also_called(gone.names)
            puts = [
                Put.of("character", gone.id, None, gone).inverse(),
                Put.of("character", kept.id, kept, both.but(merged=(*kept.merged, gone.id, *gone.merged))),
            ]
            if kept.id not in book.castings and gone.id in book.castings:
                puts.append(Put.of("casting", kept.id, None, book.castings[gone.id]))
            for key, given in book.given.items():
                if (fact := redirected(given.fact, {gone.id: kept.id})) != given.fact:
                    puts.append(Put.of("fact", key, given, given.but(fact=fact)))
            self._commit(f"merge {gone.name} into {kept.name}", *puts)

    def recast(self, castings: dict[str, Casting]) -> None:
        """By speaker: an id, or `narrator`. `Studio.voices` checks a voice against its engine first."""
        with self._opened() as book:
            names = [NARRATOR if who == NARRATOR else member(book.cast, who).name for who in castings]
            puts = [
                Put.of("casting", who, book.recastings.get(who), casting)
                for who, casting in castings.items()
                if casting != book.recastings.get(who)
            ]
            if puts:
                self._commit(f"recast {names[0] if len(names) == 1 else 'everyone'}", *puts)
