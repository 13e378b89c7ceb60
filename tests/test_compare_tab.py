"""What the Compare tab is sent, above all while the author is voting blind."""

import json
import re

import pytest
import rivals
import scripted
from scripted import story_of

from pipelines.models.progress import Progress
from story.cast import NARRATOR, Casting, Voice
from studio.ui.commands import Commands

TELLING = re.compile(r"rhymer|chanter|pipes|tones|swatch|copyist|tokens|memory|\"(meters|lineup|summary)\"")


@pytest.fixture
def home(tmp_path):
    return rivals.library(tmp_path / "home")


@pytest.fixture
def story(studio):
    return story_of(studio, '"I like plums," said Pia.')


@pytest.fixture
def ask(studio, story):
    def ask(name, **details):
        answer = Commands(studio).answer({"do": name, "with": {"story": story, **details}})
        assert "error" not in answer, answer
        return answer

    return ask


def test_nothing_gives_a_line_up_away_before_its_vote(studio, story, ask, home):
    (home / "copyist").write_text("error")
    lineups = ["rhymer", "chanter+copyist"]
    made = ask("compare", lineups=lineups, direction="Pia hops", blind=True)["comparison"]
    ask("stop_comparison", comparison=made)
    sent, labels = [ask("comparisons")], set()

    def watch(progress: Progress):
        if progress.label not in labels:
            labels.add(progress.label)
            sent.extend([ask("look")["jobs"], ask("comparisons")])

    studio.on_progress = watch
    studio.comparing.repeat(made, ["Pia sings"])
    assert {job["label"] for jobs in sent[1::2] for job in jobs} == {"Comparing"} and len(labels) > 2
    # A page that came alone would be the first line-up's.
    assert {len((each["shown"]["ballot"] or {}).get("pages", ())) for each in sent[::2]} == {0, 2}
    ballot = (before := ask("comparisons"))["shown"]["ballot"]
    assert not TELLING.search(json.dumps([sent, before]))

    (twice,) = [each for each in ballot["pages"] if "twice" in each["parts"]["writer"]["made"]]
    stamp = ask("look")["stamp"]
    after = ask("comparisons", **ask("vote", ballot=ballot["id"], token=twice["token"]))
    # So that another browser tab follows.
    assert ask("look")["stamp"] != stamp
    shown = after["shown"]
    assert [(each["letter"], each["label"]) for each in shown["columns"] if each["chosen"]] == [
        (twice["letter"], "rhymer")
    ]
    assert any(each["parts"]["picture"]["failure"] for each in shown["columns"])
    assert (after["leaderboard"]["votes"], shown["next"], "summary" in shown) == (1, 1, False)

    second = ask("comparisons", trial=1)
    assert not TELLING.search(json.dumps(second)) and second["shown"]["ballot"]["blind"]

    stamp = ask("look")["stamp"]
    ask("hide_names", comparison=made, hide=False)
    assert ask("look")["stamp"] != stamp
    assert [each["label"] for each in ask("comparisons", trial=1)["shown"]["columns"]] == lineups
    seen = ask("comparisons", **ask("hide_names", comparison=made, hide=True))["shown"]["ballot"]
    last = ask("comparisons", **ask("vote", ballot=seen["id"], token=None))
    assert (seen["blind"], last["leaderboard"]["votes"], last["leaderboard"]["not_blind"]) == (False, 1, 1)
    assert (last["shown"]["veiled"], last["shown"]["summary"]["trials"]) == (False, 2)
    assert last["comparisons"][0]["labels"] == lineups


def test_only_the_meters_are_counted_as_a_download_and_the_voices_are_the_storys(
    studio, story, ask, home, hub
):
    scripted.library(home, speech=["piper", "tones"], likeness=["dinov2-small"], clip=["clip-vit-b32"])
    assert ask("compare_choices")["voices"] == []
    studio.library.results.set_casting(
        story, NARRATOR, Casting(voice=Voice(model="tones", name="alto"), sex="female")
    )
    choices = ask("compare_choices")
    assert (choices["profiles"][""]["speech"], choices["voices"]) == ("piper", ["tones"])
    assert choices["meters_to_download"] == studio.models.get("dinov2-small").bytes_to_download > 0


def test_the_first_suggestions_need_no_download_and_can_be_run(ask):
    choices = ask("compare_choices")
    sizes = {each["name"]: each["to_download"] for models in choices["models"].values() for each in models}
    assert len(choices["suggestions"]) == 3 and len(choices["directions"]) > 3
    for suggestion in choices["suggestions"]:
        names = [name for lineup in suggestion["lineups"] for name in lineup.values()]
        assert [sizes[name] for name in names] == [0, 0]
        assert ask("compare", lineups=names)["comparison"]


def test_the_room_is_asked_for_and_the_desks_stop_leaves_a_comparison_running(ask):
    ask("compare", lineups=["rhymer", "chanter"], manner="room")
    ask("finish")
    ask("cancel")
    assert [bool(job.get("comparison")) for job in ask("look")["jobs"]] == [True]
    assert ask("comparisons")["shown"]["trials"][0]["manner"] == "room"
