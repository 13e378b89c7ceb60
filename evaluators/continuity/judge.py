"""Turns the ledger's clashes, and passages that conflict, into findings."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from evaluators.continuity.pairing import pairs
from evaluators.continuity.proposing import proposed
from evaluators.continuity.reasons import finding
from evaluators.continuity.scales import scales
from evaluators.continuity.verifying import conflicts
from pipelines.languages import language_name
from pipelines.models.contracts import Entailment
from pipelines.models.host import ModelHost, Serving
from pipelines.models.spec import Role
from story.cast import Cast, Character
from story.passage import Excerpt, overlap
from story.score import Finding, Score
from story.take import Provenance
from story.value import Value
from story.wording import objection, statement, subject
from story.world import Clash

# The share of the ledger's clashes that were errors in the development stories.
_LEDGER_CERTAINTY = 0.9
_ROLES: tuple[Role, ...] = ("meaning", "entailment")


class LedgerCase(Value):
    """What the ledger made of a page."""

    clashes: tuple[Clash, ...]
    cast: tuple[Character, ...]
    events: int
    # Whether anything here reads events in its language.
    understood: bool
    language: str
    # Earlier pages whose events are not known.
    unread: int


class ContinuityCase(LedgerCase):
    page: tuple[Excerpt, ...]
    # Those that bear on it, in the story's order.
    earlier: tuple[Excerpt, ...]


def judge_continuity(host: ModelHost, case: ContinuityCase) -> Score:
    if not case.understood and not case.clashes:
        return Score.unjudged("continuity", f"Nothing here reads events from {language_name(case.language)}.")
    hearing = _Hearing(host, case)
    findings = _distinct(hearing.clashes(), hearing.conflicts())
    if hearing.by and hearing.unverified and not findings:
        why = (
            f"{hearing.by.model} has no adapter for continuity, and without one it cannot verify a conflict."
        )
        return Score.unjudged("continuity", why).but(judge=hearing.by)
    evidence = [f"Events checked against the world so far: {case.events}."]
    if hearing.able:
        evidence.append(
            f"Passages on this page: {len(case.page)}. Earlier ones set beside them: {len(case.earlier)}."
        )
    else:
        evidence.append(f"No model of this profile compares passages in {language_name(case.language)}.")
    if case.unread:
        evidence.append(f"Earlier pages not yet read into the world: {case.unread}.")
    return Score(
        meter="continuity",
        value=round(1 / (1 + 1.5 * len(findings)), 3),
        evidence=tuple(evidence),
        findings=tuple(sorted(findings, key=lambda each: -(each.certainty or 0))),
        judge=hearing.by,
    )


class _Hearing:
    """The inference model is loaded only if something is put to it."""

    def __init__(self, host: ModelHost, case: ContinuityCase) -> None:
        self._host, self._case, self._cast = host, case, Cast(case.cast)
        self.able = case.language == "en" and all(host.lineup.choices(role) for role in _ROLES)
        self.by: Provenance | None = None
        # A passage was doubted, and no model was fit to verify it.
        self.unverified = False

    @cached_property
    def _judge(self) -> Serving[Entailment]:
        serving: Serving[Entailment] = self._host.serve("entailment", self._case.language)
        self.by = serving.made
        return serving

    def clashes(self) -> Iterator[Finding]:
        for clash in filter(self._stands, self._case.clashes):
            yield Finding(
                meter="continuity",
                why=objection(clash, self._cast),
                quote=clash.event.quote,
                line=clash.event.line,
                earlier_page=clash.fact.page,
                earlier_quote=clash.fact.quote or statement(clash.fact, self._cast),
                key=clash.event.key,
                about=clash.about,
                certainty=1 if clash.fact.pinned else _LEDGER_CERTAINTY,
            )

    def _stands(self, clash: Clash) -> bool:
        """Code can tell who is dead or what is gone. Only a reader can tell whether two descriptions agree."""
        fact = clash.fact
        if not self.able or clash.about != "appearance" or fact.pinned:
            return True
        stated = f"{subject(fact.entity, self._cast)} is {fact.value}."
        readings = [
            (stated, clash.event.quote),
            *[(fact.quote, clash.event.quote)] * (fact.value in fact.quote),
        ]
        return any(self._judge.backend.weigh(*each).contradiction > 0.5 for each in readings)

    def conflicts(self) -> Iterator[Finding]:
        case = self._case
        if not (self.able and case.page and case.earlier):
            return
        every = pairs(self._host.serve("meaning").backend, case.earlier, case.page)
        if not (doubts := proposed(every, len(case.page), scales().propose)):
            return
        if (judge := self._judge.backend).tuned:
            yield from (finding(each, scales().about) for each in conflicts(judge, doubts, scales().confirm))
        else:
            self.unverified = True


def _distinct(clashes: Iterable[Finding], conflicts: Iterable[Finding]) -> list[Finding]:
    """One slip is one finding, however many ways it was found. The first is kept."""
    firsts: dict[object, Finding] = {}
    for clash in clashes:
        firsts.setdefault((clash.earlier_page, clash.why), clash)
    kept = list(firsts.values())
    for new in conflicts:
        if not any(_repeats(new, old) for old in kept):
            kept.append(new)
    return kept


def _repeats(new: Finding, old: Finding) -> bool:
    here, there = overlap(new.quote, old.quote), overlap(new.earlier_quote or "", old.earlier_quote or "")
    return (here and there) or ((here or there) and new.about == old.about)
