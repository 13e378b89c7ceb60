"""Commands on stories, pages and the cast."""

from typing import Any

from story.cast import Sex
from story.page import Delivery
from story.plan import Time, Weather
from story.story import Form
from studio.ui import views
from studio.ui.commands.base import CommandSet, command


class PageCommands(CommandSet):
    @command
    def look(self, story: str | None = None, page: str | None = None, stamp: str | None = None) -> Any:
        return views.look(self._studio, story, page, stamp)

    @command
    def new(self, title: str, form: Form, premise: str, language: str, level: int | None) -> Any:
        return {"story": self._studio.new(title, form, premise, language, level).id, "page": None}

    @command
    def draft(
        self, story: str, direction: str, words: str | None, before: str | None, keep: str | None
    ) -> Any:
        if keep:
            self._studio.keep(story, keep)
        return {"page": self._studio.draft(story, direction, words=words, before=before).page}

    @command
    def again(self, story: str, page: str) -> Any:
        return {"page": self._studio.again(story, page).page}

    @command
    def keep(self, story: str, page: str) -> None:
        self._studio.keep(story, page)

    @command
    def discard(self, story: str, page: str) -> None:
        self._studio.discard(story, page)

    @command
    def undo(self, story: str, page: str | None) -> Any:
        return views.after(self._studio, story, self._studio.walk(story, page).inverse())

    @command
    def redo(self, story: str, page: str | None) -> Any:
        return views.after(self._studio, story, self._studio.walk(story, page, forward=True))

    @command
    def finish(self, story: str, page: str | None = None, episode: str | None = None) -> None:
        self._studio.finish(story, page, episode)

    @command
    def retake(self, story: str, page: str, line: str | None = None) -> None:
        self._studio.retake(story, page, line)

    @command
    def cancel(self, story: str) -> None:
        """A comparison has a Cancel of its own."""
        jobs = self._studio.library.jobs
        for job in jobs.active(story):
            if not job.order.comparison:
                jobs.end(job.id, "cancelled")

    @command
    def redo_stand_ins(self, story: str) -> None:
        self._studio.redo_stand_ins(story)

    @command
    def forget_refusals(self, story: str | None = None) -> None:
        self._studio.library.results.forget_refusals()

    @command
    def set_text(self, story: str, page: str, base: str, text: str) -> None:
        self._studio.edit(story).set_text(page, base, text)
        self._studio.finish(story, page)

    @command
    def set_line(
        self, story: str, page: str, base: str, line: str, text: str, speaker: str | None, delivery: Delivery
    ) -> None:
        changes = delivery.model_dump(exclude_unset=True)
        self._studio.edit(story).set_line(page, base, line, text, speaker, **changes)
        self._studio.finish(story, page)

    @command
    def insert_line(
        self, story: str, page: str, base: str, after: str | None, text: str, speaker: str
    ) -> None:
        self._studio.edit(story).insert_line(page, base, after, text, speaker)
        self._studio.finish(story, page)

    @command
    def move_line(self, story: str, page: str, base: str, line: str, number: int) -> None:
        self._studio.edit(story).move_line(page, base, line, number)
        self._studio.finish(story, page)

    @command
    def remove_line(self, story: str, page: str, base: str, line: str) -> None:
        self._studio.edit(story).remove_line(page, base, line)
        self._studio.finish(story, page)

    @command
    def start_episode(self, story: str, page: str) -> None:
        self._studio.edit(story).start_episode(page)

    @command
    def join_episode(self, story: str, page: str) -> None:
        self._studio.edit(story).join_episode(page)

    @command
    def name_episode(self, story: str, page: str, title: str) -> None:
        self._studio.edit(story).name_episode(page, title)

    @command
    def set_plan(
        self,
        story: str,
        page: str,
        base: str,
        present: list[str],
        place: str,
        time: Time,
        weather: Weather,
        things: list[str],
        scene: str,
        ambient_sound: str,
    ) -> None:
        self._studio.edit(story).set_plan(
            page,
            base,
            present,
            place=place,
            time=time,
            weather=weather,
            things=things,
            scene=scene,
            ambient_sound=ambient_sound,
        )
        self._studio.finish(story, page)

    @command
    def move(self, story: str, page: str, number: int) -> None:
        self._studio.edit(story).move(page, number)
        self._studio.finish(story, page)

    @command
    def delete(self, story: str, page: str) -> None:
        self._studio.edit(story).delete(page)

    @command
    def split(self, story: str, page: str, base: str, line: str) -> None:
        second = self._studio.edit(story).split(page, base, line)
        self._studio.finish(story, page)
        self._studio.finish(story, second)

    @command
    def merge(self, story: str, page: str, base: str) -> None:
        self._studio.edit(story).merge(page, base)
        self._studio.finish(story, page)

    @command
    def set_character(
        self, story: str, character: str, name: str, aliases: list[str], kind: str, sex: Sex, look: str
    ) -> None:
        self._studio.edit(story).set_character(
            character, name=name, aliases=aliases, kind=kind, sex=sex, look=look
        )

    @command
    def remove_character(self, story: str, character: str) -> None:
        self._studio.edit(story).remove_character(character)

    @command
    def merge_characters(self, story: str, character: str, into: str) -> None:
        self._studio.edit(story).merge_characters(character, into)
