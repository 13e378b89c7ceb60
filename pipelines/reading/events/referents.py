"""Follows who and what a page is about, to tell what each pronoun means."""

from pipelines.reading import lexicon
from pipelines.reading.events import words
from pipelines.reading.events.grammar import Clause, Sentence
from pipelines.reading.events.nouns import Noun
from story.cast import NARRATOR, Cast, Character, Sex

_SEX: dict[str, Sex] = {
    **dict.fromkeys(("she", "her", "hers", "herself"), "female"),
    **dict.fromkeys(("he", "his", "him", "himself"), "male"),
}
_REMEMBERED = 6


class Referents:
    """One who is not in the cast is followed too, with no id, so that their deeds go to nobody else."""

    def __init__(self, cast: Cast) -> None:
        self._teller = cast.teller or Character(id=NARRATOR, name="I")
        # The likeliest is last. A page may open with "she" if the story has only one.
        self._people: list[Character] = list(cast) if len(cast) == 1 and not cast.teller else []
        self._sexes: dict[str, Sex] = {}
        self._several: Noun | None = None
        self._thing: Noun | None = None
        self._counted: Noun | None = None

    def note(self, who: Character) -> None:
        others = [other for other in self._people if (other.id, other.name) != (who.id, who.name)]
        self._people = [*others[-_REMEMBERED:], who]

    def read(self, sentence: Sentence) -> None:
        """Fill in what each noun of a sentence means."""
        clauses: dict[Noun, Clause] = {}
        for clause in sentence.clauses:
            for group in filter(
                None, (clause.subject, *clause.objects, *(noun for _, noun in clause.phrases))
            ):
                clauses |= {noun: clauses.get(noun, clause) for noun in group.each}
        found: dict[Noun, Character] = {}
        for noun in sentence.nouns:
            subject = clauses[noun].subject if noun in clauses else None
            own = subject is not None and noun in subject.each
            doer = found.get(subject) if subject and not own else None
            if who := self._resolve(noun, doer):
                found[noun] = who
                self.note(who)
                if doer:
                    self.note(doer)
            elif not noun.pronoun:
                self._note_thing(noun, handled=noun in clauses and (own or noun in clauses[noun].objects))
            if subject and subject.others and noun is subject.others[-1]:
                self._several = subject
        main = next((c.subject for c in sentence.clauses if c.subject in found and not c.parent), None)
        if main and not main.others:
            self.note(found[main])

    def _note_thing(self, noun: Noun, handled: bool) -> None:
        if noun.bare_number:
            noun.meant = self._counted
        elif "time" in noun.sorts or "body" in noun.sorts:
            return
        elif noun.plural:
            self._several = noun
            self._counted = noun if handled else self._counted
        elif handled or "thing" in noun.sorts:
            self._thing = noun
            self._counted = noun if noun.number or "thing" in noun.sorts else self._counted

    def _resolve(self, noun: Noun, doer: Character | None) -> Character | None:
        for inner in (noun.owner, noun.of):
            if inner and (owner := self._resolve(inner, doer)) and inner is noun.owner:
                self.note(owner)
        word, who = noun.head.word, None
        if word in ("i", "me", "my", "myself"):
            who = self._teller
        elif word in ("we", "us", "our"):
            noun.who = [self._teller] if word == "we" else []
        elif word in ("they", "them", "their"):
            pair = self._people if len(self._people) == 2 and word == "they" else []
            noun.who = self._several.everyone if self._several else [each for each in pair if each.id]
            noun.meant = self._several
        elif word in ("it", "its"):
            noun.meant = self._thing
        elif word in _SEX:
            # In "she hugged her" they are two.
            another = word in ("him", "her") and noun.end - noun.start == 1 and not noun.head.possessive
            who = self._pronoun(_SEX[word], doer, another)
        elif "person" in noun.sorts and not (noun.plural and not noun.named):
            who = self._person(noun)
        if who and who.id:
            noun.who = [who]
        return who

    def _person(self, noun: Noun) -> Character:
        who, word = noun.named, noun.head.word
        if who and noun.head.character and noun.head.text.islower():
            # "The man" is not the cast's only man, unless he has just been here.
            general = word in lexicon.listed("anyone") or (who.name.lower() != word and bool(noun.owner))
            who = (
                None
                if noun.opener in ("a", "an", "another", "no", "every")
                or (general and who not in self._people)
                else who
            )
        return who or Character(id="", name=word, sex=lexicon.sex_of(words.singular(word)))

    def _pronoun(self, sex: Sex, doer: Character | None, another: bool) -> Character | None:
        fitting = [
            who
            for who in reversed(self._people)
            if self._sex(who) in (sex, "unknown")
            and who is not self._teller
            and not (another and who is doer)
        ]
        if not fitting:
            return None
        who = doer if doer in fitting else fitting[0]
        sure = next((other for other in fitting[:2] if self._sex(other) == sex), who)
        who = who if who is doer else sure
        if who.id and who.sex == "unknown":
            self._sexes[who.id] = sex
        return who

    def _sex(self, who: Character) -> Sex:
        return self._sexes.get(who.id, who.sex)
