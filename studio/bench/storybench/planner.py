"""The step in which a capable writer, in place of rules, gives a transition its condition and its true line."""

import re
from typing import Any

from pipelines.models.contracts import Question
from pipelines.models.host import ModelHost
from pipelines.reading.plan import MOST_PARTS
from pipelines.transitions.briefing import cast_of
from pipelines.transitions.words import LABEL_SCHEMAS, NARRATORS_NAME
from pipelines.writing.asking import Answer, BadReply, ask
from pipelines.writing.prompts import conversation
from pipelines.writing.schemas import TEXT, choice, record, several
from story.transition import Condition, ConditionCharacter, Speech, SpeechLabels, Transition
from story.value import Value
from studio.bench.storybench.deriving import VISIBILITY, narrated, standing_alone
from studio.bench.storybench.overlap import has_wording, texts_of

_TOKENS, _EARLIER_CHARACTERS = 900, 4000
_PART = dict.fromkeys(ConditionCharacter.model_fields, TEXT) | {"visibility": choice(VISIBILITY.values())}
_LINE = {"speaker": TEXT, "utterance": TEXT, **LABEL_SCHEMAS, "gender": choice(("male", "female", "unknown"))}
_SCHEMA = record(
    {
        "characters": several(record(_PART), 0, MOST_PARTS),
        **dict.fromkeys(("scene", "text_instruction", "ambient_sound"), TEXT),
        "line": record(_LINE),
    }
)


class Planned(Value):
    """The two come from one reading of the page, or a system that met the condition could miss the line."""

    condition: Condition | None = None
    speech: Speech | None = None


def replan(host: ModelHost, planner: str, transition: Transition) -> Planned:
    """It has neither if the planner kept using the page's wording, or gave nothing usable."""
    given, true = transition.given, transition.truth.text
    cast = cast_of(given)

    def fault(answer: Answer) -> str | None:
        condition = _condition(answer)
        if not (condition.scene.strip() and condition.text_instruction.strip()):
            return "planned nothing"
        names = (each.name for each in condition.characters if not cast.named(each.name))
        copied = any(has_wording(each, true, cast) for each in (*texts_of(condition), *names))
        return "used the page’s words" if copied else None

    messages = conversation(
        "transition_condition",
        cast=given.metadata.characters,
        narrator=NARRATORS_NAME,
        earlier=transition.earlier[-_EARLIER_CHARACTERS:],
        before=given.text,
        page=true,
    )
    try:
        answer = ask(host.pinned(planner), Question(messages, _SCHEMA, _TOKENS), lambda _: None, fault, 4)
    except BadReply:
        return Planned()
    return Planned(condition=_condition(answer), speech=_speech(true, **answer["line"]))


def _condition(answer: Answer) -> Condition:
    return Condition(**{name: answer[name] for name in Condition.model_fields})


def _speech(page: str, speaker: str, utterance: str, **labels: Any) -> Speech | None:
    """None if the page has no such speech."""
    if speaker.strip().title() in ("", NARRATORS_NAME):
        return narrated(page)
    if not _words(utterance) or _words(utterance) - _words(page):
        return None
    known = SpeechLabels(**{name: each for name, each in labels.items() if each != "unknown"})
    return Speech(utterance=standing_alone(utterance.strip('"“” ')), speaker=speaker.strip(), labels=known)


def _words(text: str) -> set[str]:
    """Not in order: a tag may part a speech, which the planner then joins."""
    return set(re.findall(r"[^\W_]+", text.casefold()))
