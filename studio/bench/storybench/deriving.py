"""Derives a transition's metadata, condition and true speech from a book's words."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from pipelines.bundled import asset
from pipelines.reading import doings, lexicon
from pipelines.reading.someone import Someone
from pipelines.reading.tokens import sentences, tokenize
from pipelines.transitions.words import NARRATORS_NAME
from pipelines.writing.prompts import fill
from pipelines.writing.speech_marks import unmarked
from story.cast import Cast, Character
from story.page import Delivery, Line, Revision
from story.plan import Plan
from story.transition import (
    BookCharacter,
    BookMetadata,
    Condition,
    ConditionCharacter,
    Given,
    Speech,
    SpeechLabels,
    Transition,
    Truth,
)
from studio.bench.storybench.overlap import has_wording
from studio.bench.storybench.shelf import PictureBook

VISIBILITY = {True: "visible", False: "not visible"}
_SETTING = ("place", "time", "weather", "ambient_sound")


def derived(book: PictureBook, name: str, start: int) -> Transition:
    """From the page at `start` to the one after it, by rule."""
    current, following = book.pages[start : start + 2]
    given = Given(
        metadata=_metadata(book, start + 1),
        condition=_Planning(following, current.plan, book.cast).condition(),
        text=current.text.strip(),
        picture=book.pictures[start] or b"",
        language=book.story.language,
    )
    truth = Truth(
        text=following.text.strip(),
        picture=book.pictures[start + 1] or b"",
        speech=_speech(following, book.cast),
    )
    return Transition(
        id=f"{name}, pages {start + 1} and {start + 2}",
        book=name,
        given=given,
        truth=truth,
        earlier=" ".join(page.text for page in book.pages[:start]),
    )


def _metadata(book: PictureBook, last: int) -> BookMetadata:
    """Of the characters, those who have come into the book by the page `last`."""
    pages, true = book.pages[: last + 1], book.pages[last].text
    met = book.cast.among(
        who
        for page in pages
        for who in (
            *(part.character for part in page.plan.parts),
            *(line.speaker or "" for line in page.lines),
        )
    )
    told = " ".join(line.words for page in book.pages for line in page.lines if line.kind == "narration")
    english = book.story.tongue == "en"
    return BookMetadata(
        genre="picture book",
        topic="" if has_wording(book.story.title, true, book.cast) else book.story.title,
        narrative_tense=_tense(told, book.cast) if english else "",
        narrative_perspective=_perspective(told) if english else "",
        characters=tuple(
            BookCharacter(
                name=who.name,
                sex=who.sex,
                age_range=_age(who),
                species=doings.species(who)
                or ("human" if lexicon.is_person(who.kind) else _common(who.kind)),
                role=who.kind if doings.is_kin(who.kind) else "",
                appearance="" if has_wording(who.look, true, book.cast) else _common(who.look),
            )
            for who in met
        ),
    )


def _tense(told: str, cast: Cast) -> str:
    verbs = [
        token.word
        for doer, token in pairwise(tokenize(told, cast))
        if token.is_finite_verb
        and (doer.word in ("he", "she", "it") or (doer.character and not doer.possessive))
    ]
    present = sum(verb.endswith("s") and verb != "was" for verb in verbs)
    return "" if not verbs else "present" if present * 2 > len(verbs) else "past"


def _perspective(told: str) -> str:
    """Thoughts are often set without quotation marks, so one "I" makes no narrator."""
    first = sum(bool(re.search(r"\b(I|[Mm]y|me|[Ww]e)\b", each)) for each in sentences(told))
    return "first person" if first * 3 > len(sentences(told)) else "third person"


def _age(who: Character) -> str:
    return (lexicon.creature(who.kind) or {}).get("age", "")


def _common(text: str) -> str:
    """A word that is in no dictionary is the author's own."""
    return text if all(lexicon.is_common(token.word) for token in tokenize(text) if token.is_word) else ""


