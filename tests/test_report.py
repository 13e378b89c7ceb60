"""Reports: the page, the figures beside it, and the files that they may replace."""

import base64
import csv
import io
import json
import random
from pathlib import Path

import numpy as np
import pytest
import soundfile
from compared import png
from desk import MARKUP
from hypothesis import given
from hypothesis import strategies as st
from lxml import html
from PIL import Image
from story_files import wav

from evaluators.intervals import Estimate
from story.errors import NextleafError
from studio.report import (
    Facts,
    IntervalPlot,
    LinePlot,
    Note,
    Panel,
    Report,
    Section,
    SideBySide,
    Table,
    check_report,
    media,
    write_report,
)
from studio.report import page as pages
from studio.report.private import Scrubber
from studio.report.scales import scale_of

SOME = Estimate(value=0.5, low=0.25, high=1.25, cases=4)


def report_of(*blocks, results=None):
    return Report("Plums", "A test", [Section("All", blocks)], results)


def written(folder, *blocks, results=None):
    page, table, figures = write_report(report_of(*blocks, results=results), folder / "report.html")
    rows = list(csv.DictReader(io.StringIO(table.read_bytes().decode("utf-8-sig"), newline="")))
    return (
        html.fromstring(page.read_bytes()),
        rows,
        json.loads(figures.read_bytes(), parse_constant=pytest.fail),
    )


def everywhere(text):
    panel = Panel(text, text, png(), wav(), text, "en", [text], [text], {text: text}, {text: [text]})
    return [
        Note(text),
        Facts({text: text}),
        Table(text, [text, f"{text}!", "Figure"], [[text, text, SOME]], text),
        IntervalPlot(text, f"{text}?", text, {text: SOME}, text),
        LinePlot(text, f"{text}?", text, f"{text}!", {text: {1: SOME, 2: 0.1}}, text),
        SideBySide(text, [panel], text),
    ]


def test_it_opens_offline_with_its_style_picture_and_sound_and_text_stays_text(tmp_path, page):
    path, *_ = write_report(
        Report(MARKUP, MARKUP, [Section(MARKUP, everywhere(MARKUP))]), tmp_path / "r.html"
    )
    asked, complaints = [], []
    page.context.set_offline(True)
    page.on("request", lambda request: asked.append(request.url))
    page.on("console", lambda message: complaints.append(message.text))
    page.goto(path.as_uri())
    page.locator("audio").evaluate(
        "sound => new Promise(done => (sound.onloadedmetadata = done, sound.load()))"
    )
    assert page.locator("audio").evaluate("sound => sound.duration") == pytest.approx(1, abs=0.1)
    assert page.locator("img").evaluate("picture => picture.naturalWidth") == 64
    assert (page.title(), page.locator(".words").inner_text(), page.locator("script").count()) == (
        MARKUP,
        MARKUP,
        0,
    )
    papers = set()
    for medium, scheme in (("screen", "light"), ("screen", "dark"), ("print", "dark")):
        page.emulate_media(media=medium, color_scheme=scheme)
        papers.add(page.evaluate("getComputedStyle(document.body).backgroundColor"))
    assert len(papers) == 3 and "rgb(255, 255, 255)" in papers
    assert ([url for url in asked if not url.startswith("data:")], complaints) == ([path.as_uri()], [])


def test_the_csv_is_tidy_and_inert_and_what_was_not_judged_is_never_zero(tmp_path):
    rows = [["=1+1", -0.25, None], ["आलू, “x”\n", SOME, float("nan")], [" @me", np.int64(0), "-cmd"]]
    infinite = SOME.but(high=float("inf"))
    results = {"a": float("inf"), "b": np.float32(0.5), "c": infinite}
    page, found, figures = written(tmp_path, Table("T", ["Name", "A", "B"], rows), results=results)
    assert (
        (tmp_path / "report.csv").read_bytes().startswith(b"\xef\xbb\xbftable,name,measure,value,low,high,")
    )
    assert [list(row.values())[1:] for row in found] == [
        ["'=1+1", "A", "-0.25", "", "", "", ""],
        ["'=1+1", "B", "", "", "", "", ""],
        ["आलू, “x”\n", "A", "0.5", "0.25", "1.25", "4", ""],
        ["आलू, “x”\n", "B", "", "", "", "", ""],
        ["' @me", "A", "0", "", "", "", ""],
        ["' @me", "B", "", "", "", "", "'-cmd"],
    ]
    assert [row["B"] for row in figures["tables"][0]["rows"]] == [None, None, "-cmd"]
    assert figures["results"] == {"a": None, "b": 0.5, "c": {**dict(SOME), "high": None}}
    cells = [" ".join(cell.text_content().split()) for cell in page.xpath("//td")]
    assert cells == ["−0.25", "–", "0.50 0.25 to 1.25", "–", "0", "-cmd"]


def test_a_plot_puts_figures_where_they_belong_and_breaks_a_line_at_a_gap(tmp_path):
    dots = IntervalPlot("I", "Total", "Name", {"a": SOME, "b": None}, scale=(0, 1))
    lines = LinePlot("L", "F1", "Name", "h", {"a": {5: 0.0, 1: 1.0, 7: None, 9: 0.5}, "b": {}}, scale=(0, 1))
    page, rows, _ = written(tmp_path, dots, lines, LinePlot("Empty", "F1", "Name", "h", {}))
    first, second, _ = page.xpath("//figure")
    assert first.xpath(".//line[@class='reach']/@x1 | .//line[@class='reach']/@x2") == ["25.0%", "100%"]
    assert first.xpath(".//svg[path[@class='dot']]/@x") == ["50.0%"]
    (path,) = second.xpath(".//g/line[@class='path']")
    assert [float(path.get(end)[:-1]) for end in ("x1", "y1", "x2", "y2")] == [0, 0, 50, 100]
    assert [(row["h"], row["value"]) for row in rows[2:]] == [("1", "1"), ("5", "0"), ("7", ""), ("9", "0.5")]


