"""The Cast & world and Continuity tabs, in Chromium."""

from itertools import combinations

import pytest
import scripted
from desk import MARKUP, press
from playwright.sync_api import expect
from scripted import story_of, texts
from servers import running_studio

from story.cast import Character
from story.fact import RELATION, Entity, Fact, Given
from story.history import Change, Put
from studio.api import Studio


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    home = scripted.library(tmp_path_factory.mktemp("world"))
    with Studio(home, "quick") as studio, running_studio(home) as server:
        yield studio, server.url


def open_tab(page, name):
    page.get_by_role("tab", name=name).click()


def test_the_world_is_read_looked_through_and_corrected(page, served):
    studio, url = served
    story = story_of(studio, "Pia had green eyes. Pia went to the mill.", "Pia went to the barn. Bo died.")
    page.goto(f"{url}/?story={story}")
    open_tab(page, "Cast & world")
    expect(page.locator("#cast .notice")).to_contain_text("2 pages are not read")
    press(page, "Read them")
    pia = page.get_by_role("article", name="Pia")
    expect(pia).to_contain_text("at the barn")
    expect(page.get_by_role("article", name="Bo").locator(".dead")).to_be_visible()
    page.get_by_label("As of page").fill("1")
    expect(pia).to_contain_text("at the mill")

    press(page, "eyes: green")
    expect(page.locator("dialog q")).to_have_text("Pia had green eyes.")
    page.get_by_label("It should be").fill("grey")
    press(page, "Correct")
    press(page, "eyes: grey")
    press(page, "Pin")
    expect(pia.locator(".pinned")).to_contain_text("eyes: grey")

    press(page, "Add a fact about Pia")
    page.get_by_label("Sentence", exact=True).fill("Pia has a lantern.")
    expect(page.locator(".heard")).to_contain_text("with Pia")
    page.get_by_label("What about?").select_option("thread")
    page.get_by_label("Thread", exact=True).fill(MARKUP)
    press(page, "Add this fact")
    page.locator("[data-section=threads]").click()
    page.get_by_label("As of page").fill("2")
    expect(page.locator("#world header")).to_contain_text(f"{MARKUP}Open for 1 page")
    press(page, "Close it")
    expect(page.locator("#world h3")).to_have_text("Paid off")

    page.locator("[data-section=cast]").click()
    press(page, "History of Pia")
    expect(page.locator(".history section")).to_have_count(2)
    page.locator("dialog").get_by_role("button", name="Turn to page 1").click()
    expect(page.locator(".line.pointed")).to_have_text("Pia had green eyes.")


def test_a_large_cast_is_windowed_and_its_graph_has_no_overlaps(page, served):
    studio, url = served
    story = story_of(studio)
    names = [
        MARKUP[:60],
        "Bartholomew Featherstonehaugh",
        "林小雨的外婆和她的猫",
        *(f"Kin {n}" for n in range(3, 150)),
    ]
    puts = [
        Put.of("character", f"c{n}", None, Character(id=f"c{n}", name=name)) for n, name in enumerate(names)
    ]
    for n, other in [*((n, n // 3) for n in range(1, 150)), *((n, n + 4) for n in range(12))]:
        word = ("friend", "long-suffering apprentice", "cousin")[n % 3]
        tie = {"entity": Entity(who=f"c{n}"), "other": Entity(who=f"c{other}"), "value": word}
        given = Given(fact=Fact(**tie, attribute=RELATION, page="", quote=""), source="")
        puts.append(Put.of("fact", f"{n} {other}", None, given))
    studio.library.history.commit(story, Change(label="cast", patches=puts))
    page.goto(f"{url}/?story={story}")
    open_tab(page, "Cast & world")
    expect(page.locator("article.card")).to_have_count(24)
    page.get_by_label("Filter the world").fill("Kin 149")
    expect(page.locator("article.card h4")).to_have_text(["Kin 149", "Kin 49"])
    page.get_by_label("Filter the world").fill("")

    page.locator("[data-section=relations]").click()
    expect(page.locator("#world .stated")).to_have_count(161)
    boxes = page.locator("#world svg text").evaluate_all(
        "all => all.map(text => text.getBoundingClientRect())"
    )
    assert len(boxes) > 30
    assert not [
        (a, b)
        for a, b in combinations(boxes, 2)
        if a["left"] < b["right"]
        and b["left"] < a["right"]
        and a["top"] < b["bottom"]
        and b["top"] < a["bottom"]
    ]
    page.locator(".person", has_text="Bartholomew").click()
    expect(page.locator(".person")).to_have_count(5)


def test_findings_are_fixed_intended_and_accepted(page, served):
    studio, url = served
    pages = (
        "Tam sat down. Tam died.",
        "Bo sat down. Bo died.",
        "Tam went to the mill.",
        "Bo went to the barn.",
    )
    story = story_of(studio, *pages)
    page.goto(f"{url}/?story={story}")
    open_tab(page, "Continuity")
    press(page, "Check them")
    groups = page.locator("#findings .group")
    expect(groups).to_have_count(2)
    tam = groups.filter(has_text="Tam died.")
    expect(tam.locator("blockquote")).to_have_text(["Page 1Tam died.", "Page 3Tam went to the mill."])

    tam.get_by_role("button", name="Fix page 1 instead").click()
    expect(page.get_by_label("The line’s text")).to_have_value("Tam died.")
    press(page, "Cancel")
    open_tab(page, "Continuity")
    tam.get_by_role("button", name="Fix", exact=True).click()
    expect(page.get_by_label("The line’s text")).to_have_value("Tam went to the mill.")
    press(page, "Cancel")
    finding = page.locator("[data-meter=continuity] .finding")
    expect(finding).to_contain_text("Page 1Tam died.")
    page.locator("#meters").get_by_label("This page is").select_option("flashback")
    expect(page.locator("#meters .frame.marked")).to_be_visible()
    expect(finding).to_have_count(0)
    page.locator("#meters").get_by_label("This page is").select_option("")
    expect(finding).to_have_count(1)

    open_tab(page, "Continuity")
    expect(groups).to_have_count(2)
    tam.get_by_role("button", name="Intended").click()
    expect(tam).to_have_count(0)
    expect(groups).to_have_count(1)
    press(page, "Accept as it stands…")
    press(page, "Accept")
    expect(page.locator("#findings")).to_contain_text("Accepted as they stand: 4 pages")
    expect(groups).to_have_count(0)
    press(page, "Undo")
    expect(groups).to_have_count(1)
    assert texts(studio, story) == list(pages)


def test_the_other_findings_come_back_after_a_fix(page, served):
    studio, url = served
    story = story_of(
        studio, "Tam sat down. Tam died. Bo sat down. Bo died.", "Tam sang. Bo went to the mill."
    )
    studio.check(story, ["continuity"])
    page.goto(f"{url}/?story={story}")
    open_tab(page, "Continuity")
    groups = page.locator("#findings .group")
    groups.filter(has_text="Tam died.").get_by_role("button", name="Fix page 1 instead").click()
    page.get_by_label("The line’s text").fill("Tam slept.")
    press(page, "Save")
    expect(page.locator("#meters .changes")).not_to_contain_text("Tam → dead")
    open_tab(page, "Continuity")
    expect(groups).to_have_count(1)
    expect(groups).to_contain_text("Bo died.")
