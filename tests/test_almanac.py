"""The world as of a page, and facts in the author's words, through the command line."""

import pytest
from command_line import command_line
from scripted import story_of

from pipelines.reading.events import events_by_rule
from story.errors import NextleafError
from story.event import Reading
from story.fact import Entity
from studio.almanac import Almanac
from studio.ui import views
from studio.ui.commands import Commands

PAGES = (
    "Pia had green eyes. Bo was Pia's brother. Pia went to the mill. It was Monday.",
    "Tam gave Pia a key. Pia promised to find the lost bell. No flame can burn in the marsh.",
    "Tam told Bo that the bell was under the bridge. Bo had three coins.",
    "Tam died. Bo went to the bridge. Pia went to the barn. Pia went to the market.",
)


@pytest.fixture
def story(studio):
    story = story_of(studio, *PAGES)
    studio.edit(story).start_episode(studio.open(story)[2].id)
    for sheet in studio.open(story):
        events = events_by_rule(sheet.revision.lines, sheet.cast)
        studio.library.pages.set_reading(sheet.revision.id, Reading(events=events))
    return story


@pytest.fixture
def run(home, story):
    return command_line(home, story)


def card(world, name):
    (entry,) = (entry for entry in world["cast"] if entry["name"] == name)
    return [(fact["label"], fact["text"], fact["page"]) for fact in entry["facts"]]


def test_the_world_is_as_of_the_page_asked_for(run):
    first, last = run("world", "--page", 1, "--json"), run("world", "--json")
    assert card(first, "Pia") == [
        ("Where", "at the mill", 1),
        ("Looks", "eyes: green", 1),
        ("Relations", "brother: Bo", 1),
    ]
    assert card(last, "Pia")[:2] == [("Where", "at the market", 4), ("Holds", "the key", 2)]
    assert [[who["name"] for who in world["cast"] if not who["alive"]] for world in (first, last)] == [
        [],
        ["Tam"],
    ]
    assert [(thing["name"], thing["place"]) for thing in last["things"]] == [("the key", "market")]
    assert (first["threads"], last["clock"], last["episode"]) == ([], {"weekday": "Monday"}, "Episode 2")
    assert "  Where: at the mill  [page 1] “Pia went to the mill.”" in run("world", "--page", 3).splitlines()


def test_every_fact_that_stands_is_somewhere(studio, story, run):
    for sentence in ("The mill was red.", "The key was gold.", "The farm had four gates.", "Hm, yes."):
        run("fact", "add", sentence)
    almanac = Almanac(studio.open(story))
    shown = {row.fact for entries in almanac.sections().values() for entry in entries for row in entry.rows}
    assert shown == set(almanac.world.facts())


def test_the_filter_keeps_only_what_has_its_words(run):
    world = run("world", "--filter", "BO bell", "--json")
    assert [who["name"] for who in world["cast"]] == ["Bo"]
    assert card(world, "Bo") == [("Knows", "the bell was under the bridge", 3)]
    assert (len(world["knowledge"]), world["things"], world["threads"]) == (1, [], [])
    run("fact", "add", "the boat", "--as", "holder", "--who", "Tam")
    assert [len(run("world", "--filter", words, "--json")["things"]) for words in ("boa", "oat", "Bo")] == [
        1,
        0,
        0,
    ]


def test_a_thread_ages_until_it_is_closed(run):
    def age(*options):
        (thread,) = run("world", *options, "--json")["threads"]
        return thread["open"], thread["pages"], thread["episodes"], thread["note"]

    assert age() == (True, 2, 1, "open for 2 pages, 1 episode")
    run("fact", "close", "lost bell", "--page", 3)
    assert age() == (False, 1, 1, "paid off after 1 page, 1 episode")
    assert age("--page", 2) == (True, 0, 0, "open for 0 pages")


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["Bo has blue eyes."], "Bo’s eyes → blue"),
        (["Pia has brown eyes"], "Pia’s eyes → brown"),
        (["Pia is Tam's niece."], "Pia → Tam’s niece"),
        (["Bo is dead."], "Bo → dead"),
        (["Tam is alive."], "Tam → alive"),
        (["Pia knows that Tam lied."], "Pia → knows: Tam lied"),
        (["Bo would rather not."], "Bo → Bo would rather not."),
        (["The Key", "--as", "holder", "--who", "bo"], "the key → with Bo"),
        (["the attic", "--as", "place", "--who", "Pia"], "Pia → at the attic"),
        (["Alive", "--as", "life", "--who", "Tam"], "Tam → alive"),
        (["a rival", "--as", "relation", "--who", "Bo", "--of", "Tam"], "Bo → Tam’s rival"),
        (["Tam lied", "--as", "knows", "--who", "Pia"], "Pia → knows: Tam lied"),
        (["Ghosts never lie.", "--as", "rule", "--page", 0], "Ghosts never lie."),
        (["Who rang?", "--as", "thread"], "open thread: Who rang?"),
    ],
)
def test_a_fact_is_added_in_plain_words(run, arguments, says):
    assert [fact["says"] for fact in run("fact", "add", *arguments, "--json")["came"]] == [says]


