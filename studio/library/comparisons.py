"""Comparisons and their results. None of it is part of any story."""

from story.errors import NextleafError
from studio.compare.values import Comparison, Part, Verdicts
from studio.library.database import Database


class Comparisons:
    def __init__(self, database: Database) -> None:
        self._database = database

    def save(self, comparison: Comparison, asked: str = "") -> None:
        """`asked` is a hash of the story's state and the line-ups. It is kept from the first time."""
        self._database.run(
            "INSERT INTO comparisons VALUES (?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET body = excluded.body",
            *(comparison.id, comparison.story, asked, comparison),
        )

    def get(self, comparison: str) -> Comparison:
        known = comparison.isascii() and self._select("id = ?", comparison)
        if not known:
            raise NextleafError(
                f"There is no comparison “{comparison[:40]}”. `nextleaf comparison list` shows those that there are."
            )
        return known[0]

    def asked(self, asked: str) -> list[Comparison]:
        return self._select("asked = ?", asked)

    def of(self, story: str | None = None) -> list[Comparison]:
        """The newest first."""
        return self._select("story = coalesce(?, story)", story)

    def _select(self, where: str, parameter: str | None) -> list[Comparison]:
        query = f"SELECT body FROM comparisons WHERE {where} ORDER BY rowid DESC"
        return self._database.values(Comparison, query, parameter)

    def stamp(self) -> object:
        """Changes whenever a comparison comes or goes, gains a result, or has its names hidden or shown."""
        tables = ("comparisons", "compared", "verdicts")
        queries = [f"SELECT max(rowid), count(*) FROM {name}" for name in tables]
        blind = "SELECT id FROM comparisons WHERE json_extract(body, '$.blind')"
        return [self._database.run(query).fetchall() for query in (*queries, blind)]

    def remove(self, comparison: str) -> None:
        self._database.run("DELETE FROM comparisons WHERE id = ?", comparison)

    def set_part(self, comparison: str, key: str, part: Part) -> None:
        self._database.run("REPLACE INTO compared VALUES (?, ?, ?, ?)", comparison, key, part.media, part)

    def parts(self, comparison: str) -> dict[str, Part]:
        rows = self._database.run("SELECT key, body FROM compared WHERE comparison = ?", comparison)
        return {key: Part.model_validate_json(body) for key, body in rows.fetchall()}

    def shows(self, story: str, media: str) -> bool:
        query = "SELECT 1 FROM compared JOIN comparisons ON id = comparison WHERE story = ? AND media = ?"
        return bool(self._database.one(query, story, media))

    def set_verdicts(self, comparison: str, trial: int, lineup: int, verdicts: Verdicts) -> None:
        self._database.run("REPLACE INTO verdicts VALUES (?, ?, ?, ?)", comparison, trial, lineup, verdicts)

    def forget_verdicts(self, comparison: str) -> None:
        self._database.run("DELETE FROM verdicts WHERE comparison = ?", comparison)

    def verdicts(self, comparison: str) -> dict[tuple[int, int], Verdicts]:
        rows = self._database.run("SELECT trial, lineup, body FROM verdicts WHERE comparison = ?", comparison)
        return {
            (trial, lineup): Verdicts.model_validate_json(body) for trial, lineup, body in rows.fetchall()
        }
