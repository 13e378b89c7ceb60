"""Cuts a sentence into clauses: who does what to what, where, and whether it really happens."""

import re
from dataclasses import dataclass, field

from pipelines.reading.events import words
from pipelines.reading.events.nouns import NOMINATIVE, Noun, group_at, noun_at
from pipelines.reading.tokens import Token, at, says

_SHORTENED = re.compile(r"(\w+?)(n't|'ll|'d|'ve|'re|'m)")
_IN_FULL = {"ca": "can", "wo": "will", "sha": "shall", "n't": "not", "'ll": "will", "'d": "had"}
_IN_FULL |= {"'ve": "have", "'re": "are", "'m": "am", "ai": "is"}
_HELPING = ("be", "have", "do")


@dataclass(slots=True, eq=False)
class Clause:
    subject: Noun | None
    verb: str
    form: words.Form
    # Where its verb is, and where its last word ends.
    at: int
    end: int = 0
    # The word that opens it: "and", "when", "who", "that", "to".
    link: str = ""
    parent: "Clause | None" = None
    objects: list[Noun] = field(default_factory=list)
    phrases: list[tuple[str, Noun]] = field(default_factory=list)
    # Its particles, adverbs and lone adjectives.
    words: list[str] = field(default_factory=list)
    modal: str = ""
    denied: bool = False
    passive: bool = False
    # "Had" tells of an earlier time, when the world was otherwise.
    earlier: bool = False
    # It is only said, thought, wished or supposed.
    veiled: bool = False

    @property
    def true(self) -> bool:
        return not (self.veiled or self.denied or self.modal)

    @property
    def happens(self) -> bool:
        """It is true, now and this once."""
        habit = not words.listed("habit").isdisjoint(self.words) or "every" in self.words
        return self.true and not self.earlier and not habit

    @property
    def object(self) -> Noun | None:
        return self.objects[-1] if self.objects else None

    def means(self, *path: str) -> bool:
        """Whether its verb, with any particle that the list asks for, is in a list."""
        verbs = words.listed(*path)
        return self.verb in verbs or any(f"{self.verb}+{word}" in verbs for word in self.words)

    def after(self, *prepositions: str) -> Noun | None:
        return next((noun for word, noun in self.phrases if word in prepositions), None)


def spelt_out(tokens: list[Token]) -> list[Token]:
    """`could not` for "couldn't", `she is` for "she's", and no marks of emphasis or quotation."""
    result = []
    for token in tokens:
        if match := _SHORTENED.fullmatch(token.word.replace("cannot", "can't")):
            first, second = (_IN_FULL.get(part, part) for part in match.groups())
            result += [
                Token(first, token.start, token.end, token.character),
                Token(second, token.end, token.end),
            ]
        elif token.possessive and token.word in ("he", "she", "it", "that", "there", "here", "who", "what"):
            result += [Token(token.text, token.start, token.end), Token("is", token.end, token.end)]
        elif token.word not in "_*":
            result.append(token)
    return result


