"""Import and the Publish tab, in Chromium."""

import zipfile

import scripted
from desk import MARKUP, press
from PIL import Image
from playwright.sync_api import expect
from scripted import story_of, texts
from servers import running_studio

SCRIPT = "MOLE: I found it under the stairs.\nMOLEY: Put it back at once.\n"


def bring(page):
    page.locator("dialog").get_by_role("button", name="Import").click()


def test_a_folder_is_imported_previewed_and_exported(page, studio, home, tmp_path):
    (folder := tmp_path / "book" / "art").mkdir(parents=True)
    Image.new("RGB", (400, 300), "red").save(folder / "jar.png")
    (folder.parent / "Jars.md").write_text("![A jar](art/jar.png)\n\nPia woke.\n\n---\n\nShe yawned.")
    with running_studio(home) as server:
        page.goto(server.url)
        press(page, "Import")
        page.get_by_label("Choose a folder").set_input_files(folder.parent)
        bring(page)
        expect(page.locator(".frame img")).to_have_attribute("alt", "A jar")
        page.get_by_role("tab", name="Publish").click()
        expect(page.locator(".concerns")).to_contain_text("Nobody is credited")
        expect(page.frame_locator("#publish iframe").locator("body")).to_contain_text("Pia woke.")
        press(page, "PDF")
        page.wait_for_function("document.querySelector('#publish .pages img')?.naturalWidth")
        press(page, "EPUB")

        # What is typed in the imprint is saved by Export.
        page.get_by_label("Illustrator").fill(MARKUP)
        with page.expect_download() as download:
            press(page, "Export")
        assert download.value.suggested_filename == "Jars.epub"
        assert any(name.endswith(".mp3") for name in zipfile.ZipFile(download.value.path()).namelist())
        assert studio.open("Jars").imprint.illustrator == MARKUP
        expect(page.locator(".concerns")).not_to_contain_text("no speech")
        page.reload()
        page.get_by_role("tab", name="Publish").click()
        press(page, "EPUB")
        expect(page.get_by_role("link", name="Jars.epub")).to_be_visible()
        press(page, "Open page 2")
        expect(page.locator(".words")).to_be_visible()
        expect(page.locator(".words")).to_have_text("She yawned.")


def test_a_pasted_script_is_revised_and_two_of_its_cast_merged(page, studio, home):
    story_of(studio, "Another story.")
    with running_studio(home) as server:
        page.goto(server.url)
        for text, place in ((SCRIPT, "new"), (f"{SCRIPT}MOLE: No.", "into")):
            press(page, "Import")
            page.get_by_label("Or paste the text").fill(text)
            page.locator("dialog [name=place]").select_option(place)
            bring(page)
            expect(page.locator("dialog")).to_contain_text(
                "revises episode 1" if place == "into" else "drama"
            )
            press(page, "Close")
        assert texts(studio, "Pasted text") == [f"{SCRIPT}MOLE: No."]
        page.get_by_role("tab", name="Cast & world").click()
        page.get_by_role("button", name="Merge…").last.click()
        page.locator("dialog select").select_option(label="Mole")
        press(page, "Merge")
        expect(page.get_by_label("Also called").first).to_have_value("Moley")


def test_a_download_from_the_desk_warns_of_a_non_commercial_voice_first(page, studio, home):
    scripted.library(
        home, {"free": {"like": "tones", "commercial": False, "licence": "CC-BY-NC"}}, speech=["free"]
    )
    studio.render(story_of(studio, "Pia woke."), check=False)
    with running_studio(home) as server:
        page.goto(server.url)
        press(page, "Download book")
        expect(page.locator("dialog")).to_contain_text("free is non-commercial")
        assert not studio.library.downloads.of(studio.open("Plums").story.id)
        with page.expect_download() as download:
            page.locator("dialog").get_by_role("button", name="Export").click()
        assert "woke" in download.value.path().read_text()
