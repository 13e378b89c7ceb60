"""Weighs every way in which a conversation might have gone, so that a later tag can settle an earlier line.

It is a conditional random field. Its state is who speaks and who spoke before them.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from heapq import nlargest

from pipelines.bundled import asset
from pipelines.reading.clauses import NOBODY
from pipelines.reading.conversation import Turn
from pipelines.reading.signs import Signs

_State = tuple[str, str]
_KEPT = 24


def likeliest(turns: list[Turn], signs: Iterable[Signs]) -> list[tuple[str, float]]:
    """Each turn's speaker, with the chance that it is right."""
    table = asset("lexicon/speakers.yaml")
    weights = table["signs"] | {
        f"{clue}: {relation}": weight
        for clue, row in table["clues"].items()
        for relation, weight in zip(table["relations"], row, strict=True)
    }
    odds = [
        {
            who: math.exp(sum(weights.get(sign, 0) * size for sign, size in own.items()))
            for who, own in each.items()
        }
        for each in signs
    ]
    moves = [_moves(turn, turns[number - 1]) for number, turn in enumerate(turns)]
    forward: list[dict[_State, float]] = [{(NOBODY, NOBODY): 1.0}]
    for speakers, move in zip(odds, moves, strict=True):
        reached: defaultdict[_State, float] = defaultdict(float)
        for state, chance in forward[-1].items():
            for following, weight in _steps(state, speakers, move):
                reached[following] += chance * weight
        forward.append(_shares(dict(nlargest(_KEPT, reached.items(), key=lambda pair: pair[1]))))
    behind, answers = dict.fromkeys(forward[-1], 1.0), []
    for speakers, move in zip(reversed(odds), reversed(moves), strict=True):
        chances: defaultdict[str, float] = defaultdict(float)
        for state, chance in _shares({s: c * behind[s] for s, c in forward.pop().items()}).items():
            chances[state[0]] += chance
        answers.append(max(chances.items(), key=lambda pair: pair[1]))
        behind = _shares(
            {
                state: sum(
                    weight * behind.get(following, 0) for following, weight in _steps(state, speakers, move)
                )
                for state in forward[-1]
            }
        )
    return answers[::-1]


def circumstances(turn: Turn, last: Turn) -> list[str]:
    """Their names under `moves` in speakers.yaml."""
    if turn.gap in ("break", "chapter"):
        return [turn.gap]
    tagged = "untagged" if turn.clues.keys().isdisjoint(("tag", "lead")) else turn.manner
    if turn.gap in ("next", "near") and turn.clues.keys().isdisjoint(("tag", "lead", "beat")):
        tagged = "bare"
    return [turn.gap, tagged, *["after a question"] * last.asks, *["unanswered"] * ("silent" in turn.clues)]


def _moves(turn: Turn, last: Turn) -> tuple[float, float]:
    """The odds that the same one goes on and that the one before answers, against someone else speaking."""
    rows = [asset("lexicon/speakers.yaml")["moves"][name] for name in circumstances(turn, last)]
    return math.exp(sum(row[0] for row in rows)), math.exp(sum(row[1] for row in rows))


def _steps(
    state: _State, speakers: dict[str, float], move: tuple[float, float]
) -> Iterator[tuple[_State, float]]:
    last, before = state
    for who, weight in speakers.items():
        if who == last != NOBODY:
            yield state, weight * move[0]
        else:
            yield (who, last), weight * (move[1] if who == before != NOBODY else 1)


def _shares(chances: dict[_State, float]) -> dict[_State, float]:
    total = sum(chances.values())
    return {state: chance / total for state, chance in chances.items()}
