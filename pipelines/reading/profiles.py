"""Reads the profiles in a series bible's list of characters: who each is, and what is so of them."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from pipelines.bundled import asset
from pipelines.reading import lexicon
from pipelines.reading.cast_list import character_described
from pipelines.reading.tokens import sentences
from story.cast import Character, Sex
from story.fact import NOTE, Entity, Fact
from story.limits import CHARACTERS

_BULLET = re.compile(r"^\s*(?:[-*+•–·]|\d{1,3}[.)])\s+")
_TABLE_RULE = re.compile(r"[-:|\s]+")
_NAMED = re.compile(r"(?:The |THE )?([^:,(\t–—]{1,60}?)\s*(?:$|([:\t–—]|\s-)|(?=[,(]|\s(?:is|was) ))")
_NICKNAME = re.compile(r"\s*[\"“‘]([^\"”’]+)[\"”’]")
_KNOWN_AS = re.compile(r"(?i:a\.?k\.?a\.?|known as|nicknamed|goes by|calls? (?:him|her|them))\s+([^;.)]+)")
_DEAD = re.compile(
    r"(?i)(?:^|[(,:] ?|^(?:he|she) )(?:(?:is |now )*(?:dead|deceased)(?![ -]?\w)|died\b|was killed\b)"
)
# A death that is dated may come after pages in which they are alive.
_DATED = re.compile(r"(?i)\b(?:episode|ep|chapter|season|series|part|book|finale|s\d+e\d+)\b")
_SEXES: dict[str, Sex] = {"she": "female", "f": "female", "he": "male", "m": "male"}
_LONGEST_LOOK = 200


class Row(NamedTuple):
    text: str
    # A heading's level, and None for any other row.
    level: int | None = None


class _Profile(NamedTuple):
    name: str
    rows: list[str]
    # The name had a row to itself, so the rows under it are theirs, whatever they look like.
    headed: bool


def statements(row: str) -> list[str]:
    return [
        sentence.strip() for sentence in sentences(_BULLET.sub("", row)) if any(map(str.isalnum, sentence))
    ]


def profiles(rows: Sequence[Row]) -> tuple[list[Character], list[Fact], list[Row]]:
    """The characters, the facts about them, and the rows that are about none of them."""
    rows, found, rest = list(_untabled(rows)), list[_Profile](), list[Row]()
    current = None
    for index, row in enumerate(rows):
        name, about, _ = _named(row.text)
        headed = row.level is not None or not about
        if name and headed and _is_group(rows[index + 1 : index + 3]):
            current = None
            rest.append(row)
        elif name and (not current or headed or _is_another(name, current)):
            found.append(current := _Profile(name, [about], headed))
        elif current:
            current.rows.append(_BULLET.sub("", row.text))
        else:
            rest.append(row)
    cast = [_character(profile) for profile in found]
    return (
        cast,
        [fact for who, each in zip(cast, found, strict=True) for fact in _facts(who, each.rows)],
        rest,
    )


def _is_another(name: str, current: _Profile) -> bool:
    """Under a name that has a row to itself, `Weakness: cake` is theirs, and `TOM - her son` is not."""
    return name not in current.name and (
        not current.headed
        or (name.isupper() and current.name.isupper() and not lexicon.is_common(name.lower()))
    )


def _untabled(rows: Sequence[Row]) -> Iterator[Row]:
    """Each row of a table as a name, with its cells under their columns' labels."""
    columns: list[str] = []
    for row in rows:
        cells = [cell.strip() for cell in re.split(r"[|\t]", row.text.strip("| \t"))]
        if _TABLE_RULE.fullmatch(row.text):
            continue
        if len(cells) > 1 and cells[0].lower() in ("name", "character", "who"):
            columns = cells
        elif len(cells) > 1 and len(cells) == len(columns):
            yield Row(cells[0])
            yield from (
                Row(f"{label}: {cell}") for label, cell in zip(columns[1:], cells[1:], strict=True) if cell
            )
        elif (field := row.text.partition(":"))[0].lower() == "name" and field[2].strip():
            yield Row(field[2].strip())
        else:
            yield row._replace(text=": ".join(cells)) if "|" in row.text else row


def _field(label: str) -> str | None:
    lexicon, label = asset("lexicon/bible.yaml"), label.strip().lower()
    known = next((kind for kind, labels in lexicon["fields"].items() if label in labels), None)
    return known or (
        "other"
        if label.removesuffix(" colour").removesuffix(" color") in (*lexicon["lasting"], "eye")
        else None
    )


