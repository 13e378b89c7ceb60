"""Gathers an episode's log from the library: the room's record, the notes, the ledger and the calls."""

from collections.abc import Iterable, Iterator, Sequence

from evaluators.roleplay.cases import summary
from evaluators.roleplay.log import EpisodeLog, Person, Played, Record, SceneLog
from evaluators.roleplay.metrics import TASKS, Task
from pipelines.bundled import asset
from pipelines.models.calls import Call
from pipelines.writing.recall import Concern, facts_for, threads_for
from story.cast import Cast, Character
from story.fact import PLACE, Fact
from story.scene import Scene
from story.value import digest
from story.wording import counted, objection, statement
from studio.bench.roleplay import calls
from studio.bench.roleplay.calls import Asked
from studio.book import Book
from studio.episodes import Run
from studio.library.assignments import Assignment
from studio.minds.growth import Natures
from studio.minds.secrets import real_glimpses, secrets_before
from studio.sheet import Sheet

# Of each half of the ledger, and of the secrets.
_MOST_FACTS = 10


def episodes_of(book: Book) -> list[Run]:
    """With one that was begun and has no scene yet, since failing at once is a result too."""
    known, end = {run.id for run in book.episodes}, range(len(book), len(book))
    begun = [task.episode for task in _assignments(book) if task.episode not in known]
    return [*book.episodes, *(Run(episode, len(book.episodes) + 1, "", end) for episode in begun[-1:])]


def log_of(book: Book, run: Run) -> EpisodeLog:
    sheets, scenes, replies = book.sheets_of([run]), list[SceneLog](), list[Asked]()
    last = "".join(summary(_bare(sheet)) for sheet in book.before(run.pages.start, 1))
    for sheet in sheets:
        logged = _calls(book, sheet.id)
        # A quick page is no part of the room's run, unless the room was tried first.
        tried = sheet.revision.scene or any(call.task.startswith("room_") for call in logged)
        replies += (own := calls.asked(sheet.number, logged) if tried else [])
        scenes.append(_scene(sheet, own, bool(logged)).but(before=last, replies=calls.tallied(own)))
        last = summary(scenes[-1])
    log = EpisodeLog(name=run.name, premise=book.story.premise, scenes=tuple(scenes))
    unfinished = [task for task in _assignments(book) if task.episode == run.id and len(sheets) < task.pages]
    for task in unfinished[-1:]:
        page = next(
            (each.page for each in book.drafts if each.assignment == task.id and not each.revision), ""
        )
        logged, problem = _calls(book, page), book.library.results.problems(page).get("words", "")
        replies += (own := calls.asked(number := run.pages.stop + 1, logged))
        jobs = book.library.jobs
        going = any(
            job.order.assignment == task.id and jobs.is_attended(job.id) for job in jobs.active(task.story)
        )
        ended = not going and calls.is_writers_doing(logged, problem)
        failure = calls.last_failure(replies, number) if ended else None
        why = "It is still being written." if going else problem or "It was stopped."
        log = log.but(ended_by=failure, interrupted=None if failure else why, last_replies=calls.tallied(own))
    writers = [sheet.revision.writer.model for sheet in sheets if sheet.revision.writer]
    return log.but(
        writers=sorted({*writers, *(each.call.model for each in replies)}),
        first_failure=calls.first_failure(replies),
        outages=sum(each.call.outcome == "failed" for each in replies),
    )


def _assignments(book: Book) -> list[Assignment]:
    """A room that keeps failing hands its draft to the quick writer, so only these say what was asked."""
    return [task for task in book.library.assignments.of(book.story.id) if task.manner == "room"]


def _calls(book: Book, page: str) -> list[Call]:
    return [entry.call for entry in book.library.calls.of_page(book.story.id, page)]


def _bare(sheet: Sheet) -> SceneLog:
    revision, cast = sheet.revision, sheet.cast
    shown = [each for each in real_glimpses(sheet, cast) if not (each.unprinted or each.bare)]
    cues = {line.id for line in revision.lines if line.kind == "cue"}
    return SceneLog(
        page=sheet.number,
        place=revision.plan.place,
        people=tuple(Person(name=who.name) for who in revision.plan.characters(cast)),
        sentences=tuple(
            f"(Sound: {each.text})" if each.line in cues else each.worded(cast) for each in shown
        ),
    )


