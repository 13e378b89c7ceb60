"""The one way to have a writer, named as a judge, give whole-number marks with reasons."""

from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from statistics import fmean
from typing import Any

from pydantic import Field

from pipelines.bundled import asset
from pipelines.models.contracts import Exhibit, Message, Question, Writer
from pipelines.models.host import ModelHost, Serving
from pipelines.models.spec import Lineup
from pipelines.writing.asking import BadReply, ask
from pipelines.writing.prompts import conversation, fill
from pipelines.writing.schemas import TEXT, choice, record
from story.errors import NextleafError
from story.take import Provenance
from story.value import Value

MOST_JUDGES = 3
ONE_TO_TEN = range(1, 11)
Criteria = Mapping[str, Mapping[str, Any]]
# For one criterion.
_REASONED_TOKENS, _LED_TOKENS = 130, 12
# What a judge is shown of the pages before.
_EARLIER_CHARACTERS = 4000


class Mark(Value):
    value: int
    # For a small judge, the question and its answer.
    reason: str = ""


class Marks(Value):
    """One judge's reply, by criterion. With no marks it could not judge, and `unjudged` says why."""

    marks: dict[str, Mark] = Field(default_factory=dict)
    unjudged: str | None = None
    judge: Provenance | None = None
    # How these marks fall short of the rubric's, such as being given without hearing the sound.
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
    prompt: str,
    criteria: Criteria,
    exhibits: Mapping[str, Exhibit],
    **values: Any,
) -> Marks:
    """A step. A reply that stays invalid is unjudged; a judge that cannot be had or reached raises.

    A criterion has what it `asks` of a capable judge, which is given the whole prompt and every exhibit. For a
    small one it has a `led` question of its own, and the exhibits that this `shows`.
    """
    writer = host.pinned(judge)
    try:
        if writer.spec.capable:
            messages = conversation(prompt, criteria=criteria, **values)
            return Marks(marks=_reasoned(writer, messages, criteria, exhibits), judge=writer.made)
        marks = {name: _led(writer, prompt, each, exhibits, values) for name, each in criteria.items()}
    except BadReply as error:
        return Marks(unjudged=f"The judge’s reply {error.fault}.", judge=writer.made)
    caveat = f"{judge} is a small model, so it answered yes or no, which count as 10 and 1."
    return Marks(marks=marks, judge=writer.made, caveat=caveat)


def mark_page(host: ModelHost, judge: str, case: PageCase) -> Marks:
    """A step: `story`, `continuity` and `direction`, as far as the case has anything to hold them to."""
    if not case.text.strip():
        return Marks(unjudged="The page has no words.")
    if not host.entry(judge).covers(case.language.partition("-")[0]):
        return Marks(unjudged=f"{judge} does not know the story’s language.")
    earlier = " ".join(case.earlier)[-_EARLIER_CHARACTERS:].strip()
    grounds = {"story": True, "continuity": earlier, "direction": case.direction.strip()}
    criteria = {
        name: each for name, each in asset("prompts/mark_page.yaml")["criteria"].items() if grounds[name]
    }
    return mark(host, judge, "mark_page", criteria, {}, case=case, earlier=earlier)


def _reasoned(
    writer: Serving[Writer],
    messages: tuple[Message, ...],
    criteria: Criteria,
    exhibits: Mapping[str, Exhibit],
) -> dict[str, Mark]:
    """The reason comes first, so that the mark follows from it."""
    shape = record({"reason": TEXT, "mark": {"type": "integer", "enum": list(ONE_TO_TEN)}})
    schema, tokens = record(dict.fromkeys(criteria, shape)), _REASONED_TOKENS * len(criteria)
    answer = _asked(
        writer, Question(messages, schema, tokens, exhibits=tuple(exhibits.values()), greedy=True)
    )
    return {
        name: Mark(value=answer[name]["mark"], reason=answer[name]["reason"].strip()) for name in criteria
    }


def _led(
    writer: Serving[Writer],
    prompt: str,
    criterion: Mapping[str, Any],
    exhibits: Mapping[str, Exhibit],
    values: Mapping[str, Any],
) -> Mark:
    """Asked for a number, a small model gives the same one to everything."""
    words, asked = asset("prompts/mark_led.yaml"), fill(criterion["led"], **values)
    messages = (Message(role="user", text=f"{asked} {words['ask']}", task=prompt),)
    shown = tuple(
        exhibits[name]._replace(label="") for name in criterion.get("shows", ()) if name in exhibits
    )
    answer = _asked(
        writer, Question(messages, choice(words["marks"]), _LED_TOKENS, exhibits=shown, greedy=True)
    )
    return Mark(value=words["marks"][answer], reason=f"{asked.splitlines()[-1]} {answer}.")


def _asked(writer: Serving[Writer], question: Question) -> Any:
    return ask(writer, question, lambda _: None, attempts=2)
