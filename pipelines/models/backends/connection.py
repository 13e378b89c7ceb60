"""The way to an OpenAI-compatible server that the author names."""

import json
import logging
import os
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import httpx

from pipelines.models.contracts import Unavailable
from pipelines.models.spec import ModelSpec
from story.errors import NextleafError, Outage

T = TypeVar("T")
# Far more than any text of ours; a server that never stops must not fill the memory.
MOST_TEXT_BYTES = 8_000_000
log = logging.getLogger(__name__)


class Connection:
    def __init__(self, spec: ModelSpec, title: str, model_variable: str) -> None:
        url = httpx.URL(spec.settings["url"])
        self._url = url.copy_with(path="/v1") if url.path == "/" else url
        self._title = title
        self._key_name = spec.settings.get("key_env", "")
        self._key = os.environ.get(self._key_name, "").strip()
        if not (self._key.isascii() and self._key.isprintable()):
            raise Unavailable(f"the key in {self._key_name} holds characters that no key has")
        self._client = httpx.Client(
            base_url=self._url,
            headers={"Authorization": f"Bearer {self._key}"} if self._key else {},
            timeout=httpx.Timeout(spec.settings.get("timeout", 300), connect=5),
            # llama.cpp drops a kept-alive connection after a stream, just as the next request is sent.
            limits=httpx.Limits(max_keepalive_connections=0),
            # The key must not follow a redirect, nor pass through a proxy in the clear.
            follow_redirects=False,
            trust_env=url.scheme == "https",
        )
        self.offered = offered = self._models()
        if not spec.settings.get("model") and len(offered) > 1:
            raise Unavailable(
                f"the server has several models ({', '.join(offered[:8])}); "
                f"name one in {model_variable} or the entry’s settings.model"
            )
        self._model = spec.settings.get("model") or next(iter(offered), "default")

    def _models(self) -> list[str]:
        try:
            with self._client.stream("GET", "models", timeout=10) as response:
                return [str(model["id"]) for model in json.loads(body(response, MOST_TEXT_BYTES))["data"]]
        except httpx.TransportError:
            raise Unavailable(f"the server at {self._url} is not answering; start it and try again") from None
        except (httpx.DecodingError, ValueError, KeyError, TypeError):
            return []

    def post(
        self, path: str, requests: Sequence[dict[str, Any]], receive: Callable[[httpx.Response], T]
    ) -> tuple[T, int]:
        """The reply to the first request that the server does not call malformed, and which that was."""
        down = False
        try:
            for index, request in enumerate(requests):
                with self._client.stream("POST", path, json={**request, "model": self._model}) as response:
                    if response.is_success:
                        return receive(response), index
                    fault = self._refusal(response)
                if response.status_code not in (400, 422):
                    down = True
                    break
        except httpx.RequestError as error:
            down = True
            log.warning("The server failed: %s", self.without_key(repr(error)))
            slow = isinstance(error, httpx.ReadTimeout)
            fault = (
                "took too long. Raise its entry’s settings.timeout"
                if slow
                else "is not answering. Start it and try again"
            )
        except NextleafError as error:
            fault = f"reported an error: {self.without_key(str(error))}"
        raise Outage(str(self.failure(fault))) if down else self.failure(fault)

    def download(self, address: str, most: int) -> bytes:
        """A file that a reply names. Only this server is asked."""
        try:
            url = self._url.join(address)
            if (url.scheme, url.netloc) != (self._url.scheme, self._url.netloc):
                raise self.failure(
                    "gave the address of a file elsewhere, and Nextleaf asks no other server. "
                    "Have it send the file within its reply"
                )
            with self._client.stream("GET", self._url.copy_with(raw_path=url.raw_path)) as response:
                if not response.is_success:
                    raise self.failure(self._refusal(response))
                return body(response, most)
        except (httpx.InvalidURL, UnicodeError):
            raise self.failure("named a file by something that is no address. Try again") from None
        except httpx.RequestError:
            raise Outage(str(self.failure("did not send the file that it named. Try again"))) from None

    def failure(self, fault: str) -> NextleafError:
        return NextleafError(f"{self._title} at {self._url} {fault}.")

    def _refusal(self, response: httpx.Response) -> str:
        if response.status_code in (401, 403):
            where = self._key_name or "the variable that the entry’s settings.key_env names"
            return f"refused the key (HTTP {response.status_code}). Put the right one in {where}"
        if response.is_redirect:
            return "redirects elsewhere, and Nextleaf does not follow. Name the final address"
        said = body(response, MOST_TEXT_BYTES).decode(errors="replace")
        return f"answered HTTP {response.status_code}: {self.without_key(said)}"

    def without_key(self, text: str) -> str:
        return " ".join((text.replace(self._key, "[key]") if self._key else text).split())[:300]


def body(response: httpx.Response, most: int) -> bytes:
    """It stops reading just after `most` bytes."""
    data = bytearray()
    for piece in response.iter_bytes():
        data += piece
        if len(data) > most:
            break
    return bytes(data)
