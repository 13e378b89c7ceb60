"""Follows who is about, to list who might speak each turn and what speaks for each."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from pipelines.reading import lexicon
from pipelines.reading.aliases import parts_of
from pipelines.reading.clauses import MYSELF, NOBODY, Mention
from pipelines.reading.conversation import Conversation, Turn
from pipelines.reading.habits import Habits
from story.cast import Cast, Character, Sex

# For each who might speak, the strength of each sign. The signs are the weights' names in speakers.yaml.
Signs = dict[str, dict[str, float]]

_RECENT, _AHEAD = 6, 12
# In words. Whoever has not been mentioned for so long has left.
_FORGOTTEN = 1500
_FADING = 500


class Stage:
    """A speaker is a character's id, or a noun for someone who has no name."""

    def __init__(
        self, talk: Conversation, cast: Cast, roles: dict[str, set[str]], present: Sequence[Character]
    ) -> None:
        self._talk, self._cast = talk, cast
        # "The frog" is Frog, if the cast has one.
        self._called = {
            name.lower(): who.id
            for who in cast
            for name in who.names
            if name == who.name or not _is_vague(name.lower())
        }
        self.unnamed: dict[str, Mention] = {}
        for turn in talk.turns:
            clues = (turn.clues.get(name) for name in ("tag", "lead", "beat", "earlier"))
            clue = next((clue for clue in clues if clue and clue.how != "pronoun"), None)
            if clue and clue.how == "noun" and clue.who not in self._called:
                self.unnamed.setdefault(clue.who, clue)
        self._words = {who.id: _words_for(who, roles.get(who.id, set())) for who in cast}
        self._titles = {who.id: {parts_of(name).title for name in who.names} for who in cast}
        self._families = {who.id: _surnames(who) for who in cast}
        kinds = Counter(who.kind for who in cast)
        self._sole = {who.kind: who.id for who in cast if kinds[who.kind] == 1 and not _is_vague(who.kind)}
        self._narrator = self._called.get("i")
        self._tagged = Counter(who for turn in talk.turns if (who := _named_by(turn)))
        self._habits = Habits((_named_by(turn), turn.words) for turn in talk.turns)
        # Where each was last mentioned, was last a subject and last spoke. The latest is last.
        self._seen: dict[str, int] = dict.fromkeys((who.id for who in reversed(present)), -20)
        self._acted = dict(self._seen)
        self._spoke: dict[str, int] = {}
        self._brought_in: dict[str, int] = {}
        # How much each has been mentioned lately, and as of where.
        self._presence: dict[str, tuple[float, int]] = {}
        self._besides: dict[Mention, str] = {}
        self._read = 0

    def signs(self) -> Iterator[Signs]:
        turns = self._talk.turns
        for number, turn in enumerate(turns):
            self._read_to(turn.mark)
            recent = [*islice(reversed(self._seen), _RECENT), *islice(reversed(self._spoke), 4)]
            past = {"seen": self._seen, "acted": self._acted, "spoke": self._spoke}
            ago = {who: {n: turn.place - d[who] for n, d in past.items() if who in d} for who in recent}
            # In "he said" after Tom has spoken, he is seldom Tom.
            tag, last = turn.clues.get("tag"), turns[number - 1].clues.get("tag")
            answers = tag and last and turn.gap in ("next", "near") and turn.manner != "goes_on"
            self._besides = {tag: last.meant} if answers and tag and last else {}
            self._read_to(turns[number + 1].mark if number + 1 < len(turns) else len(self._talk.told))
            yield self._weigh(number, ago)
            for who in (m.who for m in turn.called if m.how == "name"):
                _touch(self._seen, who, turn.place)
                _touch(self._acted, who, turn.place)
            if (tag := turn.clues.get("tag")) and tag.meant and tag.meant != NOBODY:
                _touch(self._spoke, tag.meant, turn.place)

    def _read_to(self, mark: int) -> None:
        for place, mention in self._talk.told[self._read : mark]:
            mention.meant = self._meaning(mention, place)
            if mention.meant and mention.meant != NOBODY:
                _touch(self._seen, mention.meant, place)
                weight = 1 if mention.role == "subject" else 0.4
                self._presence[mention.meant] = (self._present(mention.meant, place) + weight, place)
                if mention.role == "subject":
                    _touch(self._acted, mention.meant, place)
        self._read = max(self._read, mark)

    def _present(self, who: str, place: int) -> float:
        amount, then = self._presence.get(who, (0, place))
        return amount * math.exp(min(0, then - place) / _FADING)

    def _meaning(self, mention: Mention, place: int) -> str:
        if mention.how == "name":
            return mention.who if mention.who != MYSELF else ""
        about = [*islice(reversed(self._acted.items()), 4), *islice(reversed(self._seen.items()), _RECENT)]
        near = [who for who, then in about if place - then < _FORGOTTEN and not self._clashes(mention, who)]
        if mention.how == "pronoun":
            # An object is someone else than its subject.
            near = [who for who in near if mention.role != "object" or who != about[0][0]]
            near.sort(key=lambda who: (who == self._besides.get(mention), self._sex(who) == "unknown"))
            return next(iter(near), "") if mention.sex != "unknown" else ""
        if mention.new:
            self._brought_in[mention.who] = place
        elif alike := [who for who in near if self._is_a(mention, who) or who == mention.who]:
            return alike[0]
        elif _is_vague(mention.who) and not self._is_new(mention.who, place):
            return next(
                (
                    who
                    for who in near
                    if self._sex(who) == mention.sex and not self._age_differs(mention, who)
                ),
                "",
            )
        return mention.who if mention.who in self.unnamed else self._called.get(mention.who, "")

    def _weigh(self, number: int, ago: dict[str, dict[str, int]]) -> Signs:
        turns = self._talk.turns
        turn = turns[number]
        if who := _named_by(turn):
            return {who: {}}
        clues = [*turn.clues.items(), *(("called", mention) for mention in turn.called)]
        spoken_of = {"spoken of": turn.spoken_of}
        for step, side in ((-1, "before"), (1, "after"), (-2, "twice before"), (2, "twice after")):
            if _adjoin(turns, number, number + step):
                other = turns[number + step]
                clues += [(f"called {side}", mention) for mention in other.called]
                if step == -1 and turn.gap != "pause" and (other.asks or turn.manner == "replies"):
                    clues += [("asked", mention) for mention in other.called]
                if abs(step) == 1:
                    spoken_of[f"spoken of {side}"] = other.spoken_of
                    clues += [(f"to {side}", other.clues["to"])] if "to" in other.clues else []
        ahead: dict[str, int] = {}
        for step, other in enumerate(turns[number + 1 : number + _AHEAD], 1):
            if other.gap == "chapter":
                break
            if who := _named_by(other):
                ahead.setdefault(who, other.place - turn.place + step)
        coming: dict[str, int] = {}
        for place, mention in self._talk.told[turn.mark : turn.mark + _AHEAD]:
            if mention.how == "name":
                coming.setdefault(mention.who, place - turn.place)
        named = [
            who
            for _, clue in clues
            for who in (
                clue.meant,
                self._called.get(clue.who, clue.who),
                self._sole.get(clue.who, "") if clue.who else "",
            )
        ]
        possible = [*named, *ago, *islice(ahead, 3), *islice(coming, 2)]
        signs: Signs = {NOBODY: {"nobody": 1}}
        for who in dict.fromkeys(who for who in possible if who in self._words or who in self.unnamed):
            since = {**ago.get(who, {}), "will speak": ahead.get(who), "will be seen": coming.get(who)}
            own = {name: _nearness(words) for name, words in since.items() if words is not None}
            own |= {name: 1.0 for name, group in spoken_of.items() if who in group}
            own |= {"talkative": math.log1p(self._tagged[who]) / 4, "unnamed": who in self.unnamed}
            own |= {"narrator": who == self._narrator, "present": math.log1p(self._present(who, turn.place))}
            own["sounds like"] = self._habits.likeness(who, turn.words)
            own["faceless"] = self._sex(who) == "unknown" and not self._tagged[who]
            own["only named"] = who not in self._presence
            # Being about is no sign of who goes on with a speech that is left open.
            own = {} if turn.gap == "open" else own
            for name, clue in clues:
                if relation := self._relation(clue, who, turn.place):
                    own[f"{name}: {relation}"] = 1
            signs[who] = own
        return signs

    def _relation(self, clue: Mention, who: str, place: int) -> str:
        if clue.how == "name":
            return "is" if clue.who == who else ""
        if self._clashes(clue, who):
            return "clashes"
        if self._called.get(clue.who, clue.who) == who:
            return "vague" if _is_vague(clue.who) and not self._is_new(clue.who, place) else "is the"
        if clue.how == "noun" and self._is_a(clue, who):
            return "is a"
        if clue.how == "noun" and self._titles.get(who, set()) & _titles_for(clue.who):
            others = (other for other in islice(reversed(self._seen), _RECENT) if other != who)
            return (
                "is kin"
                if any(self._families[who] & self._families.get(o, set()) for o in others)
                else "may be a"
            )
        if clue.how == "noun" and not _is_vague(clue.who):
            return "is not a"
        if clue.how == "noun" and self._age_differs(clue, who):
            return "is not a"
        if clue.meant == who:
            return "means"
        return "fits" if clue.sex == self._sex(who) != "unknown" else ""

    def _sex(self, who: str) -> Sex:
        return (self._cast.get(who) or self.unnamed[who]).sex

    def _clashes(self, mention: Mention, who: str) -> bool:
        return {mention.sex, self._sex(who)} == {"female", "male"} or (
            who == self._narrator and mention.end > 0
        )

    def _is_a(self, mention: Mention, who: str) -> bool:
        noun = mention.who.split()[-1]
        if who in self.unnamed:
            return who.split()[-1] == noun and noun in (who, mention.who)
        return not _is_vague(noun) and not self._words[who].isdisjoint(
            lexicon.same_as("synonyms").get(noun, [noun])
        )

    def _age_differs(self, noun: Mention, who: str) -> bool:
        """ "The old woman" is seldom plain Ann, and "the girl" seldom Mrs. Pell."""
        titles = self._titles.get(who, {""})
        if noun.who.startswith("old "):
            return titles <= {"", "miss", "little"}
        young = noun.who.endswith(("girl", "boy", "child", "lad")) or noun.who.startswith("young ")
        return young and not titles <= {"", "miss", "little", "mr", "master"}

    def _is_new(self, noun: str, place: int) -> bool:
        return place - self._brought_in.get(noun, -_FORGOTTEN) < _FORGOTTEN


