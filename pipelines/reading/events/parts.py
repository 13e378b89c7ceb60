"""The parts that a sentence is cut into."""

from dataclasses import dataclass, field

from pipelines.reading import lexicon
from pipelines.reading.events import words
from pipelines.reading.tokens import Token
from story.cast import Character

NOMINATIVE = ("i", "he", "she", "we", "they")
PRONOUNS = (*NOMINATIVE, "you", "it", "me", "him", "her", "us", "them", "himself", "herself", "myself")
OWNING = ("my", "your", "his", "her", "its", "our", "their")
_FRESH = frozenset({"new", "other", "second", "spare", "next", "more", "fresh"})


@dataclass(slots=True, eq=False)
class Noun:
    """A noun phrase, from its first token to just before `end`."""

    head: Token
    start: int
    end: int
    opener: str = ""
    owner: "Noun | None" = None
    describing: list[str] = field(default_factory=list)
    number: int | None = None
    # "Two of her apples" are not all of them.
    part: bool = False
    of: "Noun | None" = None
    # The name in "Tam", in "her brother Tam" and in "Tam, her brother".
    named: Character | None = None
    # Its capitalised words: "Emerald City".
    proper: str = ""
    # The rest of "Pia, Bo and Tam".
    others: list["Noun"] = field(default_factory=list)
    # The characters that it turns out to mean. They are `guessed` if nothing near names them.
    who: list[Character] = field(default_factory=list)
    guessed: bool = False
    # The id of whoever's it is: in "her hat", but also in "wore a hat" and "a girl with red hair".
    bearer: str = ""
    # What "it" or a bare number stands for.
    antecedent: "Noun | None" = None

    @property
    def meant(self) -> "Noun":
        return self.antecedent or self

    @property
    def word(self) -> str:
        return words.singular(self.head.word)

    @property
    def thing(self) -> str:
        """What the ledger calls it."""
        word = self.meant.word
        return f"{word}s" if word in lexicon.listed("pairs") else word

    @property
    def plural(self) -> bool:
        return self.word != self.head.word or (self.number or 0) > 1

    @property
    def sorts(self) -> frozenset[str]:
        return frozenset(["person"]) if self.named else words.sorts(self.word)

    def among(self, *path: str) -> bool:
        return self.word in words.nouns(*path)

    @property
    def unlisted(self) -> bool:
        """No list has it, but it is plainly a common noun."""
        head = self.head
        plain = head.is_content and head.text.islower() and not head.can_be("ADJ") and not head.can_be("ADV")
        return plain and not self.sorts and not self.of

    @property
    def pronoun(self) -> bool:
        return self.head.word in PRONOUNS or self.head.word in OWNING

    @property
    def bare_number(self) -> bool:
        return self.number is not None and (
            not self.head.is_content or words.number(self.head.word) is not None
        )

    @property
    def determined(self) -> bool:
        return bool(self.opener or self.owner)

    @property
    def general(self) -> bool:
        return self.opener in ("no", "any", "every", "each")

    @property
    def new(self) -> bool:
        if self.pronoun:
            return False
        indefinite = self.opener in ("a", "an", "another", "some") or not self.determined
        indefinite |= bool(self.owner and self.owner.opener in ("a", "an"))
        return indefinite or not _FRESH.isdisjoint(self.describing)

    @property
    def each(self) -> list["Noun"]:
        return [self, *self.others]

    @property
    def everyone(self) -> list[Character]:
        return list({who.id: who for noun in self.each for who in noun.who}.values())


@dataclass(slots=True, eq=False)
class Clause:
    # The word that opens it: "and", "when", "who", "that", "to".
    link: str = ""
    parent: "Clause | None" = None
    subject: Noun | None = None
    verb: str = ""
    form: words.Form = "base"
    # Where its verb is, and where its last word ends.
    at: int = 0
    end: int = 0
    objects: list[Noun] = field(default_factory=list)
    phrases: list[tuple[str, Noun]] = field(default_factory=list)
    # Its particles, adverbs and lone adjectives.
    words: list[str] = field(default_factory=list)
    modal: str = ""
    denied: bool = False
    passive: bool = False
    ongoing: bool = False
    # "Had" tells of an earlier time, when the world was otherwise.
    earlier: bool = False
    habitual: bool = False
    # It is only said, thought, wished or supposed.
    veiled: bool = False

    @property
    def true(self) -> bool:
        return not (self.veiled or self.denied or self.modal)

    @property
    def happens(self) -> bool:
        """It is true now, and this once."""
        return self.true and not self.earlier and not self.habitual

    @property
    def by_now(self) -> bool:
        """What it says need not have been so before: "now she had five"."""
        return self.has(*words.listed("since_then")) or bool(self.after("by", "after"))

    @property
    def lesser(self) -> bool:
        return self.link in words.listed("link")

    @property
    def aside(self) -> bool:
        return self.link in ("who", "which", "to")

    @property
    def object(self) -> Noun | None:
        return self.objects[-1] if self.objects else None

    @property
    def nouns(self) -> list[Noun]:
        groups = (self.subject, *self.objects, *(noun for _, noun in self.phrases))
        return [noun for group in groups if group for noun in group.each]

    def means(self, *path: str) -> bool:
        """Whether its verb, with any particle that the list asks for, is in a list."""
        verbs = words.listed(*path)
        return self.verb in verbs or any(f"{self.verb}+{word}" in verbs for word in self.words)

    def has(self, *wanted: str) -> bool:
        return any(word in wanted for word in self.words)

    def after(self, *prepositions: str) -> Noun | None:
        return next((noun for word, noun in self.phrases if word in prepositions), None)

    def note(self, word: str) -> None:
        self.words.append(word)
        self.denied |= word in words.listed("denying")
        self.veiled |= word in words.listed("doubting")
        self.habitual |= word in words.listed("habit")
        self.earlier |= word in words.listed("earlier")

    def date(self, noun: Noun) -> None:
        """Take in a phrase that may say when: "every morning", "last week"."""
        if "time" in noun.sorts or noun.word in words.listed("clock"):
            self.habitual |= noun.opener in ("every", "each")
            self.earlier |= noun.word == "yesterday" or ("last" in noun.describing and not noun.opener)


def ids(noun: Noun | None) -> list[str]:
    return [who.id for who in noun.everyone] if noun else []


def one(noun: Noun | None) -> str:
    """The id of the one character that it means, if it does."""
    return found[0] if len(found := ids(noun)) == 1 else ""
