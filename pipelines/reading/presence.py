"""Reads who is in sight on a page, how each feels, and what each is doing."""

import re
from collections.abc import Iterable

from pipelines.reading import appearances, doings, lexicon
from pipelines.reading.clauses import PRONOUNS
from pipelines.reading.nearby import Nearby
from pipelines.reading.sights import find_things
from pipelines.reading.someone import Someone
from pipelines.reading.tokens import Token, at, named, sentences, tokenize
from story.cast import Cast, Character
from story.page import Line
from story.plan import Emotion, Part, Plan

_JOINING = ("and", "but", "when", "while", "as", "because", "until", "so", "then", ",")
# So many stay on from the page before, when the words only imply them.
_STAYING = 4
# Narration of fewer words and marks than this only tags the speech.
_TAG = 14
_LOST = re.compile(r"\bwhere are you\W*$", re.I)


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
        # The hero is the first to arrive who has a name of their own, as Mum and the driver have not.
        leads = (
            who
            for who in cast
            if not lexicon.is_person(doings.one_of(who.name.lower())) or doings.is_animal(who.kind)
        )
        hero = cast.teller or next(leads, None)
        self._hero = hero.id if hero else ""
        self._before.sort(key=lambda one: one.key != self._hero)
        self._here: dict[str, Someone] = {}
        # Those who are named only as the owners of something.
        self._owners: list[Someone] = []
        self._spoken_of: dict[str, None] = {}
        self._talked_about: set[str] = set()
        self._subjects: list[Someone] = []
        self._mood: Emotion = "neutral"
        self._has_speech = self._addressing = self._musing = False
        self._words_told = 0
        self._last_told: list[Token] = []
        # Speakers whom no word of the page has yet put there.
        self._unvouched: set[str] = set()
        self._tags = False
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
            self._musing |= tagging and appearances.muses(tokens)
            end = next((i + 1 for i in range(len(tokens)) if appearances.only_minded(tokens, i)), None)
            self._sentence(tokens[:end], tagging)
            self._last_told = tokens
            for one in self._subjects[:1] if (wish := appearances.longed_for(tokens)) else ():
                one.think_of(wish)

    def said(self, line: Line, following: str = "") -> None:
        """`following` is the narration that comes next, which may tag the speech."""
        self._has_speech = True
        who, tagged = self._cast.get(line.speaker), appearances.tagged_as(tokenize(following, self._cast))
        self._tags |= bool(tagged)
        near = who and any(one.key == who.id for one in (*self._before, *self._here.values()))
        if tagged in doings.listed("unnamed_speakers") and not (who and tagged == who.name.lower()):
            # One of a crowd, or a voice, is in the picture only if the page puts them there.
            self._addressing = True
        elif who and (line.doubtful or (tagged in PRONOUNS and not near)):
            self._guessed += [who] * (who not in named(line.words, self._cast))
        elif who:
            self._unvouched |= set() if near or line.label else {who.id}
            (one := self._enter(Someone(who))).does("talking")
            one.emotion = one.emotion if line.delivery.emotion == "neutral" else line.delivery.emotion
        thinkers = [one for one in self._subjects if self._musing and one.action in ("thinking", "wondering")]
        calling_for = _LOST.search(line.words)
        for sentence in sentences(line.words):
            tokens = tokenize(sentence, self._cast)
            for one, thing in zip(thinkers, find_things([tokens]), strict=False):
                one.think_of(thing)
            self._addressing |= not calling_for and any(token.word.startswith("you") for token in tokens)
            for index, token in enumerate(tokens):
                may_hear = (token.character or doings.is_kin(token.word)) and not calling_for
                if may_hear and appearances.hailed(tokens, index):
                    self._hail(token, crying={"you", "crying"} <= {each.word for each in tokens})
                elif token.character and token.character.id != self._hero:
                    self._talked_about.add(token.character.id)

    def _hail(self, token: Token, crying: bool) -> None:
        hearer = Someone(token.character, token.word)
        hearer = hearer if hearer.who else self._nearby().identified(hearer, token)
        # "Grandmother" and "my son" are also said to strangers who are already there.
        if not self._musing and (hearer.who or (len(self._here) < 2 and hearer.grown)):
            self._unvouched.discard(hearer.key)
            self._enter(hearer).does("crying" * crying)

    def found(self) -> tuple[list[Part], list[str]]:
        """The cast's parts, and everyone else as a plan's things."""
        self._imply()
        # "A man" who comes in and gives his name is not there twice.
        here = list(self._here.values())
        new = {one.kind for one in here if one.who} - {one.kind for one in self._before}
        everyone = [one for one in here if one.who or one.noun not in new]
        for one in list(everyone):
            if same := next((other for other in everyone if other.stands_for(one)), None):
                same.does(one.action)
                everyone.remove(one)
        for one in everyone if all(one.emotion == "neutral" for one in everyone) else ():
            one.emotion = self._mood
        parts = [
            Part(character=one.key, emotion=one.emotion, action=one.action) for one in everyone if one.who
        ]
        parts += [Part(character=who, visible=False) for who in self._spoken_of if who not in self._here]
        return parts, [one.thing for one in everyone if not one.who]

    def _imply(self) -> None:
        """Brings in those who must be there, though no word puts them in sight."""
        before = {one.key for one in self._before}
        # A page that says who speaks would have named them, if they had come in.
        for key in self._unvouched - self._spoken_of.keys() if self._tags else ():
            del self._here[key]
            self._spoken_of[key] = None
        if len(self._here) < 2:
            self._stay(one for one in self._owners if one.key == self._hero and one.key in before)
        if not self._here:
            self._stay([one for one in self._owners if one.key in before or not before][:1])
        for who in self._guessed:
            # Where something is told, a guess brings nobody from further back than the last page.
            likely = len(self._here) < 2 and not self._musing and (who.id in before or not self._words_told)
            if likely or who.id in self._here:
                self._enter(Someone(who)).does("talking")
        # Whoever speaks is speaking to someone.
        talking = not self._musing and (self._addressing or (self._has_speech and self._words_told < _TAG))
        company = [
            one
            for one in self._company()
            if one.key not in (*self._spoken_of, *self._talked_about, *self._here)
        ]
        if not self._here or (len(self._here) == 1 and talking):
            self._stay([one for one in company if not one.several] or company)
        # A story stays with its hero, unless it turns to someone else by name.
        unnamed = not self._spoken_of and not any(one.who for one in self._here.values())
        for hero in (one for one in company if one.key == self._hero and one.key in before):
            described = any(hero.might_be(one.noun) for one in self._here.values() if one.new)
            if (unnamed and not described) or (talking and self._guessed):
                self._enter(hero)

    def _nearby(self) -> Nearby:
        return Nearby(self._cast, self._subjects, list(self._here.values()), self._before)

    def _company(self) -> list[Someone]:
        return self._before[:_STAYING] or [Someone(who) for who in self._cast][:2]

    def _stay(self, those: Iterable[Someone]) -> list[Someone]:
        return [self._enter(one) for one in those]

    def _enter(self, one: Someone) -> Someone:
        return self._here.setdefault(one.key, one)

    def _sentence(self, tokens: list[Token], tagging: bool) -> None:
        """Whoever comes before a clause's verb does it. Those after it are only there."""
        opening, awaited, owned, start = True, True, False, 0
        # In "her face fell" and "the smile flew off", nobody falls or flies.
        by_a_thing = False
        for index, token in enumerate(tokens):
            meant, following = self._meant(tokens, index), at(tokens, index + 1)
            owning = token.possessive or token.word in ("his", "their", "my", "our")
            owning |= token.word == "her" and following.is_content
            may_lead = at(tokens, index - 1).word in _JOINING or not token.character
            if meant and not opening and not owning and may_lead and following.is_finite_verb:
                self._feel(tokens[start:index])
                opening, awaited, start = True, True, index
            self._unvouched -= {one.key for one in meant}
            by_a_thing &= not meant or owning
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
                by_a_thing |= appearances.follows_a_thing(tokens, index)
                calls_out = tagging and token.word in ("cried", "cries", "cry")
                for one in () if by_a_thing else self._subjects:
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
            things = token.word.startswith("the") and appearances.has_things(
                [*self._last_told, *tokens[:index]]
            )
            return list(self._here.values()) if things and self._here else self._they(token)
        if not (token.character or doings.one_of(token.word)):
            return []
        if appearances.only_owns(tokens, index):
            self._owners += [Someone(token.character)] if token.character else []
            return []
        if appearances.out_of_sight(tokens, index):
            return []
        if token.character:
            return [self._enter(Someone(token.character))]
        if tokens[-1].word == "?" or appearances.is_nobody_new(tokens, index):
            return []
        return self._stay(self._nearby().described(tokens, index))

    def _he_or_she(self, tokens: list[Token], index: int) -> list[Someone]:
        word, sex = tokens[index].word, PRONOUNS[tokens[index].word]
        # In "Bo helped her", she is not Bo.
        other = word == "him" or (word == "her" and not at(tokens, index + 1).is_content)
        near = [*self._subjects, *self._here.values(), *self._before]
        fitting = [one for one in near if not one.several and one.sex in (sex, "unknown")]
        apart = [one for one in fitting if not (other and one in self._subjects)]
        # One of the cast, or one who is known to be a she, comes before the passing bird who might be.
        sure = [one for one in apart if one.sex == sex or one.who]
        far = [Someone(who) for who in (*self._guessed[-1:], *self._cast) if who.sex == sex]
        # But the dog who has just been told of comes before anyone from the last page, save the hero.
        if sure and apart[0] in self._subjects and sure[0].key not in (*self._here, self._hero):
            return apart[:1]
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
            return [Someone(self._cast.teller, "child", new=True)]
        return (self._subjects or self._before)[:1]

    def _they(self, token: Token) -> list[Someone]:
        groups = [one for one in self._here.values() if one.several]
        # "Them" and "their" are as often things.
        if not groups and len(self._here) < (1 if token.word in ("them", "their") else 2):
            self._stay(self._company())
        return groups[-1:] or list(self._here.values())
