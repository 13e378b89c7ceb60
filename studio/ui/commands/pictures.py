"""Commands on the picture of a page, or of the cover."""

from typing import Any

from studio.cover import CoverSheet
from studio.publish.books.design import design_of
from studio.publish.books.markup import inline
from studio.publish.setting.cover import cover
from studio.ui import picture_views
from studio.ui.commands.base import CommandSet, command


class PictureCommands(CommandSet):
    @command
    def light_table(self, story: str, page: str, opening: int = 0) -> Any:
        """`opening` comes back, so that the browser can tell a late answer about another picture."""
        return picture_views.light_table(self._studio, story, page) | {"opening": opening}

    @command
    def choose_picture(self, story: str, page: str, take: str, locked: bool) -> None:
        self._studio.edit(story).choose_picture(page, take, locked)
        self._check(story, page)

    @command
    def upload_picture(self, story: str, page: str, name: str, file: bytes) -> None:
        self._studio.edit(story).upload_picture(page, file, name)
        self._check(story, page)

    @command
    def draw_takes(self, story: str, page: str, count: int) -> None:
        self._studio.pictures(story).draw(page, count, wait=False)

    @command
    def check_takes(self, story: str, page: str) -> None:
        self._studio.pictures(story).check(page, wait=False)

    @command
    def change_picture(
        self, story: str, page: str, take: str, instruction: str, name: str = "", file: bytes | None = None
    ) -> None:
        self._studio.pictures(story).change(page, instruction, mask=file, take=take, wait=False)

    @command
    def replan_picture(
        self, story: str, page: str, base: str, present: list[str], plan: dict[str, Any]
    ) -> None:
        self._studio.pictures(story).replan(page, present, base=base, wait=False, **plan)
        self._check(story, page)

    @command
    def describe_picture(self, story: str, page: str, take: str, text: str) -> None:
        self._studio.edit(story).describe_picture(page, text, take)

    @command
    def suggest_description(self, story: str, page: str, take: str) -> Any:
        return self._studio.pictures(story).suggest_description(page, take).model_dump()

    @command
    def cover_from_page(self, story: str, page: str) -> None:
        self._studio.edit(story).cover_from_page(page)

    @command
    def cover_proof(self, story: str) -> Any:
        publication = self._studio.publication(story, "pdf")
        design = design_of(publication.sheets or [publication.book.cover])
        return {"src": inline("image/jpeg", cover(publication, design.width, design.height))}

    def _check(self, story: str, page: str) -> None:
        if not isinstance(self._studio.open(story).pictured(page), CoverSheet):
            self._studio.finish(story, page)
