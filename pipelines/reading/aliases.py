"""Tells which names are one person's: Holmes, Mr. Holmes and Sherlock Holmes, but never Mrs. Holmes."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from pipelines.reading import lexicon
from pipelines.reading.names import Name, key_of
from story.cast import Cast, Character, Sex

_BEFORE_A_SURNAME = ("mr", "mrs", "ms", "doctor")
# Only so many who share a word are compared, so that a list of names costs no more than its length.
_COMPARED = 30
_RANKS = {"colonel", "captain", "lord", "admiral", "general", "major"}


class Parts(NamedTuple):
    title: str
    words: tuple[str, ...]


@dataclass(eq=False)
class Person:
    names: list[Name]
    # Who they are, if the story has them already.
    known: Character | None = None

    @property
    def uses(self) -> Counter[str]:
        return sum((name.uses for name in self.names), Counter())

    @property
    def sex(self) -> Sex:
        if self.known and self.known.sex != "unknown":
            return self.known.sex
        votes = self.uses
        for name in self.names:
            first, *_, last = key_of(name.text).split() * 2
            votes[lexicon.heading_for("titles", frozenset([first]))] += 1000
            votes[lexicon.sex_of(name.kind or last)] += 3
            votes.update(sex for sex in ("female", "male") * 3 if first in lexicon.people("given", sex))
        female, male = votes["female"], votes["male"]
        return "female" if female > male * 1.5 else "male" if male > female * 1.5 else "unknown"


@lru_cache(maxsize=10_000)
def parts_of(name: str) -> Parts:
    words = key_of(name).removeprefix("the ").split() or [name]
    first = min(lexicon.same_as("synonyms").get(words[0], words[:1]))
    if (words[0] in lexicon.listed("titles") and words[0] != "st") or (len(words) == 1 and first != words[0]):
        return Parts(first, tuple(words[1:]))
    return Parts("", tuple(words))


def people(names: Iterable[Name], cast: Cast) -> list[Person]:
    """The cast, and everyone else whom the names mean. No two of the cast are ever joined."""
    unplaced = {key_of(name.text): name for name in names}
    found = [Person([unplaced.pop(key_of(n), None) or Name(n) for n in who.names], who) for who in cast]
    by_word: defaultdict[str, dict[Person, None]] = defaultdict(dict)

    def enrol(person: Person, name: Name) -> None:
        for word in _keys(name):
            by_word[word][person] = None

    for person in found:
        for name in person.names:
            enrol(person, name)
    for name in sorted((name for name in unplaced.values() if name.is_person), key=_turn):
        near = {
            p: None for word in _keys(name) for p, _ in zip(by_word[word], range(_COMPARED), strict=False)
        }
        fitting = [person for person in near if _fits(name, person)]
        if not (person := _likeliest(name, fitting)):
            found.append(person := Person([]))
        person.names.append(name)
        enrol(person, name)
    return found


def _turn(name: Name) -> tuple[int, int]:
    """Full names first, and then given names, so that a surname meets whole people."""
    title, words = parts_of(name.text)
    given = not title and words[0] in lexicon.people("given") | lexicon.people("nicknames")
    wife = title in ("mrs", "lady") and len(words) == 1 and words[0] not in lexicon.people("given")
    rank = 0 if len(words) > 1 else 1 if given else 5 if not words else 3 if wife else 2 if title else 4
    return rank, -len(name.sentences)


def _keys(name: Name) -> list[str]:
    title, words = parts_of(name.text)
    return [*(full for word in words for full in sorted(_full(word))), *[title] * bool(title)]


def _full(word: str) -> frozenset[str]:
    return lexicon.same_as("nicknames").get(word, frozenset()) | {word}


def _likeliest(name: Name, fitting: list[Person]) -> Person | None:
    def weight(person: Person) -> int:
        # In a novel, Bingley is Mr. Bingley and not his sister.
        title, words = parts_of(name.text)
        surname = any(parts_of(other.text).words[-1:] == words for other in person.names)
        favoured = 100 if surname and person.sex == "male" and not title else 1
        return favoured * (1 + sum(len(other.sentences) for other in person.names))

    best = max(fitting, key=weight, default=None)
    # "The Captain" is nobody's name where there are several.
    shared = best and not parts_of(name.text).words and weight(best) * 1.5 < sum(map(weight, fitting))
    return None if shared else best


def _fits(name: Name, person: Person) -> bool:
    parts, others = parts_of(name.text), [parts_of(other.text) for other in person.names]
    sex = Person([name]).sex
    sure = parts.title or name.uses[sex] > 2 or parts.words[0] in lexicon.people("given")
    if sure and {sex, person.sex} == {"female", "male"}:
        return False
    # Mrs. John Dashwood is not John.
    if parts.title == "mrs" and len(parts.words) > 1 and parts.words[0] in lexicon.people("given", "male"):
        return parts in others
    if any(_titles_clash(parts.title, other.title) for other in others):
        return False
    fullest = max(others, key=lambda other: len(other.words))
    if (
        len(parts.words) > 1
        and len(fullest.words) > 1
        and not _within(parts, fullest)
        and not _within(fullest, parts)
    ):
        return False
    if not any(_within(parts, other) or (person.known and _within(other, parts)) for other in others):
        return False
    # Mr. John Knightley is called so to tell him from Mr. Knightley.
    if (
        parts.title
        and len(parts.words) == 1
        and any(
            other.title == parts.title
            and len(other.words) > 1
            and 8 <= long.uses["told"] <= name.uses["told"] / 3
            for long, other in zip(person.names, others, strict=True)
        )
    ):
        return False
    # Kitty is not Lady Catherine if the narration calls each her own name.
    nicknamed = not any(set(parts.words) & set(other.words) for other in others)
    if parts.words and nicknamed and name.uses["told"] > name.uses["said"] and any(o.title for o in others):
        return False
    # "The Head" is not Dorothy, though they once stand side by side.
    sentences = sum(len(other.sentences) for other in person.names)
    if parts.words and name.uses["the"] * 2 > len(name.sentences) and person.uses["the"] * 4 < sentences > 3:
        return False
    if not parts.title and not nicknamed:
        return True
    together = sum(len(name.sentences & other.sentences) for other in person.names)
    fewest = min(len(name.sentences), sentences)
    return together < 2 or together < fewest * 0.06


def _titles_clash(one: str, other: str) -> bool:
    family = lexicon.people("kin") | {"miss", "mrs"}
    return one != other and (
        {one, other} in ({"mrs", "miss"}, {"mr", "master"}, {"miss", "lady"}, {"mr", "sir"})
        or ({one, other} <= family - {"mrs", "miss"})
        or (bool({one, other} & {"mr", "mrs", "miss"}) and bool({one, other} & _RANKS))
    )


def _within(short: Parts, long: Parts) -> bool:
    """Whether one name is the other with something left out."""
    if not short.words:
        return short.title == long.title and (not long.words or short.title not in lexicon.people("kin"))
    if not long.words:
        return False
    # Mother Goose has a child who is called Goose.
    if short.title != long.title and long.title in lexicon.people("kin") and lexicon.creature(short.words[0]):
        return False
    if len(short.words) == 1:
        surname = short.words[0] == long.words[-1] and "of" not in long.words
        given = not _full(short.words[0]).isdisjoint(_full(long.words[0]))
        given &= (
            short.words[0] in lexicon.people("given")
            or "ADJ" not in lexicon.readings(short.words[0])
            or not lexicon.is_person(long.words[-1])
        )
        head = "of" in long.words and short.words[0] == long.words[long.words.index("of") - 1]
        if short.title in _BEFORE_A_SURNAME:
            return surname
        return surname or head or (given and (long.title not in _BEFORE_A_SURNAME or len(long.words) > 1))
    rest = iter(long.words)
    return all(any(_full(word) & _full(other) or word == other[0] for other in rest) for word in short.words)
