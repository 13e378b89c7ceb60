"""What the author has settled about the pictures: sheets, and the book's style."""

from typing import Literal, NamedTuple

from pydantic import Field

from story.value import Value

Sort = Literal["character", "place", "thing"]
LORA_WEIGHTS = (0, 2)


class Subject(NamedTuple):
    """Whom or what a sheet is of."""

    of: Sort
    # A character's id, or a place's or thing's name in lower case.
    key: str


class Trait(Value):
    """What the story has told of one part of a look."""

    # `hat` or `hair`. Empty for the whole.
    part: str = ""
    # `colour` or `length`. With none, the part is there or, with no value either, gone.
    attribute: str = ""
    value: str = ""
    page: str = ""
    quote: str = ""
    # It came about in the story, and so outweighs what a sheet says.
    changed: bool = False


class PictureSource(Value):
    """Where a reference picture comes from."""

    kind: Literal["drawn", "page", "upload", "none"] = "drawn"
    seed: int = 0
    media: str | None = None
    # It is the author's own work, and no model's.
    brought: bool = False
    # What the story had told by the time that it shows. None where that was not yet written or read: it then
    # shows them as on `page` or, with none, as they first appear.
    shows: tuple[Trait, ...] | None = None
    page: str = ""

    @property
    def itself(self) -> "PictureSource":
        """With no page's id, which a copy of the story would change."""
        return self.but(shows=None, page="")


class Look(Value):
    """A sheet, from one page on. What it leaves as None stays as it was."""

    of: Sort
    key: str
    # Empty for the start of the story.
    since: str = ""
    # The pages before that one, nearest first, which place it if its own is deleted.
    after: tuple[str, ...] = ()
    words: str | None = None
    source: PictureSource | None = None


class Style(Value):
    preset: str = ""
    # The author's own, in place of a preset's.
    words: str = ""
    # The media files of an example picture and of a LoRA.
    example: str | None = None
    lora: str | None = None
    lora_name: str = ""
    lora_weight: float = Field(default=1, ge=LORA_WEIGHTS[0], le=LORA_WEIGHTS[1])


class Prompt(Value):
    """The author's own words for a page's picture, in place of the composed ones."""

    text: str
