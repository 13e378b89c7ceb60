"""Finds the label that a script's row may open with, and tells which labels are names."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from pipelines.reading import lexicon
from pipelines.reading.directions import PAGE, is_direction, is_scene_heading
from pipelines.reading.tokens import says

# As in Fountain, it makes a name of what would not pass for one.
FORCED = "@"
_NAME = (
    r"\s*+(?:\d{1,4}(?:[.)][ \t]+|[.)]?[ \t]*+(?=[A-Z]{2})(?!(?:ST|ND|RD|TH)\b)|\t\s*)|[-•][ \t]+)?+[*_]{0,3}+"
    r"(?P<name>@[^:：(\[\n]{1,60}?(?=\s*[:：(\[])|"
    r"(?i:(?:mrs?|ms|dr|st|prof|capt|sgt|lt)\. +)?+[^\s:：(\[“\"][^:：(\[\n“\"，。]{0,49}?)"
    r"(?i:[ \t]++cont['’]?d\.?)?(?:[ \t*_]*+[(\[][^)\]\n]{0,80}[)\]]){0,3}"
)
_LABEL = re.compile(rf"{_NAME}[ \t*_]*+(?::(?!//)|：)[*_]*[ \t]*")
# With no colon: alone on its row, or before a full stop, a dash or a tab.
_LOOSE = re.compile(
    rf"{_NAME}[*_]*+(?:\.?[*_]*+\s*+\Z|\.[*_]*[ \t]+|[ \t]++[-–—]+[ \t]+|[–—][ \t]*| *+\t\s*| {{3,}})"
)
# A semicolon for the colon, or none: after a direction, or between capitals and a sentence.
_SLIPPED = re.compile(
    rf"{_NAME}(?:[ \t]*+;[ \t]*+(?=\S)|(?<=[)\]])[ \t]++(?=[A-Z])|(?<=[A-Z]{{2}}) (?=[A-Z][a-z'’]|[IA] [a-z]))"
)
_TOGETHER = re.compile(r"\s*(?:,|&|/|\band\b)\s*", re.I)
_EXCLAIMED = re.compile("yes|no|oh|ah|well|ok(?:ay)?|right|good|fine|sure|wait|stop|sorry|hello|thanks")
# Fewer rows than this may be all in capitals by chance.
_FEWEST_IN_ONE_CASE = 12
_QUOTES = tuple('“"「『«‘')


class Label(NamedTuple):
    name: str
    end: int
    words: str
    loose: bool
    forced: bool


def first_name(head: str) -> str:
    """Of several who speak together, the first."""
    head = re.sub(r";\s*$", "", head.replace("\xa0", " "))
    match = _LABEL.match(head) or _LOOSE.match(head)
    return _TOGETHER.split(_name(match))[0] if match else ""


def _name(match: re.Match[str]) -> str:
    return " ".join(match["name"].split()).strip("*_ ").removeprefix(FORCED)


def label_on(row: str) -> Label | None:
    row = row.replace("\xa0", " ")
    for pattern in (_LABEL, _LOOSE):
        if match := pattern.match(row):
            name, words = _name(match), row[match.end() :].strip()
            if pattern is _LABEL and match["name"].startswith(FORCED) and _TOGETHER.split(name)[0]:
                return Label(name, match.end(), words, loose=False, forced=True)
            clock = name[-1:].isdigit() and row[match.end() : match.end() + 1].isdigit()
            # In "FX - clock: ticking" and "BO. Listen: no", the colon is part of the words.
            early = pattern is _LABEL and (loose := _LOOSE.match(row)) and loose.end() < match.end("name")
            if not (clock or (early and not name.isupper())) and any(
                map(str.isalpha, _TOGETHER.split(name)[0])
            ):
                return Label(name, match.end(), words, loose=pattern is _LOOSE, forced=False)
    return None


def slipped_label(row: str) -> Label | None:
    """`BO; Hello`, `BO (softly) Hello` or `BO Hello`, which is a label only if the name is known."""
    match = _SLIPPED.match(row := row.replace("\xa0", " "))
    if not match or not (name := _name(match)):
        return None
    words = row[match.end() :].strip()
    # "Bo; then she left" is the rest of a sentence.
    opens = name.isupper() or (name[0].isupper() and words[:1].isupper())
    return Label(name, match.end(), words, loose=False, forced=False) if opens else None


def shaped(label: Label, capitals: bool) -> bool:
    """Whether a name that nobody knows yet looks like one."""
    name = label.name
    words = [word for word in name.split() if word not in ("and", "&", *lexicon.listed("particles"))]
    if label.forced and (name.isupper() or not capitals):
        return True
    if name[-1] in ".!?," or _is_field(name.lower().split()) or re.fullmatch(PAGE, name):
        return False
    if name.isupper():
        return len(words) <= 6
    # Before a quotation it is a tag in prose, which only this tells in a language with no capitals.
    leads = name.lower() == name.upper() and label.words.startswith(_QUOTES)
    return not (capitals or leads) and 0 < len(words) <= 3 and not any(word[0].islower() for word in words)


def _is_field(words: list[str]) -> bool:
    """`Title`, `Written by`, `Page 28`; but not `First Guard` or `Old Friday`."""
    noun = words[0] if words[-1].isdigit() else words[-1]
    return noun in lexicon.listed("not_labels") and (
        len(words) == 1 or noun in ("by", "note", "notes", "page")
    )


def lower_case_names(labels: Sequence[Label | None], filled: int) -> set[str]:
    """Where most rows open with one, as in a script typed with no capitals."""
    names = [
        label.name.casefold()
        for label in labels
        if label and not label.loose and label.name[0].islower() and not label.words.startswith(_QUOTES)
        if shaped(label._replace(name=label.name.title()), capitals=False)
        and not says(label.name.split()[-1])
    ]
    custom = len(names) >= max(2, filled / 2) and (len(set(names)) < len(names) or len(names) == filled)
    return set(names) if custom else set()


def loose_names(
    rows: Sequence[str], labels: Sequence[Label | None], in_cast: Callable[[str], bool]
) -> set[str]:
    """With no colon a name may be a title or a shout, so a new one counts only where that is the custom."""
    filled = [index for index, row in enumerate(rows) if row.strip()]
    following = dict(pairwise(filled))
    known: set[str] = set()
    new: Counter[str] = Counter()
    titled: Counter[str] = Counter()
    # The row under a name is its speech, however short.
    answer: int | None = None
    # In a text that is all in one case, a name's case tells nothing.
    shouted, muttered = (all(row == case(row) for row in rows) for case in (str.upper, str.lower))
    for index, label in enumerate(labels):
        if not (label and label.loose and (label.words or index in following)):
            continue
        speech = label.words or rows[following[index]]
        row, opens = rows[index], not (index and rows[index - 1].strip())
        if (label.name.isupper() or not (label.words or "." in row[-3:])) and in_cast(label.name):
            known.add(label.name)
        if len(label.name) < 2 or is_direction(row) or is_scene_heading(row):
            continue
        one_case = shouted != muttered and len(filled) >= _FEWEST_IN_ONE_CASE
        if (
            not one_case
            and label.name not in known
            and shaped(label, capitals=True)
            and not _is_like_a_name(speech)
        ):
            # The last row of a title page has a name's shape, but stands under another like it.
            new[label.name] += not (index and not label.words and _is_like_a_name(rows[index - 1]))
        elif (one_case or not label.name.isupper()) and index != answer:
            cased = label._replace(name=label.name.title()) if one_case else label
            if _is_titled(cased, row, opens, strict=one_case):
                titled[label.name] += 1
                answer = None if label.words else following[index]
    colons = sum(bool(label and not label.loose and shaped(label, capitals=True)) for label in labels)
    custom = (known or max(new.values(), default=0) > 1) and len(known) + new.total() > colons
    if custom and (new or (any(map(str.isupper, known)) and not shouted)):
        return known | set(+new)
    # As in `Ham. To be`: a few names open speech after speech.
    regular = [count for name, count in titled.items() if count > 1 or in_cast(name)]
    spoken = sum(bool(label and not label.loose and shaped(label, capitals=False)) for label in labels)
    often = sum(regular) > max(spoken, len(filled) / 8, titled.total() / 2)
    # One that comes once must stand as the others do.
    above = (
        sum(bool(label and label.name in titled and not label.words) for label in labels) > titled.total() / 2
    )
    alike = {label.name for label in labels if label and label.name in titled and bool(label.words) != above}
    return known | alike if len(regular) > 1 and often else known


def _is_titled(label: Label, row: str, opens: bool, strict: bool) -> bool:
    """One word and a full stop is more often a sentence, and then seldom opens a paragraph."""
    word, stopped = label.name.lower(), row.rstrip().endswith(".")
    common = _EXCLAIMED.fullmatch(word) or (
        word in lexicon.listed("function") and word not in ("all", "both")
    )
    if common or not re.fullmatch(r"[\w .'’]+", word) or (strict and stopped and not label.words):
        return False
    placed = opens or bool(label.words) or not (stopped or lexicon.readings(word))
    return label.name[0].isupper() and shaped(label, capitals=False) and placed


def _is_like_a_name(row: str) -> bool:
    return row.isupper() and not row.rstrip().endswith((".", "!", "?"))
