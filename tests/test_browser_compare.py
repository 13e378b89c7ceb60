"""The Compare and Models tabs, in Chromium."""

import json
import re

import pytest
import rivals
import yaml
from desk import MARKUP, PATIENCE, press
from playwright.sync_api import expect
from scripted import settled, story_of, texts
from servers import chat_server, running_studio
from weights import kokoro_voices, small_gguf

from studio.api import Studio


def type_before_the_story_has_loaded(page, url, words):
    page.route("**/gradio_api/component_server**", lambda _: None)
    page.goto(url)
    page.locator("#direction").fill(words)
    assert page.locator("#strip .leaf").count() == 0
    page.unroute("**/gradio_api/component_server**")
    expect(page.locator("#strip .leaf")).to_have_count(1)


def set_up(page, *lineups):
    page.get_by_role("tab", name="Compare").click()
    for number, picks in enumerate(lineups, 1):
        if number > 2:
            press(page, "Add a line-up")
        for part in ("Writer", "Picture model", "Voice"):
            page.get_by_label(f"{part} of line-up {number}").select_option(picks.get(part, ""))


def column(page, label):
    return page.get_by_role("article", name=label, exact=True)


def at_rest(page):
    expect(page.locator("#compare .results")).to_have_attribute("data-state", "finished", timeout=PATIENCE)


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    """One for both tabs, since it is slow to start. Its models.yaml is broken as it does."""
    home = tmp_path_factory.mktemp("served")
    (home / "models.yaml").write_text("models: [")
    with running_studio(home) as server:
        assert "not valid YAML" in server.said
        with Studio(rivals.library(home), "quick") as studio:
            yield server.url, studio, home, story_of(studio, '"I like plums," said Pia.', title=MARKUP)


def test_a_server_is_added_tested_used_offered_for_comparing_and_removed(page, served):
    url, _, home, _ = served
    saved = (home / "models.yaml").read_bytes()
    with chat_server(models=("wren", MARKUP)) as server:
        page.set_viewport_size({"width": 820, "height": 900})
        page.goto(url)
        page.get_by_role("tab", name="Compare").click()
        expect(page.get_by_label("Writer of line-up 1")).to_contain_text("Default (parrot)")
        page.get_by_role("tab", name="Models").click()
        press(page, "Add a model")
        page.get_by_label("Its name or address").fill(server.url)
        press(page, "Look it up")
        page.get_by_label("Which one").select_option("wren")
        expect(page.get_by_role("dialog")).to_contain_text("Not cleared for sale")
        press(page, "Add and test")
        wren = page.get_by_role("article", name="wren")
        expect(wren.locator("blockquote")).not_to_be_empty(timeout=PATIENCE)
    press(page, "Use wren")
    expect(wren).to_contain_text("Serves now")
    page.get_by_role("tab", name="Compare").click()
    expect(page.get_by_label("Writer of line-up 1")).to_contain_text("Default (wren)")
    page.get_by_role("tab", name="Models").click()
    press(page, "Remove wren")
    expect(page.get_by_role("dialog")).to_contain_text("these profiles: quick")
    press(page, "Remove")
    expect(wren).to_have_count(0)
    assert (home / "models.yaml").read_bytes() == saved

    (home / "models.yaml").write_text("models:\n  mine: [\n")
    expect(page.locator("#models .fault")).to_contain_text("not valid YAML, at line 3")
    (home / "models.yaml").write_bytes(saved)
    expect(page.get_by_role("article", name="parrot")).to_contain_text("Serves now")


