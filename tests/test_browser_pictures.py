"""The light table, in Chromium."""

import scripted
from desk import MARKUP, press
from PIL import Image
from playwright.sync_api import expect
from servers import running_studio
from test_picture_takes import GREEN, RED, drawn, plain, showing

from story.take import Provenance, Take
from studio.api import Studio

BRING = """(element, [kind, bytes]) => {
  const data = new DataTransfer();
  data.items.add(new File([new Uint8Array(bytes)], `${kind}.png`, { type: "image/png" }));
  const options = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
  element.dispatchEvent(kind === "drop" ? new DragEvent(kind, options) : new ClipboardEvent(kind, options));
}"""


def test_a_picture_is_brought_masked_changed_described_and_made_the_cover(page, tmp_path):
    home = scripted.retouching(tmp_path / "home")
    with Studio(home, "quick") as studio, running_studio(home) as server:
        story, sheet = drawn(studio)
        media, made = studio.library.media.add(plain("black"), "png"), Provenance(model="retoucher")
        held = Take(kind="picture", owner=sheet, request="", media=media, made=made, held="Too dark.")
        studio.library.results.add_take(story, held)
        page.goto(server.url)
        expect(page.locator(".frame img")).to_have_attribute("alt", "Bo (a goat) on a beach.")
        page.locator("#page").evaluate(BRING, ["drop", list(plain(GREEN))])
        expect(page.locator(".frame .tag")).to_have_text("Locked")

        press(page, "Takes")
        cards = page.locator(".take-card")
        expect(cards.nth(1)).to_contain_text("Too dark.")
        expect(page.locator(f'img[src$="{media}"]')).to_have_count(0)
        press(page, "Show it to me")
        expect(page.locator(f'img[src$="{media}"]')).to_have_count(1)
        cards.first.evaluate(BRING, ["paste", list(plain(RED, (400, 300)))])
        expect(cards.first).to_contain_text("Uploaded: paste.png")

        press(page, "Change this")
        canvas = page.locator(".easel canvas")
        expect(canvas).to_have_attribute("width", "1024")
        box = canvas.bounding_box()

        def drag(tool, *corners):
            press(page, tool)
            for (x, y), button in zip(corners, (page.mouse.down, page.mouse.up), strict=True):
                page.mouse.move(box["x"] + x * box["width"], box["y"] + y * box["height"])
                button()

        drag("Brush", (0.9, 0.9), (0.75, 0.5))
        press(page, "Clear")
        canvas.press("Shift+ArrowLeft")
        drag("Rectangle", (0.02, 0.02), (0.4, 0.4))
        drag("Eraser", (0.3, 0.0), (0.3, 0.5))
        page.get_by_label("What should change").fill(MARKUP)
        press(page, "Change it")
        expect(cards.first).to_contain_text(f"within a mask: “{MARKUP}”")
        expect(cards.first).to_contain_text("In the book")
        kept = [
            showing(studio, story).getpixel(at) == RED for at in ((40, 40), (120, 40), (360, 270), (300, 150))
        ]
        assert kept == [False, True, True, False]

        press(page, "Description")
        press(page, "Ask the writer")
        press(page, "Use these words")
        press(page, "Save")
        expect(page.locator(".frame img")).to_have_attribute("alt", "Something happens next.")
        press(page, "Close")

        press(page, "Cover")
        page.get_by_label("How many takes").select_option("2")
        press(page, "Draw")
        expect(cards).to_have_count(2)
        press(page, "Use this")
        expect(cards.first).to_contain_text("In the book")
        page.wait_for_function("document.querySelector('.proof img').naturalWidth")
        chosen = Image.open(studio.pictures(story).takes("cover")[1]["picture"])
        assert Image.open(studio.show(story)["cover"]["picture"]) == chosen