@pytest.mark.parametrize("page", [0, 4])
def test_all_that_a_sentence_says_is_one_change(studio, story, run, page):
    before = run("world", "--json")
    came = run("fact", "add", "Bo is six years old and has red hair", "--page", page, "--json")["came"]
    assert [fact["says"] for fact in came] == ["Bo → age: 6", "Bo’s hair → red"]
    assert run("fact", "remove", "Bo's hair", "--json") == {"went": came[1:], "came": []}
    studio.undo(story)
    studio.undo(story)
    assert run("world", "--json") == before


@pytest.mark.parametrize("words", ["Bo has grey eyes because of a curse", "Bo adores jam and has grey eyes"])
def test_the_part_of_a_sentence_that_is_not_understood_is_not_lost(run, words):
    assert {fact["value"] for fact in run("fact", "add", words, "--json")["came"]} == {"grey", words}


@pytest.mark.parametrize(("words", "value"), [("Bo coins", "3"), ("Pia eye", "green"), ("Tam died", "dead")])
def test_a_fact_is_named_loosely_or_by_its_sentence(run, words, value):
    assert [fact["value"] for fact in run("fact", "remove", words, "--json")["went"]] == [value]


def test_a_fact_is_found_by_its_words(run):
    assert (
        run("fact", "pin", "pia's eyes").splitlines()[1].startswith("+ Pia’s eyes → green  [page 1, pinned]")
    )
    (came,) = run("fact", "correct", "eyes green", "grey", "--json")["came"]
    assert (came["says"], came["quote"], came["pinned"]) == ("Pia’s eyes → grey", "Pia had green eyes.", True)
    assert run("fact", "remove", came["key"], "--json") == {"went": [came], "came": []}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["world", "--page", 5], "no page 5"),
        (["fact", "remove", "Bo"], r"facts have those words.*Bo → at the bridge \(\w{16}\)"),
        (["fact", "pin", "unicorn"], "No fact has"),
        (["fact", "pin", " "], "No fact has"),
        (["fact", "close", "eyes"], "no open thread"),
        (["fact", "add", " "], "fact is empty"),
        (["fact", "add", "x" * 1001], "1,000"),
        (["fact", "add", "Pia has green eyes."], "so already"),
        (["fact", "add", "it rained", "--as", "knows"], "Say whom"),
        (["fact", "add", "it rained", "--as", "knows", "--who", "Zed"], "Nobody in the cast"),
        (["fact", "add", "poorly", "--as", "life", "--who", "Bo"], "alive or dead"),
        (["fact", "correct", "Tam dead", "asleep"], "alive or dead"),
        (["fact", "add", "the mill", "--who", "Bo"], "Put the name in it"),
        (["mark", 0, "dream"], "no page 0"),
        (["accept", "--episodes", 3], "no episode 3"),
        (["intend", "abc"], "No finding has"),
    ],
)
def test_a_mistake_names_its_cause_and_changes_nothing(studio, story, run, arguments, cause):
    before = studio.library.stories.touched()
    with pytest.raises(NextleafError, match=cause):
        run(*arguments)
    assert studio.library.stories.touched() == before


def test_changes_are_how_the_page_leaves_things(studio, story):
    changes = views.look(studio, story, None, None)["view"]["page"]["changes"]
    assert [fact["says"] for fact in changes] == ["Tam → dead", "Bo → at the bridge", "Pia → at the market"]


def test_the_desk_gets_a_window_of_the_world_and_of_a_history(studio, story):
    desk = Commands(studio)
    world = desk.world(story, 99, "", "cast", 2)
    assert (world["page"], world["counts"]["cast"], len(world["entries"])) == (4, 3, 2)
    history = desk.history(story, Entity(who=world["entries"][0]["id"]), 2)
    assert (history["earlier"], [facts[0]["page"] for facts in history["pages"]]) == (1, [2, 4])


def test_no_idea_brings_back_the_dead(studio, story):
    ideas = " ".join(views.look(studio, story, None, None)["view"]["ideas"])
    assert ("Tam" in ideas, "Bo" in ideas) == (False, True)


def test_with_no_cast_a_fact_about_someone_says_what_to_do(studio, home):
    with pytest.raises(NextleafError, match="Write a page that names them"):
        command_line(home, story_of(studio))("fact", "add", "the mill", "--as", "place")
