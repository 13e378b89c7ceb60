"""Tells one trace at each of StateBench's four levels, as prose and as the events that the prose means."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from story.event import Event
from story.fact import COUNT, HOLDER, PLACE, Entity
from studio.bench.state.trace import Step, Trace, Values, Variable

# Values that never change; reassignment; updates of the current value; copies and swaps.
LEVELS = (1, 2, 3, 4)
# Below its level, a step is told as the values that it leads to.
_FROM_LEVEL = {"gains": 3, "loses": 3, "drops": 3, "copy": 4, "swap": 4}
_ATTRIBUTES = {"room": PLACE, "count": COUNT, "colour": "colour", "thing": HOLDER}
_SPELT = "zero one two three four five six seven eight nine ten eleven twelve"
_SENTENCES_A_PAGE = 16


@dataclass
class Page:
    sentences: list[str] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    # Every variable so far, as the page ends.
    truth: Values = field(default_factory=dict)

    @property
    def text(self) -> str:
        return " ".join(self.sentences)


def steps_at(trace: Trace, level: int) -> Iterator[Step]:
    """All four levels end in the same values."""
    final = {variable: value for step in trace.steps for variable, value in step.sets.items()}
    before: Values = {}
    for step in trace.steps:
        variable = step.variable
        needs = 3 if (variable.kind, step.verb) == ("count", "gives") else _FROM_LEVEL.get(step.verb, 2)
        if level == 1:
            lying = variable.kind == "thing" and final[variable] in trace.words["rooms"]
            who = "" if lying else variable.who or final[variable]
            yield Step("lies" if lying else "is", variable, {variable: final[variable]}, who)
        elif level >= needs:
            yield step
        elif step.verb == "drops":
            yield Step("leaves", variable, step.sets, step.who)
        else:
            for each, value in step.sets.items():
                if each.kind == "thing":
                    yield Step("gives", each, {each: value}, before[each], value)
                else:
                    yield Step("becomes", each, {each: value}, each.who)
        before |= step.sets


def meaning(step: Step) -> dict[str, Any]:
    variable, other = step.variable, Entity(who=step.other)
    own = {"who": step.who, "thing": variable.thing}
    told = own | {"attribute": _ATTRIBUTES[variable.kind]}
    value = step.sets[variable]
    match variable.kind, step.verb:
        case "thing", "swap":
            return {"kind": "swap", "who": step.who, "attribute": HOLDER, "other": other}
        case _, "copy" | "swap":
            return told | {"kind": step.verb, "other": other}
        case "thing", "is" | "takes":
            return own | {"kind": "take"}
        case "thing", "gives":
            return own | {"kind": "give", "to": step.other}
        case "thing", "drops":
            return own | {"kind": "drop"}
        case "thing", "leaves":
            return own | {"kind": "drop", "value": value}
        case ("thing", "lies") | ("room", "becomes"):
            return own | {"kind": "move", "value": value}
        case "count", "gives":
            return own | {"kind": "give", "to": step.other, "value": str(step.amount)}
        case "count", "gains" | "loses":
            return told | {"kind": "increase", "value": f"{'-' * (step.verb == 'loses')}{step.amount}"}
    return told | {"kind": "describe" if step.verb == "is" else "change", "value": value}


class Telling:
    """`filler` is the share of sentences that assign nothing. Half of those name a value that has gone by."""

    def __init__(self, trace: Trace, level: int, filler: float, seed: int) -> None:
        self.trace, self.level, self.filler = trace, level, filler
        self._chance, self._words = random.Random(seed), trace.words
        self._stale: Values = {}
        self._people: dict[str, None] = {}
        # Whom "she" or "he" would mean.
        self._alone = ""

    def pages(self) -> Iterator[Page]:
        page = Page()
        for number, step in enumerate(steps_at(self.trace, self.level)):
            while self._people and self._chance.random() < self.filler:
                page.sentences.append(self._filler(page.truth))
            variable = step.variable
            said = self._say(f"{variable.kind} {step.verb}", step, step.sets[variable])
            page.sentences.append(said)
            page.events.append(Event(**meaning(step), line=str(number), quote=said))
            self._stale |= {each: page.truth[each] for each in step.sets if each in page.truth}
            self._people |= dict.fromkeys(filter(None, [step.who]))
            page.truth |= step.sets
            if len(page.sentences) >= _SENTENCES_A_PAGE:
                yield page
                page, self._alone = Page(truth=dict(page.truth)), ""
        if page.sentences:
            yield page

    def _filler(self, truth: Values) -> str:
        chance = self._chance
        stale = [
            (variable, value)
            for variable, value in self._stale.items()
            if value != truth[variable] and (variable.who or value in self._people)
        ]
        if not stale or chance.random() < 0.5:
            return self._say("nothing", Step("", Variable("room"), {}, chance.choice(list(self._people))), "")
        variable, value = chance.choice(stale)
        return self._say(f"{variable.kind} was", Step("", variable, {}, variable.who or value), value)

    def _say(self, what: str, step: Step, value: str) -> str:
        wording: str = self._chance.choice(self._words["says"][what])
        she, thing = step.who in self._words["women"], step.variable.thing
        amount = step.amount or (int(value) if value.isdigit() else 0)
        spelt = _SPELT.split()[amount] if amount <= 12 else str(amount)
        by_pronoun = (
            self._alone == step.who and wording.startswith("{who} ") and " and {other}" not in wording
        )
        self._alone = step.who if "{who}" in wording and "{other}" not in wording else ""
        return wording.format(
            who=("She" if she else "He") if by_pronoun else step.who,
            his="her" if she else "his",
            other=step.other,
            thing=thing,
            value=value,
            some=f"{spelt} {thing}s",
            more=f"{spelt} more {thing}s",
        )
