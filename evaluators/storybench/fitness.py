"""Whether a judge, or an automatic score, tells a book's true next page from another book's page."""

from collections.abc import Sequence
from math import comb
from statistics import fmean

from evaluators.storybench.values import AUTOMATIC, RUBRICS, Part, Scored
from story.value import Value

# One-sided. Five pairs won and none lost is the least that passes.
SIGNIFICANCE = 0.05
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
        if 0.5**self.pairs >= SIGNIFICANCE:
            return "untested"
        return "fit" if self.fit else "unfit"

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
    scorers: list[tuple[Part, str | None]] = [(part, None) for part in AUTOMATIC]
    scorers += [(rubric, judge) for judge in judges for rubric in RUBRICS]
    return [_tested(true, other, part, judge) for part, judge in scorers]


def _tested(true: Sequence[Scored], other: Sequence[Scored], part: Part, judge: str | None) -> Fitness:
    values = [(one.value(part, judge), two.value(part, judge)) for one, two in zip(true, other, strict=True)]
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
