"""The nine metrics and the drift, on plain values."""

import math
from dataclasses import replace

import pytest
import serials
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx
from serials import BO, ELSEWHERE, GRIM, MARA

from evaluators.health import METRICS, formulas, health, judge
from evaluators.health.episode import Episode, Page, Said
from evaluators.health.past import Past
from evaluators.health.words import feelings_in, habits_in, words_of
from story.fact import THREAD, Entity, Fact
from story.score import Finding


def episode(rows, number=1, language="en", **page):
    lines = tuple(Said(f"p{number}", f"l{index}", words, who) for index, (who, words) in enumerate(rows))
    return Episode(
        f"episode {number}", (Page(f"p{number}", lines, **page),), language, frozenset({"mara", "bo"})
    )


def episodes(serial, language="en"):
    return [episode(rows, number, language) for number, rows in enumerate(serial, 1)]


def values(episode, past=(), reference=None):
    return {name: measure.value for name, measure in judge(episode, Past(past), reference).items()}


def test_f1():
    assert formulas.f1(1 / 2, 1 / 3) == approx(2 / 5)
    assert formulas.f1(0, 0) == 0
    # a: 2 right, 1 missed, 1 wrongly claimed, so 4/6. b: 1, 1, 2, so 2/5. c: 0.
    pairs = [("a", "a"), ("a", "a"), ("a", "b"), ("b", "b"), ("b", "a"), ("c", "b")]
    assert formulas.macro_f1(pairs) == approx((4 / 6 + 2 / 5 + 0) / 3)


def test_cosine():
    assert formulas.cosine([1, 2, 2], [0, 3, 4]) == approx(14 / 15)
    assert formulas.cosine([1, 0], [0, 5]) == formulas.cosine([0, 0], [1, 1]) == 0


def test_divergence():
    assert formulas.divergence([2, 2, 0], [1, 2, 5]) == approx(0.5 * 2 + 0.5 * 1)
    assert formulas.divergence([1, 3], [1, 1]) == approx(0.75 * math.log2(3) - 1)


def test_warped_distance():
    assert formulas.warped_distance([(0, 0), (3, 4), (0, 0)], [(0, 0), (0, 0), (3, 4), (0, 0)]) == 0
    # 0 pairs with 1, 2 with 1, and 5 with 4 and with 7: 1 + 1 + 1 + 2, over a length of 3.
    assert formulas.warped_distance([(0,), (2,), (5,)], [(1,), (4,), (7,)]) == approx(5 / 3)
    assert formulas.warped_distance([(0, 0)], [(3, 4)]) == 5


def test_overlap():
    # The key is in both for 2 and in either for 6. The bell adds 3 and the owl 1 to the second.
    assert formulas.overlap({"key": (0, 4), "bell": (1, 4)}, {"key": (2, 6), "owl": (0, 1)}) == approx(2 / 10)
    assert formulas.overlap({"key": (0, 1)}, {"key": (5, 6)}) == 0


def test_words_are_the_same_however_they_were_typed():
    assert words_of("“Don’t, Zoe\u0308!”") == words_of('"don\'t, ZOË!"') == ["don't", "zoë"]
    assert words_of("मुर्गी और 小鸡") == ["मुर्गी", "और", "小", "鸡"]
    assert habits_in("I’ll… no—what?!") == habits_in("I'll... no--what?!")


def test_a_denied_feeling_and_a_name_are_no_feeling():
    assert feelings_in(words_of("Joy wasn't afraid. Then at last she wept."), frozenset({"joy"})) == [
        (-0.8, -0.4)
    ]


def test_a_steady_serial_is_judged_and_has_no_drift():
    measures, call_outs = health(episodes(serials.serial(12)))
    last = {name: measure.value for name, measure in measures[-1].items()}
    assert call_outs == []
    assert (last["speakers"], last["motifs"]) == (1, 1)
    assert last["voices"] > 0.98 and last["themes"] < 0.1 and last["arc"] < 0.2
    assert [name for name, value in last.items() if value is None] == ["beats", "rules", "order", "threads"]
    assert all(measure.value is None and measure.evidence for measure in measures[0].values())