def _named(row: str) -> tuple[str, str, bool]:
    """The name that opens a row, if one does; what follows it; and whether a colon or dash parts them."""
    row = _BULLET.sub("", row)
    if not (match := _NAMED.match(row)) or _field(match[1]) or not (words := match[1].split()):
        return "", "", False
    small = lexicon.listed("particles") | {"the", "of"}
    capitals = all(not word.lstrip('"“‘')[:1].islower() or word in small for word in words)
    about = row[match.end() :].strip(" ,-\t")
    sentence = words[0].lower() in lexicon.listed("function") or (
        not about and row.endswith((".", "!", "?", "。"))
    )
    named = capitals and len(words) <= 5 and words[0][0].isalpha() and not sentence
    return (match[1], re.sub("^(?:is|was) ", "", about), bool(match[2])) if named else ("", "", False)


def _is_group(following: Sequence[Row]) -> bool:
    """ "The Crew" is, if the rows under it are profiles."""
    names = [
        name.lower()
        for name, about, parted in map(_named, (row.text for row in following))
        if about and parted
    ]
    return len(names) == 2 and all(
        lexicon.creature(n) or not all(map(lexicon.is_common, n.split())) for n in names
    )


def _character(profile: _Profile) -> Character:
    labelled = [
        (_field(label), label, text.strip())
        for label, _, text in (row.partition(":") for row in profile.rows)
    ]
    fields = {kind: text for kind, _, text in labelled if text}
    told = [
        text if kind else row
        for (kind, label, text), row in zip(labelled, profile.rows, strict=True)
        if row and (not kind or label.lower() in ("description", "about"))
    ]
    # Later clauses speak of other people and of pets.
    opening = re.split(r"[.;]\s| (?:who|whose|with|and|of|to) ", told[0] if told else "")[0]
    age = next((text for _, label, text in labelled if label.lower() == "age"), "")
    name = _NICKNAME.sub("", profile.name)
    who = character_described(
        name, " ".join([fields.get("sex", ""), fields.get("kind", ""), age, opening]).lower()
    )
    pronouns = re.findall(r"\w+", fields.get("sex", "").lower())[:1] + re.findall(
        r"\b(?:s?he)\b", " ".join(told).lower()
    )
    sex = next((_SEXES[word] for word in pronouns if word in _SEXES), "unknown")
    colours = " and ".join(
        dict.fromkeys(f"{colour} {thing}" for row in profile.rows for thing, colour in _colours(row))
    )
    look = fields.get("look") or ", ".join(filter(None, (who.look, colours and f"with {colours}")))
    others = [*_NICKNAME.findall(profile.name), fields.get("aliases", ""), *_KNOWN_AS.findall(" ".join(told))]
    aliases = [_leading_name(alias) for listed in others for alias in re.split(r"[,;/]| or | and ", listed)]
    who = who.filled(who.but(sex=sex)).but(look=look[:_LONGEST_LOOK].rstrip(". "))
    return who.also_called(alias for alias in aliases if 0 < len(alias) <= CHARACTERS["name"])


def _leading_name(text: str) -> str:
    words = re.sub(r"^\s*the ", "", re.sub(r"[\"“”‘]|’(?!\w)", "", text)).split()
    return " ".join(takewhile(lambda word: word[0].isalpha() and not word[0].islower(), words))


def _colours(row: str) -> Iterator[tuple[str, str]]:
    """`green eyes`, `grey-haired`, `Eyes: green`, `her coat is red`. Not what is someone else's, or denied."""
    lasting = asset("lexicon/bible.yaml")["lasting"]
    for clause in re.split(r"[.;,]| but ", row.lower()):
        words = [word for word in re.findall(r"[\w'’]+", clause) if word not in ("colour", "color")]
        if any(re.search(r"['’][st]$|^(?:not?|never|hates|wants|once|used|whose)$", word) for word in words):
            continue
        if any(a in ("his", "her", "their") and lexicon.is_person(b) for a, b in pairwise(words)):
            continue
        for index, word in enumerate(words):
            thing = {"eyed": "eyes", "eye": "eyes", "haired": "hair", "bearded": "beard"}.get(word, word)
            linked = (not index and ":" in clause) or words[index + 1 : index + 2] in (["is"], ["are"])
            near = words[index + 1 : index + 4] if linked else words[max(0, index - 2) : index][::-1]
            near = list(takewhile(lambda other: other not in (*lasting, "and"), near))
            if thing in lasting and (colour := next(filter(None, map(lexicon.colour, near)), None)):
                yield lexicon.thing_called(thing), colour


def _facts(who: Character, rows: Sequence[str]) -> Iterator[Fact]:
    for text in (text for row in rows for text in statements(row)):
        note = Fact(entity=Entity(who=who.id), attribute=NOTE, value=text, page="", quote=text)
        yield note
        for thing, colour in _colours(text):
            yield note.but(entity=Entity(who=who.id, thing=thing), attribute="colour", value=colour)
        if _DEAD.search(text) and not _DATED.search(" ".join(rows)):
            yield note.but(attribute="life", value="dead")
