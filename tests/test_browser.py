"""The studio, in Chromium."""

import re

import scripted
import soundfile
from desk import MARKUP, PATIENCE, finished, press
from playwright.sync_api import expect
from scripted import story_of, texts, tone
from servers import running_studio

from pipelines.models.contracts import Sound
from pipelines.sound.audio import encode


def test_make_edit_keep_undo_and_reload(page, tmp_path):
    with running_studio(tmp_path, profile="tiny") as server:
        page.goto(server.url)
        expect(page.locator(".words")).to_contain_text("Shall we share?")
        page.get_by_label("What happens next?").fill("Nell and Button build a sandcastle")
        press(page, "Make")
        expect(page.locator(".heading")).to_contain_text("Draft of page 4")
        # The work goes on without the page that asked for it.
        page.reload()
        expect(page.locator(".line").first).to_contain_text("Nell", timeout=PATIENCE)
        page.locator(".line").first.click()
        page.get_by_label("The line’s text").fill(
            "Nell and Button built a sandcastle with three tall towers."
        )
        finished(page)
        expect(page.get_by_label("The line’s text")).to_be_focused()
        first_reading = page.locator("audio").get_attribute("src")
        press(page, "Save")
        expect(page.locator("audio")).not_to_have_attribute("src", first_reading, timeout=PATIENCE)
        finished(page)

        def on_show():
            media = [page.locator(selector).get_attribute("src") for selector in (".frame img", "audio")]
            return page.locator(".words").inner_text(), media, page.locator(".meter .value").all_inner_texts()

        draft = on_show()
        assert draft[0].startswith("Nell and Button built a sandcastle with three tall towers.")
        # The sample's pictures are still sketches, so there is no earlier one for the look meter.
        assert [value == "not judged" for value in draft[2]] == [False, False, False, True, False]

        press(page, "Keep")
        expect(page.locator(".heading")).to_contain_text("page 4 of 4")
        press(page, "Undo")
        expect(page.locator(".heading")).to_contain_text("Draft of page 4")
        page.get_by_label("What happens next?").fill("The tide comes in")
        page.reload()
        expect(page.locator(".heading")).to_contain_text("Draft of page 4")
        finished(page)
        assert on_show() == draft
        assert page.locator("#strip .number").all_inner_texts() == ["1", "2", "3", "Draft"]
        expect(page.get_by_label("What happens next?")).to_have_value("The tide comes in")
        page.wait_for_function(
            "document.querySelector('.frame img').naturalWidth && document.querySelector('audio').duration > 2"
        )
        press(page, "Redo")
        expect(page.locator(".heading")).to_contain_text("page 4 of 4")


def test_pages_are_rearranged_and_text_stays_text(page, studio, home):
    story = story_of(studio, "One. Two.", MARKUP, title=MARKUP)
    with running_studio(home) as server:
        page.goto(server.url)
        expect(page.locator(".words")).to_have_text(MARKUP)
        press(page, "Move up")
        expect(page.locator(".heading")).to_contain_text("page 1 of 2")
        press(page, "Page 2")
        press(page, "Two.")
        press(page, "Start a new page here")
        expect(page.locator(".heading")).to_contain_text("page 2 of 3")
        press(page, "Insert before")
        page.get_by_label("Use my own words").check()
        page.locator("#direction").fill("Zero.")
        press(page, "Make")
        press(page, "Keep")
        expect(page.locator(".heading")).to_contain_text("page 2 of 4")
        press(page, "Merge with next")
        expect(page.locator(".heading")).to_contain_text("page 2 of 3")
        press(page, "Page 1")
        expect(page.locator(".words")).to_have_text(MARKUP)
        press(page, "Delete")
        expect(page.locator("#strip .leaf")).to_have_count(2)
        assert texts(studio, story) == ["Zero.\n\nOne. ", "Two."]


def test_an_edit_that_loses_a_race_keeps_its_text(page, studio, home):
    story = story_of(studio, "Pia slept.")
    with running_studio(home) as server:
        page.goto(server.url)
        press(page, "Edit text")
        page.get_by_label("The page’s text").fill("Pia snored.")
        sheet = studio.open(story)[0]
        studio.edit(story).set_text(sheet.id, sheet.revision.id, "Pia woke.")
        press(page, "Save")
        expect(page.locator(".editing .error")).to_contain_text("changed while you were editing")
        expect(page.get_by_label("The page’s text")).to_have_value("Pia snored.")
        assert texts(studio, story) == ["Pia woke."]
        press(page, "Save")
        expect(page.locator(".words")).to_have_text("Pia snored.")


