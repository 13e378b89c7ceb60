"""Follows a dream or a daydream over the sentences that it lasts."""

from pipelines.reading.events import words
from pipelines.reading.events.grammar import Clause, Sentence
from pipelines.reading.tokens import at


class Dream:
    """A sleeper's lasts until they wake, and a daydream or a memory to the end of its paragraph."""

    def __init__(self) -> None:
        self._asleep = self._musing = self._dreamt = False

    @property
    def lasts(self) -> bool:
        return self._asleep or self._musing

    def end_paragraph(self) -> None:
        self._musing = False

    def goes_on(self, sentence: Sentence) -> bool:
        """Take in the next sentence, and say whether it is dreamt."""
        said = [token.word for token in sentence.tokens]
        if (
            any(clause.means("waking") and clause.true for clause in sentence.clauses)
            or "morning" in said[:4]
        ):
            self._asleep = self._musing = False
        within = any(
            noun.word in words.listed("dreaming") and word == "in" and not noun.of
            for word, noun in [
                *sentence.loose,
                *(phrase for clause in sentence.clauses for phrase in clause.phrases),
            ]
        )
        self._asleep |= within
        dreamt = self.lasts
        for clause in sentence.clauses:
            if clause.happens and clause.form != "ing" and clause.subject:
                self._asleep |= _falls_to_dreaming(clause, sentence)
                scene = at(sentence.tokens, clause.at + 1).word in ("how", "when", "herself", "himself")
                scene |= any(
                    "time" in noun.sorts and 0 < noun.start - clause.at < 2 for noun in sentence.nouns
                )
                self._musing |= clause.means("musing") and (scene or clause.verb == "imagine")
        self._dreamt |= self._asleep
        return dreamt

    def was_all_a_dream(self, sentence: Sentence) -> bool:
        """Whether it takes back what the page has told, with no dream begun: "It had all been a dream"."""
        for clause in sentence.clauses:
            noun, subject = clause.object, clause.subject
            if (
                clause.verb == "be"
                and clause.true
                and noun
                and noun.word in words.listed("dreaming")
                and not noun.of
            ):
                if (
                    subject
                    and subject.head.word == "it"
                    and {"only", "just", "all"} & {*clause.words, *noun.describing}
                ):
                    self._asleep = False
                    return not self._dreamt
        return False


def _falls_to_dreaming(clause: Clause, sentence: Sentence) -> bool:
    if clause.verb == "have":
        return any(noun.word in words.listed("dreaming") and not noun.of for noun in clause.objects)
    # To dream of flying is to wish it.
    hoped = at(sentence.tokens, clause.at + 1).word in ("of", "about") and at(
        sentence.tokens, clause.at + 2
    ).word.endswith("ing")
    return clause.verb == "dream" and not hoped
