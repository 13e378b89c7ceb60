"""Does anything contradict the story so far?"""

from evaluators.continuity.judge import ContinuityCase, LedgerCase, judge_continuity

__all__ = ["ContinuityCase", "LedgerCase", "judge_continuity"]
