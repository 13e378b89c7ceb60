"""A model on a chat server that draws or speaks in its own replies, as well as writing in them."""

import base64
import io
import re
import unicodedata
import warnings
from collections.abc import Callable
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from pipelines.bundled import asset
from pipelines.languages import language_name
from pipelines.models.backends.chat import COUNTING, picture_part, tokens_in
from pipelines.models.backends.connection import body
from pipelines.models.backends.media_reply import MediaReply
from pipelines.models.backends.server import ServerWriter
from pipelines.models.calls import total
from pipelines.models.contracts import Counting, Illustrator, PictureRequest, Saying, Sound, Speaker
from pipelines.models.spec import ModelSpec
from pipelines.pictures.canvas import opened
from pipelines.pictures.plates import MOST_IMAGES, pictured, plates
from pipelines.pictures.prompt import Encoder, Plate, composed
from pipelines.sound.audio import SPEECH_RATE, read_sound
from pipelines.sound.spoken import spoken
from pipelines.writing.prompts import fill
from story.errors import NextleafError
from story.limits import retry_seed
from story.page import Line

# Far more than any picture or line.
_MOST_BYTES = 60_000_000
_MOST_PIXELS = 20_000_000
_MOST_SECONDS = 300
_PROMPT_CHARACTERS = 8000
# The longest side of a picture that it is shown.
_SIDE = 1024
# `pcm16` is bare samples: mono, little-endian, at this rate.
_PCM_RATE = 24_000
_READINGS = 3


