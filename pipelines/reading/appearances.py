"""Tells, from the words about it, whether a name, a noun or a verb stands for something that a picture should show."""

from collections.abc import Sequence
from itertools import pairwise, takewhile

from pipelines.bundled import asset
from pipelines.reading import doings, lexicon
from pipelines.reading.clauses import PRONOUNS, is_called
from pipelines.reading.delivery import feeling
from pipelines.reading.phrases import DETERMINERS, phrase_at, phrases
from pipelines.reading.tokens import Token, at
from story.plan import Emotion

_DESCRIBING = 4
# A denial reaches over so many words: "did not want to see".
_DENYING = 5


def phrase_start(tokens: list[Token], index: int) -> int:
    """Where the words that describe a noun begin."""
    first = index
    while index - first < _DESCRIBING and not (word := at(tokens, first - 1)).possessive:
        participle = word.word.endswith(("ing", "ed")) and at(tokens, first - 2).word in DETERMINERS
        describes = word.is_content and (word.can_be("ADJ") or not word.can_be("VERB") or participle)
        if not (describes or word.word in ("other", "very")) or word.word.isdecimal():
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


def comes_in(tokens: list[Token], index: int) -> bool:
    """As "a small bird" does, and "the small bird" does not."""
    return at(tokens, phrase_start(tokens, index) - 1).indefinite


def has_things(tokens: list[Token]) -> bool:
    """Whether "they" after these words might be several things."""
    return any(phrase.plural and not doings.one_of(phrase.head.word) for phrase in phrases(tokens))


def only_minded(tokens: list[Token], index: int) -> bool:
    """Whether the rest of the sentence is in a story, or in someone's head."""
    before, token, after = (at(tokens, index + step) for step in (-1, 0, 1))
    story = token.word in ("about", "of") and before.forms & {"story", "tale", "book", "dream"}
    topic = token.word == "about" and any(each.forms & {"tell", "talk"} for each in _lead_up(tokens, index))
    supposed = token.word == "if" and before.word in ("what", "as", "out", "see")
    a_clause = after.character or after.word in (*PRONOUNS, "they", "that")
    believed = a_clause and token.forms & doings.listed("believing") and before.is_word
    minded = token.is_finite_verb and (believed or token.forms & doings.listed("minding"))
    return bool(story or topic or supposed or minded)


def muses(tokens: list[Token]) -> bool:
    """Whether a sentence brings in words that are meant for no hearer: a thought, a song, a word to oneself."""
    inward = any(a.forms & {"to", "ask", "tell"} and b.word.endswith("self") for a, b in pairwise(tokens))
    leading = at(tokens, len(tokens) - 1).word in (":", ",") and at(tokens, len(tokens) - 2).forms & {
        "think",
        "wonder",
        "sing",
    }
    return inward or bool(leading)


def tagged_as(tokens: list[Token]) -> str:
    """The word for the speaker in "said one", "she cried" or "the voice said"."""
    words = [token for token in tokens[:3] if token.word not in ("a", "the")][:2]
    others = [token for token in words if not token.within("speech")]
    return others[0].word if len(others) == 1 < len(words) else ""


def _lead_up(tokens: list[Token], index: int) -> list[Token]:
    """The last few words of the same clause before this one, nearest first."""
    near = tokens[max(0, index - _DENYING) : index][::-1]
    return list(takewhile(lambda t: t.is_word and t.word not in doings.listed("turning"), near))


def _opening(tokens: list[Token], index: int) -> int:
    """Where a name or a noun begins, with its article or its owner."""
    first = index if tokens[index].character and tokens[index].text.istitle() else phrase_start(tokens, index)
    first -= at(tokens, first - 1).word in (*DETERMINERS, "your", "our") or at(tokens, first - 1).possessive
    return first - (tokens[first].possessive and first < index and at(tokens, first - 1).word in DETERMINERS)


def is_lacking(tokens: list[Token], index: int) -> bool:
    """Whether a noun's thing is denied, looked for, or only what something else is likened to."""
    near = _lead_up(tokens, _opening(tokens, index))
    last, earlier = at(near, 0), at(near, 1)
    nots = [token.word in doings.listed("denying") or token.word.endswith("n't") for token in near]
    # "She could not climb the tree" leaves it standing.
    denied = any(nots[:1]) or (
        any(nots) and any(token.forms & doings.listed("showing") for token in near[:2])
    )
    sought = last.word == "for" and earlier.forms & doings.listed("before_the_absent")
    wanted = sought or "want" in last.forms
    likened = last.word in ("like", "than") or (last.word == "as" and at(near, 2).word == "as")
    return bool(
        denied or wanted or likened or ("where" in (earlier.word, last.word) and tokens[-1].word == "?")
    )


def only_owns(tokens: list[Token], index: int) -> bool:
    """As in "her mother's blanket". To hold her mother's hand, she must be there."""
    owned = phrase_at(tokens, index) if tokens[index].possessive else None
    words = {lexicon.singular(t.word) for t in (*owned.describing, owned.head)} if owned else set()
    return tokens[index].possessive and not words & doings.listed("body")


