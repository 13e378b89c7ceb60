"""The writer, asked for every variable with no ledger to help it."""

from pipelines.models.contracts import Question, Writer
from pipelines.models.host import ModelHost, Serving
from pipelines.writing.asking import Answer, BadReply, ask
from pipelines.writing.prompts import conversation
from pipelines.writing.schemas import choice, record

# Unless the writer's entry sets `context`.
_CONTEXT_TOKENS = 8192
# English prose, with a margin.
_CHARACTERS_A_TOKEN = 3.5
_TOKENS_EACH = 30


def ask_writer(host: ModelHost, story: str, options: dict[str, list[str]]) -> Answer | None:
    """`options` are each question's possible answers. None means that the story is past its context."""
    writer: Serving[Writer] = host.serve("writer", "en")
    messages, reply = conversation("state", text=story, questions=list(options)), _TOKENS_EACH * len(options)
    length = sum(len(message.text) for message in messages) / _CHARACTERS_A_TOKEN + reply
    if length > writer.spec.settings.get("context", _CONTEXT_TOKENS):
        return None
    schema = record({question: choice(answers) for question, answers in options.items()})
    try:
        return ask(writer, Question(messages, schema, reply), lambda _: None, attempts=1)
    except BadReply:
        return {}
