"""What the writer is told: the direction, and as much of the story as bears on it."""

from collections.abc import Iterable, Sequence

from pydantic import Field

from pipelines.reading.tokens import mentioned
from pipelines.writing.recall import Concern, facts_for, threads_for
from story.arc import Purpose
from story.cast import Cast, Character
from story.lesson import Target
from story.page import Revision
from story.plan import Plan
from story.score import Finding
from story.story import Story
from story.value import Value
from story.wording import statement
from story.world import World

# However long the story grows, a prompt does not.
_FACT_CHARACTERS, _THREAD_CHARACTERS, _PASSAGE_CHARACTERS = 900, 300, 700
_LONGEST, _REMINDER_CHARACTERS = 240, 240
_RECENT_CHARACTERS = 1500
_MOST_CAST = 12
_MOST_TOLD = 8
RECENT_PAGES = _MOST_TOLD


class SerialScene(Value):
    """One scene of an episode, at a chapter's length, where the writer has read only the first `given` episodes."""

    words: int
    number: int
    scenes: int
    episode: int
    given: int


class Brief(Value):
    story: Story
    direction: str
    seed: int
    everyone: tuple[Character, ...] = ()
    in_mind: tuple[Character, ...] = ()
    facts: tuple[str, ...] = ()
    # The few of them that the direction touches, which are all that a small writer can take in.
    reminders: tuple[str, ...] = ()
    threads: tuple[str, ...] = ()
    passages: tuple[str, ...] = ()
    # What a first try at this page got wrong.
    slips: tuple[Finding, ...] = ()
    recent: tuple[str, ...] = ()
    # One sentence for each of the latest pages.
    told: tuple[str, ...] = ()
    purpose: Purpose = Purpose()
    # How the words must be: their level, their length, and words to use. They give nothing of the plot away.
    guidance: tuple[str, ...] = ()
    target: Target = Target()
    # Each character's profile and mood, and who does not know what. No actor is told them.
    portraits: tuple[str, ...] = ()
    secrets: tuple[str, ...] = ()
    # By character: a trait and a mood, for a small writer.
    bearings: dict[str, str] = Field(default_factory=dict)
    previous: Plan | None = None
    picture: bytes | None = None
    serial: SerialScene | None = None

    def after(self, page: Revision, newcomers: Sequence[Character]) -> "Brief":
        """With a page that is written and not yet kept."""
        texts = [page.text.strip()[-_RECENT_CHARACTERS:], *reversed(self.recent)]
        return self.but(
            everyone=tuple(Cast(self.everyone).joined(newcomers)),
            in_mind=tuple(Cast(self.in_mind).joined(newcomers)),
            recent=within(texts, _RECENT_CHARACTERS)[::-1],
            slips=(),
            picture=None,
        )

    def without_ledger(self) -> "Brief":
        """Only the cast and the latest pages are left of the story so far."""
        return self.but(facts=(), reminders=(), threads=(), passages=(), secrets=(), purpose=Purpose())


def recall(
    story: Story,
    direction: str,
    seed: int,
    cast: Cast,
    world: World,
    pages: Sequence[Revision],
    quotes: Sequence[str] = (),
) -> Brief:
    """`pages` are the latest before the new one, in order. `quotes` are earlier passages, the aptest first."""
    previous = pages[-1].plan if pages else None
    on_stage = previous.characters(cast) if previous else []
    near = {who.id for who in (*mentioned(direction, cast), *on_stage)}
    in_mind = sorted(cast, key=lambda who: who.id not in near)[: max(_MOST_CAST, len(near))]
    concern = Concern(direction, near, cast)
    facts = facts_for(concern, world)
    texts = [page.text.strip()[-_RECENT_CHARACTERS:] for page in reversed(pages)]
    recent = within(texts, _RECENT_CHARACTERS)[::-1]
    return Brief(
        story=story,
        direction=direction,
        seed=seed,
        everyone=tuple(cast),
        in_mind=tuple(in_mind),
        facts=within((statement(fact, cast)[:_LONGEST] for fact in facts), _FACT_CHARACTERS),
        reminders=within(
            (statement(fact, cast)[:_LONGEST] for fact in facts if fact.pinned or concern.touches(fact)),
            _REMINDER_CHARACTERS,
        ),
        threads=within((fact.value[:_LONGEST] for fact in threads_for(concern, world)), _THREAD_CHARACTERS),
        passages=within(
            (
                " ".join(quote.split())[:_LONGEST]
                for quote in quotes
                # A speech comes with its speaker: Bo says, "…"
                if not any((quote.partition(', "')[2][:-1] or quote) in text for text in recent)
            ),
            _PASSAGE_CHARACTERS,
        ),
        recent=recent,
        told=tuple(_gist(page) for page in pages[-_MOST_TOLD:]),
        previous=previous,
    )


def _gist(page: Revision) -> str:
    narration = next(
        (line.words for line in page.lines if line.kind == "narration" and line.words[:1].isupper()), ""
    )
    return (page.plan.instruction or narration or " ".join(page.text.split()))[:200]


def within(texts: Iterable[str], budget: int) -> tuple[str, ...]:
    kept = []
    for text in texts:
        budget -= len(text)
        if budget < 0:
            break
        kept.append(text)
    return tuple(kept)
