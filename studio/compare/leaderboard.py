"""How models stand in the blind votes of a whole library, or of one comparison."""

from collections.abc import Sequence
from itertools import combinations
from statistics import fmean

from evaluators.intervals import Estimate
from evaluators.preferences import Choice, groups, rate, strengths
from story.value import Value
from studio.compare.values import MAKERS, Maker
from studio.library import Library
from studio.library.votes import Vote

_TITLES: dict[Maker, str] = {"writer": "writers", "picture": "picture models", "speech": "voices"}
_KINDS = [roles for count in range(len(MAKERS)) for roles in combinations(MAKERS, count + 1)]


class Standing(Value):
    name: str
    ballots: int
    wins: int
    ties: int
    # The share of its ballots that it won, a tie being split. `chance` is what guessing would give it.
    preferred: Estimate
    chance: float
    # Bradley-Terry, on Elo's scale about 1000.
    strength: Estimate


class Board(Value):
    """Models of one kind that have met, directly or through others. Two boards cannot be compared."""

    title: str
    varied: tuple[Maker, ...]
    votes: int
    # The strongest first.
    standings: tuple[Standing, ...]
    # In plain words, and no more than the intervals allow.
    verdict: str


class Positions(Value):
    """Of the ballots with so many pages that were not ties, the share that each position won, from the left."""

    pages: int
    shares: tuple[Estimate, ...]


class Leaderboard(Value):
    boards: tuple[Board, ...]
    positions: tuple[Positions, ...]
    # Those that count, and those that do not since the names had been seen.
    votes: int
    not_blind: int


def leaderboard(library: Library, comparison: str | None = None) -> Leaderboard:
    cast = library.votes.cast(comparison)
    blind = [vote for vote in cast if vote.blind]
    boards = [
        _board(varied, group)
        for varied in _KINDS
        for group in groups([_choice(vote) for vote in blind if vote.varied == varied])
    ]
    return Leaderboard(
        boards=tuple(boards), positions=_positions(blind), votes=len(blind), not_blind=len(cast) - len(blind)
    )


def _choice(vote: Vote) -> Choice:
    return Choice(
        tuple(dict.fromkeys(place.name for place in vote.places)), vote.winner.name if vote.winner else None
    )


def _board(varied: tuple[Maker, ...], choices: Sequence[Choice]) -> Board:
    standings = []
    for name, strength in strengths(choices).items():
        own = [choice for choice in choices if name in choice.among]
        standings.append(
            Standing(
                name=name,
                ballots=len(own),
                wins=sum(choice.winner == name for choice in own),
                ties=sum(choice.winner is None for choice in own),
                preferred=rate(sum(choice.share(name) for choice in own), len(own)),
                chance=fmean(1 / len(choice.among) for choice in own),
                strength=strength,
            )
        )
    standings.sort(key=lambda standing: -round(standing.strength.value, 3))
    title = " with ".join(_TITLES[role] for role in varied[:2]) + " and voices" * (len(varied) > 2)
    return Board(
        title=title.capitalize(),
        varied=varied,
        votes=len(choices),
        standings=tuple(standings),
        verdict=_verdict(standings),
    )


def _verdict(standings: Sequence[Standing]) -> str:
    first, *rest = standings
    behind = [each.name for each in rest if (each.strength.high or 0) < (first.strength.low or 0)]
    if not behind:
        return "The votes so far show no clear favourite."
    if len(behind) == len(rest):
        return f"{first.name} is preferred to {rest[0].name if len(rest) == 1 else 'all the others'}."
    return (
        f"{first.name} is preferred to {' and '.join(behind)}. The votes do not set it apart from the rest."
    )


def _positions(votes: Sequence[Vote]) -> tuple[Positions, ...]:
    won: dict[int, list[int]] = {}
    for vote in votes:
        if vote.position is not None:
            won.setdefault(len(vote.places), []).append(vote.position)
    return tuple(
        Positions(pages=pages, shares=tuple(rate(picks.count(at), len(picks)) for at in range(pages)))
        for pages, picks in sorted(won.items())
    )
