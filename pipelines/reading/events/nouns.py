"""Reads a noun phrase: whose, how many, what it is like, and what it is."""

from dataclasses import dataclass, field, replace

from pipelines.reading import lexicon
from pipelines.reading.events import words
from pipelines.reading.tokens import Token, at
from story.cast import Character

NOMINATIVE = ("i", "he", "she", "we", "they")
PRONOUNS = (
    *NOMINATIVE,
    "you",
    "it",
    "me",
    "him",
    "her",
    "us",
    "them",
    "himself",
    "herself",
    "myself",
    "hers",
)
_ANYONE = (
    "everyone",
    "everybody",
    "someone",
    "somebody",
    "nobody",
    "anyone",
    "nothing",
    "something",
    "everything",
)
_OWNING = ("my", "your", "his", "her", "its", "our", "their")
_OPENERS = (
    "a",
    "an",
    "the",
    "another",
    "this",
    "that",
    "these",
    "those",
    "some",
    "any",
    "no",
    "each",
    "every",
)
_AMOUNTS = ("many", "several", "few", "other", "more", "only", "very", "last", "next", "same", "own")
# No phrase is longer, so no sentence can make the reader recurse without end.
_LONGEST = 8


@dataclass(slots=True, eq=False)
class Noun:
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
    # The name in "her brother Tam" and in "Tam, her brother".
    named: Character | None = None
    # The rest of "Pia, Bo and Tam".
    others: list["Noun"] = field(default_factory=list)
    # The characters that it turns out to mean, and the noun that a pronoun or a bare number stands for.
    who: list[Character] = field(default_factory=list)
    meant: "Noun | None" = None
    # Its capitalised words: "Emerald City".
    proper: str = ""

    @property
    def word(self) -> str:
        return words.singular(self.head.word)

    @property
    def plural(self) -> bool:
        return self.word != self.head.word or (self.number or 0) > 1

    @property
    def sorts(self) -> frozenset[str]:
        return frozenset(["person"]) if self.head.character else words.sorts(self.word)

    @property
    def pronoun(self) -> bool:
        return self.head.word in PRONOUNS or self.head.word in _OWNING

    @property
    def bare_number(self) -> bool:
        return self.number is not None and (
            self.head.word == "more" or words.number(self.head.word) is not None
        )

    @property
    def new(self) -> bool:
        fresh = not {"new", "other", "second", "spare", "next", "more", "fresh"}.isdisjoint(self.describing)
        return fresh or self.opener in ("a", "an", "another", "some") or not (self.opener or self.owner)

    @property
    def each(self) -> list["Noun"]:
        return [self, *self.others]

    @property
    def everyone(self) -> list[Character]:
        return list({who.id: who for noun in self.each for who in noun.who}.values())


def noun_at(tokens: list[Token], start: int, depth: int = 0) -> Noun | None:
    """With what follows "of", and with a name that stands beside it."""
    whole = at(tokens, start).word in ("all", "both")
    noun = _plain(tokens, start + whole + (whole and at(tokens, start + 1).word == "of"))
    if not noun:
        return None
    if at(tokens, start).word == "both" and noun.plural:
        noun.number = noun.number or 2
    noun.start = start
    linked = at(tokens, noun.end).word == "of" and not noun.pronoun and depth < 2
    if linked and (inner := noun_at(tokens, noun.end + 1, depth + 1)):
        if noun.bare_number or noun.word == "pair" or noun.word in words.nouns("measure"):
            inner.start, inner.number = start, noun.number if noun.bare_number else None
            inner.part = not whole and noun.word != "pair"
            if noun.word == "pair":
                inner.opener, inner.owner = noun.opener, noun.owner
                inner.describing += noun.describing
            return inner
        noun.of, noun.end = inner, inner.end
    return _with_name(tokens, noun)


def _with_name(tokens: list[Token], noun: Noun) -> Noun:
    link, after = at(tokens, noun.end), at(tokens, noun.end + 1)
    if noun.head.character and not noun.opener and link.word in (",", "the"):
        role = _plain(tokens, noun.end + (link.word == ","))
        if role and "person" in role.sorts and (role.opener or role.owner) and not role.plural:
            alone = not role.named or role.named is noun.named or role.head.text.islower()
            if alone and (link.word == "the" or _closes(tokens, role.end, at(tokens, noun.start - 1))):
                role.start, role.named = noun.start, noun.named
                return role
    elif "person" in noun.sorts and (noun.opener or noun.owner) and not noun.plural:
        called = link.word in ("called", "named") or (
            link.word == "," and _closes(tokens, noun.end + 2, link)
        )
        if called and after.character and not after.possessive and noun.head.text.islower():
            noun.named, noun.end = after.character, noun.end + 2
    return noun


def _closes(tokens: list[Token], index: int, before: Token) -> bool:
    """Whether an aside ends here. In "Pia, her brother, and Bo" the list goes on."""
    listing = at(tokens, index + 1).word in ("and", "or") and not words.verb_of(at(tokens, index + 2))
    return not at(tokens, index).is_word and not listing


