"""The step that asks the writer who speaks some doubtful lines."""

from collections.abc import Sequence

from pipelines.models.contracts import Question, Writer
from pipelines.models.host import ModelHost, Serving
from pipelines.models.progress import Progress
from pipelines.writing.asking import Answer, ask
from pipelines.writing.prompts import conversation
from pipelines.writing.schemas import choice, record
from story.cast import Cast
from story.errors import NextleafError
from story.page import Line

_UNKNOWN = "(unknown)"
# Of a longer line, the writer is shown this many characters from each end.
_SHOWN = 200
_TOKENS_EACH = 40


def who_speaks(
    host: ModelHost,
    passage: Sequence[Line],
    asked: Sequence[str],
    cast: Cast,
    language: str,
    progress: Progress,
) -> dict[str, str]:
    """A speaker's id for each of the `asked` lines that the writer is sure of. `cast` are those who may speak."""
    writer: Serving[Writer] = host.serve("writer", language)
    if not writer.spec.capable:
        raise NextleafError(
            f"The writer ({writer.spec.name}) is too small to tell who speaks better than the guesses do. "
            "Choose a larger one on the Models tab, or settle the lines yourself."
        )
    numbers = {line: str(number) for number, line in enumerate(asked, 1)}
    text = "".join(_marked(line, numbers.get(line.id), cast) for line in passage)

    def answer(names: list[str]) -> Answer:
        messages = conversation("speakers", names=names, passage=text, unknown=_UNKNOWN)
        schema = record(dict.fromkeys(numbers.values(), choice([*names, _UNKNOWN])))
        question = Question(messages, schema, _TOKENS_EACH * (len(asked) + 1))
        return ask(writer, question, lambda _: host.report(progress))

    # A writer that is guessing favours the first name, so only what it says of both orders counts.
    ids = {who.name: who.id for who in cast}
    first, second = answer(list(ids)), answer(list(ids)[::-1])
    return {line: ids[first[n]] for line, n in numbers.items() if first[n] == second[n] and first[n] in ids}


def _marked(line: Line, number: str | None, cast: Cast) -> str:
    mark = number or (None if line.doubtful else cast.name_of(line.speaker))
    text = line.text if len(line.text) <= 2 * _SHOWN else f"{line.text[:_SHOWN]} … {line.text[-_SHOWN:]}"
    return f"[{mark}] {text}" if mark else text
