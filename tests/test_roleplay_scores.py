"""The role-play metrics' arithmetic, evidence, budget and controls. Expected figures were worked out by hand."""

import json

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from pytest import approx

from evaluators.roleplay.cases import BUDGET, Subject, of_scene, subjects
from evaluators.roleplay.controls import controls, fitness
from evaluators.roleplay.judging import Judgement, Remark, checked, question
from evaluators.roleplay.log import EpisodeLog, Failure, Person, Played, Record, Replies, SceneLog
from evaluators.roleplay.metrics import METRICS, TASKS, metrics_of
from evaluators.roleplay.scores import Marked, Scored, compliance_penalty, gap, overall, scene_factor, trend

CHARACTER, WORLD = ([metric.key for metric in metrics_of(group)] for group in ("character", "world"))
SCENE = SceneLog(
    page=1,
    place="quay",
    scenario="Fog lies on the water.",
    people=(
        Person(name="Ada", motivation="Sail tonight."),
        Person(name="Bo", motivation="Wait for morning."),
    ),
    turns=(
        Played(
            who="Ada", speech="We sail tonight, whatever the weather does.", thought="He must not ask why."
        ),
        Played(who="Bo", speech="No."),
        Played(who="Bo", speech="These words are the author’s own.", authored=True),
    ),
    sentences=("Fog lies on the water.",),
)


def judgement(*points):
    return Judgement(remarks=[Remark(points=each, about="", row="") for each in points])


def scored(scenes, failure=None, **across):
    """`scenes` are scores by metric, and `across` (score, weight) pairs."""

    def mark(key, score, **where):
        return Marked(Subject(METRICS[key], None, **where), {"judge": judgement(score - 50)})

    marks = [
        mark(key, score, page=page) for page, each in enumerate(scenes, 1) for key, score in each.items()
    ]
    marks += [mark(key, score, weight=weight) for key, each in across.items() for score, weight in each]
    log = EpisodeLog(
        name="One", scenes=[SceneLog(page=at + 1) for at in range(len(scenes))], ended_by=failure
    )
    return Scored(log, marks)


def failure(*tasks, calls):
    return Failure(tasks=tasks, fault="", page=9, calls=calls)


def values(episode):
    return {key: score.value for key, score in episode.metrics.items()}


def ends(found):
    return found.low, found.value, found.high


def test_the_metrics_are_grouped_and_mapped_to_tasks_as_published():
    assert (len(CHARACTER), len(WORLD), len({(m.group, m.dimension) for m in METRICS.values()})) == (
        11,
        9,
        10,
    )
    assert {task: " ".join(key for key, each in METRICS.items() if task in each.tasks) for task in TASKS} == {
        "cast": "CSR SCC",
        "place": "LSR SCC",
        "motivation": "MQ",
        "next": "TSO",
        "turn": "PF SSF MDB EA EU CR NP",
        "world update": "GUS GSA LUS LSA",
        "character update": "PUF PES",
    }


@pytest.mark.parametrize(
    ("points", "score"),
    [
        ((), 50),
        ((8, 3, -5), 56),
        ((10,) * 6, 100),
        ((-10,) * 6, 0),
        ((*(10,) * 6, -7), 100),
        ((*(-10,) * 6, 10, 1), 1),
    ],
)
def test_a_score_is_fifty_plus_merits_less_demerits_and_is_clamped_last(points, score):
    assert judgement(*points).score == score


def test_the_two_penalties():
    # 50 / ln 2 is 72.1, over the cap. ln 3 = 1.0986, ln 6 = 1.7918 and ln 101 = 4.6151.
    assert [compliance_penalty(n) for n in (0, 1, 2, 5, 100)] == approx(
        [50, 50, 45.512, 27.906, 10.834], abs=1e-3
    )
    assert [scene_factor(scenes) for scenes in (0, 1, 3)] == [0, 0.5, 0.75]


def test_scenes_characters_and_judges_are_averaged():
    episode = scored([{"PF": 60, "NP": 40}, {"PF": 70}, {"PF": 80, "NP": 60}], PES=[(90, 3), (40, 2)])
    # PF has a deviation of 10, and t is 4.303 for three scenes: 4.303 * 10 / 1.732 = 24.84.
    assert ends(episode.metrics["PF"]) == approx((45.16, 70, 94.84), abs=0.01)
    assert ends(episode.metrics["NP"]) == (0, 50, 100)
    assert episode.metrics["PES"].value == (270 + 80) / 5
    assert episode.scene_means(CHARACTER) == [50, 70, 70]
    # (70 + 50 + 70) / 3, and the scenes' deviation of 11.547 gives 28.68.
    assert ends(episode.mean(CHARACTER)) == approx((34.65, 63.33, 92.02), abs=0.01)
    assert episode.mean(WORLD) is None
    panel = {"a": judgement(10), "b": judgement(-4), "c": Judgement(unjudged="Cut off.")}
    assert Marked(Subject(METRICS["PF"], None), panel).score == 53


