"""Tells what a story's newcomers are, from clues that lie pages away from their names."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from pipelines.bundled import asset
from pipelines.reading import appearances, doings, lexicon
from pipelines.reading.clauses import PRONOUNS
from pipelines.reading.doubles import doubles
from pipelines.reading.phrases import phrase_at, phrases
from pipelines.reading.someone import Someone, synonyms
from pipelines.reading.tokens import Token, at, sentences, tokenize
from story.cast import FIRST_PERSON, Cast, Character, Sex
from story.page import Line

# A longer text has too many people in it for such slight clues.
_LONGEST = 30_000
_INTRODUCING = re.compile(r"\b(?:I['’]m|I am|[Mm]y name is) ([A-Z]\w+)")
_PRESENTING = re.compile(r"\b(?:[Tt]his|[Hh](?:is|er) name) (?:is|was) ((?:Mrs?\.? )?[A-Z]\w+)")
# Narration of no more words and marks than this only tags a speech.
_TAG = 6
# In more sentences than this, whoever matters is named twice.
_A_STORY = 20
# One who has children only after so many sentences may have been a child until then.
_OPENING = 8


def with_kinds(
    newcomers: list[Character], cast: Cast, pages: list[list[Line]]
) -> tuple[list[Character], list[list[Line]]]:
    """The pages change only where two who spoke turn out to be one."""
    lines = [line for page in pages for line in page]
    if sum(len(line.text) for line in lines) > _LONGEST:
        return newcomers, pages
    everyone = cast.joined(newcomers)
    told = [
        tokenize(s, everyone) for line in lines if line.kind == "narration" for s in sentences(line.words)
    ]
    introduced = list(_introduced(lines, everyone))
    same: dict[str | None, str] = {
        stranger.id: who
        for who, noun in introduced
        if (stranger := Cast(newcomers).named(noun)) and stranger.id != who
    }
    found = {who.id: who for who in newcomers if who.id not in same}
    for who, noun in (*introduced, *_called_next(told), *_styled(told), *_presented(lines, everyone)):
        if who in found and {found[who].sex, lexicon.sex_of(noun)} != {"female", "male"}:
            found[who] = found[who].filled(found[who].but(kind=noun, sex=lexicon.sex_of(noun)))
    for who, sex in _sexes(told):
        if who in found:
            found[who] = found[who].filled(found[who].but(sex=sex))
    for who, noun in _betrayed(told):
        if who in found:
            found[who] = _as(found[who], noun)
    for who, noun in (*_hinted(told), *_personified(told)):
        if who in found and not found[who].kind:
            found[who] = found[who].but(kind=noun)
    for double, real in list(doubles(found.values(), told)):
        if real.id in found and double.id not in same.values():
            same[double.id] = real.id
            epithet = double.name.lower() == real.kind and not doings.is_kin(real.kind)
            found[real.id] = (
                found[real.id].filled(found.pop(double.id)).also_called(() if epithet else double.names)
            )
    for who, parent in _parents(told[:_OPENING]):
        taken = any(
            parent.lower() in synonyms(name) for one in (*cast, *found.values()) for name in one.names
        )
        if who in found and not taken:
            found[who] = found[who].also_called([parent])
    found |= {one.id: _unmasked(one, told) for one in list(found.values())[:1]}
    speaking = {line.speaker for line in lines} | set(same.values())
    found = {key: one for key, one in found.items() if key in speaking or not _is_nobody(one, told)}
    found |= {who.id: who for who in _first_seen(told, found)}
    for who, aid in _aids(told):
        if who in found and aid not in found[who].look:
            found[who] = found[who].but(look=f"{found[who].look} with {aid}".strip())
    if not everyone.teller and (teller := _teller(lines, Cast(found.values()))):
        found[teller.id] = teller.also_called([FIRST_PERSON])
    beast = _family_of(Cast([*cast, *found.values()]), told)
    for key, one in found.items():
        if beast and not doings.species(one) and _may_be_kin(one):
            found[key] = one.but(look=f"{one.look} {beast}".strip())
    return (
        list(found.values()),
        [
            [line.but(speaker=same[line.speaker]) if line.speaker in same else line for line in page]
            for page in pages
        ],
    )


def _introduced(lines: Sequence[Line], cast: Cast) -> Iterator[tuple[str, str]]:
    """From `"I'm Thomas," said the man`."""
    for line, after in pairwise(lines):
        if (
            line.kind == "dialogue"
            and (match := _INTRODUCING.search(line.words))
            and (who := cast.named(match[1]))
        ):
            phrase = phrase_at(tokenize(after.words), 1)
            if phrase and lexicon.creature(phrase.noun):
                yield who.id, phrase.noun


def _sexes(told: list[list[Token]]) -> Iterator[tuple[str, Sex]]:
    """In "Gogo sent Lungile to the shop. On the way, he stopped", only Lungile can be he."""
    for before, tokens in pairwise([[], *told]):
        for index, token in enumerate(tokens):
            if sex := PRONOUNS.get(token.word):
                near = [*before, *tokens[:index]]
                fitting = {
                    each.character.id if each.character else ""
                    for each in near
                    if (each.character and each.character.sex in (sex, "unknown"))
                    or (
                        not each.character
                        and lexicon.is_person(each.word)
                        and lexicon.sex_of(each.word) in (sex, "unknown")
                    )
                }
                # In "Bo helped her", she is not Bo.
                if (
                    len(fitting) == 1
                    and token.word not in ("him", "her")
                    and not any(t.word in PRONOUNS for t in near)
                ):
                    yield fitting.pop(), sex


def _called_next(told: list[list[Token]]) -> Iterator[tuple[str, str]]:
    """From "Bo ran home. The little goat was late", where no goat had come in."""
    met: set[str] = set()
    last: Character | None = None
    for tokens in told:
        opening = phrase_at(tokens, 0)
        if opening and last and opening.opener.word == "the" and not opening.plural:
            epithet = {"little", "young", "old", "poor"} & {token.word for token in opening.describing}
            general = opening.noun in lexicon.listed("anyone") or epithet
            if general and lexicon.creature(opening.noun) and opening.noun not in met:
                yield last.id, opening.noun
        met |= {lexicon.singular(token.word) for token in tokens}
        named = {token.character.id: token.character for token in tokens if token.character}
        last = next(iter(named.values())) if len(named) == 1 and at(tokens, 0).character else None


def _styled(told: list[list[Token]]) -> Iterator[tuple[str, str]]:
    """From "Kiki the kinkajou", "a teapot called Tim" and "her doll, Bo", whose kinds are in no list of creatures."""
    for tokens in told:
        for index, token in enumerate(tokens):
            noun, after = at(tokens, index + 2), at(tokens, index + 3)
            leads = not at(tokens, index - 1).is_content and at(tokens, index + 1).word == "the"
            before = at(tokens, index - 1 - (at(tokens, index - 1).word in (",", "is", "was")))
            if before.word in doings.listed("toys"):
                noun = before
            elif at(tokens, index - 1).word in ("called", "named"):
                noun = at(tokens, index - 2)
            elif not (leads and (after.is_finite_verb or not after.is_word)):
                continue
            is_kind = (
                lexicon.prop(noun.word) or lexicon.is_person(noun.word) or not lexicon.readings(noun.word)
            )
            if token.character and noun.is_content and noun.text.islower() and is_kind:
                yield token.character.id, noun.word


def _presented(lines: Sequence[Line], cast: Cast) -> Iterator[tuple[str, str]]:
    """From `He came in with a woman. "This is Ada," he said`."""
    stranger = ""
    for line in lines:
        for sentence in sentences(line.words):
            if stranger and (match := _PRESENTING.search(sentence)) and (who := cast.named(match[1])):
                yield who.id, stranger
            tokens = tokenize(sentence) if line.kind == "narration" else []
            met = [p.noun for p in phrases(tokens) if p.opener.indefinite and lexicon.creature(p.noun)]
            stranger = met[-1] if met else "" if len(tokens) > _TAG else stranger


def _hinted(told: list[list[Token]]) -> Iterator[tuple[str, str]]:
    """Anyone may perch. One who does, in a story that speaks of "the bird" with no word of which, is that bird."""
    hints = asset("lexicon/doings.yaml")["hinting"]
    nouns = {token.word for tokens in told for token in tokens}
    strangers = {t.word for tokens in told for i, t in enumerate(tokens) if appearances.comes_in(tokens, i)}
    spoken_of = [kind for kind in hints if kind in nouns and kind not in strangers]
    for tokens in told:
        for token, after in pairwise(tokens):
            for kind in spoken_of:
                if token.character and after.forms & doings.listed("hinting", kind):
                    yield token.character.id, kind


def _personified(told: list[list[Token]]) -> Iterator[tuple[str, str]]:
    """Moon is the moon. Sky and Pebble might be children, unless the story has a sky or a pebble too."""
    words = {token.text for tokens in told for token in tokens}
    elements = asset("lexicon/doings.yaml")["elements"]
    for who in {token.character for tokens in told for token in tokens if token.character}:
        *titles, name = who.name.lower().split()
        kind = elements.get(name) or (name if lexicon.prop(name) else "")
        doubtful = name in doings.listed("also_names") and name not in words
        if (
            kind
            and not doubtful
            and name not in lexicon.people("given")
            and set(titles) <= {"little", "big", "old"}
        ):
            yield who.id, kind


def _parents(told: list[list[Token]]) -> Iterator[tuple[str, str]]:
    """One who had three daughters is "their father" from then on."""
    last: Character | None = None
    for tokens in told:
        for index, token in enumerate(tokens):
            last = token.character or last
            doer = at(tokens, index - 1)
            has = token.word in ("has", "had") and (doer.character or doer.word in PRONOUNS)
            had = {doings.one_of(each.word) for each in tokens[index + 1 : index + 7]}
            if last and has and had & {"son", "daughter"} and not appearances.is_lacking(tokens, index + 2):
                sex = PRONOUNS.get(doer.word, last.sex)
                yield from [(last.id, "Father" if sex == "male" else "Mother")] * (sex != "unknown")


def _unmasked(hero: Character, told: list[list[Token]]) -> Character:
    """Doctor Bo is a child at play, if the story also says plain Bo, and has a mother or a father in it."""
    title, _, name = hero.name.partition(" ")
    words = {token.text for tokens in told for token in tokens}
    at_home = any(synonyms(word) & {"mother", "father"} for word in words)
    trade = title.lower().rstrip(".") in lexicon.listed("titles", "unknown") - {
        "little",
        "old",
        "big",
        "baby",
    }
    if not (trade and at_home and name in words) or doings.species(hero):
        return hero
    return hero.but(name=name, aliases=[each for each in hero.names if each != name], kind="")


def _is_nobody(who: Character, told: list[list[Token]]) -> bool:
    """A noise, or an everyday word, may have its capital only from opening a sentence."""
    uses = [
        (tokens, index)
        for tokens in told
        for index, token in enumerate(tokens)
        if token.character and token.character.id == who.id
    ]
    if (
        not uses
        or any(index for _, index in uses)
        or who.name.lower() in lexicon.people("given")
        or " " in who.name
    ):
        return False
    noise = not who.kind and not any(at(tokens, 1).is_word or tokens[0].possessive for tokens, _ in uses)
    passing = len(uses) == 1 and len(told) > _A_STORY and lexicon.is_common(who.name.lower())
    return (noise and len(uses) > 1) or (passing and (not who.kind or Someone(who).several))


def _betrayed(told: list[list[Token]]) -> Iterator[tuple[str, str]]:
    """From "Rex barked", "Pip's beak", and "Pip opened her beak"."""
    known = asset("lexicon/doings.yaml")
    for tokens in told:
        for index, token in enumerate(tokens):
            after = at(tokens, index + 1)
            sounds = [known["sounding"][form] for form in after.forms & known["sounding"].keys()]
            if token.character and sounds:
                yield token.character.id, sounds[0]
            others = [t for t in tokens[:index] if t.character or lexicon.is_person(t.word)]
            owner = (
                token
                if token.possessive
                else others[0]
                if token.word in ("his", "her", "its") and len(others) == 1
                else None
            )
            if owner and owner.character and (kind := known["having"].get(after.word)):
                yield owner.character.id, kind


def _as(who: Character, noun: str) -> Character:
    """With what a clue tells, where nothing was known. A kind that there is no art for is drawn by its look."""
    grown = {"female": "woman", "male": "man"}.get(who.sex, "person")
    if not who.kind and who.look == "":
        return who.but(kind=grown if noun in ("old", "adult") else noun, look="old" * (noun == "old"))
    unlisted = not lexicon.is_person(who.kind) and not who.look and doings.is_animal(noun)
    return who.but(look=noun) if unlisted else who


def _first_seen(told: list[list[Token]], found: dict[str, Character]) -> Iterator[Character]:
    """ "The man" who speaks was "an old man" when he came in."""
    plain = {who.kind: who for who in found.values() if who.name.lower() == who.kind and not who.look}
    for tokens in told:
        for index, token in enumerate(tokens):
            first = appearances.phrase_start(tokens, index)
            if appearances.comes_in(tokens, index) and (who := plain.pop(token.word, None)):
                yield who.but(look=" ".join(appearances.kept([each.word for each in tokens[first:index]])))


def _aids(told: list[list[Token]]) -> Iterator[tuple[str, str]]:
    """From "Ada came in her wheelchair"."""
    for tokens in told:
        for index, (token, after) in enumerate(pairwise(tokens)):
            owners = [each.character for each in tokens[: index + 1] if each.character]
            if (
                owners
                and after.word in doings.listed("aids")
                and (token.possessive or token.word in PRONOUNS)
            ):
                yield owners[-1].id, after.word if after.word.endswith("s") else f"a {after.word}"


def _teller(lines: Sequence[Line], newcomers: Cast) -> Character | None:
    """From a story that opens "My name is Zara"."""
    opening = " ".join(line.words for line in lines[:2] if line.kind == "narration")
    return newcomers.named(match[1]) if (match := _INTRODUCING.search(opening)) else None


def _family_of(cast: Cast, told: list[list[Token]]) -> str:
    """The kind of a story's hero, if that is an animal and no child or other plain human is about."""
    mentions = Counter(token.character.id for tokens in told for token in tokens if token.character)
    hero = cast.get(next(iter(mentions.most_common(1)), ("",))[0])
    nouns = {doings.one_of(token.word) for tokens in told for token in tokens} | {
        who.kind for who in cast if " " not in who.name
    }
    plain = any(not who.kind and not _may_be_kin(who) and mentions[who.id] > 1 for who in cast)
    return doings.species(hero) if hero and not plain and not nouns & doings.listed("humans") else ""


def _may_be_kin(who: Character) -> bool:
    titled = who.name.lower().replace(".", "").split()[0] in lexicon.listed("titles")
    return titled or bool((lexicon.creature(who.kind) or {}).get("kin")) or who.kind == "teacher"
