"""The events that rules read from prose and scripts."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipelines.reading.events import events_by_rule, words
from pipelines.reading.lines import cut_into_lines
from pipelines.writing.page import own_page
from story.cast import NARRATOR, Cast, Character
from story.fact import Entity
from story.story import Story
from story.wording import statement
from story.world import World

CAST = Cast(
    [
        Character(id="pia", name="Pia", sex="female"),
        Character(id="bo", name="Bo", sex="male"),
        Character(id="tam", name="Tam"),
    ]
)
NAMES = {"pia": "Pia", "bo": "Bo", "tam": "Tam"}


def fold(*pages, form="book", cast=CAST):
    world, clashes = World(), []
    for number, text in enumerate(pages, 1):
        written = own_page(Story(id="s", title="S", form=form), text, "", cast, None)
        cast = cast.joined(written.newcomers)
        found = world.read(str(number), events_by_rule(written.revision.lines, cast))
        clashes += [(number, int(clash.fact.page)) for clash in found]
    return world, cast, clashes


def facts(*pages, **options):
    world, cast, _ = fold(*pages, **options)
    return {statement(fact, cast) for fact in world.facts()}


def values(text, attribute, thing=""):
    """For each of the cast, the attribute of them or of their thing."""
    world = fold(text)[0]
    found = {
        name: world.value(world.thing(thing, who) if thing else Entity(who=who), attribute)
        for who, name in NAMES.items()
    }
    return {name: value for name, value in found.items() if value}


def test_facts_follow_the_story():
    assert facts(
        "Pia found a red kite in the garden.",
        "Pia gave the kite to Bo. Bo ran to the beach. The jar was empty.",
        cast=Cast(),
    ) == {
        "the kite → red",
        "the kite → with Bo",
        "Pia → at the garden",
        "Bo → at the beach",
        "the jar → empty",
    }


@pytest.mark.parametrize(
    ("text", "places"),
    [
        ("Pia goes back up to the attic.", {"Pia": "attic"}),
        ("Pia and Bo walked into the engine room.", {"Pia": "engine room", "Bo": "engine room"}),
        ("Pia hugged Bo. They hurried to the mill.", {"Pia": "mill", "Bo": "mill"}),
        ("Pia went to the scriptorium. Tam followed Pia.", {"Pia": "scriptorium", "Tam": "scriptorium"}),
        ("Bo was in the barn. Pia went to where Bo was.", {"Pia": "barn", "Bo": "barn"}),
        ("Bo sat in the barn. Pia ran home. Pia and Bo traded places.", {"Pia": "barn", "Bo": "home"}),
        ("Pia splashed down to the pond. Bo called down to the cellar.", {"Pia": "pond"}),
        ("Off went Bo to the Emerald City.", {"Bo": "Emerald City"}),
        ('"Wait," said Tam, and made his way to the cellar.', {"Tam": "cellar"}),
        ("Bo, who was tired, led Pia into the kitchen.", {"Pia": "kitchen", "Bo": "kitchen"}),
        ("Pia hugged her father. Then he went to the station.", {}),
    ],
)
def test_where_people_go(text, places):
    assert values(text, "place") == places


@pytest.mark.parametrize(
    ("text", "holder", "place"),
    [
        ("Pia picks the key up.", "pia", "mill"),
        ("Pia got hold of the key and handed it to Bo.", "bo", "barn"),
        ("Carrying the key, Pia crept into the cellar.", "pia", "cellar"),
        ("Bo was given the key by Pia.", "bo", "barn"),
        ("Pia took the key and Bo took the map.", "pia", "mill"),
        ("The key was in Bo's pocket.", "bo", "barn"),
        ("Pia took the key. She let go of it. She went home.", None, "mill"),
        ("Pia hid the key in the box. Bo grabbed the box. He went to the quay.", None, "quay"),
        ("In the attic lay the key.", None, "attic"),
    ],
)
def test_where_things_go(text, holder, place):
    world = fold("Pia went to the mill. Bo went to the barn.", text)[0]
    key = world.thing("key")
    assert (world.value(key, "holder"), world.place_of(key)) == (holder, place)


@pytest.mark.parametrize(
    ("text", "pia", "bo"),
    [
        ("Pia found two more plums. She ate one.", "6", "12"),
        ("Pia gave Bo two of her plums.", "3", "14"),
        ("Pia won three plums from Bo.", "8", "9"),
        ("A stranger gave Pia another three plums.", "8", "12"),
        ("Two of Bo's plums went missing.", "5", "10"),
        ("Pia was left with two plums.", "2", "12"),
        ("Now Pia had as many plums as Bo.", "12", "12"),
        ("Pia swapped her plums for Bo's.", "12", "5"),
        ("Bo now had two hundred and six plums.", "5", "206"),
    ],
)
def test_counts_go_up_and_down(text, pia, bo):
    assert values(f"Pia had five plums. Bo had a dozen plums. {text}", "count", "plum") == {
        "Pia": pia,
        "Bo": bo,
    }


@pytest.mark.parametrize(
    ("text", "pia", "bo"),
    [
        ("Pia painted her boat bright orange.", "orange", "green"),
        ("Bo gave his boat a coat of blue paint.", "red", "blue"),
        ("Pia made her boat the same colour as Bo's.", "green", "green"),
        ("Pia's boat and Bo's boat swapped colours.", "green", "red"),
    ],
)
def test_colours_change(text, pia, bo):
    assert values(f"Pia had a red boat. Bo's boat was green. {text}", "colour", "boat") == {
        "Pia": pia,
        "Bo": bo,
    }


@pytest.mark.parametrize(
    ("text", "who", "attribute", "value"),
    [
        ("Pia was six years old. Pia turned seven.", "Pia", "age", "7"),
        ("Pia was a tall girl of nineteen.", "Pia", "age", "19"),
        ("Pia was a tall girl of nineteen.", "Pia", "height", "tall"),
        ("Bo couldn't read or write.", "Bo", "can write", "no"),
        ("Bo could not swim. At last he learned to swim.", "Bo", "can swim", "yes"),
        ("Bo didn't know how to ride.", "Bo", "can ride", "no"),
        ("Tam lived in a cave.", "Tam", "home", "cave"),
        ("Tam had been deaf from birth.", "Tam", "can hear", "no"),
        ("Tam had died in the spring.", "Tam", "life", "dead"),
        ("Pia wept at Tam's funeral.", "Tam", "life", "dead"),
        ("The boat belonged to the late Tam.", "Tam", "life", "dead"),
        ("A wolf killed Tam.", "Tam", "life", "dead"),
    ],
)
def test_what_lasts_of_people(text, who, attribute, value):
    assert values(text, attribute) == {who: value}


@pytest.mark.parametrize(
    ("text", "relation"),
    [
        ("Pia hugged her big brother Tam.", "Tam → Pia’s older brother"),
        ("Pia waved. Tam was her cousin.", "Tam → Pia’s cousin"),
        ("Tam, Bo's mum, sighed.", "Tam → Bo’s mother"),
        ("Bo had a sister called Tam.", "Tam → Bo’s sister"),
        ("Pia married Bo.", "Pia → Bo’s wife"),
    ],
)
def test_relations(text, relation):
    assert facts(text) == {relation}


@pytest.mark.parametrize(
    ("text", "known"),
    [
        ("Pia told Bo that the key was under the mat.", {"Bo": "the key was under the mat"}),
        ("When Pia found out that Bo had lied, she wept.", {"Pia": "Bo had lied"}),
        ("Bo told Pia and Tam about the cave.", {"Pia": "about the cave", "Tam": "about the cave"}),
        ("Pia never told Bo that the key was lost.", {}),
        ("When Pia heard that, she wept.", {}),
    ],
)
def test_who_learns_what(text, known):
    world = fold(text)[0]
    assert {NAMES[f.entity.who]: f.value for f in world.facts() if f.attribute == "knows"} == known


@pytest.mark.parametrize(
    "rule",
    [
        "No flame can burn within these walls.",
        "Only children may enter.",
        "Anyone who touches the stone turns to ice.",
        "It was forbidden to sing.",
    ],
)
def test_the_worlds_rules(rule):
    assert [fact.value for fact in fold(f"{rule} Nobody could answer.")[0].rules()] == [rule]


@pytest.mark.parametrize(
    ("text", "clock"),
    [
        ("It was Monday. The next morning it rained.", {"weekday": "Tuesday", "time of day": "morning"}),
        ("On Friday Bo sang. A week later he wept.", {"weekday": "Friday"}),
        ("Bo sailed on the third of May. Two days passed.", {"month": "May", "day": "5"}),
        ("In 1961 winter came early.", {"year": "1961", "season": "winter"}),
        ("Every Monday Bo sang. Last winter he had wept. He found a spring.", {}),
    ],
)
def test_the_clock(text, clock):
    assert {attribute: fact.value for attribute, fact in fold(text)[0].clock().items()} == clock


@pytest.mark.parametrize(
    ("opening", "thread", "pay_off"),
    [
        ("Pia promised to mend the kite.", "Pia promised to mend the kite", "Pia mended the kite."),
        ('"I\'ll come back, I promise," said Bo.', "Bo promised to come back", "Bo kept his promise."),
        ("Pia set out to find the dragon.", "Pia means to find the dragon", "At last Pia found the dragon."),
        ("Bo lost his boots.", "Where are the boots?", "Tam found the boots."),
        (
            "Nobody knew who had stolen the bell.",
            "Nobody knows who had stolen the bell",
            "Bo recovered the bell.",
        ),
    ],
)
def test_a_thread_stays_open_until_its_pay_off(opening, thread, pay_off):
    def threads(*pages):
        return [(each.opening.value, bool(each.pay_off)) for each in fold(*pages)[0].threads()]

    assert threads(opening, "Tam found the ladder.") == [(thread, False)]
    assert threads(opening, pay_off) == [(thread, True)]


def test_the_first_person_is_the_teller():
    text = "I went to the barn."
    told = Cast([Character(id="ana", name="Ana", aliases=("I",))])
    assert facts(text, cast=told) == {"Ana → at the barn"}
    assert fold(text, cast=Cast())[0].place_of(Entity(who=NARRATOR)) == "barn"


def test_a_script_is_read_by_its_directions_and_not_its_speeches():
    world, _, _ = fold(
        "INT. KITCHEN--NIGHT\n\n"
        "BO (picks up the key): I went to the mill. The gold is hidden in the well.\n"
        "PIA: We must find the map.\n"
        "[Pia goes into the cellar.]\n",
        form="drama",
    )
    assert [world.place_of(Entity(who=who)) for who in ("bo", "pia")] == ["kitchen", "cellar"]
    assert world.value(world.thing("key"), "holder") == "bo"
    assert world.clock()["time of day"].value == "night"
    assert [thread.opening.value for thread in world.threads()] == ["Pia means to find the map"]
    assert [(f.entity.who, f.value) for f in world.facts() if f.attribute == "knows"] == [
        ("pia", "Bo says “The gold is hidden in the well.”")
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Pia didn't take the key or go to the mill.",
        "Pia wanted to go to the beach and take the kite.",
        "If Pia goes to the mill, Bo takes the hat.",
        "Did Pia go to the mill?",
        "Bo said that Tam was dead. Tam was dead, Pia thought.",
        "According to Bo, Pia had four plums.",
        "Pia had been in the attic. Yesterday Bo held the key. Tam once had a red boat.",
        "Every day Pia walked to the mill and picked up the bucket.",
        "Pia thought of going to the mill. She remembered holding the key.",
        "Pia dreamed that she was a bird. She flew to the beach.",
        "Pia dreamed. Bo died. Tam went to the mill. Then Pia woke up.",
        "Pia went to the castle. Bo died. It had all been a dream.",
        "Pia took a breath, came to the point and lost her temper.",
        "Bo ran like a red kite. He was dead tired. Pia nearly died.",
        "Bo was dead on his feet.",
        "Pia was on her way home. Her hair was dark as night. Bo was blind for a moment.",
        "Tam was full of the thought of helping Bo's father.",
        "Bo planted trees, but many died.",
        "Bo's grandmother died. Tam was the son of a man who had died rich.",
        "Pia could not read the sign. She went to the window. The sky was blue.",
    ],
)
def test_what_is_no_event(text):
    assert facts(text) == set()


def test_in_a_large_cast_the_witch_who_dies_may_be_another():
    witch = Character(id="witch", name="Witch")
    crowd = [Character(id=name, name=name) for name in ["Al", "Bea", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]]
    assert facts("The Witch was dead.", cast=Cast([witch])) == {"Witch → dead"}
    assert facts("The Witch was dead.", cast=Cast([witch, *crowd])) == set()


def test_a_dream_ends_on_waking():
    assert values("Pia dreamed. Bo went to the mill. Pia woke and ran to the kitchen.", "place") == {
        "Pia": "kitchen"
    }


def test_each_event_quotes_its_own_sentence():
    lines = cut_into_lines("NARRATOR: Bo went to the mill. Pia took the key.\nBO: Hello.", "drama", CAST)
    quotes = {event.kind: event.quote for event in events_by_rule(lines, CAST)}
    assert (quotes["move"], quotes["take"]) == ("Bo went to the mill.", "Pia took the key.")


@pytest.mark.parametrize(
    "pages",
    [
        ("Bo died in the winter.", '"Hello," said Bo.'),
        ("Old Tam was dead.", "Old Tam opened the door."),
        ("Bo ate the last plum.", "Pia picked up the plum."),
        ("Bo threw the letter into the fire.", "Bo read the letter."),
        ("Pia's wand shattered.", "Pia tapped the door with her wand."),
        ("Mara's eyes were green.", "Mara closed her brown eyes."),
        ("Mara was a girl with long red hair.", "Mara brushed her black curls."),
        ("Bo had a scar on his left cheek.", "Bo rubbed the scar on his right cheek."),
        ("Pia had a red kite.", "The blue kite flew away."),
        ("Pia carried her wooden sword.", "Pia raised her iron sword."),
        ("Pia gave the key to Bo.", "Pia dropped the key."),
        ("The farm had four gates.", "Bo shut all six of the gates."),
        ("Pia hugged her brother Tam.", "Tam was Pia's cousin."),
        ("Kiri could not fly.", "Kiri flew to the top of the tree."),
        ("It was Monday.", "The next day, on Friday, it rained."),
    ],
)
def test_contradictions(pages):
    assert set(fold(*pages, cast=Cast())[2]) == {(2, 1)}


@pytest.mark.parametrize(
    "pages",
    [
        ("Bo nearly died of fright.", "Bo ran home."),
        ("Pia dreamed that Bo died.", "Bo ran home."),
        ('"Bo is dead," said Pia.', "Bo ran home."),
        ("Bo died in the winter.", "Pia missed Bo. Bo had loved the snow."),
        ("Bo ate the last plum.", "Pia picked another plum."),
        ("Pia wore her red hat.", "Bo wore his blue hat."),
        ("Pia wore her red hat.", "Pia put on her new blue hat."),
        ("Pia had a red kite.", "Pia painted the kite blue.", "The blue kite flew."),
        ("Pia had green eyes.", "Pia rubbed her red eyes."),
        ("Pia had long hair.", "Pia cut her hair.", "Pia brushed her short hair."),
        ("The sky was blue.", "The sky was grey."),
    ],
)
def test_what_only_looks_like_a_contradiction(pages):
    assert fold(*pages, cast=Cast())[2] == []


SAID = """
    Pia Bo Bo's Tam she he her his it they them I my and but who which not couldn't was had is could to went
    took gave put lost told promised dreamed died swapped painted found carrying let go of as many same key
    keys hair scar left red two 1961 hundred more brother called mill Monday morning next later dream all both
    pair dead colour , , . ? ; " ( ) [ ] ' -- _ BO: INT. ² 🍐
