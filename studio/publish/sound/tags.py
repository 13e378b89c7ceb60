"""What a player shows about a sound file."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import IO

from mutagen import id3, mp4

from studio.publish.sound.chapters import Chapter, chapters
from studio.publish.sound.programme import Programme
from studio.publish.text import one_row

# A table of contents counts its entries in one byte.
_TABLE = 255
_AUDIOBOOK = 2


@dataclass(frozen=True)
class Tags:
    title: str
    album: str
    artist: str
    track: int
    genre: str
    credits: str
    chapters: Sequence[Chapter]


def tags_of(programme: Programme) -> Tags:
    publication = programme.publication
    story = publication.book.story
    album = one_row(story.title) or "Untitled"
    return Tags(
        title=one_row(publication.title) or album,
        album=album,
        # Players file a sound with no artist under "Unknown".
        artist=one_row(publication.book.imprint.author) or album,
        track=publication.episodes[0].number if len(publication.episodes) == 1 else 1,
        genre="Audio Drama" if story.form == "drama" else "Audiobook",
        credits=one_row(" ".join(programme.credits())),
        chapters=chapters(programme),
    )


def tag_mp3(file: IO[bytes], tags: Tags, cover: bytes, **notes: str) -> None:
    """It replaces any that the file has. Version 2.3 is the last that Windows and car stereos all read."""
    utf16, written = id3.Encoding.UTF16, id3.ID3()
    # mutagen writes frames in order of size, and some players list chapters as they find them. So all are one size.
    sizes = [len(chapter.title.encode("utf-16")) for chapter in tags.chapters]
    ids = [f"{number:05}{'-' * (max(sizes) - size)}" for number, size in enumerate(sizes)]
    for frame in (
        id3.TIT2(encoding=utf16, text=tags.title),
        id3.TALB(encoding=utf16, text=tags.album),
        id3.TPE1(encoding=utf16, text=tags.artist),
        id3.TRCK(encoding=utf16, text=str(tags.track)),
        id3.TCON(encoding=utf16, text=tags.genre),
        id3.COMM(encoding=utf16, lang="eng", text=tags.credits),
        id3.APIC(
            encoding=id3.Encoding.LATIN1, mime="image/jpeg", type=id3.PictureType.COVER_FRONT, data=cover
        ),
        *(id3.TXXX(encoding=utf16, desc=name, text=text) for name, text in notes.items()),
        *_contents(ids),
    ):
        written.add(frame)
    for name, (title, start, end) in zip(ids, tags.chapters, strict=True):
        frames = [id3.TIT2(encoding=utf16, text=title)]
        written.add(id3.CHAP(name, round(start * 1000), round(end * 1000), sub_frames=frames))
    file.seek(0)
    written.save(file, v2_version=3)


def tag_m4b(file: IO[bytes], tags: Tags, cover: bytes) -> None:
    """Its chapters are a track, which is written with the sound."""
    file.seek(0)
    written = mp4.MP4(file)
    written.update(
        {
            "©nam": [tags.title],
            "©alb": [tags.album],
            "©ART": [tags.artist],
            "©gen": [tags.genre],
            "©cmt": [tags.credits],
            "trkn": [(tags.track, 0)],
            "stik": [_AUDIOBOOK],
            "covr": [mp4.MP4Cover(cover)],
        }
    )
    file.seek(0)
    written.save(file)


def _contents(ids: list[str]) -> list[id3.CTOC]:
    ordered = id3.CTOCFlags.ORDERED
    parts = {f"part{at}": ids[at : at + _TABLE] for at in range(0, len(ids), _TABLE) if len(ids) > _TABLE}
    top = id3.CTOC("contents", ordered | id3.CTOCFlags.TOP_LEVEL, list(parts) or ids)
    return [top, *(id3.CTOC(name, ordered, inner) for name, inner in parts.items())]
