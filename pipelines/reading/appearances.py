"""Tells, from the words about it, whether a name, a noun or a verb stands for something that a picture should show."""

from collections.abc import Sequence
from itertools import pairwise

from pipelines.bundled import asset
from pipelines.reading import doings, lexicon
from pipelines.reading.clauses import PRONOUNS, is_called
from pipelines.reading.delivery import feeling
from pipelines.reading.phrases import DETERMINERS, phrase_at
from pipelines.reading.tokens import Token, at
from story.plan import Emotion

_DESCRIBING = 3


def phrase_start(tokens: list[Token], index: int) -> int:
    """Where the words that describe a noun begin."""
    first = index
    while index - first < _DESCRIBING and not (word := at(tokens, first - 1)).possessive:
        participle = word.word.endswith(("ing", "ed")) and at(tokens, first - 2).word in DETERMINERS
        describes = word.is_content and (word.can_be("ADJ") or not word.can_be("VERB") or participle)
        if not (describes or word.word == "other") or word.word.isdecimal():
            break
        first -= 1
    return first


def kept(words: Sequence[str]) -> tuple[str, ...]:
    """Of the words that describe someone, those that change how they are drawn."""
    if {"year", "years"} & set(words):
        return ()
    telling = doings.listed("telling")
    return tuple(
        w for w in words if w in telling or lexicon.colour(w) or doings.is_animal(w) or doings.count_in([w])
    )


def only_minded(tokens: list[Token], index: int) -> bool:
    """Whether the rest of the sentence is in a story, or in someone's head."""
    token = tokens[index]
    story = token.word in ("about", "of") and at(tokens, index - 1).forms & {"story", "tale", "book", "dream"}
    supposed = token.word == "if" and at(tokens, index - 1).word == "what"
    return bool(story or supposed or (token.is_finite_verb and token.forms & doings.listed("minding")))


def out_of_sight(tokens: list[Token], index: int) -> bool:
    """Whether someone is only missed, likened to, denied, dead, or the owner of who or where is meant."""
    token, first = tokens[index], index if tokens[index].character else phrase_start(tokens, index)
    if token.possessive and (owned := phrase_at(tokens, index)):
        return bool(doings.one_of(owned.head.word)) or owned.noun in lexicon.places()
    first -= at(tokens, first - 1).word in DETERMINERS or at(tokens, first - 1).possessive
    last, earlier = at(tokens, first - 1), at(tokens, first - 2)
    minded = last.forms & doings.listed("thinking_of") and last.word not in ("liked", "likes")
    told_of = last.word in ("of", "for") and earlier.forms & doings.listed("before_the_absent")
    gone = {t.word for t in tokens[index + 1 : index + 3]} & doings.listed("gone")
    return bool(minded or told_of or gone or {last.word, earlier.word} & {"no", "none", "any"})


def is_nobody_new(tokens: list[Token], index: int) -> bool:
    """Whether a noun such as "goat" is a verb here, describes a thing, or only says what someone else is."""
    token, after, first = tokens[index], at(tokens, index + 1), phrase_start(tokens, index)
    opener, several = at(tokens, first - 1), doings.one_of(token.word) != token.word
    opened = opener.word in DETERMINERS or opener.possessive or bool(doings.count_in([opener.word]))
    doer = at(tokens, index - 1).character or at(tokens, index - 1).word in PRONOUNS
    if (
        not opened
        and (token.can_be("VERB") or token.can_be("ADJ"))
        and (doer or not several)
        and not doings.is_kin(token.word)
    ):
        return True
    before, earlier = at(tokens, first - 1 - opened), at(tokens, first - 2 - opened)
    # "There was a goat" and "this is my goat" bring one in. "Bo was a goat" does not.
    if before.forms & {"be", "become"} and earlier.word not in (
        "there",
        "here",
        "this",
        "it",
        "that",
        "these",
    ):
        return True
    if several:
        return False
    name = after if after.character else at(tokens, index + 2)
    listing = after.word == "," and at(tokens, index + 3).word == "and"
    named = name.character and (name is after or after.word in ("called", "named", ",")) and not listing
    follows_name = opener.word == "the" and before.character
    follows_name = follows_name or (before.word == "," and earlier.character and after.word in (",", "."))
    plain_noun = after.can_be("NOUN") and not any(map(after.can_be, ("VERB", "ADV", "ADJ")))
    compound = after.is_content and (plain_noun or after.text.istitle()) and not token.possessive
    return bool(named or follows_name or compound)


