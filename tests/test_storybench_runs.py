import json
import pickle
import shutil
from pathlib import Path

import pytest
import scripted
from click.testing import CliRunner
from omni_servers import entry, omni_server
from picture_books import BOOKS, given_to, in_english, library, noise, shelf, write_book  # noqa: F401
from servers import chat_server
from steps import in_this_process

from evaluators import intervals
from pipelines.models.catalogue import load_catalogue
from pipelines.models.host import ModelHost
from pipelines.transitions.words import write_words
from story.errors import NextleafError, Outage
from studio.api import Studio
from studio.bench.storybench import running
from studio.bench.storybench.planner import replan
from studio.bench.storybench.source import sample_of
from studio.cli import nextleaf
from studio.manuscripts.pictures import uploaded
from studio.report import write_report

NO_FAILURES = {"plan": 0, "text": 0, "image": 0, "speech": 0}


@pytest.fixture(autouse=True)
def quickly(monkeypatch):
    monkeypatch.setattr(intervals, "RESAMPLES", 30)


@pytest.fixture
def home(tmp_path):
    return library(tmp_path / "home")


@pytest.fixture
def bench(tmp_path, home, monkeypatch):
    in_this_process(monkeypatch)

    def run(*arguments, books=BOOKS, report=False, output=("-o", tmp_path / "run"), **environment):
        monkeypatch.setattr(running, "write_report", write_report if report else lambda *_, **__: None)
        if not (source := tmp_path / "books").exists():
            shelf(source, books)
        command = ["bench", "storybench", str(source), *map(str, (*output, *arguments))]
        environment |= {"NEXTLEAF_HOME": str(home), "NEXTLEAF_PROFILE": "quick"}
        done = CliRunner().invoke(nextleaf, command, env=environment, catch_exceptions=False)
        assert done.exit_code == 0, done.output
        figures = json.loads(done.stdout)
        assert done.stderr.endswith(f"The report is {figures['report']}.\n")
        return figures

    return run


def first(count):
    return dict(list(BOOKS.items())[:count])


def asked(home, *models):
    return [len(given_to(home, model)) for model in models]


def test_two_line_ups_are_made_judged_and_reported_and_nothing_is_done_twice(bench, home, tmp_path):
    arguments = ("--with", "author", "--with", "small", "--judge", "fair", "--judge", "flat")
    figures = bench(*arguments, report=True)
    author, true, other = figures["systems"]["author"], *figures["controls"].values()
    assert (author["kind"], author["transitions"], author["failures"]) == ("orchestration", 6, NO_FAILURES)
    assert figures["systems"]["small"]["failures"] == NO_FAILURES
    assert (author["cost"]["writer"]["prompt_tokens"], author["cost"]["writer"]["reply_tokens"]) == (400, 40)
    for name in ("text/5/generated.txt", "image/5/generated.png", "speech/5/generated.wav"):
        assert (tmp_path / "run/systems/small" / name).stat().st_size
    assert true["parts"]["bertscore"]["valid"]["value"] == true["parts"]["clip"]["valid"]["value"] == 1
    assert (
        figures["differences"][-1]["of"] == "True next page"
        and figures["differences"][-1]["valid"]["low"] > 0
    )
    assert [each["parts"]["text"]["valid"]["value"] for each in (true, other, author)] == [9, 3, 3]
    assert [each["counts_for"] for each in figures["judges"].values()] == [["text", "image", "joint"], []]
    assert "flat is unfit, and is left out of these rubrics: text, image, speech, joint." in figures["notes"]
    # Five pairs settle each rubric, and it never sees a line-up's work.
    assert asked(home, "flat") == [4 * 5 * 2]
    assert author["missing"] == ["speech"] and "transcript alone" in " ".join(author["notes"])
    page = Path(figures["report"]).read_text(encoding="utf-8")
    assert all(
        words in page for words in ("flat is unfit", "transcript alone", "words by rules", "Something new")
    )

    everyone = ("author", "small", "painter", "voice", "fair", "flat")
    before, scores = asked(home, *everyone), scripted.calls(home, "letters")
    assert bench(*arguments) == figures
    assert (asked(home, *everyone), scripted.calls(home, "letters")) == (before, scores)
    assert bench(*arguments, "--rejudge") == figures
    assert asked(home, *everyone) == [*before[:4], 2 * before[4], 2 * before[5]]


