"""Lists who might speak each turn, and what tells for or against each. speakers.yaml has the weights."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence

from pipelines.reading.clauses import NOBODY, Mention
from pipelines.reading.conversation import Conversation, Turn
from pipelines.reading.habits import Habits
from pipelines.reading.roll import Roll, is_vague
from pipelines.reading.stage import Stage

# For each who might speak, the strength of each sign.
Signs = dict[str, dict[str, float]]

# So many later turns and mentions are looked at.
_AHEAD = 12
_MANY_TAGS = 50


def signs(talk: Conversation, roll: Roll, present: Sequence[str]) -> Iterator[Signs]:
    turns, stage = talk.turns, Stage(roll, talk.told, present)
    tagged = Counter(turn.named for turn in turns)
    # In a short text, it means little that someone has no tag.
    telling = min(1, (len(turns) - tagged[""]) / _MANY_TAGS)
    habits = Habits((turn.named, turn.words) for turn in turns)

    answering = _answering_to(turns)

    def standing(who: str, turn: Turn, distances: dict[str, int]) -> dict[str, float]:
        return {
            **{name: _nearness(words) for name, words in distances.items()},
            "present": math.log1p(stage.presence(who, turn.place)),
            "only named": not stage.presence(who, turn.place),
            "talkative": math.log1p(tagged[who]) / 4,
            "sounds like": habits.likeness(who, turn.words),
            "faceless": telling
            * (roll.sex(who) == "unknown" and not tagged[who] and who not in roll.unnamed),
            "unnamed": who in roll.unnamed,
            "narrator": who == roll.narrator,
            "spoken of": who in turn.spoken_of,
        }

    for number, turn in enumerate(turns):
        stage.read_to(turn.mark)
        about = stage.recent(turn.place)
        end = turns[number + 1].mark if number + 1 < len(turns) else len(talk.told)
        stage.read_to(end, _besides(turn, turns[number - 1]))
        if turn.named:
            yield {turn.named: {}}
        else:
            beside = _beside(turns, number)
            clues = list(_clues(turn, beside))
            for name, who, words in _ahead(talk, number):
                about.setdefault(who, {}).setdefault(name, words)
            hinted = [who for _, clue in clues for who in (clue.meant, roll.called(clue), roll.only(clue))]
            found: Signs = {NOBODY: {"nobody": 1}}
            for who in filter(roll.__contains__, dict.fromkeys([*hinted, *about])):
                # Being about is no sign of who goes on with a speech that is left open.
                found[who] = {} if turn.gap == "open" else standing(who, turn, about.get(who, {}))
                found[who] |= {
                    f"spoken of {side}": 1 for side, other in beside.items() if who in other.spoken_of
                }
                calls = (call.who for other in beside.values() for call in other.called)
                found[who]["answers to"] = max((answering.get((call, who), 0) for call in calls), default=0)
                for name, clue in clues:
                    found[who][f"{name}: {_relation(clue, who, roll, stage, turn.place)}"] = 1
            yield found
        stage.hear(turn)


def _answering_to(turns: list[Turn]) -> dict[tuple[str, str], float]:
    """For a form of address, such as "Papa", and a speaker: how often it is them whom it is said next to."""
    pairs = Counter(
        (call.who, turn.named)
        for number, turn in enumerate(turns)
        for other in _beside(turns, number).values()
        for call in other.called
        if turn.named
    )
    totals = Counter(call for call, _ in pairs.elements())
    return {(call, who): count / (totals[call] + 2) for (call, who), count in pairs.items()}


def _besides(turn: Turn, last: Turn) -> tuple[Mention, str] | None:
    tag, last_tag = turn.clues.get("tag"), last.clues.get("tag")
    answers = turn.gap in ("next", "near") and turn.manner != "goes_on"
    return (tag, last_tag.meant) if answers and tag and last_tag else None


def _beside(turns: list[Turn], number: int) -> dict[str, Turn]:
    """The turns on either side, if they are of the same conversation."""
    sides = {"before": (number - 1, number), "after": (number + 1, number + 1)}
    return {
        side: turns[other]
        for side, (other, later) in sides.items()
        if 0 <= other < len(turns) and turns[later].gap not in ("break", "chapter")
    }


def _clues(turn: Turn, beside: dict[str, Turn]) -> Iterator[tuple[str, Mention]]:
    yield from turn.clues.items()
    yield from (("called", mention) for mention in turn.called)
    for side, other in beside.items():
        yield from ((f"called {side}", mention) for mention in other.called)
        if "to" in other.clues:
            yield f"to {side}", other.clues["to"]
        if side == "before" and turn.gap != "pause" and (other.asks or turn.manner == "replies"):
            yield from (("asked", mention) for mention in other.called)


def _ahead(talk: Conversation, number: int) -> Iterator[tuple[str, str, int]]:
    """Who is soon named, and after how many words."""
    turn = talk.turns[number]
    for other in talk.turns[number + 1 : number + _AHEAD]:
        if other.gap == "chapter":
            break
        yield "will speak", other.named, other.place - turn.place
    for place, mention in talk.told[turn.mark : turn.mark + _AHEAD // 2]:
        if mention.how == "name":
            yield "will be seen", mention.who, place - turn.place


def _relation(clue: Mention, who: str, roll: Roll, stage: Stage, place: int) -> str:
    if clue.how == "name":
        return "is" if clue.who == who else ""
    if roll.clashes(clue, who):
        return "clashes"
    if clue.how == "noun":
        vague = is_vague(clue.who)
        if roll.called(clue) == who:
            return "vague" if vague and clue.meant != who and not stage.is_new(clue.who, place) else "is the"
        if roll.is_a(clue, who) and (clue.meant == who or not vague):
            return "is a"
        if roll.may_be_a(clue, who):
            return "is kin" if any(roll.are_kin(who, other) for other in stage.recent(place)) else "may be a"
        if not vague or roll.age_differs(clue, who):
            return "is not a"
    if clue.meant == who:
        return "means"
    return "fits" if clue.sex == roll.sex(who) != "unknown" else ""


def _nearness(words: int) -> float:
    """1 for just now, and 0 for long ago."""
    return max(0, 1 - math.log1p(max(0, words) / 10) / 6)
