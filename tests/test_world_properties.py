"""The ledger under any run of events, and beside a naive model of the same world."""

import cProfile
from typing import get_args

from hypothesis import given, settings
from hypothesis import strategies as st

from story.cast import Cast
from story.event import Event, EventKind
from story.fact import CLOCK, Entity
from story.wording import objection, statement
from story.world import Snapshot, World

PEOPLE, THINGS, ROOMS = ("pia", "bo", "cy"), ("key", "box", "bag", "jar"), ("mill", "barn", "pond")
ATTRIBUTES = ("", "colour", "count", "age", "place", "holder", "inside", "life", "existence", "relation")
VALUES = (
    "",
    "red",
    "pia",
    "key",
    "3",
    "-2",
    "9" * 18,
    "dead",
    "gone",
    "no",
    "sister",
    "cousin",
    "friend",
    "enemy",
)
TIMES = ("Monday", "Friday", "May", "winter", "night", "dawn", "the key promise")


def any_events(randomness):
    """Drawn from few words, so that they often bear on each other."""
    pick = randomness.choice

    def anyone(*options):
        return pick(("", *options))

    return [
        Event(
            kind=pick(get_args(EventKind)),
            who=anyone(*PEOPLE),
            thing=anyone("", *THINGS[:2]),
            place=anyone("", "", "", "mill"),
            to=anyone(*PEOPLE),
            other=pick(
                [None, Entity(who=anyone(*PEOPLE)), Entity(who=anyone("", "bo"), thing=pick(THINGS[:2]))]
            ),
            attribute=pick((*ATTRIBUTES, *CLOCK, "can swim", "thread")),
            value=pick((*VALUES, *TIMES)),
            new=randomness.random() < 0.15,
            line=str(number),
            quote="…",
        )
        for number in range(120)
    ]


runs = st.randoms(use_true_random=True).map(any_events)


def answers(world):
    return (
        world.snapshot(),
        [(world.held_by(who), world.relations(who), world.about(Entity(who=who))) for who in PEOPLE],
        [world.place_of(world.thing(thing)) for thing in THINGS],
        (world.threads(), world.knowers(), world.rules(), world.clock()),
    )


@settings(max_examples=60)
@given(runs)
def test_a_refused_event_leaves_no_trace_and_every_refusal_has_words(events):
    world, without = World(), World()
    clashes = world.read("page", events)
    refused = {clash.event.line for clash in clashes}
    assert without.read("page", [event for event in events if event.line not in refused]) == []
    assert answers(without) == answers(world)
    assert all(objection(clash, Cast()).endswith(".") and statement(clash.fact, Cast()) for clash in clashes)


@settings(max_examples=60)
@given(runs)
def test_nothing_intended_is_refused_and_a_thing_is_in_one_place(events):
    world = World()
    assert world.read("page", events, intended={event.key for event in events}) == []
    placed = [fact.entity for fact in world.facts() if fact.attribute in ("place", "holder", "inside")]
    assert len(placed) == len(set(placed))


@settings(max_examples=60)
@given(runs)
def test_a_restored_snapshot_behaves_as_its_world_and_pins_hold(events):
    world = World()
    world.read("first", events[:60])
    pinned = list(world.facts())[::4]
    for fact in pinned:
        world.pin(fact)
    restored = World.restored(Snapshot.model_validate_json(world.snapshot().model_dump_json()))
    assert restored.read("second", events[60:]) == world.read("second", events[60:])
    assert (restored.changes, answers(restored)) == (world.changes, answers(world))
    assert all(map(world.holds, pinned))