def test_the_true_page_reaches_no_model_under_test(bench, home, tmp_path):
    marker, secrets = "quokka zephyr", ("quokka", "zephyr", "glimmers softly beyond", "publisher")
    pictures = {name: [noise((name, at)) for at in range(2)] for name in ("goat", "mia")}
    for name, (current, following) in pictures.items():
        true = f"“My {marker} glimmers softly beyond us,” said Goat. Goat found the {marker} in {name}."
        pages = [(f"Goat ran to the river with {name}.", current), (true, following)]
        write_book(tmp_path / "books", name, pages, "The publisher shows Goat.")
    bench("--with", "author", "--with", "small", "--judge", "fair", "--controls", 0)
    bench("--with", "author", "--with", "small")
    seen = {
        model: pickle.dumps(given_to(home, model))
        for model in ("author", "small", "painter", "voice", "fair")
    }
    current, following = ([uploaded(each[at], "") for each in pictures.values()] for at in range(2))
    assert all(png in seen[model] for png in current for model in ("author", "painter"))
    assert b"Goat ran to the river" in seen["small"] and b"Something new" in seen["voice"]
    assert marker.encode() in seen.pop("fair")
    stored = b"".join(path.read_bytes() for path in (tmp_path / "run/given").rglob("*.*"))
    for everything in (*seen.values(), stored):
        assert not any(secret in everything for secret in (*map(str.encode, secrets), *following))


def test_a_contestant_judges_only_when_named_and_is_then_flagged(bench, home):
    figures = bench(books=first(2))
    assert list(figures["systems"]) == ["quick"] and figures["judges"] == {}
    assert b"red hat" not in pickle.dumps(given_to(home, "author"))
    figures = bench("--with", "author", "--with", "small", "--judge", "author", "--controls", 0)
    assert figures["judges"]["author"]["contestant_in"] == ["author"]
    flagged = ["both a judge" in " ".join(each["notes"]) for each in figures["systems"].values()]
    assert flagged == [True, False] and "controls were turned off" in " ".join(figures["notes"])


def test_what_line_ups_share_is_made_once_and_no_voice_under_test_says_a_true_line(bench, home, tmp_path):
    bench("--with", "voice", books=first(5))
    before = asked(home, "author", "painter")
    for clip in (tmp_path / "run/truth").glob("*/line.wav"):
        clip.unlink()
    lines = len(scripted.calls(home, "tones"))
    figures = bench("--with", "voice", "--with", "tones", "--judge", "fair")
    assert asked(home, "author", "painter") == before
    assert scripted.calls(home, "tones")[lines:] == ["load", *["Something new happened."] * 5]
    assert "5 of 5 true lines were not voiced" in " ".join(figures["notes"])
    assert any(
        "red hat" in each.messages[-1].text.partition("A transcript")[2] for each in given_to(home, "fair")
    )


def test_failures_are_counted_apart_and_zero_fill_the_total(bench, home, tmp_path):
    garbles = {
        "planless": ["plan", "guided_plan"],
        "wordless": ["write", "guided_write"],
        "mute": ["transition_line", "transition_line_led"],
        "led": ["plan", "write", "transition_line"],
    }
    library(
        home,
        dry=("Painter", {"fails": True}),
        **{name: ("Author", {"garbles": each}) for name, each in garbles.items()},
    )
    named = [part for name in (*garbles, "dry") for part in ("--with", name)]
    figures = bench(*named, books=first(2))
    systems = figures["systems"]
    assert figures["summary"][0].endswith("and 0.00 zero-filled. Broken plan: 2.")
    for name, kind in (("planless", "plan"), ("wordless", "text"), ("mute", "speech"), ("dry", "image")):
        assert systems[name]["failures"] == NO_FAILURES | {kind: 2}
    assert systems["led"]["failures"] == NO_FAILURES and "was led as a small one" in " ".join(
        systems["led"]["notes"]
    )
    assert systems["planless"]["total"] == {
        "valid": None,
        "zero_filled": {"value": 0, "low": 0, "high": 0, "cases": 2},
    }
    dry = systems["dry"]["total"]
    assert dry["zero_filled"]["value"] == pytest.approx(dry["valid"]["value"] * 2 / 3, abs=1e-3)
    assert "no paint" in (tmp_path / "run/systems/dry/image/0/missing.txt").read_text()


