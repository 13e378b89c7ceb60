"""A comparison's report."""

import csv
import json

import pytest
import rivals
import scripted
from compared import stored
from lxml import html

from story.score import Finding, Score
from studio.api import Studio
from studio.compare.values import Part, Verdicts
from studio.compare.votes import ballot, vote


def saved(studio, comparison, folder):
    page, table, figures = studio.comparing.report(comparison, folder / "out" / "report.html")
    with table.open(encoding="utf-8-sig", newline="") as file:
        return (
            html.fromstring(page.read_bytes()),
            list(csv.DictReader(file)),
            json.loads(figures.read_bytes()),
        )


def judged(outcome, trial, lineup, *scores):
    verdicts = Verdicts(scores={each.meter: each for each in scores}, basis=outcome.rows[trial][lineup].basis)
    outcome.library.comparisons.set_verdicts(outcome.comparison.id, trial, lineup, verdicts)


def test_it_tells_who_made_and_judged_what_and_nothing_else_of_the_story_or_the_machine(tmp_path):
    with Studio(rivals.library(tmp_path / "home"), "quick") as studio:
        story = scripted.story_of(studio, "Pia fed the walrus.", premise="A tale of a zeppelin.")
        studio.edit(story).add_secret("Pia sold the harpsichord", [])
        made = studio.comparing.start(story, "Pia sings", ["rhymer", "absent"], judges=["rhymer"])
        page, _, figures = saved(studio, made, tmp_path)
    first, second = page.xpath("//article")
    assert "Pia sings" in first.text_content() and len(first.xpath(".//img | .//audio")) == 2
    assert "No words." in second.text_content() and not second.xpath(".//img | .//audio")
    assert "rhymer is a judge, and also competes" in page.text_content()
    models = next(each["rows"] for each in figures["tables"] if each["title"] == "Models")
    assert [(row["Model"], row["Kind of system"]) for row in models[:4]] == [
        (name, "orchestration") for name in ("rhymer", "swatch", "tones", "absent")
    ]
    assert models[3]["Source"] == "A local folder" and "GB of memory" in figures["facts"]["Machine"]
    for file in (tmp_path / "out").iterdir():
        held = file.read_text("utf-8")
        assert [each for each in ("walrus", "zeppelin", "harpsichord", tmp_path.name) if each in held] == []


def test_its_figures_are_the_steps_their_means_and_their_differences(studio, tmp_path):
    outcome = stored(studio, "ab", trials=3, parts={(2, "b", "writer"): Part(failure="It broke.")})
    for (trial, lineup), value in {(0, 0): 0.9, (1, 0): 0.7, (2, 0): 0.2, (0, 1): 0.5, (1, 1): 0.5}.items():
        judged(outcome, trial, lineup, Score(meter="direction", value=value, evidence=()))
    paper = ballot(outcome)
    winner = vote(studio.library, paper.id, paper.candidates[0].token).winner.label
    page, rows, _ = saved(studio, outcome.comparison.id, tmp_path)

    def figures(table, measure="Direction"):
        return [row for row in rows if (row["table"], row["measure"]) == (table, measure)]

    assert [row["value"] for row in figures("Each step")] == ["0.9", "0.5", "0.7", "0.5", "0.2", ""]
    assert [(row["value"], row["cases"]) for row in figures("Mean scores")] == [("0.6", "3"), ("0.5", "2")]
    # −0.4 and −0.2: their standard error is 0.1, and Student's t for one degree of freedom is 12.706.
    # The interval would reach −1.57, but no two meters differ by more than 1.
    (gap,) = figures("Paired differences in scores")
    assert (gap["line-up"], gap["less"]) == ("b", "a")
    assert [float(gap[end]) for end in ("value", "low", "high")] == pytest.approx(
        [-0.3, -1, 0.9706], abs=1e-4
    )
    text = page.text_content()
    assert "does better" not in text and "no clear favourite" in text and "Steps: 3 for a, 2 for b." in text
    assert f"The blind vote went to {winner}." in text
    assert not ballot(outcome).blind


def test_evidence_is_quoted_unless_it_gives_a_secret_away(studio, tmp_path):
    outcome = stored(studio, "ab")
    studio.edit(outcome.comparison.story).add_secret("Pia sold the boat", [])
    findings = [
        Finding(meter="continuity", why="It was gone.", quote="She rowed.", earlier_quote=quote)
        for quote in ("Pia had sold the old boat.", "The oar sank.")
    ]
    judged(outcome, 0, 0, Score(meter="continuity", value=0.25, evidence=(), findings=findings))
    text = saved(studio, outcome.comparison.id, tmp_path)[0].text_content()
    assert "“She rowed.” It was gone. Earlier: “The oar sank.”" in text
    assert "boat" not in text and text.count("may give away a secret") == 1
