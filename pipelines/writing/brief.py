"""What the writer is told: the direction, and as much of the story as bears on it."""

import re
from collections.abc import Sequence

from pipelines.reading.tokens import mentioned, tokenize
from story.cast import Cast, Character
from story.fact import NOTE, Fact
from story.page import Revision
from story.plan import Plan
from story.story import Story
from story.value import Value
from story.wording import statement
from story.world import World

# However long the story grows, a prompt does not.
_FACT_CHARACTERS = 700
_RECENT_CHARACTERS = 1500
_MOST_CAST = 12
_MOST_TOLD = 8
RECENT_PAGES = _MOST_TOLD
_WORD = re.compile(r"\w+")


class Brief(Value):
    story: Story
    direction: str
    seed: int
    everyone: tuple[Character, ...] = ()
    in_mind: tuple[Character, ...] = ()
    facts: tuple[str, ...] = ()
    recent: tuple[str, ...] = ()
    # One sentence for each of the latest pages.
    told: tuple[str, ...] = ()
    previous: Plan | None = None
    picture: bytes | None = None


def recall(
    story: Story, direction: str, seed: int, cast: Cast, world: World, pages: Sequence[Revision]
) -> Brief:
    """`pages` are the latest before the new one, in order."""
    previous = pages[-1].plan if pages else None
    on_stage = previous.characters(cast) if previous else []
    near = {who.id for who in (*mentioned(direction, cast), *on_stage)}
    in_mind = sorted(cast, key=lambda who: who.id not in near)[: max(_MOST_CAST, len(near))]
    tokens = tokenize(direction, cast)
    words = frozenset().union(*(token.forms for token in tokens))
    topics = frozenset().union(*(token.forms for token in tokens if token.is_content))

    def bearing(fact: Fact) -> float:
        about_them = fact.entity.who in near or fact.value in near
        if fact.attribute == NOTE:
            # A rule of the world bears a little on every page.
            return (
                len(topics.intersection(_WORD.findall(fact.value.lower())))
                + (about_them or not fact.entity.who) / 2
            )
        return 2 * (fact.entity.thing in words) + about_them + (fact.attribute == "life")

    facts = sorted((fact for fact in world.facts() if bearing(fact)), key=bearing, reverse=True)
    texts = [page.text.strip()[-_RECENT_CHARACTERS:] for page in reversed(pages)]
    return Brief(
        story=story,
        direction=direction,
        seed=seed,
        everyone=tuple(cast),
        in_mind=tuple(in_mind),
        facts=_within([statement(fact, cast)[: _FACT_CHARACTERS // 3] for fact in facts], _FACT_CHARACTERS),
        recent=_within(texts, _RECENT_CHARACTERS)[::-1],
        told=tuple(_gist(page) for page in pages[-_MOST_TOLD:]),
        previous=previous,
    )


def _gist(page: Revision) -> str:
    narration = next(
        (line.words for line in page.lines if line.kind == "narration" and line.words[:1].isupper()), ""
    )
    return (page.plan.instruction or narration or " ".join(page.text.split()))[:200]


def _within(texts: Sequence[str], budget: int) -> tuple[str, ...]:
    kept = []
    for text in texts:
        budget -= len(text)
        if budget < 0:
            break
        kept.append(text)
    return tuple(kept)
