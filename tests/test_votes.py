"""The blind vote and the leaderboard."""

import json
import math
import random
from collections import Counter

import pytest
from click.testing import CliRunner
from compared import stored
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import brentq

from evaluators.preferences import Choice, groups, rate, strengths
from story.errors import NextleafError
from story.take import Provenance
from studio.cli import nextleaf
from studio.compare import votes
from studio.compare.columns import Outcome
from studio.compare.values import Part
from studio.compare.votes import ballot, leaderboard, names_seen, shuffled_deck, vote, waiting

POINTS = 400 / math.log(10)


def token_of(outcome, paper, name):
    return next(place.token for place in outcome.library.votes.get(paper.id).places if place.label == name)


def vote_for(outcome, *names):
    for name in names:
        paper = ballot(outcome)
        yield vote(outcome.library, paper.id, name and token_of(outcome, paper, name))


def voted(studio, names, *winners, role="writer"):
    return list(vote_for(stored(studio, names, role, len(winners)), *winners))


@pytest.mark.parametrize(
    ("won", "cases", "low", "high"),
    # Newcombe's worked examples of the score method (Statistics in Medicine, 1998).
    [(81, 263, 0.2553, 0.3662), (15, 148, 0.0624, 0.1605), (0, 20, 0, 0.1611), (1, 29, 0.0061, 0.1718)],
)
def test_a_rate_has_wilsons_interval(won, cases, low, high):
    found = rate(won, cases)
    assert (found.value, found.low, found.high) == pytest.approx((won / cases, low, high), abs=5e-5)


@pytest.mark.parametrize(("wins", "losses", "ties"), [(1, 0, 0), (7, 3, 0), (40, 0, 0), (2, 5, 4)])
def test_two_strengths_solve_the_equation_of_their_gap(wins, losses, ties):
    # The gap's prior has a variance of 2 × 1.5², and each stands half of it from the mean.
    count = wins + losses + ties
    gap = brentq(lambda gap: wins + ties / 2 - count / (1 + math.exp(-gap)) - gap / 4.5, -20, 20)
    chance = 1 / (1 + math.exp(-gap))
    reach = 1.96 / math.sqrt(count * chance * (1 - chance) + 1 / 4.5)
    found = strengths([Choice(("a", "b"), each) for each in ["a"] * wins + ["b"] * losses + [None] * ties])
    expected = [1000 + POINTS * each / 2 for each in (gap, gap - reach, gap + reach, -gap)]
    assert [found["a"].value, found["a"].low, found["a"].high, found["b"].value] == pytest.approx(
        expected, abs=0.02
    )


def test_many_votes_give_the_odds_that_they_were_cast_with():
    # 4 : 2 : 1, whether they meet in a chain of pairs or all at once.
    chain = [Choice(("a", "b"), "a")] * 2 + [Choice(("a", "b"), "b")]
    chain += [Choice(("b", "c"), "b")] * 2 + [Choice(("b", "c"), "c")]
    together = [Choice(("a", "b", "c"), winner) for winner in "aaaabbc"]
    for choices in (chain, together):
        found = [each.value for each in strengths(choices * 500).values()]
        assert found == pytest.approx([1120.4, 1000, 879.6], abs=1)


@given(st.lists(st.tuples(st.permutations("abcdef"), st.integers(2, 4), st.booleans()), max_size=12))
def test_any_votes_give_finite_strengths_about_1000_in_groups_that_never_met(drawn):
    choices = [Choice(tuple(names[:size]), names[0] if won else None) for names, size, won in drawn]
    found = [strengths(group) for group in groups(choices)]
    assert sorted(name for group in found for name in group) == sorted({n for c in choices for n in c.among})
    for group in found:
        assert sum(each.value for each in group.values()) == pytest.approx(1000 * len(group))
        assert all(0 < each.low < each.value < each.high < 2000 for each in group.values())


@given(st.integers(2, 4), st.integers(0, 2**32))
def test_a_deck_puts_each_in_each_position_equally_often(size, seed):
    deck = shuffled_deck(size, random.Random(seed))
    assert all(sorted(order) == list(range(size)) for order in deck)
    counts = Counter(pair for order in deck for pair in enumerate(order))
    assert len(counts) == size**2 and set(counts.values()) in ({2}, {3})


def test_the_last_order_does_not_give_the_next_away():
    chance = random.Random(1)
    firsts = [order[0] for _ in range(400) for order in shuffled_deck(2, chance)]
    for parity in (0, 1):
        swaps = [firsts[at] != firsts[at + 1] for at in range(parity, len(firsts) - 1, 2)]
        assert 0.45 < sum(swaps) / len(swaps) < 0.7


@pytest.mark.parametrize("size", [2, 3, 4])
def test_ballots_are_balanced_over_comparisons_however_they_list_the_models(studio, monkeypatch, size):
    monkeypatch.setattr(votes, "_CHANCE", chance := random.Random(size))
    names, counts, even = list("abcd"[:size]), Counter(), 0
    for _ in range(6 * size):
        (cast,) = voted(studio, chance.sample(names, size), "a")
        counts.update(enumerate(place.name for place in cast.places))
        tally = [counts[at, name] for at in range(size) for name in names]
        assert max(tally) - min(tally) <= 3
        even += len(set(tally)) == 1
    assert even >= 2


