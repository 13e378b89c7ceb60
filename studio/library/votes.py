"""Ballots and their votes. They name no row of a comparison, so they outlive it."""

from collections.abc import Collection

from story.value import Value
from studio.compare.values import Maker
from studio.library.database import Database


class Place(Value):
    """A line-up's place on a ballot."""

    token: str
    lineup: int
    label: str
    # The models that made what varied, which is its name on the leaderboard.
    name: str
    # Hashes of what sets its page apart from the others.
    marks: tuple[str, ...]


class Vote(Value):
    """A ballot as it was dealt and, once `cast`, what was chosen."""

    id: str
    comparison: str
    trial: int
    varied: tuple[Maker, ...]
    # From left to right.
    places: tuple[Place, ...]
    # A hash of all that it shows.
    basis: str
    # The orders that are still to be dealt to these same models, which are counted by name.
    deck: tuple[tuple[int, ...], ...] = ()
    # When.
    cast: float | None = None
    # The position that won, counted from 0. None is a tie.
    position: int | None = None
    blind: bool = True

    @property
    def winner(self) -> Place | None:
        return None if self.position is None else self.places[self.position]


class Votes:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, vote: Vote, field: str) -> None:
        """`field` is a hash of the models that meet."""
        self._database.run("INSERT INTO votes VALUES (?, ?, ?, ?)", vote.id, vote.comparison, field, vote)

    def update(self, vote: Vote) -> None:
        self._database.run("UPDATE votes SET body = ? WHERE id = ?", vote, vote.id)

    def stamp(self) -> object:
        """Changes whenever a vote is cast."""
        return self._database.one("SELECT count(json_extract(body, '$.cast')) FROM votes")

    def get(self, ballot: str) -> Vote | None:
        query = "SELECT body FROM votes WHERE id = ?"
        return self._database.value(Vote, query, ballot) if ballot.isascii() else None

    def last(self, field: str) -> Vote | None:
        query = "SELECT body FROM votes WHERE field = ? ORDER BY rowid DESC LIMIT 1"
        return self._database.value(Vote, query, field)

    def dealt(self, comparison: str | None = None) -> list[Vote]:
        query = "SELECT body FROM votes WHERE comparison = coalesce(?, comparison) ORDER BY rowid"
        return self._database.values(Vote, query, comparison)

    def cast(self, comparison: str | None = None) -> list[Vote]:
        return [vote for vote in self.dealt(comparison) if vote.cast is not None]

    def unseen(self, marks: Collection[str]) -> set[str]:
        return {mark for mark in marks if not self._database.one("SELECT 1 FROM seen WHERE mark = ?", mark)}

    def see(self, marks: Collection[str]) -> None:
        """A tab that is open says so again and again, and takes the lock only for what is new."""
        if new := self.unseen(marks):
            with self._database.transaction():
                for mark in new:
                    self._database.run("REPLACE INTO seen VALUES (?)", mark)
