"""The health of a stored story: the report, the command, the benchmark and the tab."""

import json

import pytest
import serials
from click.testing import CliRunner
from desk import MARKUP, press
from playwright.sync_api import expect
from scripted import story_of
from serials import BO, imported
from servers import running_studio

from story.errors import NextleafError
from story.event import Event, Reading
from studio.bench.health import planted_drift
from studio.cli import nextleaf
from studio.health import report


def column(found, name):
    return [episode["measures"][name]["value"] for episode in found["episodes"]]


def prose(rows):
    return "\n\n".join(f"“{words}” said {who}." if who else words for who, words in rows)


def test_the_command_reports_drift_with_its_pages(studio, home, tmp_path):
    story = imported(studio, tmp_path, serials.serial(mara=BO))

    def run(*arguments):
        environment = {"NEXTLEAF_HOME": str(home), "NEXTLEAF_PROFILE": "quick"}
        return (
            CliRunner()
            .invoke(nextleaf, ["health", *arguments], env=environment, catch_exceptions=False)
            .stdout
        )

    found, book = json.loads(run("Tides", "--json")), studio.open(story)
    assert (len(found["metrics"]), column(found, "beats"), found["note"]) == (9, [None] * 8, "")
    drift = next(each for each in found["drift"] if each["metric"] == "voices")
    here, before = drift["quotes"]
    assert drift["episode"] == 8
    assert before["number"] - 1 < book.episodes[-1].pages.start <= here["number"] - 1
    assert f"MARA: {here['text']}" in book[here["number"] - 1].revision.text
    assert all(words in run("Tides") for words in (drift["why"], here["text"], "It needs a reference"))
    assert column(json.loads(run("Tides", "--against", story, "--json")), "beats") == [1] * 8


def test_one_episode_is_cut_into_runs_and_its_reference_with_it(studio):
    pages = [prose(serials.episode(number)[start : start + 23]) for number in range(5) for start in (0, 23)]
    story, other = (
        story_of(studio, *pages),
        story_of(studio, *map("\n\n".join, zip(pages[::2], pages[1::2], strict=True)), title="Other"),
    )
    found = report(studio.open(story), studio.open(other))
    assert [episode["name"] for episode in found["episodes"]][:2] == ["Pages 1–2", "Pages 3–4"]
    assert found["note"] == "The story is one episode, so it is cut into runs of pages."
    assert (column(found, "beats"), column(found, "voices")) == ([1] * 5, [1] * 5)


def test_a_short_or_empty_story_says_so(studio):
    short, empty = studio.open(story_of(studio, "Pia woke.")), studio.open(story_of(studio, title="None"))
    assert "too short" in report(short)["note"]
    assert {measure["value"] for measure in report(short)["episodes"][0]["measures"].values()} == {None}
    assert (report(empty, short)["note"], report(empty)["episodes"]) == ("The story has no pages yet.", [])
    with pytest.raises(NextleafError, match="no pages"):
        report(short, empty)
    with pytest.raises(NextleafError, match="is in Spanish"):
        report(short, studio.open(story_of(studio, "Pia durmió.", title="Otra", language="es")))


def test_rules_order_and_threads_follow_the_ledger(studio):
    told = {
        "It was 1901.": [{"kind": "time", "attribute": "year", "value": "1901"}],
        "Pia swore to find the key and the map.": [
            {"kind": "open", "value": f"find the {it}"} for it in ("key", "map")
        ],
        "It was 1890, and she found the key.": [
            {"kind": "time", "attribute": "year", "value": "1890"},
            {"kind": "resolve", "value": "find the key"},
        ],
    }
    story = story_of(studio, *told)
    for page in studio.open(story).slots[1:]:
        studio.edit(story).start_episode(page.page)
    assert column(report(studio.open(story)), "threads") == [None] * 3
    studio.check(story, ["continuity"])
    for sheet, (words, events) in zip(studio.open(story), told.items(), strict=True):
        read = [Event(line=sheet.revision.lines[0].id, quote=words, **event) for event in events]
        studio.library.pages.set_reading(
            sheet.revision.id, Reading(**{**dict(sheet.reading), "events": read})
        )
    found = report(studio.open(story))
    assert (column(found, "threads"), column(found, "order")[2]) == ([None, 0, 0.5], None)
    studio.check(story, ["continuity"])
    found = report(studio.open(story))
    assert (column(found, "order"), column(found, "rules")) == ([0, 0, 1], [None] * 3)
    assert [
        (drift["metric"], [quote["number"] for quote in drift["quotes"]]) for drift in found["drift"]
    ] == [("order", [3, 1])]


def test_the_benchmark_counts_planted_and_false_call_outs(studio, tmp_path):
    chapters = (f"Chapter {n}\n\n{prose(rows)}" for n, rows in enumerate(serials.serial(7), 1))
    (book := tmp_path / "tides.txt").write_text("\n\n".join(chapters), encoding="utf-8")
    figures = planted_drift(studio, [book], 0)
    assert figures["planted"]["two speakers swapped"] == {"planted": 2, "called_out": 2}
    assert figures["unaltered"] == [{"title": "tides", "episodes": 7, "call_outs": {}, "said": []}]
    book.write_text("Pia woke.")
    with pytest.raises(NextleafError, match="too short"):
        planted_drift(studio, [book], 0)


def test_the_tab_plots_calls_out_and_turns_to_the_line(page, studio, home, tmp_path):
    other = imported(studio, tmp_path, serials.serial(2), title=MARKUP)
    imported(
        studio,
        tmp_path,
        serials.serial(mara=[f"{shape} <img src=x onerror=window.broken=1>" for shape in BO]),
    )
    with running_studio(home) as server:
        page.goto(server.url)
        page.get_by_role("tab", name="Health").click()
        expect(page.locator("#health svg")).to_have_count(9)
        voices = page.get_by_role("region", name="Characters sound like themselves")
        expect(voices.locator("circle")).to_have_count(7)
        voices.locator("rect").first.click()
        expect(voices).to_contain_text("Unjudged. Nobody says enough")

        page.get_by_label("Compare with").select_option(other)
        expect(page.get_by_role("region", name="The plot is as planned")).to_contain_text("1.000")
        press(page, "Show as a table")
        expect(page.locator("#health tbody td:nth-child(2)")).to_have_text(["1.000"] * 2 + ["unjudged"] * 6)
        press(page, "Check them")
        expect(page.locator("#health tbody td:nth-child(9)").last).to_have_text("0.000", timeout=120_000)

        call_out = page.get_by_role("article", name="Characters sound like themselves")
        expect(call_out).to_contain_text("Mara’s way of speaking in episode 8")
        quoted = call_out.locator("blockquote p").first.inner_text()
        call_out.get_by_role("button").first.click()
        expect(page.locator("#page .pointed")).to_contain_text(quoted)
