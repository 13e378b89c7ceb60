"""What a change did to the world that later pages start from."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from rapidfuzz.fuzz import partial_ratio

from story.fact import HOLDER, Entity, Fact
from story.history import Put, Splice
from story.value import Value, digest
from story.world import World
from story.world.values import plain
from studio.chronicle.fold import METHOD
from studio.library import Library
from studio.ripple.past import Past, Step

# Each takes two looks at the world, once.
_MOST_STEPS = 100
# How alike a sentence is, out of 100, to itself with a typo mended.
_MENDED = 92


class Lost(Value):
    fact: Fact
    # Whose thing it was about, whether by name or by having it.
    owner: str


class Wave(Value):
    """For a run of pages that a change left alone: the facts that no longer reach it, and those that newly do."""

    step: int
    pages: tuple[str, ...]
    lost: tuple[Lost, ...]
    gained: tuple[Fact, ...]
    # The pages that the change rewrote or corrected. Empty stands for the facts that are given.
    changed: tuple[str, ...]


class _Waves(Value):
    waves: tuple[Wave, ...]


def gist(fact: Fact) -> tuple[object, ...]:
    """What it says, apart from where."""
    return fact.entity, fact.attribute, plain(fact.value), None if fact.attribute == HOLDER else fact.other


def owner_of(world: World, entity: Entity) -> str:
    return entity.who or (world.value(entity, HOLDER) or "")


def waves(library: Library, story: str, steps: Sequence[Step]) -> tuple[list[Wave], bool]:
    """Oldest first, and whether a change waits for its page to be read."""
    found, before, fresh = list[Wave](), None, set[str]()
    all_read = not library.pages.unread(story)
    for step in reversed([step for step in steps if _reaches_on(step)][:_MOST_STEPS]):
        # A wording that was replaced before it was read counts as part of the change that replaced it.
        before, splices = before or step.before, [p for p in step.change.patches if isinstance(p, Splice)]
        old = {slot.revision for splice in splices for slot in splice.removed}
        new = {slot.revision for splice in splices for slot in splice.added} - old
        fresh = (fresh | new).intersection(slot.revision for slot in step.after.pages)
        if all(readings := library.pages.reading_hashes(sorted(fresh))):
            key = digest("waves", METHOD, story, step.id, step.change.label, readings, all_read)
            if body := library.cache.get([key]).get(key):
                made = _Waves.model_validate_json(body)
            else:
                library.cache.put({key: (made := _Waves(waves=tuple(_between(library, before, step))))})
            found += made.waves
            before, fresh = None, set()
    return found, bool(fresh) and any(slot.revision in fresh for slot in steps[0].after.pages)


def _reaches_on(step: Step) -> bool:
    """Merging or removing someone changes whom the facts name, and not what happened."""
    puts = [patch for patch in step.change.patches if isinstance(patch, Put)]
    if any(put.kind == "character" and put.after is None for put in puts):
        return False
    return any(put.kind in ("fact", "correction", "scene") for put in puts) or any(
        isinstance(patch, Splice) and patch.at + len(patch.added) < len(step.after.pages)
        for patch in step.change.patches
    )


def _between(library: Library, before: Past, step: Step) -> Iterator[Wave]:
    old, new = before.chronicle, step.after.chronicle
    then, now = ([each.standing.opening, *each.standing.links] for each in (old, new))
    follows, places = {link: earlier for earlier, link in pairwise(then)}, old.standing.positions
    slots = new.standing.slots
    cuts = [at for at, (earlier, link) in enumerate(pairwise(now)) if follows.get(link, earlier) != earlier]
    changed = [slot.page for slot, link in zip(slots, now[1:], strict=True) if link not in follows]
    reread = _Reread(library, before, step.after)
    for cut, end in pairwise([*cuts, len(slots)]):
        world = old.world_before(places[slots[cut].page])
        was, facts = ({gist(fact): fact for fact in w.facts()} for w in (world, new.world_before(cut)))
        gained = [fact for key, fact in facts.items() if key not in was and not reread.added(fact)]
        lost = [fact for key, fact in was.items() if key not in facts and not reread.dropped(fact, gained)]
        if lost or gained:
            yield Wave(
                step=step.id,
                pages=tuple(slot.page for slot in slots[cut:end]),
                lost=tuple(Lost(fact=fact, owner=owner_of(world, fact.entity)) for fact in lost),
                gained=tuple(gained),
                changed=(*changed, *[""] * (then[0] != now[0])),
            )


class _Reread:
    """A writer may read the same sentence another way the second time. That is no change of the author's."""

    def __init__(self, library: Library, before: Past, after: Past) -> None:
        self._pages = library.pages
        old, new = ({slot.page: slot.revision for slot in each.pages} for each in (before, after))
        self._revisions = {
            page: (old[page], new[page]) for page in old if new.get(page, old[page]) != old[page]
        }

    def added(self, fact: Fact) -> bool:
        texts = self._texts(fact)
        return bool(texts and fact.quote and plain(fact.quote) in texts[0])

    def dropped(self, fact: Fact, gained: Sequence[Fact]) -> bool:
        texts = self._texts(fact)
        replaced = any((each.entity, each.attribute) == (fact.entity, fact.attribute) for each in gained)
        return bool(texts) and partial_ratio(plain(fact.quote), texts[1]) >= (100 if replaced else _MENDED)

    def _texts(self, fact: Fact) -> list[str]:
        """Of its page, before and after. None if the same rules read both."""
        revisions = self._revisions.get(fact.page, ())
        readers = {read and (read.reader, read.method) for read in map(self._pages.reading, revisions)}
        by_rule = len(readers) == 1 and all(reader and reader[0] == "rules" for reader in readers)
        return [] if by_rule else [plain(self._pages.revision(revision).text) for revision in revisions]
