"""What a relation is from the other side, and which relations rule each other out."""

import re

from story.world.values import plain

# Each tie: what it is from the other side, then its words for a woman and for a man.
_KIN = {
    "parent": ("child", "mother mum mom mama mummy mommy", "father dad papa daddy"),
    "child": ("parent", "daughter", "son"),
    "sibling": ("sibling", "sister", "brother"),
    "grandparent": ("grandchild", "grandmother grandma granny gran", "grandfather grandpa grandad"),
    "grandchild": ("grandparent", "granddaughter", "grandson"),
    "aunt or uncle": ("niece or nephew", "aunt auntie", "uncle"),
    "niece or nephew": ("aunt or uncle", "niece", "nephew"),
    "cousin": ("cousin", "", ""),
    "spouse": ("spouse", "wife", "husband"),
}
_WORDS = {tie: (tie, "") for tie in _KIN} | {"twin": ("sibling", "")}
_WORDS |= {
    word: (tie, sex)
    for tie, (_, *sexes) in _KIN.items()
    for sex, words in zip(("female", "male"), sexes, strict=True)
    for word in words.split()
}
# A stepmother may be called "her mother", and an aunt be a godmother, so these rule nothing out.
_AT_A_REMOVE = re.compile(r"(step-?|god|half-|great-)?(.+?)(-in-law)?")
_SENIORITY = {"older": 1, "elder": 1, "eldest": 1, "big": 1, "younger": -1, "youngest": -1, "little": -1}
_FEELINGS = ("friend", "enemy", "rival", "ally", "stranger")
_MUTUAL = (*_FEELINGS, "neighbour", "neighbor", "partner", "colleague", "classmate", "companion", "lover")
_PAIRS = {"teacher": "pupil", "master": "servant", "employer": "employee", "owner": "pet", "guardian": "ward"}
_OPPOSITE = _PAIRS | {low: high for high, low in _PAIRS.items()} | {"student": "teacher"}


def _head(relation: str) -> str:
    return plain(relation).rpartition(" ")[2]


def _kin(relation: str) -> tuple[str, str] | None:
    return _WORDS.get(plain(relation)) or _WORDS.get(_head(relation))


def _seniority(relation: str) -> int:
    return _SENIORITY.get(plain(relation).partition(" ")[0], 0)


def bond(relation: str) -> str:
    """Two people have one relation of each bond at a time, so an enemy is no longer a friend."""
    return "kin" if _kin(relation) else "feeling" if _head(relation) in _FEELINGS else plain(relation)


def inverse(relation: str) -> str | None:
    if kin := _kin(relation):
        rank = {1: "younger ", -1: "older ", 0: ""}[_seniority(relation) * (kin[0] == "sibling")]
        return rank + _KIN[kin[0]][0]
    if (remove := _AT_A_REMOVE.fullmatch(_head(relation))) and (kin := _kin(remove[2])):
        return f"{remove[1] or ''}{_KIN[kin[0]][0]}{remove[3] or ''}"
    return relation if _head(relation) in _MUTUAL else _OPPOSITE.get(_head(relation))


def can_be_both(one: str, other: str) -> bool:
    first, second = _kin(one), _kin(other)
    if not first or not second or {first[0], second[0]} == {"cousin", "spouse"}:
        return True
    sexes = {first[1], second[1]} - {""}
    return first[0] == second[0] and len(sexes) < 2 and _seniority(one) * _seniority(other) >= 0
