"""Tells which names are one person's: Holmes, Mr. Holmes and Sherlock Holmes, but never Mrs. Holmes."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from pipelines.reading import lexicon
from pipelines.reading.names import Name, key_of
from story.cast import Cast, Character, Sex

_BEFORE_A_SURNAME = ("mr", "mrs", "ms", "doctor")
_RANKS = {"colonel", "captain", "lord", "admiral", "general", "major"}
_TWO_PEOPLE = ({"mrs", "miss"}, {"mr", "master"}, {"miss", "lady"}, {"mr", "sir"})
# Only so many who share a word are compared, so that a list of names costs no more than its length.
_COMPARED = 30
# Two names that stand together in more than this share of their sentences are two people's.
_TOGETHER = 0.06


class Parts(NamedTuple):
    title: str
    words: tuple[str, ...]


class Person:
    def __init__(self, names: Iterable[Name], known: Character | None = None) -> None:
        """`known` is who they are, if the story has them already."""
        self.known = known
        self.names: dict[Name, Parts] = {}
        self.uses: Counter[str] = Counter()
        self.mentions = 0
        for name in names:
            self.add(name)

    def add(self, name: Name) -> None:
        self.names[name] = parts_of(name.text)
        self.mentions += len(name.sentences)
        self.uses.update(name.uses)
        # A title settles someone's sex. A given name or a noun counts for a few pronouns.
        first, *_, last = key_of(name.text).split() * 2 or ("", "")
        self.uses[lexicon.heading_for("titles", frozenset([first]))] += 1000
        self.uses[lexicon.sex_of(name.kind or last)] += 3
        self.uses.update({sex: 3 for sex in ("female", "male") if first in lexicon.people("given", sex)})

    @property
    def sex(self) -> Sex:
        if self.known and self.known.sex != "unknown":
            return self.known.sex
        female, male = self.uses["female"], self.uses["male"]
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
    found = [Person([unplaced.pop(key_of(name), Name(name)) for name in who.names], who) for who in cast]
    by_word: defaultdict[str, dict[Person, None]] = defaultdict(dict)

    def enrol(person: Person, parts: Parts) -> None:
        for word in (*_keys(parts), parts.title):
            by_word[word][person] = None

    for person in found:
        for parts in person.names.values():
            enrol(person, parts)
    for name in sorted((name for name in unplaced.values() if name.is_person), key=_turn):
        parts, alone = parts_of(name.text), Person([name])
        near = {other: None for word in _keys(parts) for other in islice(by_word[word], _COMPARED)}
        fitting = [other for other in near if _shortens(parts, other) and not _differs(name, alone, other)]
        # Where there is a Miss Lucas, Charlotte Lucas is more likely her than Lady Lucas.
        if parts.title in ("mrs", "lady") and key_of(" ".join(["miss", *parts.words])) in unplaced:
            fitting = [
                other for other in fitting if any(each.title == parts.title for each in other.names.values())
            ]
        if same := _likeliest(parts, fitting):
            same.add(name)
        else:
            found.append(alone)
        enrol(same or alone, parts)
    return found


def _turn(name: Name) -> tuple[int, int]:
    """Full names first, and then given names, so that a surname meets whole people."""
    title, words = parts_of(name.text)
    given = bool(words) and (words[0] in lexicon.people("given") or words[0] in lexicon.people("nicknames"))
    wife = title in ("mrs", "lady") and not given
    ranks = (len(words) > 1, given and not title, words and title and not wife, words and wife, words, True)
    return next(rank for rank, holds in enumerate(ranks) if holds), -len(name.sentences)


def _keys(parts: Parts) -> list[str]:
    return [full for word in parts.words for full in sorted(_in_full(word))] or [parts.title]


@lru_cache(maxsize=10_000)
def _in_full(word: str) -> frozenset[str]:
    return lexicon.same_as("nicknames").get(word, frozenset()) | {word}


def _likeliest(parts: Parts, fitting: list[Person]) -> Person | None:
    def weight(person: Person) -> int:
        # In a novel, Bingley is Mr. Bingley and not his sister.
        surname = not parts.title and any(other.words[-1:] == parts.words for other in person.names.values())
        return (1 + person.mentions) * (100 if surname and person.sex == "male" else 1)

    best = max(fitting, key=weight, default=None)
    # Where there are several, "the Captain" or "Charles" is left for the author to place.
    rivals = sum(
        weight(other) for other in fitting if other is not best and (other.mentions > 2 or other.known)
    )
    shared = best and not (parts.title and parts.words) and weight(best) < 3 * rivals
    return None if shared else best


def _shortens(parts: Parts, person: Person) -> bool:
    """Whether the name could be theirs, by its words."""
    others = person.names.values()
    if not any(_within(parts, other) or (person.known and _within(other, parts)) for other in others):
        return False
    # Mrs. John Dashwood is not John.
    if parts.title == "mrs" and len(parts.words) > 1 and parts.words[0] in lexicon.people("given", "male"):
        return parts in others
    fullest = max(others, key=lambda other: len(other.words))
    both_full = min(len(parts.words), len(fullest.words)) > 1
    agree = not both_full or _within(parts, fullest) or _within(fullest, parts)
    return agree and not any(_titles_clash(parts.title, other.title) for other in others)


def _differs(name: Name, alone: Person, person: Person) -> bool:
    """Whether the text uses the name for someone else."""
    (title, words), uses = parts_of(name.text), name.uses
    if not title and ("mr", words) in person.names.values():
        return False
    if alone.uses[alone.sex] > 2 and {alone.sex, person.sex} == {"female", "male"}:
        return True
    # Mr. John Knightley is called so to tell him from Mr. Knightley.
    longer = (other for other, parts in person.names.items() if parts.title == title and len(parts.words) > 1)
    if title and len(words) == 1 and any(8 <= other.uses["told"] <= uses["told"] / 3 for other in longer):
        return True
    # Neither Kitty nor Catherine is Lady Catherine, if the narration calls each her own name.
    nicknamed = words and all(set(words).isdisjoint(other.words) for other in person.names.values())
    if nicknamed and uses["told"] > uses["said"] and any(other.title for other in person.names.values()):
        return True
    plainly = sum(other.uses["told"] for other, parts in person.names.items() if not parts.title)
    if (
        title in ("lady", "sir", "lord")
        and words[:1]
        and words[0] in lexicon.people("given")
        and min(plainly, uses["told"]) >= 10
    ):
        return True
    # "The Head" is not Dorothy, though "the Head Dorothy saw" has them side by side.
    if words and uses["the"] * 2 > alone.mentions and person.mentions > max(3, person.uses["the"] * 4):
        return True
    together = sum(len(name.sentences & other.sentences) for other in person.names)
    return bool(title or nicknamed) and together >= max(2, min(alone.mentions, person.mentions) * _TOGETHER)


def _titles_clash(one: str, other: str) -> bool:
    both = {one, other}
    ranked = both & {"mr", "mrs", "miss"} and both & _RANKS
    return one != other and bool(both in _TWO_PEOPLE or both <= lexicon.people("kin") or ranked)


def _within(short: Parts, long: Parts) -> bool:
    """Whether one name is the other with something left out."""
    if not short.words or not long.words:
        kin = long.words and short.title in lexicon.people("kin")
        return not short.words and short.title == long.title and not kin
    word = short.words[0]
    # Mother Goose has a child who is called Goose.
    if short.title != long.title and long.title in lexicon.people("kin") and lexicon.creature(word):
        return False
    if len(short.words) > 1:
        rest = iter(long.words)
        return all(any(_in_full(own) & _in_full(w) or own == w[0] for w in rest) for own in short.words)
    # The Witch of the West is the Witch.
    last = long.words[long.words.index("of") - 1 if "of" in long.words else -1]
    if word == last or short.title in _BEFORE_A_SURNAME:
        return word == last
    describes = (
        "ADJ" in lexicon.readings(word) and lexicon.is_person(last) and word not in lexicon.people("given")
    )
    has_given = long.title not in _BEFORE_A_SURNAME or len(long.words) > 1
    return has_given and not describes and not _in_full(word).isdisjoint(_in_full(long.words[0]))
