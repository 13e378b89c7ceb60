"""Someone in a picture, and what other words might mean them."""

from dataclasses import dataclass

from pipelines.reading import doings, lexicon
from story.cast import Character, Sex
from story.plan import Emotion


@dataclass
class Someone:
    """One of the cast, or one or several who have only a noun."""

    who: Character | None = None
    noun: str = ""
    # A count, colours and the like.
    describing: tuple[str, ...] = ()
    emotion: Emotion = "neutral"
    action: str = ""
    # "A girl" is someone new, where "the girl" may be one who has a name.
    new: bool = False
    # Whose sister or son they are, which they cannot be themselves.
    owner: "Someone | None" = None

    @property
    def key(self) -> str:
        return self.who.id if self.who else self.noun

    @property
    def kind(self) -> str:
        return self.who.kind if self.who else doings.one_of(self.noun)

    @property
    def several(self) -> bool:
        word = self.who.kind if self.who else self.noun
        return doings.one_of(word) not in ("", word)

    @property
    def sex(self) -> Sex:
        return self.who.sex if self.who else lexicon.sex_of(self.kind)

    @property
    def species(self) -> str:
        if self.who:
            return doings.species(self.who)
        return next(filter(doings.is_animal, (self.kind, *self.describing)), "")

    @property
    def grown(self) -> bool:
        known = lexicon.creature(self.kind)
        return known.get("age") in ("adult", "old") if known else lexicon.is_person(self.kind)

    @property
    def old(self) -> bool:
        told = f"{self.who.name} {self.who.look}".lower().split() if self.who else self.describing
        return "old" in told or (lexicon.creature(self.kind) or {}).get("age") == "old"

    @property
    def thing(self) -> str:
        """As a plan lists them: `three angry running goats`."""
        mood = {"neutral": "", "afraid": "frightened"}.get(self.emotion, self.emotion)
        doing = self.action.partition(" ")[0].replace("talking", "")
        count = [word for word in self.describing if doings.count_in([word])]
        looks = [word for word in self.describing if word not in count]
        return " ".join(filter(None, (*count[:1], mood, doing, *looks, self.noun)))

    def does(self, action: str) -> None:
        """Of all that they do on a page, the picture takes what is most telling."""
        self.action = min(self.action, action, key=doings.rank)
        self.emotion = "sad" if doings.pose_of(self.action.split()[:1]) == "cry" else self.emotion

    def think_of(self, thing: str) -> None:
        """Unless they do something that makes a better picture."""
        if doings.rank(self.action) >= doings.rank("thinking") and " of " not in self.action:
            self.action = f"thinking of the {thing}"

    def might_be(self, noun: str) -> bool:
        """Whether "the boy", "her daughter" or "the bird" could be said of them."""
        if self.several:
            return False
        if doings.is_animal(noun):
            return noun == self.species
        wanted = lexicon.creature(noun) or {}
        young = wanted.get("age") in ("child", "baby")
        # A young man is also "the boy".
        of_age = young != self.grown or bool(self.who and "young" in self.who.look)
        clash = {self.sex, wanted.get("sex")} == {"female", "male"}
        return not doings.is_animal(self.kind) and not lexicon.prop(self.kind) and of_age and not clash

    def stands_for(self, other: "Someone") -> bool:
        """Whether one who has only a noun is just another way to speak of this one."""
        if other.noun == "animals" and not other.who:
            return self.several and bool(self.species)
        if other.who or other.new or other.several or other is self:
            return False
        # The king's son is not the boy who comes to the palace, but a father's daughter is the girl at his side.
        if (owner := other.owner) and (
            owner.key == self.key or (owner.grown and not doings.is_kin(owner.kind))
        ):
            return False
        if self.several:
            return self.kind == other.noun
        if "old" in other.describing and not self.old:
            return False
        if other.noun in ("stranger", *lexicon.listed("anyone")) or doings.is_animal(other.noun):
            return bool(self.who or self.kind not in lexicon.listed("anyone")) and self.might_be(other.noun)
        plain = self.who and self.kind in ("", *lexicon.listed("anyone")) and self.sex == other.sex
        return bool(plain) and other.noun in doings.listed("young_kin") and self.might_be(other.noun)


def synonyms(noun: str) -> frozenset[str]:
    return lexicon.same_as("synonyms").get(noun.lower(), frozenset([noun.lower()]))