def _scene(sheet: Sheet, replies: Sequence[Asked], logged: bool) -> SceneLog:
    book, cast, scene = sheet.book, sheet.cast, sheet.revision.scene
    # The second half of a split page has the same turns as the first, and nothing else.
    if not (scene and scene.motivations):
        quick = f"It was written in one pass{', after the room failed' * bool(replies)}."
        why = "It was split from a scene, which is judged whole." if scene else quick
        why = why if sheet.revision.writer else "It is your own or an imported page."
        return _bare(sheet).but(from_room=False, withheld=dict.fromkeys(TASKS, why))
    present, natures = cast.among(scene.cast), Natures(book, sheet.number)
    earlier, drafted = Natures(book, sheet.index), natures.tracker.drafted
    people = [
        Person(
            name=who.name,
            profile=". ".join(
                filter(None, (who.description, earlier.profile(who, drafted.get(who.id)).words))
            ),
            motivation=" ".join(
                text for member, text in scene.motivations.items() if cast.get(member) == who
            ),
            notes=tuple(_notes(sheet, who, natures)),
        )
        for who in present
    ]
    world, things = _ledger(sheet, scene)
    withheld, caveats = _shares(sheet, scene, replies, logged)
    return _bare(sheet).but(
        aim=scene.aim,
        place=scene.place,
        scenario=scene.scenario,
        people=people,
        others=[
            ": ".join(filter(None, (who.name, who.description)))
            for who in cast
            if who not in present and (who.id in earlier.tracker.pages or who.name in book.story.premise)
        ],
        secrets=list(_secrets(sheet, scene, present)),
        turns=list(_turns(scene, cast)),
        world=world,
        things=things,
        withheld=withheld,
        caveats=caveats,
    )


def _turns(scene: Scene, cast: Cast) -> Iterator[Played]:
    away: set[str | None] = set(scene.waiting)
    for turn in scene.turns:
        picked = turn.picked
        yield Played(
            who=(cast.name_of(picked.character) or "Someone") if picked.character else "",
            aside=tuple(who.name for who in cast.among(picked.aside)),
            authored=turn.authored,
            enters=picked.shows and picked.character in away,
            **picked.model_dump(include={"thought", "action", "speech", "leaves"}),
        )
        if picked.shows:
            (away.add if picked.leaves else away.discard)(picked.character)


def _notes(sheet: Sheet, who: Character, after: Natures) -> Iterator[str]:
    noted, cast = sheet.revision.impressions, sheet.cast
    yield from (f"Mood: {mood}." for member, mood in noted.moods.items() if cast.get(member) == who)
    if not (hints := [hint for hint in noted.hints if cast.get(hint.character) == who]):
        yield "No hint of a trait."
    for hint in hints:
        against = f", against “{hint.against}”" * bool(hint.against)
        yield f"Hint of the trait “{hint.trait}”{against}, from the words “{hint.quote}”."
    for growth in after.growth():
        if growth.who == who and growth.evidence[-1].page == sheet.id:
            yield f"There are now hints enough to propose adding “{growth.gains}” to the profile."


def _secrets(sheet: Sheet, scene: Scene, present: Sequence[Character]) -> Iterator[str]:
    held = list(secrets_before(sheet.book, sheet.index, sheet.revision.direction).values())
    kept = [each for each in held if any(who.id not in each.knowers for who in present)]
    found = [turn.picked for turn in scene.turns if turn.picked.finds_out]
    # The latest, and those that someone is hiding before mere news.
    for secret in sorted(kept, key=lambda each: each.source != "ledger")[len(found) - _MOST_FACTS :]:
        unaware = " or ".join(who.name for who in present if who.id not in secret.knowers)
        yield f"Not known to {unaware} as the scene opens: {secret.text}"
    yield from (
        f"{sheet.cast.name_of(turn.character)} finds out in this scene: {turn.finds_out}" for turn in found
    )


