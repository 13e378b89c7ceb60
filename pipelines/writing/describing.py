"""The step in which a writer that sees describes a picture."""

from pipelines.bundled import asset
from pipelines.languages import language_name
from pipelines.models.contracts import Message, Question
from pipelines.models.host import ModelHost, NoModel
from pipelines.writing.asking import ask
from pipelines.writing.prompts import conversation
from pipelines.writing.schemas import TEXT, record, sentence
from story.cast import Character
from story.description import Description
from story.limits import CHARACTERS

_MOST_TOKENS = 220


def describe(host: ModelHost, picture: bytes, cast: tuple[Character, ...], language: str) -> Description:
    """By the first of the profile's writers that sees and can be had. `cast` are those who may be in it."""
    faults = []
    for spec in host.lineup.choices("writer"):
        if not spec.sees:
            continue
        try:
            writer = host.pinned(spec.name)
        except NoModel as error:
            faults.append(str(error))
            continue
        tongue = language if spec.capable and spec.covers(language.partition("-")[0]) else "en"
        if spec.capable:
            known = [who for who in cast if who.description]
            messages, shape = conversation("describe", cast=known, language=language_name(tongue)), TEXT
        else:
            guided = asset("prompts/describe.yaml")["guided"]
            messages, shape = (
                (Message(role="user", text=guided["ask"]),),
                sentence(tongue, opening=guided["opening"]),
            )
        question = Question(messages, record({"description": shape}), _MOST_TOKENS, picture=picture)
        answer = ask(writer, question, lambda _: None, lambda answer: _fault(answer["description"]))
        text = " ".join(answer["description"].split())
        return Description(text=text, by="writer", language=tongue, model=spec.name)
    why = " ".join(faults) or f"No writer of the {host.lineup.profile} profile can see pictures."
    raise NoModel(f"{why} Type the description yourself, or choose a writer that sees.")


def _fault(text: str) -> str | None:
    return None if 0 < len(text.strip()) <= CHARACTERS["description"] else "was empty or too long"
