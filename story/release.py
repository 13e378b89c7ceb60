"""What podcast apps know a show and its episodes by. Once published, it never changes."""

from pydantic import AwareDatetime, Field

from story.value import Value


class Release(Value):
    """One episode or, with no `pages`, the show."""

    guid: str
    date: AwareDatetime
    # Its files' name, without their endings. A story file may bring it, and it must lead nowhere.
    name: str = Field(default="", pattern=r"^[\w-]{0,60}$")
    # What it was when last published, by which it is found again however the story is regrouped.
    episode: str = ""
    pages: tuple[str, ...] = ()
    # A hash of its words.
    words: str = ""
    # The show has episodes that were made elsewhere, which only its feed holds.
    moved: bool = False
