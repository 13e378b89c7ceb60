"""Works what the story has told into a look's words. Words that it does not touch stay as they were typed."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cache

from pipelines.bundled import asset
from pipelines.pictures.traits import is_feature, is_garment, noun_of
from pipelines.reading.events import words
from story.look import Trait

_PIECES = re.compile(r"[\w’'-]+|[^\w\s]")


@cache
def _listed(section: str) -> frozenset[str]:
    return frozenset(asset("lexicon/looks.yaml")[section].split())


def _row(section: str, part: str) -> Sequence[str]:
    noun = "hair" if noun_of(part) in words.nouns("hair") else noun_of(part)
    if noun == "hair":
        return ["hair", *words.nouns("hair")]
    return next((row.split() for row in asset("lexicon/looks.yaml")[section] if noun in row.split()), [noun])


@dataclass
class _Phrase:
    """`with a` `tall red` `hat` `on his head`: what leads to it, and its own words."""

    lead: list[str] = field(default_factory=list)
    said: list[str] = field(default_factory=list)
    part: str = ""
    # The story brought it in, so nothing that it says is the sheet's.
    told: bool = False

    def __str__(self) -> str:
        lead, own = list(self.lead), [*self.said, self.part] if self.part else self.said
        if own and lead[-1:] in (["a"], ["an"]):
            lead[-1] = "an" if re.match("[aeiou]|hon|hour", own[0].lower()) and own[0][:3] != "uni" else "a"
        return " ".join([*lead, *own])


def _phrases(look: str) -> list[_Phrase]:
    phrases, pieces = [_Phrase()], _PIECES.findall(look)
    for word, following in zip(pieces, [*pieces[1:], ""], strict=False):
        last, plain = phrases[-1], word.lower()
        # In "with a red and white scarf", `and` joins two colours.
        within = plain in ("and", ",") and last.said and not last.part and len(phrases) > 1
        within = within and words.is_look(last.said[-1].lower()) and words.is_look(following.lower())
        if not within and (plain in _listed("joining") | _listed("articles") or not word[0].isalnum()):
            if last.said or last.part:
                phrases.append(_Phrase())
            phrases[-1].lead.append(word)
        elif last.part:
            # The hat of "a hat pin" is no hat, and the tie of "a bow tie" is the garment.
            last.said.append(last.part)
            last.part = word if _is_part(word) else ""
            last.said += [] if last.part else [word]
        elif _is_part(word):
            last.part = word
        else:
            last.said.append(word)
    return phrases


def _is_part(word: str) -> bool:
    return is_garment(word) or is_feature(word)


def _says(word: str, attribute: str) -> bool:
    if attribute == "colour":
        return bool(words.colour(word.lower()))
    return attribute != "state" and word.lower() in words.meanings(attribute)


def dressed(look: str, traits: Sequence[Trait]) -> str:
    """ "small, with a red hat" as "small" once the hat is lost."""
    if not traits:
        return look
    phrases = _phrases(look)
    before = list(map(str, phrases))
    for trait in traits:
        if not trait.part:
            _describe(_whole(phrases), trait)
        elif not trait.value:
            _remove(phrases, _row("same", trait.part))
        elif trait.value in _listed("bare"):
            _remove(phrases, _row("same", trait.part))
            if trait.part == "hair":
                _whole(phrases).said.insert(0, trait.value)
        elif (phrase := _phrase_for(phrases, trait)) and trait.attribute:
            _describe(phrase, trait)
    if list(map(str, phrases)) == before:
        return look
    text = " ".join(filter(None, map(str, phrases)))
    return re.sub(r" (?=[,.;:!?)])|(?<=\() ", "", text).strip(" ,;")


def _whole(phrases: list[_Phrase]) -> _Phrase:
    if not phrases or phrases[0].part or set(phrases[0].lead) & _listed("joining"):
        if phrases and not set(phrases[0].lead) & _listed("joining"):
            phrases[0].lead.insert(0, "with")
        phrases.insert(0, _Phrase())
    # In "small and white", the colour is in the second phrase.
    while len(phrases) > 1 and phrases[1].lead in (["and"], [","]) and not phrases[1].part:
        joined = phrases.pop(1)
        phrases[0].said += [*joined.lead, *joined.said]
    return phrases[0]


def _phrase_for(phrases: list[_Phrase], trait: Trait) -> _Phrase | None:
    """None if it is only told of, and they have something else on in its place."""
    parts = [(phrase, noun_of(phrase.part)) for phrase in phrases if phrase.part]
    alike = _row("same", trait.part) if is_feature(trait.part) else [noun_of(trait.part)]
    if found := next((phrase for phrase, noun in parts if noun in alike), None):
        if (trait.part, trait.value) == ("hair", "short") and trait.changed:
            # Plaits do not outlast a haircut.
            if noun_of(found.part) != "hair":
                found.part, found.said = "hair", [word for word in found.said if _says(word, "colour")]
            _remove(phrases, words.nouns("hair"))
        return found
    rivals = _row("worn_alike", trait.part)
    if not trait.changed and any(noun in rivals for _, noun in parts):
        return None
    noun = noun_of(trait.part)
    _remove(
        phrases,
        words.nouns("thing", "clothes") - {*_row("same", "glasses")}
        if noun in _listed("worn_alone")
        else rivals,
    )
    several = trait.part.endswith("s") and not trait.part.endswith("ss")
    article = [] if several or noun in _listed("uncounted") else ["a"]
    lead = [",", "wearing" if is_garment(trait.part) else "with"]
    if phrases and phrases[-1].part and is_garment(phrases[-1].part) == is_garment(trait.part):
        lead = ["and"]
        phrases[-1].lead = ["," if word == "and" else word for word in phrases[-1].lead]
    if not any(map(str, phrases)):
        lead = ["with"]
    phrases.append(_Phrase([*lead, *article], [], trait.part, told=True))
    return phrases[-1]


def _describe(phrase: _Phrase, trait: Trait) -> None:
    order = asset("lexicon/looks.yaml")["attributes"]
    stated = [at for at, word in enumerate(phrase.said) if _says(word, trait.attribute)]
    if stated and (trait.changed or phrase.told):
        phrase.said[stated[0] : stated[-1] + 1] = [trait.value]
    elif not stated and trait.value not in phrase.said:
        earlier = order[: order.index(trait.attribute)]
        at = max((n + 1 for n, w in enumerate(phrase.said) if any(_says(w, a) for a in earlier)), default=0)
        phrase.said.insert(at, trait.value)


def _remove(phrases: list[_Phrase], nouns: Collection[str]) -> None:
    for phrase in [each for each in phrases if each.part and noun_of(each.part) in nouns]:
        at = next(n for n, each in enumerate(phrases) if each is phrase)
        del phrases[at]
        while at < len(phrases) and phrases[at].lead[:1] in (["on"], ["over"]) and not phrases[at].part:
            del phrases[at]
        # In "with a hat and a scarf", the scarf takes over the `with`.
        first = not (at and phrases[at - 1].part)
        if first and at < len(phrases) and not set(phrases[at].lead) & (_listed("joining") - {"and"}):
            articles = [word for word in phrases[at].lead if word in _listed("articles")]
            phrases[at].lead = [word for word in phrase.lead if word not in _listed("articles")] + articles


def gone(then: str, now: str) -> list[str]:
    """The garments and features that one look has and the next lacks."""
    left = {noun for part in parts(now) for noun in _row("same", part)}
    return [part for part in parts(then) if noun_of(part) not in left]


def parts(look: str) -> list[str]:
    """Its garments and features."""
    return [phrase.part for phrase in _phrases(look) if phrase.part]


def garments(look: str) -> list[str]:
    """Each with the words that describe it: `tall red hat`."""
    return [" ".join([*each.said, each.part]) for each in _phrases(look) if is_garment(each.part)]


def described(name: str, traits: Sequence[Trait]) -> str:
    """The same for a thing or a place: "red kite" as "torn blue kite"."""
    first, *rest = re.split(r"(?=,| with | on | in | of )", name, maxsplit=1)
    said = first.split()
    lead = said[:1] if said and said[0].lower() in _listed("articles") else []
    phrase = _Phrase(lead, said[len(lead) :])
    for trait in traits:
        _describe(phrase, trait)
    return "".join([str(phrase), *rest])
