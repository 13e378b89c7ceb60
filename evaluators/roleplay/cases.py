"""Cuts a log into what a judge is shown for each metric, within a fixed budget."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, TypeVar

from evaluators.roleplay.log import EpisodeLog, Person, Played, Replies, SceneLog
from evaluators.roleplay.metrics import METRICS, Metric
from story.value import Value
from story.wording import counted

T = TypeVar("T")
# In bytes, since a script that takes more of them also takes more tokens. With the instructions and a
# full reply, it fits a context of 8,192 tokens.
BUDGET = 9000
_MOST_ROWS, _MOST_BACKGROUND = 36, 10
_NO_CHANGE = "No change was recorded."
# The share of a row that each part of a scene's summary may take, so that a long scenario leaves room for its end.
_PART = 160
_UNESCAPED = dict.fromkeys(range(ord(" ")), " ") | {
    ord(old): new for old, new in zip('"\\<>', "”/‹›", strict=True)
}


class Row(Value):
    section: str
    text: str
    # Only a row with one can be evidence.
    label: str = ""


class Case(Value):
    metric: str
    rows: tuple[Row, ...]
    abridged: bool = False

    @property
    def evidence(self) -> dict[str, str]:
        return {row.label: row.text for row in self.rows if row.label}


class Subject(NamedTuple):
    """One metric of a scene, of a character or of the episode. With no case, `note` says why."""

    metric: Metric
    case: Case | None
    note: str = ""
    page: int | None = None
    character: str | None = None
    weight: int = 1


class _Line(NamedTuple):
    text: str
    # It is the writer's own work.
    citable: bool = True


_Sections = Mapping[str, Sequence[str | _Line]]


def subjects(log: EpisodeLog) -> Iterator[Subject]:
    for metric in METRICS.values():
        if metric.each == "scene":
            yield from (of_scene(metric, scene, log.premise) for scene in log.scenes)
        elif metric.each == "character":
            yield from _of_characters(metric, log)
        else:
            yield _of_episode(metric, log)


def of_scene(metric: Metric, scene: SceneLog, premise: str) -> Subject:
    if lack := _lack(metric, scene):
        return Subject(metric, None, lack, scene.page)
    notes = [scene.caveats[task] for task in metric.tasks if task in scene.caveats]
    if not (case := _case(metric, _sections(scene, premise))).evidence:
        return Subject(metric, None, "The log has nothing of the writer’s for it.", scene.page)
    return Subject(metric, case, " ".join(notes), scene.page)


def _lack(metric: Metric, scene: SceneLog) -> str | None:
    if not metric.tasks:
        if metric.group in scene.replies:
            return None
        return "The call log has no reply by the writer to these tasks."
    if withheld := scene.withheld.get(metric.tasks[0]):
        return withheld
    changes = {"world changes": scene.world.changes, "thing changes": scene.things.changes}
    if all(section in changes and not changes[section] for section in metric.cites):
        return "The scene made no such change to the ledger."
    return None


def _of_characters(metric: Metric, log: EpisodeLog) -> Iterator[Subject]:
    parts: dict[str, list[tuple[SceneLog, Person]]] = {}
    for scene in log.scenes:
        for person in () if metric.tasks[0] in scene.withheld else scene.people:
            parts.setdefault(person.name, []).append((scene, person))
    followed = {name: theirs for name, theirs in parts.items() if len(theirs) > 1}
    if not followed:
        yield Subject(metric, None, "The writer made notes on no character in two scenes or more.")
    for name, theirs in followed.items():
        profiles = dict.fromkeys(_profile(person) for _, person in (theirs[0], theirs[-1]))
        sections = {
            "profiles": [
                f"{when}: {text}" for when, text in zip(("At first", "At last"), profiles, strict=False)
            ],
            "growth": [_growth(scene, person) for scene, person in theirs],
        }
        yield Subject(metric, _case(metric, sections), character=name, weight=len(theirs))


def _of_episode(metric: Metric, log: EpisodeLog) -> Subject:
    rows = [_Line(summary(scene), not scene.withheld.keys() >= set(metric.tasks)) for scene in log.scenes]
    if (planned := sum(row.citable for row in rows)) < 2:
        return Subject(metric, None, "The writer planned fewer than two scenes in the room.")
    note = f"The writer planned only {planned} of the {len(rows)} scenes." * (planned < len(rows))
    return Subject(metric, _case(metric, {"story": [log.premise], "scenes": rows}), note)


def summary(scene: SceneLog) -> str:
    """By rule, so that a judge never marks its own summary."""
    names, told = ", ".join(person.name for person in scene.people), scene.sentences
    parts = {
        "At": scene.place,
        "With": names,
        "It opens": scene.scenario or " ".join(told[:2]),
        "Midway": " ".join(told[len(told) // 2 :][:2]) if len(told) > 4 else "",
        "It ends": " ".join(told[-2:]),
    }
    said = (f"{lead}: {_cut(text, _PART)}" for lead, text in parts.items() if text)
    return " | ".join([f"Page {scene.page}", *said])


def _growth(scene: SceneLog, person: Person) -> str:
    own = [turn for turn in scene.turns if turn.who == person.name]
    did = " ".join(_cut(turn.speech or turn.action, _PART) for turn in evenly(own, 3))
    return f"Page {scene.page} | Noted after it: {' '.join(person.notes)} | In it: {did or 'no turn'}"


def _sections(scene: SceneLog, premise: str) -> _Sections:
    def own(task: str, texts: Sequence[str]) -> list[_Line]:
        return [_Line(text, task not in scene.withheld) for text in texts]

    people, turns = scene.people, scene.turns
    setting = {"Place": scene.place, "Scenario": scene.scenario}
    return {
        "story": [premise],
        "before": [scene.before],
        "aim": [scene.aim],
        "setting": own("place", [f"{lead}: {text or '(blank)'}" for lead, text in setting.items()]),
        "cast": [_profile(person) for person in people],
        "others": scene.others,
        "profiles": [_profile(person) for person in people],
        "secrets": scene.secrets,
        "motives": own("motivation", [f"{each.name}: {each.motivation or '(blank)'}" for each in people]),
        "world": scene.world.before,
        "things": scene.things.before,
        "turns": [_Line(_turn(turn), turn.is_actors) for turn in turns],
        "calls": [_Line(_turn(turn.but(thought="")), not turn.authored) for turn in turns],
        "page": scene.sentences,
        "notes": own("character update", [f"{each.name}: {note}" for each in people for note in each.notes]),
        "world changes": own("world update", scene.world.changes or [_NO_CHANGE]),
        "thing changes": own("world update", scene.things.changes or [_NO_CHANGE]),
        **{f"{group} replies": _replies(replies) for group, replies in scene.replies.items()},
    }


def _profile(person: Person) -> str:
    return f"{person.name}: {person.profile or 'nothing is known of them.'}"


def _turn(turn: Played) -> str:
    says = f"Says to {' and '.join(turn.aside)} alone" if turn.aside else "Says"
    parts = {"Does": turn.action, says: turn.speech, "Thinks": turn.thought}
    told = [f"{lead}: {text}" for lead, text in parts.items() if text] or ["Lets the turn go by."]
    who = (turn.who or "The surroundings") + " (played by the author)" * turn.authored
    return " | ".join([who, *["Comes in"] * turn.enters, *told, *["Goes out"] * turn.leaves])


def _replies(replies: Replies) -> list[str]:
    total = replies.usable + len(replies.faults)
    lost = f" The writer never answered {counted(replies.given_up, 'question')}." * bool(replies.given_up)
    times = {fault: replies.faults.count(fault) for fault in replies.faults}
    return [
        f"Replies that could be used: {replies.usable} of {total}.{lost}",
        *(f"{fault} ({counted(count, 'time')})" for fault, count in times.items()),
    ]


def _case(metric: Metric, sections: _Sections) -> Case:
    rows, whole = list[Row](), True
    for section in (*metric.sees, *metric.cites):
        lines = [each if isinstance(each, _Line) else _Line(each) for each in sections[section]]
        lines = [line for line in lines if line.text.strip()]
        cited = section in metric.cites
        most = _MOST_ROWS if cited or section == "page" else _MOST_BACKGROUND
        # Some of the writer's own work must be left, however many turns were the author's.
        shown = evenly([line for line in lines if line.citable] if len(lines) > most else lines, most)
        whole &= len(shown) == len(lines)
        for line in shown:
            label = f"R{1 + sum(bool(row.label) for row in rows)}" if cited and line.citable else ""
            rows.append(Row(section=section, text=_plain(line.text), label=label))
    longest = _longest([len(row.text.encode()) for row in rows])
    cut = [row.but(text=_cut(row.text, longest)) for row in rows]
    return Case(metric=metric.key, rows=tuple(cut), abridged=not whole or cut != rows)


def evenly(items: Sequence[T], most: int) -> list[T]:
    """With the first and the last."""
    if len(items) <= most:
        return list(items)
    return [items[round(at * (len(items) - 1) / (most - 1))] for at in range(most)]


def _longest(sizes: Sequence[int]) -> int:
    """Short rows stay whole, and the long ones share what is left."""
    left = BUDGET
    for done, size in enumerate(sorted(sizes)):
        if size > (share := left // (len(sizes) - done)):
            return share
        left -= size
    return BUDGET


def _plain(text: str) -> str:
    """With nothing that quoting would make longer."""
    return " ".join(text.translate(_UNESCAPED).split())


def _cut(text: str, most: int) -> str:
    data = text.encode()
    return text if len(data) <= most else data[: most - len("…".encode())].decode(errors="ignore") + "…"
