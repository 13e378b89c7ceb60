"""The one way to have a writer, named as a judge, give whole-number marks with reasons."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from statistics import fmean

from pydantic import Field

from pipelines.bundled import asset
from pipelines.models.contracts import Exhibit, Message, Question
from pipelines.models.host import ModelHost
from pipelines.models.spec import Lineup
from pipelines.writing.asking import BadReply, ask
from pipelines.writing.prompts import conversation
from pipelines.writing.schemas import TEXT, record
from story.errors import NextleafError
from story.take import Provenance
from story.value import Value

MOST_JUDGES = 3
ONE_TO_TEN = range(1, 11)
# For one criterion, with its name and punctuation.
_REASONED_TOKENS, _BARE_TOKENS = 130, 16
# What a judge is shown of the pages before.
_EARLIER_CHARACTERS = 4000


class Mark(Value):
    value: int
    # A small judge gives none.
    reason: str = ""


class Marks(Value):
    """One judge's reply, by criterion. With no marks it could not judge, and `unjudged` says why."""

    marks: dict[str, Mark] = Field(default_factory=dict)
    unjudged: str | None = None
    judge: Provenance | None = None
    # What the judge had to do without, such as the sound itself.
    caveat: str | None = None

    @property
    def mean(self) -> float | None:
        return fmean(mark.value for mark in self.marks.values()) if self.marks else None


class PageCase(Value):
    """A page that has no true page to be set against."""

    text: str
    direction: str = ""
    premise: str = ""
    # The words of the pages before it, in order.
    earlier: tuple[str, ...] = ()
    language: str = "en"


def checked_judges(lineup: Lineup, typed: Sequence[str]) -> tuple[str, ...]:
    """The catalogue's names for what the author gave as `--judge`, each once."""
    writers = {name.casefold(): name for name, spec in lineup.models.items() if spec.role == "writer"}
    names: dict[str, None] = {}
    for each in map(str.strip, typed):
        if each.casefold() not in writers:
            near = get_close_matches(each[:60].casefold(), writers, 1)
            advice = (
                f"Did you mean {writers[near[0]]}?" if near else f"Choose from {', '.join(writers.values())}."
            )
            raise NextleafError(f"A judge is a writer, and there is no writer “{each[:60]}”. {advice}")
        names[each if each in writers.values() else writers[each.casefold()]] = None
    if len(names) > MOST_JUDGES:
        raise NextleafError(f"That is {len(names)} judges. Name {MOST_JUDGES} at most.")
    return tuple(names)


def default_judges(lineup: Lineup) -> tuple[str, ...]:
    """The profile's best capable writer, and one that sees before one that does not. A small one must be named."""
    capable = [spec for spec in lineup.choices("writer") if spec.capable]
    return tuple(spec.name for spec in sorted(capable, key=lambda spec: not spec.sees)[:1])


def competes(lineup: Lineup, judge: str, contestants: Iterable[str]) -> bool:
    """Whether the judge is one of these models, however each is quantised or served."""
    models = lineup.models
    return any(
        name == judge or (name in models and judge in models and models[judge].shares_weights(models[name]))
        for name in contestants
    )


def mark(
    host: ModelHost,
    judge: str,
    messages: tuple[Message, ...],
    criteria: Sequence[str],
    scale: range = ONE_TO_TEN,
    exhibits: tuple[Exhibit, ...] = (),
) -> Marks:
    """A step. A reply that stays invalid is unjudged; a judge that cannot be had or reached raises.

    The prompt ends with `{% include "marking" %}`, and passes whatever a model wrote through `| quoted`.
    """
    writer = host.pinned(judge)
    number = {"type": "integer", "enum": list(scale)}
    if writer.spec.capable:
        shape, tokens = record({"reason": TEXT, "mark": number}), _REASONED_TOKENS
    else:
        shape, tokens = number, _BARE_TOKENS
    schema = record(dict.fromkeys(criteria, shape))
    question = Question(messages, schema, tokens * len(criteria), exhibits=exhibits, greedy=True)
    try:
        answer = ask(writer, question, lambda _: None, attempts=2)
    except BadReply as error:
        return Marks(unjudged=f"The judge’s reply {error.fault}.", judge=writer.made)
    marks = {
        name: Mark(value=answer[name]["mark"], reason=answer[name]["reason"].strip())
        if writer.spec.capable
        else Mark(value=answer[name])
        for name in criteria
    }
    return Marks(marks=marks, judge=writer.made)


def mark_page(host: ModelHost, judge: str, case: PageCase) -> Marks:
    """A step: `story`, `continuity` and `direction`, from 1 to 10, as far as the case has anything to hold them to."""
    if not case.text.strip():
        return Marks(unjudged="The page has no words.")
    spec = host.entry(judge)
    if not spec.covers(case.language.partition("-")[0]):
        return Marks(unjudged=f"{judge} does not know the story’s language.")
    earlier = " ".join(case.earlier)[-_EARLIER_CHARACTERS:].strip()
    grounds = {"story": True, "continuity": earlier, "direction": case.direction.strip()}
    criteria = {
        name: asks for name, asks in asset("prompts/mark_page.yaml")["criteria"].items() if grounds[name]
    }
    messages = conversation("mark_page", case=case, earlier=earlier, criteria=criteria, capable=spec.capable)
    return mark(host, judge, messages, list(criteria))
