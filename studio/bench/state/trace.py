"""A run of assignments. Its truth is kept in plain variables, with no help from the ledger."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle, islice
from typing import Any, Literal, NamedTuple

Kind = Literal["room", "count", "colour", "thing"]
Words = dict[str, Any]
_MOST = 20


class Variable(NamedTuple):
    """Where `who` is, how many of `thing` they have, its colour, or who has a `thing` or where it lies."""

    kind: Kind
    who: str = ""
    thing: str = ""


Values = dict[Variable, str]


@dataclass(frozen=True)
class Step:
    verb: str
    variable: Variable
    # What it assigns: one variable, or several for a swap or a gift.
    sets: Values
    who: str = ""
    other: str = ""
    amount: int = 0


def variables_of(words: Words, count: int, chance: random.Random) -> list[Variable]:
    """They come in pairs, so that there is always one to copy, and things come after people to carry them."""
    kinds: list[Kind] = chance.sample(["room", "count", "colour"], 3)
    kinds.insert(kinds.index("room") + 1, "thing")
    people = iter(chance.sample(words["women"] + words["men"], count))
    held = iter(chance.sample(words["held"], len(words["held"])))
    nouns = {"room": "", "count": chance.choice(words["counted"]), "colour": chance.choice(words["coloured"])}
    return [
        Variable(kind, thing=next(held)) if kind == "thing" else Variable(kind, next(people), nouns[kind])
        for kind in islice(cycle(kind for kind in kinds for _ in range(2)), count)
    ]


class Trace:
    def __init__(self, words: Words, variables: int, length: int, seed: int) -> None:
        self.words, self._chance = words, random.Random(seed)
        self.variables = variables_of(words, min(variables, length // 2), self._chance)
        self._now: Values = {}
        self.steps = list(self._steps(length))

    def _steps(self, length: int) -> Iterator[Step]:
        chance, early = self._chance, max(2, len(self.variables) // 2)
        late = chance.sample(range(early, length * 3 // 4), len(self.variables) - early)
        arrivals = dict(zip([*range(early), *sorted(late)], self.variables, strict=True))
        variable = self.variables[0]
        for index in range(length):
            if index in arrivals:
                step = self._arrive(variable := arrivals[index])
            else:
                # A story stays with someone for a while, and can then call them "she".
                variable = variable if chance.random() < 0.25 else chance.choice(list(self._now))
                step = self._handle(variable) if variable.kind == "thing" else self._assign(variable)
            self._now |= step.sets
            yield step

    def _another(self, variable: Variable) -> str:
        choices = {"room": self.words["rooms"], "colour": self.words["colours"]}.get(variable.kind)
        values = choices or [str(number) for number in range(2, _MOST)]
        return self._chance.choice([value for value in values if value != self._now.get(variable)])

    def _rooms(self) -> dict[str, str]:
        return {variable.who: room for variable, room in self._now.items() if variable.kind == "room"}

    def _arrive(self, variable: Variable) -> Step:
        if variable.kind == "thing":
            holder = self._chance.choice(list(self._rooms()))
            return Step("is", variable, {variable: holder}, holder)
        return Step("is", variable, {variable: self._another(variable)}, variable.who)

    def _assign(self, variable: Variable) -> Step:
        chance, who, now = self._chance, variable.who, self._now[variable]
        peers = [peer for peer, value in self._now.items() if peer.kind == variable.kind and value != now]
        peer = chance.choice(peers) if peers else None
        verbs = ["becomes"] + ["copy", "swap"] * bool(peer)
        if variable.kind == "count":
            verbs += ["gains"] * (int(now) < _MOST) + (["loses"] + ["gives"] * bool(peer)) * (int(now) > 3)
        verb = chance.choice(verbs)
        if verb in ("gains", "loses", "gives"):
            amount = chance.randint(2, 6 if verb == "gains" else min(6, int(now) - 2))
            sets = {variable: str(int(now) + (amount if verb == "gains" else -amount))}
            if peer and verb == "gives":
                sets[peer] = str(int(self._now[peer]) + amount)
            return Step(verb, variable, sets, who, peer.who if peer else "", amount)
        if peer and verb != "becomes":
            sets = {variable: self._now[peer]} | ({peer: now} if verb == "swap" else {})
            return Step(verb, variable, sets, who, peer.who)
        return Step("becomes", variable, {variable: self._another(variable)}, who)

    def _handle(self, thing: Variable) -> Step:
        """Nobody takes a thing, or is given it, from another room."""
        chance, rooms, now = self._chance, self._rooms(), self._now[thing]
        here = rooms.get(now, now)
        who = chance.choice([who for who in rooms if who != now])
        if now in rooms and chance.random() < 0.3:
            return Step("drops", thing, {thing: here}, now)
        if rooms[who] != here:
            return Step("becomes", Variable("room", who), {Variable("room", who): here}, who)
        if now not in rooms:
            return Step("takes", thing, {thing: who}, who)
        trade = {now: who, who: now}
        sets = {held: trade[by] for held, by in self._now.items() if held.kind == "thing" and by in trade}
        if now in sets.values():
            return Step("swap", thing, sets, now, who)
        return Step("gives", thing, {thing: who}, now, who)
