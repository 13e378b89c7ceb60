# ruff: noqa: F811
"""The HTML book and its SCORM package, in Chromium."""

import zipfile

import pytest
import scripted
from books import HOSTILE, PRINTED, SCRIPT, any_shapes, browser, novel, page, scorm_again  # noqa: F401
from lxml import etree
from playwright.sync_api import expect
from scripted import story_of

from studio.publish.books import html_book

expect.set_options(timeout=30_000)


@pytest.fixture
def home(tmp_path):
    """Its voice is slow enough for each word to be seen."""
    settings = {"log": str(tmp_path / "calls.jsonl"), "seconds": 2}
    voices = [{"name": "alto", "sex": "female"}]
    slow = {
        "role": "speech",
        "backend": "scripted:Tones",
        "voices": voices,
        "commercial": True,
        "settings": settings,
    }
    return scripted.library(tmp_path / "home", {"tones": slow})


@pytest.fixture
def opened(studio, page, tmp_path):
    def opened(story):
        studio.export(story, tmp_path / "book.html")
        page.goto((tmp_path / "book.html").as_uri())
        return page

    return opened


def swipe(page, across, down=0):
    session = page.context.new_cdp_session(page)
    for kind, points in (("Start", [(500, 300)]), ("Move", [(500 + across, 300 + down)]), ("End", [])):
        touches = [{"x": x, "y": y} for x, y in points]
        session.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches})


def test_the_highlight_follows_the_voice_offline(studio, opened):
    story = story_of(studio, "Pia woke early. She rose.", "Then home.", title=HOSTILE)
    studio.render(story, check=False)
    page, sheet = opened(story), studio.open(story)[0]
    assert page.title() == PRINTED
    page.evaluate("""() => { window.seen = []; new MutationObserver(() => {
        const now = document.querySelector('#page-1.open .now'); if (now) seen.push([now.textContent, player.currentTime]);
    }).observe(document.body, { attributes: true, subtree: true }); }""")
    page.get_by_role("button", name="Read to me").click()
    expect(page.locator(".credits")).to_be_visible()
    expect(page.locator(".credits")).to_contain_text("Synthetic voices: tones")
    timed = {
        line.text[a:b]: (start, end)
        for line in sheet.revision.lines
        for a, b, start, end in sheet.track.timed_words(line)
    }
    seen = page.evaluate("seen")
    assert all(timed[word][0] - 0.01 <= time < timed[word][1] + 0.45 for word, time in seen)
    # A busy machine may draw no frame during a short word.
    lit = list(dict.fromkeys(word for word, _ in seen))
    assert len(lit) >= 3 and lit == [word for word in timed if word in lit]


def test_a_tapped_word_is_heard_and_a_long_page_scrolls_with_the_voice(studio, opened):
    story = story_of(studio, "\n".join(SCRIPT.splitlines()[2:16]), form="drama")
    studio.render(story, only=["voice"], check=False)
    page = opened(story)
    page.set_viewport_size({"width": 375, "height": 500})
    page.keyboard.press("ArrowRight")
    page.evaluate(
        "() => { window.began = new Promise(tell => player.onplaying = () => tell(player.currentTime)); }"
    )
    page.get_by_text("Wave", exact=True).nth(1).tap()
    start = studio.open(story)[0].track.spans[1].words[0][0]
    assert start - 0.01 <= page.evaluate("began") < start + 1.5
    last = page.get_by_text("13", exact=True)
    expect(last).not_to_be_in_viewport()
    page.evaluate(
        "time => { player.playbackRate = 0.1; player.currentTime = time; }",
        float(last.get_attribute("data-start")),
    )
    expect(last).to_be_in_viewport()
    page.keyboard.press("Space")
    assert page.evaluate("player.paused")


@pytest.mark.parametrize(("language", "onward"), [("en", 1), ("ar", -1)])
def test_keys_and_swipes_turn_pages_the_way_that_the_language_runs(studio, opened, language, onward):
    page = opened(story_of(studio, "One.", HOSTILE, "Three.", language=language))
    page.keyboard.press("ArrowRight" if onward > 0 else "ArrowLeft")
    swipe(page, -200 * onward)
    expect(page.locator(".open p")).to_have_text(PRINTED)
    swipe(page, -80, 300)
    swipe(page, 200 * onward)
    expect(page.locator("#number")).to_have_text("1 / 3")
    page.keyboard.press("End")
    expect(page.locator(".credits")).to_be_visible()


def test_pictures_of_any_shape_and_their_words_fit_every_screen(studio, opened, tmp_path):
    page = opened(any_shapes(studio, tmp_path))
    for _ in range(3):
        page.keyboard.press("ArrowRight")
        for width, height in ((1024, 768), (768, 1024), (360, 640), (640, 360)):
            page.set_viewport_size({"width": width, "height": height})
            for part in page.locator(".open img, .open p, #forward").all():
                expect(part).to_be_in_viewport(ratio=0.99)


