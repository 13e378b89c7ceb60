"""Follows a story from place to place."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from pipelines.bundled import asset
from pipelines.reading import lexicon
from pipelines.reading.account import Account, Clause, has, sign_words, signs
from pipelines.reading.phrases import DETERMINERS, phrases
from pipelines.reading.place_names import kind_of_place, known, named_by, senses
from pipelines.reading.tokens import Token, at
from story.cast import Character
from story.plan import Plan

_LONGEST_NAME = 5
_ON_THE_WAY = "on the way"


def whereabouts(page: Account, present: Sequence[Character], previous: Plan) -> tuple[str, str]:
    """The page's `place` and `likely_place`."""
    people = any(_is_human(who) for who in present)
    hints = hinted(token.forms for clause in (*page.told, *page.said) for token in clause)
    here, likely = previous.place, previous.likely_place
    kind = kind_of_place(here)
    if here == _ON_THE_WAY:
        here = likely
    elif known(kind).get("brief") and (kind not in hints or page.tells(signs()["coming_down"])):
        here = ""
    elif here and any(has(clause, signs()["arriving"]) for clause in (*page.told, *page.said)):
        here = likely if kind_of_place(likely) not in ("", kind) else here
    start = here
    for clause in page.told:
        bound_for = _bound_for(clause)
        here = "" if bound_for else _moved(clause, here, here or likely, people)
        likely = bound_for or likely
    if any(map(_bound_for, page.told)) and not here:
        return _ON_THE_WAY, likely
    if here == start and not any(_named(clause) for clause in page.told):
        here = _pointed_out(page) or here
        # One word may be chance, but a teacher and a lesson are a school.
        if hints and max(hints.values()) > 1 and kind_of_place(here) not in hints and here:
            here, likely = "", hints.most_common(1)[0][0]
    if here != previous.place and here and not known(kind_of_place(here)).get("brief"):
        likely = here
    elif not here and kind_of_place(likely) not in hints:
        likely = _lasting(hints) or likely
    proposal = next((place for clause in page.proposed for place in _named(clause)), "")
    return here, proposal or likely or _first_guess(page, present, people)


def hinted(words: Iterable[frozenset[str]]) -> Counter[str]:
    """How many different words go with each kind of place."""
    found = dict.fromkeys(form for forms in words for form in sorted(forms) if form in _hints())
    return Counter(kind for word in found for kind in _hints()[word])


def habitat(present: Sequence[Character]) -> str:
    """Where most of them are at home."""
    kinds = [(who.kind or who.name).lower().rpartition(" ")[2] for who in present]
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


def _lasting(hints: Counter[str]) -> str:
    return next((kind for kind, _ in hints.most_common() if not known(kind).get("brief")), "")


def _is_human(who: Character) -> bool:
    return "art" not in (lexicon.creature(who.kind.lower()) or {})


def _first_guess(page: Account, present: Sequence[Character], people: bool) -> str:
    if people and any(has(clause, signs()["waking"]) for clause in (*page.told, *page.said)):
        return "bedroom"
    passing = [
        lexicon.singular(token.word) for clause in page.told for token in clause if not token.character
    ]
    animals = [Character(id="", name=word, kind=word) for word in passing if word in sign_words("dwellers")]
    return habitat(present) or habitat(animals) or ("house front" if people else "")


def _moved(clause: Clause, here: str, about: str, people: bool) -> str:
    """Where the clause leaves them. `about` is where they were, if only by a guess."""
    kind = kind_of_place(about)
    if named := _named(clause):
        place = named[-1]
        return here if here and kind_of_place(place) == kind else place
    for doing in signs()["doings"]:
        if (people or not doing.get("people")) and has(clause, doing["says"]):
            return here if kind in doing["places"] else doing["places"][0]
    left = any(
        "leave" in at(clause, phrase.start - 1).forms and named_by([phrase.noun], "in")[1] == kind
        for phrase in phrases(clause)
    )
    if kind and (left or has(clause, signs()["going_out"])):
        return known(kind).get("outside", "road" if left else here)
    if has(clause, signs()["going_in"]) and "outside" not in known(kind):
        return known(kind).get("inside", "home")
    return here


def _bound_for(clause: Clause) -> str:
    """The end of a way that they are still on."""
    if has(clause, ["way home"]) or any(
        t.word.endswith("ing") and t.forms & sign_words("going") and at(clause, i + 1).word == "home"
        for i, t in enumerate(clause)
    ):
        return "home"
    return "".join(_named(clause)[-1:]) if has(clause, ["way to"]) and has(clause, ["on"]) else ""


