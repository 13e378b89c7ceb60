"""Does anything contradict the story so far?"""

from evaluators.continuity.judge import ContinuityCase, judge_continuity

__all__ = ["ContinuityCase", "judge_continuity"]
