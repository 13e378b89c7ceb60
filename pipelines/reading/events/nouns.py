"""Reads a noun phrase: whose it is, how many there are, and who it is by name."""

from dataclasses import replace

from pipelines.reading.events import words
from pipelines.reading.events.heads import LONGEST, headed
from pipelines.reading.events.parts import OWNING, PRONOUNS, Noun
from pipelines.reading.tokens import Token, at


def group_at(tokens: list[Token], start: int) -> Noun | None:
    """With the others that "and" joins to it."""
    first = last = noun_at(tokens, start)
    listed: list[Noun] = []
    while first and last and len(listed) < LONGEST:
        index = last.end + (at(tokens, last.end).word == ",")
        joined = at(tokens, index).word == "and"
        if (index == last.end and not joined) or (index > last.end and joined and not listed):
            break
        if last := noun_at(tokens, index + joined):
            listed.append(last)
            if joined:
                first.others = listed[:]
                last = last if at(tokens, last.end).word == "and" else None
    return first


def noun_at(tokens: list[Token], start: int, depth: int = 0) -> Noun | None:
    """With what follows "of", and with a name that stands beside it."""
    whole = at(tokens, start).word in ("all", "both")
    noun = _plain(tokens, start + whole + (whole and at(tokens, start + 1).word == "of"))
    if not noun:
        return None
    noun.start = start
    noun.number = noun.number or (2 if at(tokens, start).word == "both" and noun.plural else None)
    # "Eyes as brown as peat."
    if [token.word for token in tokens[noun.end : noun.end + 3 : 2]] == ["as", "as"] and "body" in noun.sorts:
        noun.describing.append(tokens[noun.end + 1].word)
    linked = at(tokens, noun.end).word == "of" and not noun.pronoun and depth < 2
    if linked and (inner := noun_at(tokens, noun.end + 1, depth + 1)):
        if noun.word == "pair":
            return replace(
                inner,
                start=start,
                opener=noun.opener,
                owner=noun.owner,
                describing=noun.describing + inner.describing,
            )
        if noun.bare_number or noun.among("measure"):
            return replace(
                inner, start=start, number=noun.number if noun.bare_number else None, part=not whole
            )
        noun.of, noun.end = inner, inner.end
    return _with_name(tokens, noun)


def _with_name(tokens: list[Token], noun: Noun) -> Noun:
    link, after = at(tokens, noun.end).word, at(tokens, noun.end + 1)
    if noun.head.character and not noun.determined and link in (",", "the"):
        role = _plain(tokens, noun.end + (link == ","))
        # Only at the start can "Kiri the kiwi" be no gift to Kiri.
        kind = role and link == "the" and (_is_role(role) or (role.unlisted and not noun.start))
        if role and (kind or (_is_role(role) and _closes(tokens, role.end))):
            return replace(role, head=replace(role.head, character=None), start=noun.start, named=noun.named)
    beside = link in ("called", "named") or (link == "," and _closes(tokens, noun.end + 2))
    if beside and _is_role(noun) and after.character and not after.possessive:
        return replace(noun, head=replace(noun.head, character=None), end=noun.end + 2, named=after.character)
    return noun


def _is_role(noun: Noun) -> bool:
    return "person" in noun.sorts and noun.determined and not noun.plural and noun.head.text.islower()


def _closes(tokens: list[Token], index: int) -> bool:
    """Whether an aside ends here. In "Pia, her brother, and Bo" the list goes on."""
    listing = at(tokens, index + 1).word in ("and", "or") and not words.verb_of(at(tokens, index + 2))
    return not at(tokens, index).is_word and not listing


def _plain(tokens: list[Token], start: int) -> Noun | None:
    token, index = at(tokens, start), start
    opener, owner = "", None
    if token.word in OWNING and (token.word != "her" or _is_owned(tokens, start + 1)):
        owner, index = Noun(replace(token, possessive=True), start, start + 1), start + 1
    elif token.word in PRONOUNS or token.word in words.listed("anyone"):
        return Noun(token, start, start + 1)
    elif token.word in words.listed("opener") and not words.number_at(tokens, start):
        # "Another three" are three more.
        more = token.word == "another" and words.number_at(tokens, start + 1)
        opener, index = "" if more else token.word, start + 1
    noun = None
    for _ in range(LONGEST):
        owned = headed(tokens, index, determined=bool(opener or owner))
        if not owned:
            break
        noun = replace(owned, start=start, opener=opener, owner=owner)
        # "The boys' kite."
        plural = at(tokens, noun.end).word == "'" and noun.head.word.endswith("s")
        if not (noun.head.possessive or plural):
            break
        opener, owner, index = "", noun, noun.end + plural
    return noun


def _is_owned(tokens: list[Token], index: int) -> bool:
    """Whether "her" owns what follows: "her kite", but not "gave her two apples" or "led her home"."""
    token, verb = at(tokens, index), words.verb_of(at(tokens, index - 2))
    if verb and (words.number(token.word) is not None or token.word == "home"):
        return verb.lemma not in words.listed("give") | words.listed("going", "bringing")
    return not words.is_adverb(token) and headed(tokens, index, determined=True) is not None