def test_line_ups_are_compared_repeated_and_deleted_and_text_stays_text(page, served):
    url, studio, home, story = served
    type_before_the_story_has_loaded(page, url, "Pia yawns")
    expect(page.locator("#direction")).to_have_value("Pia yawns")
    set_up(page, {"Writer": "rhymer"}, {"Writer": "rhymer"}, {"Writer": "babbler"}, {"Writer": "absent"})
    expect(page.locator("#compare")).to_contain_text("absent cannot run here: its folder does not exist.")
    expect(page.locator("#compare")).to_contain_text("Line-ups 1 and 2 are the same")
    page.get_by_label("Voice of line-up 2").select_option("pipes")
    page.get_by_label("What happens on page 2?").fill(MARKUP)
    (home / "rhymer").write_text("hang")
    press(page, "Compare")
    expect(column(page, "rhymer+tones")).to_contain_text("On its way")
    press(page, "Cancel")
    (home / "rhymer").unlink()
    press(page, "Go on")
    at_rest(page)

    expect(page.locator("#compare .notice", has_text="Could not be run: absent.")).to_contain_text(
        "Try again"
    )
    expect(column(page, "absent+tones").locator("[data-cost=writer]")).to_contain_text("Could not be run.")
    expect(column(page, "babbler+tones")).not_to_contain_text("Try again")
    expect(page.locator("#compare .step")).to_contain_text(MARKUP)
    expect(column(page, "rhymer+tones").locator(".words")).to_contain_text("twice")
    expect(column(page, "rhymer+tones").locator("[data-cost=writer]")).to_contain_text("tokens read")
    expect(column(page, "rhymer+pipes").locator("[data-cost=writer]")).to_contain_text("has no time")
    expect(column(page, "babbler+tones")).to_contain_text("The words failed.")
    expect(page.get_by_role("button", name="Adopt this page: babbler+tones")).to_be_disabled()
    column(page, "rhymer+tones").get_by_text("Direction", exact=True).click()
    expect(column(page, "babbler+tones").get_by_text("There are no words.").first).to_be_visible()
    paused = page.locator("#compare audio").evaluate_all(
        """async (players) => {
            for (const each of players) await Object.assign(each, {loop: true}).play();
            return players.map((each) => each.paused);
        }"""
    )
    assert paused == [True, False]

    press(page, "Repeat over 4 directions and 2 seeds")
    expect(page.get_by_role("region", name="Summary")).to_contain_text("Over 8 steps", timeout=PATIENCE)
    expect(page.locator(".summary")).to_contain_text("babbler+tones failed to make the words 8 times")
    expect(page.locator("[data-measure=speech_seconds] .reach")).to_have_count(1)
    assert len(texts(studio, story)) == 1

    press(page, "Judge again…")
    page.locator("dialog").get_by_label("Judge 1").select_option("rhymer")
    press(page, "Judge again")
    at_rest(page)
    expect(page.locator(".results .notice.flag", has_text="rhymer is a judge").first).to_be_visible()
    expect(column(page, "rhymer+tones")).to_contain_text("also a contestant")

    saved = (home / "models.yaml").read_bytes()
    press(page, "Make it my default: rhymer+pipes")
    expect(column(page, "rhymer+pipes")).to_contain_text("Your default")
    assert [studio.settings.lineup().roles[role][0] for role in ("writer", "speech")] == ["rhymer", "pipes"]
    (home / "models.yaml").write_bytes(saved)

    with page.expect_download() as download:
        press(page, "Save report")
    assert "twice" in download.value.path().read_text(encoding="utf-8")
    with page.expect_download() as download:
        page.get_by_role("link", name=re.compile(r"\.json$")).click()
    assert json.loads(download.value.path().read_bytes())
    press(page, "Delete the comparison")
    page.locator("dialog").get_by_role("button", name="Delete").click()
    expect(page.get_by_label("Voice of line-up 2")).to_be_visible()
    assert (studio.comparing.of(story), studio.library.downloads.of(story)) == ([], [])


def test_real_writers_and_voices_are_voted_on_blind_adopted_and_read_offline(page, browser, tmp_path):
    gguf = {"backend": "llama.cpp", "folder": str(small_gguf().parent), "files": [small_gguf().name]}
    models = {
        "quantised": {
            "role": "writer",
            "capable": False,
            "optional_files": [],
            "settings": {"threads": 1},
            **gguf,
        },
        "kokoro": {"voices_folder": str(kokoro_voices())},
    }
    # The judges have tests of their own, and are slow to load.
    lean = {"writer": "quantised", "picture": "storyboard", "speech": "piper"}
    (tmp_path / "models.yaml").write_text(yaml.safe_dump({"models": models, "profiles": {"lean": lean}}))
    with Studio(tmp_path, "lean") as studio, running_studio(tmp_path, profile="lean") as server:
        story = story_of(studio, "Pia woke.", premise="Pia, a girl, looks for plums.")
        one, other = {"Writer": "quantised", "Voice": "kokoro"}, {"Writer": "smolvlm-256m", "Voice": "piper"}
        page.goto(server.url)
        set_up(page, one, other)
        page.get_by_label("What happens on page 2?").fill("Pia finds a jar")
        page.get_by_label("Blind").check()
        press(page, "Compare")
        expect(page.get_by_role("button", name="Vote for B")).to_be_visible(timeout=PATIENCE)
        assert not re.search("quantised|smolvlm|kokoro|piper", page.locator("#compare").inner_text())
        words = column(page, "Page B").locator(".words").text_content()
        press(page, "Vote for B")
        winner = page.locator("#compare article.chosen")
        expect(winner.locator(".words")).to_have_text(words)
        expect(page.locator(".leaderboard tbody tr").first).to_contain_text(
            winner.get_attribute("aria-label")
        )
        at_rest(page)
        expect(winner.locator("[data-cost=writer]")).to_contain_text(
            re.compile(r"\d s, .*tokens.*GB.*loading")
        )
        with page.expect_download() as download:
            press(page, "Save report")
        download.value.save_as(report := tmp_path / "saved.html")

        heard = winner.locator("audio").get_attribute("src")
        winner.get_by_role("button", name="Adopt this page").click()
        page.get_by_label("Take its voices for the whole story").check()
        page.locator("dialog").get_by_role("button", name="Adopt").click()
        expect(winner).to_contain_text("Adopted as page 2")
        engine = winner.get_attribute("aria-label").rpartition("+")[2]
        press(page, "Turn to it")
        expect(page.locator("#page audio")).to_have_attribute("src", heard)
        settled(studio, story)
        assert texts(studio, story) == ["Pia woke.", words]
        assert studio.open(story).castings["narrator"].voice.model == engine

    with browser.new_context(offline=True) as context:
        reader, asked = context.new_page(), []
        reader.route(
            lambda url: url != report.as_uri(), lambda route: (asked.append(route.request.url), route.abort())
        )
        reader.goto(report.as_uri())
        expect(reader.locator("body")).to_contain_text(words)
        reader.locator("img").first.scroll_into_view_if_needed()
        reader.wait_for_function("() => [...document.images].filter((each) => each.naturalWidth).length == 2")
        heard = reader.locator("audio").evaluate_all(
            "(all) => Promise.all(all.map(async (each) => (await each.play().catch(() => {}), each.duration > 1)))"
        )
        assert (heard, asked) == ([True, True], [])
