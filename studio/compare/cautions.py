"""What a reader must know before trusting a comparison's figures."""

from collections.abc import Iterator

from story.score import METERS
from studio.compare.columns import Outcome
from studio.compare.values import MAKERS, NOUNS


def cautions(outcome: Outcome) -> tuple[str, ...]:
    return tuple(dict.fromkeys(_each(outcome)))


def _each(outcome: Outcome) -> Iterator[str]:
    columns = [column for row in outcome.rows for column in row]
    if not outcome.is_finished:
        yield "The comparison is not finished."
    for column in columns:
        for name, label in column.verdicts.competing if column.verdicts else ():
            yield f"{name} is a judge, and also competes in {label}. Models tend to favour their own work."
    for column in columns:
        for role in (role for role in MAKERS if role in column.parts):
            for made in (made for made in column.parts[role].by if made.stand_in):
                yield f"{made.model} stood in for the {NOUNS[role]}, where no line-up named a model ({made.stand_in})."
    for meter in METERS:
        judges = [judge for column in columns if (judge := column.scores[meter].judge)]
        if len(names := sorted({judge.model for judge in judges})) > 1:
            yield f"The {meter} meter changed its judge part of the way ({', '.join(names)}). Judge it all again."
        for judge in (judge for judge in judges if judge.stand_in):
            yield f"{judge.model} stood in as a judge ({judge.stand_in})."
    for marks in (marks for column in columns for marks in column.marks.values()):
        if marks.caveat:
            yield f"{marks.caveat} It may be too small to judge by."