def test_a_long_book_has_chapters_and_opens_where_it_was_left(studio, opened, tmp_path):
    page = opened(novel(studio, tmp_path, paragraphs=32))
    page.get_by_label("Chapter").select_option(label="Chapter 3")
    page.reload()
    expect(page.locator(".open")).to_contain_text("Here is 3x0.")


def test_it_is_read_without_scripts(studio, browser, tmp_path):
    story = story_of(studio, "One.", "Two.")
    studio.render(story, check=False)
    studio.export(story, tmp_path / "book.html")
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto((tmp_path / "book.html").as_uri())
        assert [part.is_visible() for part in page.locator("[id^=page] :is(img, p, audio)").all()] == [
            True
        ] * 6


def test_the_preview_works_in_a_sandbox_with_nothing_rendered(studio, page):
    page.set_content('<iframe sandbox="allow-scripts" width="900" height="600"></iframe>')
    preview = html_book.preview(studio.publication(story_of(studio, "One.", "Two."), "html"))
    page.evaluate("html => document.querySelector('iframe').srcdoc = html", preview.html)
    page.frame_locator("iframe").get_by_label("Next page").click()
    expect(page.frame_locator("iframe").get_by_text("One.")).to_be_visible()


@pytest.fixture
def course(studio, page, tmp_path):
    """The package's launch address, on a site that the test answers for."""
    studio.export(story_of(studio, "One.", "Two.", "Three.", title=HOSTILE), tmp_path / "book.zip")
    package = zipfile.ZipFile(tmp_path / "book.zip")
    manifest = etree.fromstring(package.read("imsmanifest.xml"))
    resource = manifest.find(
        f".//{{*}}resource[@identifier='{manifest.find('.//{*}item').get('identifierref')}']"
    )
    assert (manifest.findtext(".//{*}schemaversion"), manifest.findtext(".//{*}title").strip()) == (
        "1.2",
        PRINTED,
    )
    assert resource.get("{http://www.adlnet.org/xsd/adlcp_rootv1p2}scormtype") == "sco"
    assert {"imsmanifest.xml", *(file.get("href") for file in resource)} == set(package.namelist())
    site = {
        "": b"<iframe width=900 height=600></iframe>",
        resource.get("href"): package.read(resource.get("href")),
    }
    page.context.route(
        "**/*",
        lambda route: route.fulfill(
            body=site.get(route.request.url.rpartition("/")[2], b""), content_type="text/html"
        ),
    )
    return f"http://localhost/{resource.get('href')}"


def enrol(page, **stored):
    page.goto("http://localhost/")
    page.add_script_tag(path=scorm_again())
    page.evaluate(
        """core => { window.API = new Scorm12API({}); API.loadFromJSON({ cmi: { core } }); window.faults = [];
        const set = API.LMSSetValue.bind(API);
        API.LMSSetValue = (...given) => { const done = set(...given); if (done !== "true") faults.push(given); return done; };
    }""",
        stored,
    )


def record(page):
    page.wait_for_function("API.isTerminated()")
    assert page.evaluate("faults") == []
    return page.evaluate("API.renderCMIToJSONObject().cmi.core")


def test_a_learning_system_keeps_the_place_the_time_and_completion(page, course):
    def sitting(stored, shown, turns):
        enrol(page, **stored)
        page.evaluate("address => document.querySelector('iframe').src = address", course)
        book = page.frame_locator("iframe")
        expect(book.locator("nav")).to_be_visible()
        expect(book.locator("#number")).to_have_text(shown)
        book.locator("body").evaluate("() => { const now = Date.now(); Date.now = () => now + 3_660_000; }")
        for label in turns:
            book.get_by_label(label).click()
        page.evaluate("document.querySelector('iframe').src = 'about:blank'")
        core = record(page)
        assert core["session_time"].startswith("01:01:")
        return {name: core[name] for name in ("lesson_location", "lesson_status")}, core["exit"]

    stored, leaving = sitting({}, "", ["Next page"] * 2)
    assert (stored["lesson_status"], leaving) == ("incomplete", "suspend")
    stored, leaving = sitting(stored, "2 / 3", ["Next page"])
    assert (stored["lesson_status"], leaving) == ("completed", "")
    stored, _ = sitting(stored, "3 / 3", ["Previous page"])
    assert stored == {"lesson_location": "2", "lesson_status": "completed"}


def test_the_learning_system_may_be_the_opener_or_absent(page, course):
    enrol(page)
    with page.expect_popup() as opening:
        page.evaluate("address => { open(address); }", course)
    opening.value.get_by_label("Next page").click()
    opening.value.close(run_before_unload=True)
    assert record(page)["lesson_location"] == "1"
    page.goto(course)
    page.get_by_label("Next page").click()
    expect(page.get_by_text("One.")).to_be_visible()
