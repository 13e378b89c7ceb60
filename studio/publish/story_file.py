"""The story file, whole or for sharing."""

from collections.abc import Iterator
from pathlib import Path
from typing import IO

from story.errors import NextleafError
from studio.publish.publication import Preview, Publication
from studio.story_file.archive import write_archive
from studio.story_file.saving import Packed, packed

# What is said of each in a backup, and in a file for sharing.
_PRIVATE = {
    "clip": (
        "This backup holds recordings that voices were cloned from. For anyone else, use --format share.",
        "The recordings that voices were cloned from are left out. Lines already voiced still play.",
    ),
    "lora": (
        "This backup holds a LoRA, which may not be yours to pass on. For anyone else, use --format share.",
        "The style’s LoRA is left out. Pictures already drawn stay.",
    ),
}


def write_whole(publication: Publication, file: IO[bytes]) -> None:
    _write(publication, file, sharing=False)


def write_shared(publication: Publication, file: IO[bytes]) -> None:
    _write(publication, file, sharing=True)


def preview(publication: Publication) -> Preview:
    library, sharing = publication.book.library, publication.format.name == "share"
    pack = _packed(publication, sharing, scores=False)
    contents, size = pack.contents, sum(library.media.path(name).stat().st_size for name in pack.media)
    rows = [
        f"Pages: {len(contents.slots):,}",
        f"Open drafts: {sum(draft.open for draft in contents.drafts):,}",
        f"Changes to undo or redo, deleted pages among them: {len(contents.history):,}",
        f"Takes: {len(contents.takes):,}",
        f"Pictures and sound: {size / 10**6:,.1f} MB",
        *_about_private(pack, sharing),
    ]
    return Preview(text="\n".join(rows))


def _write(publication: Publication, file: IO[bytes], sharing: bool) -> None:
    publication.report("Gathering the story")
    pack = _packed(publication, sharing)

    def media() -> Iterator[Path]:
        for done, name in enumerate(pack.media):
            publication.report("Packing pictures and sound", done, len(pack.media))
            yield publication.book.library.media.checked(name)

    write_archive(file, pack.contents, media())
    publication.notes += _about_private(pack, sharing)


def _packed(publication: Publication, sharing: bool, scores: bool = True) -> Packed:
    book = publication.book
    if len(publication.episodes) < len(book.episodes):
        raise NextleafError("A story file holds the whole story with its history. Choose no episodes for it.")
    return packed(book.library, book.story.id, sharing, scores)


def _about_private(pack: Packed, sharing: bool) -> list[str]:
    return [_PRIVATE[field][sharing] for field in sorted(pack.private)]