def hailed(tokens: list[Token], index: int) -> bool:
    """Called by name, with or without the comma: "Why are you crying Mama?"."""
    ends = not at(tokens, index + 1).is_word and not tokens[index].possessive
    greeted = at(tokens, index - 1).word in lexicon.people("greetings") - {
        "my",
        "our",
        "little",
        "old",
        "good",
    }
    return is_called(tokens, index, index + 1) or (ends and (greeted or at(tokens, index - 2).word == "you"))


def is_verb(tokens: list[Token], index: int) -> bool:
    opener = at(tokens, index - 1)
    opens_noun = opener.word in (*DETERMINERS, "of", "for", "about") and opener.word not in ("that", "her")
    return tokens[index].can_be("VERB") and not (opens_noun or opener.possessive)


def _unreal(tokens: list[Token], index: int) -> bool:
    wished = at(tokens, index - 1).word == "to" and at(tokens, index - 2).forms & doings.listed("not_yet")
    near = tokens[max(0, index - 2) : index]
    return bool(wished) or any(t.word in doings.listed("unreal") or t.word.endswith("n't") for t in near)


def action_at(tokens: list[Token], index: int) -> str:
    """`running`, `carrying the basket`, or nothing for a verb that makes no picture."""
    token, after = tokens[index], at(tokens, index + 1)
    pose = doings.pose_of([token.word])
    passive = at(tokens, index - 1).forms & {"be"} and not token.word.endswith("ing")
    describing = token.word.endswith("ing") and doings.one_of(after.word)
    idiom = pose == "fall" and after.word in doings.listed("not_falling")
    over = at(tokens, index - 1).forms & {"after", "before", "stop", "finish"}
    if passive or describing or idiom or over or _unreal(tokens, index):
        return ""
    phrase = phrase_at(tokens, index + 1 + (after.word in ("up", "out", "him", "with", "on")))
    uses = pose in ("ride", "fly", "kick", "climb") or doings.handles([token.word])
    if uses and phrase and lexicon.prop(phrase.noun):
        return f"{doings.gerund(token.word)} the {phrase.noun}"
    if pose == "talk" or not pose:
        return "talking" if pose else ""
    return doings.gerund(token.word) + " away" * (
        after.word in ("away", "off", "from") and pose in ("run", "walk")
    )


def is_abed(tokens: list[Token]) -> bool:
    """Whether a sentence has someone asleep, though it has no verb for that."""
    words = [token.word for token in tokens]
    in_bed = any(pair in (("in", "bed"), ("into", "bed")) for pair in pairwise(words))
    return (in_bed or "asleep" in words or {"night", "dreams"} <= set(words)) and "not" not in words


def mood_in(tokens: list[Token]) -> Emotion:
    def meant(index: int, token: Token) -> bool:
        """To cross a road is not to be cross, nor is it to cheer "like mad"."""
        doubtful = token.forms & {"cross", "beg", "tear"}
        verb = token.word not in ("cross", "tears") or at(tokens, index + 1).word in DETERMINERS
        return not (_unreal(tokens, index) or at(tokens, index - 1).word == "like" or (doubtful and verb))

    plain = [token for index, token in enumerate(tokens) if meant(index, token)]
    moods = asset("lexicon/doings.yaml")["moods"]
    shown = (mood for token in plain for mood in moods if token.forms & doings.listed("moods", mood))
    return next(shown, None) or feeling(plain)
