"""Follows a story from place to place."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache

from pipelines.bundled import asset
from pipelines.reading import lexicon
from pipelines.reading.account import Account, Clause, has, sign_words, signs
from pipelines.reading.phrases import phrases
from pipelines.reading.place_mentions import places_in, places_seen
from pipelines.reading.place_names import is_indoors, kind_of_place, known, named_by
from pipelines.reading.tokens import at
from story.cast import Character
from story.plan import Plan

# A journey goes on until they arrive, but a walk home is over by the next page.
_ON_THE_WAY, _NEARLY_HOME = "on the way", "the road back"


def whereabouts(page: Account, present: Sequence[Character], previous: Plan) -> tuple[str, str]:
    """The page's `place` and `likely_place`."""
    here, likely = _carried_over(page, present, previous)
    start = here
    for index, clause in enumerate(page.told):
        kind = kind_of_place(here or likely)
        if way := _way(clause, present):
            going, end = way
            if kind in sign_words("trackless") and (going == _ON_THE_WAY or _are_wild(present)):
                likely = end if here and end != _ON_THE_WAY else likely
            # A farewell is shown where it is said, and the road on the next page.
            elif end == _ON_THE_WAY and (here == end or (page.said and index >= len(page.told) / 2)):
                likely = likely if here == end else end
            else:
                here, likely = way
        elif here == _ON_THE_WAY and has(clause, signs()["arriving"]) and not places_in(clause):
            here, likely = _journeys_end(likely, present)
        elif _is_brief(here) and has(clause, signs()["coming_down"]):
            here, likely = "", known(kind).get("then", likely)
        elif (moved := _moved(clause, here, here or likely, present)) != here:
            here, likely = moved, _ground(likely) if _is_brief(moved) else moved or habitat(present)
    if here == start and not (likely and any(map(places_in, page.told))):
        if shown := _pointed_out(page):
            kind = kind_of_place(here)
            here = likely = here if kind_of_place(shown) == kind or _is_within(shown, kind) else shown
        elif guess := _better_guess(page.told, here, likely, present):
            here, likely = "", guess
    proposals = (place for clause in page.proposed for place in places_in(clause))
    # With no place named, a proposal is shown at once, and talk alone takes nobody indoors.
    proposal = next((place for place in proposals if here or not is_indoors(kind_of_place(place))), "")
    return here, proposal or likely or _first_guess(page, present) or here


def hinted(words: Iterable[frozenset[str]]) -> Counter[str]:
    """How many different words go with each kind of place."""
    found = dict.fromkeys(form for forms in words for form in sorted(forms) if form in _hints())
    return Counter(kind for word in found for kind in _hints()[word])


def habitat(present: Sequence[Character]) -> str:
    """Where most of them are at home."""
    return _home_of([(who.kind or who.name).lower().rpartition(" ")[2] for who in present])


def _home_of(kinds: list[str]) -> str:
    counts = {
        place: sum(kind in sign_words("dwellers", place) for kind in kinds) for place in signs()["dwellers"]
    }
    # Those who walk cannot join a fish, so they meet at the water's edge.
    if 0 < counts["underwater"] < len(kinds):
        return "river"
    best = max(counts, key=counts.__getitem__)
    return best if counts[best] else ""


@cache
def _hints() -> dict[str, list[str]]:
    index: dict[str, list[str]] = {}
    for kind, place in asset("lexicon/places.yaml").items():
        for word in place.get("hints", "").split():
            index.setdefault(word, []).append(kind)
    return index


@cache
def _all_doings() -> tuple[str, ...]:
    return tuple(phrase for doing in signs()["doings"] for phrase in doing["says"])


def _is_brief(place: str) -> bool:
    return bool(known(kind_of_place(place)).get("brief"))


def _is_within(place: str, kind: str) -> bool:
    return kind in signs()["within"].get(place.rpartition(" the ")[2], ())


def _ground(place: str) -> str:
    """Out of doors, if it is a room."""
    return known(kind_of_place(place)).get("outside", place)


def _better_guess(clauses: list[Clause], here: str, likely: str, present: Sequence[Character]) -> str:
    """One word betters a guess that had nothing to go by. Otherwise it takes two: a nurse and a bandage."""
    words = [token.forms for clause in clauses for token in clause]
    # A baker or a nurse may be met anywhere, so once the story has begun it takes a thing as well.
    hints, by_things = (
        hinted(words),
        hinted(forms for forms in words if not any(map(lexicon.creature, forms))),
    )
    kind = kind_of_place(here or likely)
    indoors = here and is_indoors(kind)
    barred = sign_words("household") if indoors or here == _ON_THE_WAY or _are_wild(present) else ()
    best = next((hint for hint, _ in hints.most_common() if not _is_brief(hint) and hint not in barred), "")
    unfounded = not here and likely in ("", "house front", "garden")
    unsuited = best in signs()["urban"] and kind not in signs()["urban"] and not unfounded
    enough = hints[best] > (not unfounded) and (best in by_things or not likely)
    return best if enough and kind not in hints and not unsuited else ""


def _are_wild(present: Sequence[Character]) -> bool:
    return not _has_people(present) and habitat(present) not in ("", "garden")


def _has_people(present: Sequence[Character]) -> bool:
    return any("art" not in (lexicon.creature(who.kind.lower()) or {}) for who in present)


