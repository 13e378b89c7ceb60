"""The step in which a judge lists merits and demerits, and code checks the evidence of each."""

import re
import unicodedata

from evaluators.roleplay.cases import Case
from evaluators.roleplay.metrics import METRICS
from evaluators.rubric import ONE_TO_TEN
from pipelines.bundled import asset
from pipelines.models.contracts import Question
from pipelines.models.host import ModelHost
from pipelines.writing.asking import Answer, BadReply, ask
from pipelines.writing.prompts import conversation
from pipelines.writing.schemas import TEXT, choice, record, several
from story.value import Value

BASE, TOP = 50, 100
# Of merits, and of demerits. Five reach either end of the scale.
_MOST = 6
_REASONED_TOKENS, _BARE_TOKENS = 130, 20
# In bytes of letters: less than this is found in any row, and so is evidence of nothing.
_LEAST_QUOTED, _LONGEST = 6, 400
_GAP = re.compile("[….!?:|。！？।]")


class Remark(Value):
    """A merit or, with points below 0, a demerit."""

    points: int
    row: str
    # A small judge gives only the row of the log, and none of these.
    quote: str = ""
    about: str = ""
    why: str = ""


class Judgement(Value):
    remarks: tuple[Remark, ...] = ()
    # Those whose words are in no row that could be evidence. They count for nothing.
    unfounded: tuple[Remark, ...] = ()
    unjudged: str | None = None

    @property
    def score(self) -> int | None:
        return None if self.unjudged else min(TOP, max(0, BASE + sum(each.points for each in self.remarks)))


def judge_case(host: ModelHost, judge: str, case: Case) -> Judgement:
    """A judge that cannot be had or reached raises."""
    writer, judged = host.pinned(judge), list[Judgement]()

    def fault(answer: Answer) -> str | None:
        judged.append(checked(case, answer))
        return "mostly quoted words that are not in the log" if judged[-1].unjudged else None

    try:
        ask(writer, question(case, writer.spec.capable), lambda _: None, fault, attempts=2)
    except BadReply as error:
        return judged[-1] if judged else Judgement(unjudged=f"The judge’s reply {error.fault}.")
    return judged[-1]


def question(case: Case, capable: bool) -> Question:
    metric, titles = METRICS[case.metric], asset("bench/roleplay.yaml")["sections"]
    # An empty one is shown too. That there was no scene before, or that nobody was left out, bears on the marks.
    sections = [
        (titles[name], [row for row in case.rows if row.section == name])
        for name in (*metric.sees, *metric.cites)
    ]
    messages = conversation(
        "roleplay", metric=metric, sections=sections, abridged=case.abridged, capable=capable, most=_MOST
    )
    reasons = {"quote": TEXT, "about": choice(metric.criteria), "why": TEXT} if capable else {}
    fields = {
        "row": choice(case.evidence),
        **reasons,
        "points": {"type": "integer", "enum": list(ONE_TO_TEN)},
    }
    schema = record(dict.fromkeys(("merits", "demerits"), several(record(fields), 0, _MOST)))
    tokens = 2 * _MOST * (_REASONED_TOKENS if capable else _BARE_TOKENS)
    return Question(messages, schema, tokens, greedy=True)


def checked(case: Case, answer: Answer) -> Judgement:
    """One point about one row counts once. A reply that is mostly unfounded is no judgement at all."""
    founded, unfounded, rows = dict[tuple[str, str, int], Remark](), list[Remark](), case.evidence
    for side, sign in (("merits", 1), ("demerits", -1)):
        for entry in answer[side]:
            words = {field: entry.get(field, "").strip()[:_LONGEST] for field in ("quote", "about", "why")}
            remark = Remark(points=sign * entry["points"], row=rows[entry["row"]], **words)
            # The right words under the wrong label are still evidence.
            holders = (
                label
                for label in (entry["row"], *rows)
                if "quote" not in entry or _holds(rows[label], remark.quote)
            )
            if label := next(holders, None):
                founded.setdefault((label, remark.about, sign), remark.but(row=rows[label]))
            else:
                unfounded.append(remark)
    lost = "Most of the judge’s evidence is not in the log." if len(unfounded) > len(founded) else None
    return Judgement(remarks=tuple(founded.values()), unfounded=tuple(unfounded), unjudged=lost)


def _holds(row: str, quote: str) -> bool:
    """Capitals, spaces and punctuation apart, and with words left out at an ellipsis or between sentences or fields."""
    rest = _letters(row)
    pieces = [_letters(piece) for piece in _GAP.split(quote)]
    # A short name or a short speech can only be quoted whole.
    whole = {_letters(part) for field in row.split(" | ") for part in field.split(": ")} - {""}
    if max(len(piece.encode()) for piece in pieces) < _LEAST_QUOTED:
        joined = "".join(pieces)
        return joined in whole or (len(joined.encode()) >= _LEAST_QUOTED and joined in rest)
    for piece in pieces:
        if (at := rest.find(piece)) < 0:
            return False
        rest = rest[at + len(piece) :]
    return True


def _letters(text: str) -> str:
    plain = unicodedata.normalize("NFKC", text).casefold()
    return "".join(c for c in plain if unicodedata.category(c)[0] in "LMN")
