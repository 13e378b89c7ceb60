"""Do a page's words, plan and voices agree on who speaks, and in what mood? No model is needed to tell."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile

from pipelines.reading import lexicon
from pipelines.reading.delivery import feeling
from pipelines.reading.speakers import direction_of
from pipelines.reading.tokens import Token, says, tokenize
from story.cast import Cast, Casting, Character
from story.page import Line, Revision
from story.plan import Emotion
from story.score import Finding
from story.value import digest


def valence(emotion: Emotion) -> str | None:
    """Fear can sound like anger, and surprise goes with anything. Only opposites disagree."""
    return {"happy": "happy", "neutral": None, "surprised": None}.get(emotion, "unhappy")


def disagreements(revision: Revision, cast: Cast, castings: Mapping[str, Casting]) -> Iterator[Finding]:
    lines, heard = revision.lines, set[str]()
    for index, line in enumerate(lines):
        if not (who := cast.get(line.speaker)):
            continue
        tag = direction_of(line) if line.scripted else _tag(lines, index, cast)
        faults = {_speaker(line, who, tag): line.words, _mood(revision, line, who, tag, cast): line.words}
        if who.id not in heard:
            # Its key is the same on every page, so that the author accepts it once.
            faults[_voice(who, castings.get(who.id))] = ""
            heard.add(who.id)
        for why, about in faults.items():
            if why:
                yield Finding(
                    meter="voice", why=why, quote=line.words, line=line.id, key=digest(why, about)[:12]
                )


def _tag(lines: Sequence[Line], index: int, cast: Cast) -> list[Token]:
    """The clause that a quotation runs on into, or else from, if it is plainly a tag."""
    line = lines[index]
    if (
        (after := lines[index + 1 : index + 2])
        and after[0].kind == "narration"
        and "\n" not in line.text[-2:]
    ):
        runs_on = after[0].words[:1].islower() or line.words.rstrip("\"”’'»").endswith(",")
        tokens = tokenize(after[0].words, cast) if runs_on else []
        if clause := list(takewhile(lambda token: token.is_word and token.word not in ("and", "as"), tokens)):
            return clause if any(says(token.word) for token in clause[:3]) else []
    if index and lines[index - 1].kind == "narration" and lines[index - 1].words.endswith((",", ":")):
        tokens = tokenize(lines[index - 1].words, cast)[:-1]
        return tokens if 2 <= len(tokens) <= 3 and says(tokens[1].word) else []
    return []


def _speaker(line: Line, who: Character, tag: list[Token]) -> str | None:
    """In "she asked Bo" and "said Bo’s mother", Bo is not the one."""
    beside = tag[:2] if not line.scripted and any(says(token.word) for token in tag[:2]) else []
    named = next((token.character for token in beside if token.character and not token.possessive), None)
    if named and named.id != who.id and not any(token.character == who for token in tag):
        return f"The words give this to {named.name}, but it is in {who.name}’s voice."
    return None


def _mood(revision: Revision, line: Line, who: Character, tag: list[Token], cast: Cast) -> str | None:
    voiced, tagged = line.delivery.emotion, feeling(tag)
    if not valence(voiced):
        return None
    # A plan that was read from the words is no second witness.
    planned = revision.plan.parts if revision.plan.source != "words" else ()
    accounts = {
        "The words have": [tagged] if valence(tagged) else _narrated(revision, who, cast),
        "The picture’s plan has": [part.emotion for part in planned if part.character == who.id],
    }
    # Someone may cheer up in the course of a page. Then only a line's own tag says which mood is its.
    if {valence(other.delivery.emotion) for other in revision.lines if other.speaker == who.id} >= {
        "happy",
        "unhappy",
    }:
        accounts = {"The words have": [tagged]}
    for source, emotions in accounts.items():
        if (told := [each for each in emotions if valence(each)]) and valence(voiced) not in map(
            valence, told
        ):
            return f"{source} {who.name} {told[0]}, but this line is voiced {voiced}."
    return None


def _narrated(revision: Revision, who: Character, cast: Cast) -> list[Emotion]:
    """The feelings in sentences that name them, or that name nobody, if any sentence opens with them and has one."""
    told = [tokenize(line.words, cast) for line in revision.lines if line.kind == "narration"]
    own = [tokens for tokens in told if {token.character for token in tokens} <= {who, None}]
    sure = any(tokens and tokens[0].character and valence(feeling(tokens)) for tokens in own)
    return [feeling(tokens) for tokens in own] if sure else []


def _voice(who: Character, casting: Casting | None) -> str | None:
    """Boys are usually voiced by women."""
    young = (lexicon.creature(who.kind.lower()) or {}).get("age") in ("child", "baby")
    if casting and {casting.sex, who.sex} == {"female", "male"} and not (young and who.sex == "male"):
        return f"The story has {who.name} {who.sex}, but their voice is {casting.sex}."
    return None
