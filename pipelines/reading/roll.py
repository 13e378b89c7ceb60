"""Everyone who might speak in a text, and which nouns and pronouns can stand for each."""

from collections import Counter
from collections.abc import Iterable

from pipelines.reading import lexicon
from pipelines.reading.aliases import parts_of
from pipelines.reading.clauses import Mention
from pipelines.reading.conversation import Turn
from story.cast import FIRST_PERSON, Cast, Character, Sex


class Roll:
    """A speaker is a character's id, or a noun for someone who has no name."""

    def __init__(self, cast: Cast, roles: dict[str, set[str]], turns: Iterable[Turn]) -> None:
        self._cast = cast
        # "The frog" is Frog, if the cast has one.
        self._named = {
            name.lower(): who.id
            for who in cast
            for name in who.names
            if name == who.name or not is_vague(name.lower())
        }
        self.narrator = self._named.get(FIRST_PERSON.lower())
        self.unnamed: dict[str, Mention] = {}
        for turn in turns:
            clues = (turn.clues.get(name) for name in ("tag", "lead", "beat", "earlier"))
            clue = next((clue for clue in clues if clue and clue.how != "pronoun"), None)
            if clue and clue.how == "noun" and clue.who not in self._named:
                self.unnamed.setdefault(clue.who, clue)
        self._nouns = {who.id: _nouns_for(who, roles.get(who.id, set())) for who in cast}
        self._titles = {who.id: {parts_of(name).title for name in who.names} for who in cast}
        self._surnames = {who.id: _surnames(who) for who in cast}
        kinds = Counter(who.kind for who in cast)
        self._sole = {c.kind: c.id for c in cast if c.kind and kinds[c.kind] == 1 and not is_vague(c.kind)}

    def __contains__(self, who: str) -> bool:
        return who in self._nouns or who in self.unnamed

    def called(self, mention: Mention) -> str:
        """The one whose own name or noun this is."""
        return self._named.get(mention.who, mention.who)

    def only(self, mention: Mention) -> str:
        """The cast's one goat, for "the goat"."""
        return self._sole.get(mention.who, "")

    def sex(self, who: str) -> Sex:
        return (self._cast.get(who) or self.unnamed[who]).sex

    def clashes(self, mention: Mention, who: str) -> bool:
        return {mention.sex, self.sex(who)} == {"female", "male"} or (who == self.narrator and mention.told)

    def is_a(self, mention: Mention, who: str) -> bool:
        noun = mention.who.split()[-1]
        if who in self.unnamed:
            return who.split()[-1] == noun and noun in (who, mention.who)
        return not is_vague(noun) and not self._nouns[who].isdisjoint(_synonyms(noun))

    def may_be_a(self, mention: Mention, who: str) -> bool:
        """By their title."""
        titles = lexicon.same_as("titled")
        suits = {title for noun in _synonyms(mention.who) for title in titles.get(noun, ()) if title != noun}
        return not suits.isdisjoint(self._titles.get(who, ()))

    def age_differs(self, mention: Mention, who: str) -> bool:
        """Plain Ann is seldom "the old woman", and Mrs. Pell seldom "the girl"."""
        titles = self._titles.get(who, {""})
        if mention.who.startswith("old "):
            return titles <= {"", "miss", "little"}
        young = mention.who.endswith(("girl", "boy", "child", "lad")) or mention.who.startswith("young ")
        return young and not titles <= {"", "miss", "little", "mr", "master"}

    def are_kin(self, who: str, other: str) -> bool:
        return who != other and bool(self._surnames.get(who, set()) & self._surnames.get(other, set()))


def is_vague(noun: str) -> bool:
    head = noun.rpartition(" ")[2]
    return head in lexicon.listed("anyone") or head in lexicon.people("epithets")


def _synonyms(noun: str) -> Iterable[str]:
    return lexicon.same_as("synonyms").get(noun, [noun])


def _nouns_for(who: Character, roles: set[str]) -> set[str]:
    words = {word for title, rest in map(parts_of, who.names) for word in (title, *rest)}
    return {same for word in (*words, who.kind, *roles) for same in _synonyms(word)}


def _surnames(who: Character) -> set[str]:
    return {words[-1] for title, words in map(parts_of, who.names) if len(words) + bool(title) > 1}