def test_a_server_that_goes_down_is_no_failure_and_the_next_run_goes_on(bench):
    def script(body, good):
        return 503 if down and "Mia" in json.dumps(body["messages"]) else (good, "stop")

    with chat_server(script) as server:
        down, environment = True, {"NEXTLEAF_SERVER_URL": server.url}
        figures = bench("--with", "server", books=first(2), **environment)
        system = figures["systems"]["server"]
        assert (system["transitions"], system["failures"]) == (1, NO_FAILURES)
        assert (
            "1 of 2 are left for the next run" in figures["notes"][0] and "1 of the 2" in system["notes"][0]
        )
        down, server.requests[:] = False, []
        assert bench("--with", "server", **environment)["systems"]["server"]["transitions"] == 2
        assert all("Mia" in json.dumps(each["messages"]) for each in server.requests)


def test_a_picture_model_that_runs_out_of_memory_is_tried_again_and_not_counted(bench, home):
    library(home, other=("Painter", {}))
    (home / "painter").write_text("memory")
    figures = bench("--with", "other", "--with", "painter", books=first(2))
    assert any("2 of 2 are left for the next run" in note for note in figures["notes"])
    (home / "painter").unlink()
    system = bench("--with", "other", "--with", "painter")["systems"]["painter"]
    assert (system["transitions"], system["failures"]) == (2, NO_FAILURES)


def test_an_outage_is_known_across_the_model_process(home, tmp_path, monkeypatch):
    (_, transition), *_ = sample_of(shelf(tmp_path / "books", first(1)), None, 0).transitions()
    with chat_server(lambda *_: 503) as server:
        monkeypatch.setenv("NEXTLEAF_SERVER_URL", server.url)
        with Studio(home, "quick") as studio, pytest.raises(Outage, match="HTTP 503"):
            studio.shift().run(write_words, transition.given, 0)


def test_another_systems_outputs_are_judged_and_judged_again_where_they_change(bench, tmp_path):
    own = bench("--with", "author", books=first(3))["systems"]["author"]
    theirs = Path(shutil.copytree(tmp_path / "run/systems/author", tmp_path / "Their <b>model"))
    text = (theirs / "text/0/generated.txt").read_text()
    (theirs / "text/0/generated.txt").write_text(f"{text}\r\n", encoding="utf-16")
    figures = bench("--outputs", theirs, report=True)
    assert list(figures["systems"]) == [theirs.name]
    assert figures["systems"][theirs.name]["total"] == own["total"]
    assert "<b>model" not in Path(figures["report"]).read_text(encoding="utf-8")
    (theirs / "text/1/generated.txt").write_text(" \n")
    (theirs / "image/1/generated.png").write_bytes(b"no picture")
    shutil.rmtree(theirs / "speech")
    found = bench("--outputs", theirs)["systems"][theirs.name]
    assert found["failures"] == {"plan": None, "text": 1, "image": 1, "speech": 3}
    assert found["total"]["zero_filled"]["value"] < own["total"]["zero_filled"]["value"]


def test_a_planner_gives_conditions_in_its_own_words_and_is_never_under_test(bench, home, tmp_path):
    library(home, planner=("Author", {"text": "Duck swam past the boat."}))
    with pytest.raises(NextleafError, match="would read the true pages"):
        bench("--with", "planner", "--planner", "planner", books=first(2))
    figures = bench("--with", "author", "--planner", "planner")
    scenes = [
        json.loads((tmp_path / f"run/given/{n}/given.json").read_bytes())["condition"]["scene"]
        for n in (0, 1)
    ]
    assert ["swam past" in scene for scene in scenes] == [False, True]
    assert "by planner (1 of 2) and rules" in " ".join(figures["notes"])
    assert not any(each.picture for each in given_to(home, "planner"))


