"""Finds where the words that describe a noun end, and which is the noun."""

from dataclasses import replace

from pipelines.reading import lexicon
from pipelines.reading.events import words
from pipelines.reading.events.parts import Noun
from pipelines.reading.tokens import Token, at

LONGEST = 8
_AMOUNTS = ("many", "several", "few", "fewer", "other", "more", "only", "very", "last", "next", "same", "own")


def headed(tokens: list[Token], first: int, *, determined: bool) -> Noun | None:
    """What follows "the" or "her": the number, the describing words and the head."""
    start = first + (at(tokens, first).word in _AMOUNTS and bool(words.number_at(tokens, first + 1)))
    number, start = words.number_at(tokens, start) or (None, start)
    year = (
        at(tokens, first - 1).word == "in"
        and len(at(tokens, first).word) == 4
        and tokens[first].word.isdigit()
    )
    head = None if year else _head(tokens, start, determined, counted=number is not None)
    if head is None:
        end = start + (at(tokens, start).word == "more")
        return None if number is None else Noun(tokens[end - 1], first, end, number=number)
    noun = Noun(tokens[head], first, head + 1, number=number, named=tokens[head].character)
    describing = [t for t in tokens[first:head] if t.is_word and t.word != "and" and not words.number(t.word)]
    noun.proper = " ".join(token.text for token in (*describing, noun.head) if token.text.istitle())
    if _is_name(noun.head) and describing and "person" in words.sorts(describing[-1].word):
        noun.head = replace(describing.pop(), character=None, possessive=noun.head.possessive)
    noun.describing = [token.word for token in describing]
    return noun


def _head(tokens: list[Token], start: int, determined: bool, counted: bool) -> int | None:
    head = None
    for index in range(start, start + LONGEST):
        token, before, after = at(tokens, index), at(tokens, index - 1), at(tokens, index + 1)
        describing = index > start and _only_describes(before)
        if token.word in (",", "and") and describing and (determined or counted):
            if _only_describes(after) and at(tokens, index + 2).is_word:
                continue
        elif token.word in _AMOUNTS and (head is None or describing):
            continue
        if not (token.is_content or token.character) or token.word == "i" or (counted and _is_name(token)):
            break
        if head is not None:
            if not _goes_on(tokens[head], token):
                break
        elif (
            (counted or not determined)
            and not describing
            and not _opens(token, after, counted or _acts_on(before))
        ):
            break
        if _is_noun(token):
            head = index
            if token.possessive or _is_name(token):
                break
    return head


def _is_name(token: Token) -> bool:
    return bool(token.character) and not token.text.islower()


def _is_known(token: Token) -> bool:
    month = token.text.istitle() and token.word in words.listed("clock")
    return month or bool(words.sorts(words.singular(token.word)) - {"abstract"})


def _is_noun(token: Token) -> bool:
    strange = not lexicon.readings(token.word) and not words.is_adverb(token)
    named = token.character or _is_known(token) or words.ordinal(token.word)
    return bool(named) or token.can_be("NOUN") or strange


def _only_describes(token: Token) -> bool:
    return words.is_look(token.word) or (token.is_content and token.can_be("ADJ") and not _is_known(token))


def _acts_on(token: Token) -> bool:
    verb = words.verb_of(token)
    return bool(verb and verb.form == "past") and not token.can_be("NOUN") and not token.can_be("AUX")


def _opens(token: Token, after: Token, expected: bool) -> bool:
    """Whether a phrase with no "the" can start here. After a number or a verb, one is `expected`."""
    verb = words.verb_of(token)
    if token.character or not verb:
        return not words.is_adverb(token)
    if (_is_known(token) and verb.form != "past") or (
        expected and verb.form == "present" and _is_noun(token)
    ):
        return True
    return token.can_be("ADJ") and verb.form == "base" and after.is_content


def _goes_on(head: Token, token: Token) -> bool:
    """Whether the word after a noun belongs to its phrase: "the garden gate", but "the garden grew"."""
    verb, known, sorts = words.verb_of(token), _is_known(token), words.sorts(head.word)
    if words.is_adverb(token) or (token.word == "back" and "thing" in sorts):
        return False
    if _is_name(token):
        role = head.word in words.listed("relation") or ("person" in sorts and not token.possessive)
        return role or (_only_describes(head) and not sorts)
    if _only_describes(head):
        return not verb or known or verb.form in ("base", "ing") or (verb.form == "present" and not sorts)
    plural = words.singular(head.word) != head.word
    if plural or token.word in words.listed("seldom_nouns") or words.colour(token.word):
        return False
    if verb and verb.form != "base":
        return verb.form == "present" and known and "person" not in sorts and not head.character
    return known or (token.can_be("NOUN") and not token.can_be("ADJ") and not token.can_be("ADV"))
