"""Auditions and recasting: what the author does to a story's voices."""

from contextlib import AbstractContextManager
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from pipelines.languages import language_name
from pipelines.models.extras import missing_extra
from pipelines.models.progress import Progress
from pipelines.models.spec import ModelSpec
from pipelines.sound.casting import cast_voice
from pipelines.sound.recordings import voice_clip
from pipelines.sound.speech import SpeechRequest, passage
from pipelines.sound.spoken import spoken_words
from story.cast import NARRATOR, Casting, Voice
from story.errors import NextleafError
from story.limits import checked
from story.page import Line
from studio.book import Book
from studio.editing.base import member
from studio.library.job_rows import Order
from studio.work import voicing
from studio.work.shift import Shift

if TYPE_CHECKING:
    from studio.api import Studio

CONSENT = "The person in this recording has agreed to have their voice cloned."
_AUDITION_WORDS = 13


class Voices:
    """For one story. A `speaker` is a character's id, or `narrator`."""

    def __init__(self, studio: "Studio", story: str) -> None:
        self._studio, self._story = studio, story

    def engines(self) -> list[ModelSpec]:
        """Those that speak the story's language, the profile's first."""
        lineup, language = self._studio.settings.lineup(), self._book().story.tongue
        speakers = [spec for spec in lineup.models.values() if "speech" in spec.roles]
        return [
            spec
            for spec in {s.name: s for s in (*lineup.choices("speech"), *speakers)}.values()
            if spec.covers(language, "speech")
        ]

    def audition(self, speaker: str = NARRATOR, voice: Voice | None = None, text: str = "") -> Path:
        """A FLAC of the speaker's voice, or of another `voice`. Nothing in the story changes."""
        book = self._book()
        line = Line(text=checked("description", text))
        words = tuple(word.said for word in spoken_words(line, book.story.language, book.pronunciations))
        voice = self._checked(speaker, voice).voice if voice else self.casting(speaker).voice
        request = SpeechRequest(
            words=words or passage(book.story.tongue)[:_AUDITION_WORDS],
            voice=voice,
            language=book.story.tongue,
        )
        with self._working() as shift:
            shift.say(Progress(label="Auditioning"))
            return shift.library.media.path(voicing.audition(shift, self._story, request).media)

    def casting(self, speaker: str) -> Casting:
        """One who has no voice yet is cast now."""
        if speaker != NARRATOR:
            member(self._book().cast, speaker)
        for who in (NARRATOR, speaker):
            if who not in (book := self._book()).castings:
                with self._working() as shift:
                    voicing.cast(shift, book, who)
        return self._book().castings[speaker]

    def suggest(self, speaker: str, engine: str, besides: tuple[Voice, ...] = ()) -> Voice:
        """A voice that fits, and is unlike the rest of the cast's and those turned down."""
        book = self._book()
        return self._chosen(book, speaker, engine, [*book.voices_besides(speaker).values(), *besides]).voice

    def recast(self, speaker: str, voice: Voice) -> None:
        """Their lines go out of date, but for locked ones. Undo brings back the voice and its takes."""
        self._studio.edit(self._story).recast({speaker: self._checked(speaker, voice)})

    def recast_all(self, engine: str) -> None:
        """Later characters are cast from this engine too. Cloned voices stay."""
        book, castings = self._book(), dict[str, Casting]()
        for speaker in (NARRATOR, *(who.id for who in book.cast if who != book.cast.teller)):
            if speaker in book.castings and book.castings[speaker].voice.clip:
                continue
            castings[speaker] = self._chosen(
                book, speaker, engine, [each.voice for each in castings.values()]
            )
        self._studio.edit(self._story).recast(castings)

    def clone(self, speaker: str, engine: str, file: bytes, name: str = "The clip", *, consent: bool) -> None:
        """`consent` confirms that the person in the recording has agreed to it."""
        if "clone" not in self._engine(engine).controls:
            raise NextleafError(f"{engine} cannot clone a voice. Choose an engine that can.")
        if not consent:
            raise NextleafError(
                "Confirm that the person in the recording has agreed to have their voice cloned."
            )
        clip = self._studio.library.media.add(voice_clip(file, name), "flac")
        casting = Casting(
            voice=Voice(model=engine, name="clone", clip=clip), consent=f"{date.today()}: {CONSENT}"
        )
        self._studio.edit(self._story).recast({speaker: casting})

    def _chosen(self, book: Book, speaker: str, engine: str, taken: list[Voice]) -> Casting:
        who = book.cast.teller if speaker == NARRATOR else member(book.cast, speaker)
        name = self._engine(engine).name
        with self._working() as shift:
            return shift.run(cast_voice, who, book.story.tongue, taken, (), name)

    def _checked(self, speaker: str, voice: Voice) -> Casting:
        book, spec = self._book(), self._engine(voice.model)
        if voice.clip:
            # Consent was given for one clip, for one part.
            present = book.castings.get(speaker)
            if not present or (present.voice.model, present.voice.clip) != (voice.model, voice.clip):
                raise NextleafError("To clone a voice, give its recording and confirm the speaker’s consent.")
            return present.but(voice=voice.but(blend=None))
        known = {each.name: each for each in spec.voices_for(book.story.tongue)}
        if unknown := [name for name in (voice.name, voice.blend) if name is not None and name not in known]:
            raise NextleafError(
                f"{spec.name} has no voice “{unknown[0][:60]}”. Choose from {', '.join(known)}."
            )
        if voice.blend and "blend" not in spec.controls:
            raise NextleafError(f"{spec.name} cannot blend voices. Shift the pitch and timbre instead.")
        return Casting(voice=voice, sex=known[voice.name].sex)

    def _engine(self, name: str) -> ModelSpec:
        engines = {spec.name: spec for spec in self.engines()}
        if not (spec := engines.get(name)):
            others = (
                f"Choose from {', '.join(engines)}." if engines else "Add one to the library’s models.yaml."
            )
            raise NextleafError(
                f"“{name[:60]}” is no engine that speaks {language_name(self._book().story.tongue)}. {others}"
            )
        if lacking := missing_extra(spec):
            raise NextleafError(f"{name} cannot serve: {lacking}.")
        if spec.terms and spec.terms not in self._studio.library.results.accepted():
            raise NextleafError(f"Read and accept the licence of {name} first, on the studio’s Models tab.")
        return spec

    def _book(self) -> Book:
        return self._studio.open(self._story)

    def _working(self) -> AbstractContextManager[Shift]:
        return self._studio.jobs.attended(self._story, Order(kind="audition"), self._studio.on_progress)
