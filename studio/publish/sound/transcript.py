"""A WebVTT transcript, timed to the sound files."""

import html
from collections.abc import Iterable
from itertools import islice
from typing import IO

from studio.publish.publication import Preview, Publication
from studio.publish.sound.audio import first_mix
from studio.publish.sound.captions import Caption, captions
from studio.publish.sound.programme import Programme
from studio.publish.text import one_row

_PREVIEWED = 12


def write_vtt(publication: Publication, file: IO[bytes]) -> None:
    file.write(transcript(Programme(publication)))


def transcript(programme: Programme) -> bytes:
    notes = "\n".join(one_row(row).replace("-->", "→") for row in programme.credits())
    return f"WEBVTT\n\nNOTE\n{notes}\n\n{_cues(captions(programme))}".encode()


def preview(publication: Publication) -> Preview:
    sheets = publication.sheets[:3]
    cues = _cues(islice(captions(Programme(publication, sheets, bookends=(), complete=False)), _PREVIEWED))
    return Preview(
        text=f"WEBVTT\n\n{cues}"
        if cues
        else "The captions are timed from the voices, which are not made yet.",
        audio=first_mix(publication),
    )


def _cues(captions: Iterable[Caption]) -> str:
    return "\n".join(map(_cue, captions))


def _cue(caption: Caption) -> str:
    words = "\n".join(map(_escaped, caption.rows))
    rows = (_escaped(caption.sound), words and f"<v {_escaped(one_row(caption.speaker))}>{words}")
    return "\n".join([f"{_stamp(caption.start)} --> {_stamp(caption.end)}", *filter(None, rows), ""])


def _escaped(text: str) -> str:
    return html.escape(text, quote=False)


def _stamp(seconds: float) -> str:
    whole, milliseconds = divmod(round(seconds * 1000), 1000)
    return f"{whole // 3600:02}:{whole // 60 % 60:02}:{whole % 60:02}.{milliseconds:03}"
