"""The Models tab in Chromium."""

from desk import MARKUP, PATIENCE, press
from playwright.sync_api import expect
from servers import chat_server, running_studio


def test_add_test_use_and_remove_a_server(page, home):
    saved = (home / "models.yaml").read_bytes()
    with running_studio(home) as studio, chat_server(models=("wren", MARKUP)) as server:
        page.goto(studio.url)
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
        press(page, "Remove wren")
        expect(page.get_by_role("dialog")).to_contain_text("these profiles: quick")
        press(page, "Remove")
        expect(wren).to_have_count(0)
        assert (home / "models.yaml").read_bytes() == saved

        (home / "models.yaml").write_text("models:\n  mine: [\n")
        expect(page.locator("#models .fault")).to_contain_text("not valid YAML, at line 3")
        (home / "models.yaml").write_bytes(saved)
        expect(page.get_by_role("article", name="parrot")).to_contain_text("Serves now")
