"""A folder to put on a web server: a feed, a cover, and each episode's sound, transcript and chapters."""

import hashlib
import json
import shutil
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from mutagen import MutagenError, id3

from story.bookend import Place
from story.errors import NextleafError
from story.release import Release
from story.value import digest
from studio.publish.podcast.feed import Feed, found, guid_of, text_of
from studio.publish.podcast.listing import (
    FEED,
    FILES,
    SELF,
    address_of,
    category_of,
    describe_show,
    episode_title,
    item_for,
)
from studio.publish.podcast.releasing import now, recognised, releases_for, show_guid
from studio.publish.publication import Preview, Publication
from studio.publish.setting.cover import cover
from studio.publish.sound.audio import PREVIEWED_COVER, TAGGED_COVER, encode, first_mix, listed
from studio.publish.sound.programme import Programme, is_synthetic
from studio.publish.sound.tags import tag_mp3, tags_of
from studio.publish.sound.transcript import transcript
from studio.publish.targets import Folder

_COVER = 3000
_BOOKENDS: tuple[Place, ...] = ("disclosure", "intro", "outro")
_NO_ADDRESS = (
    "Podcast apps cannot use the feed until it has an address. "
    "Set the imprint’s address to the web address that this folder will have, and export again."
)
_LEFT_BEHIND = f"This feed lacks the episodes that were made elsewhere. Put your present {FEED} in the folder and export again."


def write_podcast(publication: Publication, folder: Folder) -> None:
    book = publication.book
    # Whatever can be refused is, before anything is written.
    address, feed, _ = address_of(book), Feed(folder.path / FEED), category_of(book)
    known = book.library.releases.of(book.story.id)
    owners = book.library.releases.stories_of(set(map(guid_of, feed.items)) - set(known))
    if owners and not folder.overwrite:
        raise NextleafError(
            f"{folder.path} holds the podcast of “{book.library.stories.find(min(owners)).title}”. "
            "Choose another folder, or pass --overwrite to add this story’s episodes to that feed."
        )
    programmes = _programmes(publication)
    show = _show(feed, known.pop("", None), address + FEED if address else book.story.id)
    releases = releases_for(book, [each.publication.episodes[0] for each in programmes], known.values())
    whole = replace(publication, episodes=book.episodes)
    small, large = cover(whole, TAGGED_COVER, TAGGED_COVER), cover(whole, _COVER, _COVER)
    for programme, release in zip(programmes, releases, strict=True):
        _write_episode(programme, folder, release.name, small)
        feed.put(item_for(programme, release, (folder.path / f"{release.name}.mp3").stat().st_size))
        known[release.guid] = release
    ours = [item for item in feed.items if guid_of(item) in known]
    for item in ours:
        for path, ending in FILES.items():
            if (link := found(item, path)) is not None:
                link.set("url", address + known[guid_of(item)].name + ending)
    # Apps fetch a cover again only when its address changes.
    _write(folder, picture := f"cover-{_hash(large)[:8]}.jpg", large)
    moved, synthetic = len(ours) < len(feed.items), any(is_synthetic(each.sheets) for each in programmes)
    describe_show(feed, book, show.guid, picture, moved=moved, synthetic=synthetic)
    book.library.releases.save(book.story.id, {"": show.but(moved=show.moved or moved), **known})
    _write_feed(publication, folder, feed)
    publication.notes += _notes(publication, feed, known) + [_LEFT_BEHIND] * (show.moved and not moved)


def preview(publication: Publication) -> Preview:
    book = publication.book
    known = recognised(book, book.library.releases.of(book.story.id).values())
    rows = [
        f"{episode_title(book, run)} ({f'published {known[run.number].date:%Y-%m-%d}' if run.number in known else 'new'})"
        for run in publication.episodes
    ]
    return Preview(
        pictures=[cover(replace(publication, episodes=book.episodes), PREVIEWED_COVER, PREVIEWED_COVER)],
        text=f"{listed('Episodes', rows)}\n\n{f'Address: {book.imprint.address}' if book.imprint.address else _NO_ADDRESS}",
        audio=first_mix(publication),
    )


