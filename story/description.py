"""What is said of a picture to a reader who cannot see it."""

from typing import Literal

from story.cast import Character
from story.plan import Emotion, Plan
from story.value import Value


class Depicted(Value):
    character: Character
    emotion: Emotion = "neutral"
    holding: tuple[str, ...] = ()


class Depiction(Value):
    """What a take was asked to show. It stays true of the take when the page moves on."""

    figures: tuple[Depicted, ...] = ()
    # Its scene is empty if that only repeats the page's words, or if the illustrator does not read it.
    plan: Plan = Plan()


class Description(Value):
    """Of one take. With no text, the author has asked for the composed one."""

    text: str = ""
    by: Literal["author", "manuscript", "writer", "plan"] = "author"
    language: str = "en"
    # The writer that looked at the picture.
    model: str = ""