@pytest.mark.parametrize(
    ("change", "metric", "said", "quoted"),
    [
        ({"mara": BO}, "voices", "Mara’s way of speaking in episode 8", "Mara, here"),
        ({"mara": BO, "bo": MARA}, "speakers", "what Mara and Bo say", "Mara, sounding like Bo"),
        ({"mara": ELSEWHERE, "bo": ELSEWHERE, "narration": ELSEWHERE}, "themes", "usual subjects", "Here"),
        ({"narration": GRIM}, "arc", "far darker", "Here"),
    ],
)
def test_planted_drift_moves_its_metric_and_is_called_out_with_its_lines(change, metric, said, quoted):
    changed = episodes(serials.serial(**change))
    (steady, _), (measures, call_outs) = health(episodes(serials.serial())), health(changed)
    rise = measures[-1][metric].value - steady[-1][metric].value
    assert rise * (1 if METRICS[metric].better == "lower" else -1) > 0.02
    assert {each.episode for each in call_outs} == {7}
    (drift,) = (each.drift for each in call_outs if each.metric == metric)
    assert said in drift.why
    assert (drift.quotes[0].label, drift.quotes[0].page) == (quoted, "p8")
    lines = {(line.page, line.line): line.text for each in changed for line in each.lines}
    assert all(quote.text in lines[quote.page, quote.line] for quote in drift.quotes)


def test_a_dropped_motif_is_called_out_until_it_comes_back():
    serial = [*serials.serial(6), *(serials.episode(number, motif=None) for number in range(7, 12))]
    measures, ((place, metric, drift),) = health(episodes(serial))
    assert (place, metric, set(drift.about)) == (6, "motifs", {"lantern", "hook"})
    assert (drift.quotes[0].text, drift.quotes[0].page) == (serials.LANTERN, "p6")
    assert measures[5]["motifs"].value >= measures[6]["motifs"].value
    assert health(episodes([*serial, serials.episode(12)]))[1] == []


def test_motifs_are_judged_by_how_long_they_live():
    both, one = "The key lay by the bell.", "The key lay there."
    told = episodes([[("", text)] for text in (both, both, both, one, one)])
    # Of the last four episodes, the key lives through four and the bell through two.
    assert values(told[-1], told[:-1])["motifs"] == approx(6 / 8)


def test_against_a_reference():
    true, other = (
        episode(serials.episode(1)),
        episode(serials.episode(2, ELSEWHERE, ELSEWHERE, ELSEWHERE, None)),
    )
    same, unlike = values(true, reference=true), values(other, reference=true)
    assert [same[name] for name in ("beats", "voices", "speakers", "themes", "arc", "motifs")] == approx(
        [1, 1, 1, 0, 0, 1]
    )
    assert (unlike["beats"], unlike["motifs"]) == (0, 0)
    assert unlike["themes"] > 1 and unlike["voices"] < 0.98


def test_beats_that_are_left_out_and_added_both_count():
    storm, ball, trial, hunt = (
        ("", f"{words} " * 10)
        for words in (
            "storm wreck mast wave",
            "waltz gown violin candle",
            "jury verdict oath gavel",
            "stag hound horn thicket",
        )
    )
    measure = judge(episode([storm, hunt]), Past(), episode([storm, ball, trial]))["beats"]
    assert measure.value == approx(2 / 5)
    assert [(quote.label, quote.text.split()[0]) for quote in measure.quotes] == [
        ("Only in the reference", "waltz"),
        ("Only in the reference", "jury"),
        ("Only here", "stag"),
    ]