def _programmes(publication: Publication) -> list[Programme]:
    each = [replace(publication, episodes=[run]) for run in publication.episodes]
    silent = [one for one in each if not any(sheet.track.has_sound for sheet in one.sheets)]
    # With nothing else, the first is refused in the usual words.
    heard = [one for one in each if one not in silent] or each
    publication.notes += [f"{one.episodes[0].name} has nothing to hear, and is left out." for one in silent]
    return [Programme(one, bookends=_BOOKENDS) for one in heard]


def _show(feed: Feed, stored: Release | None, name: str) -> Release:
    """A feed that is already there is the show, whatever was tried before."""
    own = found(feed.channel, SELF)
    guid = text_of(feed.channel, "podcast:guid") or (own is not None and show_guid(own.get("href", name)))
    show = stored or Release(guid=show_guid(name), date=now())
    return show.but(guid=guid or show.guid)


def _write_episode(programme: Programme, folder: Folder, name: str, picture: bytes) -> None:
    """The MP3's tags say what it was made from, so that it is encoded only when its sound has changed."""
    tags, path = tags_of(programme), folder.path / f"{name}.mp3"
    chapters = [
        {"startTime": round(start, 3), "endTime": round(end, 3), "title": title}
        for title, start, end in tags.chapters
    ]
    _write(folder, f"{name}.vtt", transcript(programme))
    _write(folder, f"{name}.json", json.dumps({"version": "1.2.0", "chapters": chapters}, indent=1).encode())
    sound = digest([(item.media, item.first) for item in programme.items], programme.length)
    made_from = {"sound": sound, "tags": digest(tags, _hash(picture))}
    if (before := _made_from(path)) != made_from:
        with folder.file(path.name) as file:
            if before.get("sound") == sound:
                with path.open("rb") as old:
                    shutil.copyfileobj(old, file)
            else:
                encode(programme, file, "mp3")
            tag_mp3(file, tags, picture, **{f"Nextleaf {key}": value for key, value in made_from.items()})


def _made_from(path: Path) -> dict[str, str]:
    try:
        frames = id3.ID3(path).getall("TXXX")
    except MutagenError:
        return {}
    return {
        each.desc.removeprefix("Nextleaf "): str(each) for each in frames if each.desc.startswith("Nextleaf ")
    }


def _write(folder: Folder, name: str, data: bytes) -> None:
    """A file that is right already keeps its date, so that it is not uploaded again."""
    if not (path := folder.path / name).is_file() or path.read_bytes() != data:
        with folder.file(name) as file:
            file.write(data)


def _write_feed(publication: Publication, folder: Folder, feed: Feed) -> None:
    """One that came from elsewhere is copied first. A cover of Nextleaf's that it does not show is removed."""
    library, data = publication.book.library, feed.written()
    if feed.before not in (b"", data) and not library.results.is_export(_hash(feed.before)):
        _write(folder, name := f"{FEED}.{_hash(feed.before)[:8]}.bak", feed.before)
        publication.notes.append(f"The feed keeps the episodes that it had. As it was before, it is {name}.")
    _write(Folder(library, folder.path, overwrite=True), FEED, data)
    for path in folder.path.glob("cover-????????.jpg"):
        if path.name.encode() not in data and library.results.is_export(_hash(path.read_bytes())):
            path.unlink()


def _notes(publication: Publication, feed: Feed, known: Mapping[str, Release]) -> list[str]:
    notes = [] if publication.book.imprint.address else [_NO_ADDRESS]
    listed_now = set(map(guid_of, feed.items))
    if lacking := [
        n for n, each in recognised(publication.book, known.values()).items() if each.guid not in listed_now
    ]:
        notes.append(
            f"The feed lacks {len(lacking)} of the episodes published before, starting with episode {min(lacking)}. "
            f"Export them to this folder too, or put your present {FEED} in it and export again."
        )
    living = {each.guid for each in recognised(publication.book, known.values()).values()}
    for item in (item for item in feed.items if guid_of(item) in known.keys() - living):
        notes.append(
            f"“{text_of(item, 'title')}” is no longer in the story. To withdraw it, delete its <item> from the feed."
        )
    numbers = Counter(
        (text_of(item, "itunes:season"), text_of(item, "itunes:episode")) for item in feed.items
    )
    if twice := [number for (_, number), times in numbers.items() if number and times > 1]:
        notes.append(
            f"The feed has more than one episode {twice[0]}. If you inserted an episode, export those after it too. "
            "To number one yourself, give it a title like “Episode 140: The Storm”."
        )
    return notes


def _hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
