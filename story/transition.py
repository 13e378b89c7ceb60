"""A step from one page of a picture book to the next, as Omni-StoryBench sets it."""

from typing import Literal, get_args

from pydantic import Field

from story.value import Value

Modality = Literal["text", "image", "speech"]
MODALITIES: tuple[Modality, ...] = get_args(Modality)
Failure = Literal["plan", "text", "image", "speech"]
FAILURES: tuple[Failure, ...] = get_args(Failure)
Label = Literal["emotion", "speed", "pitch", "gender"]
LABELS: tuple[Label, ...] = get_args(Label)
# The protocol's bounds of a normal pitch.
NORMAL_HERTZ = {"male": (110, 170), "female": (165, 255)}


class BookCharacter(Value):
    name: str
    sex: str = ""
    age_range: str = ""
    species: str = ""
    role: str = ""
    personality: str = ""
    appearance: str = ""


class BookMetadata(Value):
    genre: str = ""
    topic: str = ""
    style: str = ""
    narrative_tense: str = ""
    narrative_perspective: str = ""
    characters: tuple[BookCharacter, ...] = ()


class ConditionCharacter(Value):
    name: str
    emotion: str = ""
    visibility: str = ""
    action: str = ""
    speech_intent: str = ""


class Condition(Value):
    """What the next page is to hold."""

    characters: tuple[ConditionCharacter, ...] = ()
    scene: str = ""
    text_instruction: str = ""
    ambient_sound: str = ""


class SpeechLabels(Value):
    """None is not known: the book does not say, or the audio does not tell."""

    emotion: Literal["neutral", "happy", "sad", "angry"] | None = None
    speed: Literal["slow", "normal", "fast"] | None = None
    pitch: Literal["low", "normal", "high"] | None = None
    gender: Literal["male", "female"] | None = None


class Speech(Value):
    utterance: str
    speaker: str
    labels: SpeechLabels = SpeechLabels()


class Given(Value):
    """All that a system under test may see. A picture is a file's bytes, in any format that Pillow reads."""

    metadata: BookMetadata
    condition: Condition
    text: str
    picture: bytes = Field(repr=False)
    language: str = "en"


class Truth(Value):
    """The book's own next page, which only judges see."""

    text: str
    picture: bytes = Field(repr=False)
    speech: Speech


class Transition(Value):
    id: str
    book: str
    given: Given
    truth: Truth
    # A picture book's words before the current page. They tell a planner who is speaking.
    earlier: str = ""


class Outputs(Value):
    """What a system made of one transition. The speech is a WAV file."""

    text: str | None = None
    picture: bytes | None = Field(default=None, repr=False)
    speech: bytes | None = Field(default=None, repr=False)
    # Why the plan broke, or why a modality is missing.
    failures: dict[Failure, str] = Field(default_factory=dict)

    @property
    def modalities(self) -> tuple[Modality, ...]:
        """Those that are there. Blank text is none."""
        made = ((self.text or "").strip(), self.picture, self.speech)
        return tuple(modality for modality, each in zip(MODALITIES, made, strict=True) if each)
