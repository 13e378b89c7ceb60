"""Reads who is in sight on a page, how each feels, and what each is doing."""

from collections.abc import Iterable
from dataclasses import dataclass

from pipelines.reading import appearances, doings, lexicon
from pipelines.reading.clauses import PRONOUNS
from pipelines.reading.tokens import Token, at, sentences, tokenize
from story.cast import Cast, Character, Sex
from story.page import Line
from story.plan import Emotion, Part, Plan

_JOINING = ("and", "but", "when", "while", "as", "because", "until", "so", "then", ",")
# So many stay on from the page before, when the words only imply them.
_STAYING = 4
# Narration of fewer words and marks than this only tags the speech.
_TAG = 14


@dataclass
class Someone:
    """One of the cast, or one or several who have only a noun."""

    who: Character | None = None
    noun: str = ""
    # A count, colours and the like.
    describing: tuple[str, ...] = ()
    emotion: Emotion = "neutral"
    action: str = ""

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


class Presence:
    """Is given a page's narration and speech in order."""

    def __init__(self, cast: Cast, previous: Plan) -> None:
        self._cast = cast
        seen = (cast.get(part.character) for part in previous.parts if part.visible)
        self._before = [Someone(who) for who in seen if who]
        self._before += [
            Someone(noun=words[-1], describing=appearances.kept(words[:-1]))
            for words in (thing.lower().split() for thing in previous.things)
            if words and doings.one_of(words[-1])
        ]
        self._here: dict[str, Someone] = {}
        self._spoken_of: dict[str, None] = {}
        self._subjects: list[Someone] = []
        self._mood: Emotion = "neutral"
        self._has_speech = self._addressing = False
        self._words_told = 0
        # Those who only may have spoken.
        self._guessed: list[Character] = []

    def told(self, text: str, tagging: bool = False) -> None:
        """With `tagging`, the page has speech, so that to cry is to call out."""
        for sentence in sentences(text):
            tokens = tokenize(sentence, self._cast)
            self._spoken_of |= {token.character.id: None for token in tokens if token.character}
            self._words_told += len(tokens)
            # In another language only the names can be read: "me" and "man" mean something else there.
            words = [token.word for token in tokens if token.is_word and not token.character]
            if sum(map(lexicon.is_common, words)) * 5 < len(words) * 3:
                self._stay(Someone(token.character) for token in tokens if token.character)
                continue
            end = next((i + 1 for i in range(len(tokens)) if appearances.only_minded(tokens, i)), None)
            self._sentence(tokens[:end], tagging)

    def said(self, line: Line) -> None:
        self._has_speech = True
        if (who := self._cast.get(line.speaker)) and line.doubtful:
            self._guessed.append(who)
        elif who:
            (one := self._enter(Someone(who))).does("talking")
            one.emotion = one.emotion if line.delivery.emotion == "neutral" else line.delivery.emotion
        for sentence in sentences(line.words):
            tokens = tokenize(sentence, self._cast)
            self._addressing |= any(token.word.startswith("you") for token in tokens)
            for index, token in enumerate(tokens):
                if (token.character or doings.is_kin(token.word)) and appearances.hailed(tokens, index):
                    hearer = Someone(token.character, token.word)
                    hearer = self._enter(hearer if hearer.who else self._identified(hearer, token))
                    hearer.does("crying" * ({"you", "crying"} <= {each.word for each in tokens}))

    def found(self) -> tuple[list[Part], list[str]]:
        """The cast's parts, and everyone else as a plan's things."""
        for who in self._guessed:
            if len(self._here) < 2 or who.id in self._here:
                self._enter(Someone(who)).does("talking")
        # Whoever speaks is speaking to someone.
        talking = self._addressing or (self._has_speech and self._words_told < _TAG)
        if not self._here or (len(self._here) == 1 and talking):
            company = [one for one in self._company() if one.key not in (*self._spoken_of, *self._here)]
            self._stay([one for one in company if not one.several] or company)
        # "A man" who comes in and gives his name is not there twice.
        new = {one.kind for one in self._here.values() if one.who} - {one.kind for one in self._before}
        everyone = [one for one in self._here.values() if one.who or one.noun not in new]
        for one in everyone if all(one.emotion == "neutral" for one in everyone) else ():
            one.emotion = self._mood
        parts = [
            Part(character=one.key, emotion=one.emotion, action=one.action) for one in everyone if one.who
        ]
        parts += [Part(character=who, visible=False) for who in self._spoken_of if who not in self._here]
        return parts, [one.thing for one in everyone if not one.who]

    def _company(self) -> list[Someone]:
        return self._before[:_STAYING] or [Someone(who) for who in self._cast][:2]

    def _stay(self, those: Iterable[Someone]) -> list[Someone]:
        return [self._enter(one) for one in those]

    def _enter(self, one: Someone) -> Someone:
        return self._here.setdefault(one.key, one)

    def _sentence(self, tokens: list[Token], tagging: bool) -> None:
        """Whoever comes before a clause's verb does it. Those after it are only there."""
        opening, awaited, owned, start = True, True, False, 0
        for index, token in enumerate(tokens):
            meant, following = self._meant(tokens, index), at(tokens, index + 1)
            owning = token.possessive or token.word in ("his", "their", "my", "our")
            owning |= token.word == "her" and following.is_content
            may_lead = at(tokens, index - 1).word in _JOINING or not token.character
            if meant and not opening and not owning and may_lead and following.is_finite_verb:
                self._feel(tokens[start:index])
                opening, awaited, start = True, True, index
            if meant and opening and (awaited or not owning):
                self._subjects = meant if awaited else [*self._subjects, *meant]
                awaited = owned = owning
            elif not meant and appearances.is_verb(tokens, index):
                # In "said Bo", the doer comes after.
                if awaited and index < 2 and token.within("speech"):
                    continue
                if awaited and not owned and index > 1 and token.is_finite_verb:
                    self._subjects = []
                opening &= awaited and not token.is_finite_verb
                calls_out = tagging and token.word in ("cried", "cries", "cry")
                for one in self._subjects:
                    one.does("talking" if calls_out else appearances.action_at(tokens, index))
        self._feel(tokens[start:])
        for one in self._subjects if appearances.is_abed(tokens) else ():
            one.does("sleeping")

    def _feel(self, tokens: list[Token]) -> None:
        if (emotion := appearances.mood_in(tokens)) != "neutral":
            self._mood = emotion
            for one in self._subjects:
                one.emotion = emotion

    def _meant(self, tokens: list[Token], index: int) -> list[Someone]:
        """Those whom a word puts in sight."""
        token = tokens[index]
        if token.word in PRONOUNS:
            return self._stay(self._he_or_she(tokens, index))
        if token.word == "it":
            animals = [one for one in self._here.values() if doings.is_animal(one.kind) and not one.several]
            self._subjects = self._subjects if index else []
            return animals[-1:] if not index and at(tokens, 2).word.endswith("ing") else []
        if token.word in ("i", "me", "my") and not token.character:
            return self._stay(self._myself(tokens))
        if token.word in doings.listed("together") and at(tokens, index - 1).word != "like":
            return self._they(token)
        if not (token.character or doings.one_of(token.word)) or appearances.out_of_sight(tokens, index):
            return []
        if token.character:
            return [self._enter(Someone(token.character))]
        if tokens[-1].word == "?" or appearances.is_nobody_new(tokens, index):
            return []
        first = appearances.phrase_start(tokens, index)
        words = [
            each.word
            for each in tokens[max(0, first - 1) : index]
            if not (token.text.istitle() and each.text.istitle())
        ]
        one = Someone(noun=token.word, describing=appearances.kept(words))
        return [self._enter(self._identified(one, at(tokens, first - 1)))]

    def _he_or_she(self, tokens: list[Token], index: int) -> list[Someone]:
        word, sex = tokens[index].word, PRONOUNS[tokens[index].word]
        # In "Bo helped her", she is not Bo.
        other = word == "him" or (word == "her" and not at(tokens, index + 1).is_content)
        near = [*self._subjects, *self._here.values(), *self._before]
        fitting = [one for one in near if not one.several and one.sex in (sex, "unknown")]
        apart = [one for one in fitting if not (other and one in self._subjects)]
        # One of the cast, or one who is known to be a she, comes before the passing bird who might be.
        sure = [one for one in apart if one.sex == sex or one.who]
        far = [Someone(who) for who in self._cast if who.sex == sex]
        if sure and sure[0].sex != sex and sure[0].key not in self._here:
            sure = [one for one in (*sure, *far) if one.sex == sex] or sure
        # A story may open with a "she" whom it never names.
        nameless = [] if near or len(self._cast) else [Someone(noun="girl" if sex == "female" else "boy")]
        return (sure or apart or fitting or far or nameless)[:1]

    def _myself(self, tokens: list[Token]) -> list[Someone]:
        """In a story that is not told in the first person, "I" is in someone's thoughts."""
        began = not self._before or any(one.noun == "child" for one in self._before)
        beside_another = not self._subjects and any(token.character for token in tokens)
        if self._cast.teller or began or beside_another or not any(one.who for one in self._before):
            return [Someone(self._cast.teller, "child")]
        return (self._subjects or self._before)[:1]

    def _they(self, token: Token) -> list[Someone]:
        groups = [one for one in self._here.values() if one.several]
        # "Them" and "their" are as often things.
        if not groups and len(self._here) < (1 if token.word in ("them", "their") else 2):
            self._stay(self._company())
        return groups[-1:] or list(self._here.values())

    def _identified(self, one: Someone, opener: Token) -> Someone:
        """Whom a noun means, if it is someone already known."""
        near = [*self._here.values(), *self._before]
        general = one.noun in lexicon.listed("anyone") and not opener.indefinite and opener.word != "one"
        if general and not one.describing and (known := [each for each in near if _might_be(each, one.noun)]):
            return max(known, key=lambda each: each.kind == one.noun)
        same = [
            who for who in self._cast if _synonyms(one.noun) & (_synonyms(who.kind) | _synonyms(who.name))
        ]
        if same and not opener.indefinite and not doings.count_in([opener.word]):
            # Papa is "his father" sooner than another who is a father.
            return Someone(min(same, key=lambda who: (who.id not in self._here, " " in who.name)))
        if known := [each for each in near if not each.who and _synonyms(each.noun) & _synonyms(one.noun)]:
            known[0].describing = one.describing if doings.count_in(one.describing) else known[0].describing
            return known[0]
        # A hen's mother is a hen, and so are her friends.
        owner = Someone(opener.character) if opener.character else next(iter((*self._subjects, *near)), None)
        if owner and (doings.is_kin(one.noun) or one.noun in doings.listed("fellows")):
            beasts = [doings.species(owner.who)] if owner.who else [owner.kind, *owner.describing]
            one.describing += tuple(filter(doings.is_animal, beasts))[:1]
        return one


def _synonyms(noun: str) -> frozenset[str]:
    return lexicon.same_as("synonyms").get(noun.lower(), frozenset([noun.lower()]))


def _might_be(one: Someone, noun: str) -> bool:
    """Whether "the boy" or "the man" could be said of them."""
    wanted, known = lexicon.creature(noun) or {}, lexicon.creature(one.kind) or {"age": "child"}
    young = {each.get("age") in ("child", "baby") for each in (wanted, known)}
    clash = {one.sex, wanted.get("sex")} == {"female", "male"}
    return not one.several and "age" in known and len(young) == 1 and not clash
