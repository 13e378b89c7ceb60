"""Reads a byline or an illustrator's credit, in the common languages."""

import re
from typing import Literal

from pipelines.reading import lexicon

Role = Literal["author", "illustrator"]

_WROTE = (
    r"story|words|text[eo]?|testo|written|retold|escrit[oa]|cuento|écrit|histoire|geschrieben|scritto|"
    r"authors?|writers?|autor(?:a|e|es|in)?|auteure?|autrice|लेखक|लेखिका|लेखन|作者|文|著"
)
_DREW = (
    r"pictures|drawings|art(?![:：])|artwork|photo(?:graph)?s|ill?ustr\w+|dibujos|dessins|bildern?|disegni|desenhos|"
    r"चित्र|चित्रकार|चित्रांकन|插[图圖画]|绘者?|[图圖絵]"
)
_ROLES: dict[Role, str] = {"author": _WROTE, "illustrator": _DREW}
_AND = "and|&|y|e|et|und|और"
_BY = "by|por|par|von|de|di|da"
WORK = r"an? (?:[\w-]+ ){0,4}(?:story|tale|play|drama|novel|script|book|comedy)(?: [\w-]+){0,4},?"
_ROLE = rf"(?:{_WROTE}|{_DREW})(?: (?:{_AND}) (?:{_DREW}|\w+))?"
_CREDIT = re.compile(
    rf"[*_]*(?i:(?P<role>{_ROLE})(?:\s+(?:{_BY}):?\s|\s*[:：])|{WORK}\s+by:?\s|(?:by|por|par|von):?\s|(?-i:d[ei]) )"
    r"\s*(?P<name>[^\na-z\d][^\n]{1,79})"
)
_SECOND = re.compile(rf"(?i)(?:[,;.|·/]|\s(?:{_AND}))\s+(?:with )?(?=(?:{_DREW})(?:\s+(?:{_BY})\s|[:：]))")
_JOINING = re.compile(rf"{_AND}|of|the|for|with|age|aged")
_SENTENCE = re.compile(r"(?<![JS]r)(?<![A-Z])\.$|[,!?…।。！？]$")
_LONGEST = 200


def credits_in(row: str) -> dict[Role, str]:
    """Names in `by Ann Lee` or `Words by Ann, pictures by Bo`, but none in `By Monday it was gone.`"""
    if len(row) > _LONGEST:
        return {}
    first, *rest = parts = _SECOND.split(row, maxsplit=1)
    found: dict[Role, str] = {}
    for part in parts if rest and _CREDIT.fullmatch(first) else [row]:
        match = _CREDIT.fullmatch(part)
        if not (match and _is_name(name := match["name"].strip("*_. "))):
            return {}
        said = match["role"] or "author"
        found |= {
            role: name for role, words in _ROLES.items() if re.search(rf"(?i)(?:^| )(?:{words})(?: |$)", said)
        }
    return found


def byline(row: str) -> str:
    return credits_in(row).get("author", "")


def may_be_story(credit: str) -> bool:
    """`By Monday`, `By The Sea` and `Pictures: Everywhere!` have a credit's shape."""
    first, *name = credit.split()
    bare = first.lower() in (*_BY.split("|"), "story:", "text:", "words:", "pictures:")
    common = all(
        lexicon.is_common(word) or word in lexicon.listed("not_labels") for word in map(str.lower, name)
    )
    return not (bare and first.islower()) and bool(_SENTENCE.search(credit) or (bare and common))


def _is_name(name: str) -> bool:
    small = {word for word in name.split() if word[0].islower()} - lexicon.listed("particles")
    # With no capitals to go by, only its length tells a name from a sentence.
    most = 5 if name.lower() == name.upper() else 8
    return 0 < len(name.split()) <= most and all(map(_JOINING.fullmatch, small))