class _Planning:
    def __init__(self, page: Revision, before: Plan, cast: Cast) -> None:
        self._page, self._cast = page, cast
        # Rules carry a setting on until the words change it, often too far. So only a change is told.
        same = {name for name in _SETTING if getattr(page.plan, name) == getattr(before, name)}
        self._plan = Plan(**page.plan.model_dump(exclude=same))
        self._frames = asset("prompts/transition_condition.yaml")["by_rule"]

    def condition(self) -> Condition:
        characters = list(self._characters())
        scene = " ".join([*self._people(characters), *self._setting()]) or self._frames["nothing"]
        speaking = (
            self._sentence("speaking", name=each.name, intent=each.speech_intent)
            for each in characters
            if each.speech_intent
        )
        return Condition(
            characters=tuple(characters),
            scene=scene,
            text_instruction=" ".join(filter(None, (self._frames["instruction"], scene, *speaking))),
            ambient_sound=self._plan.ambient_sound,
        )

    def _characters(self) -> Iterator[ConditionCharacter]:
        """Those who speak come first, in their order."""
        parts = {part.character: part for part in self._plan.parts}
        speeches = {who.id: line for who, line in _speeches(self._page, self._cast)}
        for who in self._cast.among([*speeches, *parts]):
            part, line, intents = parts.get(who.id), speeches.get(who.id), self._frames["intents"]
            action = part.action if part else ""
            usable = (
                each
                for each in (action, action.partition(" ")[0])
                if _common(each) and self._sentence("doing", name=who.name, action=each)
            )
            yield ConditionCharacter(
                name=who.name,
                emotion=part.emotion if part else "neutral",
                visibility=VISIBILITY[bool(part and part.visible)],
                action=next(usable, ""),
                speech_intent=intents.get(unmarked(line)[-1:], intents["other"]) if line else "",
            )

    def _people(self, characters: list[ConditionCharacter]) -> Iterator[str]:
        for each in characters:
            if each.visibility == VISIBILITY[True]:
                frames = ["doing"] * bool(each.action) + ["feeling"] * (each.emotion != "neutral")
                yield from filter(
                    None, (self._sentence(frame, **dict(each)) for frame in frames or ["present"])
                )

    def _setting(self) -> Iterator[str]:
        plan = self._plan
        known = {
            "place": _common(plan.place),
            "time": plan.time != "day" and plan.time,
            "weather": plan.weather != "clear" and plan.weather,
            # In the page's own order, they could spell out a phrase. A plan's "going ants" are only ants.
            "things": sorted(re.sub(r"\b\w{2,}ing ", "", each) for each in plan.things if _common(each)),
        }
        return filter(None, (self._sentence(frame, **known) for frame, value in known.items() if value))

    def _sentence(self, frame: str, **values: Any) -> str:
        """Nothing, if the page happens to say it in those words."""
        who = self._cast.named(values.get("name", ""))
        sentence = fill(self._frames[frame], several=Someone(who).several, **values)
        return "" if has_wording(sentence, self._page.text, self._cast) else sentence


def _speeches(page: Revision, cast: Cast) -> list[tuple[Character, Line]]:
    """Each speaker's longest, in the order in which they first speak. A guessed speaker comes after the rest."""
    said = [line for line in page.lines if line.kind == "dialogue" and any(map(str.isalnum, line.words))]
    speakers = cast.among(line.speaker or "" for line in sorted(said, key=lambda line: line.doubtful))
    return [
        (
            who,
            max(
                (line for line in said if cast.get(line.speaker) == who),
                key=lambda line: (not line.doubtful, len(line.words)),
            ),
        )
        for who in speakers
    ]


def _speech(page: Revision, cast: Cast) -> Speech:
    for who, line in _speeches(page, cast)[:1]:
        felt = next((part.emotion for part in page.plan.parts if part.character == who.id), "neutral")
        delivery: Delivery = line.delivery
        emotion = felt if delivery.emotion == "neutral" else delivery.emotion
        young = _age(who) in ("child", "baby")
        labels = SpeechLabels(
            emotion=asset("lexicon/transitions.yaml")["emotions"].get(emotion, emotion),
            speed=delivery.speed,
            pitch="high" if young and delivery.pitch == "normal" else delivery.pitch,
            gender=None if who.sex == "unknown" else who.sex,
        )
        return Speech(utterance=standing_alone(unmarked(line)), speaker=who.name, labels=labels)
    return narrated(page.text)


def standing_alone(speech: str) -> str:
    """Out of the sentence that quoted it."""
    utterance = re.sub(",$", ".", " ".join(speech.split()))
    return utterance[0].upper() + utterance[1:]


def narrated(page: str) -> Speech:
    """For a page on which nobody speaks: its first sentence, read plainly by a narrator of either gender."""
    first = next(each for each in sentences(page) if any(map(str.isalnum, each)))
    plain = SpeechLabels(emotion="neutral", speed="normal", pitch="normal")
    return Speech(utterance=" ".join(first.split()), speaker=NARRATORS_NAME, labels=plain)