def _carried_over(page: Account, present: Sequence[Character], previous: Plan) -> tuple[str, str]:
    hints = hinted(token.forms for clause in page.told for token in clause)
    here, likely, kind = previous.place, previous.likely_place, kind_of_place(previous.place)
    arriving = any(has(clause, signs()["arriving"]) for clause in (*page.told, *page.said))
    if likely == _ON_THE_WAY:
        return _journeys_end(likely, present) if arriving else (here and likely, likely)
    over = here == _ON_THE_WAY and (kind_of_place(likely) in hints or page.tells(signs()["new_day"]))
    if here and (arriving or over or here == _NEARLY_HOME):
        return (here if kind_of_place(likely) in ("", kind) else likely), likely
    if _is_brief(here) and kind not in hints:
        return "", known(kind).get("then", likely)
    if kind in signs()["by_day"] and kind not in hints and page.tells(signs()["after_hours"]):
        return "", _home(present)
    return here, likely


def _journeys_end(likely: str, present: Sequence[Character]) -> tuple[str, str]:
    if likely != _ON_THE_WAY:
        return likely, likely
    return "", "house front" if _has_people(present) else habitat(present)


def _home(present: Sequence[Character]) -> str:
    # A lion's home has no sofa.
    return habitat(present) if _are_wild(present) else "home"


def _first_guess(page: Account, present: Sequence[Character]) -> str:
    people, clauses = _has_people(present), (*page.told, *page.said)
    if people and any(has(clause, signs()["waking"]) for clause in clauses):
        return "bedroom"
    # Any word of a village or a forest tells what world this is.
    named = (lexicon.places().get(token.word) for clause in page.told for token in clause)
    if world := next((kind for kind in named if kind in sign_words("worlds")), ""):
        return world
    if spoken_of := _better_guess(page.said, "", "", present):
        return spoken_of
    nouns = [lexicon.singular(token.word) for clause in page.told for token in clause if not token.character]
    if people and (wild := habitat(present)) in ("", "garden"):
        return wild or "house front"
    return habitat(present) or _home_of([noun for noun in nouns if noun in sign_words("dwellers")])


def _moved(clause: Clause, here: str, about: str, present: Sequence[Character]) -> str:
    """Where the clause leaves them. `about` is where they were, if only by a guess."""
    kind, people = kind_of_place(about), _has_people(present)
    for place in places_in(clause)[-1:]:
        if place == "home" and "hut" in (kind, known(kind).get("inside")):
            return "hut"
        if place == "home" and _are_wild(present):
            return ""
        # A bird may be in the branches while the people are below.
        if kind_of_place(place) == "treetop" and people and not has(clause, signs()["climbing"]):
            return here
        same = here and kind_of_place(place) == kind and "’s" not in place
        return here if same or _is_within(place, kind) else place
    at_home = kind in ("", *sign_words("household")) or known(kind).get("inside") in ("home", "hut", "barn")
    for doing in signs()["doings"] if has(clause, _all_doings()) else ():
        fits = (people or not doing.get("people")) and (at_home or not doing.get("at_home"))
        if fits and has(clause, doing["says"]):
            room = "hut" if "hut" in doing["places"] and known(kind).get("inside") == "hut" else ""
            return here if kind in doing["places"] else room or doing["places"][0]
    if is_indoors(kind):
        return known(kind)["outside"] if _leaves(clause, kind) or _goes_out(clause, kind) else here
    has_a_door = not kind or "inside" in known(kind) or (people and has(clause, ["inside", "indoors"]))
    if has_a_door and has(clause, signs()["going_in"]):
        return (
            here.removeprefix("outside ")
            if here.startswith("outside ")
            else known(kind).get("inside", "home")
        )
    return "road" if kind and _leaves(clause, kind) else here


def _goes_out(clause: Clause, kind: str) -> bool:
    """Stars come out too, and one may get out of bed or run out of milk."""
    if not has(clause, signs()["going_out"]) or has(clause, sign_words("afar")):
        return False
    rooms = () if kind in ("bedroom", "bathroom", "kitchen") else (kind,)
    return not has(clause, ["out of"]) or any(
        phrase.noun in ("house", "door") or named_by([phrase.noun], "in")[1] in rooms
        for phrase in phrases(clause)
    )


def _leaves(clause: Clause, kind: str) -> bool:
    kinds = {kind, "home"} if kind in sign_words("household") else {kind}
    return any(
        "leave" in at(clause, phrase.start - 1).forms
        and not kinds.isdisjoint(named_by([phrase.noun], sense)[1] for sense in ("", "in"))
        for phrase in phrases(clause)
    )


def _way(clause: Clause, present: Sequence[Character]) -> tuple[str, str] | None:
    """The way that they are on, and where it leads."""
    for index, token in enumerate(clause):
        # What follows is somebody else's way.
        if "see" in token.forms:
            break
        if token.forms & sign_words("going") and "home" in (at(clause, index + n).word for n in (1, 2)):
            if token.word.endswith("ing"):
                return _ON_THE_WAY, _home(present)
            if "go" not in token.forms:
                return _NEARLY_HOME, _home(present)
    if has(clause, ["way home"]):
        return _NEARLY_HOME if has(clause, ["all the way"]) else _ON_THE_WAY, _home(present)
    end = "".join(places_in(clause)[-1:])
    if end and has(clause, signs()["setting_out"]):
        return _ON_THE_WAY, end
    if is_indoors(kind_of_place(end)) and has(clause, signs()["making_for"]):
        return _ON_THE_WAY, end
    return (_ON_THE_WAY, _ON_THE_WAY) if not end and has(clause, signs()["travelling"]) else None


def _pointed_out(page: Account) -> str:
    """A place that is seen or described, or that a speaker says they are in."""
    seen = [place for clause in page.told for place in places_seen(clause)]
    spoken = [
        place
        for clause in page.said
        if has(clause[:5], signs()["being_here"]) and not has(clause, signs()["not_yet"])
        for place in places_in(clause)
    ]
    return "".join([*seen, *spoken][-1:])
