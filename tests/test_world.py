"""The ledger: what events do, and which it refuses."""

import pytest

from story.cast import Cast, Character
from story.event import Event
from story.fact import Entity, Fact
from story.wording import objection, statement
from story.world import World

CAST = Cast(Character(id=name.lower(), name=name) for name in ("Pia", "Bo", "Cy"))
PIA, BO, KEY, BOX = Entity(who="pia"), Entity(who="bo"), Entity(thing="key"), Entity(thing="box")


def told(*sentences):
    """A sentence is events like `give pia key to=bo`, with commas between. `-` is nobody."""
    for number, sentence in enumerate(sentences, 1):
        events = []
        for kind, *words in map(str.split, sentence.split(", ")):
            fields = dict(zip(("who", "thing"), (w.strip("-") for w in words if "=" not in w), strict=False))
            fields |= dict(word.replace("_", " ").split("=") for word in words if "=" in word)
            if other := fields.get("other"):
                fields["other"] = Entity(who=other) if CAST.get(other) else Entity(thing=other)
            events.append(Event(kind=kind, line=str(number), quote=sentence, **fields))
        yield str(number), events


def fold(*sentences, world=None, intended=()):
    """Each sentence is a page."""
    world = world or World()
    return world, [clash for page, events in told(*sentences) for clash in world.read(page, events, intended)]


def after(*sentences):
    world, clashes = fold(*sentences)
    assert clashes == []
    return world


def test_things_travel_with_their_holder_at_any_depth_and_stay_where_they_are_dropped():
    packed = ("put pia key other=purse", "put pia purse other=box", "take bo box", "move bo value=mill")
    assert after(*packed).place_of(KEY) == "mill"
    assert [held.thing for held in after(*packed).held_by("bo")] == ["box", "purse", "key"]
    left = after(*packed, "drop bo box", "move bo value=beach")
    assert (left.place_of(KEY), left.held_by("bo")) == ("mill", [])
    assert after(*packed, "destroy - purse", "move bo value=beach").place_of(KEY) == "mill"


@pytest.mark.parametrize(
    ("then", "place"),
    [
        (["describe bo attribute=place value=mill"], "mill"),
        (["move - box value=mill", "take bo box"], "mill"),
        (["move bo value=mill"], None),
        (["move bo", "describe bo attribute=place value=mill"], None),
    ],
)
def test_a_thing_is_where_its_dropper_turns_out_to_have_been(then, place):
    assert after("take bo key", "drop bo key", *then).place_of(KEY) == place


def test_another_apple_is_not_the_one_in_pias_hand():
    world = after(
        "take pia apple new=1, add - apple attribute=colour value=red new=1",
        "take bo apple new=1, add - apple attribute=colour value=green new=1",
        "give bo apple to=cy",
    )
    colours = {who.id: [world.value(held, "colour") for held in world.held_by(who.id)] for who in CAST}
    assert colours == {"pia": ["red"], "bo": [], "cy": ["green"]}


def test_numbers_are_added_given_copied_and_swapped():
    world = after(
        "describe pia coin attribute=count value=twelve",
        "take bo coin value=2",
        "give pia coin to=bo value=5",
        "copy cy coin attribute=count other=bo",
        "increase cy coin other=pia",
        "swap pia coin attribute=count other=cy",
        "increase bo coin value=-0.5",
    )
    assert [world.value(Entity(who=who.id, thing="coin"), "count") for who in CAST] == ["14", "6.5", "7"]


def test_a_relation_has_another_side_and_friends_can_fall_out():
    world = after(
        "relate pia to=bo value=big_sister", "relate cy to=bo value=friend", "relate bo to=cy value=enemy"
    )
    assert [statement(fact, CAST) for fact in world.relations("bo")] == [
        "Bo → Cy’s enemy",
        "Bo → Pia’s younger sibling",
    ]
    assert world.about(BO) == world.relations()


@pytest.mark.parametrize(
    ("relation", "inverse"),
    [("mum", "child"), ("stepson", "stepparent"), ("sister-in-law", "sibling-in-law"), ("pupil", "teacher")],
)
def test_inverses(relation, inverse):
    assert [fact.value for fact in after(f"relate pia to=bo value={relation}").relations("bo")] == [inverse]


