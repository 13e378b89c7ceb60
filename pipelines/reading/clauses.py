"""Reads whom a sentence mentions, and which of them is its subject."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from pipelines.reading import lexicon
from pipelines.reading.phrases import DETERMINERS, phrase_at
from pipelines.reading.tokens import Token, at, says
from story.cast import Sex

PRONOUNS: dict[str, Sex] = {
    **dict.fromkeys(("she", "her", "herself"), "female"),
    **dict.fromkeys(("he", "his", "him", "himself"), "male"),
}
_SUBJECTS: dict[str, Sex] = {
    **dict.fromkeys(("she", "elle", "ella", "ela", "她", "彼女"), "female"),
    **dict.fromkeys(("he", "er", "él", "ele", "hij", "他", "彼"), "male"),
}
_SOMEONE = ("it", "one", "another", "someone", "somebody", "other", "latter", "former")
_SEVERAL = ("they", "we", "everyone", "everybody", "all", "both", "others")
_LIKENING = ("like", "as", "only", "such", "for", "of", "than", "quite", "still", "what", "not", "but")
_CONJUNCTIONS = ("and", "but", "so", "then", "yet", "for", "now", "here", "again", "once", "last", "length")
# Stands for several speakers at once, and for the first person until it is known who that is.
NOBODY, MYSELF = "nobody", "myself"


@dataclass(slots=True, eq=False)
class Mention:
    """`who` is a character's id for a name, and "old man" or "waiter" for a noun."""

    how: Literal["name", "noun", "pronoun"]
    who: str = ""
    sex: Sex = "unknown"
    role: Literal["subject", "lesser subject", "owner", "object"] = "object"
    start: int = 0
    end: int = 0
    # "A waiter", and not "the waiter".
    new: bool = False
    look: str = ""
    # Whom a pronoun or a noun most likely means.
    meant: str = ""
    # It is in the narration, and not in a speech.
    told: bool = True


def tags(token: Token) -> bool:
    """Whether it is a verb that can tag a quotation."""
    return not token.character and _tags(token.word)


@lru_cache(maxsize=50_000)
def _tags(word: str) -> bool:
    return says(word) or not lexicon.forms(word).isdisjoint(lexicon.people("verbs"))


def is_called(tokens: list[Token], start: int, end: int) -> bool:
    """Whether these words, within a speech, address someone: "Come here, Tom", "Oh Daisy!"."""
    before = start
    while at(tokens, before - 1).word in lexicon.people("greetings") and start - before < 3:
        before -= 1
    lead, after = at(tokens, before - 1), at(tokens, end)
    if (
        before < start
        and tokens[start - 1].word in ("you", "up", "no", "now")
        and not tokens[before].text.istitle()
    ):
        return False
    return not lead.is_word and not after.is_word and not tokens[end - 1].possessive


def mentions(tokens: list[Token], english: bool) -> list[Mention]:
    found: list[Mention] = []
    index = 0
    while index < len(tokens):
        if mention := _mention_at(tokens, index, english):
            mention.role = _role(tokens, mention, english, first=not found)
            beside = found and found[-1].how == "name" and mention.start - found[-1].end <= 1
            # "Bo the goat" and "Bo, a goat" are one mention.
            apposed = beside and mention.how == "noun" and at(tokens, mention.start - 1).word != "and"
            if apposed and found[-1].role != "owner" and (mention.start == found[-1].end or mention.new):
                found[-1].end = mention.end
            else:
                found.append(mention)
        index = mention.end if mention else index + 1
    return found


def _mention_at(tokens: list[Token], index: int, english: bool) -> Mention | None:
    token = tokens[index]
    word = token.word
    if english and (token.possessive or word in DETERMINERS) and (phrase := _phrase_mention(tokens, index)):
        return phrase
    if english and word in ("i", "me", "my"):
        return Mention("name", MYSELF, start=index, end=index + 1)
    if (who := token.character) and not (english and token.text.islower() and lexicon.is_person(word)):
        return Mention("name", who.id, who.sex, start=index, end=index + 1)
    if sex := (PRONOUNS.get(word) if english else _SUBJECTS.get(word[:1] if word[0] in "他她" else word)):
        return Mention("pronoun", sex=sex, start=index, end=index + 1)
    return None