@pytest.mark.parametrize(
    ("speaker", "utterance", "true"),
    [
        ("Gran", "“go back, and find it,”", ("Gran", "Go back, and find it.", "angry", None)),
        ("narrator", "", ("Narrator", "“Go back, and find it!”", "neutral", None)),
        ("Gran", "Off with you!", None),
    ],
)
def test_a_planner_reads_who_speaks_and_its_line_is_true_only_if_the_page_has_it(
    tmp_path, speaker, utterance, true
):
    write_book(tmp_path, "coin", ["Gran gave Bo a coin.", "Bo lost it.", "“Go back, and find it!”"])
    transition = dict(sample_of(tmp_path, None, 0).transitions())[1]
    labels = {"emotion": "angry", "speed": "fast", "pitch": "low", "gender": "unknown"}
    reply = {
        "characters": [],
        "scene": "Gran scolds.",
        "text_instruction": "He is sent out.",
        "ambient_sound": "",
    }
    reply["line"] = {"speaker": speaker, "utterance": utterance, **labels}
    with chat_server(lambda *_: (json.dumps(reply), "stop")) as server:
        lineup = load_catalogue(tmp_path / "none.yaml", {"NEXTLEAF_SERVER_URL": server.url}).lineup("tiny")
        planned = replan(ModelHost(lineup), "server", transition)
    assert "Gran gave Bo a coin." in server.requests[-1]["messages"][-1]["content"]
    said = planned.speech
    assert (said and (said.speaker, said.utterance, said.labels.emotion, said.labels.gender)) == true
    assert planned.condition.scene == "Gran scolds."


def test_a_folder_keeps_to_its_run(bench, home, tmp_path):
    with pytest.raises(NextleafError, match="no writer “nobody”"):
        bench("--judge", "nobody", books=first(2))
    with pytest.raises(NextleafError, match="has no text, image or speech folder"):
        bench("--outputs", home)
    assert not (tmp_path / "run").exists()
    assert "need transitions from two books" in " ".join(
        bench("--with", "voice", "--transitions", 1)["notes"]
    )
    with pytest.raises(NextleafError, match="another number of transitions"):
        bench("--with", "voice")
    with pytest.raises(NextleafError, match="“voice” was author, painter, voice, and now it is small"):
        bench("--with", "voice", "--transitions", 1, NEXTLEAF_WRITER="small")


def test_with_no_folder_named_a_run_goes_on_in_the_library_until_its_source_changes(bench, home, tmp_path):
    figures = bench(books=first(1), output=())
    assert Path(figures["report"]).parents[1] == home / "benchmarks"
    assert "(3 of 7 parts" in figures["summary"][0] and "no judge" in figures["summary"][1]
    before = asked(home, "author")
    assert bench(output=()) == figures and asked(home, "author") == before
    write_book(tmp_path / "books", "owl", BOOKS["owl"])
    assert bench(output=())["transitions"] == 2
    old = bench(output=("-o", Path(figures["report"]).parent))
    assert old["transitions"] == 1 and "source has changed" in old["notes"][0]


def test_one_model_on_a_server_is_a_native_system(bench, home, tmp_path):
    with omni_server() as server:
        scripted.library(home, {"omni": entry(server)})
        system = bench("--with", "omni", books=first(1))["systems"]["omni"]
    assert (system["kind"], system["failures"]) == ("native", NO_FAILURES)
    assert system["models"] == {"writer": ["omni"], "picture": ["omni"], "speech": ["omni"]}
    assert (tmp_path / "run/systems/omni/speech/0/generated.wav").read_bytes().startswith(b"RIFF")
    assert "red hat" not in json.dumps(server.requests, default=str)
