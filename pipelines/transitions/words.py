"""The step in which a writer plans the next page, writes it, and directs its one spoken line."""

from contextlib import suppress

from pydantic import Field

from pipelines.models.host import ModelHost
from pipelines.reading.tokens import sentences
from pipelines.transitions.briefing import brief_of, cast_of, parts_of
from pipelines.writing.asking import Answer, BadReply
from pipelines.writing.brief import within
from pipelines.writing.interview import Interview
from pipelines.writing.planning import free_plan, guided_plan
from pipelines.writing.prose import free_prose, guided_prose
from pipelines.writing.schemas import TEXT, Schema, choice
from pipelines.writing.typeset import Utterance, typeset
from story.cast import NARRATOR, Cast, Character
from story.limits import CHARACTERS
from story.plan import Plan
from story.transition import Failure, Given, Speech, SpeechLabels
from story.value import Value

NARRATORS_NAME = NARRATOR.title()
_LOOK_WORDS, _ENDING_CHARACTERS = 30, 240
LABEL_SCHEMAS: dict[str, Schema] = {
    name: choice(field["anyOf"][0]["enum"])
    for name, field in SpeechLabels.model_json_schema()["properties"].items()
}


class Words(Value):
    """All that the illustrator and the voice then work from. With no plan there is nothing."""

    plan: Plan | None = None
    cast: tuple[Character, ...] = ()
    # How the current picture is made, from a writer that sees.
    style: str = ""
    text: str | None = None
    speech: Speech | None = None
    failures: dict[Failure, str] = Field(default_factory=dict)
    # A capable writer's own reply was unusable, so it was led as a small one is.
    led: bool = False


def write_words(host: ModelHost, given: Given, seed: int) -> Words:
    """The picture is a PNG."""
    brief = brief_of(given, cast_of(given), seed)
    writer = host.serve("writer", brief.story.tongue)
    brief = brief.but(picture=given.picture if writer.spec.sees else None)
    # A small writer takes in one plain statement of what happens, and the end of the current page.
    ending = within((" ".join(each.split()) for each in reversed(sentences(given.text))), _ENDING_CHARACTERS)
    plain = brief.but(
        direction=given.condition.scene or given.condition.text_instruction,
        reminders=[" ".join(reversed(ending))] if ending else [],
    )
    return _Writing(given, Interview(host, brief, writer), Interview(host, plain, writer)).words()


class _Writing:
    def __init__(self, given: Given, free: Interview, guided: Interview) -> None:
        self._given, self._free, self._guided = given, free, guided
        self._cast, self._capable, self._led = Cast(free.brief.everyone), free.writer.spec.capable, False

    def words(self) -> Words:
        try:
            plan = self._plan()
        except BadReply as error:
            return Words(failures={"plan": _fault(error)})
        words, page = Words(plan=plan), list[Utterance]()
        try:
            page = self._page(plan)
            lines = typeset(page, self._free.brief.story, self._cast)
            words = words.but(text="".join(line.text for line in lines))
        except BadReply as error:
            words = words.but(failures={"text": _fault(error)})
        try:
            words = words.but(speech=self._speech(plan, page, words.text))
        except BadReply as error:
            words = words.but(failures={**words.failures, "speech": _fault(error)})
        style, cast = self._looks(plan)
        return words.but(cast=tuple(cast), style=style, led=self._led)

    def _plan(self) -> Plan:
        if self._capable:
            with suppress(BadReply):
                plan, newcomers = free_plan(self._free, self._cast)
                self._cast = self._cast.joined(newcomers)
                # The direction names even those who are out of sight, and the condition says who they are.
                unseen = {part.character for part in parts_of(self._given, self._cast) if not part.visible}
                parts = [
                    part.but(visible=part.visible and part.character not in unseen) for part in plan.parts
                ]
                return plan.but(parts=parts)
            self._led = True
        plan, condition = guided_plan(self._guided, self._cast), self._given.condition
        return plan.but(
            parts=parts_of(self._given, self._cast) or plan.parts,
            instruction=condition.text_instruction,
            ambient_sound=condition.ambient_sound,
        )

    def _page(self, plan: Plan) -> list[Utterance]:
        if self._capable:
            with suppress(BadReply):
                return free_prose(self._free, plan, self._cast, ())
            self._led = True
        # The form has a speech for each who is in sight, and only some are to speak.
        parts = [part.but(visible=bool(part.speech_intent)) for part in plan.parts]
        return guided_prose(self._guided, plan.but(parts=parts), self._cast, ())

    def _speech(self, plan: Plan, page: list[Utterance], text: str | None) -> Speech:
        if self._capable:
            try:
                return self._free_speech(plan, text)
            except BadReply:
                if not page:
                    raise
                self._led = True
        if not page:
            raise BadReply("There was no text to take a line from.")
        said = next((each for each in page if each.speaker), Utterance(sentences(page[0].text)[0].strip()))
        who, name = said.speaker, said.speaker.name if said.speaker else NARRATORS_NAME
        labels = self._guided.ask(
            "transition_line_led",
            LABEL_SCHEMAS | ({"gender": choice([who.sex])} if who and who.sex != "unknown" else {}),
            label="Directing the line",
            max_tokens=60,
            speaker=name,
            description=who and who.description,
            feeling=said.emotion,
            utterance=said.text,
        )
        return Speech(utterance=said.text, speaker=name, labels=SpeechLabels(**labels))

    def _free_speech(self, plan: Plan, text: str | None) -> Speech:
        def fault(answer: Answer) -> str | None:
            if not any(map(str.isalnum, said := answer["utterance"])):
                return "had no words to say"
            return "ran on" if len(said) > CHARACTERS["turn"] else self._free.astray([said])

        names = [*(who.name for who in plan.characters(self._cast)), NARRATORS_NAME]
        answer = self._free.ask(
            "transition_line",
            {"speaker": choice(names), "utterance": TEXT, **LABEL_SCHEMAS},
            label="Directing the line",
            max_tokens=160,
            check=fault,
            attempts=2,
            narrator=NARRATORS_NAME,
            page=text,
        )
        utterance, speaker = " ".join(answer.pop("utterance").split()), answer.pop("speaker")
        return Speech(utterance=utterance, speaker=speaker, labels=SpeechLabels(**answer))

    def _looks(self, plan: Plan) -> tuple[str, Cast]:
        """What the current picture shows, in words, for an illustrator that may not be shown it."""
        if self._capable and self._free.brief.picture:
            drawn = self._cast.among(part.character for part in plan.parts if part.visible)
            with suppress(BadReply):
                answer = self._free.ask(
                    "transition_looks",
                    dict.fromkeys(("style", *(who.name for who in drawn)), TEXT),
                    label="Looking at the picture",
                    max_tokens=60 * (1 + len(drawn)),
                    check=lambda answer: (
                        "ran on" if any(len(each.split()) > _LOOK_WORDS for each in answer.values()) else None
                    ),
                    attempts=2,
                    drawn=drawn,
                )
                seen = [who.but(look=answer[who.name].strip(" .") or who.look) for who in drawn]
                return answer["style"].strip(" ."), Cast([*self._cast, *seen])
        return "", self._cast


def _fault(error: BadReply) -> str:
    return f"The writer’s last reply {error.fault}." if error.fault else str(error)