def _phrase_mention(tokens: list[Token], index: int) -> Mention | None:
    """From the word that opens it: "the old woman", "his mother", "our poor Tom"."""
    for end in range(index + 1, index + 5):
        token = at(tokens, end)
        who = token.character if token.word != "i" else None
        if who and not (token.text.islower() and lexicon.is_person(token.word)):
            if tokens[index].possessive or tokens[index].word in PRONOUNS:
                return None
            return Mention("name", who.id, who.sex, start=index, end=end + 1)
        following = at(tokens, end + 1)
        if lexicon.is_person(token.word) and (token.possessive or not lexicon.is_person(following.word)):
            if following.character and not token.possessive:
                continue
            owned = tokens[index].possessive or tokens[index].word in (*PRONOUNS, "my")
            return (
                None if owned and token.word in ("voice", "figure") else _noun(tokens, index, end, token.word)
            )
        if not (token.is_content and not token.can_be("AUX") and _describes(token)):
            return None
    return None


def _describes(token: Token) -> bool:
    modifier = token.can_be("ADJ") or token.can_be("NOUN") or not lexicon.readings(token.word)
    return not token.possessive and (modifier or token.word.endswith(("ed", "ing")))


def _noun(tokens: list[Token], start: int, head: int, noun: str) -> Mention:
    if noun in lexicon.people("vague"):
        return Mention("pronoun", start=start, end=head + 1)
    describing = [token.word for token in tokens[start + 1 : head] if token.is_word and token.word != "poor"]
    # One man is told from another by what he is like.
    called = " ".join([*describing[-1:], noun]) if noun in lexicon.listed("anyone") else noun
    # "She was a little girl" and "like a little girl" bring nobody in.
    before = at(tokens, start - 1)
    likened = before.word in _LIKENING or (
        before.within("verbs", "be") and at(tokens, start - 2).word != "there"
    )
    new = tokens[start].indefinite and not likened
    return Mention("noun", called, lexicon.sex_of(noun), "object", start, head + 1, new, " ".join(describing))


def _role(
    tokens: list[Token], mention: Mention, english: bool, first: bool
) -> Literal["subject", "lesser subject", "owner", "object"]:
    before, last, after = at(tokens, mention.start - 1), tokens[mention.end - 1], at(tokens, mention.end)
    if not english:
        # Without spaces, the word beside a name is one character of a longer run.
        left = before.word[-1:] if before.end == tokens[mention.start].start else before.word
        right = after.word[:1] if after.start == last.end else after.word
        governed = left in lexicon.people("before_object") or right in lexicon.people("after_object")
        return "object" if governed else "subject"
    if last.possessive or last.word in ("his", "my") or (last.word == "her" and after.is_content):
        return "owner"
    if last.word in ("him", "her", "me", "himself", "herself"):
        return "object"
    acts = last.word in ("he", "she", "i") or after.is_finite_verb or after.word.endswith("ly")
    if before.word in lexicon.people("subordinating"):
        return "lesser subject" if acts or not after.is_word else "object"
    if last.word in ("he", "she", "i"):
        return "lesser subject" if before.is_finite_verb and not tags(before) else "subject"
    if not before.is_word or before.word in _CONJUNCTIONS or before.word.endswith("ly"):
        verb = after.can_be("VERB") and after.is_content
        return (
            "subject" if acts or first or verb or (after.word == "," and before.word != "and") else "object"
        )
    # "One day Tom said", but not "she heard Tom say".
    return "subject" if acts and before.is_content and not before.is_finite_verb else "object"


def speaker_at(tokens: list[Token], index: int, found: list[Mention], told: bool) -> Mention | None:
    """Whoever stands here, where a speaker can. Beside a verb that `told`, any noun will do: "said the kettle"."""
    token = at(tokens, index)
    if known := next((m for m in found if m.start == index and m.role != "owner"), None):
        return known
    if token.word in _SEVERAL or at(tokens, index + 1).word == "others":
        return Mention("name", NOBODY, start=index, end=index + 1)
    if token.word in _SOMEONE:
        return Mention("pronoun", start=index, end=index + 1)
    phrase = phrase_at(tokens, index) if told and token.word in ("the", "a", "an") else None
    if phrase and phrase.noun not in lexicon.people("vague") | lexicon.people("sayings"):
        return _noun(tokens, index, phrase.end - 1, phrase.head.word)
    return None
