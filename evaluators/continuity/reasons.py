"""Says what a conflict between two passages is about."""

from collections.abc import Mapping

from evaluators.continuity.proposing import Suspect
from evaluators.continuity.scales import Weights, weighed
from evaluators.continuity.signs import Pair, Signs
from evaluators.scale import logistic
from story.score import Finding, Subject
from story.value import digest

_WHY: dict[Subject, str] = {
    "appearance": "Someone or something is described otherwise than before",
    "possession": "This seems to use something that was gone by now",
    "life": "Someone who had died or gone away seems to be here",
    "place": "Someone or something is not where the story left it",
    "count": "The number is not what it was before",
    "kinship": "Someone’s name, kin or role is not what it was before",
    "ability": "Someone seems to do what they could not",
    "knowledge": "Someone seems not to know what they learnt earlier",
    "time": "The time does not fit what was told before",
    "rule": "This seems to break a rule of the story",
}
_KINDS: dict[Subject, tuple[str, ...]] = {
    "appearance": ("colour", "material"),
    "kinship": ("kin",),
    "time": ("weekday", "month", "season"),
    "count": ("number",),
}


def finding(suspect: Suspect, subjects: Mapping[Subject, Weights]) -> Finding:
    earlier, later = suspect.pair.earlier, suspect.pair.later
    signs = subject_signs(suspect)
    about = max(subjects, key=lambda each: weighed(subjects[each], signs))
    # "It was never seen again" is poor evidence beside the sentence that names the hat.
    leaning = earlier.leans_on and not suspect.pair.shared and earlier.leans_on.topics & later.topics
    shown = earlier.leans_on if earlier.leans_on and leaning else earlier.passage
    return Finding(
        meter="continuity",
        why=f"{_WHY[about]}{_difference(suspect.pair, about)}.",
        quote=later.passage.quote,
        line=later.passage.line,
        earlier_page=earlier.page,
        earlier_quote=shown.quote,
        key=conflict_key(earlier.passage.quote, later.passage.quote),
        about=about,
        certainty=logistic(suspect.odds, 0, 1),
    )


def subject_signs(suspect: Suspect) -> Signs:
    sides = {"earlier": suspect.pair.earlier, "later": suspect.pair.later}
    return suspect.signs | {f"{side} word {word}": 1 for side, each in sides.items() for word in each.words}


def conflict_key(earlier: str, later: str) -> str:
    return digest(earlier, later)[:16]


def _difference(pair: Pair, about: Subject) -> str:
    """Only where there is no doubt which two words differ."""
    for kind in _KINDS.get(about, ()):
        was, now = (each.values.get(kind, {}).keys() for each in (pair.earlier, pair.later))
        spelt = was <= {*pair.earlier.words} and now <= {*pair.later.words}
        if len(was) == len(now) == 1 and was != now and spelt:
            return f": “{next(iter(now))}” here, and “{next(iter(was))}” earlier"
    return ""