def out_of_sight(tokens: list[Token], index: int) -> bool:
    """Whether someone is only missed, likened to, denied, dead, on the way to be met, or part of the past."""
    first, following = _opening(tokens, index), [at(tokens, index + step) for step in (1, 2)]
    last, earlier, near = at(tokens, first - 1), at(tokens, first - 2), _lead_up(tokens, first)
    minded = last.forms & doings.listed("thinking_of") and last.word not in ("liked", "likes")
    told_of = last.word in ("of", "for") and earlier.forms & doings.listed("before_the_absent")
    bound_for = last.word == "to" and any(token.forms & doings.listed("bound_for") for token in near)
    # "A letter from Tom", "a gift for his sister", "the road her father took".
    a_thing = _is_thing(tokens, first - 2) if last.word in ("from", "for") else False
    if tokens[first].word in ("his", "her", "my", "their"):
        a_thing |= follows_a_thing([*tokens[:first], *following], first)
    gone = {token.word for token in following} & doings.listed("gone") or [
        token.word for token in following
    ] == ["will", "be"]
    afar = following[0].forms & {"live", "work"} and {t.word for t in tokens[index:]} & doings.listed("afar")
    unseen = {last.word, earlier.word} & {"no", "none", "any"} or afar
    # A name is denied only by not being found.
    deniable = not tokens[index].text.istitle() or "find" in last.forms
    return bool(minded or told_of or bound_for or a_thing or gone or unseen) or (
        bool(deniable) and is_lacking(tokens, index)
    )


def _is_thing(tokens: list[Token], index: int) -> bool:
    """Whether a noun phrase ends here that is nobody."""
    token, opener = at(tokens, index), at(tokens, phrase_start(tokens, index) - 1)
    opened = opener.possessive or opener.word in set(DETERMINERS) - {"that"}
    return (
        opened
        and token.is_content
        and token.can_be("NOUN")
        and (not token.is_finite_verb or opener is tokens[index - 1])
        and not doings.one_of(token.word)
    )


def follows_a_thing(tokens: list[Token], index: int) -> bool:
    noun = at(tokens, index - 1)
    is_time = noun.within("not_names") or noun.forms & doings.listed("times")
    return tokens[index].is_finite_verb and _is_thing(tokens, index - 1) and not is_time


def describes_another(tokens: list[Token], index: int) -> bool:
    """As "hen" does in "the hen house", and "banana" in "a banana leaf"."""
    token, after = tokens[index], at(tokens, index + 1)
    noun = lexicon.singular(after.word)
    known = lexicon.prop(noun) or lexicon.creature(noun) or noun in lexicon.places()
    # A dog may run or bark, but a word after a thing is seldom its verb unless it is inflected.
    verb = (
        after.is_finite_verb or after.word.endswith("ing")
        if lexicon.prop(token.word)
        else after.can_be("VERB")
    )
    plain = after.can_be("NOUN") and not (verb or after.can_be("ADV") or after.can_be("ADJ"))
    fixed = f"{token.word}-{after.word}" in doings.listed("compounds")
    head = plain or after.text.istitle() or (known and not after.is_finite_verb and after.word != "home")
    return fixed or bool(after.is_content and head and not token.possessive)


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
    if token.word in doings.listed("seldom_people") or (
        before.forms & doings.listed("making") and opener.word != "the"
    ):
        return True
    if several:
        return False
    name = after if after.character else at(tokens, index + 2)
    listing = after.word == "," and at(tokens, index + 3).word == "and"
    named = name.character and (name is after or after.word in ("called", "named", ",")) and not listing
    follows_name = opener.word == "the" and bool(before.character)
    follows_name = follows_name or (
        before.word == "," and bool(earlier.character) and after.word in (",", ".")
    )
    return bool(named or follows_name or describes_another(tokens, index))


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
    presented = [at(tokens, index - step).word for step in (2, 1)] == ["this", "is"]
    return is_called(tokens, index, index + 1) or (
        ends and (greeted or presented or at(tokens, index - 2).word == "you")
    )


def is_verb(tokens: list[Token], index: int) -> bool:
    opener = at(tokens, index - 1)
    opens_noun = opener.word in (*DETERMINERS, "of", "for", "about", "in", "with") and opener.word not in (
        "that",
        "her",
    )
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
    idiom |= (
        f"{after.word} {at(tokens, index + 2).word}" == "out of"
        and pose == "run"
        and not phrase_at(tokens, index + 3)
    )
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


def longed_for(tokens: list[Token]) -> str:
    """The drawable thing in "wished for a kite", "wanted a drum" or "was looking for his hat"."""
    for index, (token, after) in enumerate(pairwise(tokens)):
        linked = after.word == "for" or (
            after.word in ("of", "about") and token.forms & doings.listed("longing", "of")
        )
        if (
            (linked or "want" in token.forms)
            and token.forms & doings.listed("longing")
            and not _unreal(tokens, index)
        ):
            wish = phrase_at(tokens, index + 1 + bool(linked))
            if wish and lexicon.prop(wish.noun):
                return wish.noun
    return ""


def is_abed(tokens: list[Token]) -> bool:
    """Whether a sentence has someone asleep, though it has no verb for that."""
    words = [token.word for token in tokens]
    # One who tucks another in is awake.
    tucking = any(token.forms & {"tuck", "put"} for token in tokens)
    in_bed = not tucking and any(pair in (("in", "bed"), ("into", "bed")) for pair in pairwise(words))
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
