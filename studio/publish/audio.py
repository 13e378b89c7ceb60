"""Episodes as one mastered sound file."""

from collections.abc import Iterator
from typing import IO

import numpy as np
import soundfile

from pipelines.models.contracts import Floats
from pipelines.sound.audio import MIX_RATE
from pipelines.sound.master import BLOCK, master
from story.errors import NextleafError
from studio.publish.publication import Publication

# Seconds of silence before the first scene, and after each.
_HEAD, _BETWEEN = 0.3, 0.8
# A WAV file holds 4 GB.
_WAV_HOURS = 6


def write_audio(publication: Publication, file: IO[bytes]) -> None:
    book, format = publication.book, publication.format.name.upper()
    sheets = [sheet for sheet in publication.sheets if sheet.track.has_sound]
    mixes = [audio.take.media for sheet in sheets if (audio := sheet.track.audio) and not audio.stale]
    if len(mixes) < len(sheets):
        lacking = [str(sheet.number) for sheet in sheets if not sheet.track.audio or sheet.track.audio.stale]
        raise NextleafError(
            f"Sound is missing or out of date on pages {', '.join(lacking)}. Finish the episode, or run `nextleaf render`."
        )
    if not mixes:
        raise NextleafError(f"“{book.story.title}” has nothing to hear there.")
    paths = [book.library.media.checked(media) for media in mixes]
    if format == "WAV" and sum(soundfile.info(path).duration for path in paths) > _WAV_HOURS * 3600:
        raise NextleafError(f"A WAV file holds {_WAV_HOURS} hours at most. Export FLAC, or fewer episodes.")

    def blocks() -> Iterator[Floats]:
        yield np.zeros((int(_HEAD * MIX_RATE), 2), np.float32)
        for path in paths:
            yield from soundfile.blocks(path, BLOCK, dtype="float32")
            yield np.zeros((int(_BETWEEN * MIX_RATE), 2), np.float32)

    tags = {
        "album": book.story.title,
        "comment": " ".join(publication.credits()),
    }
    master(blocks, file, format, tags=tags | {"title": publication.title})
