"""A story's continuity findings: their order, their groups, and the author's answers."""

from collections import Counter

from command_line import command_line
from importing import imported
from scripted import story_of

from story.event import Reading
from story.score import Finding, Score
from studio import meters, summary
from studio.ui import views
from studio.ui.commands import Commands


def judged(studio, story, findings):
    """Each page gets these findings: the page that it goes against, what about, and how surely."""
    for sheet in studio.open(story):
        studio.library.pages.set_reading(sheet.revision.id, Reading(reader=sheet.id))
    book = studio.open(story)
    for sheet in book:
        found = [
            Finding(
                meter="continuity",
                why="No.",
                earlier_page=book[earlier - 1].id,
                earlier_quote=book[earlier - 1].revision.lines[-1].words,
                about=about,
                certainty=certainty,
            )
            for earlier, about, certainty in findings.get(sheet.number, ())
        ]
        store(sheet, Score(meter="continuity", value=1 / (1 + len(found)), evidence=(), findings=found))


def store(sheet, score):
    sheet.book.library.results.set_score(
        meters.basis(score.meter, meters.case_for(sheet, score.meter)), score
    )


def order(listed):
    return [
        (group["earlier_page"], [found["page"] for found in group["findings"]]) for group in listed["groups"]
    ]


def test_the_current_episode_comes_first_and_then_the_most_certain(studio, home):
    story = story_of(studio, *(f"Pia woke. Pia counted to {number}." for number in range(1, 7)))
    studio.edit(story).start_episode(studio.open(story)[4].id)
    judged(
        studio,
        story,
        {
            3: [(1, "count", 0.6), (2, "life", 0.9)],
            4: [(3, "count", None)],
            5: [(1, "count", 0.55)],
            6: [(4, "time", 0.7)],
        },
    )
    run, desk, book = command_line(home, story), Commands(studio), studio.open(story)
    listed = run("findings", "--json")
    assert order(listed) == [(4, [6]), (1, [5, 3]), (2, [3]), (3, [4])]
    assert (listed["count"], listed["about"]) == (5, {"count": 3, "time": 1, "life": 1})
    assert listed["groups"][0]["earlier_line"] == book[3].revision.lines[1].id
    from_the_first = [(2, [3]), (1, [3, 5]), (3, [4]), (4, [6])]
    assert order(run("findings", "--current", 1, "--json")) == from_the_first
    assert order(desk.findings(story, book[0].id, None, 9)) == from_the_first
    window = desk.findings(story, None, "count", 1)
    assert (order(window), window["more"]) == ([(1, [5, 3])], 1)


def test_a_finding_is_intended_a_dream_or_accepted(studio, home):
    story = story_of(studio, "Tam sat down. Tam died.", "Pia wept.", "Tam went to the mill.")
    run = command_line(home, story)

    def checked():
        studio.check(story, ["continuity"])
        return run("findings", "--json")

    assert "Pages not yet checked: 3." in run("findings")
    assert order(checked()) == [(1, [3])]
    assert "Page 1: “Tam died.”\n! Page 3: “Tam went to the mill.”" in run("findings")

    run("mark", 3, "dream")
    dreamt = checked()
    assert (dreamt["count"], dreamt["unchecked"], dreamt["unjudged"]) == (0, 0, [])
    assert [(each["page"], each["as"]) for each in dreamt["marked"]] == [(3, "dream")]
    run("mark", 3, "present")

    run("intend", checked()["groups"][0]["findings"][0]["key"])
    assert checked()["count"] == 0
    studio.undo(story)
    assert checked()["count"] == 1

    run("accept")
    accepted = checked()
    assert (accepted["count"], accepted["accepted"], accepted["unchecked"]) == (0, 3, 0)


def test_a_finding_against_the_authors_own_fact_names_it(studio, home):
    story = story_of(studio, "Tam sat down. Tam went to the mill.")
    run = command_line(home, story)
    (added,) = run("fact", "add", "Tam is dead.", "--page", 0, "--json")["came"]
    studio.check(story, ["continuity"])
    (group,) = run("findings", "--json")["groups"]
    assert (group["earlier_page"], group["earlier_line"], group["earlier_fact"]) == (None, None, added)
    assert "From the start: Tam → dead (your word)" in run("findings")


def test_one_list_of_keys_serves_for_several_answers(studio, home):
    story = story_of(
        studio, "Tam sat down. Tam died. Bo sat down. Bo died.", "Tam sang. Bo went to the mill."
    )
    run = command_line(home, story)
    studio.check(story, ["continuity"])
    one, other = (group["findings"][0]["key"] for group in run("findings", "--json")["groups"])
    run("intend", one)
    run("intend", other)
    studio.check(story, ["continuity"])
    assert run("findings", "--json")["count"] == 0


def test_pages_that_cannot_be_judged_are_no_pass(studio, home):
    story = story_of(studio, "Tam murió.", "Tam cantó.", language="es")
    judged(studio, story, {})
    store(studio.open(story)[1], Score.unjudged("continuity", "Nothing here reads Spanish."))
    listed = command_line(home, story)("findings", "--json")
    assert (listed["unchecked"], listed["unjudged"]) == (
        0,
        [{"why": "Nothing here reads Spanish.", "pages": 1}],
    )


def test_a_redraw_scores_each_page_once(studio, monkeypatch):
    story, scored = story_of(studio, "Pia woke.", "Pia ate.", "Pia slept."), Counter()
    for module in (views, summary):
        monkeypatch.setattr(
            module, "scores", lambda sheet: scored.update([sheet.number]) or meters.scores(sheet)
        )
    views.look(studio, story, None, None)
    assert scored == {1: 1, 2: 1, 3: 1}


def test_a_scripts_headings_mark_its_flashbacks_and_dreams(studio, tmp_path):
    headings = {
        "[MUSIC: DREAM SEQUENCE]": None,
        "INT. MILL - DAY": None,
        "INT. MILL - DAY (FLASHBACK)": "flashback",
        "SCENE 3. FLASHBACK: THE MILL": "flashback",
        "EXT. MILL - PIA'S DREAM": "dream",
        "INT. THE DREAM FACTORY - NIGHT": None,
        "INT. MILL - END OF FLASHBACK": None,
    }
    text = "".join(f"{heading}\n\nPIA: Hello.\nBO: Goodbye.\n\n" for heading in headings)
    book = imported(studio, tmp_path / "mill.txt", text)
    assert [sheet.frame for sheet in book] == list(headings.values())


def test_a_scripts_passage_is_shown_with_its_speaker_and_the_question_that_it_answers(studio):
    pages = "MARA: Where is the key?\nTAM: In the harbour.", "TAM: Here is the key."
    story = story_of(studio, *pages, form="drama")
    judged(studio, story, {2: [(1, "possession", 0.9)]})
    found = studio.findings(story)
    group = found.told(found.groups()[0])
    assert (group["earlier_question"], group["earlier_speaker"]) == ("Where is the key?", "Tam")


def test_a_scripts_speaker_is_known_by_the_full_name_in_its_narration(studio):
    pages = (
        "NARRATOR: Mara Voss had green eyes. She kept the light on Skerry Point.\nMARA: Good night.",
        "NARRATOR: Mara narrowed her brown eyes.\nMARA: Who is there?",
    )
    story = story_of(studio, *pages, form="drama")
    studio.check(story, ["continuity"])
    assert [who.name for who in studio.open(story).cast] == ["Mara"]
    assert [flag.finding.about for flag in studio.findings(story).flags] == ["appearance"]
