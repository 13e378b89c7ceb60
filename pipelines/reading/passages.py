"""Cuts a page into passages, and notes whom and what each is about."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pipelines.reading import lexicon
from pipelines.reading.cues import cues, found, spelt_out
from pipelines.reading.tokens import Token, named, sentences, tokenize
from story.cast import Cast, Character
from story.page import Line, Revision
from story.passage import Passage
from story.plan import Part, Plan

# Sentences are joined up to the first number of words. One speaker's are, up to the second.
_TOLD_WORDS, _SAID_WORDS = 16, 26
# A sentence longer than the first is cut at its semicolons, unless that leaves no more than the second.
_LONG_WORDS, _SCRAP_WORDS = 42, 6
_CLAUSE_END = re.compile(r"(?<=;\s)")
# A text with no full stops must not become one passage.
_MOST_CHARACTERS = 600
_STANDING = {"death", "departure", "inability"}
_SETTLING = {"colour", "material", "kin", "number", "loss", "placing"}
_REACH = 3
_PRONOUNS = {"he": "male", "him": "male", "his": "male", "she": "female", "her": "female"}
_SOMEONE = "someone"


@dataclass
class _Run:
    line: str
    text: str
    speaker: str
    # The words of a script's line, which have no tag to say who speaks.
    scripted: bool
    narrated: bool


def passages(revision: Revision, cast: Cast) -> list[Passage]:
    recent = revision.plan.characters(cast)[::-1]
    every = [_passage(run, cast, recent) for run in _runs(revision.lines, cast)]
    return [passage for passage in every if passage.topics]


def passages_of_note(text: str, about: Character | None, cast: Cast) -> list[Passage]:
    """A row of a series bible leaves out whom it is about."""
    if about and about not in named(text, cast):
        text = f"{about.name}: {text}"
    plan = Plan(parts=(Part(character=about.id),) if about else ())
    return passages(Revision(lines=(Line(id="", text=text),), plan=plan), cast)


def stem(word: str) -> str:
    """One form for `swam` and `swimming`, or `boot` and `boots`."""
    readings = lexicon.readings(word)
    return (readings.get("VERB") or readings.get("NOUN") or readings.get("ADJ") or (word,))[0]


def _runs(lines: Sequence[Line], cast: Cast) -> list[_Run]:
    runs: list[_Run] = []
    for line in lines:
        speaker = (cast.name_of(line.speaker) or _SOMEONE) if line.kind == "dialogue" else ""
        for at, sentence in enumerate(_sentences(line.text[line.label :])):
            last = runs[-1] if runs and (at or not (line.scripted or runs[-1].scripted)) else None
            if last and _goes_on(last, sentence, speaker):
                last.text, last.speaker = last.text + sentence, last.speaker or speaker
                last.narrated |= not speaker
            else:
                runs.append(_Run(line.id, sentence, speaker, line.scripted, narrated=not speaker))
    return runs


def _sentences(text: str) -> Iterator[str]:
    for sentence in sentences(text):
        for part in _CLAUSE_END.split(sentence) if len(sentence.split()) > _LONG_WORDS else [sentence]:
            yield from (part[at : at + _MOST_CHARACTERS] for at in range(0, len(part), _MOST_CHARACTERS))


def _goes_on(run: _Run, sentence: str, speaker: str) -> bool:
    if len(run.text) + len(sentence) > _MOST_CHARACTERS or (speaker and run.speaker not in ("", speaker)):
        return False
    clause = (
        run.text.rstrip().endswith(";") and min(len(run.text.split()), len(sentence.split())) > _SCRAP_WORDS
    )
    if clause:
        return False
    if sentence[:1].islower() or run.text.rstrip().rstrip("\"'”’»").endswith((",", ":")):
        return True
    words = len(run.text.split()) + len(sentence.split())
    return words <= (_SAID_WORDS if speaker and speaker == run.speaker else _TOLD_WORDS) and not (
        run.text.endswith("\n\n")
    )


def _passage(run: _Run, cast: Cast, recent: list[Character]) -> Passage:
    """`recent` is those whom a pronoun may mean, the likeliest last. It is added to."""
    tokens = tokenize(run.text, cast)
    names: list[str] = []
    here: list[Character] = []
    implied = [short_name(run.speaker)] if cast.named(run.speaker) else []
    terms: list[str] = []
    for at, token in enumerate(tokens):
        if token.character:
            names.append(short_name(token.character.name))
            here.append(token.character)
        elif _is_name(token, at and tokens[at - 1].is_word):
            names.append(token.word)
        elif token.word in _PRONOUNS:
            fitting = (
                who for who in (*here, *reversed(recent)) if who.sex in (_PRONOUNS[token.word], "unknown")
            )
            if who := next(fitting, None):
                implied.append(short_name(who.name))
                here.append(who)
        elif token.is_content and "'" not in token.word:
            terms += (stem(part) for part in token.word.split("-") if part not in lexicon.listed("function"))
    recent += reversed(here)
    passage = Passage(
        line=run.line,
        quote=run.text.strip(),
        speaker=run.speaker,
        untagged=not run.narrated,
        names=tuple(dict.fromkeys(names)),
        implied=tuple(dict.fromkeys(name for name in implied if name not in names)),
        terms=tuple(dict.fromkeys(terms)),
    )
    return passage.but(settles=sorted(_settled(spelt_out(tokens), passage)))


def _settled(words: list[str], passage: Passage) -> set[str]:
    kinds = cues(words)
    if kinds & _STANDING or {"absolute", "negation"} <= kinds:
        return passage.topics
    places = [at for at, kind, _ in (*found("values", words), *found("cues", words)) if kind in _SETTLING]
    return passage.topics & {topic for at in places for topic in around(words, at)}


def around(words: Sequence[str], at: int) -> set[str]:
    """The words that one in this place may be about, and their stems."""
    near = [*words[max(0, at - _REACH) : at], *words[at + 1 : at + 1 + _REACH]]
    return {*near, *map(stem, near)}


def _is_name(token: Token, mid_sentence: bool | int) -> bool:
    """Of someone or somewhere that is not in the cast."""
    capital = token.text.istitle() and token.is_content and token.word not in lexicon.listed("titles")
    return capital and "'" not in token.word and bool(mid_sentence or not lexicon.is_common(token.word))


def short_name(name: str) -> str:
    """The last word of a name stands for it, so that `Mr Tveit` is `Tveit`."""
    return name.lower().replace("’", "'").rpartition(" ")[2]
