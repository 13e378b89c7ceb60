"""The author's answer to a finding."""

from evaluators.continuity.reasons import conflict_key
from story.errors import NextleafError
from story.history import Put
from story.passage import overlap
from studio.continuity import gathered, overruling
from studio.editing.base import Edits
from studio.meters import WAIVABLE, scores, stored_score


class FindingEdits(Edits):
    def intend(self, page: str, key: str) -> None:
        """The change was meant. It enters the world, and the earlier passage is not held against later pages."""
        with self._editing(page) as sheet:
            if any(each.key == key for meter in WAIVABLE for each in scores(sheet)[meter].findings):
                mark = Put(kind="intended", key=key, before=None, after=sheet.revision.lines[0].id)
                self._commit(f"accept a finding on page {sheet.number}", mark)
                return
            score, clashes, case = stored_score(sheet, "continuity"), sheet.effects.clashes, gathered(sheet)
            facts = [clash.fact for clash in clashes if clash.event.key == key]
            findings = [each for each in (score.findings if score else ()) if each.key == key]
            quotes = [*(fact.quote for fact in facts), *(each.earlier_quote or "" for each in findings)]
            if not quotes or isinstance(case, str):
                raise NextleafError("That finding no longer stands.")
            marks: dict[str, str | bool] = {c.event.key: c.event.line for c in clashes if c.fact in facts}
            for earlier in case.case(self._library).earlier:
                told = earlier.passage.quote
                judged = any(conflict_key(told, each.quote) == key for each in findings)
                if not earlier.overruled and (judged or any(overlap(told, quote) for quote in quotes)):
                    marks[f"{sheet.id} {overruling(earlier.passage)}"] = True
            puts = [Put(kind="intended", key=mark, before=None, after=value) for mark, value in marks.items()]
            self._commit(f"accept a finding on page {sheet.number}", *puts)