class Sentence:
    """`nouns` has every phrase in order, and `loose` those that belong to no verb: "The next day, …"."""

    def __init__(self, tokens: list[Token]) -> None:
        self.tokens = spelt_out(tokens)
        self.clauses: list[Clause] = []
        self.nouns: list[Noun] = []
        self.loose: list[tuple[str, Noun]] = []
        self.veiled_from = len(self.tokens)
        # The clause that takes what follows, and the last whose subject a further verb would share.
        self._open: Clause | None = None
        self._main: Clause | None = None
        self._next = self._blank()
        # A subject that waits for its verb while "who …" goes by.
        self._waiting: Noun | None = None
        self._veiled = False
        index = 0
        while index < len(self.tokens):
            index = max(self._read(index), index + 1)
            if self._open:
                self._open.end = index
        self._loosen()
        last = self.clauses[-1] if len(self.clauses) > 1 else None
        # "Bo was dead, she thought."
        if last and not last.link and not last.objects and last.means("veiling") and not last.phrases:
            for clause in self.clauses[:-1]:
                clause.veiled = True

    def is_likened(self, noun: Noun) -> bool:
        return at(self.tokens, noun.start - 1).word in ("like", "as", "than", "without", "for")

    @staticmethod
    def _blank(link: str = "", parent: Clause | None = None) -> Clause:
        return Clause(None, "", "base", 0, link=link, parent=parent)

    def _loosen(self) -> None:
        if self._next.subject:
            self.loose.append(("", self._next.subject))
            self._next.words += ["every"] * (self._next.subject.opener in ("every", "each"))
            self._next.subject = None

    def _begin(self, link: str, index: int, veiled: bool = False, parent: Clause | None = None) -> None:
        self._waiting = self._next.subject or self._waiting
        self._open, self._next = None, self._blank(link, parent)
        if veiled:
            self._veiled, self.veiled_from = True, min(self.veiled_from, index)

    def _read(self, index: int) -> int:
        """Take in what starts here, and return where it ends."""
        token, clause = self.tokens[index], self._open
        word = token.word
        if not token.is_word:
            if word in ";:—–(" or (word == "-" and at(self.tokens, index + 1).word == "-"):
                self._begin("", index)
                self._waiting = None
            self._open = None
        elif word in ("and", "but", "or", "so", "yet") and not (word in ("so", "yet") and clause):
            self._loosen()
            self._begin(word, index, veiled=word == "or")
            self._veiled &= word != "but"
        elif self._links(index):
            pass
        elif word == "to" and (end := self._infinitive(index)):
            return end
        elif word in words.listed("preposition") or word in words.listed("particle"):
            return self._phrase(index)
        elif self._starts_verb(index) and (not clause or not noun_at(self.tokens, index)):
            return self._verb(index)
        elif noun := group_at(self.tokens, index):
            return self._noun(noun)
        else:
            (clause or self._next).words.append(word)
            (clause or self._next).denied |= word in words.listed("denying")
            (clause or self._next).veiled |= word in words.listed("doubting")
        return index

    def _links(self, index: int) -> bool:
        word, before = self.tokens[index].word, at(self.tokens, index - 1)
        last = self.nouns[-1] if self.nouns and index - self.nouns[-1].end <= (before.word == ",") else None
        if word in ("who", "which", "that") and last and self._finite(index + 1):
            self._begin(word, index, parent=self._open)
            self._next.subject = last
        elif word in words.listed("link", "unreal") or (
            word == "as" and at(self.tokens, index + 1).word == "though"
        ):
            self._begin(word, index, veiled=True, parent=self._open)
        elif word in ("that", "who", "whom", "which", "whose") and (
            word != "that" or self._subject_at(index + 1)
        ):
            governs = self._open or (self.clauses[-1] if self.clauses else None)
            result = before.word == "so" or (self._open and "so" in self._open.words)
            self._begin(word, index, veiled=not result, parent=governs)
        elif word in words.listed("link") and self._subject_at(index + 1):
            asked = word in ("where", "when") and self._open and self._open.means("veiling")
            self._begin(word, index, veiled=bool(asked) or word == "like", parent=self._open)
        else:
            return False
        return True

    def _subject_at(self, index: int) -> bool:
        noun = group_at(self.tokens, index)
        return self._finite(noun.each[-1].end, noun) if noun else at(self.tokens, index).word == "there"

    def _past_adverbs(self, index: int) -> int:
        while words.is_adverb(at(self.tokens, index)):
            index += 1
        return index

    def _finite(self, index: int, subject: Noun | None = None) -> bool:
        token = at(self.tokens, self._past_adverbs(index))
        verb = words.verb_of(token)
        many = subject and (
            subject.others or subject.plural or subject.head.word in ("i", "we", "they", "you")
        )
        forms = ("past", "present", "base") if many else ("past", "present")
        return token.word in words.listed("modal") or bool(verb and verb.form in forms)

    def _starts_verb(self, index: int) -> bool:
        token, subject = self.tokens[index], self._next.subject
        verb = words.verb_of(token)
        if words.is_adverb(token) or not (verb or token.word in words.listed("modal")):
            return False
        if subject and at(self.tokens, index - 1).word != ",":
            return self._finite(index, subject) or bool(verb and verb.form != "base")
        if verb and verb.form == "base" and not token.can_be("AUX"):
            return bool(self._main and self._main.form == "base" and not self._open)
        described = self._open and token.can_be("ADJ")
        return not described and not (index == 0 and noun_at(self.tokens, 0))

    def _infinitive(self, index: int) -> int:
        token, parent = at(self.tokens, index + 1), self._open
        verb = words.verb_of(token)
        a_place = token.word in words.nouns("bare_place") or token.word in ("bed", "work")
        if not verb or verb.lemma != token.word or (a_place and parent and parent.means("going")):
            return 0
        self._begin("to", index, parent=parent)
        self._next.subject = parent and parent.subject
        if parent and parent.means("achieving") and parent.happens:
            self._next.link = "and"
        else:
            self._next.modal = "to"
        return self._verb(index + 1)

    def _phrase(self, index: int) -> int:
        word, clause = self.tokens[index].word, self._open or self._next
        if word in ("out", "next", "close") and at(self.tokens, index + 1).word in ("of", "to"):
            index += 1
            word = "from" if self.tokens[index].word == "of" else "to"
            clause.words.append("out")
        noun = self._own(group_at(self.tokens, index + 1))
        handling = self._open and not clause.objects and word in words.listed("particle")
        handling = handling and any(
            f"{clause.verb}+{word}" in words.listed(name) for name in ("take", "drop", "wear", "destroy")
        )
        handling = handling or (
            word in ("up", "out", "off", "down", "over") and not clause.objects and not clause.means("going")
        )
        if not noun or handling or word not in words.listed("preposition"):
            clause.words.append(word)
            return index + 1
        self.nouns += noun.each
        clause.phrases.append((word, noun))
        clause.words += ["every"] * (noun.opener in ("every", "each") and "time" in noun.sorts)
        if not self._open:
            self.loose.append((word, noun))
        return noun.each[-1].end

    def _own(self, noun: Noun | None) -> Noun | None:
        """Without those who start the next clause: "took the key and Bo ran"."""
        if noun and noun.others and self._open:
            for place, other in enumerate(noun.others):
                joined = at(self.tokens, other.start - 1).word == "and"
                if other.head.word in NOMINATIVE or (joined and self._finite(noun.others[-1].end, other)):
                    noun.others = noun.others[:place]
                    break
        return noun

    def _noun(self, noun: Noun) -> int:
        clause = self._open
        if clause:
            reported = (
                clause.means("veiling")
                or clause.means("learning")
                or clause.verb in ("see", "find", "notice")
            )
            starts = self._finite(noun.each[-1].end if reported else noun.end, None if not reported else noun)
            if not clause.subject and says(clause.verb):
                self._own(noun)
                clause.subject = noun
            elif noun.head.word in NOMINATIVE or (starts and (reported or noun.named)):
                self._begin("that", noun.start, veiled=True, parent=clause)
                self._next.subject = noun
            elif self._own(noun) and "time" in noun.sorts and clause.verb not in ("be", "spend", "wait"):
                self.loose.append(("", noun))
                clause.words += ["every"] * (noun.opener in ("every", "each"))
            elif not clause.phrases or clause.verb == "be":
                clause.objects.append(noun)
                clause.denied |= noun.opener == "no" and clause.verb != "have"
        else:
            if noun.others and "time" in noun.sorts:
                noun.others = []
            self._loosen()
            self._next.subject = noun
        self.nouns += noun.each
        return noun.each[-1].end

    def _verb(self, index: int) -> int:
        clause, before = self._next, at(self.tokens, index - 1)
        helpers: list[words.Verb] = []
        while True:
            token, after = self.tokens[index], self._past_adverbs(index + 1)
            verb = words.verb_of(token) or words.Verb(token.word, "base")
            modal = token.word in words.listed("modal")
            if not modal and not self._helps(verb.lemma, after):
                break
            clause.words += [t.word for t in self.tokens[index + 1 : after]]
            clause.modal = token.word if modal else clause.modal
            if not words.verb_of(at(self.tokens, after)):
                break
            helpers += [verb] * (not modal)
            index = after
        clause.verb, clause.at, clause.end = verb.lemma, index, index + 1
        clause.form = helpers[0].form if helpers else verb.form
        clause.passive = bool(helpers) and helpers[-1].lemma == "be" and verb.form != "ing"
        clause.earlier = ("have", "past") in helpers
        clause.denied |= not words.listed("denying").isdisjoint(clause.words)
        clause.veiled |= self._veiled or not words.listed("doubting").isdisjoint(clause.words)
        self._find_subject(clause, before, finite=bool(helpers) or verb.form in ("past", "present"))
        if subject := clause.subject:
            clause.denied |= subject.opener == "no" or subject.head.word in ("nobody", "nothing")
        self.clauses.append(clause)
        self._open, self._next = clause, self._blank()
        if clause.link not in ("who", "which", "to") and clause.form != "ing":
            self._main = clause
        if clause.means("veiling", "wishing") or clause.verb == "seem":
            self._veiled, self.veiled_from = True, min(self.veiled_from, index)
        return index + 1

    def _helps(self, lemma: str, index: int) -> bool:
        token = at(self.tokens, index)
        verb = words.verb_of(token)
        if not verb or lemma not in _HELPING:
            return False
        if lemma == "do":
            return verb.lemma == token.word
        return (
            verb.form in ("past", "participle")
            or (verb.form == "ing" and lemma == "be")
            or token.word in ("come", "run", "become")
        )

    def _find_subject(self, clause: Clause, before: Token, finite: bool) -> None:
        """A verb with none of its own shares the last one, and its mood."""
        main, hanging = self._main, self._open
        if clause.subject:
            if not finite and clause.form != "base" and clause.link != "to":
                # "Bo, carrying the key, went out": the subject still waits for its verb.
                self._waiting, clause.passive = clause.subject, clause.form != "ing"
            return
        if self._waiting and finite and not clause.link:
            clause.subject, self._waiting = self._waiting, None
        elif main and not hanging and (clause.link in ("and", "but") or not clause.link):
            clause.subject, clause.words = (
                main.subject,
                clause.words + [w for w in main.words if w == "every" or w in words.listed("habit")],
            )
            shares = clause.link != "but" and (
                not finite or (main.earlier and self.tokens[clause.at - 1].word != "was")
            )
            clause.earlier |= main.earlier and shares
            clause.modal = clause.modal or (
                main.modal if shares or clause.verb in words.listed("unchanging") else ""
            )
            clause.denied |= main.denied and shares
            clause.passive |= clause.form == "participle" and not main.earlier
            clause.veiled |= main.veiled and clause.link != "but"
        elif (
            hanging
            and clause.form == "ing"
            and not hanging.objects
            and before.word not in words.listed("preposition")
        ):
            # "Came running", "stood holding".
            if hanging.means("going") and hanging.happens and not hanging.phrases:
                clause.subject = hanging.subject