def test_an_unsaved_plan_outlives_a_reload(page, studio, home):
    story = story_of(studio, "Pia slept.")
    revision = studio.open(story)[0].revision
    revision = revision.but(plan=revision.plan.but(likely_place="garden"), repaired=("Too long.",) * 2)
    studio.library.database.run("UPDATE revisions SET body = ? WHERE id = ?", revision, revision.id)
    with running_studio(home) as server:
        page.goto(server.url)
        expect(page.locator(".repaired").get_by_text("Too long.")).to_have_count(1)
        press(page, "Plan")
        expect(page.get_by_label("Place", exact=True)).to_have_attribute("placeholder", "Probably: garden")
        page.get_by_label("What the picture shows").fill("A hammock")
        page.get_by_label("Time").select_option("night")
        page.reload()
        press(page, "Save")
        expect(page.locator(".frame img")).to_have_attribute("alt", "A hammock")
    assert studio.open(story)[0].revision.plan.time == "night"


def test_a_drama_is_imported_directed_recast_and_downloaded(page, studio, home, tmp_path):
    script, sound = tmp_path / "Gulls.txt", tmp_path / "yeti roar.wav"
    script.write_text(f"SFX: a yeti\nPIA: Who is there?\nBO: {MARKUP}\nPIA: Oh.")
    sound.write_bytes(encode(Sound(tone(90, 2), 24000), "WAV"))
    story_of(studio, "Another story.")
    with running_studio(home) as server:
        page.goto(server.url)
        press(page, "Import")
        page.get_by_label("Choose files").set_input_files(script)
        page.locator("dialog").get_by_role("button", name="Import").click()
        press(page, "Close")
        press(page, "Finish episode")
        press(page, "Unmatched: yeti")
        page.get_by_label("Add a sound…").set_input_files(sound)
        expect(page.locator("dialog option:checked").first).to_have_text("yeti roar.wav")
        press(page, "Use this sound")
        expect(page.locator(".sound-found")).to_have_text("♪ yeti roar.wav")

        page.locator(".line", has_text="Who is there?").click()
        page.get_by_label("Speaker").select_option(label="Bo")
        page.get_by_label("Treatment").select_option("telephone")
        press(page, "Save")
        expect(page.locator(".script-row").nth(1)).to_have_text(
            re.compile("Bo.*Who is there.*telephone", re.S)
        )
        page.locator(".line", has_text="Oh.").click()
        press(page, "↻ Retake")
        expect(page.get_by_role("button", name="Take 2", exact=True)).to_have_attribute(
            "aria-pressed", "true"
        )
        press(page, "● Record")
        page.wait_for_timeout(1500)
        press(page, "■ Stop and use")
        expect(page.get_by_role("button", name="Recording")).to_have_attribute("aria-pressed", "true")
        press(page, "Move the line up")
        expect(page.locator(".script-row").nth(2)).to_contain_text("Oh.")
        press(page, "Add below")
        page.get_by_label("Who, or what").select_option("cue")
        page.get_by_label("The new line").fill("a bell")
        press(page, "Save")
        expect(page.locator(".script-row").nth(3)).to_contain_text("♪ bell")

        page.get_by_role("tab", name="Cast & world").click()
        press(page, "Recast Bo")
        page.locator("dialog [name=shift]").fill("-2.25")
        with page.expect_response(re.compile("flac$")):
            page.locator("dialog").get_by_role("button", name="Listen").click()
        press(page, "Use this voice")
        expect(page.locator("dialog")).to_have_count(0)
        page.get_by_label("Word or phrase").fill("there")
        page.get_by_label("Say it as").fill("thar")
        press(page, "Add")
        expect(page.locator("#cast td").nth(1)).to_have_text("thar")
        page.get_by_role("tab", name="Write").click()
        press(page, "Finish episode")
        expect(page.locator(".line [data-at]").first).to_have_text("Who")
        finished(page)
        with page.expect_download() as download:
            press(page, "Download MP3")
        assert soundfile.info(download.value.path()).duration > 4
    shown = studio.show("Gulls")
    assert (shown["cast"][1]["voice"]["shift"], shown["pages"][0]["lines"][1]["spoken"]) == (
        -2.25,
        "Who is thar?",
    )


def test_playback_starts_while_later_lines_wait(page, studio, home):
    scripted.library(home, {"slow": {"like": "tones", "settings": {"waits_at": "Third."}}}, speech=["slow"])
    story_of(studio, "PIA: First.\nBO: Second.\nPIA: Third.", form="drama")
    with running_studio(home) as server:
        page.goto(server.url)
        press(page, "Finish this scene")
        press(page, "▶ Listen as it is voiced")
        page.locator(".line.now", has_text="Second.").wait_for()
        expect(page.locator(".sound")).to_contain_text("Waiting for the next line")
        expect(page.locator("audio")).to_be_hidden()
        with page.expect_response(re.compile("flac$")):
            (home / "go on").touch()
        expect(page.locator("audio")).to_be_visible()
        expect(page.get_by_role("button", name="■ Stop listening")).to_be_hidden()
