"""Keeps the author's keys, servers and folders out of a file that is meant to be shared."""

import os
import re
from pathlib import Path

from studio.publish.text import printable

_SECRET_NAME = re.compile("KEY|TOKEN|SECRET|PASSWORD", re.IGNORECASE)
_SHORTEST_SECRET = 8
_KEY = re.compile(r"(?<=Bearer )[\w.~+/=-]{8,}|\b(?:sk-|hf_)[\w*-]{12,}")
_END = r"""(?<![.,;:!?)\]])"""
# The hub's pages are public, and a failure may name the one where a licence is accepted.
_ADDRESS = re.compile(
    r"""\b(?!https://huggingface\.co/[\w./-]*(?![^\s"'“”‘’<>),;]))[a-z]{2,8}://[^\s"'“”‘’<>]+""" + _END,
    re.IGNORECASE,
)
_WORD = r"""[^\s/\\"'“”‘’<>|]+"""
# A folder's name may have spaces, as in /Users/Ann Lee/My Models/x.
_FOLDER = rf"(?:(?:[\w&()+-]+|[A-Z]\.) ){{0,3}}(?!~/|[A-Za-z]:){_WORD}[/\\]+"
_PATH = re.compile(
    rf"(?<![\w/\\.…<)\]])(?:(?:~/|[A-Za-z]:[/\\]+|\\\\+)(?:{_FOLDER})*|/{_WORD}/(?:{_FOLDER})*)(?:{_WORD}{_END})?"
)


class Scrubber:
    def __init__(self) -> None:
        named = (value.strip() for name, value in os.environ.items() if _SECRET_NAME.search(name))
        self._keys = [value for value in named if len(value) >= _SHORTEST_SECRET]
        home = Path.home()
        # It is known exactly, however odd its name.
        self._home = re.compile(rf"{re.escape(str(home))}(?![\w-])[/\\]?") if len(home.parts) > 2 else None

    def words(self, text: str) -> str:
        """For a page's own, where what only looks like a path or an address must stay."""
        for key in self._keys:
            text = text.replace(key, "[key]")
        return printable(text)

    def __call__(self, text: str) -> str:
        text = _KEY.sub("[key]", self.words(text))
        text = self._home.sub("~/", text) if self._home else text
        return _PATH.sub("[path]", _ADDRESS.sub("[address]", text))
