"""Passages: a page's sentences, as they are set beside those of other pages."""

from story.value import Value


class Passage(Value):
    """A sentence, or a few short ones. It holds names and no ids, so it compares as the page reads."""

    # The line that it starts in.
    line: str
    quote: str
    # Who speaks in it, and whether it is their words alone, with no tag to say so.
    speaker: str = ""
    untagged: bool = False
    # In lower case: the names in it, those that its pronouns and its speaker add, and its other words' stems.
    names: tuple[str, ...] = ()
    implied: tuple[str, ...] = ()
    terms: tuple[str, ...] = ()
    # Those of all three that it says something lasting about: a death, a loss, a colour, a number.
    settles: tuple[str, ...] = ()

    @property
    def topics(self) -> set[str]:
        return {*self.names, *self.implied, *self.terms}

    @property
    def found_by(self) -> set[str]:
        return {*self.topics, *map(settling, self.settles)}


def settling(topic: str) -> str:
    """A name is on every page, and this key on the few that settle something about its bearer."""
    return f"{topic}!"


class Excerpt(Value):
    """A passage where it stands. `page` is empty for the series bible."""

    page: str
    passage: Passage
    before: Passage | None = None
    after: Passage | None = None
