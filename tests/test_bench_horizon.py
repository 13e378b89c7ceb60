import json
import re
import shutil
from collections import Counter
from types import SimpleNamespace

import forecaster
import numpy as np
import pytest
import scripted
import serials
import steps
from click.testing import CliRunner
from forecaster import LETTERS, markers_in
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from evaluators.health.measure import Measure
from evaluators.retelling import likeness, passages_of
from story.cast import Cast, Character
from story.errors import NextleafError
from story.fact import NOTE, RULE, Entity
from story.page import Line, Revision
from studio.api import Studio
from studio.bench.horizon.cases import Case, Design, design
from studio.bench.horizon.judging import Marks
from studio.bench.horizon.plans import by_rule, copies, scenes_of
from studio.bench.horizon.report import figures
from studio.bench.horizon.results import Entry, summed
from studio.bench.horizon.run import Asked, run
from studio.bench.horizon.serial import Text, serial_called
from studio.bench.horizon.so_far import Pages
from studio.bench.horizon.writing import Attempt
from studio.cli import nextleaf
from studio.compare.values import Cost

ASKED = Asked(horizons=(1, 3), starts=2, scenes=2, planner="rules")


def test_a_short_book_gets_short_horizons_and_the_same_targets_at_each():
    oz = design([1000] * 23 + [74], (), 8)
    assert oz == ([1, 5, 10, 20], [50, 100, 200], [21, 22, 23])
    assert oz.same_targets
    assert [case.given for case in oz.cases] == [1, 2, 3, 11, 12, 13, 16, 17, 18, 20, 21, 22]
    assert design([1000] * 300, (), 4) == ([1, 10, 20, 50, 100, 200], [], [201, 234, 267, 300])
    assert design([1000] * 8, (), 8) == ([1, 2, 5], [10, 20, 50, 100, 200], [6, 7, 8])


def test_a_horizon_that_reaches_one_episode_does_not_cost_the_others_their_intervals():
    found = design([1000] * 21, (20, 10, 30), 8)
    assert found == ([10, 20], [30], [19, 20, 21])
    assert not found.same_targets
    assert [case.target for case in found.cases if case.horizon == 20] == [21]


@given(
    st.lists(st.sampled_from([0, 99, 100]), max_size=40),
    st.lists(st.integers(1, 45), max_size=4),
    st.integers(1, 9),
)
def test_every_horizon_that_is_kept_has_a_case(lengths, asked, starts):
    try:
        found = design(lengths, asked, starts)
    except NextleafError:
        assert 100 not in lengths[min(asked, default=1) :]
        return
    assert {case.horizon for case in found.cases} == set(found.horizons)
    assert {case.target for case in found.cases} == set(found.targets)
    assert len(set(found.targets)) == len(found.targets) <= starts
    assert all(case.given >= 1 and lengths[case.target - 1] == 100 for case in found.cases)


@given(st.lists(st.integers(1, 300), min_size=1, max_size=12), st.integers(1, 6))
def test_scenes_hold_every_word_in_order(sizes, most):
    pages = [("\n".join(f"w{page}x{at}" for at in range(size)), None) for page, size in enumerate(sizes)]
    scenes = scenes_of(episode := Text(title="", pages=pages), most)
    assert 1 <= len(scenes) <= most
    assert " ".join(scenes).split() == episode.whole.split()


def test_a_plan_by_rule_has_key_words_and_only_the_names_that_the_scene_uses():
    cast = Cast([Character(id="1", name="Prince Ivo", aliases=("Stranger",)), Character(id="2", name="Mara")])
    scene = "Mara mended the boat. Stranger watched the boat, and Mara hid the rope in the boat."
    (plan,) = by_rule([scene], cast, "en")
    assert plan.direction == "Mara and Stranger watch, hide and mend. It is about the boat and the rope."
    (plan,) = by_rule(["Mara repara la barca. La barca es de Mara."], cast, "es")
    assert plan.direction.startswith("Mara, barca, repara")


