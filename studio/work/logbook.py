"""Writes one step's model calls to the library, as the model process tells of them."""

import os
import time
from types import TracebackType
from typing import Self

from pipelines.models.calls import Call, ended_by, total
from pipelines.models.contracts import Message
from pipelines.models.spec import Lineup
from story.value import new_id
from studio.library.calls import Calls

# Of a judge's or a voice's prompt, and of its reply. A judge of continuity reads whole pages many times over.
_GATHERED_CHARACTERS = 3000
# More than any reply that is asked for; a server that runs on must not fill the library.
_REPLY_CHARACTERS = 50_000
# A shorter one is a stand-in such as `none`, and taking that out of a story would spoil it.
_LEAST_KEY = 8


class Logbook:
    def __init__(self, calls: Calls, lineup: Lineup, story: str | None, page: str | None, task: str) -> None:
        self._calls, self._story, self._page = calls, story, page
        self._task, self._step = task.strip("_"), new_id()
        self._open: Call | None = None
        self._gathered: dict[tuple[str, str], list[Call]] = {}
        keys = (os.environ.get(str(spec.settings.get("key_env")), "") for spec in lineup.models.values())
        self._keys = {key.strip() for key in keys if len(key.strip()) >= _LEAST_KEY}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _: object, error: BaseException | None, __: TracebackType | None) -> None:
        if error and (call := self._open):
            self.hear(call.but(seconds=time.time() - call.at, **ended_by(error)))
        for calls in self._gathered.values():
            self._write(_as_one(calls))

    def hear(self, call: Call) -> None:
        self._open = call if call.outcome == "open" else None
        if self._open:
            return
        if call.role == "writer":
            self._write(call)
        else:
            self._gathered.setdefault((call.model, call.role), []).append(call)

    def _write(self, call: Call) -> None:
        if self._story:
            call = call.but(
                task=call.task or self._task,
                step=self._step,
                prompt=[message.but(text=self._safe(message.text)) for message in call.prompt],
                reply=_clipped(self._safe(call.reply), _REPLY_CHARACTERS),
                fault=call.fault and self._safe(call.fault),
            )
            self._calls.add(self._story, self._page, call)

    def _safe(self, text: str) -> str:
        for key in self._keys:
            text = text.replace(key, "[key]")
        # A server can send half of a character.
        return text.encode(errors="replace").decode()


def _as_one(calls: list[Call]) -> Call:
    def listed(texts: list[str]) -> str:
        numbered = (f"{number}. {text}" for number, text in enumerate(texts, 1))
        return _clipped("\n".join(numbered) if len(texts) > 1 else texts[0], _GATHERED_CHARACTERS)

    return calls[-1].but(
        at=calls[0].at,
        seconds=sum(call.seconds for call in calls),
        count=len(calls),
        prompt_tokens=total([call.prompt_tokens for call in calls]),
        reply_tokens=total([call.reply_tokens for call in calls]),
        prompt=[Message(role="user", text=listed([call.prompt[0].text for call in calls]))],
        reply=listed([call.reply for call in calls]),
    )


def _clipped(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[:most]}… [{len(text) - most:,} more characters]"
