"""Episodes as one mastered sound file."""

from typing import IO

import soundfile

from pipelines.sound.audio import MIX_RATE
from story.errors import NextleafError
from studio.publish.programme import Programme
from studio.publish.publication import Publication

# A WAV file holds 4 GB.
_WAV_HOURS = 6


def write_audio(publication: Publication, file: IO[bytes]) -> None:
    programme, format = Programme(publication), publication.format.name.upper()
    if format == "WAV" and programme.seconds > _WAV_HOURS * 3600:
        raise NextleafError(f"A WAV file holds {_WAV_HOURS} hours at most. Export FLAC, or fewer episodes.")
    options = {"bitrate_mode": "CONSTANT", "compression_level": 0.55} if format == "MP3" else {}
    with soundfile.SoundFile(file, "w", MIX_RATE, 2, format=format, **options) as out:
        out.title, out.album = publication.title, publication.book.story.title
        out.comment = " ".join(programme.credits())
        for block in programme.mastered():
            out.write(block)
