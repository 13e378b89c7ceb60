"""Learns each speaker's favourite words from the quotations that name them."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable

# A speaker is taken to talk like everyone until about this many of their words have been heard.
_HEARD = 1000


class Habits:
    def __init__(self, speeches: Iterable[tuple[str, set[str]]]) -> None:
        """Each with its speaker, or "" if no tag names one."""
        self._everyone: Counter[str] = Counter()
        self._own: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for who, words in speeches:
            self._everyone.update(words)
            self._own[who].update(words)
        self._total = self._everyone.total()
        self._totals = {who: words.total() for who, words in self._own.items()}

    def likeness(self, who: str, words: set[str]) -> float:
        """Above 0 if the words are more theirs than anyone's."""
        if who not in self._totals:
            return 0
        own, heard = self._own[who], self._totals[who] + _HEARD
        shared = [word for word in words if self._everyone[word] > 2]
        odds = ((own[word] * self._total / self._everyone[word] + _HEARD) / heard for word in shared)
        return math.fsum(map(math.log, odds)) / math.sqrt(len(shared) + 4)