"""
VOCABULARY = sorted(
    {*SAID.split(), *words.listed("preposition"), *words.listed("link"), *words.listed("opener")}
)
texts = st.lists(st.sampled_from([*VOCABULARY, "\n"]), max_size=40).map(" ".join) | st.text(max_size=60)


@settings(max_examples=400, deadline=None, derandomize=True)
@given(texts, st.sampled_from(["book", "drama"]))
def test_any_text_is_read_and_each_quote_is_in_its_line(text, form):
    lines = [
        line.but(speaker="bo") if line.kind == "dialogue" else line
        for line in cut_into_lines(text, form, CAST)
    ]
    events, by_id = events_by_rule(lines, CAST), {line.id: line.text for line in lines}
    assert all(event.quote and event.quote in by_id[event.line] for event in events)
    assert {event.who for event in events} <= {"", NARRATOR, *NAMES}


@pytest.mark.parametrize(
    ("label", "clashes"), [("(V.O., ON TAPE)", []), ("(in a letter)", []), ("(reading a letter)", [(2, 1)])]
)
def test_the_dead_may_be_heard_on_tape(label, clashes):
    assert fold("NARRATOR: Tam died.", f"TAM {label}: Hello, Bo.", form="drama")[2] == clashes


@pytest.mark.parametrize(
    "said", ["I promise I will find the bell, uncle.", "I will find the bell, I promise."]
)
def test_a_promise_leaves_out_its_asides(said):
    assert facts(f"PIA: {said}", form="drama") == {"open thread: Pia promised to find the bell"}