def test_knowledge_and_rules_gather():
    world = after(
        "learn pia value=The_way",
        "learn bo value=the_way",
        "learn bo value=why",
        "rule value=A",
        "rule value=B",
    )
    knowers = {news: [fact.entity for fact in facts] for news, facts in world.knowers().items()}
    assert knowers == {"The way": [PIA, BO], "why": [BO]}
    assert [fact.value for fact in world.rules()] == ["A", "B"]


@pytest.mark.parametrize(
    ("opened", "resolved", "paid"),
    [
        (["find the harbour bell", "find the lost dog"], "found the bells", [True, False]),
        (["mend the red kite", "mend the red boat"], "mended the red kite", [True, False]),
        (["find the harbour bell"], "found a penny", [False]),
        (["Pia promised to mend the kite"], "found Pia", [False]),
        (["Pia promised to sing", "Pia promised to mend the kite"], "Pia promised", [False, True]),
        (["घंटी वापस लाना", "नदी पार करना"], "घंटी वापस आई", [True, False]),
        (["找到丢失的铃铛", "修好风筝"], "风筝修好了", [False, True]),
    ],
)
def test_a_pay_off_finds_its_thread_by_their_words(opened, resolved, paid):
    said = [f"open pia value={text}" for text in opened] + [f"resolve pia value={resolved}"]
    world = after(*(head + "=" + text.replace(" ", "_") for head, text in (s.split("=") for s in said)))
    assert [bool(thread.pay_off) for thread in world.threads()] == paid


@pytest.mark.parametrize(
    ("start", "passing", "then"),
    [
        ("weekday=Sunday day=4", "day=2", {"weekday": "Tuesday", "day": "6"}),
        ("weekday=Monday", "weeks=three", {"weekday": "Monday"}),
        ("year=1899 month=December day=31", "day=1", {"year": "1900", "month": "January", "day": "1"}),
        ("year=1904 month=February day=28", "hour=24", {"year": "1904", "month": "February", "day": "29"}),
        ("year=9 month=November weekday=Friday", "month=3", {"year": "10", "month": "February"}),
        ("year=9 season=winter", "year=2", {"year": "11", "season": "winter"}),
        ("season=spring", "season=2", {"season": "autumn"}),
        ("season=spring weekday=Monday", "day=", {"season": "spring"}),
        ("weekday=Monday time_of_day=noon", "hour=2", {"weekday": "Monday"}),
    ],
)
def test_the_clock_advances_and_forgets_what_it_cannot_reckon(start, passing, then):
    stated = ", ".join(f"time attribute={each.replace('=', ' value=')}" for each in start.split())
    clock = after(stated, f"pass attribute={passing.replace('=', ' value=')}").clock()
    assert {unit: fact.value for unit, fact in clock.items()} == then


MONDAY, A_DAY = "time attribute=weekday value=Monday", "pass attribute=day value=1"
IMPOSSIBLE = [
    (["die bo", "act bo"], "life", "Bo acts or speaks here, but died earlier."),
    (["die bo", "give pia key to=bo"], "life", "Bo is alive here, but died earlier."),
    (["destroy - key", "take pia key"], "possession", "This needs the key, which was gone by now."),
    (["destroy - box", "put pia key other=box"], "possession", "This needs the box, which was gone by now."),
    (["take bo key", "give pia key to=cy"], "possession", "Pia has the key here, but it was last with Bo."),
    (
        ["put pia purse other=box", "put pia key other=purse", "put pia box other=key"],
        "place",
        "The box would end up inside itself, since the purse is in the box.",
    ),
    (
        ["describe pia hair attribute=colour value=red", "describe pia hair attribute=colour value=black"],
        "appearance",
        "The colour of Pia’s hair is black here, but was red before.",
    ),
    (
        [
            "describe place=mill attribute=place value=valley",
            "describe place=mill attribute=place value=town",
        ],
        "place",
        "The mill is at the town here, but the mill was at the valley before.",
    ),
    (
        ["describe pia hen attribute=count value=3", "describe pia hen attribute=count value=5"],
        "count",
        "The count of Pia’s hen is 5 here, but was 3 before.",
    ),
    (
        ["describe pia hen attribute=count value=3", "give pia hen to=bo value=4"],
        "count",
        "This takes away more than there are: the count of Pia’s hen was 3.",
    ),
    (
        ["describe pia attribute=age value=9", "describe pia attribute=age value=7"],
        "count",
        "The age of Pia is 7 here, but was 9 before.",
    ),
    (
        ["relate pia to=bo value=sister", "relate bo to=pia value=cousin"],
        "kinship",
        "Bo is Pia’s cousin here, but Pia was Bo’s sister before.",
    ),
    (
        ["relate pia to=bo value=older_sister", "relate bo to=pia value=big_brother"],
        "kinship",
        "Bo is Pia’s big brother here, but Pia was Bo’s older sister before.",
    ),
    (
        ["describe pia attribute=can_swim value=no", "act pia attribute=can_swim"],
        "ability",
        "Here Pia can swim, but earlier Pia could not swim.",
    ),
    (
        [MONDAY, A_DAY, f"time attribute=weekday value=Friday, {A_DAY}"],
        "time",
        "It is Friday here, but it was Monday before, so by now it should be Wednesday.",
    ),
    (
        ["time attribute=year value=1920", "time attribute=year value=1912"],
        "time",
        "It is 1912 here, but it was already 1920 before.",
    ),
]


