"""Whether a judge, or an automatic score, tells a book's true next page from another book's page."""

from collections.abc import Iterable, Sequence
from itertools import product
from math import comb
from statistics import fmean

from evaluators.rubric import Marks
from evaluators.storybench.values import AUTOMATIC, RUBRICS, Part, Scored
from story.value import Value

# One-sided. Five pairs won and none lost is the least that passes.
SIGNIFICANCE, FEWEST_PAIRS = 0.05, 5
# Of all pairs, ties too: a judge that nearly always gives one mark would pass the test on a long run.
LEAST_WON = 0.5


class Fitness(Value):
    part: Part
    # None for an automatic score.
    judge: str | None
    # Pairs in which the true page scored higher, the same, and lower.
    wins: int
    ties: int
    losses: int
    true_mean: float | None
    other_mean: float | None

    @property
    def pairs(self) -> int:
        return self.wins + self.ties + self.losses

    @property
    def p(self) -> float:
        """The sign test: the chance of so many wins, or more, from tossing a coin for each pair that is no tie."""
        tosses = self.wins + self.losses
        return sum(comb(tosses, heads) for heads in range(self.wins, tosses + 1)) / (1 << tosses)

    @property
    def fit(self) -> bool:
        return self.p < SIGNIFICANCE and self.wins >= LEAST_WON * self.pairs

    @property
    def verdict(self) -> str:
        """`untested` is that too few pairs were scored for even a faultless judge to pass."""
        if self.pairs < FEWEST_PAIRS:
            return "untested"
        return "fit" if self.fit else "unfit"

    def is_lost(self, pairs: int) -> bool:
        """Whether it would be unfit though it won all that are left of so many."""
        return self.verdict == "unfit" and self.ties + self.losses > (1 - LEAST_WON) * pairs

    @property
    def why(self) -> str:
        if not self.pairs:
            return "It scored no pair of controls."
        chance = "p < 0.001" if self.p < 0.001 else f"p = {self.p:.3f}"
        return (
            f"It put the true page above another book’s in {self.wins} of {self.pairs} pairs, "
            f"level in {self.ties} and below in {self.losses} ({chance})."
        )


def fitness(true: Sequence[Scored], other: Sequence[Scored], judges: Sequence[str]) -> list[Fitness]:
    """The two controls, transition by transition. Each automatic score comes first, then each judge's rubrics."""
    pairs = list(zip(true, other, strict=True))
    found = [
        weighed(part, None, ([case.value(part) for case in pair] for pair in pairs)) for part in AUTOMATIC
    ]
    for judge, rubric in product(judges, RUBRICS):
        means = ([telling_mean(case.marks.get(judge, {}).get(rubric)) for case in pair] for pair in pairs)
        found.append(weighed(rubric, judge, means))
    return found


def weighed(part: Part, judge: str | None, values: Iterable[Sequence[float | None]]) -> Fitness:
    """Each pair of `values` is the true page's and the other book's. One with a gap is left out."""
    pairs = [(one, two) for one, two in values if one is not None and two is not None]
    return Fitness(
        part=part,
        judge=judge,
        wins=sum(one > two for one, two in pairs),
        ties=sum(one == two for one, two in pairs),
        losses=sum(one < two for one, two in pairs),
        true_mean=fmean(one for one, _ in pairs) if pairs else None,
        other_mean=fmean(two for _, two in pairs) if pairs else None,
    )


def telling_mean(marks: Marks | None) -> float | None:
    """The true page is its own reference, so that mark would pass any judge that can see two things to be the same."""
    told = [mark.value for name, mark in marks.marks.items() if name != "reference"] if marks else []
    return fmean(told) if told else None
