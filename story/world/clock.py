"""Story time. Any amount may go by unmentioned, so only a sentence that counts it can be wrong."""

from datetime import date, timedelta

from story.event import Event
from story.fact import CLOCK, Entity, Fact
from story.world.change import Change
from story.world.values import agree, number, plain

YEAR, SEASON, MONTH, WEEKDAY, DAY, HOUR = CLOCK
_ROUNDS = {
    WEEKDAY: "Monday Tuesday Wednesday Thursday Friday Saturday Sunday",
    MONTH: "January February March April May June July August September October November December",
    SEASON: "spring summer autumn winter",
    HOUR: "dawn morning noon afternoon dusk evening night midnight",
}
ROUNDS = {attribute: names.split() for attribute, names in _ROUNDS.items()}
_ALSO = {"fall": "autumn", "midday": "noon", "sunrise": "dawn", "daybreak": "dawn", "sunset": "dusk"}
_DAYS = {"day": 1, "night": 1, "morning": 1, "week": 7, "fortnight": 14}
_MONTHS = {"month": 1, "season": 3, "year": 12, "decade": 120, "century": 1200, "centurie": 1200}
_WORLD = Entity()


def _position(attribute: str, value: str | None) -> int | None:
    """Where a value comes in its round, or the number that it is."""
    if attribute not in ROUNDS:
        amount = number(value)
        return None if amount is None else int(amount)
    names, name = [name.lower() for name in ROUNDS[attribute]], plain(value or "").rpartition(" ")[2]
    return names.index(_ALSO.get(name, name)) if _ALSO.get(name, name) in names else None


def _now(change: Change, attribute: str) -> int | None:
    return _position(attribute, change.records.value(_WORLD, attribute))


def _forget(change: Change, *attributes: str) -> None:
    for attribute in attributes:
        fact = change.records.latest(_WORLD, attribute)
        if fact and not _same_sentence(fact, change.event):
            change.doubt(fact)


def _same_sentence(one: Fact | Event, other: Event) -> bool:
    return (one.line, one.quote) == (other.line, other.quote)


def _turn(change: Change, attribute: str, steps: int) -> None:
    if (now := _now(change, attribute)) is None:
        _forget(change, attribute)
    elif names := ROUNDS.get(attribute):
        change.set(_WORLD, attribute, names[(now + steps) % len(names)])
    else:
        change.set(_WORLD, attribute, str(now + steps))


def go_by(change: Change, entity: Entity) -> None:
    unit, amount = plain(change.event.attribute).removesuffix("s"), number(change.event.value)
    if unit in ("second", "minute", "moment"):
        return
    if unit == "hour" and amount is not None and amount >= 24:
        unit, amount = "day", amount / 24
    if amount != 0:
        _forget(change, HOUR)
    if amount is None or amount != int(amount):
        longer = (YEAR,) * (_MONTHS.get(unit, 0) > 3) + (SEASON, MONTH) * (unit not in ("day", "night"))
        _forget(change, *(() if unit == "hour" else (WEEKDAY, DAY, *longer)))
    elif unit in _DAYS and amount:
        _days_go_by(change, int(amount) * _DAYS[unit])
    elif unit in _MONTHS and amount:
        _months_go_by(change, int(amount) * _MONTHS[unit])


def _days_go_by(change: Change, days: int) -> None:
    _turn(change, WEEKDAY, days)
    year, month, day = (_now(change, attribute) for attribute in (YEAR, MONTH, DAY))
    if abs(days) > 45:
        _forget(change, SEASON)
    if month is None or day is None or not 0 < day < 32 or abs(days) > 100_000:
        _turn(change, DAY, days)
        _forget(change, *(MONTH,) * (abs(days) > 14), *(YEAR,) * (abs(days) > 180))
        return
    # The calendar repeats every 400 years, and a story's year may be one that `date` has not.
    start = date(2000 + (1 if year is None else year % 400), month + 1, 1)
    then = start + timedelta(day - 1 + days)
    change.set(_WORLD, DAY, str(then.day))
    _turn(change, MONTH, then.month - start.month)
    _turn(change, YEAR, then.year - start.year)


def _months_go_by(change: Change, months: int) -> None:
    _forget(change, WEEKDAY, DAY)
    _turn(change, YEAR, ((_now(change, MONTH) or 0) + months) // 12)
    _turn(change, MONTH, months)
    if months % 3:
        _forget(change, SEASON)
    else:
        _turn(change, SEASON, months // 3)


class Clock:
    def __init__(self, told: tuple[Fact, ...] = ()) -> None:
        # What the story last said outright, which is the evidence for all that is reckoned from it.
        self.told = {fact.attribute: fact for fact in told}
        # The latest event of this page in which time went by.
        self.passing: Event | None = None

    def tell(self, change: Change, entity: Entity) -> None:
        event = change.event
        attribute = event.attribute or next((a for a in ROUNDS if _position(a, event.value) is not None), "")
        if not (attribute and event.value):
            return
        was, now = change.records.latest(_WORLD, attribute), _position(attribute, event.value)
        before = _now(change, attribute)
        if was and (agree(was.value, event.value) or (now is not None and now == before)):
            return
        counted = self.passing is not None and _same_sentence(self.passing, event)
        if was and now is not None and before is not None:
            ahead = (now - before) % len(ROUNDS[attribute]) if attribute in ROUNDS else now - before
            # Even one day can cross into the next month, season or year.
            wrong = attribute == WEEKDAY or (attribute in (MONTH, SEASON, YEAR) and ahead != 1)
            if (counted and wrong) or (attribute == YEAR and ahead < 0):
                instead = change.fact(_WORLD, attribute, event.value)
                change.refuse(self.told.get(attribute, was), instead, was.value if counted else "")
            elif attribute == HOUR and before >= ROUNDS[HOUR].index("dusk") and now <= 1 and not counted:
                _days_go_by(change, 1)
        if was and not counted and attribute in (YEAR, SEASON, MONTH, WEEKDAY):
            _forget(change, *(finer for finer in CLOCK[CLOCK.index(attribute) + 1 :]))
        change.set(_WORLD, attribute, event.value)

    def note(self, event: Event, entered: list[Fact]) -> None:
        if event.kind == "pass":
            self.passing = event if number(event.value) is not None else None
        else:
            told = (fact for fact in entered if fact.attribute in CLOCK and fact.value == event.value)
            self.told |= {fact.attribute: fact for fact in told if fact.entity == _WORLD}
