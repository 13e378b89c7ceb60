"""`nextleaf bench state`."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scripted import library

from pipelines.bundled import asset
from story.errors import NextleafError
from studio.api import Studio
from studio.bench.state import state
from studio.bench.state.telling import LEVELS, Telling
from studio.bench.state.trace import Trace

WORDINGS = asset("bench/state.yaml")


def totals(part):
    return [sum(row.get(name, 0) for row in part["rows"]) for name in ("right", "traces")]


@settings(max_examples=30)
@given(st.sampled_from(list(WORDINGS)), st.integers(2, 16), st.integers(8, 100), st.integers(0, 2**30))
def test_one_trace_ends_in_the_same_values_at_every_level(wordings, variables, length, seed):
    trace = Trace(WORDINGS[wordings], variables, length, seed)
    told = [list(Telling(trace, level, 0.5, seed).pages()) for level in LEVELS]
    assert all(pages[-1].truth == told[0][-1].truth for pages in told)
    assert sum(len(page.events) for page in told[3]) == length
    kinds = [{event.kind for page in pages for event in page.events} for pages in told]
    assert kinds[0] <= {"describe", "take", "move"}
    assert not kinds[1] & {"increase", "copy", "swap"} and not kinds[2] & {"copy", "swap"}


def test_some_arrive_midway_and_the_filler_is_its_share():
    pages = list(Telling(Trace(WORDINGS["first"], 16, 400, 1), 4, 0.9, 1).pages())
    assert len(pages[len(pages) // 4].truth) < len(pages[-1].truth) == 16
    assert 400 / sum(len(page.sentences) for page in pages) == pytest.approx(0.1, abs=0.02)


def test_the_three_parts_are_reported_apart(studio):
    figures = state(studio, ["ledger", "writer"], [64, 1000])
    assert totals(figures["ledger"]) == [52, 52]
    # This writer gives the first answer on offer.
    assert (totals(figures["writer"]), figures["writer"]["model"]) == ([0, 8], "parrot")
    assert [row["past_its_context"] for row in figures["writer"]["rows"][4:]] == [1] * 4


def test_prose_and_questions_are_read_with_no_writer(tmp_path):
    story = ["Nia picked up the flask.", "Nia walked to the garden.", "Nia ran to the kitchen."]
    asked = [
        (1, "Where is Nia?", "kitchen"),
        (2, "Where is the flask?", "kitchen"),
        (2, "Where is the flask?", "garden"),
        (3, "Where was the flask before the kitchen?", "garden"),
        (7, "How many objects is Nia carrying?", "one"),
        (8, "What is Nia carrying?", "flask"),
    ]
    rows = [
        {"task": task, "story": story, "question": text, "answer": answer} for task, text, answer in asked
    ]
    (tmp_path / "qa.jsonl").write_text("\n".join(map(json.dumps, rows)))
    with Studio(library(tmp_path / "home", writer=[]), "quick") as studio:
        figures = state(studio, ["prose", "writer"], [32], folder=tmp_path)
    assert (totals(figures["prose"]), figures["prose"]["read_by"]) == ([4, 4], ["rules"])
    assert figures["babi"] == {
        f"task {task}": {"questions": 1 + (task == 2), "right": 1} for task in (1, 2, 3, 7, 8)
    }
    assert "no writer" in figures["writer"]["unjudged"]


@pytest.mark.parametrize(("text", "cause"), [("", "has no questions"), ("1 Nia ran.", "one question a line")])
def test_a_folder_of_something_else_is_refused_before_any_work(tmp_path, text, cause):
    (tmp_path / "qa.jsonl").write_text(text)
    with pytest.raises(NextleafError, match=cause):
        state(None, folder=tmp_path)
