"""GGUF writers in llama.cpp, through the prebuilt xllamacpp wheel."""

import secrets
from collections.abc import Callable
from pathlib import Path
from typing import Any

import xllamacpp

from pipelines.models.backends.chat import COUNTING, ChatStream, chat_request
from pipelines.models.contracts import Question, Reply, Unavailable, Writer
from pipelines.models.lora import misfit
from pipelines.models.spec import ModelSpec
from story.errors import NextleafError


class LlamaCppWriter(Writer):
    """The entry's first file is the model. The second, for one that sees, is its projector."""

    def __init__(self, spec: ModelSpec, folder: Path, device: str) -> None:
        self._spec = spec
        files = [next(folder.glob(pattern), None) for pattern in spec.files[: 2 if spec.sees else 1]]
        if not all(files):
            raise Unavailable(f"its entry’s files ({', '.join(spec.files)}) are not all in {folder}")
        params = xllamacpp.CommonParams()
        params.model.path = str(files[0])
        if spec.sees:
            params.mmproj.path = str(files[1])
        params.n_ctx = spec.settings.get("context", 8192)
        params.n_parallel = 1
        if threads := spec.settings.get("threads"):
            params.cpuparams.n_threads = params.cpuparams_batch.n_threads = threads
        # By default llama.cpp keeps up to 8 GB of old prompts, outside our budget.
        params.cache_ram_mib = 0
        # The binding always opens a loopback port. A key that nobody holds keeps it shut.
        params.api_keys = [secrets.token_urlsafe()]
        if spec.lora:
            params.lora_adapters = [xllamacpp.CommonAdapterLoraInfo(spec.lora)]
        try:
            self._server = xllamacpp.Server(params)
        except RuntimeError:
            if not spec.lora:
                raise
            # It gives one error for any failure.
            why = "llama.cpp refused the two together, and the library’s models.log says why"
            raise misfit(spec, why) from None
        # A stop that comes before the server's loop has begun is lost, and waits for ever. A reply shows that it has.
        self._server.handle_completions({"prompt": "A", "n_predict": 1})

    def answer(self, question: Question, on_text: Callable[[str], None]) -> Reply:
        stream = ChatStream(on_text)
        raised: list[Exception] = []

        def receive(chunk: dict[str, Any]) -> bool:
            # An exception cannot cross the native stack: stop the stream, and raise it afterwards.
            try:
                stream.add(chunk)
            except Exception as error:
                raised.append(error)
            return bool(raised)

        request = chat_request(self._spec, question) | COUNTING
        request["chat_template_kwargs"] = self._spec.settings.get("template", {})
        self._server.handle_chat_completions(request, receive)
        if raised and isinstance(raised[0], NextleafError):
            raise NextleafError(f"{self._spec.name} could not answer: {raised[0]}.")
        if raised:
            raise raised[0]
        return stream.reply
