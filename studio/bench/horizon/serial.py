"""The true serial, and its bare words, which are all that a scratch library is made from."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property

from evaluators.health.episode import Episode
from evaluators.health.words import words_of
from story.correction import Framing
from story.errors import NextleafError
from story.fact import RULE, Given
from story.story import Story
from story.value import Value
from studio.api import Studio
from studio.arc.standing import own_words
from studio.book import Book
from studio.health import episode_of


class Text(Value):
    """One episode. Each page comes with its mark, if it is a dream or a flashback."""

    title: str
    pages: tuple[tuple[str, Framing | None], ...]

    @property
    def whole(self) -> str:
        return "\n\n".join(text for text, _ in self.pages)


class Serial:
    """It is only read."""

    def __init__(self, book: Book) -> None:
        self.book, own = book, book.story
        # A premise may tell the ending. The screen for children would judge the true serial's plot, not the writer.
        self.story = Story(id="serial", title=own.title, form=own.form, language=own.language, screened=False)
        self.texts = [
            Text(
                title=run.title,
                pages=tuple(
                    (text, sheet.frame)
                    for sheet in book.sheets_of([run])
                    if (text := own_words(sheet).text).strip()
                ),
            )
            for run in book.episodes
        ]

    @cached_property
    def lengths(self) -> list[int]:
        return [len(words_of(text.whole)) for text in self.texts]

    @cached_property
    def rules(self) -> dict[str, Given]:
        """The author's. They may have been set with later episodes in mind, so only the judge has them."""
        given = self.book.given.items()
        return {key: each for key, each in given if each.fact.attribute == RULE and not each.fact.entity.who}

    def episode(self, number: int) -> Episode:
        return episode_of(self.book, self.book.episodes[number - 1].pages)


@contextmanager
def serial_called(studio: Studio, story: str) -> Iterator[Serial]:
    """A manuscript is imported into a library that is deleted afterwards."""
    try:
        book = studio.open(story)
    except NextleafError as error:
        # Not `Path.is_file`, which raises for a name that no file could have.
        if not os.path.isfile(story):  # noqa: PTH113
            raise NextleafError(f"{error} Nor is there a file of that name.") from None
    else:
        yield Serial(book)
        return
    with studio.scratch() as other:
        yield Serial(other.open(other.import_files([story])[0].story))
