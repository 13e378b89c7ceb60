"""Chromium, and ways to work the desk in it."""

import os
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect, sync_playwright

MARKUP = '<img src=x onerror="window.broken=1"> ${window.broken=1} {{7*7}} </script>'
PATIENCE = 300_000
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium") or shutil.which("google-chrome")
    if not path and subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"]).returncode:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(
            "Chromium is not installed and cannot be downloaded"
        )
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=path,
            args=["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"],
        )


@pytest.fixture
def page(browser):
    context = browser.new_context(viewport={"width": 1440, "height": 900})
    page, errors, hosts = context.new_page(), [], set()
    page.on("pageerror", lambda error: errors.append(error))
    page.on(
        "requestfinished",
        lambda request: hosts.add(
            request.url.split("/")[2].partition(":")[0] if request.url[:4] == "http" else ""
        ),
    )
    yield page
    assert page.evaluate("window.broken") is None
    context.close()
    assert (errors, hosts - {"127.0.0.1", ""}) == ([], set())


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def finished(page):
    expect(page.locator("#page")).to_have_attribute("data-state", "resting", timeout=PATIENCE)
