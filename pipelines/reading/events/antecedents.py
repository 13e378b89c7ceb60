"""Follows the things that a page speaks of, to tell what "it", "them" and "two more" stand for."""

from pipelines.reading.events.parts import Clause, Noun


class Antecedents:
    def __init__(self) -> None:
        self.several: Noun | None = None
        self.thing: Noun | None = None
        self._counted: Noun | None = None
        # How many sentences ago each was last meant.
        self._age = self._several_age = 0

    def next_sentence(self) -> None:
        self._age += 1
        if self._age > 1:
            self.thing = None
        self._several_age += 1
        if self._several_age > 1 and self.several and not self.several.who:
            self.several = None

    def read(self, noun: Noun, clause: Clause) -> None:
        """Take in a noun that is nobody, and fill in what it stands for."""
        handled = noun is (clause.subject or noun) or noun in clause.objects
        if noun.head.word == "it":
            noun.antecedent, self._age = self.thing, 0
        elif noun.head.word == "them":
            noun.antecedent, self._several_age = self.several, 0
            noun.who = self.several.everyone if self.several else []
        elif noun.bare_number:
            noun.antecedent = self._counted
        elif noun.pronoun or noun.sorts & {"time", "body"}:
            return
        elif noun.plural:
            self.several, self._several_age = noun, 0
            if handled and (noun.number or "thing" in noun.sorts):
                self._counted = noun
        elif handled or "thing" in noun.sorts:
            self._single(noun, rival=not handled and self.thing in clause.objects)

    def _single(self, noun: Noun, *, rival: bool) -> None:
        self._age = 0
        self._counted = noun if noun.number else self._counted
        if not rival:
            self.thing = noun
        elif self.thing and "thing" in self.thing.sorts:
            # After "put the key in the box", "it" may be either.
            self.thing = None