def _pointed_out(page: Account) -> str:
    """A place that the speaker is in, or that is seen or described."""
    spoken = [
        place for clause in page.said if has(clause[:5], signs()["being_here"]) for place in _named(clause)
    ]
    seen = [
        named_by([token.word for token in (*phrase.describing, phrase.head)])[0]
        for clause in page.told
        for phrase in phrases(clause)
        if phrase.noun in lexicon.places()
        and phrase.noun not in sign_words("not_by_sight")
        and (phrase.start == 0 or at(clause, phrase.start - 1).forms & sign_words("seeing"))
    ]
    return "".join([*seen, *spoken][-1:])


def _named(clause: Clause) -> list[str]:
    """The places that it puts anyone in, without those that only say where another is."""
    found: list[str] = []
    end = -1
    for index in range(len(clause)):
        for place, last in _led_to(clause, index):
            word = clause[index].word
            beside = index == end + 1 and bool(found) and word not in ("to", "into", "onto")
            # "A farm near a village" is the farm, but "on the lake in a boat" is the boat.
            if not beside or (
                "outside" in known(kind_of_place(place))
                and "outside" not in known(kind_of_place(found[-1]))
                and word in ("in", "on")
            ):
                found.append(place)
            end = last
    return found


def _led_to(clause: Clause, index: int) -> Iterator[tuple[str, int]]:
    """The place that a word like "in" or "reached" leads to, and where its name ends."""
    before, token = at(clause, index - 1), clause[index]
    if token.word in sign_words("places_alone") and before.word not in ("from", "of", *DETERMINERS):
        if (
            not (before.can_be("ADJ") and at(clause, index - 2).word in DETERMINERS)
            and "leave" not in before.forms
        ):
            yield token.word, index
        return
    sense = next((senses()[form] for form in sorted(token.forms) if form in senses()), "")
    if not sense:
        return
    words = _noun_run(clause, index + 1)
    living = "live" in before.forms or token.word == "at"
    for end in range(len(words), 0, -1):
        said = [t.word for t in words[:end]]
        ends_here = (
            end == len(words)
            or not words[end].can_be("NOUN")
            or words[end].is_finite_verb
            or said[-1] in lexicon.places()
        )
        name, kind = named_by(said, "" if token.word == "at" else sense)
        if kind and name != "way" and ends_here and _is_there(clause, index, words[:end], kind, sense):
            # A story that opens on where someone lives shows it from outside.
            if (
                living
                and token.word != "at"
                and named_by(said, "by")[1] != named_by(said)[1]
                and "outside" in known(kind)
            ):
                sense, kind = "outside", known(kind)["outside"]
            owner = next((f"{t.text}’s " for t in words[:end] if t.possessive and t.text[0].isupper()), "")
            yield _worded(f"{owner}{name}", sense, kind), index + end
            return


def _noun_run(clause: Clause, start: int) -> list[Token]:
    """The words of a name, which reach past "the top of" and "the edge of"."""
    run: list[Token] = []
    for token in clause[start : start + 2 * _LONGEST_NAME]:
        part = token.word == "of" and bool(run) and run[-1].word in sign_words("parts")
        opens = token.word in DETERMINERS and (not run or run[-1].word == "of")
        if not (
            part or opens or token.possessive or token.is_content or token.word in ("well", "our", "your")
        ):
            break
        run.append(token)
    return run


def _is_there(clause: Clause, index: int, name: list[Token], kind: str, sense: str) -> bool:
    noun, leading = name[-1].word, clause[index]
    if kind == "sky":
        return any(
            token.forms & sign_words("flying")
            and any(t.character or t.word in sign_words("subjects") for t in clause[:at_verb] or clause)
            for at_verb, token in enumerate(clause[:index])
        )
    if kind == "moon":
        return (
            sense == "on"
            or "reach" in leading.forms
            or (leading.word == "to" and has(clause, ["fly", "go", "travel"]))
        )
    if len(name) == 1 and (noun in lexicon.places() or name[0].can_be("VERB")):
        # "To school" and "in bed" need no article, but "to park" and "to train" are verbs.
        return (
            noun in sign_words("bare")
            or name[0].text[0].isupper()
            or (leading.word != "to" and noun.endswith("s"))
        )
    # A ball that rolls to a bus or a tree puts nobody in it.
    return noun not in sign_words("needing_entry") or kind != noun or sense in ("in", "on")


def _worded(name: str, sense: str, kind: str) -> str:
    """As few words as name that kind of place."""
    article = "" if name[0].isupper() else "the "
    wordings = (
        name.partition(" ")[2] if name.split()[0] in DETERMINERS else name,
        f"{sense} {article}{name}",
        kind,
    )
    return next(wording for wording in wordings if kind_of_place(wording) == kind)
