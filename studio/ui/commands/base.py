"""The list of commands. Each one's arguments are checked against its types."""

from collections.abc import Callable
from typing import Any

from pydantic import validate_call

from studio.api import Studio

COMMANDS: dict[str, Callable[..., Any]] = {}


def command(method: Callable[..., Any]) -> Callable[..., Any]:
    COMMANDS[method.__name__] = validate_call(method)
    return method


class CommandSet:
    def __init__(self, studio: Studio, shared: bool = False) -> None:
        """A studio is `shared` if other machines can reach it, so that whoever asks may not own this one."""
        self._studio, self._shared = studio, shared
