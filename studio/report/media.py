"""Pictures and sound, made small enough to go inside a page."""

import io
from pathlib import Path
from typing import NamedTuple

import soundfile
import soxr
from PIL import Image, ImageOps

from studio.publish.books.markup import inline
from studio.report.values import Panel

_PIXELS, _QUALITY = 768, 78
_RATE, SECONDS = 24_000, 180


class Embedded(NamedTuple):
    picture: str | None
    sound: str | None
    notes: list[str]


def embedded(panel: Panel) -> Embedded:
    """A file that is gone or damaged costs the report only itself."""
    picture, sound, notes = None, None, []
    try:
        picture = panel.picture and inline("image/webp", _webp(panel.picture))
    except (OSError, Image.DecompressionBombError):
        notes.append("The picture’s file is missing or damaged.")
    try:
        if panel.sound:
            mp3, is_cut = _mp3(panel.sound)
            sound = inline("audio/mpeg", mp3)
            notes += [f"Only the first {SECONDS // 60} minutes of the sound are here."] * is_cut
    except (OSError, soundfile.SoundFileError):
        notes.append("The sound’s file is missing or damaged.")
    return Embedded(picture or None, sound, notes)


def _opened(source: Path | bytes) -> Path | io.BytesIO:
    return io.BytesIO(source) if isinstance(source, bytes) else source


def _webp(source: Path | bytes) -> bytes:
    """Only its pixels: a file's own notes can hold a prompt or a path."""
    buffer = io.BytesIO()
    with Image.open(_opened(source)) as stored:
        image = ImageOps.exif_transpose(stored).convert("RGBA")
    image.thumbnail((_PIXELS, _PIXELS))
    paper = Image.new("RGB", image.size, "white")
    paper.paste(image, mask=image)
    paper.save(buffer, "WEBP", quality=_QUALITY)
    return buffer.getvalue()


def _mp3(source: Path | bytes) -> tuple[bytes, bool]:
    """In mono, at about 50 kbit/s. With it, whether it was cut short."""
    buffer = io.BytesIO()
    with soundfile.SoundFile(_opened(source)) as file:
        samples = file.read(SECONDS * file.samplerate, "float32", always_2d=True).mean(axis=1)
        is_cut, rate = file.frames > len(samples), file.samplerate
    samples = soxr.resample(samples, rate, _RATE)
    soundfile.write(buffer, samples, _RATE, format="MP3", bitrate_mode="CONSTANT", compression_level=0.7)
    return buffer.getvalue(), is_cut