@given(st.lists(st.floats(-1e9, 1e9) | st.sampled_from([None, float("nan"), SOME]), max_size=5))
def test_a_scale_holds_any_figures(figures):
    scale = scale_of(figures)
    assert 2 <= len(scale.ticks) <= 9
    slack = (scale.high - scale.low) * 1e-6
    assert all(
        scale.low - slack <= f <= scale.high + slack for f in figures if isinstance(f, float) and f == f
    )


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("No file at /home/ann/models/x.gguf.", "No file at [path]."),
        ("“/Users/Ann Lee/My Models/x” is empty", "“[path]” is empty"),
        ("/srv/models/x.gguf is broken and/or gone", "[path] is broken and/or gone"),
        (r"[Errno 2] 'C:\\Users\\Ann Lee\\x.onnx'", "[Errno 2] '[path]'"),
        (r"See \\nas\share\x and ~/voices.", "See [path] and [path]."),
        ("http://ann:pw@box.lan:8080/v1?key=abc refused.", "[address] refused."),
        ("Bad key sk-proj-abc***********xyz, Bearer abcdef123456", "Bad key [key], Bearer [key]"),
        ("https://huggingface.co/a/b?token=abc", "[address]"),
        ("Accept it at https://huggingface.co/a/b.", None),
        ("Qwen/Qwen3.5-4B, 3/4, and/or words / s, 1/2/2027, </b></i>", None),
    ],
)
def test_paths_addresses_and_keys_are_taken_out(text, shown):
    assert Scrubber()(text) == (shown or text)


def test_none_of_them_is_in_any_file(tmp_path, monkeypatch):
    monkeypatch.setenv("MY_SERVER_KEY", "plum-jam-4711")
    failure = f"plum-jam-4711 at {tmp_path}/x"
    blocks = everywhere(failure)[:-1]
    panel = Panel("a", "plum-jam-4711 /up/down/", tmp_path / "gone.png", b"noise", failures=[failure])
    page, *_ = written(tmp_path, *blocks, SideBySide("S", [panel]), results={failure: Path(tmp_path)})
    for file in tmp_path.iterdir():
        assert not any(private in file.read_text("utf-8") for private in ("plum-jam", tmp_path.name))
    assert "[key] /up/down/" in page.text_content() and page.text_content().count("missing or damaged") == 2


def test_a_large_run_shows_what_fits_and_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr(pages, "MEDIA_BYTES", 100_000)
    monkeypatch.setattr(media, "SECONDS", 1)
    buffer = io.BytesIO()
    Image.frombytes("RGB", (1600, 100), random.Random(0).randbytes(480_000)).save(buffer, "PNG")
    rows = [
        SideBySide(f"Step {at}", [Panel("a", "Words", buffer.getvalue(), wav(seconds=3))])
        for at in range(500)
    ]
    page, found, _ = written(tmp_path, *rows, Table("T", ["N", "A"], [[at, 0.5] for at in range(1000)]))
    shown = len(page.xpath("//img"))
    assert 1 < shown < 20 and (tmp_path / "report.html").stat().st_size < 150_000
    assert f"first {shown} of 500" in page.text_content() and "first 300 of 1000" in page.text_content()
    picture, sound = (io.BytesIO(base64.b64decode(src.partition(",")[2])) for src in page.xpath("//@src")[:2])
    assert (len(found), Image.open(picture).width) == (1000, 768) and soundfile.info(sound).duration < 1.2


@pytest.mark.parametrize("ending", ["html", "csv", "json"])
def test_only_its_own_files_are_replaced_unasked(tmp_path, ending):
    path, theirs = tmp_path / "new" / "r.html", tmp_path / "new" / f"r.{ending}"
    assert theirs in check_report(path) and not path.parent.exists()
    for value in (1, 2):
        write_report(report_of(Table("T", ["N", "A"], [["a", value]])), path)
    theirs.unlink()
    write_report(report_of(Note("Third")), path)
    for content in (theirs.read_bytes() + b" ", b"Mine", b""):
        theirs.write_bytes(content)
        before = {file: file.read_bytes() for file in path.parent.iterdir()}
        with pytest.raises(NextleafError, match=f"r.{ending} exists"):
            write_report(report_of(Note("Fourth")), path)
        assert {file: file.read_bytes() for file in path.parent.iterdir()} == before
    write_report(report_of(Note("Fifth")), path, overwrite=True)
    assert "Fifth" in path.read_text("utf-8") and check_report(path)


@pytest.mark.parametrize(
    ("name", "says"),
    [
        ("r.csv", "ends in .html"),
        ("file/r.html", "not a folder"),
        ("folder.html", "not a file"),
        ("x" * 300 + ".html", "too long"),
    ],
)
def test_a_path_that_cannot_be_written_is_refused_beforehand(tmp_path, name, says):
    (tmp_path / "file").touch()
    (tmp_path / "folder.csv").mkdir()
    with pytest.raises(NextleafError, match=says):
        check_report(tmp_path / name, overwrite=True)
