"""Opens a story file: all of it is checked apart from the library, and then stored together or not at all."""

import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

from pipelines.models.catalogue import load_catalogue
from story.errors import NextleafError
from story.look import Style
from story.value import digest
from studio.library import Library
from studio.settings import Settings
from studio.sound_folder import listing
from studio.story_file import rows
from studio.story_file.archive import Archive, opened
from studio.story_file.checks import check_contents, check_media, voices_in
from studio.story_file.contents import PRIVATE_MEDIA, Contents
from studio.story_file.copying import new_names, renamed, retitled
from studio.story_file.judged import admitted


def open_story_file(library: Library, path: Path) -> tuple[str, list[str]]:
    """The story's id, and what the author should know. An error speaks of the file as “it”."""
    with (
        opened(path) as archive,
        tempfile.TemporaryDirectory(
            prefix="opening-", dir=library.home, ignore_cleanup_errors=True
        ) as folder,
    ):
        check_contents(contents := archive.contents())
        notes = [*_about_voices(library, contents, archive), *_about_lora(library, contents, archive)]
        apart = Library(Path(folder), Path(folder, "sounds"))
        media = _unpacked(archive, contents, library, apart)
        rows.store(apart, contents)
        apart.results.set_sound_folder_state(contents.sound_folder)
        names = new_names(apart, contents) if rows.holds_any(library, contents.ids()) else {}
        scores, hearings = admitted(library, apart, contents, names)
        contents = renamed(contents, names).but(scores=list(scores.items()), hearings=list(hearings.items()))
        if names:
            title, contents = contents.story.title, retitled(library, contents)
            notes.insert(0, f"“{title}” is here already, so this one is “{contents.story.title}”.")
        for name in media:
            if not library.media.has(name):
                library.media.path(name).parent.mkdir(parents=True, exist_ok=True)
                apart.media.path(name).replace(library.media.path(name))
        rows.store(library, _with_sounds_found(library, contents))
    return contents.story.id, notes


def _unpacked(archive: Archive, contents: Contents, library: Library, apart: Library) -> set[str]:
    """Only what the story names is taken out, so no name in the zip becomes a path."""
    named, kinds = contents.media(), {take.media: take.kind for take in contents.takes}
    for field, name in named:
        # A file that it does not bring must not be found among another story's.
        if (
            name not in archive.media
            and field not in PRIVATE_MEDIA
            and (name in kinds or library.media.has(name))
        ):
            raise ValueError("a media file is missing")
    media = {name for _, name in named} & archive.media
    for name in media:
        archive.extract(name, apart.media.path(name))
        check_media(apart.media.path(name), kinds.get(name))
    return media


def _about_voices(library: Library, contents: Contents, archive: Archive) -> list[str]:
    models, notes = load_catalogue(Settings.of(library.home).catalogue, os.environ).models, set()
    for voice in voices_in(contents):
        spec = models.get(voice.model)
        if spec and "speech" not in spec.roles:
            raise ValueError(f"a voice is given to {spec.name}, which does not speak")
        if voice.clip and voice.clip not in archive.media and not library.media.has(voice.clip):
            notes.add(
                "A cloned voice came without its recording. Its lines play, but new ones need another voice."
            )
        elif not spec:
            notes.add(
                f"The engine {voice.model[:60]!r} is not in your catalogue. New lines need another voice."
            )
        elif spec.remote:
            notes.add(
                f"New lines for the voices of {spec.name} will go to the server that you gave that name."
            )
    return sorted(notes)


def _about_lora(library: Library, contents: Contents, archive: Archive) -> Iterator[str]:
    for style in (Style.model_validate(entry.body) for entry in contents.entries if entry.kind == "style"):
        if style.lora and style.lora not in archive.media and not library.media.has(style.lora):
            yield (
                f"The LoRA {style.lora_name[:60]!r} did not come with it. Its pictures stay. "
                "To draw new ones, add that file to the style, or remove the LoRA."
            )


def _with_sounds_found(library: Library, contents: Contents) -> Contents:
    """A cue keeps the sound that it had, until this library's sound folder changes."""
    if (state := library.results.sound_folder_state()) == "unlisted":
        try:
            library.results.set_sound_folder_state(state := digest(listing(library.sound_folder)))
        except NextleafError:
            # The next render reports what is wrong with the folder.
            return contents
    return contents.but(
        effects=[
            (cue, effect.but(searched=state if effect.searched == contents.sound_folder else "earlier"))
            for cue, effect in contents.effects
        ]
    )
