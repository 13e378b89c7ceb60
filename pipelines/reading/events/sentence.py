"""Cuts a sentence into clauses: who does what to what, where, and whether it really happens."""

from pipelines.reading.events import lookahead as ahead
from pipelines.reading.events import words
from pipelines.reading.events.idioms import plainly
from pipelines.reading.events.nouns import group_at, noun_at
from pipelines.reading.events.parts import NOMINATIVE, Clause, Noun
from pipelines.reading.events.verbs import is_finite, read_verb, share_mood
from pipelines.reading.tokens import Token, at, says


class Sentence:
    """`nouns` has every phrase in order, and `loose` those that belong to no verb: "The next day, …"."""

    def __init__(self, tokens: list[Token]) -> None:
        self.tokens = plainly(tokens)
        self.clauses: list[Clause] = []
        self.nouns: list[Noun] = []
        self.loose: list[tuple[str, Noun]] = []
        # Where it turns to what is said, wished or supposed.
        self.veiled_from = len(self.tokens)
        self._veiled = False
        # The clause that takes what follows, the last whose subject another verb would share, and the one
        # that has no verb yet.
        self._open: Clause | None = None
        self._main: Clause | None = None
        self._next = Clause()
        # A subject that waits for its verb while "who …" goes by.
        self._waiting: Noun | None = None
        index = 0
        while index < len(self.tokens):
            index = max(self._read(index), index + 1)
            if self._open:
                self._open.end = index
        self._loosen()
        self._look_back()

    def word(self, index: int) -> str:
        return at(self.tokens, index).word

    def _look_back(self) -> None:
        if len(self.clauses) < 2:
            return
        first, last = self.clauses[0], self.clauses[-1]
        # "Carrying the lantern, Pia crept in."
        if first.form == "ing" and not first.subject and not first.link and not first.at:
            share_mood(first, next((c for c in self.clauses[1:] if not c.link and c.subject), first))
        # "Bo was dead, she thought."
        tagged = last.subject and self.word(last.subject.start - 1) == "," and last.subject.start > first.at
        if tagged and not last.link and last.means("veiling") and self.word(last.end) in ".!":
            self.veiled_from = 0
            for clause in self.clauses[:-1]:
                clause.veiled = True

    def _loosen(self) -> None:
        if self._next.subject:
            self.loose.append(("", self._next.subject))
            self._next.date(self._next.subject)
            self._next.subject = None

    def _veil(self, index: int) -> None:
        self._veiled, self.veiled_from = True, min(self.veiled_from, index)

    def _begin(self, link: str, parent: Clause | None = None) -> None:
        self._waiting = self._next.subject or self._waiting
        self._open, self._next = None, Clause(link, parent)

    def _read(self, index: int) -> int:
        """Take in what starts here, and return where it ends."""
        token, clause = self.tokens[index], self._open
        word = token.word
        if not token.is_word:
            if word in ";:—–(" or word == self.word(index + 1) == "-":
                self._loosen()
                self._begin("")
                self._main = self._main if word != ";" else None
            self._open = None
        elif word in ("and", "but", "or") or (word in ("so", "yet") and not clause):
            self._loosen()
            self._begin(word)
            self._veiled &= word != "but"
            self._next.veiled = word == "or" and not (self._main and self._main.denied)
        elif self._links(index):
            pass
        elif word == "to" and ahead.is_infinitive(self.tokens, index + 1, clause):
            return self._infinitive(index + 1)
        elif word in words.listed("preposition") or word in words.listed("particle"):
            return self._phrase(index)
        elif self._starts_verb(index) and not (clause and noun_at(self.tokens, index)):
            return self._verb(index)
        elif noun := group_at(self.tokens, index):
            return self._noun(noun)
        elif not clause and word in words.listed("standing_alone"):
            return self._noun(Noun(token, index, index + 1))
        else:
            (clause or self._next).note(word)
        return index

    def _links(self, index: int) -> bool:
        """Begin a lesser clause, if this word opens one."""
        word, parent = self.word(index), self._open
        last = self.nouns[-1] if self.nouns else None
        beside = last and not last.pronoun and index - last.end <= (self.word(index - 1) == ",")
        reports = parent and (parent.means("reporting") or parent.means("veiling"))
        if word in ("who", "which", "that") and beside and is_finite(self.tokens, index + 1):
            self._begin("which", parent)
            # In "the son of a man who died", it is not the son who did.
            self._next.subject = last.of if last and last.of else last
        elif word in words.listed("link", "unreal"):
            self._begin(word, parent)
            self._veil(index)
        elif word in ("who", "whom", "which", "whose") and beside:
            self._begin("which", parent)
            self._next.earlier = word != "who"
        elif word in ("who", "which") or (
            word in words.listed("link") and ahead.is_subject(self.tokens, index + 1)
        ):
            result = self.word(index - 1) == "now" or (parent and parent.has("so"))
            self._begin(word, parent)
            asked = word in ("who", "which") or (reports and word in ("where", "when"))
            if asked or word == "like" or (word == "that" and not result):
                self._veil(index)
        else:
            return False
        return True

    def _starts_verb(self, index: int) -> bool:
        token, subject = self.tokens[index], self._next.subject
        verb = words.verb_of(token)
        if words.is_adverb(token) or not (verb or token.word in words.listed("modal")):
            return False
        if subject and self.word(index - 1) != ",":
            return is_finite(self.tokens, index, subject) or bool(verb and verb.form != "base")
        if verb and verb.form == "base" and not token.can_be("AUX"):
            return bool(self._main and (self._main.form == "base" or self._main.modal) and not self._open)
        return not (self._open and token.can_be("ADJ")) and not (index == 0 and noun_at(self.tokens, 0))

    def _infinitive(self, index: int) -> int:
        parent = self._open
        achieved = parent and parent.means("achieving") and parent.happens
        self._begin("and" if achieved else "to", parent)
        self._next.subject = parent.subject if parent else None
        self._next.modal = "" if achieved else "to"
        self._next.denied = self.word(index - 2) in ("not", "never")
        return self._verb(index)

    def _phrase(self, index: int) -> int:
        word, clause = self.word(index), self._open or self._next
        if (word, self.word(index + 1)) == ("out", "of"):
            index, word = index + 1, "from"
            clause.note("out")
        if (noun := group_at(self.tokens, index + 1)) and self._open:
            ahead.part_from_next_subject(self.tokens, noun)
        particle = self._open and not clause.objects and words.takes_particle(clause.verb, word)
        if not noun or particle or noun.head.word in NOMINATIVE or word not in words.listed("preposition"):
            clause.note("earlier" if word == "before" and not at(self.tokens, index + 1).is_word else word)
            return index + 1
        self.nouns += noun.each
        clause.phrases.append((word, noun))
        clause.date(noun)
        if not self._open:
            self.loose.append((word, noun))
        return noun.each[-1].end

    def _noun(self, noun: Noun) -> int:
        clause = self._open
        if not clause:
            noun.others = [] if "time" in noun.sorts else noun.others
            if not ahead.is_aside(self.tokens, noun, self._next.subject):
                self._loosen()
                self._next.subject = noun
        elif not clause.subject and (says(clause.verb) or ahead.is_inverted(clause)):
            ahead.part_from_next_subject(self.tokens, noun)
            clause.subject = noun
        elif self._begins_unlinked(clause, noun):
            self._next.subject = noun
        else:
            self._object(clause, noun)
        self.nouns += noun.each
        return noun.each[-1].end

    def _object(self, clause: Clause, noun: Noun) -> None:
        ahead.part_from_next_subject(self.tokens, noun)
        if "time" in noun.sorts and clause.verb != "be":
            clause.date(noun)
            if clause.true and (noun.opener in ("this", "that") or "next" in noun.describing):
                self.loose.append(("", noun))
        elif not clause.phrases or clause.verb == "find" or (clause.verb == "be" and not clause.subject):
            clause.objects.append(noun)
            clause.denied |= noun.opener == "no" and clause.verb != "have"

    def _begins_unlinked(self, clause: Clause, noun: Noun) -> bool:
        """Begin a clause that no word opens: "said he was", "the key she had", "when it rained Bo ran"."""
        reported = clause.means("veiling") or clause.means("reporting")
        if noun.head.word not in NOMINATIVE:
            if not ahead.is_subject(self.tokens, noun.start) or (noun.others and not reported):
                return False
            if not (reported or noun.named or (clause.objects and not clause.parent and clause.link)):
                return False
        if reported:
            self._begin("that", clause)
            self._veil(noun.start)
        elif clause.lesser and not clause.parent:
            self._begin("")
        else:
            self._begin("which", clause)
            self._next.earlier = True
        return True

    def _verb(self, index: int) -> int:
        clause, before = self._next, self.word(index - 1)
        read_verb(self.tokens, index, clause)
        self._find_subject(clause)
        # "Thought of going", "without taking".
        supposed = clause.form == "ing" and before in words.listed("preposition") and before != "after"
        clause.veiled |= self._veiled or supposed
        if (parent := clause.parent) and not clause.aside:
            clause.veiled |= parent.veiled or bool(parent.modal)
            clause.habitual |= parent.habitual
            clause.earlier |= parent.earlier
        if subject := clause.subject:
            clause.denied |= subject.opener == "no" or subject.head.word in ("nobody", "nothing")
        self.clauses.append(clause)
        self._open, self._next = clause, Clause()
        if not clause.aside and clause.form != "ing":
            self._main = clause
        if clause.means("veiling", "wishing"):
            self._veil(clause.at)
        return clause.end

    def _find_subject(self, clause: Clause) -> None:
        hanging, finite = self._open, clause.form in ("past", "present")
        if clause.subject:
            if clause.form in ("ing", "participle") and not clause.link:
                # "Bo, carrying the key, went out": the subject still waits for its verb.
                self._waiting, clause.passive = clause.subject, clause.form == "participle"
        elif self._waiting and finite and not clause.link:
            clause.subject, self._waiting = self._waiting, None
        elif (
            self._main
            and not hanging
            and clause.link in ("", "and", "but", "or")
            and not ahead.is_cut_off(clause)
        ):
            share_mood(clause, self._main)
        elif hanging and clause.form == "ing" and hanging.means("going") and not hanging.nouns[1:]:
            # "Came running."
            share_mood(clause, hanging)
