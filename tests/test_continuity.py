"""The continuity meter, on the tiny profile's real judges."""

import json

import pytest
from scripted import Scripted, library, story_of

from evaluators.continuity.pairing import pairs
from evaluators.continuity.scales import scales
from pipelines.models.contracts import Entailment, Verdict
from pipelines.models.host import ModelHost
from story.errors import NextleafError
from studio import drafting
from studio.api import Studio
from studio.bench.continuity import continuity, labelled
from studio.continuity import gathered
from studio.library.job_rows import Order

QUIET = "The gulls went quiet, and the tide turned."


def checked(tiny, story):
    assert tiny.check(story, ["continuity"]) == []
    return tiny.show(story)["pages"]


def raised(tiny, story):
    return [(page["number"], f["earlier_page"]) for page in checked(tiny, story) for f in page["findings"]]


def test_a_changed_colour_is_one_finding_and_can_be_intended(tiny):
    story = story_of(
        tiny,
        "Temi pulled on her yellow boots.",
        "Kunle wore his green boots.",
        "Temi's red boots leaked.",
        "Temi dried her red boots by the stove.",
    )
    _, second, third, _ = checked(tiny, story)
    (finding,) = third["findings"]
    assert (second["scores"]["continuity"], third["scores"]["continuity"]) == (1, 0.4)
    assert (finding["earlier_page"], finding["earlier_quote"]) == (1, "Temi pulled on her yellow boots.")
    tiny.edit(story).intend(third["id"], finding["key"])
    assert raised(tiny, story) == []


LAMPS = (
    "ADA: We have three lamps, and that is all there are.\nNED: Then carry them gently.",
    "NED: Is that rain?\nADA: Only the gutter.",
    "ADA: There. All seven of our lamps are lit.\nNED: I can see my feet.",
    "NED: Blow them out.\nADA: All seven lamps?\nNED: All seven lamps.",
)


def test_what_is_only_spoken_is_compared_and_once_intended_is_not_raised_again(tiny):
    story = story_of(tiny, *LAMPS, form="drama")
    third = checked(tiny, story)[2]
    (finding,) = third["findings"]
    assert not tiny.open(story)[2].effects.clashes
    assert (finding["earlier_page"], finding["about"]) == (1, "count")
    assert finding["quote"] in LAMPS[2] and finding["earlier_quote"] in LAMPS[0]
    tiny.edit(story).intend(third["id"], finding["key"])
    assert raised(tiny, story) == []
    tiny.undo(story)
    assert (3, 1) in raised(tiny, story)


def test_a_dream_is_no_evidence_and_an_accepted_page_has_the_last_word(tiny):
    story = story_of(tiny, *LAMPS[:3], form="drama")
    edit = tiny.edit(story)
    edit.mark_scene(tiny.open(story)[0].id, "dream")
    assert raised(tiny, story) == []
    tiny.undo(story)
    edit.accept_as_it_stands(None)
    tiny.jobs.run(
        story,
        Order(page=drafting.start(tiny.library, story, words=LAMPS[3]).page, keep=True, parts=()),
        print,
    )
    assert raised(tiny, story) == []
    assert [page["scores"]["continuity"] for page in tiny.show(story)["pages"]] == [None, None, None, 1]


@pytest.mark.parametrize(
    ("earlier", "explanation", "later"),
    [
        (
            '"I can\'t swim," said Ines. "Not a stroke."',
            "All summer Ines took lessons at the pool, and at last she learned to swim.",
            "Ines swam across the harbour and back.",
        ),
        (
            "Grandfather's watch slid off the deck and went to the bottom of the bay.",
            "A diver brought the watch up the next week, and Ines had it mended.",
            "Ines wound Grandfather's watch and read the time.",
        ),
    ],
)
def test_an_explanation_in_between_clears_it(tiny, earlier, explanation, later):
    assert raised(tiny, story_of(tiny, earlier, QUIET, later)) == [(3, 1)]
    assert raised(tiny, story_of(tiny, earlier, explanation, later)) == []


def test_the_adapter_judges_continuity_and_leaves_the_direction_meter_as_it_was(tiny):
    judge = ModelHost(tiny.settings.lineup()).serve("entailment", "en").backend
    pair = "Bo sold his bicycle to a stranger.", "Bo rode his bicycle to school."
    before, (tuned,), after = judge.weigh(*pair), judge.weigh_continuity([pair]), judge.weigh(*pair)
    assert before == after != tuned


def test_the_bible_is_compared_too(tiny, tmp_path):
    rule = "No flame can ever burn inside the lighthouse."
    bible = f"# Series bible\n\n## Characters\n\n- Mara: a pilot.\n\n## World\n\n- {rule}"
    (path := tmp_path / "bible.md").write_text(bible)
    story = tiny.import_files([path])[0].story
    drafting.keep(
        tiny.library,
        story,
        drafting.start(
            tiny.library, story, words="Inside the lighthouse a candle flame burned brightly."
        ).page,
    )
    (finding,) = checked(tiny, story)[0]["findings"]
    assert (finding["earlier_page"], finding["earlier_quote"]) == (None, rule)


def test_the_weights_were_fitted_to_the_signs_that_there_are(tiny):
    story = story_of(tiny, *LAMPS, form="drama")
    checked(tiny, story)
    case = gathered(tiny.open(story)[2]).case(tiny.library)
    meaning = ModelHost(tiny.settings.lineup()).serve("meaning").backend
    signs = {sign for pair in pairs(meaning, case.earlier, case.page) for sign in pair.signs()}
    assert len(signs) > 30
    assert signs <= scales().propose.keys()


def test_the_benchmark_counts_by_type(studio, tmp_path):
    rows = [
        {
            "pages": ["Bo died in the winter.", "Bo opened the door."],
            "errors": [{"type": "life", "page": 2, "earlier_page": 1}],
        },
        {"pages": ["It was May.", QUIET], "errors": [{"type": "time", "page": 2, "earlier_page": 1}]},
        {"pages": ["Mara had green eyes.", "Mara closed her brown eyes."], "errors": []},
    ]
    (path := tmp_path / "cases.jsonl").write_text("\r\n".join(map(json.dumps, rows)), encoding="utf-8-sig")
    figures = continuity(studio, path)
    assert (figures["precision"], figures["recall"]) == (0.5, 0.5)
    assert {kind: (each["precision"], each["recall"]) for kind, each in figures["by_type"].items()} == {
        "appearance": (0, None),
        "life": (1, 1),
        "time": (None, 0),
    }
    path.write_text(f'{json.dumps(rows[0])}\n{{"pages": 3}}')
    with pytest.raises(NextleafError, match="Line 2"):
        labelled(path)


class Credulous(Scripted, Entailment):
    def weigh(self, premise, hypothesis):
        return Verdict(entailment=0, contradiction=1)


def test_a_judge_with_no_adapter_neither_raises_a_doubt_nor_passes_it(tmp_path):
    entry = {
        "role": "entailment",
        "backend": "test_continuity:Credulous",
        "settings": {"log": str(tmp_path / "calls")},
    }
    home = library(tmp_path, {"credulous": entry}, entailment=["credulous"], meaning=["minilm"])
    with Studio(home, "quick") as studio:
        third = checked(studio, story_of(studio, *LAMPS[:3], form="drama"))[2]
    assert (third["scores"]["continuity"], third["findings"]) == (None, [])
