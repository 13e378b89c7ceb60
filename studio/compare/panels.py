"""A comparison's pages as a report shows them, with their evidence and none of the story's secrets."""

from collections.abc import Iterator

from evaluators.rubric import Marks
from pipelines.reading.gist import gist
from pipelines.reading.tokens import sentences
from story.score import Finding, Score
from studio.book import Book
from studio.compare.columns import Column, Outcome
from studio.compare.values import MAKERS, NOUNS
from studio.minds.listing import Characters
from studio.report import Panel, SideBySide

_WITHHELD = "Left out, since it may give away a secret of the story."


class Panels:
    def __init__(self, outcome: Outcome) -> None:
        self._outcome, self._book = outcome, Book(outcome.library, outcome.comparison.story)
        kept = (each for each in Characters(self._book).secrets() if each["source"] != "ledger")
        self._secrets = [gist(each["text"], self._book.cast) for each in kept]

    def steps(self) -> Iterator[SideBySide]:
        votes = {vote.trial: vote for vote in self._outcome.library.votes.cast(self._outcome.comparison.id)}
        for at, row in enumerate(self._outcome.rows):
            trial, vote = row[0].trial, votes.get(at)
            asked = trial.direction or ("No direction" if trial.words is None else "The author’s own words")
            notes = [f"Seed {trial.seed}.", *["Written by the full room."] * (trial.manner == "room")]
            if vote:
                result = f"went to {vote.winner.label}" if vote.winner else "was a tie"
                notes.append(f"The blind vote {result}." if vote.blind else f"The vote, not blind, {result}.")
            yield SideBySide(f"Step {at + 1}: {asked}", list(map(self._panel, row)), " ".join(notes))

    def _panel(self, column: Column) -> Panel:
        files = {
            role: self._outcome.library.media.path(name) for role in MAKERS if (name := column.media(role))
        }
        scores = {meter.capitalize(): score for meter, score in column.scores.items() if column.text}
        marks = {f"Mark from {judge}": each for judge, each in column.marks.items()}
        evidence = {name: _shown(score) for name, score in scores.items()}
        evidence |= {name: _reasons(each) for name, each in marks.items()}
        spent = (
            f"{NOUNS[role].capitalize()} by {' and '.join(column.models(role))}: {column.spent(role)}."
            for role in MAKERS
            if role in column.parts and role not in column.failures and column.models(role)
        )
        return Panel(
            title=column.contender.label,
            text=column.text,
            picture=files.get("picture"),
            sound=files.get("speech"),
            language=self._book.story.language,
            failures=[f"No {NOUNS[role]}. {self._passed(why)}" for role, why in column.failures.items()],
            notes=[*spent, *["Not finished yet."] * (not column.is_made)],
            facts={name: score.value for name, score in scores.items()}
            | {name: each.mean for name, each in marks.items()},
            evidence={name: list(map(self._passed, lines)) for name, lines in evidence.items()},
        )

    def _passed(self, text: str) -> str:
        """Evidence can quote an earlier page or a fact of the author's, and a judge has read both."""
        said = [gist(each, self._book.cast) for each in sentences(text)] if self._secrets else []
        pairs = zip(said, [None, *said], strict=False)
        tells = any(now.gives_away(secret, before) for now, before in pairs for secret in self._secrets)
        return _WITHHELD if tells else text


def finding_told(found: Finding) -> str:
    earlier = found.earlier_quote and f"Earlier: “{found.earlier_quote}”"
    return " ".join(filter(None, (found.quote and f"“{found.quote}”", found.why, earlier)))


def _shown(score: Score) -> list[str]:
    return [*score.evidence, *map(finding_told, score.findings)]


def _reasons(marks: Marks) -> list[str]:
    given = (
        f"{name.capitalize()}: {mark.value}. {mark.reason}".strip() for name, mark in marks.marks.items()
    )
    return [*given, *filter(None, (marks.unjudged, marks.caveat))]