def test_five_words_in_a_row_are_a_copy_unless_they_are_a_name():
    scene = "The Wicked Witch of the West melted away like brown sugar before her very eyes."
    assert copies("She is melted away like brown sugar.", scene)
    assert not copies("Water destroys the Wicked Witch of the West.", scene)
    assert copies("小猫在河边找到了一把很旧的钥匙", "那天小猫在河边找到了一把很旧的钥匙。")
    assert not copies("小猫在河边发现钥匙", "那天小猫在河边找到了一把很旧的钥匙。")


def test_likeness_in_meaning_leaves_out_what_every_episode_shares():
    # Their means are (4, 5) and (5, 4), which are (3, 4) and (4, 3) away from the usual: 24 / 25.
    one, other = np.array([[2, 5], [6, 5]]), np.array([[5, 4]])
    assert likeness(one, other, np.array([1, 1])) == approx(24 / 25)
    assert likeness(one, other, np.array([4, 4])) == 0
    told = ("Word " * 24 + "end. ") * 3 + "* * *"
    assert [len(each.split()) for each in passages_of(told)] == [50, 25]


def entry(**columns):
    """Of targets 11 to 13. A column such as `on_10` has a value for each, or None if it was not judged."""
    found = Entry("writer", Design([1, 10], [], [11, 12, 13]))
    for name, values in columns.items():
        side, horizon = name.split("_")
        for target, value in zip(found.design.targets, values, strict=False):
            measures = {"beats": Measure(value=value, evidence="")}
            found.marks[Case(target, int(horizon)), side] = Marks(measures=measures)
    return found


def test_means_and_differences_are_over_targets():
    one = entry(on_1=(0.6, 0.7, 0.8), off_1=(0.5, 0.5, 0.5), on_10=(0.5, 0.3, None), off_10=(0.2, 0.3, 0.9))

    def spelt(estimate):
        return approx((estimate.value, estimate.low, estimate.high, estimate.cases), abs=1e-3)

    # Student's t is 4.303 for three cases and 12.706 for two. Here s = 0.1, so it reaches 4.303 * 0.1 / √3.
    assert spelt(one.mean("beats", 1, "on")) == (0.7, 0.452, 0.948, 3)
    assert spelt(one.gain("beats", 1)) == (0.2, -0.048, 0.448, 3)
    # The third has no pair, which leaves 0.3 and 0: 12.706 * 0.15, beyond what two F1s can differ by.
    assert spelt(one.gain("beats", 10)) == (0.15, -1, 1, 2)
    # The targets' own means are 0.2, 0.1 and 0.3. Five cases taken one by one would give 0.18.
    assert spelt(one.overall_gain("beats")) == (0.2, -0.048, 0.448, 3)
    # 0.55, 0.5 and 0.8, whose s is 0.1607, so it reaches 0.399.
    assert spelt(one.overall("beats", "on")) == (0.617, 0.217, 1, 3)
    # -0.1 and -0.4.
    assert spelt(one.slide("beats", "on")) == (-0.25, -1, 1, 2)
    # The other has run two targets. It leads by 0.1 and 0.3 on the first, and by 0 on the second.
    assert spelt(entry(on_1=(0.7, 0.7), on_10=(0.8,)).lead(one, "beats")) == (0.1, -1, 1, 2)
    assert entry(on_1=(None,) * 3).overall_gain("beats") is None


def test_counts_and_costs_add_up():
    def attempt(*texts, failures=(), repaired=()):
        pages = [Revision(lines=(Line(text=text),), repaired=repaired) for text in texts]
        return Attempt(pages=Pages(revisions=pages), failures=failures, seconds=2)

    one = entry()
    one.attempts = {
        (Case(11, 1), "on"): attempt("Bo ran.", "Bo sat down.", repaired=("slip",)),
        (Case(11, 1), "off"): attempt("Bo ran."),
        (Case(12, 1), "on"): attempt("Bo hid.", failures=("a",)),
        (Case(12, 1), "off"): attempt("Bo hid."),
        (Case(13, 1), "on"): attempt(failures=("a", "b")),
    }
    assert one.counts("on") == {
        "episodes": 3,
        "episodes_failed": 1,
        "episodes_not_run": 3,
        "scenes": 6,
        "scenes_failed": 3,
        "scenes_repaired": 2,
        "words": 7,
    }
    assert (one.unchanged, one.seconds("on")) == ((1, 2), 6)
    costs = [
        Cost(seconds=1, prompt_tokens=10, reply_tokens=5, memory_gb=2),
        Cost(seconds=2, prompt_tokens=30, memory_gb=1),
    ]
    assert summed([*costs, Cost()]) == Cost(seconds=3, prompt_tokens=40, memory_gb=2)


