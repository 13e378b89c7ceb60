"""A capable writer reads a page's events, and code checks each proposal against its sentence."""

import json
import re
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scripted import calls, library, reply_for, story_of
from servers import Hub, chat_server, free_port, serving

from pipelines.bundled import asset
from pipelines.models.contracts import Reply
from pipelines.writing.asking import parse
from pipelines.writing.events import deeds, facts
from pipelines.writing.events.piece import pieces
from pipelines.writing.prompts import conversation
from story.cast import Cast, Character
from story.fact import Entity
from story.page import Line, Revision
from story.plan import Part, Plan
from story.story import Story
from story.wording import statement
from story.world import World
from studio.api import Studio
from studio.library.job_rows import Order

CAST = Cast([Character(id="wren", name="Wren", sex="female"), Character(id="otto", name="Otto", sex="male")])
DEED = {"sentence": 1, "who": "Wren", "thing": "", "number": "", "new": False, "to": ""}
TRAIT = {"sentence": 1, "who": "Wren", "thing": "", "how": "is"}


def page(*texts, language="en", form="book"):
    """`Otto says: …` is a line of dialogue."""
    lines = [
        Line(kind="dialogue", speaker=said[1].lower(), text=said[2])
        if (said := re.fullmatch(r"(\w+) says: (.*)", text))
        else Line(text=text + " ")
        for text in texts
    ]
    plan = Plan(parts=[Part(character=who.id) for who in CAST])
    return pieces(
        Story(id="s", title="S", language=language, form=form), CAST, Revision(lines=lines, plan=plan)
    )


def accepted(piece, **lists):
    """Whatever is not given is empty, and the reply must fit its schema as a real one does."""
    told, stated = (
        reply_for(schema, "") | {name: lists[name] for name in schema["properties"] if name in lists}
        for schema in (deeds.schema(piece), facts.schema(piece))
    )
    for answer, schema in ((told, deeds.schema(piece)), (stated, facts.schema(piece))):
        assert parse(Reply(json.dumps(answer), True), schema)[1] is None
    return [*deeds.checked(piece, told), *facts.checked(piece, stated, told["unreal"])]


def learnt(piece, **lists):
    world = World()
    assert world.read("1", accepted(piece, **lists)) == []
    return {statement(fact, CAST) for fact in world.changes}


@pytest.mark.parametrize("prompt", ["events", "facts"])
@pytest.mark.parametrize(("number", "language"), [(0, "en"), (1, "en"), (2, "es")])
def test_the_prompts_examples_are_shown_as_a_page_is_and_pass_every_check(prompt, number, language):
    example = asset(f"prompts/{prompt}.yaml")["examples"][number]
    before = re.findall(r"^Before: (.*)", example["ask"], re.M)
    texts = re.findall(r"^\d+\. (.*)", example["ask"], re.M)
    piece = page(*["Rain fell."] * 9 * len(before), *before, *texts, language=language)[-1]
    shown = conversation(prompt, piece=piece, language="English")[-1].text.splitlines()
    assert shown[-len(texts) :] == example["ask"].splitlines()[-len(texts) :]
    entries = [entry for name, each in example["reply"].items() if name != "unreal" for entry in each]
    assert len(accepted(piece, **example["reply"])) == len(entries)
    schema = {"events": deeds, "facts": facts}[prompt].schema(piece)["properties"]
    # A model copies the order of an example's fields, and is held to the schema's.
    assert list(example["reply"]) == list(schema)
    for name in set(schema) - {"unreal"}:
        assert all(list(entry) == schema[name]["items"]["required"] for entry in example["reply"][name])


@pytest.mark.parametrize(
    ("text", "entries", "expected"),
    [
        ("She made off with the oars.", [{"does": "takes", "thing": "the oars"}], {"the oar → with Wren"}),
        (
            "Wren netted a dozen eels.",
            [{"does": "takes", "thing": "eel", "number": "12"}],
            {"Wren’s eel → count: 12"},
        ),
        ("At last Wren saw Port Ellen.", [{"does": "is in", "to": "Port Ellen"}], {"Wren → at Port Ellen"}),
        (
            "I bagged the key.",
            [{"does": "takes", "thing": "key", "who": "I"}],
            {"the key → with the narrator"},
        ),
        ("Wren never woke again.", [{"does": "dies"}], {"Wren → dead"}),
        (
            "Wren lodged the deed in the safe.",
            [{"does": "puts in", "thing": "deed", "to": "safe"}],
            {"the deed → in the safe"},
        ),
        (
            "Otto stood in the mill, and Wren came to him.",
            [{"does": "is in", "who": "Otto", "to": "mill"}, {"does": "goes to", "to": "Otto"}],
            {"Otto → at the mill", "Wren → at the mill"},
        ),
        # What follows is not in its sentence.
        ("Wren took the key.", [{"does": "takes", "thing": "sword"}], set()),
        ("Wren took the key.", [{"does": "takes", "thing": "key", "who": "Otto"}], set()),
        ("Wren took two keys.", [{"does": "takes", "thing": "key", "number": "5"}], set()),
        ("Wren took a breath.", [{"does": "takes", "thing": "breath"}], set()),
        ("Wren did not take the key.", [{"does": "takes", "thing": "key"}], set()),
        ("Wren dreamed of the harbour.", [{"does": "goes to", "to": "harbour"}], set()),
        ("Wren nearly died.", [{"does": "dies"}], set()),
        ("Wren's goldfish died.", [{"does": "dies"}], set()),
        ("She died in the spring.", [{"does": "dies"}], set()),
    ],
)
def test_a_deed_counts_only_if_its_sentence_tells_it(text, entries, expected):
    [piece] = page(text)
    assert learnt(piece, events=[DEED | entry for entry in entries]) == expected


