"""An OpenAI-compatible server as the writer."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import httpx

from pipelines.models.backends.chat import COUNTING, ChatStream, chat_request
from pipelines.models.backends.connection import MOST_TEXT_BYTES, Connection, body
from pipelines.models.contracts import Question, Reply, Writer
from pipelines.models.spec import ModelSpec

# How llama.cpp and vLLM, then Ollama, are told not to think. A strict server rejects one or both.
_NO_THINKING: tuple[dict[str, Any], ...] = (
    {"chat_template_kwargs": {"enable_thinking": False}, "reasoning_effort": "none"},
    {"chat_template_kwargs": {"enable_thinking": False}},
    {},
)


class ServerWriter(Writer):
    title = "The writer’s server"

    def __init__(self, spec: ModelSpec, folder: Path, device: str) -> None:
        self._spec = spec
        # A server may reject being asked to count, too, and that is the first thing to do without.
        self._extras = [{**extras, **counting} for extras in _NO_THINKING for counting in (COUNTING, {})]
        self._server = Connection(spec, self.title, "NEXTLEAF_SERVER_MODEL")

    def answer(self, question: Question, on_text: Callable[[str], None]) -> Reply:
        request = chat_request(self._spec, question)
        reply, accepted = self._server.post(
            "chat/completions",
            [{**request, **extras} for extras in self._extras],
            lambda response: self._receive(response, on_text),
        )
        self._extras = [self._extras[accepted]]
        return reply

    def _receive(self, response: httpx.Response, on_text: Callable[[str], None]) -> Reply:
        stream = ChatStream(on_text)
        try:
            if "json" in response.headers.get("content-type", ""):
                stream.add(json.loads(body(response, MOST_TEXT_BYTES)))
                return stream.reply
            for line in response.iter_lines():
                if response.num_bytes_downloaded > MOST_TEXT_BYTES:
                    return Reply("", finished=False)
                if line.startswith("data:") and (data := line[5:].strip()) != "[DONE]":
                    stream.add(json.loads(data))
        except (ValueError, TypeError, AttributeError):
            return Reply("", finished=False)
        return stream.reply
