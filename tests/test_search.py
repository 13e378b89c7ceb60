"""Search, and the map's commands on the command line."""

import json
import tempfile

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st
from scripted import story_of, texts
from test_ripple import BLUE, BOOTS, edit, read

from story.errors import NextleafError
from studio.api import Studio
from studio.cli import nextleaf
from studio.health import report

PAGES = (
    "“It’s at the Cafe\u0301\nNoël,” said Bo. Pia thought about the STRAẞE…",
    "Søren wore yellow boots (50% off) [a-z]+ \\d.",
    "小狐狸找到了钥匙。がっこう かっこう Ёлка ΟΔΌΣ שָׁלוֹם किताब",
)


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("\"it's at  the cafe noel", ["“It’s at the Café Noël"]),
        ("CAFÉ", ["Café"]),
        ("strasse...", ["STRAẞE…"]),
        ("soren", ["Søren"]),
        ("(50%", ["(50%"]),
        ("[a-z]+ \\d", ["[a-z]+ \\d"]),
        (".*", []),
        ("' OR 1=1 --", []),
        ("钥匙", ["钥匙"]),
        ("かっこう", ["かっこう"]),
        ("елка οδος", ["Ёлка ΟΔΌΣ"]),
        ("שלום", ["שָׁלוֹם"]),
        ("कताब", []),
        ("bo", ["Bo", "bo", "bo"]),
        ("  ", []),
    ],
)
def test_a_query_is_only_text_however_it_is_typed(studio, query, found):
    hits = studio.search(story_of(studio, *PAGES), query).hits
    assert [hit.match for hit in hits if hit.kind == "words"] == found


def test_speakers_and_facts_are_found_on_the_current_branch_only(studio):
    story = read(studio, story_of(studio, *BOOTS))
    (said,) = (hit for hit in studio.search(story, "BO").hits if hit.kind == "speaker")
    assert (said.number, said.match, said.after) == (4, "Bo", ': "I like your yellow boots,"')
    assert said.line == studio.open(story)[3].revision.lines[1].id
    counts, hits = studio.search(story, "green", most=1)
    assert counts == {"words": 2, "speaker": 0, "fact": 1}
    assert [(hit.kind, hit.number) for hit in hits] == [("words", 6), ("fact", 6)]
    studio.branch(story, studio.open(story)[4].id)
    assert studio.search(story, "green").hits == []
    with pytest.raises(NextleafError, match="Shorten it"):
        studio.search(story, "a" * 5000)


@settings(max_examples=25)
@given(st.text("aeÉßﬁİøñ한がя’“—…( \n", min_size=1, max_size=40).filter(str.strip), st.data())
def test_any_stretch_of_a_page_is_found_and_marked(text, data):
    start = data.draw(st.integers(0, len(text.strip()) - 1))
    stretch = " ".join(text.strip()[start : start + 6].split())
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home, Studio(home, "tiny") as studio:
        story = story_of(studio, text)
        hits = [hit for hit in studio.search(story, stretch).hits if hit.kind == "words"]
        assert hits
        for hit in hits:
            assert hit.before + hit.match + hit.after == " ".join(text.split())
            assert studio.search(story_of(studio, hit.match), stretch).counts["words"]


def test_the_command_line(studio, home):
    story = read(studio, story_of(studio, *BOOTS))
    edit(studio, story, 2, BLUE)
    runner = CliRunner(env={"NEXTLEAF_HOME": str(home), "NEXTLEAF_PROFILE": "quick"})

    def run(name, *arguments):
        return runner.invoke(nextleaf, [name, story, *arguments], catch_exceptions=False).stdout

    assert "Page 4: “Pia stamped her yellow boots.”\n    Page 2 now says" in run("ripple")
    assert [each["number"] for each in json.loads(run("ripple", "--json"))["stale"]] == [4, 4]
    assert run("ripple", "--dismiss") == "Nothing is stale.\n"
    assert "Page 2: Pia wore [blue boots]." in run("search", "BLUE", "boots")
    assert json.loads(run("search", "green", "--json"))["counts"]["words"] == 2
    with pytest.raises(NextleafError, match="has pages 1 to 7"):
        run("branch", "0")
    assert len(json.loads(run("branch", "3", "--json"))["pages"]) == 3
    assert run("branches").startswith("* Branch 2: 3 pages")
    assert "Branch 1: 7 pages, its own from page 4, left " in run("branches")
    run("switch", "1")
    assert len(texts(studio, story)) == 7


def test_the_api_gives_what_the_other_tabs_show(studio):
    story = read(studio, story_of(studio, "Pia's boots were blue.", "Pia slept."))
    assert [
        {fact.value for fact in studio.world(story, page).world.facts()} >= {"blue"} for page in (0, 1)
    ] == [False, True]
    assert studio.findings(story, current=1).unchecked == 2
    assert studio.health(story) == report(studio.open(story))
