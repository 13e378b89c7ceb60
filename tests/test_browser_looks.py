"""Sheets, the style and a page's prompt, in Chromium."""

from pathlib import Path

import scripted
from desk import MARKUP, finished, press
from PIL import Image
from playwright.sync_api import expect
from scripted import story_of
from servers import running_studio

from studio.api import Studio


def test_a_sheet_a_style_and_a_prompt_are_set_at_the_desk(page, tmp_path):
    home = scripted.copying_library(tmp_path / "home")
    Image.new("RGB", (400, 200), "red").save(tmp_path / "bo.png")
    with Studio(home, "quick") as studio, running_studio(home) as server:
        story = story_of(studio, "Bo stood.", "Bo lost his hat.", premise="Bo is a goat.")
        sheets = studio.sheets(story)
        page.goto(f"{server.url}/?story={story}")
        page.get_by_role("tab", name="Cast & world").click()
        press(page, "Sheets & style")
        press(page, "Change the sheet for Bo")
        page.locator("dialog").get_by_label("Look").fill("small, with a red hat")
        page.locator("dialog").get_by_label("Upload").set_input_files(tmp_path / "bo.png")
        expect(page.locator(".cropper img")).to_have_js_property("naturalWidth", 400)
        box = page.locator(".cropper img").bounding_box()
        page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.mouse.down()
        page.mouse.move(box["x"] - 20, box["y"] - 20)
        page.mouse.up()
        press(page, "Save")
        bo = page.get_by_role("article", name="Sheet for Bo")
        expect(bo.locator("img")).to_have_js_property("naturalHeight", 100)
        cut = Path(sheets.of(sheets.called("Bo"))["picture"]).name

        press(page, "Linocut")
        expect(page.get_by_label("In words")).to_have_value(sheets.style()["presets"]["linocut"]["words"])
        press(page, "Redraw them")
        expect(bo).to_contain_text("Bo lost his hat.")
        finished(page)
        expect(bo).not_to_contain_text("red hat")
        page.get_by_label("As of page").fill("1")
        expect(bo.locator("img")).to_have_attribute("src", f"/media/{story}/{cut}")

        page.get_by_role("tab", name="Write").click()
        page.get_by_text("The picture’s prompt").click()
        expect(page.locator(".prompt figcaption")).to_have_text(["Bo"])
        page.locator(".prompt textarea").fill(MARKUP)
        press(page, "Draw from these words")
        expect(page.get_by_label("Your own prompt")).to_have_value(MARKUP)
        scripted.until(lambda: scripted.calls(home, "copyist")[-1]["prompt"] == MARKUP)
        press(page, "Compose it again")
        expect(page.locator(".prompt textarea")).not_to_have_value(MARKUP)
