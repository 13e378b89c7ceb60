"""A page's sound as it stands: what each line says, the takes that say it, its cues, and their mix."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from pipelines.sound.cues import cues_for, read_cue, waits_in
from pipelines.sound.scene import Cued, Said, pause_after, places
from pipelines.sound.speech import SpeechRequest
from pipelines.sound.spoken import Word, spoken_words
from story.cast import NARRATOR
from story.page import Line
from story.sound import Cue
from story.take import Shown, Span, Take, shown
from story.value import digest

if TYPE_CHECKING:
    from studio.sheet import Sheet

# What a row of stars, or any line with no words, stands for.
_BREAK = Cue(action="pause", seconds=0.8)


class Soundtrack:
    def __init__(self, sheet: "Sheet") -> None:
        self._sheet, self._book = sheet, sheet.book

    @cached_property
    def words(self) -> dict[str, list[Word]]:
        """By the id of each line that is spoken."""
        language, respelt = self._book.story.language, self._book.pronunciations
        found = {line.id: spoken_words(line, language, respelt) for line in self._sheet.revision.lines}
        return {line: words for line, words in found.items() if words}

    @cached_property
    def lines(self) -> list[Line]:
        return [line for line in self._sheet.revision.lines if line.id in self.words]

    def speaker_of(self, line: Line) -> str:
        """The narrator reads a line whose speaker is unknown."""
        return who.id if (who := self._sheet.cast.get(line.speaker)) else NARRATOR

    def said(self, line: Line) -> tuple[str, ...]:
        return tuple(word.said for word in self.words[line.id])

    def request(self, line: Line) -> SpeechRequest | None:
        """None until its speaker is cast."""
        if not (casting := self._book.castings.get(self.speaker_of(line))):
            return None
        return SpeechRequest(
            words=self.said(line),
            voice=casting.voice,
            delivery=line.delivery.acted,
            language=self._book.story.tongue,
        )

    @cached_property
    def takes(self) -> dict[str, list[Take]]:
        return {line.id: self._sheet.takes(line.id, "speech") for line in self.lines}

    @cached_property
    def speech(self) -> dict[str, Shown | None]:
        return {
            line.id: shown(self.takes[line.id], digest(self.request(line)), self._book.choices.get(line.id))
            for line in self.lines
        }

    def take(self, line: Line) -> Take | None:
        """The one that is heard, unless it is out of date."""
        showing = self.speech.get(line.id)
        return showing.take if showing and not showing.stale else None

    @cached_property
    def clips(self) -> list[tuple[Line, Take]] | None:
        """Every spoken line with its take, or None while any is missing or stale."""
        fresh = [(line, take) for line in self.lines if (take := self.take(line))]
        return fresh if len(fresh) == len(self.lines) else None

    @cached_property
    def cues(self) -> list[Cued]:
        """A drama's planned background, then what its cue lines ask for."""
        revision = self._sheet.revision
        planned = cues_for(revision.plan.ambient_sound, "bed") if self._book.story.form == "drama" else []
        asked: list[tuple[str | None, Cue]] = [(None, cue) for cue in planned if cue.action == "play"]
        asked += [(line.id, cue) for line in revision.lines if line.kind == "cue" for cue in read_cue(line)]
        own_beds = any(cue.use == "bed" and not cue.guessed for _, cue in asked)
        asked = [(line, cue) for line, cue in asked if not (cue.guessed and own_beds)]
        return [Cued(line=line, cue=cue, effect=self._book.effect(cue)) for line, cue in asked]

    def beds_after(self, lines: Sequence[Line]) -> list[str]:
        """The backgrounds that are playing once these first lines are over."""
        ids, beds = {None, *(line.id for line in lines)}, list[Cued]()
        for each in (each for each in self.cues if each.line in ids):
            if each.cue.action == "stop":
                beds = [bed for bed in beds if not bed.is_ended_by(each.cue)]
            elif each.cue.action == "play" and (each.effect.use if each.effect else each.cue.use) == "bed":
                beds.append(each)
        return list(dict.fromkeys(bed.cue.wanted for bed in beds))

    @cached_property
    def unsought(self) -> list[Cue]:
        return [each.cue for each in self.cues if each.cue.action == "play" and not each.effect]

    @cached_property
    def unmatched(self) -> list[Cued]:
        """Cues that found no sound, and those like "a car stops" that would end one that is not there."""

        def idle(stop: Cue, before: list[Cued]) -> bool:
            return not any(each.is_ended_by(stop) for each in before)

        return [
            each
            for index, each in enumerate(self.cues)
            if (each.effect and not each.effect.media and each.effect.searched)
            or (
                each.cue.action == "stop"
                and each.cue.wanted
                and not self.unsought
                and idle(each.cue, self.cues[:index])
            )
        ]

    @cached_property
    def has_sound(self) -> bool:
        return bool(self.lines or self.unsought) or any(
            each.effect and each.effect.media for each in self.cues
        )

    @cached_property
    def scene(self) -> list[Said | Cued] | None:
        """None until all its parts are there."""
        if self.clips is None or self.unsought or not self.has_sound:
            return None
        pans = places([self.speaker_of(line) for line in self.lines])
        # Looking again and finding the same sound needs no new mix.
        cues = [each.but(effect=each.effect and each.effect.but(searched="")) for each in self.cues]
        scene: list[Said | Cued] = [each for each in cues if not each.line]
        for line in self._sheet.revision.lines:
            if take := self.take(line):
                words, pan = self.words[line.id], pans.get(self.speaker_of(line), 0)
                said = Said(
                    line=line.id,
                    media=take.media,
                    words=take.words,
                    delivery=line.delivery,
                    pan=pan,
                    pause=pause_after(line),
                )
                scene += [*_waits(line.text[: words[0].start]), said, *_waits(line.text[words[-1].end :])]
            elif line.kind == "cue":
                scene += [each for each in cues if each.line == line.id]
            else:
                scene += _waits(line.text) or [Cued(line=None, cue=_BREAK)]
        return scene

    @cached_property
    def mix_request(self) -> str | None:
        return digest(self.scene) if self.scene else None

    @cached_property
    def audio(self) -> Shown | None:
        return shown(self._sheet.takes(self._sheet.id, "mix"), self.mix_request) if self.has_sound else None

    @property
    def mix(self) -> str | None:
        """Its media file, unless that would say other words than the page has."""
        return self.audio.take.media if self.audio and not self.audio.stale else None

    @property
    def spans(self) -> tuple[Span, ...]:
        return self.audio.take.spans if self.audio and not self.audio.stale else ()

    def timed_words(self, line: Line) -> list[tuple[int, int, float, float]]:
        """For read-along: each word's printed characters, and its seconds in the mix."""
        times = next((span.words for span in self.spans if span.line == line.id), ())
        words = self.words.get(line.id, [])
        # A locked take may say other words than the line now has.
        pairs = zip(words, times, strict=True) if len(words) == len(times) else ()
        return [(word.start, word.end, *time) for word, time in pairs]


def _waits(text: str) -> list[Cued]:
    return [Cued(line=None, cue=cue) for cue in waits_in(text)]
