"""Reads the clause that says who speaks: "said Bo" after a quotation, or "Bo said," before it."""

import re
from typing import NamedTuple

from pipelines.reading import lexicon
from pipelines.reading.clauses import Mention, speaker_at, tags
from pipelines.reading.delivery import delivery_of
from pipelines.reading.tokens import Token, at, says
from story.page import Delivery

# A tag's verb comes this early in its clause: "the little old frog quietly said".
_REACH = 8
_BEFORE_A_CLAUSE = ("", ",", ";", "and", "but", "then", "so", "when", "now")
_NO_VERB = ("and", "but", "as", "to", "at", "when", "for", "with")
_CLOSING = "\"”’'»«“›‹」』_*) \n\r"


class Tag(NamedTuple):
    who: Mention | None
    # Its speaker stands right beside its verb.
    sure: bool
    # goes_on, replies or plain.
    manner: str
    to: Mention | None
    delivery: Delivery


def tag_after(
    speech: str, tokens: list[Token], found: list[Mention], leads_on: bool, english: bool
) -> Tag | None:
    """`leads_on` is whether the sentence runs into another quotation."""
    start = next((index for index, token in enumerate(tokens) if token.is_word), 0)
    first, last_mark = at(tokens, start), speech.rstrip(_CLOSING)[-1:]
    runs_on = first.text[:1].islower() or last_mark in (",", "，")
    verb = next((i for i in range(start, start + _REACH) if _is_verb(tokens, i)), None)
    if not runs_on and (verb is None or (leads_on and last_mark in (".", "。", "।"))):
        return None
    if not english:
        subject = next((m for m in found if m.role == "subject"), None)
        return _tag(subject, True, tokens, verb or 0, found) if verb is not None or subject else None
    if not runs_on and verb is not None and not _ends_clause(tokens, verb, last_mark):
        return None
    told = verb is not None and says(tokens[verb].word)
    who = (
        _inverted(tokens, start, found, told)
        if first.text.islower()
        else speaker_at(tokens, start, found, told)
    )
    subject = next((m for m in found if m.role == "subject"), None)
    return _tag(who or subject, bool(who), tokens, verb or start, found)


def _inverted(tokens: list[Token], start: int, found: list[Mention], told: bool) -> Mention | None:
    """Any verb will do before its subject: "went on Bo", "almost sobbed the boy"."""
    for index in range(start, start + 5):
        token = at(tokens, index)
        if who := speaker_at(tokens, index, found, told):
            return _voice_of(tokens, who, found)
        if owner := next((m for m in found if m.start == index), None):
            # "Was her answer" is hers, but "said her tormentor" is someone else's.
            hers = any(t.word in lexicon.people("sayings") for t in tokens[owner.end : owner.end + 3])
            return owner if hers else Mention("pronoun", start=index, end=index + 1)
        if not token.is_word or token.word in _NO_VERB or token.word.endswith("ing"):
            break
    return None


def tag_before(tokens: list[Token], found: list[Mention], english: bool) -> Tag | None:
    words = [index for index, token in enumerate(tokens) if token.is_word]
    verbs = [index for index in words if tags(tokens[index])]
    ending = "".join(token.text for token in tokens[words[-1] + 1 :]) if words else "."
    if re.search(r"[.!?。！？।]", ending) or not (verbs or (found and re.search("[,:：，—-]", ending))):
        return None
    verb = verbs[-1] if verbs else len(tokens)
    subjects = [m for m in found if m.start < verb and m.role in ("subject", "lesser subject")]
    if not english:
        # A subject holds to the end of its sentence, and those in the middle of a clause are objects.
        opening = [m for m in subjects if not at(tokens, m.start - 1).is_word]
        main = opening or subjects or [m for m in found if m.role == "subject"]
        return _tag(main[-1] if main else None, bool(verbs), tokens, verb, found)
    start = verb
    while _is_filler(at(tokens, start - 1)):
        start -= 1
    beside = next((m for m in found if m.end == start and m.role != "owner"), None)
    if at(tokens, start - 1).word == "who":
        beside = next((m for m in reversed(found) if start - 3 <= m.end < start), None)
    told = says(at(tokens, verb).word) and at(tokens, verb).is_finite_verb
    opener = (i for i in range(max(0, start - 4), start) if at(tokens, i - 1).word in _BEFORE_A_CLAUSE)
    beside = beside or next(
        (m for i in opener if (m := speaker_at(tokens, i, [], told)) and m.end == start), None
    )
    if verbs and beside and not tokens[verb].word.endswith("ing"):
        return _tag(beside, True, tokens, verb, found)
    if verbs and not subjects and (inverted := speaker_at(tokens, verb + 1, found, False)):
        return _tag(inverted, True, tokens, verb, found)
    main = (
        [m for m in subjects if m.role == "subject"]
        or subjects
        or [m for m in found[:1] if m.role == "owner"]
    )
    return _tag(main[-1] if main else None, bool(verbs) and len(subjects) == 1, tokens, verb, found)


def _is_verb(tokens: list[Token], index: int) -> bool:
    before = at(tokens, index - 1).word
    denied = before in ("not", "never", "to", "the", "a", "no") or before.endswith("n't")
    return tags(at(tokens, index)) and not denied and at(tokens, index + 1).word not in ("nothing", "no")


def _ends_clause(tokens: list[Token], verb: int, last_mark: str) -> bool:
    """It tells a tag from what came next: "Bo thought it odd." or, after a full stop, "Bo laughed."."""
    token, after = tokens[verb], at(tokens, verb + 1)
    if last_mark == "." and (token.forms.isdisjoint({"say", "ask", "reply", "answer", "add", "whisper"})):
        return False
    reported = after.word in ("that", "he", "she", "it", "they", "if", "whether", "for", "of", "about", "a")
    return not reported and not any(
        t.is_finite_verb and not _is_filler(t) for t in tokens[1:verb] if t.text.islower()
    )


def _is_filler(token: Token) -> bool:
    between = ("then", "now", "again", "only", "also", "just", "had", "would", "was", "soon", "always")
    return not token.character and (token.word in between or token.word.endswith("ly"))


def _voice_of(tokens: list[Token], who: Mention, found: list[Mention]) -> Mention:
    """In "came the voice of Bo" and "said Bo’s voice", it is Bo."""
    if at(tokens, who.end - 1).word != "voice":
        return who
    owners = (m for m in found if m.start in (who.start, who.end + (at(tokens, who.end).word == "of")))
    return next((m for m in owners if m.who), who)


def _tag(who: Mention | None, sure: bool, tokens: list[Token], verb: int, found: list[Mention]) -> Tag:
    forms = at(tokens, verb).forms
    manner = next((name for name in ("goes_on", "replies") if forms & lexicon.people("verbs", name)), "plain")
    # "Said the other" and "said her companion" are answers.
    if who and who.how == "pronoun" and who.sex == "unknown" and tokens[who.start].word != "it":
        manner = "replies" if manner == "plain" else manner
    others = (m for m in found if m is not who and m.role == "object" and m.start > verb)
    to = next(
        (m for m in others if at(tokens, m.start - 1).word in ("to", "at") or m.start == verb + 1), None
    )
    if who and who not in found:
        found.append(who)
    if who:
        who.role = "subject"
    return Tag(who, sure, manner, to, delivery_of(tokens, direction=False))
