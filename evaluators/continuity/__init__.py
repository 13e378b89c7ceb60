"""Does anything contradict the story so far?"""

from pipelines.languages import language_name
from pipelines.models.contracts import Entailment
from pipelines.models.host import ModelHost, Serving
from story.cast import Cast, Character
from story.event import Reading
from story.score import Finding, Score
from story.take import Provenance
from story.value import Value
from story.wording import objection, subject
from story.world import Clash


class ContinuityCase(Value):
    reading: Reading
    clashes: tuple[Clash, ...]
    cast: tuple[Character, ...]
    language: str
    # Earlier pages whose events are not known.
    unread: int


def judge_continuity(host: ModelHost, case: ContinuityCase) -> Score:
    """The ledger proposes clashes. One between two descriptions must also read as a contradiction."""
    if case.reading.reader is None and not case.clashes:
        return Score.unjudged("continuity", f"Nothing here reads events from {language_name(case.language)}.")
    cast = Cast(case.cast)
    findings: dict[tuple[str, str], Finding] = {}
    judge: Provenance | None = None
    for clash in case.clashes:
        if clash.event.kind == "describe" and case.language == "en":
            verifier: Serving[Entailment] = host.serve("entailment", case.language)
            judge, what = verifier.made, subject(clash.fact.entity, cast)
            was, now = (f"{what} is {value}." for value in (clash.fact.value, clash.event.value))
            if verifier.backend.weigh(was, now).contradiction < 0.5:
                continue
        finding = Finding(
            meter="continuity",
            why=objection(clash, cast),
            quote=clash.event.quote,
            line=clash.event.line,
            earlier_page=clash.fact.page,
            earlier_quote=clash.fact.quote,
            key=clash.event.key,
        )
        findings.setdefault((clash.fact.page, finding.why), finding)
    count = len(case.reading.events)
    if not count and not findings:
        evidence = ["The page states no deed, place, possession or colour that could clash with the world."]
    else:
        evidence = [
            f"{count} {'event' if count == 1 else 'events'} on this page checked against the world so far."
        ]
    if case.unread:
        evidence.append(f"Earlier pages not yet read into the world: {case.unread}.")
    value = round(1 / (1 + 1.5 * len(findings)), 3)
    return Score(
        meter="continuity",
        value=value,
        evidence=tuple(evidence),
        findings=tuple(findings.values()),
        judge=judge,
    )
