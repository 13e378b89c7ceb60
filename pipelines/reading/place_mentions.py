"""Finds the places that a clause puts someone in."""

from pipelines.reading import lexicon
from pipelines.reading.account import Clause, has, sign_words
from pipelines.reading.phrases import DETERMINERS, Phrase, phrases
from pipelines.reading.place_names import is_indoors, kind_of_place, known, named_by, senses
from pipelines.reading.tokens import Token, at

_LONGEST_NAME = 10


def places_in(clause: Clause) -> list[str]:
    """In order, and without those that only say where another is."""
    found: list[str] = []
    end = -1
    for index, token in enumerate(clause):
        if place := _led_to(clause, index):
            name, last = place
            # "A farm near a village" is the farm, but "on the lake in a boat" is the boat.
            aside = bool(found) and index == end + 1 and token.word not in ("to", "into", "onto")
            aboard = aside and is_indoors(kind_of_place(name)) and not is_indoors(kind_of_place(found[-1]))
            if not aside or (aboard and token.word in ("in", "on")):
                found.append(name)
            end = last
    return found


def places_seen(clause: Clause) -> list[str]:
    """Those that are described or come upon: "The forest was dark"."""
    return [
        named_by([token.word for token in (*phrase.describing, phrase.head)])[0]
        for phrase in phrases(clause)
        if phrase.noun in lexicon.places()
        and phrase.noun not in sign_words("not_by_sight") | sign_words("no_places")
        and _ends_name(at(clause, phrase.end))
        and (
            phrase.start == 0
            or at(clause, phrase.start - 1).forms & sign_words("seeing")
            or _is_described(clause, phrase)
        )
    ]


def _is_described(clause: Clause, phrase: Phrase) -> bool:
    return "be" in at(clause, phrase.end).forms and at(clause, phrase.start - 1).word not in (
        "of",
        "from",
        "for",
    )


def _led_to(clause: Clause, index: int) -> tuple[str, int] | None:
    """The place that a word like "in" or "reached" leads to, and where its name ends."""
    before, token = at(clause, index - 1), clause[index]
    if token.word in sign_words("places_alone"):
        a_noun = (
            before.possessive
            or before.word in DETERMINERS
            or (before.can_be("ADJ") and at(clause, index - 2).word in DETERMINERS)
        )
        away = before.word in ("from", "of") or "leave" in before.forms or _is_put(clause, index)
        not_yet = before.word.endswith("ing") and before.forms & sign_words("going")
        return None if a_noun or away or not_yet else (token.word, index)
    sense = next((senses()[form] for form in sorted(token.forms) if form in senses()), "")
    words = _name_after(clause, index) if sense else []
    # Someone "at the house" may well be in it.
    sense = "" if token.word == "at" else sense
    for end in range(len(words), 0, -1):
        name, kind = named_by([word.word for word in words[:end]], sense)
        if kind and _ends_name(at(words, end)) and _is_there(clause, index, words[:end], kind):
            # Where someone lives is shown from outside.
            outside = known(kind).get("outside", "")
            if "live" in before.forms and token.word == "in" and known(outside).get("inside") == kind:
                kind = outside
            owner = next(
                (f"{word.text}’s " for word in words[:end] if word.possessive and word.text[0].isupper()), ""
            )
            return _worded(owner + name, sense, kind), index + end
    return None


def _ends_name(after: Token) -> bool:
    """There is no sea in "the sea turtles", but there is in "the sea sparkling"."""
    return (
        not (after.is_content and after.can_be("NOUN"))
        or after.is_finite_verb
        or after.word.endswith("ing")
        or after.word in sign_words("whens")
    )


def _name_after(clause: Clause, index: int) -> list[Token]:
    """The words of a name, which reach past "the top of" and "the edge of"."""
    run: list[Token] = []
    for token in clause[index + 1 : index + 1 + _LONGEST_NAME]:
        last = run[-1] if run else None
        if last and token.word == "," and last.can_be("ADJ") and last.word not in lexicon.places():
            continue
        part = last and token.word == "of" and last.word in sign_words("parts")
        opens = token.word in (*DETERMINERS, "our", "your", "one") and (not last or last.word == "of")
        if not (part or opens or token.possessive or token.is_content or token.word == "well"):
            break
        run.append(token)
    return run


def _is_someone(token: Token) -> bool:
    return bool(token.character) or token.word in sign_words("subjects")


def _is_put(clause: Clause, index: int) -> bool:
    return any(token.forms & sign_words("putting") for token in clause[max(0, index - 6) : index])


def _follows_a_thing(clause: Clause, index: int) -> bool:
    """In "she dried the fruit on the roof", only the fruit need be up there."""
    return any(
        phrase.start and phrase.end == index and not clause[index].can_be("VERB")
        for phrase in phrases(clause)
    )


def _is_there(clause: Clause, index: int, name: list[Token], kind: str) -> bool:
    noun, leading, recent = name[-1].word, clause[index], clause[max(0, index - 8) : index]
    doers = [token for token in recent if _is_someone(token) or token.word in sign_words("afar")]
    if (doers and not _is_someone(doers[-1])) or noun in sign_words("no_places"):
        return False
    if at(clause, index - 1).word == "from":
        return False
    if kind == "sky":
        return bool(doers) and any(token.forms & sign_words("flying") for token in recent)
    if kind == "moon":
        return leading.word == "on" or "reach" in leading.forms or has(recent, ["fly", "go", "travel"])
    small = known(kind).get("brief") or kind == "undergrowth" or noun == "bed"
    if (small or kind in sign_words("entered")) and _is_put(clause, index):
        return False
    if small and kind not in sign_words("entered") and _follows_a_thing(clause, index):
        return False
    if (
        noun in sign_words("entered")
        and senses().get(leading.word) not in ("in", "on")
        and not leading.forms & {"board", "enter"}
    ):
        return False
    if len(name) == 1:
        # "To school" and "in bed" need no article, but "to park" and "to train" are verbs.
        return noun in sign_words("bare") or name[0].text[0].isupper() or noun != lexicon.singular(noun)
    return (
        leading.word != "to"
        or not name[0].can_be("VERB")
        or name[0].word in sign_words("bare")
        or name[0].text[0].isupper()
    )


def _worded(name: str, sense: str, kind: str) -> str:
    """As few words as name that kind of place."""
    name = name.partition(" ")[2] if name.split()[0] in DETERMINERS else name
    in_full = name if name[0].isupper() else f"the {name}"
    wordings = (name, f"outside {in_full}", f"{sense} {in_full}")
    return next((wording for wording in wordings if kind_of_place(wording) == kind), kind)