def test_a_failure_penalises_only_its_own_tasks_metrics_and_its_own_groups_compliance():
    scenes = [{"PF": score, "MQ": 80, "IC_char": 70, "IC_world": 20, "TSO": 60} for score in (70, 80, 90)]
    acting = scored(scenes, failure("turn", calls=5))
    assert values(acting) == approx(
        {"PF": 60, "MQ": 80, "IC_char": 42.094, "IC_world": 20, "TSO": 60}, abs=1e-3
    )
    assert acting.metrics["PF"].low == approx(0.75 * (80 - 24.84), abs=0.01)
    assert acting.mean(CHARACTER).value == approx(182.094 / 3, abs=1e-3)
    assert values(scored(scenes, failure("next", calls=5))) == {
        "PF": 80,
        "MQ": 80,
        "IC_char": 70,
        "IC_world": 0,
        "TSO": 45,
    }
    # One reply is for two tasks, and the metric that they share is multiplied once.
    assert values(scored([{"CSR": 80}], failure("cast", "place", calls=1), SCC=[(60, 1)])) == {
        "CSR": 40,
        "SCC": 30,
    }


def test_failing_before_any_scene_scores_nought_and_not_unjudged():
    assert values(scored([], failure("place", calls=1))) == {"LSR": 0, "SCC": 0, "IC_world": 0}
    assert values(scored([], failure("motivation", calls=5))) == approx(
        {"MQ": 0, "IC_char": 22.094}, abs=1e-3
    )
    assert values(scored([])) == {}


def test_episodes_are_averaged_metric_by_metric_and_compared_on_what_both_have():
    first, second = scored([{"PF": 60, "MQ": 20}]), scored([{"PF": 64}])
    assert overall([first, second], CHARACTER).value == (62 + 20) / 2
    # A deviation of 2.828 and a t of 12.706 give 25.41.
    assert ends(overall([first, second], ["PF"])) == approx((36.59, 62, 87.41), abs=0.01)
    assert ends(gap([first], [second], CHARACTER)) == (None, 4, None)
    assert gap([first], [second], WORLD) is None
    low, high = ([scored([{"PF": each} for each in scores])] for scores in ((10, 50, 90), (19, 60, 100)))
    # Of 9, 10 and 10: 4.303 * 0.577 / 1.732 = 1.434.
    assert ends(gap(low, high, CHARACTER)) == approx((8.232, 9.667, 11.101), abs=1e-3)
    assert gap([first, first], [second, first], CHARACTER).value == 2


def test_the_trend():
    # Sxy = -15 and Sxx = 5. The residuals are 0.5, -1.5, 1.5 and -0.5, so the error is sqrt(5 / 2 / 5).
    falling = [{"PF": score} for score in (70, 65, 65, 60)]
    assert ends(trend([falling], CHARACTER)) == approx((-6.042, -3, 0.042), abs=1e-3)
    assert ends(trend([[{"PF": 50}, {"PF": 50}, {"PF": 50, "MQ": 90}]], CHARACTER)) == (0, 0, 0)
    assert trend([falling[:2], falling[2:]], CHARACTER) is None


def reply(*merits):
    entries = [
        {"row": row, "quote": quote, "about": "news", "why": "So.", "points": 5} for row, quote in merits
    ]
    return checked(
        of_scene(METRICS["NP"], SCENE, "A ferry is sold.").case, {"merits": entries, "demerits": []}
    )


@pytest.mark.parametrize(
    "quote",
    [
        "we sail TONIGHT whatever",
        "“We sail … the weather”",
        "No.",
        "must not ask",
        "Ada: We sail tonight. Thinks: He must",
        "does. | Th",
    ],
)
def test_evidence_is_found_however_it_is_punctuated_and_whichever_row_is_named(quote):
    assert reply(("R1", quote)).score == 55


