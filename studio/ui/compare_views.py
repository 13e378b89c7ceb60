"""What the Compare tab shows of a story's comparisons. What is to be voted on blind leaves here only as a ballot."""

from collections.abc import Sequence
from string import ascii_uppercase

from pipelines.models.progress import Progress
from pipelines.models.spec import MAKERS, Maker
from studio.book import Book
from studio.compare import votes
from studio.compare.cautions import cautions
from studio.compare.columns import Column, Outcome
from studio.compare.download import format_of
from studio.compare.summary import LEAST_PAIRS, summary
from studio.compare.systems import system_kind
from studio.compare.values import NOUNS, Comparison
from studio.library import Library
from studio.library.job_rows import Job
from studio.ui.picture_views import level_of
from studio.ui.publish_views import download_views
from studio.ui.sound_views import Data

_KINDS = {
    "orchestration": "Orchestration: a model for each part",
    "semi-orchestration": "Semi-orchestration: one model gives two parts",
    "native": "Native: one model gives all three parts",
}


def comparisons_view(book: Book, wanted: str | None, trial: int | None) -> Data:
    """`wanted` is by default the newest. One that is not among the story's shows none."""
    library = book.library
    known = library.comparisons.of(book.story.id)
    chosen = next((each for each in known if wanted in (None, each.id)), None)
    shown = chosen and _shown(book, Outcome(library, chosen.id), trial)
    is_voting = shown and shown["trials"][shown["trial"]]["state"] in ("waiting", "unmade")
    board = None if is_voting else votes.leaderboard(library)
    return {
        "comparisons": [
            each.trials[0].model_dump(include={"direction", "words"})
            | {"id": each.id, "at": each.at, "labels": _labels(library, each)}
            for each in known
        ],
        "shown": shown,
        "leaderboard": board.model_dump() if board and (board.votes or board.not_blind) else None,
    }


def progress_view(library: Library, job: Job) -> Data:
    """A label, a count of steps or the words so far could each tell who is at work."""
    progress = job.progress or Progress(label="Waiting its turn")
    if library.comparisons.get(job.order.comparison or "").blind and job.progress:
        fetching = progress.unit == "bytes"
        progress = progress.but(label="Downloading a model") if fetching else Progress(label="Comparing")
    return {"comparison": job.order.comparison, **progress.model_dump(exclude={"text"})}


def _labels(library: Library, comparison: Comparison) -> list[str] | None:
    hidden = comparison.blind and len(library.votes.cast(comparison.id)) < len(comparison.trials)
    return None if hidden else [each.label for each in comparison.contenders]


def _shown(book: Book, outcome: Outcome, trial: int | None) -> Data:
    library, asked = book.library, outcome.comparison
    waiting, cast = votes.waiting(outcome), {each.trial: each for each in library.votes.cast(asked.id)}
    hidden = votes.hidden(outcome)
    at = trial if trial is not None and trial in range(len(asked.trials)) else next(iter(hidden), 0)
    states = dict.fromkeys(cast, "voted") | {n: "waiting" if n in waiting else "unmade" for n in hidden}
    running = any(job.order.comparison == asked.id for job in library.jobs.active(asked.story))
    columns = [column for row in outcome.rows for column in row]
    media = {part.media for column in columns for part in column.parts.values() if part.media}
    unrun = list(dict.fromkeys(name for column in columns for name in _unrun(column)))
    shown = {
        "id": asked.id,
        "pages": asked.pages,
        "varied": asked.varied,
        "voices_vary": "speech" in asked.varied,
        "judges": [] if hidden else asked.judges,
        "trials": [each.model_dump() | {"state": states.get(n)} for n, each in enumerate(asked.trials)],
        "trial": at,
        "running": running,
        "finished": outcome.is_finished and all(map(library.media.has, media)),
        "unrun": ["a model"] if unrun and hidden else unrun,
        "veiled": bool(hidden),
        "to_vote": len(waiting),
        "next": next((n for n in hidden if n in waiting and n != at), None),
        "flags": cautions(outcome) if outcome.is_finished and at not in hidden else [],
        "downloads": [] if hidden else download_views(book, format_of(asked.id)),
    }
    if at in hidden:
        return shown | {"ballot": (ballot := votes.ballot(outcome, at)) and _ballot(asked, ballot)}
    votes.names_seen(outcome, [at])
    if len(asked.trials) > 1 and not (hidden or running):
        figures = summary(outcome).model_dump(exclude={"measures": {"__all__": {"values"}}})
        shown["summary"] = figures | {"least_pairs": LEAST_PAIRS}
    if vote := cast.get(at):
        shown["vote"] = {"winner": vote.winner and vote.winner.label, "blind": vote.blind}
    return shown | {"columns": _columns(book, outcome, at, vote)}


