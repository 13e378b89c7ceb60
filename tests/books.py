"""Stories for the tests of books, and the programs that read them."""

import shutil
import subprocess
import tarfile

import pytest
from PIL import Image
from playwright.sync_api import sync_playwright
from weights import CACHE

HOSTILE = 'Bo\'s "A/B" <b>&amp;</b> ]]> --> </script> {{7*7}} #panic() $x$ *y* =;\\ \x01\x1b'
PRINTED = HOSTILE.removesuffix(" \x01\x1b")
SPEECHES = [
    f"{'PIA' if n % 2 else 'CAPTAIN BO (far off)'}: Wave {n} is coming{', and then one more' * (n % 7)}."
    for n in range(34)
]
SCRIPT = "\n".join(["INT. LIGHTHOUSE - NIGHT", "SFX: a door creaks", *SPEECHES])


def imported(studio, folder, text, sizes=(), **options):
    """A story from Markdown, whose pictures are 0.png, 1.png and so on."""
    for number, size in enumerate(sizes):
        Image.new("RGB", size, (200, 40 * number, 30)).save(folder / f"{number}.png")
    (folder / "book.md").write_text(text, encoding="utf-8")
    return studio.import_files([folder / "book.md"], **options)[0].story


def any_shapes(studio, folder):
    """A tall picture, a wordless page, and a wide picture that nobody described."""
    text = "# Shapes\n\n![A red tower](0.png)\n\nUp it went.\n\n![A red field](1.png)\n\n![](2.png)\n\nOn it ran."
    return imported(studio, folder, text, [(60, 400), (300, 300), (900, 60)])


def novel(studio, folder, paragraphs=8):
    told = "It rained on the old town all day, and nobody came. " * 9
    chapters = (
        f"## Chapter {c}\n\n" + "\n\n".join(f"Here is {c}x{p}. {told}" for p in range(paragraphs))
        for c in (1, 2, 3)
    )
    return imported(studio, folder, "# Rain\n\n" + "\n\n".join(chapters))


def squeezed(text):
    return "".join(text.split())


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=shutil.which("chromium") or shutil.which("google-chrome")
        )


@pytest.fixture
def page(browser):
    """Offline, on a tablet."""
    context = browser.new_context(viewport={"width": 1024, "height": 768}, has_touch=True, offline=True)
    page, errors = context.new_page(), []
    context.on("weberror", lambda error: errors.append(error.error))
    yield page
    context.close()
    assert errors == []


def scorm_again():
    """A SCORM 1.2 learning system's side of the API, from npm."""
    script = CACHE / "scorm-again" / "scorm12.js"
    if not script.exists():
        script.parent.mkdir(parents=True, exist_ok=True)
        pack = [shutil.which("npm"), "pack", "--silent", "scorm-again@3.4.3"]
        name = subprocess.run(
            pack, cwd=script.parent, check=True, capture_output=True, text=True
        ).stdout.strip()
        with tarfile.open(script.parent / name) as package:
            script.write_bytes(package.extractfile("package/dist/scorm12.js").read())
    return script
