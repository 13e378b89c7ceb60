"""Passages: a page's sentences, as they are set beside those of other pages."""

from story.value import Value


class Passage(Value):
    line: str
    quote: str
