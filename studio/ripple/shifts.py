"""A fact that changed or went, as it bears on the story now, and the words for that."""

from collections.abc import Iterator
from dataclasses import dataclass

from rapidfuzz.distance import DamerauLevenshtein

from pipelines.reading.lexicon import singular
from story import fact as facts
from story.correction import redirected
from story.fact import Entity, Fact
from story.wording import state, subject
from story.world.records import GATHERED, WHEREABOUTS
from story.world.values import agree, number
from studio.book import Book
from studio.ripple.waves import Wave, gist, owner_of


@dataclass(frozen=True)
class Shift:
    """`was` no longer reaches these pages, and `now` does. One of the two may be missing."""

    step: int
    pages: range
    was: Fact | None
    now: Fact | None
    owner: str
    # The change brought `now` here, and whether by rewriting its page.
    gained: bool
    rewritten: bool

    @property
    def fact(self) -> Fact:
        return next(filter(None, (self.was, self.now)))

    def is_about(self, fact: Fact) -> bool:
        return any(topic(fact) == topic(each) for each in (self.was, self.now) if each)


def topic(fact: Fact) -> tuple[object, ...]:
    """Facts with the same topic take one another's place."""
    if fact.attribute in WHEREABOUTS:
        return fact.entity, facts.PLACE
    apart = fact.value if fact.attribute in GATHERED else fact.other
    return fact.entity, fact.attribute, apart


def shifts(book: Book, wave: Wave) -> Iterator[Shift]:
    """Those that the author has not since put back."""
    if not (places := [book.positions[page] for page in wave.pages if page in book.positions]):
        return
    pages, ids = range(places[0], max(places) + 1), book.cast.redirects
    world, new = book.world_before(pages.start), {gist(redirected(fact, ids)) for fact in wave.gained}
    gained = [fact for fact in world.facts() if gist(fact) in new] if new else []

    def shift(was: Fact | None, now: Fact | None, owner: str) -> Shift:
        return Shift(wave.step, pages, was, now, owner, now in gained, bool(now and now.page in wave.changed))

    replacing = []
    for lost in wave.lost:
        was, owner = redirected(lost.fact, ids), ids.get(lost.owner, lost.owner)
        # "The boots" that Pia has, and "Pia's boots", are one pair.
        entities = {was.entity, world.thing(was.entity.thing, owner) if was.entity.thing else was.entity}
        topics = {topic(was.but(entity=entity)) for entity in entities}
        rivals = [fact for entity in entities for fact in world.about(entity) if topic(fact) in topics]
        replacing += rivals
        if not any(_same(was, rival) for rival in rivals):
            yield shift(was, rivals[-1] if rivals else None, owner)
    yield from (shift(None, fact, owner_of(world, fact.entity)) for fact in gained if fact not in replacing)


def _same(was: Fact, now: Fact) -> bool:
    """Or but for a slip of the finger."""
    if was.attribute in WHEREABOUTS:
        return gist(was)[1:] == gist(now)[1:]
    spelt = number(was.value) is None and len(was.value) > 3
    return agree(was.value, now.value) or (spelt and DamerauLevenshtein.distance(was.value, now.value) < 2)


def why(book: Book, shift: Shift) -> str:
    was, now, cast = shift.was, shift.now, book.cast
    if now and now.attribute == facts.LIFE and now.value == facts.DEAD:
        when = f"on page {book.number_of(now.page)}" if now.page else "before the story starts"
        return f"{subject(now.entity, cast)} now dies {when}"
    if was and was.attribute == facts.HOLDER and was.value:
        gone = f"{cast.name_of(was.value)} no longer has {subject(was.entity.but(who=''), cast)}"
        return f"{gone}: {_source(book, shift, now)}" if now else gone
    if now:
        return _source(book, shift, now)
    fact, who = shift.fact, subject(shift.fact.entity, cast)
    return {
        facts.LIFE: f"{who} no longer dies before this",
        facts.KNOWS: f"{who} no longer learns “{fact.value}” before this",
        facts.THREAD: f"“{fact.value}” is no longer raised before this",
        facts.RULE: f"“{fact.value}” is no longer a rule",
    }.get(fact.attribute, f"nothing before this now says {said(book, fact, shift.owner)}")


def _source(book: Book, shift: Shift, now: Fact) -> str:
    where = f"page {book.number_of(now.page)}" if now.page else "a given fact"
    words = said(book, now, shift.owner)
    return f"{where} now says {words}" if shift.rewritten else f"the last word is now {where}’s, that {words}"


def said(book: Book, fact: Fact, owner: str) -> str:
    entity = fact.entity if fact.attribute in WHEREABOUTS else fact.entity.but(who=owner)
    what, how = subject(entity, book.cast), state(fact, book.cast)
    if entity == Entity():
        return f"the {fact.attribute} is {fact.value}"
    if fact.attribute.startswith(facts.CAN):
        return f"{what} {how}"
    if how.startswith(f"{fact.attribute}: "):
        return f"the {fact.attribute} of {what} is {fact.value}"
    noun = entity.thing.rpartition(" ")[2]
    return f"{what} {'are' if noun and singular(noun) != noun else 'is'} {how}"