def stored(library):
    database = library.database
    tables = [
        name for (name,) in database.run("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    ]
    return {name: database.run(f"SELECT * FROM {name}").fetchall() for name in tables}


@pytest.fixture(scope="module", autouse=True)
def quickly():
    with pytest.MonkeyPatch.context() as monkeypatch:
        steps.in_this_process(monkeypatch)
        yield


@pytest.fixture(scope="module")
def ran(tmp_path_factory, quickly):
    """A run on a book whose every episode has markers, with each call to the writer under its case."""
    folder = tmp_path_factory.mktemp("horizon")
    home = forecaster.library(folder / "home")
    (folder / "Tides.md").write_text(
        "".join(["# Tides\n\n", *map(forecaster.chapter, range(1, 7))]), encoding="utf-8"
    )

    def note_case(progress):
        if found := re.search(r"episode (\d) from (\d), ledger (\w+): (Waking|Reading)", progress.label):
            with (home / "calls.jsonl").open("a") as log:
                log.write(
                    json.dumps(["forecaster", [int(found[1]), int(found[2]), found[3], found[4]]]) + "\n"
                )

    with Studio(home, "quick", on_progress=note_case) as studio:
        story = studio.import_files([folder / "Tides.md"])[0].story
        edit, mara = studio.edit(story), studio.open(story).cast.named("Mara").id
        edit.set_character(mara, aliases=["Zqaliasz"], look="with a zqscarz")
        edit.add_fact(None, Entity(who=mara), NOTE, "She is the zqbiblez.")
        edit.add_fact(None, Entity(), RULE, "Nobody may touch the zqrulez.")
        edit.set_recap(1, "It ends with the zqrecapz.")
        studio.library.stories.put(story, "story", "", studio.open(story).story.but(premise="A zqpremisez."))
        before = stored(studio.library)
        with serial_called(studio, story) as serial:
            results = run(studio, serial, ASKED, folder / "run")
        untouched = stored(studio.library) == before
    calls, case = [], None
    for call in scripted.calls(home, "forecaster"):
        if isinstance(call, list):
            case = call
        elif call != "load":
            calls.append(
                SimpleNamespace(**call, target=case[0], given=case[1], ledger=case[2], doing=case[3])
            )
    return SimpleNamespace(
        folder=folder, home=home, story=story, results=results, calls=calls, untouched=untouched
    )


def test_nothing_after_the_given_episodes_reaches_the_writer_but_the_plan(ran):
    assert {(call.target, call.given) for call in ran.calls} == {(4, 1), (4, 3), (6, 3), (6, 5)}
    assert {"events", "profiles", "plan", "write", "impressions"} <= {call.task for call in ran.calls}
    planned = set()
    for call in ran.calls:
        plan = " ".join(scene.direction for scene in ran.results.plans[call.target].scenes)
        later = {marker for marker in markers_in(call.shown) if marker[-1] not in LETTERS[: call.given]}
        assert later <= (markers_in(plan) if call.doing == "Waking" else set())
        planned |= later
    assert planned == {"zqguestd", "zqguestf"}
    assert ran.untouched


def test_the_ledger_is_all_that_differs_between_on_and_off(ran):
    def first(task, ledger):
        return next(c for c in ran.calls if (c.task, c.given, c.ledger) == (task, 5, ledger))

    on, off = first("write", "on"), first("write", "off")
    assert on.seed == off.seed
    assert not set(off.prompt.splitlines()) - set(on.prompt.splitlines())
    assert "zqlaste" in off.prompt
    assert "Zqguesta" in off.prompt
    recalled = ("True so far", "Told earlier", "Still open", "The story so far", "A first try", "Secrets.")
    for ledger, expected in (("on", set(recalled)), ("off", set())):
        prompts = [call.prompt for call in ran.calls if call.ledger == ledger and call.task != "impressions"]
        assert {heading for heading in recalled if any(heading in prompt for prompt in prompts)} == expected


def test_a_capable_writer_is_asked_for_a_scene_of_a_serial_and_told_what_it_has_missed(ran):
    for call in (each for each in ran.calls if each.task in ("plan", "write")):
        assert re.search(rf"This is scene [12] of 2 in episode {call.target}\.", call.prompt)
        missed = f"not been shown episodes {call.given + 1} to {call.target - 1},"
        assert (missed in call.prompt) == ("not been shown" in call.prompt) == (call.target - call.given > 1)
        assert "a serial in prose" in call.shown and "picture book" not in call.shown
    written = [call.shown for call in ran.calls if call.task == "write"]
    assert {re.search(r"about (\d+) words", shown)[1] for shown in written} == {"50", "170"}
    # The plan names a guest, who takes part only if the writer says so.
    assert not any("by name" in shown or re.search(r"- Zqguest\w \(neutral", shown) for shown in written)
    assert all('"maxItems": 14' in shown and "Wren" not in shown for shown in written)


def test_each_given_page_is_read_once(ran):
    read = Counter(call.prompt for call in ran.calls if call.task == "events" and call.doing == "Reading")
    assert set(read.values()) == {1}
    assert {marker[-1] for prompt in read for marker in markers_in(prompt)} == set("abcde")


def test_the_ledger_s_repairs_show_in_the_figures_beside_the_controls(ran):
    found = figures(ran.results)
    (writer,) = found["writers"]
    assert (found["targets"], found["judges"], found["problems"]) == ([4, 6], ["bag"], [])
    assert (writer["on"]["scenes_repaired"], writer["off"]["scenes_repaired"]) == (8, 0)
    slips = writer["measures"]["contradictions"]
    assert (slips["on"]["3"]["value"], slips["off"]["3"]["value"], slips["on_less_off"]["all"]["value"]) == (
        0,
        1,
        -1,
    )
    # The judge has the author's rule.
    assert writer["measures"]["rules"]["on"]["1"] == {"value": 0, "low": 0, "high": 0, "cases": 2}
    assert writer["measures"]["threads"]["on"]["1"]["value"] == 0
    assert writer["measures"]["speakers"]["on"]["1"] is None
    assert writer["reading_cost"]["seconds"] is not None
    true, *others = (each["meaning"]["value"] for each in found["controls"].values())
    assert true == found["controls"]["true episode"]["beats"]["value"] == 1
    assert len(others) == 3
    assert max(others) < 0.9
    assert found["controls"]["true episode"]["order"] is None


def bench(home, *arguments):
    environment = {"NEXTLEAF_HOME": str(home), "NEXTLEAF_PROFILE": "quick"}
    (home / "calls.jsonl").unlink(missing_ok=True)
    given = ["bench", "horizon", *map(str, arguments)]
    return CliRunner().invoke(nextleaf, given, env=environment, catch_exceptions=False)


def test_a_run_goes_on_from_its_folder_and_is_judged_again_without_the_writer(ran, tmp_path):
    folder = shutil.copytree(ran.folder / "run", tmp_path / "run")
    same = (ran.story, "--horizons", "1, 3", "--starts", 2, "--scenes", 2, "--planner", "rules", "-o", folder)
    done = bench(ran.home, *same)
    assert json.loads(done.stdout) == json.loads(json.dumps(figures(ran.results)))
    assert not (ran.home / "calls.jsonl").exists()
    page = (folder / "report.html").read_text(encoding="utf-8")
    assert "It did better on " in page
    assert "pages with any contradiction" in page
    assert "Episode 6, given episodes 1 to 3 (h = 3)" in page

    next(folder.glob("written/*/6-from-5-off.json")).unlink()
    bench(ran.home, *same, "--rejudge", "--no-check")
    tasks = Counter(call["task"] for call in scripted.calls(ran.home, "forecaster") if call != "load")
    assert (tasks["write"], tasks["events"]) == (2, 0)
    assert "The continuity meter was not asked for." in (folder / "report.html").read_text(encoding="utf-8")
    with pytest.raises(NextleafError, match="another seed"):
        bench(ran.home, *same, "--seed", 1)


def test_a_failed_scene_is_counted_and_a_server_that_is_down_is_not(ran):
    (ran.home / "rival").write_text("down")
    (ran.home / "forecaster").write_text("hauls her load")
    asked = ("--with", "forecaster", "--with", "rival", "--horizons", "5,9", "--scenes", 2, "--starts", 1)
    try:
        done = bench(ran.home, ran.folder / "Tides.md", *asked)
    finally:
        (ran.home / "forecaster").unlink()
    found = json.loads(done.stdout)
    assert (done.exit_code, found["horizons_too_long"]) == (1, [9])
    (report,) = ran.home.glob("benchmarks/horizon-*/report.html")
    assert str(report) in done.stderr
    own, rival = (each["off"] for each in found["writers"])
    assert (own["scenes"], own["scenes_failed"], own["episodes_failed"]) == (2, 1, 0)
    assert (rival["scenes_failed"], rival["episodes_not_run"]) == (0, 1)
    assert "rival did not finish" in found["problems"][0]
    assert len(list(report.parent.glob("written/*/*-on.json"))) == 1
    # The planner copied the first scene, so the rules planned that.
    assert found["planners"] == ["forecaster", "rules"]
    assert "forecaster also wrote the plans, which may favour it." in found["cautions"]


def test_a_page_whose_check_broke_down_is_not_kept_and_a_writer_that_was_led_is_reported(
    ran, tmp_path, monkeypatch
):
    def crash(*_):
        raise NextleafError("The model’s process stopped.")

    asked = (ran.story, "--horizons", 5, "--scenes", 1, "--starts", 1, "--planner", "rules", "-o", tmp_path)
    with monkeypatch.context() as patch:
        patch.setattr("studio.work.judging.judge", crash)
        done = bench(ran.home, *asked)
    assert done.exit_code == 1 and "process stopped" in json.loads(done.stdout)["problems"][0]
    assert not list(tmp_path.glob("written/*/*-on.json"))
    (ran.home / "forecaster").write_text("Write only this new scene")
    try:
        found = json.loads(bench(ran.home, *asked).stdout)
    finally:
        (ran.home / "forecaster").unlink()
    assert not found["problems"] and found["writers"][0]["on"]["scenes"] == 1
    assert any("no usable reply in 2 attempts at a scene" in each for each in found["cautions"])


def test_a_drama_is_written_as_scenes(tmp_path):
    home = scripted.library(tmp_path / "home")
    with Studio(home, "quick") as studio:
        serials.imported(studio, tmp_path, serials.serial(3))
    done = bench(
        home,
        "tides",
        "--with",
        "parrot",
        "--horizons",
        2,
        "--starts",
        1,
        "--scenes",
        2,
        "-o",
        tmp_path / "run",
    )
    found = json.loads(done.stdout)
    assert found["writers"][0]["on"]["scenes"] == 2
    assert found["controls"]["true episode"]["voices"]["value"] == 1
    assert found["controls"]["true episode"]["meaning"] is None
    assert "NARRATOR: " in next((tmp_path / "run").glob("written/*/3-from-1-on.json")).read_text()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("Nothing" * 100,), "Nor is there a file"),
        (("Plums",), "nothing to write"),
        (("Tides", "--horizons", 6), "no horizon over 5"),
        (("Tides", "--with", "forecaster", "--with", "forecaster+tones+storyboard"), "the same writer"),
        (("Tides", "--planner", "nobody"), "no profile or model"),
    ],
)
def test_what_cannot_be_run_is_refused_before_a_folder_is_made(ran, tmp_path, arguments, message):
    with Studio(ran.home, "quick") as studio:
        if arguments == ("Plums",):
            scripted.story_of(studio, "Bo ate a plum.")
    with pytest.raises(NextleafError, match=message):
        bench(ran.home, *arguments, "-o", tmp_path / "run")
    assert not (tmp_path / "run").exists()
    assert bench(ran.home, "Tides", "--horizons", "0,x", "-o", tmp_path / "run").exit_code == 2