def _unrun(column: Column) -> list[str]:
    """The models that going on would try again."""
    roles = (role for role, part in column.parts.items() if part.unavailable)
    makers = (name for role in roles for name in column.models(role) or [f"a model for the {NOUNS[role]}"])
    return [*makers, *(column.verdicts.absent if column.verdicts else ())]


def _ballot(asked: Comparison, ballot: votes.Ballot) -> Data:
    story = asked.story
    return ballot.model_dump(include={"id", "varied", "blind"}) | {
        "left_off": len(asked.contenders) - len(ballot.candidates),
        "pages": [
            {
                "letter": letter,
                "token": each.token,
                "parts": {
                    "writer": {"made": each.text},
                    "picture": {"made": _address(story, each.picture)},
                    "speech": {"made": _address(story, each.sound)},
                },
            }
            for letter, each in zip(ascii_uppercase, ballot.candidates, strict=False)
        ],
    }


def _columns(book: Book, outcome: Outcome, trial: int, vote: votes.Vote | None) -> Sequence[Data]:
    """After a vote they stay where they stood on the ballot."""
    places = vote.places if vote else ()
    letters = {place.lineup: letter for place, letter in zip(places, ascii_uppercase, strict=False)}
    adoptions = [each for each in outcome.comparison.adopted if each.trial == trial]
    adopted = {each.lineup: number for each in adoptions if (number := book.number_of(each.page))}
    row = outcome.rows[trial]
    return [
        _column(book.story.id, row[lineup])
        | {
            "lineup": lineup,
            "letter": letters.get(lineup),
            "entrants": _entrants(outcome.comparison, row[lineup]),
            "chosen": bool(vote and vote.winner and vote.winner.lineup == lineup),
            "adopted": adopted.get(lineup),
        }
        for lineup in dict.fromkeys((*letters, *range(len(row))))
    ]


def _entrants(asked: Comparison, column: Column) -> dict[Maker, str]:
    """The models that its line-up stands for, where they made something."""
    roles = (role for role in asked.varied if role in column.contender.named)
    made = (role for role in roles if role in column.parts and role not in column.failures)
    return {role: column.contender.models[role][0] for role in made}


def _column(story: str, column: Column) -> Data:
    competing = {judge for judge, _ in column.verdicts.competing} if column.verdicts else set()
    return {
        "label": column.contender.label,
        "kind": _KINDS[system_kind(column.contender)],
        "adoptable": column.is_made and column.text is not None,
        "parts": {role: _part(story, column, role) for role in MAKERS},
        "meters": {
            meter: score.model_dump(include={"value", "evidence", "findings"})
            | {"level": level_of(score.value, bool(score.findings))}
            for meter, score in column.scores.items()
        },
        "marks": [
            marks.model_dump(include={"marks", "unjudged"})
            | {"judge": judge, "mean": marks.mean, "competes": judge in competing}
            for judge, marks in column.marks.items()
        ],
    }


def _part(story: str, column: Column, role: Maker) -> Data:
    part, cost = column.parts.get(role), column.cost(role)
    return {
        "made": column.text if role == "writer" else _address(story, column.media(role)),
        "failure": part and part.failure,
        "unavailable": bool(part and part.unavailable),
        "models": column.models(role),
        "spent": column.spent(role),
        "shared": role in column.shared,
        "unusable": cost.unusable if cost else 0,
        "stand_ins": [made.stand_in for made in (part.by if part else ()) if made.stand_in],
    }


def _address(story: str, media: str | None) -> str | None:
    return media and f"/media/{story}/{media}"
