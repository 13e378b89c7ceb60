"""What people do to a thing's look and state."""

from collections.abc import Iterator

from pipelines.reading.events import words
from pipelines.reading.events.looks import coloured, described
from pipelines.reading.events.parts import Clause, one
from pipelines.reading.events.telling import Telling
from story.event import Event
from story.fact import Entity


def painting(clause: Clause, telling: Telling) -> Iterator[Event]:
    """In "painted the kite blue", "gave it a coat of blue paint" and "made hers the colour of Bo's"."""
    target = next(iter(clause.objects), None) if one(clause.subject) else clause.subject
    if not target or not clause.true:
        return
    noun, said = coloured(target), telling.following(max(target.end, clause.at + 1), 9)
    with_paint = clause.verb in ("give", "cover", "have") and not {"paint", "painted"}.isdisjoint(said)
    paints = with_paint or clause.means("paint")
    result = next((word for word in said if word != "to"), "")
    likened = {"colour", "color"} & set(said[:4]) and {"as", "of"} & set(said[:5])
    if likened or (paints and "match" in said):
        model = coloured(telling.sentence.nouns[-1])
        other = one(model) if model.head.possessive else model.bearer
        if other and noun.bearer and not clause.earlier:
            alike = Entity(who=other, thing=noun.thing if model.who else model.thing)
            yield telling.event("copy", who=noun.bearer, thing=noun.thing, attribute="colour", other=alike)
    elif paints or (clause.verb in ("make", "turn", "change") and words.colour(result)):
        yield from described(noun, list(filter(words.colour, said))[:1], "change", telling)


def cutting(clause: Clause, telling: Telling) -> Iterator[Event]:
    """In "cut her hair", "had a haircut" and "shaved off his beard"."""
    noun = clause.subject if clause.passive else clause.object
    had = one(clause.subject) if clause.true and clause.verb in ("have", "get") else ""
    if had and noun and (noun.word == "haircut" or telling.following(noun.start + 1, 2) == ["hair", "cut"]):
        yield telling.event("change", who=had, thing="hair", attribute="length", value="short")
    elif clause.true and noun and noun.bearer and noun.word in ("hair", "beard", "head"):
        about = {"who": noun.bearer, "thing": "beard" if noun.word == "beard" else "hair"}
        if clause.verb in ("cut", "crop", "trim") and noun.word != "head":
            yield telling.event("change", attribute="length", value="short", **about)
        elif clause.verb == "shave":
            gone = "clean-shaven" if noun.word == "beard" else "bald"
            yield telling.event("change", attribute="colour", value=gone, **about)


def states(clause: Clause, telling: Telling) -> Iterator[Event]:
    """In "the jar was empty" and "locked the door"."""
    target = clause.subject if clause.passive or not clause.objects else clause.objects[0]
    leaves = words.entry("leaves")
    being = (word for word in clause.words if clause.verb == "be" and word in leaves.values())
    state = next(being, leaves.get(clause.verb))
    # "Full of plums", "tore off the paper" and "broke open" leave no such state.
    otherwise = clause.after("of", "with", "from") or clause.has("off", "open", "up", "out")
    if not target or not state or not clause.happens or otherwise:
        return
    noun = target.meant
    fits = "thing" in noun.sorts or noun.word in ("door", "gate", "window", "boat")
    if fits and not (noun.new or noun.of or noun.general or noun.head.word.endswith("s")):
        yield telling.event("change", who=noun.bearer, thing=noun.thing, attribute="state", value=state)
