"""Works out what removing models would take away and who would miss it, and then does that."""

from collections.abc import Sequence
from pathlib import Path

import huggingface_hub as hub
from huggingface_hub import constants

from pipelines.models.catalogue import load_catalogue
from pipelines.models.download import fetched_files
from pipelines.models.spec import ModelSpec
from story.errors import NextleafError
from story.value import Value
from studio.book import Book
from studio.catalogue.listing import files_of, is_installed, pieces, size_of
from studio.catalogue.own_file import OwnFile
from studio.library import Library


class Removal(Value):
    # The author's own entries, which go from the library's models.yaml.
    entries: tuple[str, ...]
    files: tuple[Path, ...]
    bytes_freed: int
    # Installed models that need some of the files, which therefore stay.
    kept_for: tuple[str, ...]
    bytes_kept: int
    # The profiles that list them, and by story, who speaks with them.
    profiles: tuple[str, ...]
    voices: dict[str, tuple[str, ...]]
    notes: tuple[str, ...]


def planned(own: OwnFile, library: Library, specs: Sequence[ModelSpec], entry: bool, files: bool) -> Removal:
    names, catalogue = [spec.name for spec in specs], own.catalogue
    entries = [name for name in names if entry and name in added(own)]
    whole = [each for spec in specs for each in pieces(spec)]
    fetched = {file for each in whole for file in fetched_files(each)} if files else set()
    # By where each name leads, so that a folder inside the hub's cache, or of links into it, is safe too.
    others = [spec for spec in catalogue.models.values() if spec.name not in names and is_installed(spec)]
    needs = {spec.name: {file.resolve() for file in files_of(spec)} for spec in others}
    needed = set[Path]().union(*needs.values())
    going = sorted(file for file in fetched if file.resolve() not in needed)
    staying = {file.resolve() for file in fetched} & needed
    deletion, unpacked = _deletion(going)
    profiles = [
        name
        for name, roles in catalogue.profiles.items()
        if any({*names} & {*each} for each in roles.values())
    ]
    voices = _voices(library, names)
    notes = [f"The folder {spec.folder} is left as it is." for spec in specs if spec.folder]
    notes += [
        f"Another program downloaded the files of {spec.name}, so they stay. `hf cache rm` removes them."
        for spec in specs
        if spec.hub and not spec.folder and files_of(spec) and not any(map(fetched_files, pieces(spec)))
    ]
    if profiles:
        then = (
            "It is taken out of" if entries == names else "It is downloaded again when it is next needed by"
        )
        notes += [f"{then} these profiles: {', '.join(profiles)}."] * bool(entries or going)
    then = "wait until you recast them, or add it again under this name" if entries else "download it again"
    notes += [
        f"In “{title}” it is the voice of {', '.join(who)}. What is recorded stays; new lines {then}."
        for title, who in voices.items()
        if entries or going
    ]
    notes += ["Other libraries and programs that use these files will download them again."] * bool(going)
    return Removal(
        entries=tuple(entries),
        files=tuple(going),
        bytes_freed=(deletion.expected_freed_size if deletion else 0) + size_of(unpacked),
        kept_for=tuple(name for name, wanted in needs.items() if wanted & staying),
        bytes_kept=size_of(staying),
        profiles=tuple(profiles),
        voices={title: tuple(who) for title, who in voices.items()},
        notes=tuple(notes),
    )


def added(own: OwnFile) -> set[str]:
    """An entry with a built-in's name only changes that one."""
    return set(own.section("models")) - set(load_catalogue().models)


def drop_entries(own: OwnFile, names: Sequence[str]) -> None:
    for other, entry in own.section("models").items():
        if entry.get("like") in names and other not in names:
            raise NextleafError(f"The entry of {other} starts from {entry['like']}. Remove {other} first.")
    # Last first, since a later entry may use an earlier one's anchor.
    for name in reversed([name for name in own.section("models") if name in names]):
        for profile in list(own.section("first")):
            unlist(own, ("first", profile), name)
        for profile, roles in list(own.section("profiles").items()):
            inherits = "like" in roles or profile in load_catalogue().profiles
            for role in set(roles) - {"like"}:
                if not inherits and roles[role] in (name, [name]):
                    own.put(("profiles", profile, role), [])
                unlist(own, ("profiles", profile, role), name)
        own.drop(("models", name))


def unlist(own: OwnFile, keys: Sequence[str], name: str) -> None:
    while True:
        listed = own.section(keys[0])
        for key in keys[1:]:
            listed = listed.get(key, {})
        if isinstance(listed, list) and name in listed:
            own.drop((*keys, listed.index(name)))
        elif isinstance(listed, str) and listed == name:
            own.drop(keys)
        else:
            return


def delete_files(files: Sequence[Path]) -> None:
    deletion, unpacked = _deletion(files)
    try:
        if deletion:
            deletion.execute()
        for file in unpacked:
            file.unlink()
    except OSError as error:
        raise NextleafError(
            f"{error.filename} cannot be deleted ({error.strerror}). Close whatever uses it, and try again."
        ) from None
    # The hub's client passes over a repository in which it finds a fault.
    if left := next((file for file in files if file.exists()), None):
        raise NextleafError(f"The hub’s cache is damaged around {left}. Delete that model’s folder by hand.")


def _deletion(files: Sequence[Path]) -> tuple[hub.DeleteCacheStrategy | None, list[Path]]:
    """The hub's own plan, which spares what another revision shares; and the files that came from an archive."""
    archives = Path(constants.HF_ASSETS_CACHE)
    unpacked = [file for file in files if file.is_relative_to(archives)]
    if not (cached := {_place(file) for file in files if file not in unpacked}):
        return None, unpacked
    cache = hub.scan_cache_dir(constants.HF_HUB_CACHE)
    held = (file for repo in cache.repos for revision in repo.revisions for file in revision.files)
    return cache.delete_files(*(file for file in held if _place(file.file_path) in cached)), unpacked


def _place(file: Path) -> Path:
    """Of the link itself, however the cache's folder is reached."""
    return file.parent.resolve() / file.name


def _voices(library: Library, names: Sequence[str]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for story in library.stories.all():
        book = Book(library, story.id)
        for who, voice in book.voices_besides("").items():
            if voice.model in names:
                found.setdefault(story.title, []).append(book.cast.name_of(who) or "the narrator")
    return found
