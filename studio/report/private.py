"""Keeps the author's keys, servers and folders out of a file that is meant to be shared."""

import os
import re
from pathlib import Path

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


def without_secrets(text: str) -> str:
    """For a page's own words, where what only looks like a path or an address must stay."""
    for name, value in os.environ.items():
        if len(value) >= _SHORTEST_SECRET and value in text and _SECRET_NAME.search(name):
            text = text.replace(value, "[key]")
    return text


def shareable(text: str) -> str:
    text = _KEY.sub("[key]", without_secrets(text))
    if "/" not in text and "\\" not in text:
        return text
    if len((home := Path.home()).parts) > 2:
        text = re.sub(rf"{re.escape(str(home))}(?![\w-])[/\\]?", "~/", text)
    return _PATH.sub("[path]", _ADDRESS.sub("[address]", text))
