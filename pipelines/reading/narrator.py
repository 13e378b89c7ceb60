"""Finds who tells a story in the first person."""

from collections import Counter
from collections.abc import Collection
from itertools import pairwise

from pipelines.reading import lexicon
from pipelines.reading.clauses import MYSELF
from pipelines.reading.conversation import Conversation, Turn
from pipelines.reading.newcomers import character_called
from story.cast import FIRST_PERSON, Cast, Character


def with_narrator(talk: Conversation, cast: Cast, untold: Collection[str]) -> Cast:
    """Each "I" of the narration then means them. `untold` are those whom only speech names."""
    own = {
        turn
        for turn in talk.turns
        if any(turn.clues[name].who == MYSELF for name in ("tag", "lead", "beat") if name in turn.clues)
    }
    narrator = cast.named(FIRST_PERSON)
    if not narrator and own:
        narrator = (_addressed(talk.turns, own, cast, untold) or character_called("Narrator")).also_called(
            [FIRST_PERSON]
        )
    if not narrator:
        return cast
    for _, mention in talk.told:
        if mention.who == MYSELF:
            mention.who = narrator.id
    return Cast([*cast, narrator])


def _addressed(turns: list[Turn], own: set[Turn], cast: Cast, untold: Collection[str]) -> Character | None:
    """Whom the others call by name, just before and after the narrator speaks."""
    votes: Counter[str] = Counter()
    for turn in own:
        votes.subtract(mention.who for mention in turn.called * 2)
    for pair in pairwise(turns):
        for turn, other in (pair, pair[::-1]):
            votes.update(mention.who for mention in other.called if turn in own and other not in own)
    called = (cast.get(who) for who, count in votes.most_common() if count > 0 and who in untold)
    return next((who for who in called if who and not lexicon.is_person(who.name.lower())), None)
