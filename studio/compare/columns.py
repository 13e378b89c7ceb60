"""A comparison as it stands: a column for each line-up in each trial."""

from dataclasses import dataclass
from functools import cached_property

from evaluators.rubric import Marks
from story.errors import NextleafError
from story.score import METERS, Meter, Score
from story.value import digest
from story.wording import counted
from studio.compare.values import MAKERS, Comparison, Contender, Cost, Maker, Part, Trial, Verdicts
from studio.library import Library


@dataclass(frozen=True)
class Column:
    trial: Trial
    contender: Contender
    # A part that is not made yet is absent, and so are the picture and sound of words that failed.
    parts: dict[Maker, Part]
    # For a part that was made once for several, the label of the first line-up that has it.
    shared: dict[Maker, str]
    verdicts: Verdicts | None

    @property
    def text(self) -> str | None:
        words = self.parts.get("writer")
        return words.revision.text if words and words.revision else None

    def media(self, role: Maker) -> str | None:
        """The name of its picture, or of its sound, in the library's media."""
        return self.parts[role].media if role in self.parts else None

    def models(self, role: Maker) -> tuple[str, ...]:
        """Those that really made the part. Until it is made, the one that is to."""
        if role == "writer" and self.trial.words is not None:
            return ()
        by = self.parts[role].by if role in self.parts else ()
        return tuple(dict.fromkeys(each.model for each in by)) or self.contender.models[role][:1]

    def cost(self, role: Maker) -> Cost | None:
        """None for a part that it shares, whose cost stands in the first column that has it."""
        return self.parts[role].cost if role in self.parts and role not in self.shared else None

    def spent(self, role: Maker) -> str:
        """A part's cost, in words."""
        if not self.models(role):
            return "nothing to make"
        if role in self.parts and self.parts[role].unavailable:
            return "could not be run"
        if not (cost := self.cost(role)):
            return f"made once, for {self.shared[role]}" if role in self.shared else "not made yet"
        if cost.seconds is None:
            return "nothing new to make"
        said = [_time(cost.seconds)]
        said += (
            [f"left out of the means since {counted(cost.broken, 'call')} broke off"] if cost.broken else []
        )
        if cost.prompt_tokens is not None and cost.reply_tokens is not None:
            said.append(f"{cost.prompt_tokens:,} tokens read and {cost.reply_tokens:,} written")
        said += [f"{cost.memory_gb:.1f} GB of memory"] if cost.memory_gb else []
        said += [f"{cost.card_gb:.1f} GB on the card"] if cost.card_gb else []
        return ", ".join(said) + (
            f"; loading took {_time(cost.loading_seconds)}" if cost.loading_seconds else ""
        )

    @property
    def marks(self) -> dict[str, Marks]:
        """By judge."""
        if not self.verdicts:
            return {}
        return self.verdicts.marks | {
            judge: Marks(unjudged=why) for judge, why in self.verdicts.absent.items()
        }

    @property
    def failures(self) -> dict[Maker, str]:
        return {role: part.failure for role, part in self.parts.items() if part.failure}

    @property
    def is_made(self) -> bool:
        return "writer" in self.failures or len(self.parts) == len(MAKERS)

    @property
    def basis(self) -> str:
        return digest(self.text, self.media("picture"), self.media("speech"))

    @property
    def scores(self) -> dict[Meter, Score]:
        why = "There are no words." if "writer" in self.failures else "Not checked yet."
        known = self.verdicts.scores if self.verdicts else {}
        return {meter: known.get(meter) or Score.unjudged(meter, why) for meter in METERS}


def _time(seconds: float) -> str:
    return "under 0.01 s" if seconds < 0.01 else f"{seconds:.{1 if seconds >= 1 else 2}f} s"


class Outcome:
    """Trials and line-ups count from 0. Open another to see later results."""

    def __init__(self, library: Library, comparison: str) -> None:
        self.library = library
        with library.database.transaction(writing=False):
            self.comparison: Comparison = library.comparisons.get(comparison)
            self._parts = library.comparisons.parts(self.comparison.id)
            self._verdicts = library.comparisons.verdicts(self.comparison.id)

    @cached_property
    def rows(self) -> list[list[Column]]:
        """By trial, and then by line-up."""
        lineups = range(len(self.comparison.contenders))
        return [[self._column(at, each) for each in lineups] for at in range(len(self.comparison.trials))]

    def column(self, trial: int, lineup: int) -> Column:
        if trial not in range(len(self.rows)) or lineup not in range(len(self.rows[0])):
            raise NextleafError(
                f"This comparison has {counted(len(self.rows), 'step')} and {len(self.rows[0])} line-ups."
            )
        return self.rows[trial][lineup]

    @property
    def is_finished(self) -> bool:
        def is_judged(column: Column) -> bool:
            return bool(column.verdicts) and set(self.comparison.judges) <= set(column.marks)

        columns = (column for row in self.rows for column in row)
        return all(column.is_made and (column.text is None or is_judged(column)) for column in columns)

    def _column(self, trial: int, lineup: int) -> Column:
        asked = self.comparison
        keys = {role: asked.key(trial, lineup, role) for role in MAKERS}
        firsts = {
            role: next(at for at in range(lineup + 1) if asked.key(trial, at, role) == key)
            for role, key in keys.items()
        }
        parts = {role: self._parts[key] for role, key in keys.items() if key in self._parts}
        shared = {role: asked.contenders[at].label for role, at in firsts.items() if at != lineup}
        column = Column(asked.trials[trial], asked.contenders[lineup], parts, shared, None)
        verdicts = self._verdicts.get((trial, lineup))
        current = verdicts if verdicts and verdicts.basis == column.basis else None
        return Column(column.trial, column.contender, parts, shared, current)
