"""Follows who is about as a text goes on, and so whom each pronoun and noun most likely means."""

import math
from collections.abc import Sequence
from itertools import islice

from pipelines.reading.clauses import Mention
from pipelines.reading.conversation import Turn
from pipelines.reading.roll import Roll, is_vague

_MENTIONED, _ACTIVE = 6, 4
# In words. Whoever has not been mentioned for so long has left, and their presence fades at this pace.
_FORGOTTEN, _FADING = 1500, 500


class Stage:
    def __init__(self, roll: Roll, told: Sequence[tuple[int, Mention]], present: Sequence[str]) -> None:
        self._roll, self._told, self._read = roll, told, 0
        # Where each was last mentioned, was last a subject and last spoke. The latest is last.
        self._seen = dict.fromkeys(reversed(present), 0)
        self._acted = dict(self._seen)
        self._spoke: dict[str, int] = {}
        self._brought_in: dict[str, int] = {}
        # How much each has been mentioned lately, and as of where.
        self._presence = dict.fromkeys(present, (1.0, 0))

    def recent(self, place: int) -> dict[str, dict[str, int]]:
        """Those who are about, with how many words ago each was seen, acted and spoke."""
        past = {"seen": self._seen, "acted": self._acted, "spoke": self._spoke}
        return {
            who: {what: place - places[who] for what, places in past.items() if who in places}
            for who in (*islice(reversed(self._seen), _MENTIONED), *islice(reversed(self._spoke), _ACTIVE))
        }

    def presence(self, who: str, place: int) -> float:
        amount, then = self._presence.get(who, (0, place))
        return amount * math.exp(min(0, then - place) / _FADING)

    def is_new(self, noun: str, place: int) -> bool:
        """Whether "a man" has lately come in, for "the man" to mean."""
        return place - self._brought_in.get(noun.split()[-1], -_FORGOTTEN) < _FORGOTTEN

    def read_to(self, mark: int, answering: tuple[Mention, str] | None = None) -> None:
        """`answering` is a tag and the last speaker, whom it seldom means."""
        for place, mention in self._told[self._read : mark]:
            besides = answering[1] if answering and answering[0] is mention else ""
            if (who := self._meaning(mention, place, besides)) in self._roll:
                mention.meant, subject = who, mention.role == "subject"
                self._presence[who] = (self.presence(who, place) + (1 if subject else 0.4), place)
                _touch(self._seen, who, place)
                if subject:
                    _touch(self._acted, who, place)
        self._read = max(self._read, mark)

    def hear(self, turn: Turn) -> None:
        for who in (mention.who for mention in turn.called if mention.how == "name"):
            _touch(self._seen, who, turn.place)
            _touch(self._acted, who, turn.place)
        if (tag := turn.clues.get("tag")) and tag.meant:
            _touch(self._spoke, tag.meant, turn.place)

    def _meaning(self, mention: Mention, place: int, besides: str) -> str:
        roll = self._roll
        if mention.how == "name":
            return mention.who
        about = [
            *islice(reversed(self._acted.items()), _ACTIVE),
            *islice(reversed(self._seen.items()), _MENTIONED),
        ]
        near = [who for who, then in about if place - then < _FORGOTTEN and not roll.clashes(mention, who)]
        near.sort(key=lambda who: (who == besides, roll.sex(who) == "unknown" != mention.sex))
        if mention.how == "pronoun":
            # An object is someone else than its subject.
            others = (who for who in near if mention.role != "object" or who != about[0][0])
            return next(others, "") if mention.sex != "unknown" else ""
        if mention.new:
            self._brought_in[mention.who.split()[-1]] = place
            return roll.called(mention)
        alike = [who for who in near if roll.is_a(mention, who) or who == roll.called(mention)]
        if is_vague(mention.who) and not self.is_new(mention.who, place):
            fitting = [who for who in near if not roll.age_differs(mention, who)]
            named = [
                who
                for who in fitting
                if who not in roll.unnamed
                and roll.sex(who) == mention.sex
                and place - self._seen[who] < _FADING
            ]
            alike = [*named, *alike, *fitting]
        return next(iter(alike), roll.called(mention))


def _touch(places: dict[str, int], who: str, place: int) -> None:
    places.pop(who, None)
    places[who] = place