def _ledger(sheet: Sheet, scene: Scene) -> tuple[Record, Record]:
    """Its global half, and its local."""
    cast, world = sheet.cast, sheet.book.world_before(sheet.index)
    concern = Concern(f"{scene.place}\n{sheet.revision.text}", scene.cast, cast)
    before = [*threads_for(concern, world)[:2], *facts_for(concern, world)]
    authors = {told.event.key for told in sheet.account.told if told.correction}
    changes = [fact for fact in sheet.effects.facts if fact.event not in authors]

    def half(local: bool) -> Record:
        def own(facts: Iterable[Fact]) -> list[Fact]:
            return [fact for fact in facts if _is_local(fact) == local]

        refused = (clash for clash in sheet.effects.clashes if _is_local(clash.fact) == local)
        return Record(
            before=tuple(statement(fact, cast) for fact in own(before)[:_MOST_FACTS]),
            changes=(
                *(_change(fact, cast) for fact in own(changes)),
                *(f"Refused by the ledger: {objection(clash, cast)}" for clash in refused),
            ),
        )

    return half(False), half(True)


def _change(fact: Fact, cast: Cast) -> str:
    return f"{statement(fact, cast)} | From the words: {fact.quote}"


def _is_local(fact: Fact) -> bool:
    return bool(fact.entity.thing or fact.entity.place) or fact.attribute == PLACE


def _shares(
    sheet: Sheet, scene: Scene, replies: Sequence[Asked], logged: bool
) -> tuple[dict[Task, str], dict[Task, str]]:
    """The tasks that were not the writer's work, and those that were only partly so."""
    revision, withheld, caveats = sheet.revision, dict[Task, str](), dict[Task, str]()
    stock = set(scene.motivations.values()) <= set(asset("prompts/room_led.yaml")["wants"])

    def did(*prompts: str) -> bool:
        # A story file has no call log, but stock motivations still show that its writer was led.
        return bool(calls.answered(replies, *prompts)) if logged else not stock

    def by_rule(task: Task, deed: str) -> None:
        failed = any(each.given_up and task in calls.PROMPTS[each.call.task] for each in replies)
        withheld[task] = f"Rules {deed}{', after the writer failed to' * failed}."

    if revision.plan.source == "author" and not any(each.call.task in calls.OPENING for each in replies):
        withheld["cast"] = withheld["place"] = "Your plan may have settled it."
    elif not did("room_open"):
        by_rule("cast", "chose the cast")
        if did("guided_write"):
            caveats["place"] = "The writer was led: rules gave it the places, and the scenario’s first words."
        else:
            by_rule("place", "set the scene")
    elif scene.brought_in:
        caveats["cast"] = f"You brought in {len(scene.brought_in)} of the cast."
    if stock:
        by_rule("motivation", "gave stock motivations")
    if not did("room_next"):
        by_rule("next", "chose the order of turns")
    elif lost := sum(each.given_up and each.call.task == "room_next" for each in replies):
        caveats["next"] = f"Rules chose {counted(lost, 'turn')}, after the writer failed to."
    if not any(turn.picked.shows and turn.picked.character and not turn.authored for turn in scene.turns):
        withheld["turn"] = "No actor gave a usable turn."
    elif notes := list(_about_turns(scene, led=did("room_act_led") if logged else stock)):
        caveats["turn"] = " ".join(notes)
    if not sheet.reading:
        withheld["world update"] = "The page is unread. `nextleaf check` reads it."
    elif sheet.reading.reader in ("rules", None):
        by_rule("world update", "read the page for the ledger")
    elif any(told.correction for told in sheet.account.told):
        caveats["world update"] = "Your corrections to the ledger are left out."
    if not revision.impressions.of:
        by_rule("character update", "noted moods and hints")
    elif revision.impressions.of != digest(revision.text):
        withheld["character update"] = "The page was edited after the writer made its notes."
    return withheld, caveats


def _about_turns(scene: Scene, led: bool) -> Iterator[str]:
    if led:
        yield "The writer was led: rules gave turns their first words."
    if own := sum(turn.authored for turn in scene.turns):
        yield f"You spoke {counted(own, 'turn')}, which cannot be evidence."
    if empty := sum(not turn.picked.shows for turn in scene.turns):
        yield f"{counted(empty, 'turn')} came to nothing."
