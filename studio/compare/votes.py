"""The blind vote: a ballot for each trial, in a balanced order, with nothing on it that names a model."""

import random
import time
from collections.abc import Iterable, Sequence

from story.errors import NextleafError
from story.value import Value, digest, new_id
from studio.compare.columns import Column, Outcome
from studio.compare.leaderboard import leaderboard
from studio.compare.values import Maker
from studio.library import Library
from studio.library.votes import Place, Vote

__all__ = ["Ballot", "Candidate", "Vote", "ballot", "hidden", "leaderboard", "names_seen", "vote", "waiting"]

# How many times a deck puts each line-up in each position. Once would give its last order away.
_ROUNDS = (2, 3)
_CHANCE: random.Random = random.SystemRandom()


class Candidate(Value):
    """Its picture and sound are names in the library's media. What it failed to make is None."""

    token: str
    text: str | None
    picture: str | None
    sound: str | None


class Ballot(Value):
    """All of it may be sent to the voter."""

    id: str
    trial: int
    varied: tuple[Maker, ...]
    # From left to right.
    candidates: tuple[Candidate, ...]
    # False once these pages have been seen with their names. The vote is then kept off the leaderboard.
    blind: bool


def waiting(outcome: Outcome) -> list[int]:
    """The trials that can be voted on and have not been, those that are still blind first."""
    votes = outcome.library.votes
    done = {each.trial for each in votes.cast(outcome.comparison.id)}
    trials = [at for at in range(len(outcome.rows)) if at not in done]
    places = {at: _field(outcome, at)[1] for at in trials}
    return sorted(filter(places.get, trials), key=lambda at: not _is_blind(outcome.library, places[at]))


def hidden(outcome: Outcome) -> list[int]:
    """The trials of a blind comparison that may not be shown with names: those that wait, then those not yet made."""
    if not outcome.comparison.blind:
        return []
    unmade = (at for at, row in enumerate(outcome.rows) if not all(column.is_made for column in row))
    return [*waiting(outcome), *unmade]


def ballot(outcome: Outcome, trial: int | None = None) -> Ballot | None:
    """For that trial, or the next that waits; None if there is no vote to cast. It is the same until it is cast."""
    library, comparison = outcome.library, outcome.comparison.id
    with library.database.transaction():
        at = next((each for each in waiting(outcome) if trial in (None, each)), None)
        if at is None:
            return None
        asked = (at, _basis(outcome, at))
        known = (each for each in library.votes.dealt(comparison) if (each.trial, each.basis) == asked)
        dealt = next(known, None) or _deal(outcome, at)
    candidates = [
        Candidate(
            token=place.token, text=page.text, picture=page.media("picture"), sound=page.media("speech")
        )
        for place, page in ((place, outcome.rows[at][place.lineup]) for place in dealt.places)
    ]
    blind = _is_blind(library, dealt.places)
    return Ballot(id=dealt.id, trial=at, varied=dealt.varied, candidates=tuple(candidates), blind=blind)


def vote(library: Library, ballot: str, token: str | None) -> Vote:
    """For the candidate with that token, or None for a tie. What it returns names them all."""
    with library.database.transaction():
        if not (dealt := library.votes.get(ballot)):
            raise NextleafError("There is no such ballot. Ask for a new one.")
        tokens = [place.token for place in dealt.places]
        if token is not None and token not in tokens:
            raise NextleafError("That page is not on this ballot. Choose one that is, or call it a tie.")
        position = None if token is None else tokens.index(token)
        if dealt.cast is not None and dealt.position == position:
            return dealt
        if any(each.trial == dealt.trial for each in library.votes.cast(dealt.comparison)):
            raise NextleafError(
                "You have voted on these pages already. Compare more directions to vote again."
            )
        if _basis(Outcome(library, dealt.comparison), dealt.trial) != dealt.basis:
            raise NextleafError(
                "These pages have changed since the ballot was made. Look again, and then vote."
            )
        cast = dealt.but(cast=time.time(), position=position, blind=_is_blind(library, dealt.places))
        library.votes.update(cast)
        library.votes.see(_all_marks(dealt.places))
    return cast


def names_seen(outcome: Outcome, trials: Iterable[int] | None = None) -> None:
    """Whatever shows pages with their line-ups' names calls this, so that no later vote on them passes as blind.

    It goes by what the pages hold, so it also covers another comparison that makes them again.
    """
    rows = outcome.rows if trials is None else [outcome.rows[at] for at in trials]
    roles = outcome.comparison.varied
    outcome.library.votes.see({mark for row in rows for column in row for mark in _marks(column, roles)})


def shuffled_deck(size: int, chance: random.Random) -> list[tuple[int, ...]]:
    """The rows of a few Latin squares, shuffled together."""
    deck = []
    for _ in range(chance.choice(_ROUNDS)):
        order, shifts = chance.sample(range(size), size), chance.sample(range(size), size)
        deck += [tuple(order[(turn + shift) % size] for shift in shifts) for turn in range(size)]
    return chance.sample(deck, len(deck))


def _deal(outcome: Outcome, trial: int) -> Vote:
    """The deck belongs to the models, so that many comparisons of one trial each are balanced too."""
    varied, places = _field(outcome, trial)
    field = digest(varied, [place.name for place in places])
    last = outcome.library.votes.last(field)
    order, *deck = (last and last.deck) or shuffled_deck(len(places), _CHANCE)
    dealt = Vote(
        id=new_id(),
        comparison=outcome.comparison.id,
        trial=trial,
        varied=varied,
        places=tuple(places[at].but(token=new_id()) for at in order),
        basis=_basis(outcome, trial),
        deck=tuple(deck),
    )
    outcome.library.votes.add(dealt, field)
    return dealt


def _field(outcome: Outcome, trial: int) -> tuple[tuple[Maker, ...], list[Place]]:
    """What varies, and the line-ups that have some of it to show, by name. Fewer than two are none."""
    row = outcome.rows[trial]
    if not all(column.is_made for column in row):
        return (), []
    roles = [role for role in outcome.comparison.varied if any(_marks(column, [role]) for column in row)]
    # A model that could not be had says nothing of its work, so its line-up does not lose by it.
    shown = {
        at: column
        for at, column in enumerate(row)
        if _marks(column, roles)
        and not any(column.parts[role].unavailable for role in roles if role in column.parts)
    }
    varied = tuple(role for role in roles if len({frozenset(c.models(role)) for c in shown.values()}) > 1)
    if not varied:
        return (), []
    places = [
        Place(token="", lineup=at, label=c.contender.label, name=_name(c, varied), marks=_marks(c, varied))
        for at, c in shown.items()
    ]
    return varied, sorted(places, key=lambda place: place.name)


def _name(column: Column, varied: Sequence[Maker]) -> str:
    return "+".join(dict.fromkeys(model for role in varied for model in sorted(column.models(role))))


def _marks(column: Column, roles: Iterable[Maker]) -> tuple[str, ...]:
    made = {role: column.text if role == "writer" else column.media(role) for role in roles}
    return tuple(
        digest(column.models(role), content)[:24]
        for role, content in made.items()
        if content and column.models(role)
    )


def _all_marks(places: Sequence[Place]) -> set[str]:
    return {mark for place in places for mark in place.marks}


def _is_blind(library: Library, places: Sequence[Place]) -> bool:
    marks = _all_marks(places)
    return library.votes.unseen(marks) == marks


def _basis(outcome: Outcome, trial: int) -> str:
    return digest([column.basis for column in outcome.rows[trial]])
