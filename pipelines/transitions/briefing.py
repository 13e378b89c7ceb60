"""Puts what a system is given into the studio's own terms: a cast, their parts, and a writer's brief."""

import re
from typing import get_args

from pipelines.bundled import asset
from pipelines.reading.delivery import feeling
from pipelines.reading.newcomers import character_called
from pipelines.reading.plan import plan_from_text
from pipelines.reading.tokens import tokenize
from pipelines.writing.brief import Brief, recall
from pipelines.writing.prompts import fill
from story.cast import NARRATOR, Cast, Character, Sex
from story.lesson import Lesson, Target
from story.limits import PAGE_WORDS
from story.page import Line, Revision
from story.plan import Emotion, Part
from story.story import Story
from story.transition import BookCharacter, Given
from story.value import Value
from story.world import World

_TITLE = "A picture book"
_SEXES: tuple[Sex, ...] = ("female", "male")


def cast_of(given: Given) -> Cast:
    """The metadata's characters, and anyone whom only the condition names."""
    members: list[Character] = []
    strangers = (BookCharacter(name=each.name) for each in given.condition.characters)
    for each in (*given.metadata.characters, *strangers):
        who = _character(each).but(id=f"character {len(members)}")
        if who.name and who.name.casefold() != NARRATOR and not Cast(members).named(who.name):
            members.append(who)
    return Cast(members)


def parts_of(given: Given, cast: Cast) -> list[Part]:
    parts = {
        who.id: Part(
            character=who.id,
            emotion=_emotion(each.emotion),
            visible=not _is("unseen", each.visibility),
            action=_stated(each.action),
            speech_intent="" if _is("silent", each.speech_intent) else each.speech_intent,
        )
        for each in given.condition.characters
        if (who := cast.named(" ".join(each.name.split())))
    }
    return list(parts.values())


def brief_of(given: Given, cast: Cast, seed: int) -> Brief:
    """Nothing is screened: the condition may ask for whatever the book tells, and a refusal would count as a failure."""
    words, book = asset("prompts/transition.yaml"), _fields(given.metadata)
    premise = fill(words["premise"], book=book)
    story = Story(id="transition", title=_TITLE, premise=premise, language=given.language, screened=False)
    parts = [(each.name, _fields(each)) for each in given.condition.characters]
    direction = fill(words["direction"], condition=given.condition, parts=parts)
    page = Revision(lines=(Line(text=given.text),), plan=plan_from_text(given.text, cast, None))
    count = min(max(len(given.text.split()), PAGE_WORDS[0]), PAGE_WORDS[-1])
    brief = recall(story, direction, seed, cast, World(), [page])
    return brief.but(
        guidance=fill(words["guidance"], book=book, words=count).splitlines(),
        target=Target(lesson=Lesson(page_words=count)),
        portraits=[
            f"{each.name}: {'; '.join(traits)}"
            for each in given.metadata.characters
            if cast.named(each.name) in brief.in_mind
            and (traits := list(filter(_stated, (each.age_range, each.role, each.personality))))
        ],
    )


def _character(each: BookCharacter) -> Character:
    sex: Sex = next((sex for sex in _SEXES if _is(sex, each.sex)), "unknown")
    kind = _stated(each.species).lower()
    if _is("human", kind):
        kind = asset("lexicon/transitions.yaml")["people"][sex][not _is("young", each.age_range)]
    return character_called(each.name, kind, sex, _stated(each.appearance).rstrip("."))


def _emotion(text: str) -> Emotion:
    named = (each for each in get_args(Emotion) if each == text.strip().lower())
    return next(named, None) or feeling(tokenize(text))


def _fields(value: Value) -> dict[str, str]:
    """Those that say something, other than a name."""
    texts = {name: each for name, each in value if isinstance(each, str) and name != "name"}
    return {name.replace("_", " "): each.rstrip(". ") for name, each in texts.items() if _stated(each)}


def _stated(text: str) -> str:
    return "" if _is("blank", text) else " ".join(text.split())


def _is(what: str, text: str) -> bool:
    return bool(re.search(asset("lexicon/transitions.yaml")[what], text, re.I))