class OmniServer(ServerWriter, Illustrator, Speaker, Counting):  # type: ignore[misc]
    """A picture and a line are each a reply of their own, so that either can be redone alone."""

    title = "The server"

    def __init__(self, spec: ModelSpec, folder: Path, device: str) -> None:
        super().__init__(spec, folder, device)
        # Unless it is told not to, vLLM-Omni speaks every answer too.
        self._extras = [{**extras, "modalities": ["text"]} for extras in self._extras]
        self._usages: list[dict[str, Any]] = []

    def prompt_for(self, request: PictureRequest) -> str:
        return composed(request, Encoder(self._spec.name, len, _PROMPT_CHARACTERS), self._plates(request))

    def draw(self, request: PictureRequest, seed: int, on_step: Callable[[int, int], None]) -> Image.Image:
        self._begin()
        shown = [opened(request.alteration.picture)] if request.alteration else []
        shown += [pictured(plate, 2 * _SIDE**2) for plate in self._plates(request)]
        prompt = fill(asset("prompts/omni.yaml")["draw"], prompt=self.prompt_for(request))
        reply = self._ask(
            [{"type": "text", "text": prompt}, *(picture_part(each, _SIDE) for each in shown)],
            {"modalities": ["image", "text"], "seed": seed, **self._spec.settings.get("picture", {})},
        )
        if not reply.pictures:
            raise self._without("picture", "draws", reply)
        # A model that thinks in pictures gives its drafts first.
        return self._picture(reply.pictures[-1])

    def say(self, saying: Saying) -> Sound:
        self._begin()
        direction = self._spec.direction(saying.emotion) if "emotion" in self._spec.controls else ""
        prompt = fill(
            asset("prompts/omni.yaml")["say"],
            text=saying.text,
            language=language_name(saying.language),
            direction=direction,
        )
        fields = self._speech_fields(saying.voice)
        for attempt in range(_READINGS):
            reply = self._ask(prompt, {"seed": retry_seed(saying.seed, attempt), **fields})
            if not reply.sounds:
                raise self._without("speech", "speaks", reply)
            # With no account of what was said, only the voice meter can tell.
            if not (said := reply.transcript or reply.text).strip() or _same_words(said, saying):
                return self._sound(reply.sounds, fields)
        raise self._server.failure(
            f"was asked {_READINGS} times to read “{saying.text[:80]}”, and said other words: "
            f"“{self._server.without_key(said)[:120]}”. Redo the line, or give it another voice"
        )

    def _plates(self, request: PictureRequest) -> list[Plate]:
        if "references" not in self._spec.controls:
            return []
        return plates(request, self._spec.settings.get("images", MOST_IMAGES))

    def _speech_fields(self, voice: str) -> dict[str, Any]:
        own = self._spec.settings.get("speech", {})
        audio = {"voice": voice, "format": "pcm16" if own.get("stream") else "wav", **own.get("audio", {})}
        named = {field: voice} if (field := self._spec.settings.get("voice_field")) else {}
        return {"modalities": ["text", "audio"], **own, "audio": audio, **named}

    def _begin(self) -> None:
        self._usages, self.prompt_tokens, self.reply_tokens = [], None, None

    def _ask(self, content: object, fields: dict[str, Any]) -> MediaReply:
        request = {"messages": [{"role": "user", "content": content}], **fields}
        reply, _ = self._server.post(
            "chat/completions",
            [{**request, **COUNTING}, request] if request.get("stream") else [request],
            lambda response: _read(body(response, _MOST_BYTES)),
        )
        if isinstance(reply, str):
            raise self._server.failure(reply)
        self._usages.append(reply.usage)
        self.prompt_tokens, self.reply_tokens = map(total, zip(*map(tokens_in, self._usages), strict=True))
        if not reply.whole:
            raise self._server.failure("cut its reply short, or filtered it. Try again")
        return reply

    def _without(self, modality: str, does: str, reply: MediaReply) -> NextleafError:
        said = f", only the words “{self._server.without_key(reply.text)[:160]}”" * bool(reply.text.strip())
        return self._server.failure(f"sent no {modality}{said}. Try again, or check that its model {does}")

    def _picture(self, address: str) -> Image.Image:
        try:
            if address.startswith("data:"):
                data = base64.b64decode(address.partition(",")[2])
            else:
                data = self._server.download(address, _MOST_BYTES)
            with warnings.catch_warnings(action="ignore"):
                width, height = Image.open(io.BytesIO(data), formats=["PNG", "JPEG", "WEBP"]).size
            if len(data) <= _MOST_BYTES and width * height <= _MOST_PIXELS:
                return opened(data)
        except Image.DecompressionBombError:
            pass
        except (OSError, ValueError, SyntaxError):
            raise self._server.failure("sent a picture that is no PNG, JPEG or WebP. Try again") from None
        raise self._server.failure("sent far too large a picture. Ask for a smaller in its settings.picture")

    def _sound(self, pieces: list[bytes], fields: dict[str, Any]) -> Sound:
        data, asked = b"".join(pieces), fields["audio"]["format"]
        # Alibaba streams bare samples, though it is asked for WAV.
        if not data.startswith(b"RIFF") and (asked == "pcm16" or (asked == "wav" and fields.get("stream"))):
            sound = Sound(np.frombuffer(data, "<i2", len(data) // 2) / np.float32(2**15), _PCM_RATE)
        else:
            # vLLM-Omni streams a whole file at a time.
            files = pieces if all(piece.startswith(b"RIFF") for piece in pieces) else [data]
            sounds: list[Sound] = []
            try:
                for file in files:
                    left = _MOST_SECONDS - sum(each.seconds for each in sounds)
                    sounds += [read_sound(file, "The reply", SPEECH_RATE, left)] if left >= 0 else []
            except NextleafError:
                raise self._server.failure("sent sound that cannot be read. Try again") from None
            sound = Sound.joined(sounds, SPEECH_RATE)
        if sound.seconds > _MOST_SECONDS:
            raise self._server.failure("sent far more sound than one line holds. Redo the line")
        return sound


def _read(data: bytes) -> MediaReply | str:
    """The reply, or else what is wrong with it."""
    if len(data) > _MOST_BYTES:
        return "sent far more than one picture or line holds. Try again"
    try:
        return MediaReply.read(data)
    except (ValueError, TypeError, AttributeError, RecursionError):
        return "sent something that is not a chat reply. Check its address"


def _same_words(said: str, saying: Saying) -> bool:
    """However they are punctuated, and with numbers in figures or in words."""

    def letters(text: str) -> str:
        plain = unicodedata.normalize("NFKC", text).casefold()
        return "".join(each for each in plain if unicodedata.category(each)[0] in "LMN")

    def aloud(text: str) -> str:
        return letters(spoken(Line(text=text), saying.language))

    if letters(said) == letters(saying.text):
        return True
    if len(said) > 4 * len(saying.text) + 40:
        return False
    heard, meant = aloud(said), aloud(saying.text)
    # In a language whose numbers we cannot spell, any words may stand for a figure.
    return fnmatchcase(heard, meant if re.search(r"\d", heard) else re.sub(r"\d+", "?*", meant))
