"""How well a judge answers one question, and what that earns it."""

from pydantic import Field

from story.value import Value


class Accuracy(Value):
    """As `nextleaf bench pictures` prints it. `cases` is the smaller of the numbers of right and wrong ones."""

    cases: int = Field(ge=0)
    false_alarms: float = Field(ge=0, le=1)
    caught: float = Field(ge=0, le=1)

    @property
    def earns_findings(self) -> bool:
        return (
            self.cases >= 20 and self.false_alarms <= 0.1 and self.caught >= max(1 / 3, 5 * self.false_alarms)
        )

    @property
    def earns_retakes(self) -> bool:
        """A judge that misses most faults cannot tell which take is the better."""
        return self.earns_findings and self.cases >= 50 and self.caught >= 0.5
