"""What words tell of a deed, or of a number of people, as far as a picture can show it."""

from collections.abc import Iterable
from functools import cache, lru_cache

from pipelines.bundled import asset
from pipelines.reading import lexicon
from story.cast import Character


@cache
def listed(*path: str) -> frozenset[str]:
    """A list in `doings.yaml`."""
    return lexicon.words_under(asset("lexicon/doings.yaml"), path)


def poses() -> list[str]:
    """The most telling first."""
    return list(asset("lexicon/doings.yaml")["poses"])


def pose_of(words: Iterable[str]) -> str | None:
    """That of the first word which has one."""
    return next(filter(None, map(_pose_for, words)), None)


@lru_cache(maxsize=50_000)
def _pose_for(word: str) -> str | None:
    return next((pose for pose in poses() if lexicon.forms(word) & listed("poses", pose)), None)


def handles(words: Iterable[str]) -> bool:
    return any(lexicon.forms(word) & listed("handling") for word in words)


@lru_cache(maxsize=50_000)
def one_of(word: str) -> str:
    """The kind of person or animal that a word means one or several of, or nothing."""
    crowds: dict[str, str] = asset("lexicon/doings.yaml")["crowds"]
    singulars = (word, lexicon.singular(word), word.removesuffix("s"), word.replace("men", "man"))
    known = (noun for noun in singulars if lexicon.creature(noun) or noun in lexicon.people("nouns"))
    return crowds.get(word) or next(known, "")


def count_in(words: Iterable[str]) -> int | None:
    counts = asset("lexicon/doings.yaml")["counts"]
    return next(
        (
            int(counts.get(word, word))
            for word in words
            if word in counts or (word.isdecimal() and len(word) < 5)
        ),
        None,
    )


@cache
def gerund(verb: str) -> str:
    import lemminflect

    lemmas = lexicon.readings(verb).get("VERB", (verb,))
    lemma = next((each for each in lemmas if each in listed("poses") | listed("handling")), lemmas[0])
    return str(lemminflect.getInflection(lemma, "VBG")[0])


def species(who: Character) -> str:
    """The animal that someone is, or nothing. A mother may be one by her look."""
    words = (*who.kind.lower().split(), *who.look.lower().split()[-1:])
    return next((word for word in words if is_animal(word)), "")


def is_animal(word: str) -> bool:
    return "art" in (lexicon.creature(word) or {})


@lru_cache(maxsize=5_000)
def rank(action: str) -> int:
    """Lower for what makes the better picture. To handle a thing is better than to walk."""
    pose = pose_of(action.split()[:1])
    return poses().index(pose or "carry") if action else len(poses())


def is_kin(word: str) -> bool:
    return bool((lexicon.creature(one_of(word)) or {}).get("kin"))