@pytest.mark.parametrize(("story", "about", "why"), IMPOSSIBLE)
def test_the_impossible_is_refused_with_its_reason_and_the_page_that_shows_it(story, about, why):
    [clash] = fold(*story)[1]
    assert (clash.about, objection(clash, CAST), clash.fact.page) == (about, why, "1")


@pytest.mark.parametrize(
    "story",
    [
        ["die bo", "act bo"],
        ["destroy - key", "take pia key"],
        ["describe pia attribute=can_swim value=no", "act pia attribute=can_swim"],
        ["relate pia to=bo value=sister", "relate bo to=pia value=cousin"],
        ["describe pia hair attribute=colour value=red", "describe pia hair attribute=colour value=black"],
    ],
)
def test_what_is_intended_enters_and_is_not_raised_again(story):
    [clash] = fold(*story)[1]
    world, clashes = fold(*story, story[-1], intended={clash.event.key})
    assert clashes == [] and not world.holds(clash.fact)


@pytest.mark.parametrize(
    "story",
    [
        ["take bo key", "take pia key"],
        ["take bo key", "die bo", "give pia key to=cy"],
        ["take bo key", "give pia key to=bo"],
        ["move - key value=mill", "move pia value=beach", "take pia key"],
        ["put bo other=boat", "take bo boat"],
        ["destroy - plum", "take bo plum new=1", "drop bo plum"],
        ["describe pia hat attribute=colour value=red", "describe bo hat attribute=colour value=blue"],
        ["describe pia hat attribute=colour value=Red", "describe pia hat attribute=colour value=dark_red"],
        ["describe pia hen attribute=count value=3", "describe pia hen attribute=count value=three"],
        [
            "describe pia hen attribute=count value=3",
            "give pia hen to=bo",
            "describe pia hen attribute=count value=2",
        ],
        ["describe pia egg attribute=count value=3", "destroy pia egg", "take pia egg"],
        ["describe pia attribute=age value=7", "describe pia attribute=age value=8"],
        ["relate pia to=bo value=mum", "relate bo to=pia value=son", "relate pia to=bo value=friend"],
        [MONDAY, "time attribute=weekday value=Friday"],
        [MONDAY, "pass attribute=day, time attribute=weekday value=Friday"],
        [
            f"{MONDAY}, time attribute=time_of_day value=night",
            "time attribute=time_of_day value=morning",
            f"{A_DAY}, time attribute=weekday value=Wednesday",
        ],
        ["time attribute=season value=winter", f"{A_DAY}, time attribute=season value=spring"],
    ],
)
def test_what_could_have_happened_unmentioned_is_not_refused(story):
    assert fold(*story)[1] == []


@pytest.mark.parametrize("event", ["take bo key", "drop pia key", "put pia key other=box", "destroy - key"])
def test_a_pin_guards_its_fact_against_any_event(event):
    world = after("take pia key")
    world.pin(world.changes[0])
    [clash] = fold("take pia key", "move pia value=mill", event, world=world)[1]
    assert objection(clash, CAST).startswith("You pinned “the key → with Pia”, but this ")
    assert world.held_by("pia") == [KEY]


def test_the_authors_own_facts_may_go_round_in_a_ring():
    ring = [
        Fact(entity=one, attribute="inside", value=two.thing, other=two, page="", quote="")
        for one, two in ((KEY, BOX), (BOX, KEY))
    ]
    assert World(ring).place_of(KEY) is None
    assert fold("take pia key", world=World(ring))[0].held_by("pia") == [KEY, BOX]
