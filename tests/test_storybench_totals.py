"""The aggregates, against examples worked out on paper."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from evaluators import intervals
from evaluators.rubric import Mark, Marks
from evaluators.storybench.fitness import fitness
from evaluators.storybench.totals import lead, panel_of, totals
from evaluators.storybench.values import PARTS, Measure, Scored
from story.transition import MODALITIES

PANEL = {"text": ["ann", "bob"], "image": ["ann"], "speech": ["ann"], "joint": ["ann"]}


@pytest.fixture(autouse=True)
def fewer_resamples(monkeypatch):
    monkeypatch.setattr(intervals, "RESAMPLES", 200)


def marks(mean, caveat=None):
    if mean is None:
        return Marks(unjudged="It was cut off.")
    given = (mean - 1, mean + 1, mean, mean)
    return Marks(marks={str(at): Mark(value=each) for at, each in enumerate(given)}, caveat=caveat)


def case(book="a", made=MODALITIES, ann=(), bob=(), **measures):
    judged = {"ann": dict(ann), "bob": dict(bob)}
    return Scored(
        book=book,
        made=made,
        measures={name: Measure(value=value) for name, value in measures.items()},
        marks={judge: {name: marks(mean) for name, mean in each.items()} for judge, each in judged.items()},
    )


CASES = [
    case("a", bertscore=0.8, clip=0.6, labels=0.5, bob={"text": 6},
         ann={"text": 8, "image": 5, "speech": 7, "joint": 6}),
    case("a", bertscore=0.9, clip=0.4, labels=1, bob={"text": None},
         ann={"text": 6, "image": 3, "speech": 9, "joint": 4}),
    case("b", ("text", "speech"), bertscore=0.7, labels=0.75, bob={"text": 2}, ann={"text": 4, "speech": 5}),
    case("b", ()),
]  # fmt: skip


def test_marks_are_averaged_within_a_judge_and_then_across_judges():
    found = totals(CASES, PANEL)
    # Ann's mean for the text is 6 and Bob's is 4. Pooling their five replies would give 5.2.
    assert [found.parts[part].valid.value for part in PARTS] == approx([0.8, 0.5, 0.75, 5, 4, 7, 5])
    assert found.total.valid.value == approx((8 + 5 + 7.5 + 5 + 4 + 7 + 5) / 7)
    assert (found.missing, found.substituted) == ((), ())
    assert found.caveats == ("Text rubric: 1 of 3 outputs could not be scored by bob.",)


def test_a_missing_output_is_zero_and_a_judges_failure_is_not():
    found = totals(CASES, PANEL)
    # Three texts of four were made, two pictures and three lines.
    filled = [0.6, 0.25, 0.5625, 3.75, 2, 5.25, 2.5]
    assert [found.parts[part].zero_filled.value for part in PARTS] == approx(filled)
    assert found.total.zero_filled.value == approx((6 + 2.5 + 5.625 + 3.75 + 2 + 5.25 + 2.5) / 7)


def test_the_weakest_modality_sets_like_against_like():
    found = totals(CASES, PANEL)
    assert found.modalities == approx({"text": 4.875, "image": 2.25, "speech": 5.4375})
    assert found.weakest == "image"
    # A harsh judge of text alone does not make the text the weakest.
    harsh = totals([case(bertscore=0.8, clip=0.6, labels=0.5, ann={"text": 2})], {"text": ["ann"]})
    assert (harsh.modalities, harsh.weakest) == (approx({"text": 8, "image": 6, "speech": 5}), "speech")
    assert totals([case(bertscore=0.8, clip=0.5, labels=0.5)], {}).weakest is None
    assert totals([case(bertscore=0.8, labels=0.5)], {}).weakest is None


def test_a_total_says_what_it_lacks():
    cases = [case(made=("text", "speech"), bertscore=0.8, labels=None, ann={"text": 6, "speech": 9})]
    found = totals(cases, {"text": ["ann"], "image": ["ann"]})
    assert found.total.valid.value == approx((8 + 6) / 2)
    assert found.total.zero_filled.value == approx((8 + 0 + 6 + 0) / 4)
    assert found.missing == ("clip", "labels", "image", "speech", "joint")
    said = " ".join(found.caveats)
    assert "has 2 of its 7 parts" in said
    assert "Picture similarity: there was no output" in said
    assert "Speech labels: left out, since none of the outputs could be scored" in said
    assert "Speech rubric: left out, since no judge was shown to be fit" in said


def test_a_total_says_what_was_substituted_in_the_parts_that_it_counts():
    scored = case().but(
        measures={"clip": Measure(value=0.5, caveats=("SigLIP stands in.",))},
        marks={"ann": {"speech": marks(5, "By transcript.")}, "bob": {"speech": marks(5, "Unfit.")}},
    )
    found = totals([scored, scored], {"speech": ["ann"]})
    assert found.substituted == ("clip", "speech")
    assert found.caveats[-2:] == ("Picture similarity: SigLIP stands in.", "Speech rubric: By transcript.")


def test_intervals_resample_whole_books():
    pages = [0.2] * 20 + [0.8] * 20
    by_book = totals([case(str(each), bertscore=each) for each in pages], {}).parts["bertscore"].valid
    # Two books are drawn: both the first a quarter of the time, and both the second as often.
    assert (by_book.low, by_book.high, by_book.cases) == approx((0.2, 0.8, 2))
    by_page = totals([case(bertscore=each) for each in pages], {}).parts["bertscore"].valid
    assert (by_page.low, by_page.high) == approx((0.5 - 0.093, 0.5 + 0.093), abs=0.025)


def test_a_lead_is_paired_and_over_the_parts_that_both_have():
    first = [case(str(at), bertscore=at / 10, clip=0.9) for at in range(6)]
    second = [case(str(at), ("text",), bertscore=at / 10 + 0.1) for at in range(6)]
    gap = lead(first, second, {})
    assert (gap.valid.value, gap.valid.low, gap.valid.high) == approx((1, 1, 1))
    assert gap.zero_filled.value == approx((1 - 9) / 2)


def tried(wins, ties, losses, unjudged=0):
    other = [4] * wins + [5] * ties + [6] * losses + [None] * unjudged
    controls = [case(ann={"text": 5})] * len(other), [case(ann={"text": each}) for each in other]
    return fitness(*controls, ["ann"])


@pytest.mark.parametrize(
    ("counts", "p", "verdict"),
    [
        ((5, 0, 0), 1 / 32, "fit"),
        ((4, 0, 0, 20), 1 / 16, "untested"),
        ((9, 0, 1), 11 / 1024, "fit"),
        ((8, 0, 2), 56 / 1024, "unfit"),
        ((6, 6, 0), 1 / 64, "fit"),
        ((6, 18, 0), 1 / 64, "unfit"),
        ((0, 24, 0), 1, "unfit"),
        ((0, 0, 9), 1, "unfit"),
    ],
)
def test_fitness_is_a_sign_test_that_most_pairs_must_pass(counts, p, verdict):
    found = tried(*counts)
    text = next(each for each in found if each.part == "text")
    assert (text.wins, text.ties, text.losses) == counts[:3]
    assert (text.p, text.verdict) == (approx(p), verdict)
    assert panel_of(found) == {"text": ["ann"] * (verdict == "fit"), "image": [], "speech": [], "joint": []}


def test_a_judge_that_only_sees_the_true_page_to_be_its_own_reference_is_unfit():
    def control(reference):
        given = {"metadata": 5, "continuity": 5, "condition": 5, "reference": reference}
        reply = Marks(marks={name: Mark(value=each) for name, each in given.items()})
        return [case().but(marks={"ann": {"text": reply}})] * 8

    text = next(each for each in fitness(control(10), control(1), ["ann"]) if each.part == "text")
    assert (text.ties, text.verdict) == (8, "unfit")


def test_fitness_on_a_long_run_does_not_overflow():
    assert next(each for each in tried(700, 0, 500) if each.part == "text").p == approx(4.3e-9, rel=0.1)


@settings(max_examples=15)
@given(
    st.lists(st.tuples(st.sampled_from("abc"), st.booleans(), st.integers(2, 9)), min_size=1, max_size=6),
    st.randoms(),
)
def test_zero_filling_is_the_plain_mean_with_zeros_in_any_order(rows, chance):
    cases = [case(book, ("text",) * made, ann={"text": mean}) for book, made, mean in rows]
    chance.shuffle(cases)
    found = totals(cases, {"text": ["ann"]}).parts["text"].zero_filled
    assert found.value == approx(sum(made * mean for _, made, mean in rows) / len(rows))