def _named_by(turn: Turn) -> str:
    tag = turn.clues.get("tag")
    return tag.who if tag and tag.how == "name" else ""


def _words_for(who: Character, roles: set[str]) -> set[str]:
    """The nouns that stand for them: "the doctor" for Dr. Quill."""
    words = {word for title, rest in map(parts_of, who.names) for word in (title, *rest)}
    words |= {role for role in (who.kind, *roles) if not _is_vague(role)}
    return {same for word in words for same in lexicon.same_as("synonyms").get(word, [word])}


def _titles_for(noun: str) -> set[str]:
    nouns = lexicon.same_as("synonyms").get(noun, [noun])
    return {title for each in nouns for title in lexicon.same_as("titled").get(each, ()) if title != each}


def _surnames(who: Character) -> set[str]:
    return {words[-1] for title, words in map(parts_of, who.names) if len(words) + bool(title) > 1}


def _is_vague(noun: str) -> bool:
    return noun.rpartition(" ")[2] in lexicon.listed("anyone") | lexicon.people("epithets")


def _adjoin(turns: list[Turn], one: int, other: int) -> bool:
    between = range(min(one, other) + 1, max(one, other) + 1)
    return 0 <= other < len(turns) and all(turns[at].gap not in ("break", "chapter") for at in between)


def _nearness(words: int) -> float:
    """1 for just now, and 0 for long ago."""
    return max(0, 1 - math.log1p(max(0, words) / 10) / 6)


def _touch(places: dict[str, int], who: str, place: int) -> None:
    places.pop(who, None)
    places[who] = place
