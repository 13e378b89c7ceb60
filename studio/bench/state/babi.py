"""bAbI's questions. Their stories go the way of any prose; only the questions are parsed here."""

import re
from collections import Counter
from itertools import groupby, pairwise
from pathlib import Path

from pydantic import BaseModel, Field, ValidationError

from pipelines.models.progress import Progress
from story.errors import NextleafError
from story.fact import Entity
from story.value import explain
from story.world import World
from studio.api import Studio
from studio.bench.figures import Figures
from studio.bench.state.reading import read_story
from studio.book import Book

_HOW_MANY = ("none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


class Question(BaseModel):
    task: int
    story: list[str] = Field(min_length=1)
    question: str
    answer: str


def load(folder: Path) -> list[Question]:
    questions = []
    for path in sorted(folder.glob("*.jsonl")):
        rows = path.read_text(encoding="utf-8-sig", errors="replace").split("\n")
        try:
            questions += [Question.model_validate_json(row) for row in rows if row.strip()]
        except ValidationError as error:
            raise NextleafError(f"{path} is not one question a line in JSON: {explain(error)}.") from None
    if not questions:
        raise NextleafError(f"{folder} has no questions. Give the folder of bAbI’s .jsonl files.")
    return questions


def answer_all(studio: Studio, questions: list[Question]) -> Figures:
    tasks: dict[int, Counter[str]] = {}
    for asked in questions:
        if asked.task not in tasks:
            studio.on_progress(Progress(label=f"bAbI task {asked.task}"))
        answer = _answer(read_story(studio, [" ".join(asked.story)]), asked.question.strip())
        right = sorted(answer) == sorted(asked.answer.split(","))
        tasks.setdefault(asked.task, Counter()).update(questions=1, right=int(right))
    return {f"task {task}": dict(marks) for task, marks in tasks.items()}


def _answer(book: Book, question: str) -> list[str]:
    world = book.world_before(len(book))

    def someone(name: str) -> str:
        return who.id if (who := book.cast.named(name)) else name

    if found := re.fullmatch(r"Where is (the )?(.+)\?", question):
        return [world.place_of(world.thing(found[2]) if found[1] else Entity(who=someone(found[2]))) or ""]
    if found := re.fullmatch(r"Where was the (.+) before the (.+)\?", question):
        return [was for was, then in pairwise(_journey(book, found[1])) if then == found[2]][-1:]
    if found := re.fullmatch(r"How many objects is (.+) carrying\?", question):
        return list(_HOW_MANY[len(world.held_by(someone(found[1]))) :][:1])
    if found := re.fullmatch(r"What is (.+) carrying\?", question):
        return [held.thing for held in world.held_by(someone(found[1]))] or ["nothing"]
    raise NextleafError(f"“{question[:80]}” is not a question of bAbI’s tasks 1, 2, 3, 7 or 8.")


def _journey(book: Book, thing: str) -> list[str]:
    world, places = World(), []
    for sheet in book:
        for event in sheet.reading.events if sheet.reading else ():
            world.read(sheet.id, [event])
            places.append(world.place_of(world.thing(thing)))
    return [place for place, _ in groupby(places) if place]