def _plain(tokens: list[Token], start: int) -> Noun | None:
    token, index = at(tokens, start), start
    opener, owner = "", None
    if token.word in _OWNING and (token.word != "her" or _starts_noun(tokens, start + 1)):
        owner, index = Noun(replace(token, possessive=True), start, start + 1), start + 1
    elif token.word in PRONOUNS or token.word in _ANYONE:
        return Noun(token, start, start + 1)
    elif token.word in _OPENERS and not words.number_at(tokens, start):
        opener, index = token.word, start + 1
    for _ in range(_LONGEST):
        noun = _headed(tokens, index, determined=bool(opener or owner))
        if not noun:
            return None
        noun.start, noun.opener, noun.owner = start, opener, owner
        # "The boys' kite."
        mark = at(tokens, noun.end)
        plural = mark.word == "'" and noun.head.word.endswith("s") and at(tokens, noun.end + 1).is_content
        if not (noun.head.possessive or plural) or not _headed(tokens, noun.end + plural, determined=True):
            return noun
        opener, owner, index = "", noun, noun.end + plural
    return None


def _starts_noun(tokens: list[Token], index: int) -> bool:
    """Whether "her" owns what follows: "her kite", but not "gave her two apples" or "led her home"."""
    token, verb = at(tokens, index), words.verb_of(at(tokens, index - 2))
    if words.number(token.word) is not None or token.word == "home":
        return not verb or not (
            verb.lemma in words.listed("give") or verb.lemma in words.listed("going", "bringing")
        )
    return not words.is_adverb(token) and _headed(tokens, index, determined=True) is not None


def _headed(tokens: list[Token], start: int, determined: bool) -> Noun | None:
    """The number, the describing words and the head."""
    number, head, first = None, None, start
    start += at(tokens, start).word in ("only", "last", "other") and bool(words.number_at(tokens, start + 1))
    if counted := words.number_at(tokens, start):
        number, start = counted
    for index in range(start, start + _LONGEST):
        token, before = at(tokens, index), at(tokens, index - 1)
        if (
            token.word in (",", "and")
            and index > start
            and _only_describes(before)
            and (determined or number)
        ):
            if not _only_describes(at(tokens, index + 1)) or not at(tokens, index + 2).is_word:
                break
        elif token.word in _AMOUNTS and (head is None or _only_describes(before)):
            continue
        elif not (token.is_content or token.character) or token.word == "i" or (head is not None and not _goes_on(tokens[head], token)) or (head is None and not determined and number is None and not _opens(token, at(tokens, index + 1))) or (number is not None and head is None and not _opens(token, at(tokens, index + 1))):
            break
        elif token.character or token.can_be("NOUN") or not lexicon.readings(token.word):
            head = index if not words.is_adverb(token) else head
            if token.possessive or (token.character and not token.text.islower()):
                break
    if head is None:
        end = start + (at(tokens, start).word == "more")
        return None if number is None else Noun(tokens[end - 1], first, end, number=number)
    noun = Noun(tokens[head], first, head + 1, number=number, named=tokens[head].character)
    describing = [t for t in tokens[first:head] if t.is_word and t.word != "and" and not words.number(t.word)]
    if (
        noun.named
        and describing
        and "person" in words.sorts(describing[-1].word)
        and not noun.head.text.islower()
    ):
        noun.head = replace(describing.pop(), character=None, possessive=tokens[head].possessive)
    noun.describing = [token.word for token in describing]
    noun.proper = " ".join(token.text for token in (*describing, noun.head) if token.text.istitle())
    return noun


def _only_describes(token: Token) -> bool:
    known = words.sorts(words.singular(token.word)) - {"abstract"}
    return bool(lexicon.colour(token.word)) or (token.is_content and token.can_be("ADJ") and not known)


def _opens(token: Token, after: Token) -> bool:
    """Whether a phrase with no "the" can start here."""
    verb = words.verb_of(token)
    if token.character or not verb:
        return not words.is_adverb(token)
    known = words.sorts(words.singular(token.word)) - {"abstract"}
    return (bool(known) and verb.form != "past") or (
        token.can_be("ADJ") and verb.form == "base" and after.is_content
    )


def _goes_on(head: Token, token: Token) -> bool:
    """Whether the word after a noun belongs to its phrase: "the garden gate", but "the garden grew"."""
    verb, known = words.verb_of(token), words.sorts(words.singular(token.word)) - {"abstract"}
    if words.is_adverb(token):
        return False
    if token.character and not token.text.islower():
        return _only_describes(head) or (
            "person" in words.sorts(head.word) and head.word in words.listed("relation")
        )
    if _only_describes(head) or head.word in words.meanings("material"):
        return (
            not verb
            or bool(known)
            or verb.form in ("base", "ing")
            or (verb.form == "present" and not words.sorts(head.word))
        )
    if (
        words.singular(head.word) != head.word
        or token.word in words.listed("seldom_nouns")
        or token.word == "home"
    ):
        return False
    if verb and verb.form != "base":
        return (
            verb.form == "present"
            and bool(known)
            and "person" not in words.sorts(head.word)
            and not head.character
        )
    return bool(known) or (token.can_be("NOUN") and not token.can_be("ADJ") and not token.can_be("ADV"))


def group_at(tokens: list[Token], start: int) -> Noun | None:
    """With the others that "and" joins to it."""
    first = last = noun_at(tokens, start)
    listed: list[Noun] = []
    while first and last and len(listed) < _LONGEST:
        index = last.end + (at(tokens, last.end).word == ",")
        joined = at(tokens, index).word == "and"
        if (index == last.end and not joined) or (index > last.end and joined and not listed):
            break
        if last := noun_at(tokens, index + joined):
            listed.append(last)
            if joined:
                first.others = listed[:]
    return first