@pytest.mark.parametrize(
    ("text", "entry", "expected"),
    [
        ("Wren's eyes were the colour of moss.", ("eye", "moss", "colour", "green"), {"Wren’s eyes → green"}),
        ("Wren could not read.", ("", "read", "can read", "no"), {"Wren → cannot read"}),
        ("Wren was nine.", ("", "nine", "age", "9"), {"Wren → age: 9"}),
        ("Wren's hat was blue.", ("hat", "blue", "color", "red"), set()),
        ("Wren's hat was old.", ("hat", "blue", "colour", "blue"), set()),
        ("Wren was nine.", ("", "nine", "age", "10"), set()),
        ("Wren wished for a blue hat.", ("hat", "blue", "colour", "blue"), set()),
        ("Wren was dead tired.", ("", "dead", "life", "dead"), set()),
    ],
)
def test_a_trait_counts_only_if_its_sentence_states_it(text, entry, expected):
    [piece] = page(text)
    fields = dict(zip(("thing", "word", "trait", "value"), entry, strict=True))
    assert learnt(piece, traits=[TRAIT | fields]) == expected


def test_speech_can_only_be_heard_or_promise_and_in_a_script_lay_down_a_rule():
    said = ("Otto says: No lamp burns on the marsh, and I will find out why.", "The wind rose.")
    [prose], [script] = page(*said), page(*said, form="drama")
    heard = {
        "learned": [
            {"sentence": 1, "who": who, "news": "no lamp burns on the marsh"} for who in ("Otto", "Wren")
        ],
        "threads": [{"sentence": 1, "who": "Otto", "does": "opens", "goal": "why no lamp burns"}],
    }
    assert learnt(prose, **heard) == {
        "Wren → knows: no lamp burns on the marsh",
        "open thread: why no lamp burns",
    }
    assert learnt(script, rules=[{"sentence": 1, "rule": "No lamp burns on the marsh."}])
    assert not learnt(script, rules=[{"sentence": 1, "rule": "Dragons sleep all winter."}])
    lists = deeds.schema(prose)["properties"] | facts.schema(prose)["properties"]
    for name in ("events", "alive", "traits", "relations", "times", "rules"):
        assert lists[name]["items"]["properties"]["sentence"]["enum"] == [2]


def test_what_the_writer_calls_unreal_is_no_fact_in_any_language():
    [piece] = page("Wren soñó que iba al molino.", language="es")
    going = [DEED | {"does": "goes to", "to": "molino"}]
    assert learnt(piece, events=going) and not learnt(piece, events=going, unreal=[1])


@given(
    st.lists(
        st.sampled_from(["Wren ran.", "她跑了。", "वह दौड़ी।", "on and on " * 150 + "it went."]), max_size=40
    )
)
def test_a_long_page_is_read_whole_in_small_pieces(texts):
    parts = page(*texts)
    read = [sentence.text for piece in parts for sentence in piece.sentences.values()]
    assert " ".join(read).split() == " ".join(texts).split()
    assert all(sum(len(each.text) for each in piece.sentences.values()) <= 1200 for piece in parts)
    assert all(piece.before[-1] is list(last.sentences.values())[-1] for last, piece in pairwise(parts))


def read(studio, *pages, **options):
    story = story_of(studio, *pages, **options)
    assert studio.jobs.run(story, Order(parts=("events",)), lambda _: None) == []
    return studio.open(story)


@pytest.fixture
def answering(home, monkeypatch):
    """A studio whose writer adds, to an empty reply, the lists given for the last words that it is shown."""
    replies = {}

    def script(request, good):
        asked = request["messages"][-1]["content"]
        lists = next((lists for ending, lists in replies.items() if asked.endswith(ending)), {})
        return json.dumps({name: lists.get(name, empty) for name, empty in json.loads(good).items()}), "stop"

    with chat_server(script) as server:
        monkeypatch.setenv("NEXTLEAF_SERVER_URL", server.url)
        with Studio(home, "quick") as studio:
            yield studio, replies, server


