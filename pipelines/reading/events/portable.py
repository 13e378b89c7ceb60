"""Which nouns are things that a story keeps track of."""

from typing import Any

from pipelines.reading.events.parts import Noun


def is_thing(noun: Noun, *, plainly: bool = False) -> bool:
    """Whether it can be carried. `plainly` says that the verb alone makes that likely."""
    noun = noun.meant
    amount = not (noun.determined or noun.plural or noun.number or noun.head.word.endswith("s"))
    if noun.who or noun.general or noun.head.possessive or amount:
        return False
    if noun.of:
        # A bag of plums is a bag, but a ring of trees is no ring.
        return noun.among("thing", "vessels") or noun.among("thing", "papers") or noun.word == "loaf"
    return "thing" in noun.sorts or (plainly and noun.unlisted and noun.determined)


def holds_things(noun: Noun) -> bool:
    noun = noun.meant
    vessel = noun.among("thing", "vessels") or noun.among("fixture", "holding") or "vehicle" in noun.sorts
    return vessel or (noun.among("thing", "clothes") and not noun.plural)


def counted(noun: Noun) -> bool:
    """Whether a story would keep count of it."""
    noun = noun.meant
    if noun.bare_number or noun.pronoun or noun.who or not noun.head.is_content or noun.among("unit"):
        return False
    if "body" in noun.sorts:
        return "thing" in noun.sorts or noun.among("body", "counted")
    return not noun.sorts & {"time", "abstract"}


def naming(noun: Noun) -> dict[str, Any]:
    """The fields by which an event names it. With a number as its value, it is so many of them."""
    # "The three keys" are the keys, and one of the keys is a key.
    some = noun.number and (noun.part or not noun.determined) and (noun.number, noun.opener) != (1, "the")
    new = noun.meant.new or noun.part
    return {"thing": noun.thing, "new": new, "value": str(noun.number) if some else ""}