def test_a_ballot_names_nobody_stays_as_it_is_and_counts_once(studio):
    outcome = stored(studio, ["alpha", "omega"], trials=2)
    paper = ballot(outcome)
    assert paper.blind and not any(name in paper.model_dump_json() for name in ("alpha", "omega", "swatch"))
    assert ballot(Outcome(studio.library, outcome.comparison.id)) == paper
    with pytest.raises(NextleafError, match="not on this ballot"):
        vote(studio.library, paper.id, ballot(outcome, 1).candidates[0].token)
    with pytest.raises(NextleafError, match="no such ballot"):
        vote(studio.library, "\udcff", None)
    chosen = paper.candidates[1]
    cast = vote(studio.library, paper.id, chosen.token)
    assert (cast.position, outcome.rows[0][cast.winner.lineup].text) == (1, chosen.text)
    assert vote(studio.library, paper.id, chosen.token) == cast
    with pytest.raises(NextleafError, match="voted on these pages already"):
        vote(studio.library, paper.id, None)
    assert (leaderboard(studio.library).votes, waiting(outcome), ballot(outcome, 0)) == (1, [1], None)


def test_a_vote_after_the_names_were_seen_moves_no_ranking(studio):
    outcome = stored(studio, "ab", trials=2)
    early = ballot(outcome, 0)
    names_seen(outcome, [0])
    assert (waiting(outcome), ballot(outcome, 0).blind, ballot(outcome).blind) == ([1, 0], False, True)
    assert not vote(studio.library, early.id, early.candidates[0].token).blind
    found = leaderboard(studio.library)
    assert (found.votes, found.not_blind, found.boards, found.positions) == (0, 1, (), ())


def test_votes_outlive_their_comparison_and_the_same_pages_are_not_blind_again(studio):
    first = stored(studio, "ab", text="The same.")
    list(vote_for(first, "a"))
    studio.library.comparisons.remove(first.comparison.id)
    assert leaderboard(studio.library).boards[0].standings[0].wins == 1
    assert not ballot(stored(studio, "ab", text="The same.")).blind


def test_only_finished_steps_with_two_pages_to_show_have_a_ballot(studio):
    broken, absent = Part(failure="It broke."), Part(failure="It is not there.", unavailable=True)
    parts = {(0, "a", "speech"): broken, (0, "b", "speech"): absent, (1, "c", "speech"): None}
    outcome = stored(studio, "abc", "speech", 3, parts=parts | {(2, "a", "speech"): absent})
    paper = ballot(outcome)
    assert (waiting(outcome), len(paper.candidates), paper.varied) == ([2], 2, ("speech",))
    arrived = outcome.rows[2][1].parts["speech"].but(by=[Provenance(model="a")])
    studio.library.comparisons.set_part(
        outcome.comparison.id, outcome.comparison.key(2, 0, "speech"), arrived
    )
    with pytest.raises(NextleafError, match="have changed"):
        vote(studio.library, paper.id, None)
    assert len(ballot(Outcome(studio.library, outcome.comparison.id)).candidates) == 3


def test_a_vote_goes_to_the_model_that_really_served(studio):
    served = Part(by=[Provenance(model="understudy")], media="other.flac")
    outcome = stored(studio, "ab", "speech", parts={(0, "a", "speech"): served})
    assert next(vote_for(outcome, "a")).winner.name == "understudy"


def test_the_leaderboard_keeps_apart_what_no_vote_compares(studio, home):
    def printed(*options):
        environment = {"NEXTLEAF_HOME": str(home), "NEXTLEAF_PROFILE": "quick"}
        return CliRunner().invoke(nextleaf, ["leaderboard", *options], env=environment).stdout

    assert "no blind votes yet" in printed()
    cast = [
        *voted(studio, "ab", *"a" * 6),
        *voted(studio, "xyz", "x", None),
        *voted(studio, "ab", "b", role="speech"),
    ]
    found = leaderboard(studio.library)
    assert [
        (board.title, [each.name for each in board.standings], board.verdict) for board in found.boards
    ] == [
        ("Writers", ["a", "b"], "a is preferred to b."),
        ("Writers", ["x", "y", "z"], "The votes so far show no clear favourite."),
        ("Voices", ["b", "a"], "The votes so far show no clear favourite."),
    ]
    x = found.boards[1].standings[0]
    assert (x.ballots, x.wins, x.ties, x.preferred.value, x.chance) == pytest.approx((2, 1, 1, 2 / 3, 1 / 3))
    left = sum(each.position == 0 for each in cast if len(each.places) == 2)
    assert [share.value for share in found.positions[0].shares] == pytest.approx([left / 7, 1 - left / 7])
    assert [(each.pages, each.shares[0].cases) for each in found.positions] == [(2, 7), (3, 1)]
    assert leaderboard(studio.library, cast[-1].comparison).votes == 1
    assert json.loads(printed("--json")) == found.model_dump(mode="json")
    assert "100% (61% to 100%)" in printed()
