"""Commands on sheets, the style and prompts."""

from pathlib import Path
from typing import Any, Literal

from pydantic import NonNegativeInt, PositiveInt

from story.look import Sort, Subject
from studio.book import Book
from studio.looks import listing
from studio.ui.commands.base import CommandSet, command


class LookCommands(CommandSet):
    """A `number` is a page's: 0 for the start, and None for the end."""

    @command
    def sheets(self, story: str, number: NonNegativeInt | None, wanted: str, most: PositiveInt) -> Any:
        book, sheets = self._studio.open(story), self._studio.sheets(story)
        # The browser may not have heard yet that pages were deleted.
        sheet, spec = book.up_to(number and min(number, len(book))), sheets.illustrator
        found = [
            each
            for each in listing.everyone(book)
            if wanted.strip().casefold() in listing.name_of(book, each).casefold()
        ]
        return {
            "id": book.story.id,
            "page": sheet.number if sheet else 0,
            "entries": [_served(book, listing.sheet_summary(book, each, sheet)) for each in found[:most]],
            "more": len(found[most:]),
            "style": _served(book, listing.style_summary(book), "example"),
            "model": spec and spec.name,
            "draws": bool(spec and "references" in spec.controls),
            "unused": listing.unused(book, spec),
        }

    @command
    def page_picture(self, story: str, number: PositiveInt) -> Any:
        sheet = (book := self._studio.open(story)).kept(number)
        picture = sheet.picture
        return _served(book, {"picture": picture.take.media if picture and not picture.take.sketch else None})

    @command
    def first_shown(self, story: str, subject: Subject, number: NonNegativeInt) -> Any:
        """The page to take a picture from: the first from this one on that shows it."""
        shown = self._studio.open(story).looks.appearances.get(subject, [0])
        return {"number": next((at for at in shown if at + 1 >= number), shown[-1]) + 1}

    @command
    def set_look(
        self,
        story: str,
        subject: Subject,
        number: NonNegativeInt,
        taken: PositiveInt | None = None,
        words: str | None = None,
        crop: tuple[float, float, float, float] | None = None,
        source: Literal["draw", "none"] | None = None,
        name: str = "",
        file: bytes | None = None,
    ) -> None:
        book, sheets = self._studio.open(story), self._studio.sheets(story)
        if draw := source == "draw":
            sheets.check_drawable()
        self._studio.edit(story).set_look(
            subject,
            since=book.page_id(number),
            words=words,
            picture=file,
            name=name,
            page=book.page_id(taken),
            crop=crop,
            draw=draw,
            remove=source == "none",
        )
        if draw:
            sheets.draw(subject, number, wait=False)

    @command
    def add_sheet(self, story: str, called: str, of: Sort, words: str) -> None:
        self._studio.edit(story).set_look(self._studio.sheets(story).called(called, of), words=words)

    @command
    def forget_look(self, story: str, subject: Subject, number: NonNegativeInt) -> None:
        self._studio.edit(story).forget_look(subject, self._studio.open(story).page_id(number))

    @command
    def draw_sheets(self, story: str, subject: Subject | None, number: NonNegativeInt) -> None:
        self._studio.sheets(story).draw(subject, number, wait=False)

    @command
    def set_style(
        self,
        story: str,
        preset: str | None = None,
        words: str | None = None,
        lora_weight: float | None = None,
    ) -> None:
        given: dict[str, Any] = {"preset": preset, "words": words, "lora_weight": lora_weight}
        self._studio.edit(story).set_style(**{name: it for name, it in given.items() if it is not None})

    @command
    def set_style_file(
        self, story: str, part: Literal["example", "lora"], name: str = "", file: bytes | None = None
    ) -> None:
        self._studio.edit(story).set_style(name=name, **{part: file})

    @command
    def prompt(self, story: str, page: str) -> Any:
        book, found = self._studio.open(story), self._studio.sheets(story).prompt(page)
        return found | {"id": page, "references": [_served(book, each) for each in found["references"]]}

    @command
    def set_prompt(self, story: str, page: str, text: str) -> None:
        self._studio.edit(story).set_prompt(page, text)
        self._studio.finish(story, page)


def _served(book: Book, summary: dict[str, Any], field: str = "picture") -> dict[str, Any]:
    """With a file's address in place of its path."""
    return summary | {field: summary[field] and f"/media/{book.story.id}/{Path(summary[field]).name}"}
