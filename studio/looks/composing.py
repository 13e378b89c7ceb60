"""Puts a picture's request together, with as much as its model can be given."""

from collections.abc import Collection, Iterable
from typing import TYPE_CHECKING, NamedTuple

from pipelines.models.contracts import Alteration, PictureRequest, Reference
from pipelines.pictures.prompt import worded
from pipelines.pictures.request import catching_up, figures, in_spite_of, sheet_request
from story.errors import NextleafError
from story.value import digest
from studio.looks.appearance import Seen
from studio.looks.references import Wanted, as_pictured, first_seen, previous, reference, with_sheets

if TYPE_CHECKING:
    from studio.book import Book
    from studio.sheet import Sheet

_MOST_TELLING = ("character", "style", "previous", "place", "thing")


class Given(NamedTuple):
    """A reference, by the name of its media file."""

    of: str
    subject: str
    media: str
    brought: bool = False


class Composed(NamedTuple):
    """A request in words, and the files that go with it."""

    words: PictureRequest
    given: tuple[Given, ...]

    def loaded(self, book: "Book", alteration: Alteration | None = None) -> tuple[PictureRequest, str]:
        """The whole request, and a hash of all that is in it."""
        media, request = book.library.media, self.words
        references = [
            Reference.model_validate(
                {"of": of, "subject": subject, "picture": media.read(name), "brought": brought}
            )
            for of, subject, name, brought in self.given
        ]
        altered = alteration and [
            alteration.instruction,
            alteration.picture.hex(),
            (alteration.mask or b"").hex(),
        ]
        if request.lora and not media.has(request.lora):
            raise NextleafError(
                "The LoRA’s file is not in this library. Add it to the style, or remove the LoRA."
            )
        lora = request.lora and str(media.path(request.lora))
        return request.but(references=references, alteration=alteration, lora=lora), digest(self, altered)


def for_page(sheet: "Sheet", controls: Collection[str], *, continuing: bool = True) -> Composed:
    book, plan, follows = sheet.book, sheet.revision.plan, "references" in controls
    seen = {each.subject.key: each for each in sheet.appearance.characters}
    others = [each for each in sheet.appearance.seen if each.subject.of != "character"]
    shown = [
        figure.but(character=figure.character.but(look=_look(book, each, follows)), holding=each.holding)
        for figure in figures(plan, sheet.cast)
        if (each := seen.get(figure.character.id))
    ]
    own = book.looks.prompts.get(sheet.id)
    request = PictureRequest(
        plan=plan.but(things=sheet.appearance.in_view),
        figures=tuple(shown),
        style=book.looks.style_words,
        looks={each.name: each.words for each in others if each.words != each.name},
        override=own.text if own else "",
    )
    given = (
        _all_given(sheet, continuing)
        if follows
        else _given(book, (e for e in seen.values() if e.source.brought))
    )
    return Composed(_with_lora(book, worded(request, book.story.form), controls), tuple(given))


def _all_given(sheet: "Sheet", continuing: bool) -> list[Given]:
    last = previous(sheet) if continuing else None
    given = [
        *_given(sheet.book, with_sheets(sheet)),
        *_example(sheet.book),
        *([Given("previous", "", last)] if last else ()),
    ]
    return sorted(given, key=lambda each: _MOST_TELLING.index(each.of))


def for_reference(book: "Book", want: Wanted, controls: Collection[str]) -> tuple[PictureRequest, str]:
    seen = want.seen
    request = sheet_request(seen.subject, seen.name, want.words).but(style=book.looks.style_words)
    request = _with_lora(book, worded(request, book.story.form), controls)
    if want.altering:
        picture, instruction = book.library.media.read(want.altering), catching_up(seen.pictured, seen.words)
        return Composed(request, ()).loaded(book, Alteration(picture=picture, instruction=instruction))
    earlier = None if seen.outgrown and want.words == seen.words else first_seen(book, seen)
    given = [Given(seen.subject.of, _called(seen), earlier)] if earlier else []
    return Composed(request, (*given, *_example(book))).loaded(book)


def _look(book: "Book", seen: Seen, follows: bool) -> str:
    found = follows and reference(book, seen)
    outgrown = in_spite_of(as_pictured(book, seen).pictured, seen.words) if found and found.outgrown else ""
    return (seen.look + outgrown).lstrip(", ")


def _called(seen: Seen) -> str:
    return seen.subject.key if seen.subject.of == "character" else seen.name


def _given(book: "Book", those: Iterable[Seen]) -> list[Given]:
    found = ((seen, reference(book, seen)) for seen in those)
    return [Given(seen.subject.of, _called(seen), it.media, seen.source.brought) for seen, it in found if it]


def _example(book: "Book") -> list[Given]:
    example = book.looks.style.example
    return [Given("style", "", example, True)] if example and book.library.media.has(example) else []


def _with_lora(book: "Book", request: PictureRequest, controls: Collection[str]) -> PictureRequest:
    style = book.looks.style
    return (
        request.but(lora=style.lora, lora_weight=style.lora_weight)
        if style.lora and "lora" in controls
        else request
    )