class Naive:
    """Everything is on something: a thing on a person, in a thing or in a room, and a person in a room."""

    def __init__(self):
        self.on = dict.fromkeys((*PEOPLE, *THINGS), ROOMS[0])
        self.coins = dict.fromkeys(PEOPLE, 5)
        self.ended = set()

    def chain(self, name):
        return [name, *self.chain(self.on[name])] if name in self.on else [name]

    def allows(self, verb, who, to, thing, box, room, amount):
        another = self.on.get(thing) in set(PEOPLE) - self.ended - {who}
        return not {
            "move": {who} & self.ended,
            "take": {who, thing} & self.ended,
            "give": {who, to, thing} & self.ended or (another and self.on[thing] != to),
            "drop": {who, thing} & self.ended or another,
            "put": {who, thing, box} & self.ended or thing in self.chain(box),
            "destroy": {thing} & self.ended,
            "pay": {who, to} & self.ended or amount > self.coins[who],
        }.get(verb)

    def do(self, verb, who, to, thing, box, room, amount):
        if verb == "move":
            self.on[who] = room
        elif verb in ("take", "give", "drop", "put"):
            self.on[thing] = {"take": who, "give": to, "drop": self.on[who], "put": box}[verb]
        elif verb == "destroy":
            self.on |= {inner: self.chain(thing)[-1] for inner in self.on if self.on[inner] == thing}
            self.ended.add(thing)
            del self.on[thing]
        elif verb == "die":
            self.ended.add(who)
        elif verb == "trade places":
            self.on[who], self.on[to] = self.on[to], self.on[who]
        elif verb == "pay":
            self.coins[who], self.coins[to] = self.coins[who] - amount, self.coins[to] + amount
        else:
            self.coins[who] = self.coins[to]


def event_for(verb, who, to, thing, box, room, amount):
    fields = {
        "move": {"who": who, "value": room},
        "give": {"who": who, "thing": thing, "to": to},
        "put": {"who": who, "thing": thing, "other": Entity(thing=box)},
        "destroy": {"thing": thing},
        "die": {"who": who},
        "trade places": {"kind": "swap", "who": who, "attribute": "place", "other": Entity(who=to)},
        "pay": {"kind": "give", "who": who, "thing": "coin", "to": to, "value": str(amount)},
        "match": {"kind": "copy", "who": who, "thing": "coin", "attribute": "count", "other": Entity(who=to)},
    }.get(verb, {"who": who, "thing": thing})
    return Event(**{"kind": verb, **fields}, line="", quote="")


@given(st.randoms(use_true_random=True))
def test_the_ledger_agrees_with_a_naive_model(chance):
    world, naive = World(), Naive()
    start = [{"kind": "move", "who": who, "value": ROOMS[0]} for who in PEOPLE]
    start += [{"kind": "move", "thing": thing, "value": ROOMS[0]} for thing in THINGS]
    start += [{"kind": "take", "who": who, "thing": "coin", "value": "5"} for who in PEOPLE]
    world.read("", [Event(**fields, line="", quote="") for fields in start])
    verbs = ["move", "take", "give", "drop", "put", "pay", "match", "trade places"] * 6 + ["destroy", "die"]
    for page in range(60):
        step = (chance.choice(verbs), *chance.sample(PEOPLE, 2), *chance.sample(THINGS, 2))
        step += (chance.choice(ROOMS), chance.randint(1, 6))
        allowed = naive.allows(*step)
        assert (not world.read(str(page), [event_for(*step)])) == allowed
        if allowed:
            naive.do(*step)
        for thing in THINGS:
            assert world.place_of(Entity(thing=thing)) == (
                naive.chain(thing)[-1] if thing in naive.on else None
            )
        for who in PEOPLE:
            assert {held.thing for held in world.held_by(who)} == {t for t in THINGS if who in naive.chain(t)}
            assert world.place_of(Entity(who=who)) == naive.on[who]
            assert world.value(Entity(who=who, thing="coin"), "count") == str(naive.coins[who])


def test_a_page_takes_no_more_steps_in_a_longer_story():
    def page(number):
        thing, news = f"thing{number}", f"the secret of door{number}"
        fields = [
            {"kind": "take", "who": "pia", "thing": thing},
            {"kind": "add", "who": f"guest{number}", "thing": "hat", "attribute": "colour", "value": "red"},
            {"kind": "add", "who": "pia", "thing": "hat", "attribute": "colour", "value": f"shade{number}"},
            {"kind": "relate", "who": f"guest{number}", "to": "pia", "value": "friend"},
            {"kind": "move", "who": "pia", "value": f"room{number}"},
            {"kind": "drop", "who": "bo", "thing": f"pebble{number}"},
            *({"kind": kind, "who": "pia", "value": news} for kind in ("learn", "rule", "open", "resolve")),
        ]
        return [Event(**each, line=str(number), quote="") for each in fields]

    def calls_for(number):
        with cProfile.Profile() as profile:
            world.read(str(number), page(number))
        return sum(entry.callcount for entry in profile.getstats())

    world = World()
    calls = [calls_for(number) for number in range(300)]
    assert calls[-1] <= calls[40] * 1.1
