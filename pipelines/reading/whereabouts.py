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

_ON_THE_WAY = "on the way"


def whereabouts(page: Account, present: Sequence[Character], previous: Plan) -> tuple[str, str]:
    """The page's `place` and `likely_place`."""
    clauses = [*page.told, *page.said]
    hints = hinted(token.forms for clause in clauses for token in clause)
    here, likely = _carried_over(page, hints, previous)
    start = here
    for clause in page.told:
        if bound_for := _bound_for(clause):
            here, likely = _ON_THE_WAY, bound_for
        elif (moved := _moved(clause, here, here or likely, present)) != here:
            here, likely = moved, likely if _is_brief(moved) else moved or habitat(present)
    if here == start and not any(map(places_in, page.told)):
        suggested = _suggested(hints, kind_of_place(here), present)
        if shown := _pointed_out(page):
            here = likely = here if kind_of_place(shown) == kind_of_place(here) else shown
        # One word is enough to better a guess. To leave a known place takes two: a teacher and a lesson.
        elif kind_of_place(here or likely) not in hints and hints[suggested] > bool(here):
            here, likely = "", suggested
    proposal = next((place for clause in page.proposed for place in places_in(clause)), "")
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


def _suggested(hints: Counter[str], kind: str, present: Sequence[Character]) -> str:
    barred = sign_words("household") if is_indoors(kind) or _are_wild(present) else ()
    return next((hint for hint, _ in hints.most_common() if not _is_brief(hint) and hint not in barred), "")


def _are_wild(present: Sequence[Character]) -> bool:
    return not _has_people(present) and habitat(present) not in ("", "garden")


def _has_people(present: Sequence[Character]) -> bool:
    return any("art" not in (lexicon.creature(who.kind.lower()) or {}) for who in present)


def _carried_over(page: Account, hints: Counter[str], previous: Plan) -> tuple[str, str]:
    here, likely, kind = previous.place, previous.likely_place, kind_of_place(previous.place)
    if here == _ON_THE_WAY or (
        here and any(has(clause, signs()["arriving"]) for clause in (*page.told, *page.said))
    ):
        return (here if kind_of_place(likely) in ("", kind) else likely), likely
    if _is_brief(here) and (kind not in hints or page.tells(signs()["coming_down"])):
        return "", known(kind).get("then", likely)
    return here, likely


def _first_guess(page: Account, present: Sequence[Character]) -> str:
    people = _has_people(present)
    if people and any(has(clause, signs()["waking"]) for clause in (*page.told, *page.said)):
        return "bedroom"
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
        # A lion's home has no sofa.
        if place == "home" and _are_wild(present):
            return ""
        within = kind in signs()["within"].get(place.rpartition(" the ")[2], ())
        return here if within or (here and kind_of_place(place) == kind and "’s" not in place) else place
    for doing in signs()["doings"] if has(clause, _all_doings()) else ():
        if (people or not doing.get("people")) and has(clause, doing["says"]):
            return here if kind in doing["places"] else doing["places"][0]
    if is_indoors(kind):
        return known(kind)["outside"] if _leaves(clause, kind) or has(clause, signs()["going_out"]) else here
    if has(clause, signs()["going_in"]):
        return (
            here.removeprefix("outside ")
            if here.startswith("outside ")
            else known(kind).get("inside", "home")
        )
    return "road" if kind and _leaves(clause, kind) else here


def _leaves(clause: Clause, kind: str) -> bool:
    return any(
        "leave" in at(clause, phrase.start - 1).forms
        and kind in (named_by([phrase.noun], sense)[1] for sense in ("", "in"))
        for phrase in phrases(clause)
    )


def _bound_for(clause: Clause) -> str:
    """The end of a way that they are still on."""
    going = any(
        token.word in sign_words("going") and at(clause, index + 1).word == "home"
        for index, token in enumerate(clause)
    )
    if going or has(clause, signs()["homeward"]):
        return "home"
    return "".join(places_in(clause)[-1:]) if has(clause, signs()["setting_out"]) else ""


def _pointed_out(page: Account) -> str:
    """A place that is seen or described, or that a speaker says they are in."""
    seen = [place for clause in page.told for place in places_seen(clause)]
    spoken = [
        place for clause in page.said if has(clause[:5], signs()["being_here"]) for place in places_in(clause)
    ]
    return "".join([*seen, *spoken][-1:])
