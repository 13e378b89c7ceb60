"""Tells what a story's newcomers are, from clues that lie pages away from their names."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from pipelines.bundled import asset
from pipelines.reading import appearances, doings, lexicon
from pipelines.reading.clauses import PRONOUNS
from pipelines.reading.phrases import phrase_at
from pipelines.reading.tokens import Token, at, sentences, tokenize
from story.cast import FIRST_PERSON, Cast, Character, Sex
from story.page import Line

# A longer text has too many people in it for such slight clues.
_LONGEST = 30_000
_INTRODUCING = re.compile(r"\b(?:I['’]m|I am|[Mm]y name is) ([A-Z]\w+)")


def with_kinds(
    newcomers: list[Character], cast: Cast, pages: list[list[Line]]
) -> tuple[list[Character], list[list[Line]]]:
    """The pages change only where "the man" who spoke turns out to have a name."""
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
    for who, noun in (*introduced, *_called_next(told), *_styled(told)):
        if who in found and {found[who].sex, lexicon.sex_of(noun)} != {"female", "male"}:
            found[who] = found[who].filled(found[who].but(kind=noun, sex=lexicon.sex_of(noun)))
    for who, sex in _sexes(told):
        if who in found:
            found[who] = found[who].filled(found[who].but(sex=sex))
    for who, noun in _betrayed(told):
        if who in found:
            found[who] = _as(found[who], noun)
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
    """From "Kiki the kinkajou" and "a teapot called Tim", whose kinds are in no list of creatures."""
    for tokens in told:
        for index, token in enumerate(tokens):
            noun, after = at(tokens, index + 2), at(tokens, index + 3)
            leads = not at(tokens, index - 1).is_content and at(tokens, index + 1).word == "the"
            if at(tokens, index - 1).word in ("called", "named"):
                noun = at(tokens, index - 2)
            elif not (leads and (after.is_finite_verb or not after.is_word)):
                continue
            is_kind = (
                lexicon.prop(noun.word) or lexicon.is_person(noun.word) or not lexicon.readings(noun.word)
            )
            if token.character and noun.is_content and noun.text.islower() and is_kind:
                yield token.character.id, noun.word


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
            if at(tokens, first - 1).indefinite and (who := plain.pop(token.word, None)):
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