def test_the_authors_pages_are_read_in_any_language(answering):
    studio, replies, _ = answering
    colour = TRAIT | {"who": "nobody", "thing": "पतंग", "trait": "colour"}
    replies["उड़ी।"] = {"traits": [colour | {"word": "लाल", "value": "red"}]}
    replies["गिरी।"] = {"traits": [colour | {"word": "नीली", "value": "blue"}]}
    book = read(studio, "लाल पतंग उड़ी।", "वही नीली पतंग गिरी।", language="hi")
    [clash] = book[1].effects.clashes
    assert (clash.about, clash.fact.quote, clash.event.value) == ("appearance", "लाल पतंग उड़ी।", "blue")
    assert book[0].reading.reader not in ("rules", None)


def test_what_both_the_writer_and_the_rules_read_happens_once(answering):
    studio, replies, _ = answering
    more = DEED | {"does": "takes", "thing": "coin"}
    replies["coins."] = {
        "events": [more | {"sentence": 2, "number": "3"}, more | {"sentence": 3, "number": "4"}]
    }
    found = TRAIT | {"sentence": 3, "thing": "coin", "word": "four", "trait": "count", "how": "becomes"}
    replies["coins."]["traits"] = [found | {"value": "4"}]
    book = read(studio, "Wren had two coins. Wren found three coins. Wren wheedled herself four coins.")
    coins = Entity(who=book.cast.named("Wren").id, thing="coin")
    assert book.world_before(1).value(coins, "count") == "9"


def test_the_dead_may_act_in_a_figure_of_speech(answering):
    studio, replies, _ = answering
    pages = ("Old Costel died in February.", "Costel grumbled from every page.")
    assert read(studio, *pages)[1].effects.clashes
    replies["page."] = {"unreal": [1]}
    assert not read(studio, *pages, title="Again")[1].effects.clashes


@pytest.mark.parametrize("sure", ["yes", "no"])
def test_a_death_is_asked_about_twice(answering, sure):
    studio, replies, _ = answering
    replies |= {"again.": {"events": [DEED | {"does": "dies"}]}, "Is Wren dead?": {"dead": sure}}
    reading = read(studio, "Wren lay down, and never opened her eyes again.", premise="A girl called Wren.")[
        0
    ].reading
    assert reading.reader != "rules"
    assert any(event.kind == "die" for event in reading.events) == (sure == "yes")


def test_rules_read_what_a_failing_writer_cannot(answering):
    studio, _, server = answering
    server.script = lambda *_: ("Sure! Here you are.", "stop")
    reading = read(studio, "Wren took the key.")[0].reading
    assert (reading.reader, [event.thing for event in reading.events if event.thing]) == ("rules", ["key"])
    assert read(studio, "Wren tomó la llave.", language="es", title="Llave")[0].reading.reader is None


def test_rules_read_when_the_server_is_down(home, monkeypatch):
    monkeypatch.setenv("NEXTLEAF_SERVER_URL", f"http://127.0.0.1:{free_port()}/v1")
    with Studio(home, "quick") as studio:
        assert read(studio, "Wren took the key.")[0].reading.reader == "rules"


def test_no_writer_is_loaded_for_a_page_with_nothing_to_read_and_a_small_one_never(studio, home, tmp_path):
    assert read(studio, "SFX: Thunder.", "* * *", form="drama")[0].reading.reader == "rules"
    small = library(
        tmp_path / "small", {"wren": {"like": "parrot", "capable": False}}, writer=["wren", "parrot"]
    )
    with Studio(small, "quick") as other:
        assert read(other, "Wren took the key.")[0].reading.reader == "rules"
    assert calls(home, "parrot") == calls(small, "parrot") == calls(small, "wren") == []


def test_a_writer_is_downloaded_to_read_only_what_rules_cannot(home, tmp_path, monkeypatch):
    library(home, {"far": {"like": "parrot", "hub": "someone/model"}}, writer=["far"])
    with serving(Hub, mode="serve") as hub:
        monkeypatch.setenv("HF_ENDPOINT", hub.url)
        monkeypatch.setenv("HF_HOME", str(tmp_path / "hub"))
        for name in ("HF_HUB_CACHE", "HF_ASSETS_CACHE", "HF_TOKEN"):
            monkeypatch.delenv(name, raising=False)
        with Studio(home, "quick") as studio:
            assert (read(studio, "Wren ran.")[0].reading.reader, hub.requests) == ("rules", [])
            assert read(studio, "Wren corrió.", language="es", title="Otra")[0].reading.reader == "far"
            assert read(studio, "Wren ran.", title="Later")[0].reading.reader == "far"