def test_directions_serve_as_beats_once_they_are_judged():
    def directed(*verdicts):
        pages = [Page(f"p{n}", (), f"Beat {n}", told) for n, told in enumerate(verdicts)]
        return judge(Episode("episode 1", (*pages, Page("own", ()))), Past())["beats"]

    measure = directed(True, False, True, True)
    assert (measure.value, [quote.text for quote in measure.quotes]) == (0.75, ["Beat 1"])
    assert directed(True, None).value is directed().value is None


def test_an_episode_past_the_end_of_the_reference_is_unjudged():
    told = episodes(serials.serial(3))
    measures, _ = health(told, told[:2])
    assert measures[1]["beats"].value == 1
    assert {measure.value for measure in measures[2].values()} == {None}


def test_a_language_that_a_metric_does_not_cover_is_unjudged():
    def judged(language):
        last = health(episodes(serials.serial(), language))[0][-1]
        return [name for name, measure in last.items() if measure.value is not None], last["arc"].evidence

    assert judged("es") == (["voices", "speakers"], "This is not measured in Spanish.")
    assert judged("th")[0] == []


def test_rules_and_order_count_the_pages_that_have_such_findings():
    def fault(about):
        return Finding(
            meter="continuity",
            why="No.",
            quote="It flew.",
            earlier_page="p1",
            earlier_quote="None fly.",
            about=about,
        )

    def checked(*findings, ruled=True):
        return Episode(
            "episode 2",
            tuple(Page(f"q{n}", (), findings=each, ruled=ruled) for n, each in enumerate(findings)),
        )

    faulty = checked((fault("rule"), fault("rule")), (fault("time"),), (fault("time"), fault("life")), ())
    assert [values(faulty)[name] for name in ("rules", "order")] == [1 / 4, 2 / 4]
    assert [values(checked((), ruled=False))[name] for name in ("rules", "order")] == [None, 0]
    assert [values(checked((), None))[name] for name in ("rules", "order")] == [None, None]
    call_outs = health([checked(()), faulty, faulty])[1]
    assert [(each.episode, each.metric) for each in call_outs] == [(1, "rules"), (1, "order")]
    assert [(quote.page, quote.text) for quote in call_outs[0].drift.quotes] == [
        ("q0", "It flew."),
        ("p1", "None fly."),
    ]


def test_threads_count_as_they_are_paid_off_and_one_left_too_long_is_called_out():
    threads = [
        Fact(entity=Entity(), attribute=THREAD, value=name, page="p1", quote=f"Find {name}.")
        for name in "abcd"
    ]
    told = [
        episode([], 1, read=True),
        episode([], 2, read=True, opens=tuple(threads), closes=(threads[0],)),
        episode([], 3, read=True, closes=tuple(threads[1:3])),
        *(episode([], number, read=True) for number in range(4, 8)),
    ]
    measures, ((place, metric, drift),) = health(told)
    assert [each["threads"].value for each in measures[:4]] == [None, 1 / 4, 3 / 4, 3 / 4]
    assert (place, metric, drift.quotes[0].text) == (6, "threads", "Find d.")
    assert health(told[:-1])[1] == []
    unread = [replace(told[0], pages=(Page("p1", ()),)), *told[1:]]
    assert ({each["threads"].value for each in health(unread)[0]}, health(unread)[1]) == ({None}, [])


_TEXT = st.lists(
    st.sampled_from([*MARA, *BO, *GRIM, serials.LANTERN, "…", "the " * 70, "小鸡", "\n\n"]) | st.text(),
    max_size=12,
)
_ROWS = st.lists(st.tuples(st.sampled_from(["", "Mara", "Bo"]), _TEXT.map(" ".join)), max_size=6)


@settings(max_examples=30)
@given(st.lists(_ROWS, max_size=3), st.booleans())
def test_any_text_is_measured_or_unjudged(serial, compared):
    told = episodes([*serials.serial(4), *serial])
    measures, _ = health(told, told[::-1] if compared else None)
    for name, measure in (pair for each in measures for pair in each.items()):
        assert measure.evidence
        assert measure.value is None or 0 <= measure.value <= (99 if name in ("themes", "arc") else 1 + 1e-9)
