"""Passages: a page's sentences, as they are set beside those of other pages."""

import re
from collections.abc import Collection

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
    def attributed(self) -> str:
        """As prose that says who speaks."""
        quote = " ".join(self.quote.split())
        bare = re.sub('["“”]', "", quote)
        return f'{self.speaker} says, "{bare}"' if self.untagged else quote

    @property
    def topics(self) -> set[str]:
        return {*self.names, *self.implied, *self.terms}

    @property
    def found_by(self) -> set[str]:
        return self._keys(self.settles)

    @property
    def seeks(self) -> set[str]:
        """The keys of the passages that may bear on it."""
        return self._keys(self.topics)

    def _keys(self, settled: Collection[str]) -> set[str]:
        """A name is on every page. With `!`, or with a term, it is on the few that settle something."""
        owned = (
            f"{name} {term}!"
            for name in (*self.names, *self.implied)
            for term in self.terms
            if term in settled
        )
        return {*self.topics, *(f"{topic}!" for topic in settled), *owned}


def overlap(one: str, other: str) -> bool:
    """Whether one quotation is part of the other, however its lines were broken."""
    shorter, longer = sorted((" ".join(one.split()), " ".join(other.split())), key=len)
    return bool(shorter) and shorter in longer


class Excerpt(Value):
    """A passage where it stands. `page` is empty for the series bible."""

    page: str
    passage: Passage
    before: Passage | None = None
    after: Passage | None = None
    # The author has said that it is right as it stands, or that it no longer holds.
    accepted: bool = False
    overruled: bool = False
