"""Finds the pictures and the sound in a chat reply, whole or streamed, wherever its server puts them."""

import base64
import json
from dataclasses import dataclass, field
from typing import Any

from pipelines.models.backends.chat import raise_if_error


@dataclass
class MediaReply:
    text: str = ""
    # The server's own account of what the sound says.
    transcript: str = ""
    # Addresses, which are mostly `data:` ones.
    pictures: list[str] = field(default_factory=list)
    # As they came: parts of one file, or a file each.
    sounds: list[bytes] = field(default_factory=list)
    usage: dict[str, Any] = field(default_factory=dict)
    whole: bool = True
    # Base64 comes in fours, and a piece may end among them.
    _undecoded: str = ""

    @classmethod
    def read(cls, data: bytes) -> "MediaReply":
        """Raises ValueError, TypeError or AttributeError for what is no chat reply."""
        reply, streamed = cls(), not data.lstrip().startswith(b"{")
        events = [line[5:].strip() for line in data.splitlines() if line.startswith(b"data:")]
        chunks = [
            json.loads(each) for each in (events if streamed and events else [data]) if each != b"[DONE]"
        ]
        endings = {ending for chunk in chunks for ending in reply._add(chunk)}
        ended = not streamed or "stop" in endings or b"[DONE]" in events
        reply.whole = ended and not endings & {"length", "content_filter", "error"}
        return reply

    def _add(self, chunk: dict[str, Any]) -> list[str | None]:
        raise_if_error(chunk)
        if isinstance(usage := chunk.get("usage"), dict):
            self.usage = usage
        # vLLM-Omni may give each modality a choice of its own.
        choices = chunk.get("choices") or []
        for choice in choices:
            message = choice.get("delta") or choice.get("message") or {}
            content, audio = message.get("content") or "", message.get("audio") or {}
            if chunk.get("modality") == "audio":
                self._add_sound(content)
                content = ""
            parts = content if isinstance(content, list) else [{"text": content}]
            for part in (*parts, *(message.get("images") or ())):
                self.text += part.get("text") or ""
                if address := (part.get("image_url") or {}).get("url"):
                    self.pictures.append(str(address))
            self.text += message.get("refusal") or ""
            self.transcript += audio.get("transcript") or ""
            self._add_sound(audio.get("data") or "")
        return [choice.get("finish_reason") for choice in choices]

    def _add_sound(self, encoded: str) -> None:
        encoded = self._undecoded + encoded
        even = len(encoded) - len(encoded) % 4
        self._undecoded = encoded[even:]
        if even:
            self.sounds.append(base64.b64decode(encoded[:even], validate=True))
