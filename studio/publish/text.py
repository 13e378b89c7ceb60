"""Text as any format can hold it."""

import re

# Control characters and non-characters, which no font draws and XML cannot hold.
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufdd0-\ufdef\ufffe\uffff]")
_ROW_END = re.compile("\r\n|[\r\x0b\x0c\x85\u2028\u2029]")


def printable(text: str) -> str:
    return _UNPRINTABLE.sub("", _ROW_END.sub("\n", text))


def one_row(text: str) -> str:
    return " ".join(printable(text).split())
