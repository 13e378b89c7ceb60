"""Follows a dream, a daydream or a memory over the sentences that it lasts."""

from pipelines.reading.events import words
from pipelines.reading.events.parts import Clause
from pipelines.reading.events.sentence import Sentence


class Dream:
    """A sleeper's lasts until they wake. Any other lasts until someone is named anew, or its paragraph ends."""

    def __init__(self, *, wakes: bool) -> None:
        # Whether the page shows anyone to be sleeping: they fall asleep, or wake later on.
        self._sleeping = wakes
        self.asleep = self._musing = self._dreamt = False

    def end_paragraph(self) -> None:
        self._musing = False

    def takes_all_back(self, sentence: Sentence) -> bool:
        """Whether it ends a dream that the page never began: "It had all been a dream"."""
        if not any(map(_was_a_dream, sentence.clauses)):
            return False
        self.asleep = self._musing = False
        return not self._dreamt

    def goes_on(self, sentence: Sentence) -> bool:
        """Take in the next sentence, and say whether it is dreamt."""
        said = [token.word for token in sentence.tokens]
        if (
            any(clause.means("waking") and clause.true for clause in sentence.clauses)
            or "morning" in said[:4]
        ):
            self.asleep = self._musing = self._sleeping = False
        first = next((clause.subject for clause in sentence.clauses if clause.subject), None)
        self._musing &= not (first and (first.owner or first).named)
        self._sleeping |= not words.listed("sleeping").isdisjoint(said)
        within = any(
            noun.word in words.listed("dreaming") and sentence.word(noun.start - 1) == "in"
            for noun in sentence.nouns
        )
        dreamt = self.asleep or self._musing or within
        told = [clause for clause in sentence.clauses if clause.happens and clause.form != "ing"]
        dreams = within or any(_dreams(clause, sentence) for clause in told)
        self.asleep |= dreams and self._sleeping
        self._musing |= dreams or any(_muses(clause, sentence) for clause in told)
        self._dreamt |= dreams
        return dreamt


def _was_a_dream(clause: Clause) -> bool:
    noun, subject = clause.object, clause.subject
    if not (noun and subject and clause.verb == "be" and clause.true and subject.head.word == "it"):
        return False
    merely = clause.has("only", "just", "all") or (
        noun.end - noun.start > 2 and noun.describing in ([], ["only"])
    )
    return noun.word in words.listed("dreaming") and not noun.of and merely


def _dreams(clause: Clause, sentence: Sentence) -> bool:
    if clause.verb == "have":
        return any(noun.word in words.listed("dreaming") and not noun.of for noun in clause.objects)
    # To dream of flying is to wish it.
    hoped = sentence.word(clause.at + 1) in ("of", "about") and sentence.word(clause.at + 2).endswith("ing")
    return clause.verb == "dream" and not hoped


def _muses(clause: Clause, sentence: Sentence) -> bool:
    """To remember a day is to go back to it. To remember a thing takes one sentence."""
    scene = any("time" in noun.sorts and 0 < noun.start - clause.at < 4 for noun in sentence.nouns)
    return clause.means("imagining") or (clause.means("remembering") and scene)
