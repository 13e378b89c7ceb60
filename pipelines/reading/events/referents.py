"""Follows who a page is about, to tell whom each pronoun means."""

from pipelines.reading import lexicon
from pipelines.reading.events.antecedents import Antecedents
from pipelines.reading.events.parts import Clause, Noun, one
from pipelines.reading.events.sentence import Sentence
from story.cast import NARRATOR, Cast, Character, Sex

_SEX: dict[str, Sex] = {
    **dict.fromkeys(("she", "her", "herself"), "female"),
    **dict.fromkeys(("he", "his", "him", "himself"), "male"),
}
_REMEMBERED = 6
# In a larger cast, "the King" may well be another king.
_SMALL_CAST = 8
# For so many sentences after they speak or act, someone is one of "them".
_IN_COMPANY = 8
# So many sentences open a page.
_OPENING = 2
_LARGEST_COMPANY = 5


class Referents:
    """One who is not in the cast is followed too, with no id, so that their deeds go to nobody else."""

    def __init__(self, cast: Cast) -> None:
        self._small = len(cast) <= _SMALL_CAST
        self._teller = cast.teller or Character(id=NARRATOR, name="The narrator")
        self._cast = [who for who in cast if who != self._teller] if self._small else []
        # The likeliest is last.
        self._people: list[Character] = []
        self._sexes: dict[str, Sex] = {}
        # The last sentence in which each was meant, was named, and did something.
        self._seen: dict[Character, int] = {}
        self._named: dict[Character, int] = {}
        self._active: dict[Character, int] = {}
        self._now = 0
        # The last people spoken of together.
        self._group: Noun | None = None
        self._things = Antecedents()

    def spoke(self, who: Character) -> None:
        self._now += 1
        self._note(who)
        self._active[who] = self._now

    def _note(self, who: Character) -> None:
        self._seen[who] = self._now
        self._people = [*[other for other in self._people if other != who][-_REMEMBERED:], who]

    def read(self, sentence: Sentence) -> None:
        """Fill in what each noun of a sentence means."""
        self._now += 1
        self._things.next_sentence()
        clauses = {noun: clause for clause in reversed(sentence.clauses) for noun in clause.nouns}
        found: dict[Noun, Character] = {}
        for place, noun in enumerate(sentence.nouns):
            clause = clauses.get(noun) or Clause()
            subject = clause.subject or noun
            doer = None if noun in subject.each else found.get(subject)
            if doer and _is_predicate(noun, clause):
                noun.who, noun.guessed = subject.who, subject.guessed
                # Nobody is her own cousin.
                self._people = [who for who in self._people if who != doer]
                self._resolve_owners(noun, None)
                self._note(doer)
            elif who := self._resolve(noun, doer):
                found[noun] = who
                self._note(who)
                self._note(doer or who)
            else:
                self._things.read(noun, clause)
                if noun.plural and ("person" in noun.sorts or noun.proper):
                    self._group = noun
            featured = place and sentence.word(noun.start - 1) in ("with", "and")
            noun.bearer = _bearer(noun, clause, sentence.nouns[place - 1] if featured else None)
            if subject.others and noun is subject.others[-1] and subject.everyone:
                self._group = self._things.several = subject
        for clause in reversed(sentence.clauses):
            if clause.subject in found and clause.subject and not clause.parent and not clause.subject.others:
                self._note(found[clause.subject])
            if clause.subject and clause.happens and not clause.passive and not clause.means("stative"):
                self._active |= dict.fromkeys(clause.subject.everyone, self._now)

    def _resolve_owners(self, noun: Noun, doer: Character | None) -> None:
        if noun.of:
            self._resolve(noun.of, doer)
            noun.of.bearer = one(noun.of.owner)
        if noun.owner and (owner := self._resolve(noun.owner, doer)):
            self._note(owner)

    def _resolve(self, noun: Noun, doer: Character | None) -> Character | None:
        self._resolve_owners(noun, doer)
        word, who = noun.head.word, None
        if word in ("i", "me", "my", "myself"):
            who = self._teller
        elif word == "we":
            noun.who = [self._teller]
        elif word == "they":
            noun.who, noun.guessed = self._company(), True
        elif word in _SEX:
            # In "she hugged her" they are two.
            who = self._pronoun(_SEX[word], doer, another=word in ("him", "her") and not noun.head.possessive)
            noun.guessed = not who or self._named.get(who, -1) < self._now - 1
        elif "person" in noun.sorts and (noun.named or not noun.plural):
            who = self._person(noun)
            if not noun.guessed:
                self._named[who] = self._now
        if who and who.id:
            noun.who = [who]
        return who

    def _company(self) -> list[Character]:
        if self._group:
            return self._group.everyone if all(noun.who for noun in self._group.each) else []
        active = [who for who, last in self._active.items() if self._now - last <= _IN_COMPANY]
        company = active if len(active) > 1 else self._people
        known = all(who.id and who != self._teller for who in company)
        return company if known and 1 < len(company) <= (_LARGEST_COMPANY if len(active) > 1 else 2) else []

    def _person(self, noun: Noun) -> Character:
        who, word = noun.named, noun.head.word
        if who and noun.head.character and noun.head.text.islower():
            noun.guessed = bool(noun.owner) or not self._small
            # "The man" is not the cast's only man, unless he has just been here.
            loose = word in lexicon.listed("anyone") or (noun.guessed and who.name.lower() != word)
            another = noun.general or noun.opener in ("a", "an", "another")
            another |= bool(noun.owner) and not lexicon.is_person(word)
            who = None if another or (loose and who not in self._people) else who
        elif noun.head.character and noun.determined and lexicon.is_person(word):
            noun.guessed = not self._small
        sex = lexicon.sex_of(noun.word)
        if who and who.sex == "unknown" and not noun.head.character and sex != "unknown":
            self._sexes[who.id] = sex
        return who or Character(id="", name=word, sex=sex)

    def _pronoun(self, sex: Sex, doer: Character | None, another: bool) -> Character | None:
        ruled_out = (self._teller, doer if another else None)
        fitting = [
            w for w in reversed(self._people) if self._sex(w) in (sex, "unknown") and w not in ruled_out
        ]
        if not fitting:
            return None if another else self._carried_over(sex)
        # Of two in one sentence, she who is known to be a woman.
        alike = [who for who in fitting[:2] if self._seen.get(who) == self._seen.get(fitting[0])]
        likeliest = next((who for who in alike if self._sex(who) == sex), fitting[0])
        who = doer if doer and doer in fitting else likeliest
        if who.id:
            self._sexes[who.id] = sex
        return who

    def _carried_over(self, sex: Sex) -> Character | None:
        """A page that opens with "she" goes on about the heroine, if nobody else could be meant."""
        if not self._cast or self._now > _OPENING or self._things.thing:
            return None
        first, *others = self._cast
        rivals = (sex,) if first.sex == sex else (sex, "unknown")
        alone = all(who.sex not in rivals for who in others)
        return first if alone and self._sex(first) in (sex, "unknown") else None

    def _sex(self, who: Character) -> Sex:
        return self._sexes.get(who.id, who.sex)


def _is_predicate(noun: Noun, clause: Clause) -> bool:
    """In "Bo was a goat", the goat is nobody new."""
    role = "person" in noun.sorts and not (noun.named and not noun.head.text.islower()) and not noun.pronoun
    return role and clause.verb == "be" and noun in clause.objects[:1] and clause.true


def _bearer(noun: Noun, clause: Clause, before: Noun | None) -> str:
    """`before` is the noun that "with" or "and" joins it to."""
    if noun.owner:
        return one(noun.owner)
    if clause.true and any(noun in each.each for each in clause.objects):
        return one(clause.subject) if clause.means("wear") or clause.means("own") else ""
    if not before or before.pronoun or noun.opener == "the" or not noun.sorts & {"body", "mark"}:
        return ""
    if before.sorts & {"body", "mark"}:
        return before.bearer
    # In "looked at Bo with big eyes" they are not Bo's.
    return one(before) if not before.head.character else ""