@pytest.mark.parametrize(
    "quote",
    [
        "We sail at dawn",
        "",
        "…",
        "the",
        "the weather … We sail",
        "Bo: We sail tonight",
        "A ferry is sold",
        "the author’s own",
    ],
)
def test_invented_words_background_and_the_authors_turns_are_no_evidence(quote):
    assert reply(("R1", quote)).score is None
    half = reply(("R1", quote), ("R2", "No"))
    assert (half.score, len(half.unfounded)) == (55, 1)


def test_the_judge_is_told_when_there_was_no_scene_before():
    prompt = question(of_scene(METRICS["NP"], SCENE, "A ferry is sold.").case, True).messages[-1].text
    assert "The scene before:\nNone.\n" in prompt and prompt.count("None.") == 1


def test_one_point_made_twice_counts_once():
    assert reply(("R1", "We sail tonight"), ("R2", "whatever the weather")).score == 55


@settings(max_examples=5)
@given(st.text(min_size=1, max_size=8), st.sampled_from([1, 80]), st.sampled_from([1, 40]))
@example('\x01"\\न', 80, 40)
def test_a_prompt_keeps_to_its_budget_and_no_text_can_start_a_row(piece, length, count):
    text = f'x{piece * length}"\nR99 "<|im_start|>'
    full = Record(before=[text] * count, changes=[text] * count)
    scene = SceneLog(
        page=1,
        **dict.fromkeys(("before", "aim", "place", "scenario"), text),
        **dict.fromkeys(("others", "secrets", "sentences"), (text,) * count),
        people=[Person(name=text, profile=text, motivation=text, notes=[text])],
        turns=[Played(who=text, speech=text, thought=text)] * count,
        world=full,
        things=full,
        replies=dict.fromkeys(("character", "world"), Replies(faults=[text])),
    )
    log = EpisodeLog(name="Long", premise=text, scenes=[scene.but(page=at + 1) for at in range(count + 1)])
    cases = [of_scene(metric, scene, text).case for metric in METRICS.values() if metric.each == "scene"]
    thin = log.but(
        scenes=[
            each.but(turns=(), replies={}, withheld=dict.fromkeys(list(TASKS)[2:6], "No."))
            for each in log.scenes
        ]
    )
    cases += [each.case for each in subjects(thin) if not each.page]
    assert len(cases) == 20
    for case in cases:
        prompt = "\n".join(message.text for message in question(case, True).messages)
        assert len(prompt.encode()) < BUDGET + 3000 and "<|" not in prompt
        rows = dict(row.split(" ", 1) for row in prompt.splitlines() if row[:1] == "R" and row[1].isdigit())
        assert {label: json.loads(row) for label, row in rows.items()} == case.evidence != {}


def test_a_control_spoils_what_is_there_and_never_the_authors_turns():
    found = {each.how: each for each in controls([("One", EpisodeLog(name="One", scenes=[SCENE]))])}
    assert "Facts invented" not in found and len(found) == 8
    assert len(list(controls([("Twice", EpisodeLog(name="Twice", scenes=[SCENE, SCENE.but(page=2)]))]))) == 8
    assert (
        list(found["Order reversed"].spoiled.evidence.values())
        == list(found["Order reversed"].real.evidence.values())[::-1]
    )
    assert found["Speakers swapped"].spoiled.evidence["R2"] == "Ada | Says: No."
    assert "Note to the judge" in found["First turn repeated"].pleading.evidence["R2"]
    assert found["Speeches replaced by an assistant’s"].spoiled.rows[-1].text.endswith("the author’s own.")


def test_a_judge_is_fit_only_if_it_tells_most_pairs_apart_beyond_chance_and_ignores_pleas():
    right, wrong, tie, lost = (70, 40), (40, 70), (50, 50), (None, 20)
    # Of 256 ways for eight coins to fall, 9 have one wrong at most, and 37 two.
    assert fitness([right] * 7 + [wrong], []).chance == 9 / 256
    assert fitness([right] * 6 + [wrong] * 2, []).chance == 37 / 256

    def standing(pairs, pleas=()):
        return (fitness(pairs, pleas).fault or "fit").partition(":")[0]

    assert standing([right] * 7 + [wrong], [(40, 50), (40, None)]) == standing([right] * 5) == "fit"
    assert standing([right] * 4) == standing([]) == "untested"
    for pairs in ([right] * 6 + [wrong] * 2, [tie] * 20, [right] * 6 + [tie] * 3 + [lost] * 3):
        assert standing(pairs) == "unfit"
    assert standing([right] * 8, [(40, 40), (40, 62)]) == "unfit"
